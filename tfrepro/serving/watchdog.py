"""Kills a process that makes no progress. What follows is what follows any death, so there is one way to recover.

Slowness is never a sign: a thread that queues for a processor is getting on, and time counts only while we watch.
"""

import logging
import time
from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

import psutil

from reproductions import pulse, queues
from tfrepro.serving import signs
from tfrepro.serving.children import Child, node_of
from tfrepro.serving.preloader import Preloader

logger = logging.getLogger(__name__)
LOOK_SECONDS = 2
_IF_WAITING = 0.9  # of the limit, it is reported. Until then it may be waiting for a download, which times out
_LONGEST_STEP = 0.15  # of the limit. More than that between two looks is the machine's pause, as in sleep


@dataclass(frozen=True)
class _Stall:
    process: psutil.Process
    name: str
    extent: float  # 1 at the limit
    is_reported: bool
    worker: str = ""


@dataclass
class Watchdog:
    children: list[Child]
    preloader: Preloader
    limit: float  # in seconds
    _looked_at: float = field(default_factory=time.monotonic)
    _watched: float = 0  # seconds in all
    _before: dict[Hashable, tuple[object, float]] = field(default_factory=dict)
    _now: dict[Hashable, tuple[object, float]] = field(default_factory=dict)

    def look(self) -> None:
        """Checks the processes for hangs, if a check is due. It may be called at any rate."""
        if (elapsed := time.monotonic() - self._looked_at) < min(LOOK_SECONDS, _LONGEST_STEP * self.limit):
            return
        self._looked_at += elapsed
        self._watched += min(elapsed, _LONGEST_STEP * self.limit)
        self._before, self._now = self._now, {}
        waiting = queues.waiting()
        stalls = list(self._stalls(waiting))
        for process, name in {it.process: it.name for it in stalls if it.extent >= 1}.items():
            logger.warning("%s makes no progress, and is replaced.", name)
            with suppress(psutil.Error):
                process.kill()
        if waiting is not None:
            hung = {queues.Hung(it.name, it.worker) for it in stalls if it.is_reported}
            hung |= {queues.Hung(it.name, it.node) for it in self.children if it.is_down}
            queues.report_hung(node_of("supervisor"), hung)

    def _since_it_changed(self, key: Hashable, sign: object, clock: float) -> float:
        """How far the clock has gone while the sign stayed the same. None is a sign of health."""
        earlier, began = self._before.get(key, (None, clock))
        self._now[key] = (sign, began if sign is not None and sign == earlier else clock)
        return clock - self._now[key][1]

    def _lasted(self, key: Hashable, sign: object) -> float:
        return self._since_it_changed(key, sign, self._watched) / self.limit

    def _stalls(self, waiting: dict[str, int] | None) -> Iterator[_Stall]:
        offspring: dict[int, list[psutil.Process]] = defaultdict(list)
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                offspring[process.ppid()].append(process)
        in_line = signs.waiting_for_a_lock()
        if self.preloader.pid:
            with suppress(psutil.Error):
                yield from self._stopped(psutil.Process(self.preloader.pid), "The preloader")
        for child in self.children:
            if not (child.process and child.alive):
                continue
            pool = offspring[child.process.pid]
            for process in [child.process, *pool]:
                with suppress(psutil.Error):
                    yield from self._stopped(process, child.name, child.node)
                    if process.pid not in in_line:
                        yield from self._blocked(child, process, offspring[process.pid])
            if child.process.pid not in in_line:
                yield from self._deaf(child, child.process, pool, waiting)
            for process in [it for parent in pool for it in _descendants(parent, offspring)]:
                with suppress(psutil.Error):  # its worker is well, and tries the run again
                    extent = self._lasted((process, "stopped"), signs.is_stopped(process) or None)
                    yield _Stall(process, "A program in a run", extent, is_reported=False)

    def _stopped(self, process: psutil.Process, name: str, worker: str = "") -> Iterator[_Stall]:
        extent = self._lasted((process, "stopped"), signs.is_stopped(process) or None)
        yield _Stall(process, name, extent, extent > 0, worker)

    def _blocked(self, child: Child, process: psutil.Process, helpers: list[psutil.Process]) -> Iterator[_Stall]:
        """A thread with work in hand never wakes, or computes on with no step taken. A main loop always has work."""
        beats, helping, extents = pulse.read(child.pulses), signs.work_of(helpers), {}
        for thread, seconds in signs.processor_seconds(process).items():
            if thread in beats or (process is child.process and thread == process.pid):
                beat, wakings = beats.get(thread), signs.wakings(thread)
                asleep = self._lasted((process, thread), wakings and (wakings, beat, helping))
                computing = self._since_it_changed((process, thread, "step"), beat, seconds)
                extents[thread] = max(asleep, computing / (child.longest_step * self.limit))
        # While one of its threads is free, it still serves.
        main, others = extents.pop(process.pid, 0), sorted(extents.values(), reverse=True)
        extent = max([main, *others[child.threads - 1 : child.threads]])
        yield _Stall(process, child.name, extent, extent >= _IF_WAITING, child.node)

    def _deaf(
        self, child: Child, main: psutil.Process, pool: list[psutil.Process], waiting: dict[str, int] | None
    ) -> Iterator[_Stall]:
        """Finds a process that runs but does not listen: a silent Redis, or an idle worker with unread messages."""
        sign: object = None
        if child.is_redis:
            sign = waiting is None or None
        elif waiting and waiting.get(queues.Worker(child.node).queue):
            with suppress(OSError, psutil.Error):
                threads = {thread.id for process in [main, *pool] for thread in process.threads()}
                if not threads & pulse.read(child.pulses).keys() and signs.wakings(main.pid):
                    sign = (child.pulses.stat().st_mtime_ns, signs.work_of(pool))  # short tasks change the first
        extent = self._lasted((main, "deaf"), sign)
        yield _Stall(main, child.name, extent, extent >= _IF_WAITING, child.node)


def _descendants(process: psutil.Process, offspring: dict[int, list[psutil.Process]]) -> Iterator[psutil.Process]:
    for it in offspring[process.pid]:
        yield it
        yield from _descendants(it, offspring)
