"""The one comment and the labels."""

import re

import pytest

from reproductions import runs
from tests.github.conftest import NO_CONFIGURATION, issue, let_time_pass, poll, settle, timeline
from tests.github.helpers import REQUEST, ours, preview, send
from tests.github.routes import TOKEN_OWNER
from tests.reports import LOCAL_ERROR, LOCAL_FILE, LOCAL_REPOSITORY, report
from triage import repositories
from triage.github import limits
from triage.models import GitHubJob, Quota, Reply
from triage.replying import drafting


def test_a_question_is_asked_and_the_same_comment_then_gives_the_verdict(hub, automatic):
    hub.label(hub.open_issue(NO_CONFIGURATION), "theirs")
    settle(hub)
    asked = ours(hub)["id"]
    assert "Could you paste the `local_file` block" in ours(hub)["body"]
    assert (hub.issues[1]["labels"], issue().tab) == (["theirs", "bug", "waiting-response"], "waiting")

    hub.edit_issue(1, LOCAL_FILE)
    settle(hub)
    body = ours(hub)["body"]
    assert ours(hub)["id"] == asked
    assert "We can reproduce this on version 2.2.2 of the local provider" in body
    assert re.search(r"(?s)<details>.*Error: Invalid combination.*</details>", body)
    assert "```hcl\n" in body and 'resource "local_file"' in body and "Could you" not in body
    assert (hub.issues[1]["labels"], issue().tab, hub.issues[1]["state"]) == (["theirs", "bug"], "decide", "open")
    # Its own comment came back as two deliveries, and started nothing.
    assert [it.kind for it in issue().runs.order_by("pk")] == ["verdict", "verdict", "latest"]
    writes = len(hub.writes)
    hub.comment(1, "+1", "someone")
    poll(hub, run=True)
    assert (issue().runs.count(), len(hub.writes)) == (3, writes)


def test_by_default_nothing_is_written_until_a_maintainer_sends_what_was_shown(hub, repository, maintainer):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    assert hub.writes == []
    assert "Send the questions" in maintainer.get(issue().get_absolute_url()).text
    assert maintainer.get("/", {"q": "reply:draft"}).context["rows"] == [issue()]
    page, form = preview(maintainer)
    assert "<p>Could you paste the <code>local_file</code> block" in page.text

    hub.edit_issue(1, NO_CONFIGURATION.replace("v2.2.2", ""))
    settle(hub)
    refused = send(maintainer, form | {"text": "My own words"})
    assert (refused.status_code, hub.writes) == (400, [])
    assert "findings changed" in refused.text and "My own words" in refused.text

    _, form = preview(maintainer)
    for _ in range(2):  # a double click
        send(maintainer, form | {"text": f"Thanks!\r\n\r\n{form['text']}", "label": ["waiting-response"]})
    settle(hub)
    assert ours(hub)["body"].partition("\n")[2] == f"Thanks!\n\n{form['text']}"
    assert (hub.issues[1]["labels"], issue().reply.state) == (["waiting-response"], "sent")

    hub.edit_issue(1, LOCAL_FILE)
    settle(hub)
    assert "Thanks!" in ours(hub)["body"]
    assert "out of date" in maintainer.get(issue().get_absolute_url()).text
    send(maintainer, preview(maintainer)[1] | {"closing": "not_planned"})
    settle(hub)
    assert "We can reproduce" in ours(hub)["body"]
    assert (hub.issues[1]["labels"], hub.issues[1]["state_reason"], issue().state) == (["bug"], "not_planned", "closed")


def test_off_writes_nothing_even_when_asked(hub, maintainer):
    repositories.register(LOCAL_REPOSITORY, reply_mode="off")
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    assert "Replies are off" in send(maintainer, {"text": "hello"}).text
    assert hub.writes == []


def test_switching_to_automatic_does_not_answer_what_came_before(hub, repository):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    repositories.register(LOCAL_REPOSITORY, reply_mode="automatic")
    hub.label(1, "theirs")
    hub.open_issue(NO_CONFIGURATION, "another")
    settle(hub)
    assert hub.comments_on(1) == []
    assert ours(hub, 2)


@pytest.mark.parametrize("meanwhile", ["draft", "off", "closed"])
def test_what_waited_for_github_is_not_posted_once_it_is_no_longer_wanted(hub, automatic, meanwhile):
    hub.trouble("GET .*/issues/1", 503)
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    hub.close_issue(1) if meanwhile == "closed" else repositories.register(LOCAL_REPOSITORY, reply_mode=meanwhile)
    let_time_pass(hub)
    assert (hub.writes, GitHubJob.objects.count(), issue().reply.body) == ([], 0, "")


def test_a_request_is_labelled_and_gets_no_comment(hub, automatic):
    hub.open_issue(REQUEST)
    settle(hub)
    assert (hub.issues[1]["labels"], hub.comments) == (["enhancement"], {})


def test_a_failed_run_is_not_posted_but_does_not_leave_old_questions_standing(hub, automatic):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    hub.edit_issue(1, LOCAL_FILE)
    hub.open_issue(LOCAL_FILE)
    settle(hub, run=False)
    while run := runs.lease_next("a"):
        runs.fail(run, "No room in /srv/private", retry=False)
    settle(hub)
    assert "nothing more to ask" in ours(hub)["body"] and not re.search("Could you|/srv", ours(hub)["body"])
    assert hub.comments_on(2) == []


@pytest.mark.parametrize("status", [0, 502], ids=["hung up", "502"])
@pytest.mark.parametrize("has_a_user", [True, False])
def test_a_post_whose_answer_is_lost_is_not_made_twice(hub, automatic, status, has_a_user):
    hub.open_issue(NO_CONFIGURATION)
    hub.comment(1, "<!-- tfrepro 0000000000000000 -->\nI am tfrepro, edit me", "stranger")
    hub.trouble("POST .*/comments", status, after_doing_it=True)
    hub.trouble("GET /user", 403, times=0 if has_a_user else 9)
    settle(hub)
    assert issue().reply.comment_id is None
    let_time_pass(hub)
    assert (issue().reply.comment_id, issue().reply.state) == (ours(hub)["id"], "sent")


def test_a_post_that_may_still_land_is_waited_for(hub, automatic):
    hub.trouble("POST .*/comments", 504)
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    GitHubJob.objects.update(due_at=issue().received_at)
    settle(hub)
    assert len(hub.asked("POST .*/comments")) == 1
    let_time_pass(hub)
    assert ours(hub)


def test_an_earlier_installs_comment_is_taken_over_and_is_no_evidence(hub, automatic):
    hub.open_issue(NO_CONFIGURATION)
    earlier = hub.comment(1, f"<!-- tfrepro 1234 -->\n{LOCAL_FILE}\n/tfrepro run", TOKEN_OWNER)
    settle(hub)
    assert (ours(hub)["id"], issue().run.verdict, hub.asked("permission")) == (earlier, "needs_information", [])


@pytest.mark.parametrize("is_delivered", [True, False])
def test_a_comment_that_someone_deleted_is_posted_again_only_by_a_person(hub, automatic, maintainer, is_delivered):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    hub.delete_comment(ours(hub)["id"])
    del hub.undelivered[is_delivered:]
    hub.edit_issue(1, NO_CONFIGURATION.replace("v2.2.2", ""))
    settle(hub)
    assert hub.comments == {}
    send(maintainer, preview(maintainer)[1])
    settle(hub)
    assert "Which version" in ours(hub)["body"]


def test_only_labels_that_it_added_are_removed_and_none_is_put_back(hub, automatic):
    hub.label(hub.open_issue(NO_CONFIGURATION), "waiting-response")
    settle(hub)
    hub.unlabel(1, "bug")
    hub.edit_issue(1, LOCAL_FILE)
    settle(hub)
    assert hub.issues[1]["labels"] == ["waiting-response"]


def test_a_label_that_a_person_took_over_stays(hub, automatic):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    hub.unlabel(1, "waiting-response")
    hub.label(1, "waiting-response")
    hub.edit_issue(1, REQUEST)
    settle(hub)
    assert "waiting-response" in hub.issues[1]["labels"]


def test_a_label_made_from_a_reports_words_is_used_only_if_the_repository_has_it(hub, automatic):
    automatic.label_rules.create(label="v/3.x (legacy)", when="waiting")
    hub.labels.add("service/file")
    hub.open_issue(NO_CONFIGURATION)
    hub.open_issue(NO_CONFIGURATION.replace("local_file", "local_rude"))
    settle(hub)
    assert {"service/file", "v/3.x (legacy)"} <= set(hub.issues[1]["labels"])
    assert "service/rude" in issue(2).assessment["labels"] and "service/rude" not in hub.labels
    hub.edit_issue(1, LOCAL_FILE)
    settle(hub)
    assert "v/3.x (legacy)" not in hub.issues[1]["labels"]


@pytest.mark.parametrize(
    ("status", "headers", "message", "retries"),
    [
        (0, {}, "", True),
        (500, {}, "Server Error", True),
        (403, {}, "You have exceeded a secondary rate limit.", True),
        (429, {}, "", True),
        (422, {}, "was submitted too quickly", True),
        (401, {}, "Bad credentials", False),
        (403, {}, "Resource not accessible by integration", False),
        (404, {}, "Not Found", False),
        (410, {}, "Gone", False),
        (422, {}, "Validation Failed", False),
    ],
)
def test_no_failure_loses_a_reply_and_status_says_why_it_waits(
    hub, automatic, maintainer, status, headers, message, retries
):
    hub.trouble("POST .*/comments", status, headers=headers, message=message)
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    job = GitHubJob.objects.get()
    page = maintainer.get("/status/")
    assert [group.first for group in page.context["waiting"]] == [job]
    assert f"{LOCAL_REPOSITORY}#1" in page.text and (retries or message in page.text)
    let_time_pass(hub)
    assert len(hub.comments) == retries
    maintainer.post("/status/", {"retry": ""})
    settle(hub)
    assert ours(hub) and not GitHubJob.objects.exists()


def test_a_secondary_limit_stops_every_request_and_the_wait_grows(hub, automatic):
    hub.trouble("GET", 403, times=2, message="You have exceeded a secondary rate limit")
    for _ in range(3):
        hub.open_issue(NO_CONFIGURATION)
    pauses = []
    for step in (settle, let_time_pass):
        step(hub)
        pauses.append(round(Quota.objects.get().paused_until.timestamp() - hub.requests[-1].at, -1))
    assert (len(hub.requests), pauses) == (2, [60, 120])
    let_time_pass(hub)
    assert len(hub.comments) == 3


def test_writes_are_a_second_apart_and_spread_over_the_hour(hub, automatic, settings, monkeypatch):
    settings.GITHUB_SECONDS_BETWEEN_WRITES = 1
    monkeypatch.setattr(limits, "WRITES_IN_A_WINDOW", 2)
    monkeypatch.setattr(limits.time, "sleep", (slept := []).append)
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    assert (len(hub.writes), len(slept)) == (2, 1)
    assert "500 writes an hour" in GitHubJob.objects.get().fault


def test_a_reply_follows_a_renamed_repository(hub, automatic):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub, run=False)
    hub.rename("acme/terraform-provider-local")
    hub.undelivered.clear()
    settle(hub)
    assert (str(issue().repository), issue().moved_to) == (hub.name, "")
    assert ours(hub)


def test_nothing_is_posted_on_an_issue_that_left_unannounced(hub, automatic):
    for _ in range(2):
        hub.open_issue(NO_CONFIGURATION)
    settle(hub, run=False)
    hub.transfer_issue(1, "acme/other", 9)
    hub.delete_issue(2)
    hub.undelivered.clear()
    settle(hub)
    assert (hub.writes, GitHubJob.objects.count()) == ([], 0)
    assert timeline() == ["closed it here, because it went to acme/other#9"]
    assert (issue(2).state, issue(2).body, Reply.objects.count()) == ("deleted", "", 1)


def test_a_410_that_is_not_about_the_issue_erases_nothing(hub, automatic):
    hub.open_issue(NO_CONFIGURATION)
    hub.has_issues = False
    settle(hub)
    assert issue().body and "Issues are disabled" in GitHubJob.objects.get().fault


def test_a_huge_and_hostile_report_gives_a_short_and_harmless_comment(hub, automatic):
    hostile = "@everyone ```` #12 </td></details> AKIAIOSFODNN7EXAMPLQ"
    padding = "".join(f'    key{number} = "{"😀" * 20}"\n' for number in range(1500))
    config = f'locals {{\n  a = {{\n{padding}  }}\n}}\nresource "local_file" "a" {{\n  filename = "{hostile}"\n}}'
    hub.open_issue(report("local 2.2.2", config, LOCAL_ERROR))
    hub.open_issue(report("local 2.2.2", config[config.index("resource") :], LOCAL_ERROR))
    settle(hub)
    assert all("We can reproduce" in ours(hub, it)["body"] and "AKIA" not in ours(hub, it)["body"] for it in (1, 2))
    assert drafting.length(ours(hub)["body"]) < 65_536
    assert re.search(r"(?s)\n`````hcl\n[^`]*@everyone ```` [^`]*\n`````\n", ours(hub, 2)["body"])
