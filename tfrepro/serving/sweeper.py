"""Finds the work that no message will bring. It runs in the supervisor, outside the queues that it repairs."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field

from django.db import close_old_connections

from reproductions import builds, runs
from reproductions.engine.host.config import cache_folder
from reproductions.engine.host.scratch import tidy
from reproductions.outages import is_outage
from triage.ingest import github_jobs
from triage.issues import decisions
from triage.operations import control_worker

logger = logging.getLogger(__name__)


@dataclass
class Sweeper:
    _faults: dict[Callable[[], object], str] = field(default_factory=dict)
    _was_cut_off: bool = False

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
            if self._was_cut_off:
                runs.extend_leases()
            runs.sweep()
            self._was_cut_off = False
        except Exception as error:
            self._was_cut_off = is_outage(error)
            raise


def tidy_cache() -> None:
    tidy(cache_folder())
