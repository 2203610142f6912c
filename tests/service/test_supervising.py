"""What the drill cannot bring about from outside."""

import sqlite3
import time
from contextlib import closing
from datetime import timedelta
from threading import Event
from types import SimpleNamespace

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from reproductions import builds, runs
from reproductions.models import Run
from reproductions.outages import is_outage
from tests.reports import LOCAL_FILE, claim_of
from tests.system.install import eventually
from tfrepro.serving.children import Child
from tfrepro.serving.preloader import Preloader
from tfrepro.serving.sweeper import Sweeper
from triage.deciding import decisions


def abandoned_run(**fields):
    runs.request(claim_of(LOCAL_FILE))
    run = runs.lease_next("a")
    Run.objects.update(lease_expires_at=timezone.now() - timedelta(hours=1), **fields)
    return run


def raising(error):
    def chore(*_, **__):
        raise error

    return chore


@pytest.fixture
def stopping():
    return Event()


@pytest.fixture
def preloader(monkeypatch, stopping):
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tfrepro.settings")
    with closing(Preloader(stopping.is_set)) as it:
        yield it


@pytest.fixture
def sleeper(preloader):
    (child := Child("It", ["/bin/sleep", "600"])).start(preloader)
    yield child
    child.stop()


def test_the_log_says_how_a_child_and_the_preloader_ended(sleeper, preloader, caplog):
    sleeper.process.terminate()
    sleeper.process.wait(60)
    preloader.fork(["/bin/sleep", "600"], {}, None)  # which it answers only after it has reported
    sleeper.keep_running(preloader)
    sleeper.process.parent().kill()
    eventually(lambda: sleeper.keep_running(preloader) or len(caplog.messages) == 3)
    assert caplog.messages == [
        "It stopped with status -15, and is started again in 0 s.",
        "It stopped, and is started again in 1 s.",
        "The preloader stopped with status -9, and its forks with it.",
    ]


def test_a_preloader_that_hangs_does_not_delay_stopping_and_is_replaced(sleeper, preloader, stopping, monkeypatch):
    (hung := sleeper.process.parent()).suspend()
    stopping.set()
    with pytest.raises(InterruptedError):
        preloader.fork(sleeper.command, {}, None)
    stopping.clear()
    with monkeypatch.context() as patch, pytest.raises(TimeoutError):
        patch.setattr("tfrepro.serving.preloader.LOADING_SECONDS", 0.2)
        preloader.fork(sleeper.command, {}, None)
    assert not hung.is_running()
    assert preloader.fork(sleeper.command, {}, None).is_running()


@pytest.mark.parametrize("program", ["/bin/false", "/no/such/program"])
def test_a_child_that_keeps_dying_is_started_ever_more_slowly(program, caplog, preloader):
    child, deadline = Child("It", [program]), time.monotonic() + 60
    while len(caplog.records) < 4 and time.monotonic() < deadline:
        child.keep_running(preloader)
        time.sleep(0.02)
    assert [it.args[-1] for it in caplog.records] == [0, 1, 2, 4]
    assert caplog.records[-1].created - caplog.records[0].created > 2.9


def test_a_chore_that_fails_stops_no_other_and_says_so_once(transactional_db, monkeypatch, caplog):
    done, sweeper = [], Sweeper()
    monkeypatch.setattr(builds, "sweep", raising(ValueError("a bug")))
    monkeypatch.setattr(decisions, "wake_snoozed", lambda: done.append(True))
    sweeper.sweep()
    sweeper.sweep()
    assert (len(done), caplog.messages) == (2, ["The sweep failed: a bug"])


def test_a_lease_that_ran_out_during_an_outage_is_kept(transactional_db):
    run, sweeper = abandoned_run(), Sweeper()
    with connection.execute_wrapper(raising(OperationalError("the connection is lost"))):
        sweeper.sweep()
    sweeper.sweep()
    assert runs.renew(run, "Planning", None)


def test_a_lease_that_ran_out_while_the_machine_slept_is_kept(transactional_db, monkeypatch):
    run, sweeper, after_waking = abandoned_run(), Sweeper(), time.time() + 3600
    monkeypatch.setattr("tfrepro.serving.sweeper.time", SimpleNamespace(time=lambda: after_waking))
    sweeper.sweep()
    assert runs.renew(run, "Planning", None)
    Run.objects.update(lease_expires_at=timezone.now() - timedelta(hours=1))
    sweeper.sweep()
    assert Run.objects.get().state == "queued"


def test_a_run_fails_even_if_what_follows_its_ending_does(db):
    abandoned_run(tries=runs.MOST_TRIES)
    runs.run_ended.connect(receiver := raising(ValueError("a bug")))
    try:
        runs.sweep()
    finally:
        runs.run_ended.disconnect(receiver)
    assert Run.objects.get().state == "failed"


@pytest.mark.parametrize(
    ("sql", "expected"), [("INSERT INTO t VALUES (zeroblob(99999))", True), ("SELECT nope", False)]
)
def test_a_full_database_is_an_outage_and_a_bad_statement_is_not(sql, expected):
    database = sqlite3.connect(":memory:")
    database.executescript("CREATE TABLE t (b); PRAGMA max_page_count = 3")
    with pytest.raises(sqlite3.OperationalError) as raised:
        database.execute(sql)
    database.close()
    (error := OperationalError()).__cause__ = raised.value
    assert is_outage(error) == expected
