"""What the drill cannot bring about from outside."""

import sqlite3
import time
from contextlib import closing
from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from reproductions import builds, runs
from reproductions.models import Run
from reproductions.outages import is_outage
from tests.reports import LOCAL_FILE, claim_of
from tfrepro.children import Child
from tfrepro.preloader import Preloader
from tfrepro.sweeper import Sweeper
from triage import decisions


def abandoned_run(**fields):
    runs.request(claim_of(LOCAL_FILE))
    run = runs.lease_next("a")
    Run.objects.update(lease_expires_at=timezone.now() - timedelta(hours=1), **fields)
    return run


def raising(error):
    def chore(*_, **__):
        raise error

    return chore


@pytest.mark.parametrize("program", ["/bin/false", "/no/such/program"])
def test_a_child_that_keeps_dying_is_started_ever_more_slowly(program, caplog, monkeypatch):
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tfrepro.settings")
    child, deadline = Child("It", [program]), time.monotonic() + 60
    with closing(Preloader()) as preloader:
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
