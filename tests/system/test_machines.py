"""`serve` and a worker that share only PostgreSQL and Redis."""

import socket
import subprocess

import pytest

from reproductions.engine.host import programs
from reproductions.engine.host.store import Store
from tests.github.conftest import NO_CONFIGURATION
from tests.processes import free_port
from tests.reports import LOCAL_REPOSITORY, WRITABLE_LOCAL_FILE, issue_event
from tests.system.install import Install, eventually

pytestmark = [pytest.mark.real, pytest.mark.full]


@pytest.fixture
def machines(tmp_path, postgresql):
    def answers():
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", port)) == 0

    port = free_port()
    command = [next(programs.copies("redis-server", "redis-server")), "--bind", "127.0.0.1", "--port", str(port)]
    shared = {"DATABASE_URL": postgresql.create(tmp_path.name), "REDIS_URL": f"redis://127.0.0.1:{port}"}
    (other := tmp_path / "other").mkdir()
    with subprocess.Popen([*command, "--save", ""], cwd=tmp_path, stdout=subprocess.DEVNULL) as server:
        try:
            eventually(answers)
            yield Install(tmp_path, **shared), Install(other, TFREPRO_CACHE=str(other / "cache"), **shared)
        finally:
            server.kill()


def test_two_machines_do_each_thing_once_and_either_can_do_all(machines):
    served, other = machines
    with served.serving(), other.started("worker"):
        for number in range(10, 40):
            served.deliver(issue_event(NO_CONFIGURATION, number=number, user={"login": f"u{number}"}))
            for action, state in (("closed", "closed"), ("reopened", "open")):  # in one second, so their order decides
                served.deliver(issue_event(NO_CONFIGURATION, action, number, state=state, user={"login": f"u{number}"}))
        served.settle()
        assert served.rows("SELECT tries, fault, count(*) FROM triage_delivery GROUP BY 1, 2") == [(1, "", 90)]
        assert served.rows("SELECT state, count(*) FROM triage_issue GROUP BY 1") == [("open", 30)]
        runs = served.rows("SELECT verdict, tries, count(*) FROM reproductions_run GROUP BY 1, 2")
        assert runs == [("needs_information", 1, 30)]

        with served.paused("celeryd"):
            served.deliver(issue_event(WRITABLE_LOCAL_FILE, number=1))
            served.deliver(issue_event("# Fix it\n\nCloses #1", number=2, pull_request={}))
            assert served.result(1)["verdict"] == "reproduced"
            served.settle()
            check = f"/api/reports/{served.issue(2)['id']}/fix-check"
            with Store.from_environment().binary("hashicorp/local", "2.1.0") as built:
                served.web.post(check, files={"binary": built.read_bytes()}).raise_for_status()
            served.settle()
            assert "Fix verified" in served.web.get(check).text
    assert not {"credentials-key", "tfrepro.sqlite3"} & {it.name for it in other.home.iterdir()}
    assert "does not open" in other.run("backup", "backup")[2]


def test_a_worker_says_when_the_database_is_not_of_its_release(machines, capfd):
    served, other = machines
    status, _, message = other.run("worker")
    assert status == 1
    assert "not migrated" in message
    served.ask("repository", "add", LOCAL_REPOSITORY)
    other.environment["TFREPRO_CACHE"] = served.environment.get("TFREPRO_CACHE", "")
    with other.started("worker") as (worker, _):
        served.rows("INSERT INTO django_migrations VALUES (DEFAULT, 'triage', '9999_later', now()) RETURNING id")
        assert worker.wait(120) == 1
        assert "the workers have stopped" in capfd.readouterr().err
    for command in ("worker", "serve"):
        status, _, message = other.run(command)
        assert status == 1
        assert "newer than this tfrepro" in message
    status, printed, _ = other.run("doctor")
    assert status == 1
    assert "newer than this tfrepro" in printed
