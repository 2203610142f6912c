"""A maintainer decides in a browser, and GitHub ends up saying the same."""

from playwright.sync_api import expect

from tests.github.conftest import hub, issue, poll, settle  # noqa: F401
from tests.github.helpers import REQUEST
from tests.system.browsing import faults_of_access
from triage.ingest import imports
from triage.models import GitHubJob, Write


def test_issues_are_decided_and_nothing_is_left_to_repeat_on_github(hub, desk):  # noqa: F811
    def there():
        settle(hub, run=False)
        return {
            number: (it.get("state_reason") or "open", *it["labels"], *it["assignees"])
            for number, it in hub.issues.items()
        }

    def decide(keys):
        desk.wait()
        desk.type(keys)
        desk.settle()

    page, hub.name, hub.roles = desk.page, desk.repository.full_name, {"ana-dev": "write"}
    for number in range(1, 7):
        hub.add_old_issue(number, REQUEST.replace("# ", f"# Wish {number} ", 1), labels=["needs-triage"])
    imports.ask_for_import(desk.repository)
    untouched = there()

    page.goto(desk.repository.get_absolute_url())
    page.get_by_role("link", name="Choose its labels").click()
    page.get_by_label("Label for Accept").fill("confirmed")
    page.get_by_label("admin").fill("ana-dev")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#notices")).to_contain_text("Saved")
    faults = faults_of_access(page)

    page.goto("/?sort=oldest")
    for keys in ("j a Enter", "1", "3", "2 1 Enter", "4"):
        decide(keys)
    assert desk.is_told("4 decisions have not been sent to GitHub")
    desk.wait()
    desk.go("g")
    expect(page.get_by_label("close it as a duplicate of #1")).to_be_checked()
    faults += faults_of_access(page)
    assert (there(), hub.writes) == (untouched, [])
    desk.wait()
    desk.go("Control+Enter")
    assert there() == untouched | {
        1: ("open", "confirmed", "ana-dev"),
        2: ("not_planned", "wontfix"),
        3: ("duplicate", "duplicate"),
        4: ("open", "waiting-response"),
    }

    page.goto(issue(2).get_absolute_url())
    page.get_by_role("button", name="Undo the closing").click()
    expect(page.locator("#writes")).to_contain_text("Sending")
    faults += faults_of_access(page)
    hub.comment(4, "It is for a shared host.")
    hub.label(5, "confirmed")
    hub.close_issue(6, reason="not_planned")
    assert [there()[it] for it in (2, 4)] == [("reopened", "needs-triage"), ("open",)]
    expect(page.locator("#moments")).to_contain_text("reopened it on GitHub")

    writes = len(hub.writes)
    poll(hub)
    page.goto("/?sort=oldest")
    expect(page.locator("[data-row]")).to_contain_text(["Wish 2", "Wish 4"])
    assert desk.decided() == {1: "accepted", 3: "duplicate", 5: "accepted", 6: "declined"}
    assert not Write.objects.filter(state__in=[Write.State.HELD, *Write.DUE]).exists()
    assert (len(hub.writes), GitHubJob.objects.count(), faults) == (writes, 0, [])
