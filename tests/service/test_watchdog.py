"""Which real processes the watchdog takes for hung. tests/drill/test_hangs.py has what then becomes of their work."""

import sys
import time
from contextlib import ExitStack, closing

import pytest

from reproductions import queues
from reproductions.engine.host.files import locked
from tests.system.install import eventually
from tfrepro.serving.children import Child
from tfrepro.serving.preloader import Preloader
from tfrepro.serving.watchdog import Watchdog

LIMIT = 0.6
PRELUDE = """
import fcntl, os, subprocess, sys, threading, time
from reproductions.pulse import Pulse
def tick():
    while True: time.sleep(0.01)
def block(): Pulse().beat(); threading.Event().wait()
def rest(): Pulse().beat(); Pulse().rest(); threading.Event().wait()
def spin(step=lambda: None):
    Pulse().beat()
    while True: step()
def thread(work): threading.Thread(target=work).start()
def pool(work): os.fork() or work()
open(os.environ["TMPDIR"] + "/ready", "w").close()
"""


@pytest.fixture(scope="module")
def preloader():
    with pytest.MonkeyPatch.context() as patch, closing(Preloader()) as it:
        patch.setenv("DJANGO_SETTINGS_MODULE", "tfrepro.settings")
        yield it


@pytest.fixture
def watched(preloader):
    with ExitStack() as stack:

        def start(code, **fields):
            child = Child("It", [sys.executable, "-c", PRELUDE + code], **fields)
            child.start(preloader)
            stack.callback(child.stop)
            eventually((child.pulses.parent / "ready").exists)
            return child, Watchdog([child], preloader, LIMIT)

        yield start


def watch_for_long(watchdog):
    for _ in range(25):  # each counts for over a seventh of the limit, however long it takes
        time.sleep(0.1)
        watchdog.look()


def watch_until_it_kills(watchdog, caplog):
    eventually(lambda: watchdog.look() or caplog.messages)
    assert caplog.messages == ["It makes no progress, and is replaced."]


@pytest.mark.parametrize(
    ("code", "threads"),
    [
        pytest.param("threading.Event().wait()", 1, id="its main loop is blocked"),
        pytest.param("thread(tick); block()", 1, id="its work is blocked beside a live thread"),
        pytest.param("thread(block); thread(block); tick()", 2, id="all its threads are blocked"),
        pytest.param("spin()", 1, id="it computes with no step taken"),
    ],
)
def test_a_process_that_gets_nowhere_is_killed(watched, caplog, code, threads):
    child, watchdog = watched(code, threads=threads)
    watch_until_it_kills(watchdog, caplog)
    eventually(lambda: not child.alive)


@pytest.mark.parametrize("work", ["block", "lambda: os.kill(os.getpid(), 19)"], ids=["blocked", "stopped"])
def test_of_a_pool_only_the_hung_process_is_killed(watched, caplog, work):
    child, watchdog = watched(f"pool(rest); pool({work}); tick()")
    watch_until_it_kills(watchdog, caplog)
    eventually(lambda: sorted(it.status() for it in child.process.children()) == ["sleeping", "zombie"])
    assert child.alive


@pytest.mark.parametrize(
    ("code", "threads"),
    [
        pytest.param("Pulse().beat(); tick()", 1, id="it waits patiently"),
        pytest.param("spin(Pulse().beat)", 1, id="it computes step by step"),
        pytest.param("thread(block); tick()", 2, id="a thread is still free"),
        pytest.param("Pulse().beat(); subprocess.run([sys.executable, '-c', 'while 1: 0'])", 1, id="its helper works"),
    ],
)
def test_long_work_is_no_hang(watched, caplog, code, threads):
    child, watchdog = watched(code, threads=threads)
    watch_for_long(watchdog)
    assert (child.alive, caplog.messages) == (True, [])


def test_waiting_for_anothers_download_is_no_hang(watched, tmp_path):
    with locked(tmp_path / "lock"):
        child, watchdog = watched(f"Pulse().beat(); fcntl.flock(open('{tmp_path}/lock'), fcntl.LOCK_EX)")
        watch_for_long(watchdog)
        assert child.alive


def test_time_in_which_the_whole_machine_stood_still_does_not_count(watched):
    child, watchdog = watched("tick()")
    child.process.suspend()
    for _ in range(2):
        time.sleep(2 * LIMIT)
        watchdog.look()
    child.process.resume()
    watch_for_long(watchdog)
    assert child.alive


def test_a_worker_that_leaves_its_messages_lying_is_killed_only_if_it_is_idle(watched, monkeypatch, caplog):
    monkeypatch.setattr(queues, "waiting", lambda: {"verdicts": 1})
    _, of_a_busy_one = watched("thread(lambda: Pulse().beat() or tick()); tick()", node="verdicts@a")
    watch_for_long(of_a_busy_one)
    assert caplog.messages == []
    watch_until_it_kills(watched("tick()", node="verdicts@a")[1], caplog)
