"""A real PostgreSQL from conda-forge, on loopback."""

import os
import pwd
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from reproductions.engine.host.files import locked
from reproductions.engine.host.programs import ask_conda
from tests.processes import free_port

# Not in the cache: it refuses to run as root, and another user may not be able to reach root's folders.
PREFIX = Path(tempfile.gettempdir(), f"tfrepro-postgresql-{os.getuid()}")


def _installed():
    with locked(PREFIX.with_suffix(".lock")):
        if not (PREFIX / "complete").exists():
            shutil.rmtree(PREFIX, ignore_errors=True)
            ask_conda("install", "postgresql", str(PREFIX), timeout=600)
            (PREFIX / "complete").touch()
    return PREFIX / "bin"


class Postgres:
    def __init__(self, folder):
        self.folder, self.programs, self.process, self.port = folder, _installed(), None, free_port()
        self.owner = {"cwd": folder}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)
            self.owner |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        options = ["--username=tfrepro", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync"]
        subprocess.run(
            [self.programs / "initdb", *options, "data"], check=True, stdout=subprocess.DEVNULL, **self.owner
        )

    def url(self, database="postgres"):
        return f"postgres://tfrepro@127.0.0.1:{self.port}/{database}"

    def create(self, database):
        """Gives its URL."""
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f'CREATE DATABASE "{database}"')
        return self.url(database)

    def start(self):
        command = [self.programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-F"]
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(command, stderr=log, **self.owner)
        while self.process.poll() is None:
            with suppress(psycopg.OperationalError), psycopg.connect(self.url()):
                return
            time.sleep(0.1)
        raise RuntimeError((self.folder / "log").read_text())

    def stop(self):
        """With no checkpoint, as in a crash."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()


@contextmanager
def running():
    with tempfile.TemporaryDirectory(prefix="tfrepro-database-") as folder:
        server = Postgres(Path(folder))
        server.start()
        try:
            yield server
        finally:
            server.stop()
