"""The inbox keeps a maintainer's ticks and place."""

import pytest
from playwright.sync_api import expect

from tests.system.browsing import heading


def test_ticks_last_while_a_row_is_opened_and_not_into_another_list(desk):
    desk.open(5, "/?q=state:open")
    desk.go("j x j x j Enter")
    heading(desk.page, "Wish 3")
    desk.wait()
    desk.go("Escape")
    assert desk.sees_marked() == [1, 2]
    desk.go("Enter")
    desk.page.go_back()
    expect(desk.page.get_by_text("2 ticked")).to_be_visible()
    desk.page.goto("/?tab=all")
    expect(desk.page.locator("#rows :checked")).to_have_count(0)


@pytest.mark.parametrize("path", ["/", "/?tab=all"])
def test_deciding_the_last_row_goes_on_to_the_next_page(desk, path):
    desk.open(52, path)
    desk.page.get_by_role("link", name="Wish 50").focus()
    desk.type("1")
    expect(desk.page.locator(".chosen")).to_contain_text("Wish 51")
    assert (desk.sees_marked(), desk.decided()) == ([51], {50: "accepted"})
    desk.wait()
    desk.type("3")
    assert desk.is_told("You declined “Wish 51”")
