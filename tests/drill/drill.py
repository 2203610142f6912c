"""A served install that answers a loopback GitHub by itself, and the one check that follows every fault."""

import json
import shlex
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager, suppress

import httpx
import psutil

from reproductions.engine.host.scratch import PREFIX
from tests.drill.mirror import VERSIONS
from tests.github import standin
from tests.github.routes import TOKEN, TOKEN_OWNER
from tests.processes import kill, working_in
from tests.reports import LOCAL_FILE, signed
from tests.system.install import Install, eventually

LEASE_SECONDS = 6
# Enough hashing in each command to leave time to catch it.
_BUSY = 'locals {\n  slow = [for a in range(200) : length([for b in range(200) : sha1("${a}-${b}")])]\n}\n'
_ASK_SQLITE = (
    "import json, sqlite3, sys; print(json.dumps(list(sqlite3.connect(sys.argv[1], 60).execute(sys.argv[2]))))"
)
_RUNS = """SELECT issue.number, run.state, run.verdict FROM triage_issue issue
    JOIN triage_issue_runs link ON link.issue_id = issue.id JOIN reproductions_run run ON run.id = link.run_id
    WHERE run.kind = 'verdict' ORDER BY issue.number"""
_WAITING = """SELECT guid FROM triage_delivery WHERE processed_at IS NULL
    UNION ALL SELECT title FROM triage_issue WHERE needs_reading OR needs_assessing
    UNION ALL SELECT state FROM reproductions_run WHERE state IN ('queued', 'running')
    UNION ALL SELECT kind FROM triage_githubjob"""


class Drill(Install):
    def __init__(self, folder, hub, mirror, disks=None, **environment):
        self.hub, self.mirror, self.disks = hub, mirror, disks
        self.cache, self.temporary = folder / "cache", folder / "tmp"
        super().__init__(
            folder,
            TFREPRO_CACHE=str(self.cache),
            TMPDIR=str(self.temporary),
            TFREPRO_GITHUB_API=hub.url,
            TFREPRO_GITHUB_TOKEN=TOKEN,
            TFREPRO_LEASE_SECONDS=str(LEASE_SECONDS),
            **environment,
        )
        self.acknowledged, self.refused, self.failing = set(), [], set()
        self.temporary.mkdir()
        mirror.stock(self.seen(self.cache))
        if disks:
            entering = shlex.join([*disks.entrance, str(self.program)])
            self.program = folder / "tfrepro"
            self.program.write_text(f'#!/bin/sh\nexec {entering} "$@"\n')
            self.program.chmod(0o755)

    def seen(self, path):
        return self.disks.seen(path) if self.disks else path

    def query(self, sql):
        if not self.disks:
            return [list(row) for row in self.rows(sql)]
        command = [sys.executable, "-S", "-c", _ASK_SQLITE, self.home / "tfrepro.sqlite3", sql]
        return json.loads(subprocess.check_output([*self.disks.entrance, *command]))

    def serve_again(self):
        """On the same port, and at once."""
        self.process, _ = self.stack.enter_context(self.started("serve", "--port", str(self.web.base_url.port)))

    def offer(self, body, headers):
        """Whether it was acknowledged."""
        with suppress(httpx.TransportError):
            headers = headers | {"Content-Type": "application/json", "Connection": "close"}
            if self.web.post(self.hook["webhook_path"], content=body, headers=headers).is_success:
                self.acknowledged.add(headers["X-GitHub-Delivery"])
                return True
        return False

    def pass_on(self):
        """What GitHub has to tell, and what was refused before, as a person would redeliver it."""
        fresh = [signed(payload, self.hook["webhook_secret"], event) for event, payload in self.hub.deliveries()]
        self.refused = [it for it in self.refused + fresh if not self.offer(*it)]

    def ping(self):
        return self.offer(*signed({"zen": "word " * 2000}, self.hook["webhook_secret"], "ping"))

    @contextmanager
    def pinged(self):
        """So that deliveries are under way when the fault comes."""
        done, before = threading.Event(), len(self.acknowledged)

        def keep_pinging():
            for _ in range(100):
                self.ping()
                if done.wait(0.02):
                    return

        (thread := threading.Thread(target=keep_pinging)).start()
        try:
            eventually(lambda: len(self.acknowledged) > before)
            yield
        finally:
            done.set()
            thread.join()

    def report(self, version=VERSIONS[-1], config=""):
        text = LOCAL_FILE.replace("v0.13.7", f"v{self.mirror.terraform.parent.name.split('-')[1]}")
        text = text.replace("v2.2.2", f"v{version}").replace("```terraform\n", f"```terraform\n{config}")
        number = self.hub.open_issue(text, by=f"reporter{len(self.hub.issues)}")
        self.pass_on()
        return number

    def report_in_mid_run(self):
        """Gives its number, and its Terraform, which is suspended."""

        def caught():
            for process in self.processes("/programs/cli validate"):
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
                    time.sleep(0.1)
                    if process.status() == psutil.STATUS_STOPPED:
                        return process
            return None

        return self.report(config=_BUSY), eventually(caught)

    def main_and_child(self, containing):
        def both():
            found = self.processes(containing)  # parents come first
            return len(found) == 2 and found

        return eventually(both)

    def outlast_the_lease(self):
        time.sleep(LEASE_SECONDS + 3)

    def tries(self, number):
        return self.query(f"SELECT tries FROM reproductions_run WHERE id = {self.issue(number)['run']['id']}")[0][0]

    def fault(self, number):
        return eventually(lambda: (self.issue(number).get("run") or {}).get("fault"))

    def health(self):
        with suppress(httpx.TransportError):
            return self.web.get("/healthz").status_code
        return None

    def leftovers(self):
        """Processes that are not the idle service's own, and unfinished files."""
        is_serving = self.process.poll() is None
        own = {self.process.pid, *(it.pid for it in self.processes())} if is_serving else set()
        strays = [it for it in working_in(self.folder) if it.pid not in own]
        sandboxes = self.processes("--unshare-all") if is_serving else []
        cache = self.seen(self.cache)
        files = [*cache.glob(f"{PREFIX}*"), *self.seen(self.home).glob("*partial*")]
        files += [it for name in ("binaries", "listings") for it in (cache / name).rglob("*partial*")]
        children = [it for parent in self.processes("preloader")[:1] for it in parent.children()] if is_serving else []
        return strays + sandboxes + files + list(self.temporary.iterdir())[len(children) :]  # each has one folder

    def check(self):
        def is_quiet():
            self.pass_on()
            time.sleep(0.3)
            return not (self.refused or self.query(_WAITING) or self.hub.undelivered)

        eventually(lambda: self.health() == 200)
        eventually(is_quiet)
        stored = dict(self.query("SELECT guid, fault FROM triage_delivery"))
        assert {guid: stored.get(guid) for guid in self.acknowledged if stored.get(guid) != ""} == {}
        endings = {it: ["failed", ""] if it in self.failing else ["finished", "reproduced"] for it in self.hub.issues}
        assert self.query(_RUNS) == [[number, *ending] for number, ending in endings.items()]
        for number in self.hub.issues:
            comments = [it["body"] for it in self.hub.comments_on(number, TOKEN_OWNER)]
            if number in self.failing:
                assert len(comments) <= 1 and self.issue(number)["run"]["fault"]
            else:
                assert ["We can reproduce this" in it for it in comments] == [True]
        self.check_nothing_is_left()

    def check_nothing_is_left(self):
        with suppress(AssertionError):
            eventually(lambda: not self.leftovers(), 90)
        assert self.leftovers() == []


@contextmanager
def running(folder, mirror, **options):
    with standin.running() as hub:
        drill = Drill(folder, hub, mirror, **options)
        try:
            with drill.serving("--replies", "automatic"), ExitStack() as drill.stack:
                yield drill
            drill.check_nothing_is_left()
        finally:
            kill(working_in(folder))
