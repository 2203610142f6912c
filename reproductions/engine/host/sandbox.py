"""Runs commands under bubblewrap: no network, no host files or environment, and limits. There is no other way."""

import json
import os
import select
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil

from reproductions.engine.errors import Fault, LastingFault
from reproductions.engine.host import guest, mounts, programs
from reproductions.engine.host.certificate import loopback_certificate
from reproductions.engine.host.config import MB, Limits

# Deep enough that "../" in a reporter's path still lands on the writable disk.
WORK = "/tmp/project/environments/main"
_CERTIFICATE = "/tmp/stand-in.pem"
_PROXY = f"http://127.0.0.1:{guest.PLAIN_PORT}"
_ISOLATION = [
    *("--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL", "--hostname", "sandbox"),
    *("--die-with-parent", "--new-session", "--as-pid-1", "--clearenv", "--dev", "/dev"),
]
REMEDY = (
    "It needs Linux with unprivileged user namespaces and bubblewrap 0.8 or later. On Ubuntu 24.04, give bwrap an "
    "AppArmor profile that allows userns. In Docker, start the container with --security-opt seccomp=unconfined "
    "--security-opt apparmor=unconfined. docs/sandbox.md has the steps."
)


@dataclass(frozen=True)
class Job:
    commands: list[list[str]]  # run in order, up to the first that fails
    programs: dict[str, Path] = field(default_factory=dict)  # by their path inside
    files: dict[str, str] = field(default_factory=dict)  # by their path inside
    environment: dict[str, str] = field(default_factory=dict)
    answers: list[dict[str, str]] = field(default_factory=list)  # for the stand-in to give
    hosts: list[str] = field(default_factory=list)  # for the stand-in to play


@dataclass(frozen=True)
class Finished:
    status: int
    seconds: float
    stdout: str
    stderr: str


@dataclass
class Transcript:
    commands: list[Finished] = field(default_factory=list)
    refused_calls: list[str] = field(default_factory=list)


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
                    cls(bwrap).run(Job([]), Limits(seconds=60))
                    return cls(bwrap)
                except (Fault, OSError) as error:
                    causes.append(f"{bwrap}: {error}")
        except Fault as error:
            causes.append(str(error))
        raise LastingFault(f"The sandbox cannot start, so nothing is run ({'; '.join(causes)}). {REMEDY}")

    def run(self, job: Job, limits: Limits, on_tick: Callable[[int], None] = lambda _: None) -> Transcript:
        """on_tick is told the running command's index several times a second, and may raise to stop it."""
        with tempfile.TemporaryFile() as stdin, tempfile.TemporaryFile() as stderr:
            stdin.write(json.dumps(_for_guest(job, limits)).encode())
            stdin.seek(0)
            command = self._command(job, limits)
            # An empty environment as well as --clearenv: bubblewrap's own process keeps what it was given.
            with subprocess.Popen(command, env={}, stdin=stdin, stdout=subprocess.PIPE, stderr=stderr) as process:
                try:
                    transcript = _follow(process, limits, on_tick)
                finally:
                    process.kill()
            if transcript is None:
                stderr.seek(0)
                cause = stderr.read(1 << 16).decode(errors="replace").strip().rpartition("\n")[2]
                raise Fault(cause or f"The sandbox ended early with status {process.returncode}")
        return transcript

    def _command(self, job: Job, limits: Limits) -> list[str]:
        binds = [part for inside, path in job.programs.items() for part in ("--ro-bind", str(path), inside)]
        # Without the remounts, / and /dev are writable beyond the size.
        disk = ["--size", str(limits.disk), "--tmpfs", "/tmp", "--remount-ro", "/dev", "--remount-ro", "/"]
        start = ["--chdir", "/tmp", mounts.PYTHON, "-S", "-P", "-B", mounts.GUEST]
        return [str(self.bwrap), *_ISOLATION, *mounts.runtime_arguments(), *binds, *disk, *start]


def _for_guest(job: Job, limits: Limits) -> dict[str, Any]:
    environment = {"HOME": "/tmp", "TMPDIR": "/tmp", "SSL_CERT_FILE": _CERTIFICATE}
    return {
        "commands": job.commands,
        "folder": WORK,
        "files": job.files | {_CERTIFICATE: loopback_certificate(job.hosts)},
        "certificate": _CERTIFICATE,
        "environment": environment | {"HTTP_PROXY": _PROXY, "HTTPS_PROXY": _PROXY} | job.environment,
        "answers": job.answers,
        "hosts": job.hosts,
        "output": limits.output,
        "memory": 2 * limits.memory + 1000 * MB,
        "threads": 32 * limits.processes,
    }


def _follow(process: subprocess.Popen[bytes], limits: Limits, on_tick: Callable[[int], None]) -> Transcript | None:
    transcript = Transcript()
    for event in _events(process, limits):
        if "exceeded" in event:
            raise _exceeded(event["exceeded"], limits)
        if "finished" in event:
            return transcript
        if "refused" in event:
            transcript.refused_calls.append(event["refused"])
        elif "status" in event:
            transcript.commands.append(Finished(**event))
        else:
            on_tick(len(transcript.commands))
    return None


def _events(process: subprocess.Popen[bytes], limits: Limits) -> Iterator[dict[str, Any]]:
    """The guest's events, with an empty one each time that the limits were checked."""
    assert process.stdout
    deadline, next_check = time.monotonic() + limits.seconds, 0.0
    pending, received = bytearray(), 0
    while True:
        if select.select([process.stdout], [], [], 0.1)[0]:
            if not (chunk := os.read(process.stdout.fileno(), 1 << 20)):
                return
            pending += chunk
            received += len(chunk)
            if b"\n" in chunk:
                *lines, pending = pending.split(b"\n")
                yield from map(json.loads, lines)
        if time.monotonic() >= next_check:
            next_check = time.monotonic() + 0.1
            memory, processes = _usage(process.pid)
            over = {
                "time": time.monotonic() > deadline,
                "memory": memory > limits.memory,
                "processes": processes > limits.processes,
                "output": received > 8 * limits.output,  # several commands, escaped as JSON
            }
            yield next(({"exceeded": name} for name, is_over in over.items() if is_over), {})


def _usage(pid: int) -> tuple[int, int]:
    """Polled, because a memory rlimit holds for one process only and a process rlimit not for root."""
    memory, children = 0, []
    with suppress(psutil.NoSuchProcess):
        children = psutil.Process(pid).children(recursive=True)
    for child in children:
        with suppress(psutil.NoSuchProcess):
            memory += child.memory_info().rss
    return memory, len(children)


def _exceeded(name: str, limits: Limits) -> Fault:
    limit = {
        "time": f"{limits.seconds:g} s (TFREPRO_RUN_SECONDS)",
        "memory": f"{limits.memory // MB} MB (TFREPRO_RUN_GB)",
        "processes": str(limits.processes),
        "disk": f"{limits.disk // MB} MB",
        "output": f"{limits.output // MB} MB",
    }[name]
    return LastingFault(f"The run went over its limit on {name}, {limit}, and was stopped.")
