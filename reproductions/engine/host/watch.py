"""Tells a command that hangs from one that is slow, by what the kernel says of the sandbox's processes."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from reproductions.engine.host.mounts import PACKAGES
from reproductions.engine.model.observation import Stall

_IDLE = 0.02  # the share of a processor that Terraform and a provider use while they only wait
_SIGNS_OF_THE_NETWORK = ("OutNoRoutes", "AttemptFails", "NoPorts", "Ip6OutNoRoutes", "Udp6NoPorts")


@dataclass
class Watch:
    """Watches one command for a hang, by processor time and its own ticks, which a busy machine does not inflate."""

    guest: psutil.Process  # the sandbox's first
    seconds: float
    may_wait: bool  # the provider waits for an API as a matter of course, so only spinning counts
    stall: Stall | None = None
    _used: dict[int, float] = field(default_factory=dict)  # by process, so that one that has ended still counts
    _idle_for: float = 0
    _used_when_idle: float = 0

    def __post_init__(self) -> None:
        self._failed_before = _network_failures(self.guest.pid)

    def tick(self, elapsed: float) -> None:
        """Ends the command's processes if it hangs."""
        with suppress(psutil.Error):  # one that ends meanwhile is a sign of life
            if not self.stall:
                self._look(elapsed)

    def _look(self, elapsed: float) -> None:
        own = [it for it in self.guest.children() if it.status() != psutil.STATUS_ZOMBIE and not _is_a_server(it)]
        family = [*own, *(child for it in own for child in it.children(recursive=True))]
        running = [it for it in family if it.status() != psutil.STATUS_ZOMBIE]
        programs = {it: "".join(it.cmdline()[:1]) for it in running}
        providers = [it for it, program in programs.items() if "/terraform-provider-" in program]
        self._used |= {it.pid: sum(it.cpu_times()[:2]) for it in running}
        self._idle_for += elapsed
        if (used := sum(self._used.values())) - self._used_when_idle > _IDLE * self.seconds or not providers:
            self._idle_for, self._used_when_idle = 0, used
        spins = any(self._used[it.pid] >= self.seconds for it in providers)
        if spins or (self._idle_for >= self.seconds and not self.may_wait):
            has_company = any(not it.startswith("/programs/") for it in programs.values())
            failed = _network_failures(self.guest.pid)
            reached_out = has_company or failed is None or failed != self._failed_before
            self.stall = Stall("spun" if spins else "blocked", self.seconds, reached_out=reached_out)
            for process in running:
                with suppress(psutil.Error):
                    process.kill()


def _is_a_server(process: psutil.Process) -> bool:
    """A stand-in's, which is busy or idle whatever the provider does."""
    return "".join(process.cmdline()[:1]).startswith(f"{PACKAGES}/")


def _network_failures(pid: int) -> int | None:
    """How many connections and look-ups have failed in that process's network, if that can be read."""
    folder = Path(f"/proc/{pid}/net")
    try:
        rows = [line.split() for line in (folder / "snmp").read_text().splitlines()]
        counts = [
            pair for names, row in zip(rows[::2], rows[1::2], strict=True) for pair in zip(names, row, strict=True)
        ]
        if (folder / "snmp6").exists():
            counts += [(it.split()[0], it.split()[1]) for it in (folder / "snmp6").read_text().splitlines()]
    except (OSError, ValueError):
        return None
    return sum(int(count) for name, count in counts if name in _SIGNS_OF_THE_NETWORK)
