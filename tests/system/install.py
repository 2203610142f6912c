"""A real install: the tfrepro command, with its own data folder, Redis, workers and web server."""

import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import psycopg

from reproductions.database import CONTROL_LOCK, WRITER_LOCK
from tests.processes import descendants
from tests.reports import LOCAL_REPOSITORY, signed


def eventually(look, seconds=180):
    deadline = time.monotonic() + seconds
    while not (seen := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return seen


class Install:
    def __init__(self, folder, program=None, **environment):
        self.folder, self.home = folder, folder / "home"
        self.program = program or Path(sys.executable).with_name("tfrepro")
        self.environment = os.environ | {"TFREPRO_HOME": str(self.home), **environment}
        del self.environment["DJANGO_SETTINGS_MODULE"]

    def run(self, *arguments, stdin=b""):
        command = [self.program, *arguments]
        done = subprocess.run(command, env=self.environment, cwd=self.folder, input=stdin, capture_output=True)
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    def ask(self, *arguments, stdin=b""):
        status, stdout, stderr = self.run(*arguments, "--json", stdin=stdin)
        assert status == 0, stderr
        return json.loads(stdout)

    def manage(self, *arguments):
        """As `python manage.py` would."""
        command = [sys.executable, "-m", "django", *arguments, "--settings=tfrepro.settings"]
        subprocess.run(command, env=self.environment, cwd=Path(__file__).parents[2], check=True)

    @contextmanager
    def started(self, *arguments):
        """Gives the process and what it printed on getting ready."""
        command = [self.program, *arguments]
        with subprocess.Popen(command, env=self.environment, cwd=self.folder, stdout=subprocess.PIPE, text=True) as it:
            try:
                printed = ""
                while "Ctrl+C" not in printed:
                    line = it.stdout.readline()
                    assert line, "it stopped before it was ready"
                    printed += line
                yield it, printed
            finally:
                it.send_signal(signal.SIGTERM)
                it.wait(60)

    @contextmanager
    def serving(self, *options, has_a_repository=True):
        self.hook = self.ask("repository", "add", LOCAL_REPOSITORY, *options) if has_a_repository else None
        headers = {"Authorization": f"Bearer {self.ask('token', 'create')['token']}"}
        with self.started("serve", "--port", "0") as (self.process, printed):
            self.link = re.search(r"http\S+", printed)[0]
            address = self.link.partition("/login")[0]
            with httpx.Client(base_url=address, headers=headers, follow_redirects=True, timeout=60) as self.web:
                yield self

    def connect(self):
        if url := self.environment.get("DATABASE_URL"):
            return psycopg.connect(url, autocommit=True)
        return sqlite3.connect(self.home / "tfrepro.sqlite3", timeout=60, isolation_level=None)

    def rows(self, query):
        with closing(self.connect()) as database:
            return database.execute(query).fetchall()

    def processes(self, containing=""):
        return descendants(containing, of=self.process.pid)

    @contextmanager
    def paused(self, containing):
        """The database is held meanwhile, so that no process is stopped in the middle of a write."""
        with closing(self.connect()) as database:
            locks = f"SELECT pg_advisory_lock({CONTROL_LOCK}); SELECT pg_advisory_lock({WRITER_LOCK})"
            database.execute("BEGIN IMMEDIATE" if isinstance(database, sqlite3.Connection) else locks)
            processes = self.processes(containing)
            for process in processes:
                process.suspend()
        try:
            yield
        finally:
            for process in processes:
                process.resume()

    def deliver(self, payload, event="issues"):
        body, headers = signed(payload, self.hook["webhook_secret"], event)
        headers["Content-Type"] = "application/json"
        assert self.web.post(self.hook["webhook_path"], content=body, headers=headers).status_code == 202

    def issue(self, number):
        return self.web.get(f"/api/repositories/{LOCAL_REPOSITORY}/issues/{number}").json()

    def result(self, number):
        def settled():
            issue = self.issue(number)
            assert (issue.get("run") or {}).get("state") != "failed", issue["run"]
            return issue.get("result")

        return eventually(settled)

    def settle(self):
        """Waits until the control and verdicts workers have nothing left to do."""
        work = """
            SELECT id FROM triage_delivery WHERE processed_at IS NULL
            UNION SELECT id FROM triage_issue WHERE needs_reading OR needs_assessing
            UNION SELECT id FROM reproductions_run WHERE state IN ('queued', 'running')
        """
        eventually(lambda: not self.rows(work))
