"""A real install: the tfrepro command, with its own data folder, Redis, workers and web server."""

import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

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

    def processes(self, containing=""):
        return descendants(containing, of=self.process.pid)

    @contextmanager
    def paused(self, containing):
        """The database is held meanwhile, so that no process is stopped in the middle of a write."""
        with sqlite3.connect(self.home / "tfrepro.sqlite3", timeout=60) as database:
            database.execute("BEGIN IMMEDIATE")
            processes = self.processes(containing)
            for process in processes:
                process.suspend()
        database.close()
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
