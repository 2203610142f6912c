from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from reproductions import runs, tasks
from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import Fault
from reproductions.engine.model.result import Result, Verdict
from reproductions.lease import LeaseLost, kept_alive
from reproductions.models import Run
from tests.reports import LOCAL_FILE, claim_of
from tests.service.helpers import PAST, expire

pytestmark = pytest.mark.postgresql

RESULT = Result(Verdict.INCONCLUSIVE, "because")


@pytest.fixture
def run(db):
    return runs.request(claim_of(LOCAL_FILE))


def test_a_run_is_leased_to_one_worker(run):
    assert runs.lease_next("a") == run
    runs.sweep()
    assert runs.lease_next("b") is None


def test_a_dead_workers_run_goes_to_another_and_its_late_answer_is_dropped(run):
    first = runs.lease_next("a")
    expire()
    second = runs.lease_next("b")
    assert not runs.renew(first, "late", None)
    runs.finish(first, Result(Verdict.REPRODUCED, "late"))
    runs.finish(second, RESULT)
    assert Run.objects.get().outcome == RESULT


def test_a_run_that_always_kills_its_worker_fails_in_the_end(run):
    for _ in range(runs.MOST_TRIES):
        assert runs.lease_next("a")
        expire()
    run.refresh_from_db()
    assert (run.state, run.verdict) == ("failed", "")


def test_a_worker_stopped_on_purpose_costs_no_try(run):
    runs.lease_next("a")
    runs.hand_back("a")
    assert runs.lease_next("b").tries == 1


def test_cancelling_reaches_the_worker(transactional_db, run):
    leased = runs.lease_next("a")
    with pytest.raises(LeaseLost), kept_alive(leased) as progress:
        runs.cancel(Run.objects.all())
        deadline = timezone.now() + timedelta(seconds=30)
        while timezone.now() < deadline:
            progress("Planning")
    runs.finish(leased, RESULT)
    assert Run.objects.get().state == "cancelled"


@pytest.mark.real
def test_a_download_failure_is_retried_and_never_a_verdict(transactional_db, run, monkeypatch, tmp_path):
    monkeypatch.setenv("TFREPRO_SOURCES", str(tmp_path / "unmounted"))
    states = []
    for _ in range(runs.MOST_TRIES):
        tasks.execute(runs.lease_next("a"))
        assert runs.lease_next("a") is None
        Run.objects.update(due_at=PAST)
        states.append(Run.objects.get().state)
    assert states == ["queued", "queued", "failed"]
    assert "unmounted: not a folder" in Run.objects.get(result__isnull=True).fault


@pytest.mark.real
def test_a_limit_fails_the_run_at_once(transactional_db, run, monkeypatch):
    monkeypatch.setenv("TFREPRO_RUN_GB", "0.001")
    tasks.execute(runs.lease_next("a"))
    assert "limit on memory" in Run.objects.get(state="failed").fault


def test_stored_json_carries_its_format(run):
    run.refresh_from_db()
    assert run.claim["format"] == 1
    assert stored.load(Claim, run.claim) == claim_of(LOCAL_FILE)
    with pytest.raises(Fault, match="newer tfrepro"):
        stored.load(Claim, run.claim | {"format": 2})


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", check=True, dry_run=True, verbosity=0)
