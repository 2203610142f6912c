"""Proposals on an issue's page, in Chromium. The results are made up."""

from playwright.sync_api import expect

from tests.service.conftest import deliver, repository  # noqa: F401
from tests.service.test_proposals import HIT, MISS, api, end, issue, propose, unsettled  # noqa: F401
from tests.system.browsing import faults_of_access, heading


def test_the_page_follows_proposals_and_the_brief_is_copied_by_keyboard(desk, api, unsettled):  # noqa: F811
    end(propose(api), MISS)
    second, third = propose(api), propose(api)
    page = desk.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(issue().get_absolute_url())
    page.get_by_role("link", name="Copy for an agent").press("Enter")
    expect(page.get_by_role("link", name="Copied")).to_be_focused()
    assert "Invalid combination of arguments" in page.evaluate("navigator.clipboard.readText()")

    page.get_by_text("Proposals tried").click()
    page.locator("#proposal-list summary").last.click()
    end(second, MISS)
    expect(page.locator("#proposal-list .badge.inconclusive")).to_have_count(2)
    expect(page.locator("#active-proposals .badge")).to_have_count(1)
    expect(page.locator("#proposal-list pre").last).to_be_visible()  # what was open stays open
    faults = faults_of_access(page)
    end(third, HIT)
    heading(page, "Reproduced")
    expect(page.locator(".verdict")).to_contain_text("From a proposal by admin's token")
    expect(page.locator("#proposal-list > li")).to_have_count(3)

    page.goto("/account/")
    page.get_by_text("A scoped token, for an agent").click()
    page.get_by_label("hashicorp/terraform-provider-local").check()
    faults += faults_of_access(page)
    page.get_by_role("button", name="Make a scoped token").click()
    expect(page.get_by_text("60 of its 60 minutes")).to_be_visible()
    assert faults == []
