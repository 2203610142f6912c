"""Starts real servers in the sandbox, waits for them, and notices when one has ended. They end with the sandbox."""

import os
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from typing import Any

DISK = Path("/server")  # their own, so that they take nothing from the run's
LONGEST_START = 200  # seconds


class Servers:
    """By itself it stands in for an API that does not speak HTTP, of whose calls no record is kept."""

    def __init__(self) -> None:
        self.servers = self
        self.environment: dict[str, str] = {}  # for Terraform
        self.processes: dict[str, subprocess.Popen[bytes]] = {}
        self.deadline = time.monotonic() + LONGEST_START

    def start(self, *command: str, environment: dict[str, str] | None = None) -> None:
        """Starts a server, whose program is in a package's bin folder."""
        self.processes[Path(command[0]).name] = _spawn(command, environment or {})

    def run(self, *command: str, given: str = "") -> None:
        """Runs a program that must succeed before the servers are ready."""
        process = _spawn(command, {})
        process.communicate(given.encode(), self.deadline - time.monotonic())
        if process.returncode:
            raise RuntimeError(_ending(Path(command[0]).name, process))

    def wait_for(self, what: str, is_ready: Callable[[], object]) -> None:
        while time.monotonic() < self.deadline:
            if failure := self.failure():
                raise RuntimeError(failure)
            with suppress(OSError, HTTPException):
                if is_ready():
                    return
            time.sleep(0.05)
        raise RuntimeError(f"{what} was not ready in {LONGEST_START} s")

    def failure(self) -> str | None:
        if os.statvfs(DISK).f_bavail == 0:
            return "its disk is full"
        return next((_ending(name, it) for name, it in self.processes.items() if it.poll() is not None), None)

    def take(self) -> list[dict[str, Any]]:
        return []

    def has_stalled(self) -> bool:
        return False


def things_in(setup: dict[str, str]) -> list[tuple[str, str, str]]:
    """The kind, type and name of each thing that a server is to be given."""
    keys = {key: key.split(":") for key in sorted(setup)}
    return [(parts[0], parts[1], setup[key]) for key, parts in keys.items() if len(parts) == 3]


def _spawn(command: tuple[str, ...], environment: dict[str, str]) -> "subprocess.Popen[bytes]":
    program = Path(command[0])
    # With no /proc, a program cannot find the libraries beside it.
    libraries = f"{program.parents[1]}/lib:{os.environ['LD_LIBRARY_PATH']}"
    # Go would start threads by the machine's processors, and they count against the sandbox's limit.
    usual = {"HOME": str(DISK), "TMPDIR": str(DISK), "LD_LIBRARY_PATH": libraries, "GOMAXPROCS": "4"}
    with (DISK / f"{program.name}.log").open("wb") as log:
        return subprocess.Popen(
            command, env=usual | environment, cwd=DISK, stdin=subprocess.PIPE, stdout=log, stderr=log
        )


def _ending(name: str, process: "subprocess.Popen[bytes]") -> str:
    last_words = " ".join((DISK / f"{name}.log").read_bytes()[-400:].decode(errors="replace").split())
    return f"{name} ended with status {process.returncode}. {last_words}".strip()
