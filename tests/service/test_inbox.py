import csv
import io
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from reproductions import queues, runs
from reproductions.engine.model.result import Result, Verdict
from reproductions.models import Run
from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY, comment_event, fenced, issue_event, report
from triage.deciding import decisions
from triage.models import Issue, Repository

CRASH = report("local 2.4.0", 'resource "local_sensitive_file" "a" {}', "panic: boom", title="It crashed")


@pytest.fixture
def issues(deliver, maintainer):
    """By number: 1 is reproduced, 2 is a crash, and 3 a request with a comment."""
    deliver(issue_event(LOCAL_FILE, number=1))
    runs.finish(runs.lease_next("a"), Result(Verdict.REPRODUCED, "Seen."))
    deliver(issue_event(CRASH, number=2))
    deliver(
        comment_event("Zebras agree", text="# =cmd|' /C calc'!A0\n\nIt would be nice to add it.", number=3),
        event="issue_comment",
    )
    return {issue.number: issue for issue in Issue.objects.all()}


def listed(client, **parameters):
    return [issue.number for issue in client.get("/", parameters).context["rows"]]


def decide(client, issue, action, **more):
    return client.post(f"/reports/{issue.pk}/decide/", {"action": action, **more})


@pytest.mark.parametrize(
    ("query", "numbers"),
    [
        ("", [2, 1, 3]),
        ("verdict:reproduced resource:local_file", [1]),
        ("verdict:none -label:crash", [3]),
        ("resource:LOCAL_* run:queued", [2]),
        ("zebra", [3]),
        ("Verdict: reproduced version:v2.2.2 author:@reporter", [1]),
        ("repo:ocal", []),
        ('"invalid combination" content_base64', [1]),
        ('"combination invalid"', []),
        ("-boom #1", [1]),
        ("Error: Invalid", [1]),
        ("version:2.4.0 symptom:crash kind:bug state:open author:Reporter repo:local assignee:none", [2]),
        ('" OR * NEAR( \0', []),
    ],
)
@pytest.mark.postgresql
def test_filters(maintainer, issues, query, numbers):
    assert listed(maintainer, q=query) == numbers


@pytest.mark.parametrize(
    ("parameters", "status", "advice"),
    [
        ({"q": "verdit:reproduced"}, 400, "Did you mean verdict:?"),
        ({"q": "verdict:reproducd"}, 400, "Did you mean reproduced?"),
        ({"q": "a " * 30}, 400, "20 terms"),
        ({"page": "9" * 30, "q": "boom"}, 200, "so this is page 1"),
        ({"page": "²", "tab": "x\0", "q": "boom"}, 200, "The choices are decide"),
    ],
)
def test_a_bad_address_gets_advice_and_keeps_what_was_typed(maintainer, issues, parameters, status, advice):
    response = maintainer.get("/", parameters)
    assert response.status_code == status
    assert advice in response.text
    assert f'value="{parameters["q"].strip()}"' in response.text


def test_paging_takes_as_many_queries_for_many_issues_as_for_few(maintainer, issues, repository):
    def queries(path):
        maintainer.get(path)
        with CaptureQueriesContext(connection) as made:
            maintainer.get(path)
        return len(made)

    paths = ["/", "/?q=boom", issues[1].get_absolute_url()]
    few = list(map(queries, paths))
    for number in range(4, 60):
        Issue.objects.create(repository=repository, number=number, run=Run.objects.create(claim={}))
    assert list(map(queries, paths)) == few
    assert listed(maintainer, sort="oldest", page=2) == list(range(51, 60))


@pytest.mark.parametrize(
    ("action", "more", "tab"),
    [
        ("accept", {}, "done"),
        ("decline", {}, "done"),
        ("duplicate", {"original": "#1"}, "done"),
        ("ask", {}, "waiting"),
        ("snooze-7", {}, "snoozed"),
    ],
)
def test_a_decision_moves_on_leaves_the_verdict_and_can_be_undone(maintainer, issues, action, more, tab):
    assert decide(maintainer, issues[2], action, **more)["Location"] == issues[1].get_absolute_url()
    batch = maintainer.session["undo"]["batch"]
    assert (listed(maintainer, tab=tab), listed(maintainer)) == ([2], [1, 3])
    assert Issue.objects.get(number=2).run == issues[2].run
    assert maintainer.post(f"/undo/{batch}/")["Location"] == issues[2].get_absolute_url()
    assert listed(maintainer) == [2, 1, 3]
    assert [it.author.username for it in issues[2].activities.all()] == ["admin"] * 2


def test_undoing_several_leaves_what_was_decided_otherwise_since(maintainer, issues):
    maintainer.post("/decide/", {"action": "accept", "issue": [issues[1].pk, issues[2].pk]})
    batch = maintainer.session["undo"]["batch"]
    decide(maintainer, issues[1], "decline")
    assert "1 issue had been changed again" in maintainer.post(f"/undo/{batch}/", follow=True).text
    assert (listed(maintainer), listed(maintainer, tab="done", q="decision:declined")) == ([2, 3], [1])


@pytest.mark.parametrize(
    ("action", "original", "cause"),
    [
        ("duplicate", "2", "of itself"),
        ("duplicate", "99", "no issue 99"),
        ("duplicate", "it", "number"),
        ("assign-99", "", "maintains"),
        ("x", "", "not a decision"),
    ],
)
def test_a_bad_decision_is_refused_with_what_was_typed(maintainer, issues, action, original, cause):
    one = decide(maintainer, issues[2], action, original=original)
    several = maintainer.post("/decide/", {"action": action, "original": original, "issue": issues[2].pk})
    for response in (one, several):
        assert response.status_code == 400
        assert cause in response.text
        assert f'value="{original}"' in response.text
    assert f'value="{issues[2].pk}" checked' in several.text


def test_an_issue_comes_back_when_its_reporter_replies_or_its_snooze_ends(maintainer, issues, deliver):
    decide(maintainer, issues[1], "ask")
    decide(maintainer, issues[2], "snooze-1")
    decide(maintainer, issues[2], f"assign-{User.objects.get().pk}")
    by_another = comment_event("Same here", number=1)
    by_another["comment"] |= {"id": 5, "user": {"login": "another"}}
    deliver(by_another, event="issue_comment")
    decisions.wake_snoozed()
    assert listed(maintainer) == [3]
    deliver(comment_event("Here it is", number=1), event="issue_comment")
    Issue.objects.filter(number=2).update(snoozed_until=timezone.now() - timedelta(seconds=1))
    decisions.wake_snoozed()
    assert (listed(maintainer), listed(maintainer, q="assignee:me")) == ([2, 1, 3], [2])


def test_each_browser_tab_keeps_its_own_list_and_a_row_that_is_gone_is_skipped(maintainer, issues):
    maintainer.get("/", {"q": "zebra"})
    assert decide(maintainer, issues[2], "accept", list="q=kind:bug")["Location"] == issues[1].get_absolute_url()
    page = maintainer.post("/decide/", {"action": "accept", "issue": [issues[3].pk, 999], "list": ""}, follow=True)
    assert "1 skipped" in page.text
    assert listed(maintainer) == [1]


def test_status_tells_of_a_new_secret_that_github_does_not_have_yet(maintainer, issues, repository):
    maintainer.post(repository.get_absolute_url(), {"action": "secret"})
    assert "since its secret was replaced" in maintainer.get("/status/").text


def test_new_issues_wait_behind_a_link(maintainer, issues, deliver):
    path = f"/arrivals/{maintainer.get('/').context['newest']}/"
    assert maintainer.get(path).status_code == 204
    deliver(issue_event(number=9))
    assert "1 new" in maintainer.get(path).text


def test_the_export_follows_the_filter_and_a_formula_stays_text(maintainer, issues):
    text = maintainer.get("/issues.csv", {"q": "-label:crash"}).getvalue().decode("utf-8-sig")
    rows = [(it["number"], it["title"][:6], it["verdict"]) for it in csv.DictReader(io.StringIO(text))]
    assert rows == [("1", "Docs f", "reproduced"), ("3", "'=cmd|", "")]


def test_the_overview_counts_what_its_links_list(maintainer, issues):
    unsettled, verdicts, resources, ages, waits = maintainer.get("/overview/").context["charts"]
    assert [[bar.count for bar in chart.bars] for chart in (ages, waits)] == [[0, 0, 0, 0, 3], [1, 0, 0, 0, 0]]
    assert {(bar.name, bar.count) for bar in resources.bars} == {("local_file", 1), ("local_sensitive_file", 1)}
    for bar in unsettled.bars + verdicts.bars + resources.bars:
        assert len(maintainer.get(bar.address).context["rows"]) == bar.count


def test_a_pull_request_and_its_tests_are_on_the_issue_that_it_closes(maintainer, issues, deliver):
    event = issue_event(f"# Allow it\n\nCloses #1\n\n{fenced('--- PASS: TestA (1.0s)')}", number=8)
    deliver(
        {"action": "opened", "pull_request": event["issue"], "repository": event["repository"]}, event="pull_request"
    )
    assert "1 passed, 0 failed" in maintainer.get(issues[1].get_absolute_url()).text
    assert (listed(maintainer), listed(maintainer, tab="pulls")) == ([2, 1, 3], [8])


def test_status_gives_each_fault_its_remedy(maintainer, issues, monkeypatch):
    worker = queues.Worker("verdicts@a", "Allow user namespaces.", cache_fault="Make room.")
    monkeypatch.setattr(queues, "workers", lambda: [worker])
    runs.fail(runs.lease_next("a"), "No.", retry=False)
    Run.objects.update(due_at=timezone.now() - timedelta(hours=2))
    checks = maintainer.get("/status/").context["checks"]
    assert [(it.name, bool(it.remedy)) for it in checks] == [
        (it, True) for it in ("Workers", "Sandbox", "Queue", "Cache", "Failed runs", "GitHub")
    ]


def test_status_gives_each_machines_cache_once(maintainer, monkeypatch):
    caches = {"db-1-10": "1 GB.", "db-1-11": "1.1 GB.", "db-2-10": "5 GB."}
    monkeypatch.setattr(queues, "workers", lambda: [queues.Worker(f"verdicts@{it}", cache=caches[it]) for it in caches])
    assert "db-1: 1.1 GB. db-2: 5 GB." in maintainer.get("/status/").text


def test_a_repository_is_connected_and_its_secret_shown_once(maintainer, deliver):
    assert "already registered" in maintainer.post("/connect/", {"full_name": LOCAL_REPOSITORY.upper()}).text
    page = maintainer.post(
        "/connect/", {"full_name": "https://example.com/acme/terraform-provider-widget/issues"}, follow=True
    ).text
    repository = Repository.objects.get(provider="acme/widget")
    assert repository.webhook_secret in page
    assert "http://testserver/webhooks/github/" in page
    assert repository.webhook_secret not in maintainer.get(repository.get_absolute_url()).text
    page = maintainer.post(repository.get_absolute_url(), {"action": "secret"}, follow=True).text
    assert repository.webhook_secret not in page
    assert Repository.objects.get(pk=repository.pk).webhook_secret in page
