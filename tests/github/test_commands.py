"""Commands in comments, and the budgets."""

from datetime import timedelta

import pytest
from django.utils import timezone

from reproductions.models import Run
from tests.github.conftest import NO_CONFIGURATION, issue, let_time_pass, poll, settle, timeline
from tests.github.routes import TOKEN_OWNER
from tests.reports import LOCAL_FILE
from triage.models import Command, GitHubJob, Repository


@pytest.fixture(autouse=True)
def roles(hub):
    hub.roles |= {"maintainer": "maintain", "triager": "triage"}


@pytest.mark.parametrize(
    ("by", "association", "is_allowed"),
    [
        ("maintainer", "NONE", True),
        ("triager", "CONTRIBUTOR", True),
        ("stranger", "OWNER", False),
        ("reporter", "MEMBER", False),
    ],
)
def test_real_permission_decides_and_not_the_association(hub, repository, by, association, is_allowed):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    given = hub.comment(1, "Once more.\n/tfrepro run", by, association)
    hub.undelivered *= 2
    settle(hub)
    poll(hub, run=True)
    assert (issue().runs.count(), hub.reactions) == (1 + is_allowed, [(given, "+1")] * is_allowed)
    assert (len(hub.writes), timeline()[-1].startswith("took")) == (is_allowed, is_allowed)


def test_another_release_bisecting_and_minimizing_join_the_one_comment(hub, automatic, maintainer):
    padded = LOCAL_FILE.replace("```terraform\n", '```terraform\nlocals {\n  unrelated = "padding"\n}\n')
    hub.open_issue(padded)
    hub.comment(1, "/tfrepro run v2.1.0\n/tfrepro bisect\n/tfrepro minimise", "maintainer")
    settle(hub)
    [body] = [it["body"] for it in hub.comments_on(1, TOKEN_OWNER)]
    assert "We can reproduce this on version 2.2.2 of the local provider" in body
    assert "It began in 2.2.0, and does not happen on 2.1.0." in body
    span = issue().runs.get(kind="bisect").span
    assert span.last_good == "2.1.0"
    assert "is the smallest" in body and "padding" not in body
    assert issue().facts["provider_version"] == "2.2.2"
    page = maintainer.get(issue().get_absolute_url()).text
    assert f"/compare/v2.1.0...v{span.first_bad}" in page
    shown = maintainer.get(f"/reports/{issue().pk}/runs/{issue().runs.get(kind='bisect').pk}/on/2.1.0/", follow=True)
    assert shown.context["attempt"].ran_on.provider_version == "2.1.0"


def test_a_duplicate_is_marked_and_said_but_not_closed(hub, automatic, maintainer):
    hub.open_issue("# A note\n\nNothing much.")
    hub.open_issue(NO_CONFIGURATION)
    hub.comment(2, "/tfrepro duplicate #1", "triager")
    settle(hub)
    assert (issue(2).duplicate_of, hub.issues[2]["state"]) == (issue(1), "open")
    assert "duplicate of #1," in hub.comments_on(2, TOKEN_OWNER)[0]["body"]
    proposal = maintainer.get(path := f"/reports/{issue(2).pk}/reply/").context["proposal"]
    maintainer.post(path, {"digest": proposal.digest, "text": proposal.text, "closing": "duplicate"})
    settle(hub)
    assert hub.issues[2]["state_reason"] == "duplicate"
    assert str(hub.issues[1]["id"]).encode() in hub.asked("PATCH .*/issues/2")[0].body


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("dance", "The commands are"),
        ("", "The commands are"),
        ("run $(reboot)", "is not a version"),
        ("duplicate #99", "no issue #99"),
        ("duplicate #1", "duplicate of itself"),
    ],
)
def test_a_command_that_cannot_be_done_says_why(hub, repository, text, cause):
    hub.open_issue(NO_CONFIGURATION)
    given = hub.comment(1, f"/tfrepro {text}", "maintainer")
    settle(hub)
    assert hub.reactions == [(given, "confused")]
    assert cause in timeline()[0]
    assert issue().runs.count() == 1


def test_a_missed_command_is_found_by_the_poll_but_one_that_was_edited_in_is_not_taken(hub, repository):
    hub.open_issue(NO_CONFIGURATION)
    delivered = hub.comment(1, "Thanks", "maintainer")
    settle(hub)
    hub.edit_comment(delivered, "/tfrepro bisect", by="someone")
    settle(hub)
    hub.edit_comment(hub.comment(1, "Thanks", "maintainer"), "/tfrepro minimize", by="someone")
    hub.comment(1, "/tfrepro run", "maintainer")
    poll(hub)
    assert [(it.text, it.outcome) for it in Command.objects.all()] == [("run", "done")]


def test_a_command_waits_for_github_and_is_dropped_after_a_day(hub, repository):
    hub.open_issue(NO_CONFIGURATION)
    hub.trouble("permission", 502)
    hub.comment(1, "/tfrepro bisect\n/tfrepro run", "maintainer")
    settle(hub)
    assert (issue().runs.count(), GitHubJob.objects.get().kind) == (1, "commands")
    Command.objects.filter(text="bisect").update(created_at=timezone.now() - timedelta(days=2))
    let_time_pass(hub)
    assert [it.kind for it in issue().runs.all()] == ["verdict"] * 2


def test_a_stranger_cannot_spend_the_rate_limit_on_commands(hub, repository):
    hub.open_issue(NO_CONFIGURATION)
    for _ in range(15):
        hub.comment(1, "/tfrepro run", "stranger")
        settle(hub, run=False)
    assert len(hub.asked("permission")) == 10


def test_runs_over_an_authors_budget_wait_until_a_maintainer_says_otherwise(hub, repository, maintainer):
    Repository.objects.update(minutes_per_author=1)
    for _ in range(5):
        hub.open_issue(NO_CONFIGURATION, "eager")
    hub.open_issue(NO_CONFIGURATION, "another")
    settle(hub)
    assert [issue(it).run.state for it in range(1, 7)] == [*["finished"] * 3, "queued", "queued", "finished"]
    assert issue(4).run.due_at == issue(1).run.started_at + timedelta(days=1)
    assert "Posts by eager have used their 1 minutes" in maintainer.get(issue(4).get_absolute_url()).text
    maintainer.post(f"/reports/{issue(4).pk}/run/")
    hub.comment(5, "/tfrepro run", "maintainer")
    hub.edit_issue(1, LOCAL_FILE, "eager")
    settle(hub)
    assert [issue(it).run.state for it in (4, 5, 1)] == ["finished", "finished", "queued"]


def test_many_accounts_together_are_held_to_the_repositorys_budget(hub, repository):
    Repository.objects.update(minutes_in_all=1)
    for number in range(5):
        hub.open_issue(NO_CONFIGURATION, f"puppet{number}")
    settle(hub)
    assert (Run.objects.filter(state="finished").count(), Run.objects.exclude(held_because="").count()) == (3, 2)
