"""SIGSTOP of each process, one after another on one install."""

import time
from contextlib import suppress

import psutil
import pytest
import redis

from tests.drill.drill import running
from tests.processes import descendants
from tests.system.install import eventually

pytestmark = [pytest.mark.real, pytest.mark.full]

HANG_SECONDS = 15
MAIN, CHILD = 0, 1
either = pytest.mark.parametrize("victim", [MAIN, CHILD], ids=["main", "child"])


@pytest.fixture(scope="module")
def drill(tmp_path_factory, mirror):
    with running(tmp_path_factory.mktemp("h"), mirror, TFREPRO_HANG_SECONDS=str(HANG_SECONDS)) as it:
        yield it


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    return True


def hang(process):
    process.suspend()
    eventually(lambda: has_ended(process), 120)


@either
def test_a_verdicts_worker_hangs_in_mid_run(drill, victim):
    number, terraform = drill.report_in_mid_run()
    hang(drill.main_and_child("verdicts@")[victim])
    drill.check()
    assert (drill.tries(number), has_ended(terraform)) == (2, True)


def test_an_idle_verdicts_worker_hangs_and_a_report_comes(drill):
    drill.main_and_child("verdicts@")[CHILD].suspend()
    drill.report()
    drill.check()


def test_terraform_hangs_and_its_worker_is_kept(drill):
    worker = drill.main_and_child("verdicts@")
    number, _ = drill.report_in_mid_run()
    drill.check()
    assert (drill.tries(number), drill.main_and_child("verdicts@")) == (2, worker)


@either
@pytest.mark.parametrize("server", ["control@", "gunicorn"], ids=["control", "web"])
def test_a_server_hangs(drill, server, victim):
    hang(drill.main_and_child(server)[victim])
    drill.report()
    drill.check()


@pytest.mark.parametrize("name", ["github@", "redis-server", "sweeper", "preloader"])
def test_another_child_hangs(drill, name):
    hang(drill.processes(name)[0])
    drill.report()
    drill.check()
    assert len(drill.processes(name)) == 1


def test_redis_runs_and_answers_nothing(drill):
    [server] = drill.processes("redis-server")
    with redis.Redis(unix_socket_path=str(drill.home / "redis.sock")) as client:
        client.client_pause(3_600_000)
    eventually(lambda: has_ended(server), 120)
    drill.report()
    drill.check()


def test_the_preloader_hangs_when_a_child_must_be_replaced(drill):
    [preloader] = drill.processes("preloader")
    drill.processes("github@")[0].kill()
    hang(preloader)
    drill.report()
    drill.check()


def test_a_child_of_a_lone_worker_hangs(drill):
    with drill.started("worker") as (worker, _):
        hang((before := descendants("verdicts@", of=worker.pid))[MAIN])
        eventually(lambda: len(set(descendants("verdicts@", of=worker.pid)) - set(before)) == 2)
    drill.check()


def test_the_machine_sleeps_in_mid_run_and_nothing_is_killed(drill):
    service = drill.processes()
    number, _ = drill.report_in_mid_run()
    everything = [psutil.Process(drill.process.pid), *drill.processes()]
    for process in everything:
        process.suspend()
    time.sleep(2 * HANG_SECONDS)
    for process in everything:
        with suppress(psutil.NoSuchProcess):
            process.resume()
    drill.check()
    assert (drill.tries(number), [it for it in service if has_ended(it)]) == (1, [])
