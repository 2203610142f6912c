"""Importing, polling, and the events that change an issue."""

from datetime import timedelta

import pytest
from django.utils import timezone

from reproductions import runs
from reproductions.models import Run
from tests.github.conftest import NO_CONFIGURATION, issue, let_time_pass, poll, settle, timeline
from tests.github.world import user
from tests.reports import LOCAL_FILE
from triage.github import client, rounds, worker
from triage.ingest import imports
from triage.models import Comment, Delivery, Feed, GitHubJob, Issue, Repository
from triage.pipeline import assessment

NOTE = "# A note\n\nNothing much."


def import_all(repository):
    rounds.import_all(repository, lambda: None, lambda *_: None)


def test_the_backlog_queues_behind_new_issues_and_posts_nothing(hub, automatic, maintainer):
    hub.add_old_issue(1, NO_CONFIGURATION, labels=["theirs"], reactions={"+1": 4})
    hub.add_old_comment(1, "Same here. My password = hunter2Hunter2!")
    hub.add_old_comment(1, "/tfrepro bisect", "maintainer")
    hub.add_old_issue(2, NO_CONFIGURATION, state="closed")
    hub.add_old_issue(3, "# Fix\n\nCloses #1", state="closed", pull_request={"merged_at": "2023-02-01T00:00:00Z"})
    maintainer.post(automatic.get_absolute_url(), {"action": "import"})
    assert "Importing" in maintainer.get(f"{automatic.get_absolute_url()}import/").text
    settle(hub, run=False)
    assert "3 issues and pull requests, 2 comments" in maintainer.get(automatic.get_absolute_url()).text
    assert (issue().facts["votes"], issue().facts["confirmations"], issue().labels) == (4, ["someone"], ["theirs"])
    assert "hunter2" not in issue().comments.first().body
    assert (issue(2).run, issue(3).tab, issue(3).is_merged) == (None, "pulls", True)
    assert maintainer.get("/", {"q": "label:theirs"}).context["rows"] == [issue()]

    hub.open_issue(NO_CONFIGURATION)
    settle(hub, run=False)
    assert (issue(4).run.runs_ahead(), runs.lease_next("a")) == (0, issue(4).run)
    settle(hub)
    hub.comment(1, "+1", "another")
    settle(hub)
    assert (issue().run.verdict, issue().reply.state, hub.writes, hub.asked("permission")) == (
        *("needs_information", "draft", [], []),
    )

    hub.comment(1, "It is still broken.", "reporter")
    settle(hub)
    assert issue().reply.state == "sent"


def test_a_new_issue_is_read_and_assessed_before_the_backlog(hub, repository, monkeypatch):
    for number in (1, 2):
        hub.add_old_issue(number, NOTE)
    import_all(repository)
    hub.open_issue(NO_CONFIGURATION)
    monkeypatch.setattr("triage.pipeline.assessment.index_and_queue", _noting(order := [], "read", "index_and_queue"))
    monkeypatch.setattr("triage.pipeline.assessment.assess", _noting(order, "assessed", "assess"))
    settle(hub, run=False)
    assert order[:3] == [("read", 3), ("assessed", 3), ("read", 2)]


def _noting(order, what, name):
    real = getattr(assessment, name)
    return lambda it, *rest: (order.append((what, it.number)), real(it, *rest))


def test_catching_up_asks_only_for_what_changed_and_then_costs_nothing(hub, repository):
    for number in range(1, 151):
        hub.add_old_issue(number, NOTE)
    import_all(repository)
    hub.edit_issue(7, NO_CONFIGURATION)
    import_all(repository)
    assert "since" in hub.asked(r"/issues\?")[-1].query
    assert len(hub.asked(r"/issues\?")) == 3
    assert "It broke" in issue(7).body
    import_all(repository)
    import_all(repository)
    assert [it.status for it in hub.asked("GET .*/issues")[-2:]] == [304, 304]


def test_an_issue_that_changes_during_an_import_hides_no_other(hub, repository):
    for number in range(1, 251):
        hub.add_old_issue(number, NOTE)
    imports.ask_for_import(repository)
    worker.do_next()
    for number in (1, 250):
        hub.edit_issue(number, NO_CONFIGURATION)
    import_all(repository)
    import_all(repository)
    assert (Issue.objects.count(), Issue.objects.filter(body__contains="It broke").count()) == (250, 2)


@pytest.mark.parametrize("is_silent", [False, True])
def test_a_list_of_comments_that_github_cuts_off_is_taken_up_again(hub, repository, is_silent):
    hub.longest_list, hub.cuts_silently = 2, is_silent
    for number in range(1, 51):
        hub.add_old_issue(number, NOTE)
        for _ in range(10):
            hub.add_old_comment(number, "+1")
    import_all(repository)
    assert (Comment.objects.count(), any(it.status == 422 for it in hub.requests)) == (500, not is_silent)


def test_one_malformed_issue_is_counted_and_does_not_stop_the_rest(hub, repository):
    hub.add_old_issue(1, NOTE, created_at="never")
    hub.add_old_issue(2, NOTE, user=None, body=None)
    import_all(repository)
    assert (imports.import_progress(repository).skipped, issue(2).author) == (1, "ghost")


def test_an_import_that_was_stopped_is_finished_by_the_service(hub, repository):
    hub.add_old_issue(1, NOTE)
    imports.begin(repository, imports.IMPORTED)
    poll(hub)
    assert (issue().title, imports.import_progress(repository).is_running) == ("A note", False)


def test_with_no_webhook_polling_does_the_whole_loop(hub, automatic):
    hub.open_issue(NO_CONFIGURATION)
    hub.publish("v2.3.0")
    poll(hub, run=True)
    hub.undelivered.clear()
    assert (issue().tab, automatic.releases.get().tag) == ("waiting", "v2.3.0")
    hub.comment(1, LOCAL_FILE.partition("\n")[2])
    poll(hub)
    assert (issue().tab, issue().runs.count(), issue().run.charged_to) == ("decide", 2, "reporter")


def test_a_poll_fetches_an_old_issues_earlier_comments_and_notices_a_deleted_one(hub, repository):
    hub.add_old_issue(1, NOTE)
    kept, deleted = (hub.add_old_comment(1, text) for text in ("first", "second"))
    hub.comment(1, "third", "someone")
    poll(hub)
    assert [it.body for it in issue().comments.all()] == ["first", "second", "third"]
    hub.delete_comment(deleted)
    poll(hub)
    assert [(it.github_id == kept, it.body) for it in issue().comments.all()] == [
        (True, "first"),
        (False, ""),
        (False, "third"),
    ]


def test_votes_are_refreshed_and_vanished_issues_looked_into(hub, repository):
    for number in (1, 2, 3, 4):
        hub.add_old_issue(number, NO_CONFIGURATION)
    import_all(repository)
    settle(hub)
    hub.issues[1]["reactions"] = {"+1": 9}
    hub.delete_issue(2)
    hub.transfer_issue(3, "acme/other", 5)
    del hub.issues[4]
    Repository.objects.update(created_at=timezone.now() - timedelta(days=1))
    poll(hub)
    assert (issue().assessment["points"]["9 votes"], issue().runs.count()) == (9, 1)
    assert [(issue(it).state, bool(issue(it).body)) for it in (2, 3, 4)] == [
        ("deleted", False),
        *[("closed", True)] * 2,
    ]
    assert issue(3).moved_to == "acme/other#5"


def test_a_public_repository_needs_no_credentials_and_is_polled_less_often(hub, repository, settings, maintainer):
    settings.GITHUB_TOKEN = ""
    hub.open_issue(NO_CONFIGURATION)
    poll(hub)
    repository.refresh_from_db()
    assert (issue().title, {it.token for it in hub.requests}, repository.github_id) == ("local_file fails", {""}, 4242)
    assert len(hub.requests) * timedelta(hours=1) / (repository.next_poll_at - repository.polled_at) < 30
    hub.is_private = True
    poll(hub)
    assert "it is private and no token or App may see it" in maintainer.get(repository.get_absolute_url()).text


def test_a_poll_follows_a_rename_but_not_to_another_repository(hub, repository):
    poll(hub)
    hub.rename("acme/terraform-provider-new")
    poll(hub)
    assert Repository.objects.get().full_name == "acme/terraform-provider-new"
    hub.id = 1
    hub.open_issue(NOTE)
    poll(hub)
    assert "another repository" in GitHubJob.objects.get().fault
    assert Issue.objects.count() == 0


def test_the_token_does_not_follow_a_redirect_to_another_host(hub, repository, site):
    hub.trouble("GET /repos", 301, headers={"Location": f"{site.url}/"})
    poll(hub)
    assert "is not GitHub's API" in GitHubJob.objects.get().fault
    assert site.requests == []


@pytest.mark.parametrize("trouble", [{"status": 0}, {"status": 503}, {"status": 200}, {"status": 200, "slow": True}])
def test_a_poll_that_fails_loses_nothing(hub, repository, monkeypatch, trouble):
    hub.open_issue(NOTE)
    with monkeypatch.context() as impatient:
        if trouble.get("slow"):
            impatient.setattr(client, "MOST_SECONDS", 0)
        hub.trouble("GET .*/issues", trouble["status"], times=not trouble.get("slow"))
        poll(hub)
    assert (GitHubJob.objects.get().tries, Issue.objects.count()) == (1, 0)
    assert "GitHub" in GitHubJob.objects.get().fault
    let_time_pass(hub)
    assert (issue().title, GitHubJob.objects.count(), Feed.objects.filter(is_due=True).count()) == ("A note", 0, 0)


def test_closing_reopening_and_labelling_start_no_run(hub, repository):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    seen = []
    for act in (hub.close_issue, hub.reopen_issue, lambda it: hub.label(it, "a b"), lambda it: hub.unlabel(it, "a b")):
        act(1)
        settle(hub)
        seen.append((issue().tab, issue().labels))
    assert seen == [("done", []), ("decide", []), ("decide", ["a b"]), ("decide", [])]
    hub.edit_issue(1, NO_CONFIGURATION + "\n\n### References\n\n<!-- nothing -->")
    settle(hub)
    assert Run.objects.count() == 1


def test_what_is_deleted_there_is_erased_here(hub, repository):
    hub.open_issue(NO_CONFIGURATION)
    oops = hub.comment(1, "my home address", "someone")
    settle(hub)
    hub.delete_comment(oops)
    settle(hub)
    assert not Delivery.objects.filter(payload__contains="home address").exists()
    assert "home address" not in issue().document.text
    hub.delete_issue(1)
    settle(hub)
    assert (issue().body, set(Delivery.objects.values_list("payload", flat=True))) == ("", {"{}"})


def test_a_transfer_a_release_a_merge_and_a_rename_are_mirrored(hub, repository):
    hub.transfer_issue(hub.open_issue(NOTE), "acme/other", 8)
    hub.publish("v3.0.0")
    pull = {"number": 2, "title": "Fix", "body": "Closes #1", "user": user("author"), "state": "closed", "merged": True}
    pull["id"] = 5
    times = dict.fromkeys(("created_at", "updated_at", "closed_at", "merged_at"), hub.now())
    hub.tell("pull_request", "closed", "maintainer", number=2, pull_request=pull | times)
    hub.rename("acme/terraform-provider-new")
    settle(hub)
    assert (issue().state, timeline()) == ("closed", ["closed it here, because it went to acme/other#8"])
    assert (issue(2).is_merged, issue(2).facts["closes"], str(issue().repository)) == (True, [1], hub.name)
    assert [it.tag for it in repository.releases.all()] == ["v3.0.0"]
    assert not Delivery.objects.exclude(fault="").exists()
