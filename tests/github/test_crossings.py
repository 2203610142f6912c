"""What must not be said, said twice or taken back when events cross, answers are lost or strangers meddle."""

from django.test import Client
from django.utils import timezone

from tests.github.conftest import NO_CONFIGURATION, issue, let_time_pass, poll, settle, timeline
from tests.github.helpers import REQUEST, ours, preview, send
from tests.reports import LOCAL_FILE, signed
from triage.github import rounds, worker
from triage.github_hosts import Site
from triage.models import GitHubJob, Quota

HCL = 'resource "local_file" "a" {\n  filename = "a"\n}'
POST = r"POST .*/issues/1/comments"


def backlog(hub, repository, text=NO_CONFIGURATION):
    hub.add_old_issue(1, text)
    rounds.import_all(repository, lambda: None, lambda *_: None)
    settle(hub)
    assert hub.writes == []


def marked(hub):
    return [it for it in hub.comments_on(1) if it["body"].startswith("<!-- tfrepro ")]


def test_a_maintainers_retitling_found_by_the_poll_does_not_answer_the_backlog(hub, automatic):
    backlog(hub, automatic)
    hub._change(1, "edited", "maintainer", fields={"title": "local_file: fails"}, changes={"title": {"from": "x"}})
    poll(hub, run=True)
    assert marked(hub) == []


def test_an_old_issue_that_is_transferred_in_is_backlog(hub, automatic):
    hub.add_old_issue(1, NO_CONFIGURATION)
    changes = {"old_issue": hub.shown(1), "old_repository": {"id": 1, "full_name": "hashicorp/terraform"}}
    hub._change(1, "opened", "maintainer", changes=changes)
    settle(hub)
    assert marked(hub) == []


def test_sending_labels_alone_does_not_open_the_backlog_to_a_comment(hub, automatic, maintainer):
    backlog(hub, automatic)
    send(maintainer, preview(maintainer)[1] | {"text": ""})
    settle(hub)
    assert marked(hub) == []
    hub.comment(1, "See https://gist.github.com/x/" + "a" * 32, "stranger")
    settle(hub)
    assert marked(hub) == []


def test_one_404_does_not_lose_an_issue_for_good(hub, automatic):
    hub.trouble(r"GET .*/issues/1\?", 404)
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    hub.edit_issue(1, NO_CONFIGURATION + "\nStill here")
    settle(hub)
    poll(hub)
    assert (issue().state, issue().moved_to) == ("open", "")


def test_a_question_that_was_answered_meanwhile_is_not_posted(hub, automatic):
    hub.trouble(POST, 502)
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    hub.edit_issue(1, LOCAL_FILE)
    hub.undelivered.clear()  # a polling install
    let_time_pass(hub)
    assert "We can reproduce" in ours(hub)["body"]
    asked = [it for it in hub.asked(POST) if it.status == 201 and b"Could you paste" in it.body]
    assert (len(asked), issue().tab) == (0, "decide")


def test_nothing_is_asked_before_the_threads_older_comments_are_read(hub, automatic):
    hub.add_old_issue(1, NO_CONFIGURATION)
    hub.add_old_comment(1, f"Here is my configuration:\n\n```hcl\n{HCL}\n```", "reporter")
    hub.comment(1, "Any news?")
    settle(hub)
    assert not [it for it in hub.asked(POST) if b"Could you paste" in it.body]


def test_one_502_for_a_gist_does_not_ask_for_what_it_holds(hub, automatic):
    hub.trouble("GET /gists/", 502)
    hub.open_issue(NO_CONFIGURATION + "\n\nMy configuration: https://gist.github.com/reporter/" + "a" * 32)
    settle(hub)
    assert not [it for it in hub.asked(POST) if b"Could you paste" in it.body]


def test_a_lost_post_is_found_by_its_marker_after_the_credentials_change(hub, automatic, settings):
    hub.trouble(POST, 502, after_doing_it=True)
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    hub.logins[settings.GITHUB_TOKEN + "2"] = "another-owner"
    settings.GITHUB_TOKEN += "2"
    let_time_pass(hub)
    assert len(marked(hub)) == 1


def test_a_maintainers_own_words_on_a_request_stay_with_no_new_finding(hub, automatic, maintainer):
    hub.open_issue(REQUEST)
    settle(hub)
    send(maintainer, preview(maintainer)[1] | {"text": "Thanks, planned for 3.0."})
    settle(hub)
    hub.label(1, "roadmap")
    settle(hub)
    assert "planned for 3.0" in ours(hub)["body"]


def test_a_repositorys_secret_cannot_point_it_at_another_repository(hub, repository, maintainer):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    payload = {"zen": "x", "repository": {"id": hub.id, "full_name": "acme/private"}}
    body, headers = signed(payload, repository.webhook_secret, "ping")
    Client().post("/webhooks/github/", body, "application/json", headers=headers)
    hub.name, hub.id = "acme/private", 999  # another repository that the token may see
    hub.add_old_issue(1, "# Embargoed\n\nprivate words", at=hub.now())
    send(maintainer, preview(maintainer)[1])
    worker.do_next()
    assert "private words" not in issue().body
    assert len(marked(hub)) == 0


def test_the_wait_grows_when_only_writes_are_limited(hub, automatic):
    hub.trouble(POST, 403, times=9, message="You have exceeded a secondary rate limit")
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    waits = []
    for _ in range(4):
        waits.append(round((Quota.objects.get(identity="the token").paused_until - timezone.now()).total_seconds(), -1))
        let_time_pass(hub)
    assert waits[-1] > waits[0], waits


def test_deleting_ones_comment_does_not_refill_the_command_budget(hub, repository):
    hub.open_issue(NO_CONFIGURATION)
    for _ in range(14):
        made = hub.comment(1, "/tfrepro run", "stranger")
        settle(hub, run=False)
        hub.delete_comment(made)
        settle(hub, run=False)
    assert len(hub.asked("/permission")) <= 10


def test_a_strangers_comment_cannot_rewrite_the_report(hub, automatic):
    hub.open_issue(LOCAL_FILE)
    settle(hub)
    before = (len(hub.writes), issue().runs.count(), issue().body)
    hub.comment(
        1, 'password = "Invalid combination"\npassword = "content_base64"\npassword = "hashicorp/local"', "stranger"
    )
    settle(hub)
    assert (len(hub.writes), issue().runs.count(), issue().body) == before


def test_a_reopened_issue_is_not_closed_again(hub, repository, maintainer):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    hub.trouble(r"PATCH .*/issues/1\?", 502, after_doing_it=True)
    send(maintainer, preview(maintainer)[1] | {"closing": "not_planned"})
    settle(hub)
    hub.reopen_issue(1, "maintainer")
    let_time_pass(hub)
    assert hub.issues[1]["state"] == "open"


def test_an_edit_whose_answer_was_lost_does_not_stand_when_the_finding_goes_back(hub, automatic):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    first = ours(hub)["body"]
    hub.trouble(r"PATCH .*/comments/", 502, after_doing_it=True)
    hub.edit_issue(1, NO_CONFIGURATION.replace("v2.2.2", ""))
    settle(hub)
    assert ours(hub)["body"] != first
    hub.edit_issue(1, NO_CONFIGURATION)
    settle(hub)
    let_time_pass(hub)
    assert ours(hub)["body"] == first


def test_a_public_gist_is_not_looked_for_on_enterprise_server():
    assert Site.at("https://ghe.example.com").gist_in("https://gist.github.com/someone/12345") is None


def test_a_ghosts_comment_is_not_the_reporters(hub, automatic):
    hub.add_old_issue(1, NO_CONFIGURATION, by="ghost")
    hub.comment(1, "spam by an account that was deleted before the poll", "ghost")
    poll(hub, run=True)
    assert marked(hub) == []


def test_a_strangers_comment_does_not_cancel_a_maintainers_bisect(hub, automatic):
    hub.open_issue(LOCAL_FILE)
    settle(hub)
    hub.roles["maintainer"] = "write"
    hub.comment(1, "/tfrepro bisect", "maintainer")
    settle(hub, run=False)
    hub.comment(1, f"Same here:\n\n```hcl\n{HCL}\n```", "stranger")
    settle(hub, run=False)
    assert issue().runs.get(kind="bisect").state == "queued"
    settle(hub)
    assert (issue().runs.filter(kind="verdict").count(), issue().runs.get(kind="bisect").follows) == (2, issue().run)
    assert "It began in" in ours(hub)["body"]


def test_a_label_that_a_person_added_while_ours_failed_is_not_removed(hub, automatic):
    hub.trouble(r"POST .*/issues/1/labels", 429)
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    hub.label(1, "bug")
    settle(hub)
    let_time_pass(hub)
    assert issue().our_labels.get(name="bug").state == "theirs"


def test_a_reply_that_cannot_be_sent_can_be_discarded(hub, automatic, maintainer):
    hub.locked.add(hub.open_issue(NO_CONFIGURATION))
    settle(hub)
    assert "Discard it" in maintainer.get(issue().get_absolute_url()).text
    send(maintainer, {"discard": ""})
    hub.locked.clear()
    hub.label(1, "theirs")
    settle(hub)
    assert (GitHubJob.objects.count(), marked(hub), hub.issues[1]["labels"]) == (0, [], ["theirs"])


def test_a_reply_that_a_new_run_has_overtaken_is_not_sent(hub, repository, maintainer):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    send(maintainer, preview(maintainer)[1])
    hub.edit_issue(1, NO_CONFIGURATION.replace("It broke", "Another error"))
    poll(hub, run=True)
    assert (hub.writes, issue().reply.state) == ([], "draft")
    assert any("did not send" in it for it in timeline())
