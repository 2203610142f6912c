"""A maintainer's words, typed in a browser, through an outage, a backup and its restore."""

import pytest
from playwright.sync_api import expect

from tests.github import standin
from tests.github.conftest import NO_CONFIGURATION
from tests.github.routes import TOKEN, TOKEN_OWNER
from tests.system.browsing import faults_of_access, press
from tests.system.install import Install, eventually

pytestmark = [pytest.mark.real, pytest.mark.full]
THANKS = "Thanks, we will look at this on Monday."


@pytest.fixture
def hub():
    with standin.running() as running:
        yield running


def install_in(folder, hub):
    folder.mkdir()
    return Install(folder, TFREPRO_GITHUB_API=hub.url, TFREPRO_GITHUB_TOKEN=TOKEN)


def deliver(hub, install):
    for event, payload in hub.deliveries():
        install.deliver(payload, event)
    install.settle()


def reply_page(browser, install):
    page = browser.new_page(base_url=str(install.web.base_url))
    page.goto(install.ask("login-link")["path"])
    page.goto("/reports/1/reply/")
    return page


def test_words_that_never_reached_github_are_sent_from_a_restored_install(browser, hub, tmp_path):
    with install_in(tmp_path / "first", hub).serving() as first:
        hub.open_issue(NO_CONFIGURATION)
        deliver(hub, first)
        hub.trouble("GET", 503, times=999)
        page = reply_page(browser, first)
        page.get_by_label("Your words").fill(THANKS)
        press(page, "Control+Enter")
        first.web.post("/api/reports/1/run").raise_for_status()
        first.settle()
        first.ask("backup", tmp_path / "backup")
        page.context.close()

    (second := install_in(tmp_path / "second", hub)).ask("restore", tmp_path / "backup")
    with second.serving():
        page = reply_page(browser, second)
        expect(page.get_by_label("Your words")).to_have_value(THANKS)
        assert faults_of_access(page) == []
        hub._troubles.clear()
        press(page, "Control+Enter")
        second.web.post("/api/status/retry")
        [comment] = eventually(lambda: hub.comments_on(1, TOKEN_OWNER))
        assert f"\n{THANKS}\n\nCould you paste" in comment["body"]
        page.context.close()
