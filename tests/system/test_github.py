"""Real installs beside the stand-in for GitHub, with real signals and a real browser."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.github import standin
from tests.github.conftest import NO_CONFIGURATION
from tests.github.routes import APP_SLUG, TOKEN, TOKEN_OWNER
from tests.processes import has_in_memory, kill
from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY
from tests.system.browsing import A_RUN, faults_of_access, heading, press
from tests.system.install import Install, eventually

pytestmark = pytest.mark.real


@pytest.fixture
def hub():
    with standin.running() as running:
        yield running


@pytest.fixture
def install(tmp_path, hub, new_database):
    github = {"TFREPRO_GITHUB_API": hub.url, "TFREPRO_GITHUB_TOKEN": TOKEN}
    return Install(tmp_path, TFREPRO_LEASE_SECONDS="6", **github, **new_database())


def count(install, table):
    return install.rows(f"SELECT count(*) FROM triage_{table}")[0][0]


@pytest.mark.full
def test_5000_issues_are_imported_through_both_rate_limits_and_a_kill(install, hub):
    for number in range(1, 5001):
        hub.add_old_issue(number, f"# Report {number}\n\nText.", **{"pull_request": {}} if number % 5 == 0 else {})
        if number % 10 == 1:
            hub.add_old_comment(number, "+1")
    hub.quota, hub.window = 12, 8
    hub.trouble("after=700$", 403, headers={"retry-after": "2"}, message="secondary rate limit")
    hub.trouble("after=1000$", 502)
    hub.trouble("after=2500$", 0, then=lambda: first.kill())
    with subprocess.Popen([install.program, "import", LOCAL_REPOSITORY], env=install.environment) as first:
        assert first.wait() == -9
    assert count(install, "issue") == 2500
    hub.quota, before = 5000, len(hub.requests)
    hub.trouble("after=2700$", 502, then=hub.spend_the_quota)
    status, printed, waits = install.run("import", LOCAL_REPOSITORY)
    assert status == 0, waits
    assert "5,000 issues and pull requests, and 500 comments" in printed, waits
    assert "rate limit for the token is used up" in waits
    assert (count(install, "issue"), count(install, "comment"), hub.writes) == (5000, 500, [])
    assert hub.requests[before].query["after"] == "2500"
    sizes = [int(it.query["per_page"]) for it in hub.asked(r"/issues\?") if it.status == 200]  # smaller after a 502
    assert sum(sizes[:-1]) < 5000 <= sum(sizes), "no page is read twice"


@pytest.mark.full
def test_an_import_that_cannot_work_says_why_and_registers_nothing(install, hub):
    status, _, message = install.run("import", "acme/nothing")
    assert status == 2
    assert "GitHub has no repository acme/nothing" in message
    hub.logins.clear()
    status, _, message = install.run("import", LOCAL_REPOSITORY)
    assert status == 2
    assert "Bad credentials" in message
    assert TOKEN not in message
    assert count(install, "repository") == 0


@pytest.mark.full
def test_only_the_web_server_and_the_github_worker_hold_the_token(install):
    def holders():
        return {it for it in install.processes() if has_in_memory(it, TOKEN.encode())}

    def entitled():
        return {*install.processes("gunicorn"), *install.processes("github@")}

    with install.serving():
        eventually(lambda: holders() == entitled() and len(entitled()) == 3, 30)
        # These are forked again after the others were given it.
        kill(before := install.processes("verdicts@"))
        eventually(lambda: len(set(install.processes("verdicts@")) - set(before)) == 2)
        assert holders() == entitled()


@pytest.mark.full
def test_the_whole_loop_survives_a_kill_between_posting_and_recording(install, hub):
    def delivered(look):
        for event, payload in hub.deliveries():
            install.deliver(payload, event)
        return look()

    with install.serving("--replies", "automatic"):
        hub.trouble("POST .*/comments", 0, after_doing_it=True, then=lambda: kill(install.processes("github@")))
        hub.open_issue(NO_CONFIGURATION)
        eventually(lambda: delivered(lambda: "waiting-response" in hub.issues[1]["labels"]))
        [asked] = hub.comments_on(1, TOKEN_OWNER)
        assert "Could you paste" in asked["body"]

        hub.edit_issue(1, LOCAL_FILE)
        eventually(lambda: delivered(lambda: hub.issues[1]["labels"] == ["bug"]))
        [answered] = hub.comments.values()
        assert answered["id"] == asked["id"]
        assert "We can reproduce this" in answered["body"]
        assert len(hub.asked("POST .*/comments")) == 1


@pytest.fixture
def served(tmp_path, hub, new_database):
    with Install(tmp_path, TFREPRO_GITHUB_API=hub.url, **new_database()).serving(has_a_repository=False) as install:
        yield install


def test_from_nothing_to_a_sent_reply_and_a_checked_build_in_a_browser(open_page, served, hub, local_binary):
    hub.add_old_issue(1)
    hub.add_old_issue(2, "# Allow an empty file\n\nCloses #1", pull_request={})
    hub.releases.append({"tag_name": "v2.2.3", "published_at": "2023-02-01T00:00:00Z"})
    hub.roles["maintainer"] = "write"
    page = open_page()
    page.get_by_role("link", name="Connect a repository").click()
    faults = faults_of_access(page)
    page.get_by_role("button", name="Make the App").click()
    faults += faults_of_access(page)
    page.get_by_role("button", name="Continue to GitHub").click()
    page.get_by_role("button", name="Switch it on").click()
    page.get_by_role("link", name="Install it on GitHub").click()
    page.get_by_role("link", name=LOCAL_REPOSITORY).click(timeout=A_RUN)
    page.get_by_role("button", name="Import the backlog").click()
    expect(page.locator("#import")).to_contain_text("Imported", timeout=A_RUN)
    faults += faults_of_access(page)

    page.get_by_role("button", name="Sign out").click()
    page.get_by_role("button", name="Sign in with GitHub").click()
    page.get_by_role("link", name="Docs for").click(timeout=A_RUN)
    heading(page, "Reproduced by validate on local 2.2.2.")
    press(page, "b")
    expect(page.locator("#follow-ups")).not_to_contain_text("Cancel", timeout=A_RUN)
    expect(page.locator(".strip .clean").last).to_contain_text("2.1.0")  # others are tried if they are on disk
    faults += faults_of_access(page)
    press(page, "s")
    expect(page.locator(".reply details")).to_contain_text("Invalid combination")
    faults += faults_of_access(page)
    assert hub.writes == []
    press(page, "Control+Enter")
    assert "It began in" in eventually(lambda: hub.comments_on(1, f"{APP_SLUG}[bot]"))[0]["body"]

    page.get_by_role("link", name="Allow an empty file").click()
    page.get_by_label("The provider, built from it").set_input_files(local_binary)
    faults += faults_of_access(page)
    page.get_by_role("button", name="Check it").click()
    heading(page, "Still reproduces")
    faults += faults_of_access(page)
    press(page, "o")
    page.get_by_role("link", name="local v2.2.3").click()
    page.get_by_role("button", name="Re-check the backlog").click()
    page.get_by_role("link", name="Still present 1").click(timeout=A_RUN)
    expect(page.get_by_role("link", name="Evidence")).to_be_visible()
    assert faults + faults_of_access(page) == []


def test_the_apis_page_works_with_nothing_from_elsewhere(open_page, served):
    page = open_page()
    page.on("request", lambda it: asked.append(it.url))
    asked = []
    page.goto("/api/docs")
    page.get_by_role("button", name="Authorize").first.click()
    page.get_by_role("textbox").fill(served.ask("token", "create")["token"])
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Close", exact=True).click()
    page.get_by_text("Get Overview").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("Backlog by verdict")
    assert [it for it in asked if not it.startswith((str(served.web.base_url), "data:"))] == []
