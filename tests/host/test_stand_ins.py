"""Each stand-in, really running in the sandbox."""

import json
from contextlib import contextmanager

import pytest

from reproductions.engine.host.config import MB, Limits
from reproductions.engine.host.launcher import Launcher
from reproductions.engine.host.mounts import PYTHON
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import Fault, LastingFault
from reproductions.engine.model.runner import silent
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.recordings.answers import LoggedAnswers
from reproductions.engine.stand_ins import STAND_INS
from tests.processes import descendants, kill

pytestmark = pytest.mark.real

QUICK = ("moto", "replay")
CANARY = """
import json, os, socket, sys
canary, port = sys.argv[1:]
folders = ["/", "/dev", "/etc", "/python/lib", "/packages", "/server", "/tmp"]
folders += [f"/packages/{it}" for it in (os.listdir("/packages") if os.path.exists("/packages") else [])]
print(json.dumps({
    "files": [it for it in (canary, "/proc/1/environ", "/etc/hosts") if os.path.exists(it)],
    "users": [it.partition(":")[0] for it in open("/etc/passwd")] if os.path.exists("/etc/passwd") else [],
    "environment": list(os.environ.values()),
    "connected": socket.socket().connect_ex(("127.0.0.1", int(port))) == 0,
    "writable": [it for it in folders if os.access(it, os.W_OK)],
}))
"""
SQL = """
import os, subprocess, sys
psql = ["/packages/postgresql/bin/psql", "-h", "127.0.0.1", "-U", "postgres", "-At", "-d", sys.argv[1]]
libraries = {"LD_LIBRARY_PATH": "/packages/postgresql/lib:" + os.environ["LD_LIBRARY_PATH"]}
subprocess.run(psql, input=sys.argv[2].encode(), env=libraries)
"""


@pytest.fixture
def running(runner, terraform_version):
    @contextmanager
    def open_with(name, limits=None, **setup):
        stand_in, toolchain = STAND_INS[name], Toolchain("terraform", terraform_version, "hashicorp/local", "2.2.2")
        setup = stand_in.setup(Claim(toolchain.provider, None), Scenario(), toolchain, runner) | setup
        answers = LoggedAnswers((), Scenario()) if name == "replay" else None
        with Launcher(silent).open([toolchain], limits or Limits(), stand_in, answers=answers, setup=setup) as session:
            yield session

    return open_with


def python(session, code, *arguments, watch=None):
    return session.run([PYTHON, "-S", "-c", code, *arguments], {"PYTHONHOME": "/python"}, watch)


@pytest.mark.parametrize("name", [pytest.param(it, marks=() if it in QUICK else pytest.mark.full) for it in STAND_INS])
def test_nothing_of_the_host_is_in_reach_beside_a_stand_in(running, name, site, tmp_path, monkeypatch):
    (canary := tmp_path / "canary").write_text("secret")
    monkeypatch.setenv("CANARY", "canary-secret")
    with running(name) as session:
        seen = json.loads(python(session, CANARY, str(canary), str(site.server_port)).stdout)
        servers = [value for it in descendants("/packages/") for value in it.environ().values()]
    assert (seen["files"], seen["connected"]) == ([], False)
    assert seen["users"] in ([], ["sandbox"])
    assert "canary-secret" not in seen["environment"] + servers
    assert seen["writable"] == (["/server", "/tmp"] if STAND_INS[name].method == "server" else ["/tmp"])


@pytest.mark.full
def test_a_server_that_dies_is_a_fault_that_is_retried(running):
    with running("vault") as session:
        kill(descendants("/packages/vault/bin/vault server"))
        with pytest.raises(Fault, match="stopped: vault ended with status -9") as raised:
            python(session, "import time; time.sleep(60)")
    assert not isinstance(raised.value, LastingFault)


@pytest.mark.full
def test_a_server_that_does_not_start_is_a_fault_that_is_retried(running, monkeypatch):
    monkeypatch.setattr(STAND_INS["postgresql"], "needs_a_user", False)
    with pytest.raises(Fault, match="did not start: initdb ended") as raised, running("postgresql"):
        pass
    assert not isinstance(raised.value, LastingFault)


@pytest.mark.full
def test_a_server_takes_nothing_of_the_runs_disk_or_processes_and_outlives_a_hang(running):
    with running("postgresql", Limits(disk=4 * MB, processes=3, hang=1)) as session:
        spinner = "import os; os.execv('/python/bin/python3', ['/programs/terraform-provider-a', '-Sc', 'while 1: 0'])"
        assert python(session, spinner, watch=session.watch(True)).stall.reached_out is False
        assert python(session, SQL, "postgres", "SELECT 1").stdout == "1\n"


@pytest.mark.full
def test_postgresql_has_what_it_was_told_to_make_whatever_the_names(running):
    odd = "a\"b'c; \\! %s :x $$"
    setup = dict.fromkeys(["role::1", "database::1", "schema::1", "object:table:1"], odd)
    listing = "SELECT schemaname FROM pg_tables WHERE tablename LIKE 'a_b_c%' ORDER BY 1;"
    with running("postgresql", **setup) as session:
        names = "SELECT rolname FROM pg_roles JOIN pg_database ON datname = rolname WHERE rolname <> 'postgres';"
        assert python(session, SQL, "postgres", f"{names} CREATE DATABASE later TEMPLATE template0").stdout.startswith(
            odd
        )
        done = python(session, SQL, "later", f"CREATE SCHEMA s; {listing} DROP ROLE nobody")
    assert done.stdout.splitlines() == ["CREATE SCHEMA", odd, "public", "s"]
    assert [(it.name, it.answer) for it in done.calls] == [("DROP ROLE", 'role "nobody" does not exist')]
