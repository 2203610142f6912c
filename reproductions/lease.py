"""Keeps a run's lease alive while a worker is on it, and carries its progress to the database."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import Error, connection, transaction

from reproductions import runs
from reproductions.engine.model.runner import Progress
from reproductions.models import Run
from reproductions.pulse import Pulse

logger = logging.getLogger(__name__)
RENEW_SECONDS = 1


class LeaseLost(Exception):
    pass


@contextmanager
def still_held(run: Run) -> Iterator[None]:
    """A transaction in which the run stays this worker's."""
    with transaction.atomic():
        if not runs.lock(run):
            raise LeaseLost
        yield


@contextmanager
def kept_alive(run: Run) -> Iterator[Progress]:
    """The Progress raises LeaseLost once the run is no longer this worker's, which also ends the sandbox."""
    latest: tuple[str, int | None] = (run.stage, None)
    ended, lost, pulse = threading.Event(), threading.Event(), Pulse()
    pulse.beat()

    def progress(stage: str, done: int = 0, total: int = 0) -> None:
        nonlocal latest
        if lost.is_set():
            raise LeaseLost
        pulse.beat()
        latest = (stage, min(100, 100 * done // total) if total else None)

    def keep_renewing() -> None:
        fault = ""
        while not ended.wait(RENEW_SECONDS) and not lost.is_set():
            try:
                if not runs.renew(run, *latest):
                    lost.set()
            except Error as error:
                if repr(error) != fault:
                    logger.warning("Could not renew the lease: %s", error, extra={"run": run.pk})
                fault = repr(error)
                connection.close()
        connection.close()

    thread = threading.Thread(target=keep_renewing, daemon=True)
    thread.start()
    try:
        yield progress
    finally:
        ended.set()
        thread.join()
