"""A served install builds a pull request of the toy provider, at a click in a real browser."""

import shutil

import pytest
from playwright.sync_api import expect

from reproductions.engine.host.catalogue import key
from reproductions.engine.host.store import Store
from tests.github import pulls, standin  # noqa: F401
from tests.github.routes import TOKEN
from tests.github.world import user
from tests.go_provider import history
from tests.histories import Repository
from tests.system.browsing import faults_of_access, heading
from tests.system.install import Install, eventually

pytestmark = [pytest.mark.full, pytest.mark.real]
A_BUILD = 1_200_000


@pytest.fixture
def hub(toy_history, tmp_path):
    toy_history.git("clone", "--bare", ".", tmp_path / "toy")
    with standin.running() as running:
        running.name, running.source = history.REPOSITORY, tmp_path / "toy"
        yield running
    for entry in Store.from_environment().folder.glob(f"*-{key(f'{running.url}/{running.name}')}"):
        shutil.rmtree(entry)  # its clone and its modules, which no other test would use


@pytest.fixture
def served(tmp_path, hub, toy_releases, new_database):
    install = Install(tmp_path, TFREPRO_GITHUB_API=hub.url, TFREPRO_GITHUB_TOKEN=TOKEN, **new_database())
    hook = install.ask("repository", "add", history.REPOSITORY)
    with install.serving(has_a_repository=False):
        install.hook = hook
        eventually(lambda: install.rows("SELECT id FROM triage_repository WHERE polled_at IS NOT NULL"))
        yield install


def push(hub, served, sha, action, body="Fixes #1"):
    Repository(hub.source).git("update-ref", "refs/pull/2/head", sha)
    hub.heads[2], times = sha, dict.fromkeys(("created_at", "updated_at"), hub.now())
    hub.add_old_issue(2, f"# Fix it\n{body}", "author", times["updated_at"], pull_request={})
    pull = {"id": 5, "number": 2, "title": "Fix it", "body": body, "user": user("author"), "head": {"sha": sha}}
    hub.tell("pull_request", action, "author", number=2, pull_request=pull | times)
    for event, payload in hub.deliveries():
        served.deliver(payload, event)
    served.settle()


def test_a_click_builds_the_commit_that_was_shown_and_no_later_one(open_page, served, hub, toy_history):
    seen, later = toy_history.commits["before_fix"], toy_history.commits["fix"]
    hub.open_issue(history.report("crash").read_text())
    push(hub, served, seen, "opened")
    (page := open_page()).goto(f"/r/{history.REPOSITORY}/issues/2/")
    push(hub, served, later, "synchronize", "Fixes #1. Fixes #99.")
    expect(page.locator("#findings")).to_contain_text("#99")  # the open page has been drawn anew
    expect(page.get_by_label("Commit to build")).to_have_value(seen)
    page.get_by_role("button", name="Build and check").click()
    heading(page, "Nothing was built")

    expect(page.get_by_label("Commit to build")).to_have_value(later)
    page.get_by_role("button", name="Build and check").click()
    expect(page.get_by_role("heading", name="Fix verified")).to_be_visible(timeout=A_BUILD)
    assert faults_of_access(page) == []
