"""Runs commands under bubblewrap: no network, no host files or environment, and limits. There is no other way."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from subprocess import PIPE
from typing import IO, Any

from reproductions.engine.host import guest, mounts, programs, remedies, seccomp
from reproductions.engine.host.certificate import loopback_certificate
from reproductions.engine.host.config import MB, Limits
from reproductions.engine.host.session import Session
from reproductions.engine.model.errors import Fault, LastingFault
from reproductions.engine.stand_ins.base import StandIn
from reproductions.engine.stand_ins.in_sandbox import servers

# Deep enough that "../" in a reporter's path still lands on the writable disk.
WORK = "/tmp/project/environments/main"
_CERTIFICATE = "/tmp/proxy.pem"
_PROXY = f"http://127.0.0.1:{guest.PLAIN_PORT}"
_SERVER_DISK, _SERVER_PROCESSES = 512 * MB, 128
_ISOLATION = [
    *("--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL", "--hostname", "sandbox"),
    *("--die-with-parent", "--new-session", "--as-pid-1", "--clearenv", "--dev", "/dev"),
]


@dataclass(frozen=True)
class Job:
    programs: dict[str, Path] = field(default_factory=dict)  # by their path inside
    links: dict[str, str] = field(default_factory=dict)
    environment: dict[str, str] = field(default_factory=dict)
    answers: list[dict[str, Any]] = field(default_factory=list)  # for the proxy to give
    hosts: list[str] = field(default_factory=list)  # for the proxy to play
    stand_in: StandIn | None = None
    warm: bool = False  # the provider may be kept running
    api_hosts: list[str] = field(default_factory=list)  # for an emulator to play, if there is one
    arguments: dict[str, Any] = field(default_factory=dict)  # that a replay is started with
    setup: dict[str, str] = field(default_factory=dict)  # that any other stand-in is started with
    knowledge: dict[str, Any] = field(default_factory=dict)  # that it is given from the profile
    downloads: dict[str, Path] = field(default_factory=dict)  # the folders of its packages, by name
    writable: dict[str, Path] = field(default_factory=dict)  # folders of the host's, which only a build is given

    @property
    def has_servers(self) -> bool:
        return bool(self.stand_in and self.stand_in.method == "server")


@dataclass(frozen=True)
class Sandbox:
    bwrap: Path

    @classmethod
    def find(cls) -> "Sandbox":
        """The first bubblewrap that works with the real flags."""
        causes = [] if sys.platform == "linux" else [f"this is {sys.platform}"]
        try:
            for bwrap in [] if causes else programs.copies("bwrap", "bubblewrap"):
                try:
                    with cls(bwrap).open(Job(), Limits(seconds=60)):
                        return cls(bwrap)
                except (Fault, OSError) as error:
                    causes.append(f"{bwrap}: {error}")
        except Fault as error:
            causes.append(str(error))
        remedy = remedies.for_the_sandbox()
        raise LastingFault(f"The sandbox cannot start, so nothing is run ({'; '.join(causes)}). {remedy}")

    @contextmanager
    def open(self, job: Job, limits: Limits, on_tick: Callable[[], None] = lambda: None) -> Iterator[Session]:
        """Starts a sandbox for the job. `on_tick` is called several times a second, and may raise to stop it."""
        if job.has_servers:  # a server can start a process for each connection
            limits = replace(limits, processes=limits.processes + _SERVER_PROCESSES)
        with tempfile.TemporaryFile() as stderr, self._start(job, limits, stderr) as process:
            try:
                session = Session(process, stderr, limits, on_tick)
                session.ask(**_for_guest(job, limits))
                yield session
            finally:
                process.kill()

    def _start(self, job: Job, limits: Limits, stderr: IO[bytes]) -> subprocess.Popen[bytes]:
        with tempfile.TemporaryFile() as rules:
            os.pwrite(rules.fileno(), seccomp.program(), 0)
            command = [str(self.bwrap), "--seccomp", str(rules.fileno()), *self._arguments(job, limits)]
            # An empty environment as well as --clearenv: bubblewrap's own process keeps what it was given.
            return subprocess.Popen(
                command, env={}, stdin=PIPE, stdout=PIPE, stderr=stderr, bufsize=0, pass_fds=[rules.fileno()]
            )

    def _arguments(self, job: Job, limits: Limits) -> list[str]:
        files = job.programs | {mounts.package_folder(name): folder for name, folder in job.downloads.items()}
        binds = [part for inside, path in files.items() for part in ("--ro-bind", str(path), inside)]
        binds += [part for inside, path in job.writable.items() for part in ("--bind", str(path), inside)]
        binds += [part for inside, target in job.links.items() for part in ("--symlink", target, inside)]
        binds += mounts.module_arguments(job.stand_in.modules, job.stand_in.packages) if job.stand_in else []
        binds += mounts.pass_through_arguments() if job.warm else []
        binds += mounts.user_arguments() if job.stand_in and job.stand_in.needs_a_user else []
        binds += ["--size", str(_SERVER_DISK), "--tmpfs", str(servers.DISK)] if job.has_servers else []
        # Without the remounts, / and /dev are writable beyond the size.
        disk = ["--size", str(limits.disk), "--tmpfs", "/tmp", "--remount-ro", "/dev", "--remount-ro", "/"]
        start = ["--chdir", "/tmp", mounts.PYTHON, "-S", "-P", "-B", mounts.GUEST]
        return [*_ISOLATION, *mounts.runtime_arguments(), *binds, *disk, *start]


def _for_guest(job: Job, limits: Limits) -> dict[str, Any]:
    environment = {"HOME": "/tmp", "TMPDIR": "/tmp", "SSL_CERT_FILE": _CERTIFICATE}
    proxies = {"HTTP_PROXY": (job.stand_in and job.stand_in.proxy) or _PROXY, "HTTPS_PROXY": _PROXY}
    usual = {"setup": job.setup, "folders": {name: mounts.package_folder(name) for name in job.downloads}}
    return {
        "folder": WORK,
        "certificate": _CERTIFICATE,
        "certificate_text": loopback_certificate([*job.hosts, *(it for it in job.api_hosts if "{" not in it)]),
        "environment": environment | proxies | job.environment,
        "answers": job.answers,
        "hosts": job.hosts,
        "api_hosts": job.api_hosts,
        "modules": mounts.MODULES,
        "stand_in": job.stand_in and job.stand_in.modules[0],
        "arguments": (job.arguments or usual | job.knowledge) | {"patience": limits.patience},
        "output": limits.output,
        "memory": 2 * limits.memory + 1000 * MB,
        "threads": 32 * limits.processes,
    }
