"""A backlog, from its import to its closing, in a browser on a real install beside the stand-in for GitHub."""

import pytest
from playwright.sync_api import expect

from tests.closing.backlog import FIXED, OBSOLETE, RANDOM, REQUEST, STILL_THERE
from tests.github import standin
from tests.github.routes import TOKEN, TOKEN_OWNER
from tests.system.browsing import faults_of_access, heading, press
from tests.system.install import Install, eventually

pytestmark = pytest.mark.real


@pytest.fixture
def hub():
    with standin.running() as running:
        running.name = RANDOM
        yield running


@pytest.fixture
def served(tmp_path, hub, new_database):
    github = {"TFREPRO_GITHUB_API": hub.url, "TFREPRO_GITHUB_TOKEN": TOKEN, "TFREPRO_CLOSING_RUNS": "on"}
    with Install(tmp_path, **github, **new_database()).serving(has_a_repository=False) as install:
        yield install


def test_the_fixed_and_the_obsolete_are_closed_from_the_tab_and_one_is_undone(open_page, served, hub):
    def shown(number):
        said = [it["body"].partition("\n")[2] for it in hub.comments_on(number, TOKEN_OWNER)]
        return hub.issues[number]["state"], hub.issues[number].get("state_reason"), said

    for number, text in enumerate([FIXED, OBSOLETE, STILL_THERE, REQUEST], 1):
        hub.add_old_issue(number, text)
    hub.add_old_comment(3, "This was fixed in 3.6.1.")
    hub.add_old_comment(4, "This was resolved in 3.7.1.")
    assert served.run("import", RANDOM)[0] == 0
    eventually(lambda: served.web.get(f"/api/repositories/{RANDOM}/closable").json()["count"] == 3, 600)
    served.settle()

    page = open_page()
    page.get_by_role("link", name="Can be closed 3").click()
    cards = page.locator("#rows li")
    expect(cards).to_contain_text(["Fixed in 3.4.2 Seen in a run", "Argument removed", "From text, not run"])
    expect(cards.locator(".observed")).to_have_count(2)
    faults = faults_of_access(page)
    press(page, "j", "j", "j", "n")
    expect(cards).to_have_count(2)
    press(page, "x", "j", "x", "c")
    heading(page, "Close 2 issues on GitHub")
    faults += faults_of_access(page)
    assert hub.writes == []
    press(page, "Control+Enter")
    heading(page, "Nothing can be closed")
    eventually(lambda: hub.issues[1]["state"] == hub.issues[2]["state"] == "closed")
    (_, why, [fixed]), (_, why_not, [obsolete]) = shown(1), shown(2)
    assert (why, why_not) == ("completed", "not_planned")
    assert fixed.startswith("This is fixed in 3.4.2. Please upgrade")
    assert obsolete.startswith("The `b64` argument of the `random_id` resource has been removed")

    page.get_by_role("link", name="Closed from here 2").click()
    faults += faults_of_access(page)
    page.get_by_label(f"Tick {RANDOM}#2").check()
    page.get_by_role("button", name="Undo").click()
    eventually(lambda: shown(2) == ("open", "reopened", []))
    eventually(lambda: served.web.get(f"/api/repositories/{RANDOM}/closable").json()["count"] == 1)
    page.goto("/closable/")
    press(page, "j", "c")
    heading(page, "Close 1 issue on GitHub")
    assert [shown(it)[::2] for it in (1, 3, 4)] == [("closed", [fixed]), ("open", []), ("open", [])]
    assert faults == []
