"""Closing an issue on GitHub for a maintainer, and undoing that."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from reproductions.engine.model.errors import BadInput
from tests.github.conftest import NO_CONFIGURATION, issue, let_time_pass, poll, settle, timeline
from tests.github.helpers import REQUEST, preview, send
from tests.github.routes import TOKEN_OWNER
from tests.reports import LOCAL_REPOSITORY
from triage import repositories
from triage.closing import closings
from triage.deciding.staleness import Stale
from triage.erasing import values
from triage.github import limits, worker
from triage.models import GitHubJob, Quota, Write
from triage.security import accounts
from triage.security.access import Access

FIXED = "This is fixed in 2.3.0. Please upgrade."


@pytest.fixture
def ana(hub, repository):
    hub.open_issue(REQUEST)
    settle(hub, run=False)
    return accounts.user_named(None)


def close(user, number=1, reason="completed", **more):
    return closings.close(issue(number), user, reason, FIXED, more.pop("seen", closings.mark(issue(number))), **more)


def shown(hub, number=1):
    said = [it["body"].partition("\n")[2] for it in hub.comments_on(number, TOKEN_OWNER)]
    return hub.issues[number]["state"], said


def wait(hub):
    Write.objects.exclude(tried_at=None).update(tried_at=timezone.now() - timedelta(hours=1))
    let_time_pass(hub)


def test_it_is_closed_once_however_often_it_is_asked_and_undo_leaves_nothing(hub, ana, maintainer):
    seen, stirred_at = closings.mark(issue()), issue().stirred_at
    batch = close(ana, seen=seen)
    assert close(ana, seen=seen) == batch
    assert closings.under_way().get().issue == issue()
    settle(hub, run=False)
    assert close(ana, seen=seen) == batch
    assert (shown(hub), hub.issues[1]["state_reason"], issue().tab) == (("closed", [FIXED]), "completed", "done")
    assert (len(hub.writes), closings.under_way().count()) == (2, 0)

    maintainer.post(f"/undo/{batch}/")
    settle(hub, run=False)
    poll(hub)
    assert (shown(hub), issue().tab, issue().stirred_at) == (("open", []), "decide", stirred_at)
    assert timeline() == [
        "approved closing it as completed",
        f"posted a comment on GitHub for {ana}",
        f"closed it as completed on GitHub for {ana}",
        "undid “approved closing it as completed”",
        "reopened it on GitHub",
        "deleted its comment on GitHub",
    ]


def test_a_duplicate_names_its_original_there_and_here(hub, ana):
    hub.open_issue(REQUEST)
    settle(hub, run=False)
    close(ana, 2, "duplicate", original=issue(1))
    settle(hub, run=False)
    assert str(hub.issues[1]["id"]).encode() in hub.writes[-1].body
    assert (hub.issues[2]["state_reason"], issue(2).duplicate_of) == ("duplicate", issue(1))
    assert closings.undo(issue(2), ana)
    settle(hub, run=False)
    assert (shown(hub, 2), issue(2).decision, closings.undo(issue(2), ana)) == (("open", []), "", False)


def test_what_cannot_be_closed_is_refused_with_the_reason(hub, ana, settings):
    seen = closings.mark(issue())
    hub.comment(1, "It still happens.", "someone")
    settle(hub, run=False)
    with pytest.raises(Stale, match="has changed since"):
        close(ana, seen=seen)
    with pytest.raises(BadInput, match="not yours"):
        close(User.objects.create_user("stranger"))
    with pytest.raises(BadInput, match="can be closed as"):
        close(ana, reason="fixed")
    with pytest.raises(BadInput, match="takes an original"):
        close(ana, reason="duplicate")
    settings.GITHUB_TOKEN = ""
    with pytest.raises(BadInput, match="no token or App"):
        close(ana)
    repositories.register(LOCAL_REPOSITORY, reply_mode="off")
    with pytest.raises(BadInput, match="Replies are off"):
        close(ana)
    assert not Write.objects.exists()


@pytest.mark.parametrize("meanwhile", ["comment", "edit", "closed", "off", "undone", "transferred"])
def test_nothing_is_written_if_things_change_while_it_waits(hub, ana, meanwhile):
    close(ana)
    {
        "comment": lambda: hub.comment(1, "It still happens.", "someone"),
        "edit": lambda: hub.edit_issue(1, f"{REQUEST} And a group."),
        "closed": lambda: hub.close_issue(1, reason="not_planned"),
        "off": lambda: repositories.register(LOCAL_REPOSITORY, reply_mode="off"),
        "undone": lambda: closings.undo(issue(), ana),
        "transferred": lambda: hub.transfer_issue(1, "acme/other", 9),
    }[meanwhile]()
    hub.undelivered.clear()
    settle(hub, run=False)
    assert (hub.writes, GitHubJob.objects.count()) == ([], 0)
    assert [it.state for it in closings.under_way()] == ["held"] * (meanwhile in ("comment", "edit"))
    refusals = [it for it in timeline() if it.startswith("did not post a comment and close it as completed on GitHub.")]
    assert len(refusals) == (meanwhile != "undone")


def test_a_closing_that_was_stopped_gives_way_to_a_new_one(hub, ana):
    close(ana)
    hub.comment(1, "+1", "someone")
    settle(hub, run=False)
    close(ana)
    settle(hub, run=False)
    assert (shown(hub), Write.objects.filter(state="held").count()) == (("closed", [FIXED]), 0)


@pytest.mark.parametrize("has_gone_through", [True, False])
@pytest.mark.parametrize("write", ["POST .*/comments", "PATCH .*/issues/1"])
def test_a_write_with_no_answer_is_neither_lost_nor_doubled_in_either_direction(hub, ana, write, has_gone_through):
    hub.trouble(write, 0, after_doing_it=has_gone_through)
    close(ana)
    settle(hub, run=False)
    wait(hub)
    assert shown(hub) == ("closed", [FIXED])
    hub.trouble(write.replace("POST", "DELETE"), 0, after_doing_it=has_gone_through)
    closings.undo(issue(), ana)
    settle(hub, run=False)
    wait(hub)
    assert (shown(hub), len(timeline()), GitHubJob.objects.count()) == (("open", []), 6, 0)


def test_undo_ends_a_closing_that_github_refuses(hub, ana):
    hub.trouble("PATCH .*/issues/1", 403)
    close(ana)
    settle(hub, run=False)
    assert "may lack a permission" in GitHubJob.objects.get().fault
    closings.undo(issue(), ana)
    settle(hub, run=False)
    assert (shown(hub), GitHubJob.objects.count()) == (("open", []), 0)


def test_undo_leaves_what_a_person_has_closed_anew_or_edited_even_unannounced(hub, ana):
    close(ana)
    settle(hub, run=False)
    hub.reopen_issue(1)
    hub.close_issue(1)
    hub.edit_comment(next(iter(hub.comments)), f"{hub.comments_on(1)[0]['body']} Thanks!", "maintainer")
    hub.undelivered.clear()
    closings.undo(issue(), ana)
    settle(hub, run=False)
    assert (shown(hub), len(hub.writes)) == (("closed", [f"{FIXED} Thanks!"]), 2)


def test_many_are_paced_and_none_is_left_with_a_comment_but_open(hub, ana, monkeypatch):
    monkeypatch.setattr(limits, "WRITES_IN_A_WINDOW", 5)
    for _ in range(4):
        hub.open_issue(REQUEST)
    settle(hub, run=False)
    batch, asked = uuid4(), len(hub.requests)
    assert {close(ana, number, batch=batch) for number in hub.issues} == {batch}
    while worker.do_next():
        pass
    assert [shown(hub, it) for it in hub.issues] == [("closed", [FIXED])] * 2 + [("open", [])] * 3
    assert not [it for it in hub.requests[asked:] if "/issues/3" in it.path]
    for _ in range(2):
        Quota.objects.update(writes_since=timezone.now() - limits.WINDOW)
        GitHubJob.objects.update(due_at=timezone.now())
        settle(hub, run=False)
    assert [shown(hub, it) for it in hub.issues] == [("closed", [FIXED])] * 5


def test_its_comment_is_not_taken_for_the_reply(hub, ana, maintainer):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    close(ana, 2)
    settle(hub)
    hub.reopen_issue(2)
    settle(hub)
    send(maintainer, preview(maintainer, 2)[1], 2)
    settle(hub)
    closing, _ = shown(hub, 2)[1]
    assert closing == FIXED


def test_an_erased_value_goes_from_its_comment(hub, ana):
    closings.close(issue(), ana, "completed", "Fixed for tenant-4711.", closings.mark(issue()))
    settle(hub, run=False)
    values.erase(Access(ana), "tenant-4711")
    settle(hub, run=False)
    [said] = shown(hub)[1]
    assert said.startswith("Fixed for") and "4711" not in said + Write.objects.first().text
