"""Wall time, processor time and memory of this process and its sandboxes, and ratios of them. speed.py uses this."""

import threading
import time
from collections import defaultdict
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from statistics import median

import psutil

from reproductions.engine.host.config import MB


@dataclass
class Cost:
    wall: float = 0
    cpu: float = 0
    memory: float = 0


costs = defaultdict(list)


class Meter(threading.Thread):
    """Samples our descendants, since the kernel credits nobody with the time of a sandbox that is killed."""

    def __init__(self):
        super().__init__(daemon=True)
        self.lock, self.seconds, self.peak, self.own = threading.Lock(), {}, 0, 0

    def run(self):
        while True:
            self.sample()
            self.own = time.thread_time()
            time.sleep(0.05)

    def sample(self):
        """Seconds are kept by sandbox, in which each process has those of the children that it has waited for."""
        seconds, memory = defaultdict(float), 0
        with self.lock:
            for process in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    sandbox = next((it for it in process.parents() if it.name() == "bwrap"), None)
                    seconds[sandbox or process] += sum(process.cpu_times()[: 4 if sandbox else 2])
                    memory += process.memory_info().rss
            self.seconds |= {owner: max(spent, self.seconds.get(owner, 0)) for owner, spent in seconds.items()}
            self.peak = max(self.peak, memory)

    def reading(self):
        self.sample()
        return time.monotonic(), sum(self.seconds.values()) + time.process_time() - self.own

    def since(self, start):
        wall, cpu = self.reading()
        return Cost(wall - start[0], cpu - start[1], self.peak)


meter = Meter()


@contextmanager
def measured(name):
    meter.peak = 0
    start = meter.reading()
    yield
    costs[name].append(meter.since(start))


def resident():
    return sum(it.memory_info().rss for it in psutil.Process().children(recursive=True))


def middle(name, field):
    return median(getattr(it, field) for it in costs[name])


def row(label, ours, theirs, target=None, field="wall"):
    """Whether the target is met."""
    ratio = middle(ours, field) / middle(theirs, field)
    if field == "memory":
        figures = " against ".join(f"{middle(it, field) / MB:.0f} MB" for it in (ours, theirs))
    else:
        figures = " against ".join(f"{middle(it, 'wall'):.2f} s (CPU {middle(it, 'cpu'):.2f})" for it in (ours, theirs))
    is_met = not target or ratio <= target
    aim = f", target {target:.3g}: {'met' if is_met else 'MISSED'}" if target else ""
    print(f"{label}\n    {figures} = {ratio:.2f}{aim}", flush=True)
    return is_met
