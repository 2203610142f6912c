"""Work in a second thread, which never outlives the block that began it."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from contextlib import contextmanager
from threading import Event
from typing import TypeVar

from reproductions.engine.model.errors import Fault
from reproductions.engine.model.runner import Progress

T = TypeVar("T")
_TICK = 0.1


@contextmanager
def in_the_background(work: Callable[[Progress], T], on_tick: Callable[[], None]) -> Iterator[Callable[[], T | None]]:
    """Runs the work in a thread until the block ends, and yields a function that waits for its result.

    That function returns None after a fault.
    """
    has_ended = Event()

    def progress(stage: str, done: int = 0, total: int = 0) -> None:
        if has_ended.is_set():
            raise CancelledError

    def result() -> T | None:
        while wait([future], _TICK).not_done:
            on_tick()
        return None if isinstance(future.exception(), Fault) else future.result()

    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(work, progress)
        try:
            yield result
        finally:
            has_ended.set()
