"""Starts Redis, the workers and the web server, restarts any that dies, sweeps, and stops them all on a signal."""

import fcntl
import logging
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from django.db import Error

from reproductions import queues, runs
from reproductions.engine.errors import BadInput, Fault
from reproductions.engine.host import programs
from reproductions.engine.host.files import locked
from reproductions.engine.host.orphans import end_with
from reproductions.engine.host.scratch import scratch_folder
from tfrepro.home import home, make_socket_folder, redis_socket
from tfrepro.sweeper import Sweeper, tidy_cache

logger = logging.getLogger(__name__)
SWEEP_SECONDS = 2
START_SECONDS = 300
STEADY_SECONDS = 30  # a child that dies sooner waits twice as long each time, up to this
_CREDENTIALS = ("TFREPRO_GITHUB_TOKEN", "TFREPRO_CREDENTIALS_KEY", "TFREPRO_METRICS_TOKEN")
# -P keeps the current folder off the import path.
_PYTHON = [sys.executable, "-P", "-m"]


@dataclass
class Child:
    name: str
    command: list[str]
    stop_signal: int = signal.SIGTERM
    descriptors: tuple[int, ...] = ()
    has_credentials: bool = False
    node: str = ""  # a worker's name
    process: subprocess.Popen[bytes] | None = None
    _scratch: ExitStack = field(default_factory=ExitStack)
    _started_at: float = 0
    _due_at: float = 0
    _pause: float = 0

    def start(self) -> None:
        self._started_at = time.monotonic()
        given = {name: value for name, value in os.environ.items() if self.has_credentials or name not in _CREDENTIALS}
        # Its own, since a killed Celery leaves a folder, and a killed web server the upload that it was taking.
        scratch = self._scratch.enter_context(scratch_folder(Path(tempfile.gettempdir())))
        self.process = subprocess.Popen(
            self.command,
            env=given | {"TMPDIR": str(scratch)},
            stdin=subprocess.DEVNULL,
            stdout=sys.stderr,
            pass_fds=self.descriptors,
            start_new_session=True,
            preexec_fn=partial(end_with, os.getpid()),
        )

    def keep_running(self) -> None:
        if self.process and not self.alive:
            self._put_off(f"stopped with status {self.process.returncode}")
            self.stop()  # whatever it had started
        if not self.process and time.monotonic() >= self._due_at:
            try:
                self.start()
            except OSError as error:
                self._put_off(f"could not start ({error})")
                self.stop()

    def _put_off(self, what_happened: str) -> None:
        if time.monotonic() - self._started_at > STEADY_SECONDS:
            self._pause = 0
        logger.warning("%s %s, and is started again in %d s.", self.name, what_happened, self._pause)
        self._due_at = time.monotonic() + self._pause
        self._pause = min(max(1, 2 * self._pause), STEADY_SECONDS)

    @property
    def alive(self) -> bool:
        return self.process is not None and self.process.poll() is None

    def stop(self) -> None:
        if self.process:
            self.process.send_signal(self.stop_signal)
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(8)
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None
        self._scratch.close()


def _node(queue: str) -> str:
    return f"{queue}@{socket.gethostname()}-{os.getpid()}"


def redis_child() -> list[Child]:
    if os.environ.get("REDIS_URL"):
        return []
    make_socket_folder()
    server = next(programs.copies("redis-server", "redis-server"))
    listen = ["--port", "0", "--unixsocket", str(redis_socket()), "--unixsocketperm", "600"]
    # It keeps nothing: the sweep re-sends whatever is lost.
    keep = ["--save", "", "--appendonly", "no", "--dir", str(home()), "--logfile", "redis.log"]
    return [Child("Redis", [str(server), *listen, *keep, "--loglevel", "warning"])]


def _worker(queue: str, *options: str) -> Child:
    command = [*_PYTHON, "celery", "--quiet", "--app=tfrepro.celery", "worker", "--without-gossip", "--without-mingle"]
    command += [f"--queues={queue}", f"--hostname={_node(queue)}", *options]
    # Killed outright: a polite stop waits for the run, and its lease makes that needless.
    return Child(
        f"The {queue} worker", command, signal.SIGKILL, has_credentials=queue == queues.GITHUB, node=_node(queue)
    )


def worker_children(concurrency: int) -> list[Child]:
    """Two, so that a long run never delays the reading of a new issue. Neither has GitHub's credentials."""
    return [_worker(queues.CONTROL, "--concurrency=1"), _worker(queues.VERDICTS, f"--concurrency={concurrency}")]


def github_child() -> Child:
    """It only waits for the network, so a thread will do."""
    return _worker(queues.GITHUB, "--pool=threads", "--concurrency=1")


def web_child(listener: socket.socket) -> Child:
    options = [f"--bind=fd://{listener.fileno()}", "--threads=8", "--log-level=warning", "--graceful-timeout=3"]
    command = [
        *_PYTHON,
        "gunicorn",
        *options,
        "--no-control-socket",
        "--config=python:tfrepro.gunicorn",
        "tfrepro.wsgi",
    ]
    return Child("The web server", command, descriptors=(listener.fileno(),), has_credentials=True)


@contextmanager
def sole_server(host: str, port: int) -> Iterator[socket.socket]:
    with ExitStack() as stack:
        try:
            stack.enter_context(locked(home() / "serve.lock", fcntl.LOCK_EX | fcntl.LOCK_NB))
        except BlockingIOError:
            raise BadInput(f"tfrepro is already serving {home()}. Stop it, or set another TFREPRO_HOME.") from None
        try:
            listener = stack.enter_context(socket.create_server((host, port), backlog=1024))
        except OSError as error:
            raise BadInput(f"Cannot listen on {host}:{port}: {error.strerror}. Change --port or --host.") from None
        yield listener


def supervise(children: list[Child], on_ready: Callable[[], None]) -> None:
    """Returns after SIGINT, SIGTERM or SIGHUP."""
    stopping, sweeper = threading.Event(), Sweeper()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: stopping.set())
    try:
        _start(children, stopping)
        if not stopping.is_set():
            on_ready()
        while not stopping.is_set():
            for child in children:
                child.keep_running()
            sweeper.sweep()
            stopping.wait(SWEEP_SECONDS)
    finally:
        for child in reversed(children):
            child.stop()
        tidy_cache()
        with suppress(Error):
            runs.hand_back(_node(queues.VERDICTS))


def _start(children: list[Child], stopping: threading.Event) -> None:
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
        child.start()
        wait_until(lambda: queues.workers() is not None, "Redis")
    ours = {child.node for child in children if child.node}
    wait_until(lambda: ours <= {worker.name for worker in queues.workers() or []}, "The workers")
