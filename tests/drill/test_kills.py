"""kill -9 of each process, an emptied Redis, and downloads that go wrong, one after another on one install."""

import signal

import pytest
import redis

from tests.drill.drill import running
from tests.drill.mirror import corrupted, cut_short
from tests.processes import kill, working_in
from tests.system.install import eventually

pytestmark = [pytest.mark.real, pytest.mark.full]

MAIN, CHILD = 0, 1
either = pytest.mark.parametrize("victim", [MAIN, CHILD], ids=["main", "child"])


@pytest.fixture(scope="module")
def drill(tmp_path_factory, mirror):
    with running(tmp_path_factory.mktemp("k"), mirror) as it:
        yield it


@either
def test_a_verdicts_worker_is_killed_in_mid_run(drill, victim):
    number, _ = drill.report_in_mid_run()
    drill.main_and_child("verdicts@")[victim].kill()
    drill.check()
    assert drill.tries(number) == 2


@either
@pytest.mark.parametrize("server", ["control@", "gunicorn"], ids=["control", "web"])
def test_a_server_is_killed_while_deliveries_come(drill, server, victim):
    with drill.pinged():
        drill.report()
        drill.main_and_child(server)[victim].kill()
    drill.check()


def test_the_preloader_is_killed_in_mid_run(drill):
    number, _ = drill.report_in_mid_run()
    with drill.pinged():
        kill(drill.processes("preloader"))
    drill.check()
    assert drill.tries(number) == 2


def test_the_github_worker_is_killed_between_posting_and_recording(drill):
    worker = drill.processes("github@")
    drill.hub.trouble("POST .*/comments", 0, after_doing_it=True, then=lambda: kill(worker))
    number = drill.report()
    drill.check()
    assert [it.status for it in drill.hub.asked(f"POST .*/{number}/comments")] == [0]


@pytest.mark.parametrize("is_killed", [False, True], ids=["emptied", "killed"])
def test_redis_loses_its_messages(drill, is_killed):
    with (
        drill.started("worker"),
        redis.Redis(unix_socket_path=str(drill.home / "redis.sock")) as client,
    ):
        with drill.paused("control@"):
            drill.report()
            # A worker that was waiting for a message is still given one.
            eventually(lambda: drill.ping() and client.llen("control"))
            kill(drill.processes("redis-server")) if is_killed else client.flushall()
        eventually(lambda: drill.health() == 200 and len(client.keys("tfrepro:worker:*")) == 5)
    drill.check()


def test_downloads_are_cut_short_and_corrupted(drill):
    drill.mirror.troubles |= {"2.2.3": [cut_short], "2.2.4": [corrupted]}
    cut, damaged = drill.report("2.2.3"), drill.report("2.2.4")
    assert "without sending complete message body" in drill.fault(cut)
    assert "Checksum mismatch" in drill.fault(damaged)
    drill.check()
    assert (drill.tries(cut), drill.tries(damaged)) == (2, 2)


def test_a_report_always_kills_its_worker(drill):
    def kill_the_downloader(send, content):
        cut_short(send, content)
        eventually(lambda: list(drill.cache.glob("*scratch*/archive")))
        drill.main_and_child("verdicts@")[CHILD].kill()

    troubles = drill.mirror.troubles["2.2.5"] = [kill_the_downloader] * 4
    drill.failing.add(poison := drill.report("2.2.5"))
    drill.report()
    drill.check()
    assert (drill.fault(poison), len(troubles)) == ("Its worker died in the last of 3 tries.", 1)


@pytest.mark.parametrize(("how", "tries"), [(signal.SIGKILL, 2), (signal.SIGINT, 1)], ids=["killed", "stopped"])
def test_the_whole_of_serve_ends_in_mid_run(drill, how, tries):
    number, _ = drill.report_in_mid_run()
    with drill.pinged():
        drill.process.send_signal(how)
        assert drill.process.wait(60) == (-how if how == signal.SIGKILL else 0)
    eventually(lambda: not working_in(drill.folder), 30)
    drill.serve_again()
    drill.check()
    assert drill.tries(number) == tries
