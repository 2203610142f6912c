"""A key acts only on what can be seen to be chosen, however fast the keys or slow the server."""

import pytest
from playwright.sync_api import expect

from tests.reports import LOCAL_FILE
from tests.service.conftest import take_in
from tests.system.browsing import faults_of_access, heading
from tests.system.desk import PHONE
from triage.models import Credential, Edit, Issue
from triage.security import accounts


@pytest.fixture(params=["phone", pytest.param("desktop", marks=pytest.mark.full)])
def any_desk(request, desk):
    if request.param == "phone":
        desk.page.set_viewport_size(PHONE)
    return desk


def test_a_refusal_is_seen_and_the_next_key_is_about_the_same_row(any_desk):
    desk = any_desk
    desk.open(40)
    desk.type("j " * 31)
    desk.colleague_accepts(31)
    desk.type("3")
    assert desk.is_told("colleague accepted “Wish 31”")
    desk.type("3")  # before anyone could have read it
    assert desk.is_told("Keys were ignored")
    assert (desk.sees_marked(), desk.decided()) == ([31], {31: "accepted"})
    desk.wait()
    desk.type("3")
    assert desk.is_told("You declined “Wish 31”. That replaces “Accepted”.")
    assert desk.sees(desk.page.get_by_role("button", name="Undo"))
    assert (desk.sees_marked(), desk.decided()) == ([32], {31: "declined"})


def test_a_refusal_stops_what_was_typed_ahead(desk):
    desk.open(5)
    desk.colleague_accepts(1)
    desk.server.is_slow = True
    desk.type("j 3 3 Enter")
    desk.settle()
    assert desk.is_told("What you then did to local #2 was not sent.")
    assert (desk.sees_marked(), desk.decided()) == ([1], {1: "accepted"})


@pytest.mark.parametrize("is_slow", [True, pytest.param(False, marks=pytest.mark.full)])
@pytest.mark.parametrize(
    ("keys", "decided", "marked"),
    [
        ("j 3 u 1 1", {1: "accepted", 2: "accepted"}, 3),
        ("j 1 2 1 3 Enter", {1: "accepted", 2: "duplicate"}, 3),
        ("j j a Enter 4", {2: "asked"}, 3),
        ("j x j j x 3 u j 1", {2: "accepted"}, 3),
        ("j h Enter 2 Escape 1 k 3", {2: "accepted", 3: "declined"}, 4),
        ("1 2 1 3 j", {}, 1),
    ],
)
def test_keys_do_the_same_at_any_speed(desk, keys, decided, marked, is_slow):
    desk.open(14)
    desk.server.is_slow = is_slow
    for key in keys.split():
        desk.type(key)
        if not is_slow:
            desk.settle()
    assert desk.sees_marked() == [marked]
    desk.settle()
    assert (desk.decided(), desk.sees_marked()) == (decided, [marked])
    assert [it.duplicate_of.number for it in Issue.objects.filter(decision="duplicate")] in ([], [13])


def test_a_wrong_original_is_asked_for_again_and_ticks_nothing(any_desk):
    desk = any_desk
    desk.open(40)
    desk.type("j " * 30 + "2 9 9 9 9 Enter")
    assert desk.is_told("no issue 9999")
    assert desk.sees(desk.page.get_by_label("Duplicate of"))
    expect(desk.page.get_by_label("Duplicate of")).to_have_value("9999")
    desk.type("Escape j 1")
    desk.settle()
    assert desk.decided() == {31: "accepted"}


def test_a_refusal_does_not_take_away_a_field_that_is_being_typed_in(desk):
    desk.open(14)
    desk.colleague_accepts(1)
    desk.server.is_slow = True
    desk.type("j 3 2 1")
    desk.settle()
    desk.type("3 Enter")
    assert desk.is_told("You marked “Wish 2” as a duplicate of #13")
    assert desk.is_told("colleague accepted “Wish 1”")


def test_what_is_out_of_view_takes_no_key(any_desk):
    desk = any_desk
    desk.open(40)
    desk.type("j x " + "j " * 30 + "1")
    assert desk.is_told("local #1 is ticked, and cannot be seen")
    assert desk.sees(desk.page.get_by_text("1 ticked"))
    desk.wait()
    desk.type("2 1 3 Enter Escape")
    assert desk.sees_marked() == [31]
    desk.page.evaluate("scrollTo(0, 0)")
    desk.type("3")
    assert desk.is_told("local #31 was out of view")
    assert (desk.sees_marked(), desk.decided()) == ([31], {})


def test_a_whole_page_is_decided_on_purpose_and_the_next_takes_its_place(desk):
    desk.open(52)
    desk.page.get_by_label("Tick all").check()
    desk.type("3")
    assert desk.is_told("of the 50 ticked rows cannot be seen")
    desk.wait()
    desk.type("Enter")
    assert desk.is_told("You declined 50 issues")
    desk.wait()
    desk.type("j j 1 1")
    assert desk.is_told("Keys were ignored")  # the list ended, and the mark turned back
    desk.wait()
    desk.type("1")
    heading(desk.page, "Inbox cleared")
    desk.settle()
    desk.type("u")
    assert desk.is_told("Undone")
    assert (desk.sees_marked(), len(desk.decided()), desk.decided()[52]) == ([51], 51, "accepted")
    expect(desk.page.get_by_text("Inbox cleared")).to_be_hidden()


def test_a_server_that_fails_leaves_the_mark_on_the_row(desk):
    desk.open(3)
    desk.server.is_slow, desk.server.faults = True, 1
    desk.type("j 1 3")
    desk.settle()
    assert desk.is_told("error 500")
    desk.wait()
    desk.page.route("**/decide/", lambda it: (it.fetch(), it.abort()), times=1)  # saved, and the answer is lost
    desk.type("1")
    assert desk.is_told("did not answer")
    desk.wait()
    desk.type("1")
    assert desk.is_told("that was so already")
    desk.page.context.clear_cookies(name="tfrepro_session")
    desk.type("1")
    assert desk.is_told("sign-in has ended")
    assert (desk.sees_marked(), desk.decided()) == ([2], {1: "accepted"})
    assert faults_of_access(desk.page) == []


def test_a_double_click_decides_one_row(desk):
    desk.open(3)
    desk.type("j")
    desk.page.get_by_role("button", name="Accept").dblclick()
    desk.settle()
    assert desk.decided() == {1: "accepted"}


def test_a_link_waits_for_the_decisions_before_it_and_back_keeps_the_place(desk):
    desk.open(40)
    desk.server.is_slow = True
    desk.type("j " * 29 + "3 3 Enter")
    with desk.page.expect_navigation():
        desk.server.is_slow = False
    heading(desk.page, "Wish 31")
    desk.wait()
    desk.go("1")
    desk.page.go_back()
    desk.wait()
    desk.go("3")
    assert desk.is_told("you accepted “Wish 31”")
    desk.page.go_back()
    desk.page.go_back()
    assert desk.sees_marked() == [32]
    desk.wait()
    desk.type("j 3 u 1 1")
    desk.settle()
    assert desk.decided() == {29: "declined", 30: "declined", 31: "accepted", 33: "accepted", 34: "accepted"}


def test_undo_after_a_reload_marks_the_row_that_came_back(desk):
    desk.open(5)
    desk.type("j j 3")
    desk.settle()
    desk.page.reload()
    assert desk.sees_marked() == [3]
    desk.go("u")
    assert (desk.sees_marked(), desk.decided()) == ([2], {})


@pytest.mark.parametrize("early", [1, 3])
def test_keys_typed_ahead_on_an_issues_page_do_not_decide_the_next(desk, early):
    desk.open(14, "/r/acme/terraform-provider-local/issues/1/")
    keys, desk.server.is_slow = ["1", "2", "1", "3", "Enter"], True
    with desk.page.expect_navigation():
        desk.type(" ".join(keys[:early]))
        desk.server.is_slow = False
    for key in keys[early:]:
        desk.wait(150)
        desk.type(key)
    assert desk.is_told("Keys were ignored")
    assert desk.decided() == {1: "accepted"}
    desk.wait()
    desk.go("2 1 3 Enter")
    assert desk.decided() == {1: "accepted", 2: "duplicate"}


def test_an_issues_page_shows_its_refusal_and_field_on_a_phone(desk):
    desk.page.set_viewport_size(PHONE)
    desk.open(2, "/r/acme/terraform-provider-local/issues/1/")
    desk.page.evaluate("scrollTo(0, 9999)")
    desk.type("2")
    assert desk.sees(desk.page.get_by_label("Duplicate of"))
    desk.go("9 9 Control+Enter")
    assert desk.is_told("no issue 99")
    assert desk.sees(desk.page.get_by_label("Duplicate of"))


def test_ctrl_enter_presses_the_focused_button_and_a_reload_makes_no_second_token(desk):
    for name in "ab":
        accounts.create_token(accounts.user_named(None), name)
    desk.page.goto("/account/")
    desk.page.get_by_role("button", name="Revoke API token b").focus()
    desk.go("Control+Enter")
    desk.page.get_by_label("What a new one is for").focus()
    desk.go("c Control+Enter")
    expect(desk.page.locator(".copyable")).to_contain_text("tfr_")
    desk.page.reload()
    assert sorted(Credential.objects.values_list("name", flat=True)) == ["a", "c"]


def test_ctrl_enter_saves_in_the_editor_once_an_edit_exists(desk, client):
    issue = client.post("/try/", {"report": LOCAL_FILE})["Location"]
    for name in "ab":
        take_in()
        desk.page.goto(f"{issue}steps/")
        desk.page.locator("textarea[name$=text]").first.fill(f'resource "local_file" "{name}" {{}}')
        desk.go("Control+Enter")
    assert [bool(it.options) for it in Edit.objects.all()] == [True, True]


def test_ctrl_enter_on_a_tick_decides_nothing(desk):
    desk.open(2)
    desk.page.get_by_label("Tick acme/terraform-provider-local#1").check()
    desk.type("Control+Enter")
    expect(desk.page.locator("#notices")).to_be_empty()
