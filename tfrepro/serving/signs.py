"""What the kernel shows of whether a process is getting on. None of it needs the process to answer."""

from contextlib import suppress
from pathlib import Path

import psutil


def is_stopped(process: psutil.Process) -> bool:
    return process.status() in (psutil.STATUS_STOPPED, psutil.STATUS_TRACING_STOP)


def wakings(thread: int) -> int | None:
    """How often it has been given a processor. None while it has one or queues for one, or if the system hides that."""
    with suppress(psutil.Error):
        if (it := psutil.Process(thread)).status() != psutil.STATUS_RUNNING:
            return sum(it.num_ctx_switches()) or None
    return None


def processor_seconds(process: psutil.Process) -> dict[int, float]:
    """The processor time of each thread, by its id."""
    return {it.id: it.user_time + it.system_time for it in process.threads()}


def work_of(processes: list[psutil.Process]) -> list[tuple[int, float]]:
    """A value that changes when any of the processes starts, ends or computes."""
    work = []
    for process in processes:
        with suppress(psutil.Error):
            work.append((process.pid, sum(process.cpu_times()[:2])))
    return work


def waiting_for_a_lock() -> set[int]:
    """The processes that wait their turn at a file, as while another downloads the provider that they need."""
    with suppress(OSError):
        return {int(it.split()[5]) for it in Path("/proc/locks").read_text().splitlines() if "-> FLOCK" in it}
    return set()
