"""What must be the same on SQLite and on PostgreSQL."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.conf import settings
from django.db import OperationalError, connection, transaction
from django.test import Client

from reproductions import runs
from reproductions.engine.model.observation import Observation, StepResult
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.scenario import Scenario, Step
from reproductions.engine.model.toolchain import Toolchain
from reproductions.models import Attempt, Run
from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY, claim_of, issue_event, signed
from tests.service.conftest import take_in
from triage import retries
from triage.ingest import deliveries, issue_sync
from triage.issues import duplicate_search
from triage.models import Delivery, Issue
from triage.operations import control_worker
from triage.replying import replies

pytestmark = pytest.mark.postgresql

# The tests' SQLite is in memory, where a second writer fails. tests/system has its file.
with_two_connections = pytest.mark.skipif(not settings.ON_POSTGRESQL, reason="it is run on PostgreSQL")
TOOLCHAIN = Toolchain("terraform", "1.5.7", "hashicorp/local", "2.2.2")
SCENARIO = Scenario({"before": "", "after": ""}, (Step("plan", "before"),))


def in_a_thread(job):
    def run():
        try:
            return job()
        finally:
            connection.close()

    return ThreadPoolExecutor(1).submit(run)


def post(repository, payload):
    body, headers = signed(payload, repository.webhook_secret)
    assert Client().post("/webhooks/github/", body, "application/json", headers=headers).status_code == 202


def test_configurations_keep_their_order_and_a_provider_may_print_anything(db):
    runs.request(claim_of(LOCAL_FILE))
    run = runs.lease_next("a")
    runs.record(run, SCENARIO, TOOLCHAIN, Observation((StepResult("plan", 1, log="a\0b"),)))
    runs.finish(run, Result(Verdict.INCONCLUSIVE, "It printed \0.", scenario=SCENARIO))
    attempt, result = Attempt.objects.get(), Run.objects.get().outcome
    assert list(attempt.ran.configurations) == list(result.scenario.configurations) == ["before", "after"]
    assert attempt.saw.last.log[::2] == "ab"


def test_what_no_column_can_hold_is_not_found(maintainer, deliver):
    deliver(issue_event())
    pk, huge = Issue.objects.get().pk, 10**30
    missing = ["/r/a%00/b/", f"/r/{LOCAL_REPOSITORY}/releases/%00/", f"/r/{LOCAL_REPOSITORY}/issues/{2**31}/"]
    missing += [f"/reports/{huge}/", f"/reports/{pk}/runs/{huge}/", f"/reports/{pk}/logs/{huge}/"]
    assert {maintainer.get(it).status_code for it in missing} == {404}
    empty = ["/?q=label:%00", "/?q=%00+author:%00", f"/?q={huge}", f"/?q=%23{huge}", "/admin/triage/issue/?q=%00"]
    empty += [f"/admin/reproductions/attempt/?q={huge}", "/admin/reproductions/attempt/?q=a"]
    assert {maintainer.get(it, follow=True).status_code for it in empty} == {200}
    for name in ("a\0", "a" * 1000):
        assert Client().post("/login/", {"username": name, "password": "b"}).status_code == 200


@pytest.mark.parametrize("step", [(issue_sync, "store_issue"), (duplicate_search, "index_words"), (replies, "refresh")])
def test_an_outage_of_the_database_costs_no_try(repository, monkeypatch, step):
    def lose_the_connection(*_):
        raise OperationalError("the connection is lost")

    post(repository, issue_event())
    with monkeypatch.context() as patched:
        patched.setattr(*step, lose_the_connection)
        for _ in range(retries.MOST + 1):
            with pytest.raises(OperationalError):
                take_in()
    take_in()
    assert Delivery.objects.get().fault == ""
    assert "bug" in Issue.objects.get().assessment["labels"]


@with_two_connections
def test_transactions_take_turns(transactional_db):
    def request_if_there_is_none():
        with transaction.atomic():
            if not Run.objects.exists():
                runs.request(claim_of(LOCAL_FILE))

    with transaction.atomic():
        request_if_there_is_none()
        other = in_a_thread(request_if_there_is_none)
        with pytest.raises(TimeoutError):
            other.result(1)
    other.result()
    assert Run.objects.count() == 1


@with_two_connections
def test_a_delivery_waits_for_no_transaction(transactional_db, repository):
    with transaction.atomic():
        runs.request(claim_of(LOCAL_FILE))
        in_a_thread(lambda: post(repository, issue_event())).result(25)  # the turn is lost after 30 s
        assert Delivery.objects.count() == 1


@with_two_connections
def test_a_second_control_worker_leaves_the_work_to_the_first(transactional_db, repository, monkeypatch):
    begun, may_go_on, mask = threading.Event(), threading.Event(), deliveries.masked_payload
    monkeypatch.setattr(deliveries, "masked_payload", lambda it: begun.set() or (may_go_on.wait(60) and mask(it)))
    post(repository, issue_event())
    post(repository, issue_event(action="closed", state="closed"))  # within the same second
    first = in_a_thread(control_worker.take_next)
    assert begun.wait(60)
    assert [control_worker.take_next() for _ in range(5)] == [False] * 5
    may_go_on.set()
    assert first.result()
    take_in()
    assert list(Delivery.objects.values_list("tries", "fault")) == [(1, "")] * 2
    assert (Issue.objects.get().state, Run.objects.count()) == ("closed", 1)
