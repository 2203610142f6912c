"""Finds the work that no message will bring. It is a process of its own, outside the queues that it repairs."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from django.db import close_old_connections
from setproctitle import setproctitle

from reproductions import builds, runs
from reproductions.engine.host.config import cache_folder
from reproductions.engine.host.scratch import tidy
from reproductions.outages import is_outage
from reproductions.pulse import Pulse
from triage import github_jobs
from triage.deciding import decisions
from triage.operations import control_worker

logger = logging.getLogger("tfrepro.serving.sweeper")  # its __name__ is __main__
SWEEP_SECONDS = 2
PAUSE_SECONDS = 20  # so long without a sweep means that the machine slept, and its workers with it


@dataclass
class Sweeper:
    _faults: dict[Callable[[], object], str] = field(default_factory=dict)
    _was_cut_off: bool = False
    _freed_at: float = field(default_factory=time.time)  # by the clock of the leases, which goes on in sleep

    def sweep(self) -> None:
        """A chore that fails stops neither the others nor the service, and says so once."""
        for chore in (
            tidy_cache,
            self._free_runs,
            builds.sweep,
            control_worker.sweep,
            github_jobs.sweep,
            decisions.wake_snoozed,
        ):
            try:
                chore()
                self._faults.pop(chore, None)
            except Exception as error:
                if repr(error) not in self._faults.values():
                    logger.warning("The sweep failed: %s", error, exc_info=not is_outage(error))
                self._faults[chore] = repr(error)
        close_old_connections()

    def _free_runs(self) -> None:
        try:
            if self._was_cut_off or time.time() - self._freed_at > PAUSE_SECONDS:
                runs.extend_leases()
            runs.sweep()
            self._was_cut_off = False
        except Exception as error:
            self._was_cut_off = is_outage(error)
            raise
        finally:
            self._freed_at = time.time()


def tidy_cache() -> None:
    tidy(cache_folder())


if __name__ == "__main__":
    setproctitle("tfrepro: sweeper")
    sweeper, pulse = Sweeper(), Pulse()
    while True:
        pulse.beat()
        sweeper.sweep()
        time.sleep(SWEEP_SECONDS)
