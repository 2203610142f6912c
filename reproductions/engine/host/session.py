"""The host's end of an open sandbox: sends requests to the guest, and holds each to the limits."""

import json
import os
import select
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import IO, Any

import psutil

from reproductions.engine.host.config import MB, Limits
from reproductions.engine.host.watch import Watch
from reproductions.engine.model.errors import Fault, LastingFault
from reproductions.engine.model.observation import Call, Mismatch, Stall
from reproductions.engine.model.scenario import Fixture

_TICK = 0.1


@dataclass(frozen=True)
class Finished:
    status: int
    seconds: float
    stdout: str
    stderr: str
    stalled: bool = False
    calls: tuple[Call, ...] = ()
    stall: Stall | None = None


@dataclass
class Session:
    process: subprocess.Popen[bytes]
    stderr: IO[bytes]
    limits: Limits
    on_tick: Callable[[], None]
    refused_calls: dict[str, None] = field(default_factory=dict)  # in order, each once
    _watch: Watch | None = None

    def run(
        self, command: list[str], environment: dict[str, str] | None = None, watch: Watch | None = None
    ) -> Finished:
        self._watch = watch
        reply = self.ask(do="run", command=command, environment=environment or {}, tries=self.limits.tries)
        self._watch = None
        if "error" in reply:
            raise Fault(f"A program did not start in the sandbox: {reply['error']}")
        reply["calls"] = tuple(map(_call, reply["calls"]))
        retried = reply.pop("retried")
        if stall := Stall("retried", **retried) if retried else watch and watch.stall:
            reply |= {"stalled": True, "stall": stall}
        return Finished(**reply)

    def watch(self, may_wait: bool) -> Watch:
        """A Watch for the next command."""
        with suppress(psutil.Error, IndexError):
            return Watch(psutil.Process(self.process.pid).children()[0], self.limits.hang, may_wait)
        raise self._ended_early()

    def lay(self, fixture: Fixture) -> str | None:
        """Lays a file down in the sandbox, and returns what went wrong, if anything did."""
        return self.ask(do="lay", **vars(fixture)).get("error")

    def read(self, path: str) -> str | None:
        return self.ask(do="read", path=path).get("text")

    def ask(self, **request: Any) -> dict[str, Any]:
        assert self.process.stdin
        unsent = json.dumps(request).encode() + b"\n"
        with suppress(BrokenPipeError):  # reading then finds out why
            while unsent:
                unsent = unsent[self.process.stdin.write(unsent) :]
        reply = self._reply()
        if "exceeded" in reply:
            raise _exceeded(reply["exceeded"], self.limits)
        if "fault" in reply:
            raise Fault(reply["fault"])
        return reply

    def _reply(self) -> dict[str, Any]:
        assert self.process.stdout
        deadline, next_check = time.monotonic() + self.limits.seconds, time.monotonic() + _TICK
        pending, received, reply = bytearray(), 0, None
        while reply is None or pending:
            if select.select([self.process.stdout], [], [], _TICK)[0]:
                if not (chunk := os.read(self.process.stdout.fileno(), 1 << 20)):
                    raise self._ended_early()
                pending += chunk
                received += len(chunk)
                if b"\n" in chunk:
                    *lines, pending = pending.split(b"\n")
                    for event in map(json.loads, lines):
                        reply = event.get("reply", reply)
                        if "refused" in event:
                            self.refused_calls[event["refused"]] = None
            if time.monotonic() >= next_check:
                next_check = time.monotonic() + _TICK
                self._check(deadline, received)
        return dict(reply)

    def _check(self, deadline: float, received: int) -> None:
        memory, processes = _usage(self.process.pid)
        over = {
            "time": time.monotonic() > deadline,
            "memory": memory > self.limits.memory,
            "processes": processes > self.limits.processes,
            "output": received > 8 * self.limits.output,  # escaped as JSON
        }
        if name := next((name for name, is_over in over.items() if is_over), None):
            raise _exceeded(name, self.limits)
        if self._watch:
            self._watch.tick(_TICK)
        self.on_tick()

    def _ended_early(self) -> Fault:
        status = self.process.wait()
        self.stderr.seek(max(0, os.fstat(self.stderr.fileno()).st_size - 4096))
        cause = self.stderr.read().decode(errors="replace").strip().rpartition("\n")[2]
        return Fault(cause or f"The sandbox ended early with status {status}")


def _call(fields: dict[str, Any]) -> Call:
    mismatches = tuple(Mismatch(*it) for it in fields.get("mismatches", ()))
    return replace(Call(**fields), mismatches=mismatches, masked=tuple(fields.get("masked", ())))


def _usage(pid: int) -> tuple[int, int]:
    """The memory and the number of a process's descendants. No rlimit can bound these for a whole sandbox."""
    memory, children = 0, []
    with suppress(psutil.NoSuchProcess):
        children = psutil.Process(pid).children(recursive=True)
    for child in children:
        with suppress(psutil.NoSuchProcess):
            memory += child.memory_info().rss
    return memory, len(children)


def _exceeded(name: str, limits: Limits) -> Fault:
    limit = {
        "time": f"{limits.seconds:g} s (TFREPRO_{limits.of.upper()}_SECONDS)",
        "memory": f"{limits.memory // MB} MB (TFREPRO_{limits.of.upper()}_GB)",
        "processes": str(limits.processes),
        "disk": f"{limits.disk // MB} MB",
        "output": f"{limits.output // MB} MB",
    }[name]
    return LastingFault(f"The {limits.of} went over its limit on {name}, {limit}, and was stopped.")
