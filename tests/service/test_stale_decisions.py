"""A decision counts only if the page that it came from showed the issue as it is."""

import re

import pytest
from django.contrib.auth.models import User

from reproductions.models import Run
from tests.reports import comment_event, issue_event
from triage.deciding import decisions
from triage.models import Issue

WISH = "# A wish\n\nIt would be nice."


@pytest.fixture
def issue(deliver, maintainer):
    deliver(issue_event(WISH))
    Run.objects.update(state="finished", verdict="inconclusive")
    return Issue.objects.get()


def seen_on(page):
    return re.findall(r'name="seen" value="([^"]*)"', page.text)


@pytest.fixture(params=["inbox", "issue"])
def opened(request, maintainer, issue):
    """Opens a page, and gives what presses its buttons. A refusal is a page too, which takes its place."""
    in_the_inbox = request.param == "inbox"
    page = maintainer.get("/" if in_the_inbox else issue.get_absolute_url())

    def press(action):
        nonlocal page
        form = {"action": action, "issue": issue.pk, "seen": seen_on(page)}
        response = maintainer.post("/decide/" if in_the_inbox else f"/reports/{issue.pk}/decide/", form)
        page = page if response.status_code == 302 else response
        return response

    return press


def by(name, choice):
    return lambda issue, _: decisions.decide([issue], choice, User.objects.get_or_create(username=name)[0])


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (by("colleague", decisions.ACCEPT), "colleague accepted"),
        (by("admin", decisions.ACCEPT), "you accepted"),
        (by("colleague", decisions.snooze(1)), "colleague snoozed"),
        (lambda issue, _: decisions.decide([issue], decisions.ASK, None), "tfrepro marked"),
        (lambda _, deliver: deliver(issue_event(WISH, state="closed") | {"action": "closed"}), "was closed"),
        (lambda _, deliver: deliver(comment_event("More", text=WISH), event="issue_comment"), "news in the thread"),
        (lambda *_: Run.objects.update(verdict="reproduced"), "became “Reproduced”"),
    ],
)
def test_what_changed_is_told_and_can_then_be_overruled(opened, issue, deliver, change, told):
    change(issue, deliver)
    assert told in opened("decline").text
    assert Issue.objects.get().decision != "declined"
    assert opened("decline").status_code == 302
    assert Issue.objects.get().decision == "declined"


def test_a_change_is_told_before_a_fault_of_the_form(opened, issue):
    by("colleague", decisions.ACCEPT)(issue, None)
    assert "colleague accepted" in opened("duplicate").text


def test_a_form_that_is_sent_twice_is_no_conflict_and_can_be_undone(opened, maintainer):
    assert [opened("decline").status_code for _ in range(2)] == [302, 302]
    maintainer.post(f"/undo/{maintainer.session['undo']['batch']}/")
    assert Issue.objects.get().decision == ""


def test_a_colleagues_undo_is_a_change_too(maintainer, issue):
    colleague = User.objects.create_user("colleague")
    batch = decisions.decide([issue], decisions.ACCEPT, colleague)
    seen = seen_on(maintainer.get(issue.get_absolute_url()))
    decisions.undo(issue.activities.filter(batch=batch), colleague)
    assert "colleague undid" in maintainer.post(f"/reports/{issue.pk}/decide/", {"action": "ask", "seen": seen}).text


def test_a_note_or_a_first_verdict_refuses_nothing(maintainer, issue):
    Run.objects.update(state="running", verdict="")
    seen = seen_on(maintainer.get("/"))
    Run.objects.update(state="finished", verdict="reproduced")
    issue.activities.create(author=User.objects.create_user("colleague"), text="left a private note", note="Hm")
    assert maintainer.post("/decide/", {"action": "ask", "issue": issue.pk, "seen": seen}).status_code == 302


def test_one_stale_row_refuses_them_all(maintainer, issue, repository):
    other = Issue.objects.create(repository=repository, number=99)
    seen = seen_on(maintainer.get("/"))
    decisions.decide([other], decisions.ACCEPT, None)
    page = maintainer.post("/decide/", {"action": "decline", "issue": [issue.pk, other.pk], "seen": seen})
    assert (page.status_code, page.text.count(" checked>")) == (400, 2)
    assert not Issue.objects.filter(decision="declined")


def test_replacing_a_decision_says_so(maintainer, issue):
    decisions.decide([issue], decisions.ACCEPT, None)
    page = maintainer.post("/decide/", {"action": "decline", "issue": issue.pk}, follow=True)
    assert "That replaces “Accepted”." in page.text


def test_a_long_title_is_seen_to_be_cut(issue, maintainer):
    Issue.objects.update(title="A wish " * 30)
    page = maintainer.post("/decide/", {"action": "accept", "issue": issue.pk}, follow=True)
    assert re.search("You accepted “A wish [^”]{50,70}…”", page.text)
