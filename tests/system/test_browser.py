"""The dashboard in real Chromium, on a real install."""

import re

import pytest
from playwright.sync_api import expect

from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY, issue_event
from tests.service.logged import CRASH, bucket, log_of
from tests.system.browsing import A_RUN, faults_of_access, heading, press
from triage.samples import SAMPLES

pytestmark = pytest.mark.real


def test_paste_verdict_edit_run_again_and_decide_by_keyboard(open_page, served):
    page = open_page()
    heading(page, "No reports yet")
    faults = faults_of_access(page)
    press(page, "t")
    expect(page.locator("textarea").first).to_be_focused()  # autofocus can come after the load
    page.keyboard.insert_text(LOCAL_FILE)
    with served.paused("verdicts@"):
        press(page, "Control+Enter")
        expect(page.get_by_role("button", name="Cancel")).to_be_visible(timeout=A_RUN)
        faults += faults_of_access(page)
        page.keyboard.press("n")
        page.keyboard.type("1 typed while it runs")
    heading(page, "Reproduced by validate on local 2.2.2.")
    expect(page.get_by_label("Private note")).to_be_focused()
    expect(page.locator("#facts")).to_contain_text("Reproduced")
    press(page, "Control+Enter")
    expect(page.locator(".note")).to_have_text("1 typed while it runs")

    press(page, "e")
    page.get_by_label("Provider release").focus()
    page.keyboard.type("2.1.0")
    press(page, "Control+Enter")
    expect(page.locator(".follow-up .badge.not_reproduced")).to_be_visible(timeout=A_RUN)
    press(page, "r")
    expect(page.locator("#moments .badge.reproduced")).to_have_count(2, timeout=A_RUN)

    press(page, "3")
    heading(page, "Inbox cleared")
    faults += faults_of_access(page)
    press(page, "u")
    expect(page.locator("#moments")).to_contain_text("undid “declined it”")
    assert faults == []


def test_an_inbox_is_cleared_by_keyboard_and_keeps_its_place(open_page, served):
    for number in range(1, 7):
        served.deliver(issue_event(f"# Wish {number}\n\nIt would be nice.", number=number))
    served.result(6)
    page = open_page()

    def focus_is_on(number):
        expect(page.get_by_role("link", name=f"Wish {number}")).to_be_focused()

    press(page, "j", "j", "Enter")
    heading(page, "Wish 5")
    press(page, "1")
    heading(page, "Wish 4")
    press(page, "Escape")
    focus_is_on(4)
    page.wait_for_timeout(450)  # a look at the page
    page.keyboard.press("2")
    expect(page.get_by_label("Duplicate of")).to_be_focused()
    page.keyboard.type("5\n")
    focus_is_on(3)
    page.keyboard.press("h")
    expect(page.get_by_role("button", name="For a week")).to_be_focused()
    expect(page.locator("#rows li", has_text="Wish 3")).not_to_have_css("box-shadow", "none")
    expect(page.locator("#rows li", has_text="Wish 2")).to_have_css("box-shadow", "none")
    page.keyboard.type("\nxjx4")
    expect(page.get_by_label("Tabs")).to_have_text(re.compile(r"decide 1\s+Waiting on reporter 2\s+Snoozed 1\s+Done 2"))

    page.goto("/")
    page.keyboard.type("j?3")
    expect(page.get_by_role("heading", name="Keys")).to_be_visible()
    assert faults_of_access(page) == []
    page.keyboard.press("Escape")
    press(page, "/", *"#1", "Enter")
    heading(page, "Nothing matches in this tab")

    page.goto("/account/")
    page.get_by_label("Single-key shortcuts").uncheck()
    page.get_by_label("Theme").select_option("dark")
    page.get_by_role("button", name="Save").click()
    page.goto("/")
    page.keyboard.press("j")
    expect(page.locator("body")).to_be_focused()
    assert page.evaluate("getComputedStyle(document.documentElement).colorScheme") == "dark"


def test_every_page_is_accessible_and_decisions_need_no_script(open_page, served):
    story = SAMPLES[2].text.replace("every password", "every_password_" * 20)
    page = open_page()
    page.goto("/try/")
    page.get_by_label("Report").fill(story)
    page.get_by_role("button", name="Reproduce").click()
    heading(page, "Reproduced after an upgrade on random 3.4.1.")
    expect(page.locator("tr.forcing")).to_contain_text("keepers")
    served.deliver(issue_event())
    served.result(7)
    issue = ["", "steps/", "facts/", "runs/1/", "runs/1/attempts/1/#s1-L2"]
    others = [
        "",
        "?q=verdict:x",
        "overview/",
        "status/",
        "try/",
        "account/",
        "connect/",
        f"r/{LOCAL_REPOSITORY}/",
        "no",
    ]
    faults = []
    for path in [
        *(f"/reports/1/{it}" for it in issue),
        *(f"/{it}" for it in others),
        f"/r/{LOCAL_REPOSITORY}/issues/7/",
    ]:
        page.goto(path)
        faults += faults_of_access(page)
    assert faults == []

    plain = open_page(java_script_enabled=False)
    plain.get_by_label("Tick Pasted report 1").check()
    plain.get_by_text("Snooze h").click()
    plain.get_by_role("button", name="For a day").click()
    expect(plain.get_by_label("Tabs")).to_contain_text("Snoozed 1")


def test_a_log_is_uploaded_and_its_calls_are_read_before_any_run(open_page, served):
    page, long = open_page(), "a-very-long-name" * 12
    log = log_of(("GET /storage/v1/b/gone", 404, {}), bucket(long), bucket(note="<img src=x onerror=alert(1)>"))
    page.goto("/try/")
    page.get_by_label("Report").fill(CRASH)
    with served.paused("verdicts@"):
        page.get_by_label("Debug log").set_input_files({"name": "a.log", "mimeType": "text/plain", "buffer": b"No"})
        page.get_by_role("button", name="Reproduce").click()
        expect(page.get_by_text("This is not a Terraform debug log")).to_be_visible()
        given = {"name": "debug.log", "mimeType": "text/plain", "buffer": log.encode()}
        page.get_by_label("Debug log").set_input_files(given)
        page.get_by_role("button", name="Reproduce").click()
        heading(page, "The response that likely led to it")
        faults = faults_of_access(page)
        page.get_by_role("button", name="Cancel").click()
        heading(page, "cancelled")
    press(page, "c")
    page.locator(".culprit summary").click()
    expect(page.locator(".culprit pre")).to_contain_text('"note": "<img src=x onerror=alert(1)>"')
    faults += faults_of_access(page)
    press(page, "j", "Enter")
    heading(page, "The call on line")
    assert faults + faults_of_access(page) == []
