"""A later run that gives no verdict, or that is about another release, replaces nothing."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from reproductions import runs
from reproductions.models import Run
from tests.reports import LOCAL_FILE, issue_event
from tests.service.conftest import take_in, work
from tests.service.editing import save, shown
from tests.service.helpers import Api
from triage.checks import follow_ups
from triage.models import Edit, Issue
from triage.security import accounts

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def api():
    return Api(accounts.user_named(None))


@pytest.fixture
def issue(deliver):
    deliver(issue_event())
    work()
    return Issue.objects.get()


@pytest.fixture
def bisected(issue, maintainer):
    maintainer.post(f"/reports/{issue.pk}/follow-ups/", {"kind": "bisect"})
    work()
    return Issue.objects.get()


def beside():
    return {it.purpose: it.state for it in follow_ups.of(Issue.objects.get())}


def cancel(client):
    it = Issue.objects.get()
    assert f'name="run" value="{it.run_id}">Cancel' in client.get(it.get_absolute_url()).text
    client.post(f"/reports/{it.pk}/cancel/", {"run": it.run_id})


def fail(_):
    runs.fail(runs.lease_next("verdicts@test"), "The download failed.", retry=False)


@pytest.mark.parametrize(("stop", "state"), [(cancel, "cancelled"), (fail, "failed")])
def test_a_run_that_gives_no_verdict_replaces_nothing(bisected, maintainer, api, stop, state):
    before = beside()
    maintainer.post(f"/reports/{bisected.pk}/run/")
    take_in()
    stop(maintainer)
    work()
    given, page = api.send("get", f"/reports/{bisected.pk}"), maintainer.get(bisected.get_absolute_url()).text
    assert (given["result"]["verdict"], given["run"]["state"], given["is_busy"]) == ("reproduced", state, False)
    assert beside() == before and before["bisecting"] == "finished"
    assert "so the earlier verdict stands" in page and "has changed since" not in page


def test_a_verdict_that_stands_for_an_older_text_says_so_and_is_not_run_again_unasked(issue, maintainer, deliver):
    changed = LOCAL_FILE.replace("v2.2.2", "v2.1.0")
    deliver(issue_event(changed, "edited", at="2024-03-02T10:00:00Z"))
    cancel(maintainer)
    deliver(issue_event(changed, "edited", at="2024-03-03T10:00:00Z", reactions={"+1": 3}))
    assert Issue.objects.get().run_id == issue.run_id
    assert "The report has changed since that verdict" in maintainer.get(issue.get_absolute_url()).text


@pytest.mark.parametrize(("release", "state"), [("2.1.0", "finished"), ("9.9.9", "failed")])
def test_another_release_from_the_editor_stands_beside_the_verdict(bisected, maintainer, release, state):
    before = beside()
    save(maintainer, bisected, shown(maintainer, bisected) | {"provider_version": release})
    work()
    assert (Issue.objects.get().run_id, Edit.objects.count()) == (bisected.run_id, 0)
    assert beside() == before | {f"the run on {release}": state}


def test_changed_steps_with_another_release_give_a_verdict_and_that_answer(issue, maintainer):
    save(maintainer, issue, shown(maintainer, issue) | {"step-0-action": "plan", "provider_version": "2.1.0"})
    work()
    verdict = Issue.objects.get().run
    other = verdict.follow_ups.get(kind="release").outcome
    assert (verdict.verdict, verdict.outcome.provider_version) == ("reproduced", "2.2.2")
    assert (other.verdict, other.provider_version) == ("not_reproduced", "2.1.0")
    assert 'version = "2.1.0"' in other.scenario.configurations["step1"]
    assert "2.2.2" not in other.scenario.configurations["step1"]


def test_an_edit_whose_run_failed_is_not_named_as_the_verdicts(issue, maintainer):
    save(maintainer, issue, shown(maintainer, issue) | {"cli_version": "9.9.9"})
    work()
    page = maintainer.get(issue.get_absolute_url()).text
    assert "failed, so the earlier verdict stands" in page and "9.9.9" in page
    assert "Run as written" not in page


def test_a_revision_shows_what_was_changed_and_nothing_else(bisected, maintainer):
    def changes(fields):
        save(maintainer, bisected, shown(maintainer, bisected) | fields)
        lines = maintainer.get(f"/reports/{bisected.pk}/steps/").context["revisions"][0].lines
        return [(sign, text.strip()) for sign, text in lines if sign]

    assert changes({}) == []
    assert changes({"step-0-import_id": "a"}) == [("+", 'import_id: "a"')]
    changes({"step-0-file0_path": "a", "step-0-file0_value": "one"})
    [(_, old), (_, new)] = changes({"step-0-file0_value": "two"})
    assert "one" in old and "two" in new


@pytest.mark.postgresql
def test_a_verdict_that_a_cancelled_run_had_replaced_is_put_back():
    old = MigrationExecutor(connection).migrate([("triage", "0017_typed_claims")]).apps
    finished, cancelled = (
        old.get_model("reproductions", "Run").objects.create(claim={}, state=it) for it in ("finished", "cancelled")
    )
    old.get_model("triage", "Issue").objects.create(run=cancelled).runs.add(finished, cancelled)
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())
    assert Issue.objects.values_list("run", "stopped_run").get() == (finished.pk, cancelled.pk)
    assert Run.objects.count() == 2
