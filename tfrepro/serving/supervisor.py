"""Starts the service's children, replaces any that dies or hangs, and stops them all on a signal."""

import os
import signal
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from django.conf import settings
from django.db import Error, connection

from reproductions import queues, runs
from reproductions.engine.model.errors import BadInput, Fault
from tfrepro.home import home, serving_lock
from tfrepro.serving.children import Child, node_of
from tfrepro.serving.preloader import Preloader
from tfrepro.serving.sweeper import tidy_cache
from tfrepro.serving.watchdog import LOOK_SECONDS, Watchdog

START_SECONDS = 300


@contextmanager
def sole_server(host: str, port: int) -> Iterator[socket.socket]:
    with ExitStack() as stack:
        try:
            stack.enter_context(serving_lock())
        except BlockingIOError:
            raise BadInput(f"tfrepro is already serving {home()}. Stop it, or set another TFREPRO_HOME.") from None
        try:
            listener = stack.enter_context(socket.create_server((host, port), backlog=1024))
        except OSError as error:
            raise BadInput(f"Cannot listen on {host}:{port}: {error.strerror}. Change --port or --host.") from None
        yield listener


class _Stopping:
    """A flag that a signal handler can set. A threading.Event could deadlock on its own lock there."""

    def __init__(self) -> None:
        self._is_set = False
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, self._set)

    def _set(self, *_: object) -> None:
        self._is_set = True

    def is_set(self) -> bool:
        return self._is_set

    def wait(self, seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not self._is_set and time.monotonic() < deadline:
            time.sleep(0.1)
        return self._is_set


def supervise(children: list[Child], on_ready: Callable[[], None]) -> None:
    """Returns after SIGINT, SIGTERM or SIGHUP."""
    stopping = _Stopping()
    preloader = Preloader(stopping.is_set)
    watchdog = Watchdog(children, preloader, settings.HANG_SECONDS)
    preloader.while_waiting = watchdog.look
    try:
        _start(children, preloader, stopping)
        if not stopping.is_set():
            on_ready()
        connection.close()  # the loop must never wait for the database, which a hung child may hold
        while not stopping.is_set():
            watchdog.look()
            for child in children:
                child.keep_running(preloader)
            stopping.wait(LOOK_SECONDS)
    finally:
        for child in reversed(children):
            child.stop()
        preloader.close()
        tidy_cache()
        with suppress(Error):
            runs.hand_back(node_of(queues.VERDICTS))


def _start(children: list[Child], preloader: Preloader, stopping: _Stopping) -> None:
    deadline = time.monotonic() + START_SECONDS

    def wait_until(condition: Callable[[], bool], what: str) -> None:
        while not condition() and not stopping.wait(0.1):
            if dead := next((child for child in children if child.process and not child.alive), None):
                raise Fault(f"{dead.name} stopped while starting. Run `tfrepro doctor`.")
            if time.monotonic() > deadline:
                raise Fault(f"{what} did not start in {START_SECONDS} s. Run `tfrepro doctor`.")

    if os.environ.get("REDIS_URL") and queues.workers() is None:
        raise Fault("The Redis at REDIS_URL does not answer.")
    for child in children:
        try:
            child.start(preloader)
        except InterruptedError:
            return
        except OSError as error:
            raise Fault(f"{child.name} could not start ({error}). Run `tfrepro doctor`.") from None
        wait_until(lambda: queues.workers() is not None, "Redis")
    ours = {child.node for child in children if child.node}
    wait_until(lambda: ours <= {worker.name for worker in queues.workers() or []}, "The workers")
