"""The service's processes: how each is started, kept running and stopped."""

import logging
import os
import signal
import socket
import tempfile
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from reproductions import pulse, queues
from reproductions.engine.host import programs
from reproductions.engine.host.scratch import scratch_folder
from tfrepro import credentials
from tfrepro.home import home, make_socket_folder, redis_socket
from tfrepro.serving.preloader import LISTENER, Preloader
from triage.proposing.asking.settings import chosen_model

logger = logging.getLogger(__name__)
STEADY_SECONDS = 30  # a child that dies sooner waits twice as long each time, up to this
WEB_THREADS = 8
_READS_LOGS = 10  # as a longest step, since reading the largest debug logs is one


@dataclass
class Child:
    name: str
    command: list[str]
    stop_signal: int = signal.SIGTERM
    listener: socket.socket | None = None
    has_credentials: bool = False
    has_the_models_key: bool = False
    has_the_addresses: bool = False
    node: str = ""  # a worker's name
    is_redis: bool = False
    threads: int = 1  # that share the work of one process
    longest_step: float = 1.3  # in processor time, as a multiple of TFREPRO_HANG_SECONDS
    process: psutil.Process | None = None
    pulses: Path = field(init=False)
    _scratch: ExitStack = field(default_factory=ExitStack)
    _started_at: float = 0
    _due_at: float = 0
    _pause: float = 0

    def start(self, preloader: Preloader) -> None:
        self._started_at = time.monotonic()
        # Its own, since a killed Celery leaves a folder, and a killed web server the upload that it was taking.
        scratch = self._scratch.enter_context(scratch_folder(Path(tempfile.gettempdir())))
        self.pulses = scratch / "pulses"
        self.pulses.mkdir()
        variables = {"TMPDIR": str(scratch), pulse.FOLDER: str(self.pulses)}
        variables |= credentials.given() if self.has_credentials else {}
        variables |= credentials.of_the_model() if self.has_the_models_key else {}
        variables |= credentials.of_the_notifier() if self.has_the_addresses else {}
        self.process = preloader.fork(self.command, variables, self.listener)

    def keep_running(self, preloader: Preloader) -> None:
        if self.process and not self.alive:
            status = preloader.status_of(self.process.pid)
            self._put_off("stopped" if status is None else f"stopped with status {status}")
            self.stop()  # whatever it had started
        if not self.process and time.monotonic() >= self._due_at:
            try:
                self.start(preloader)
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
        # With the preloader gone, nothing may be there to reap it, as in a container.
        with suppress(psutil.NoSuchProcess):
            if self.process and self.process.is_running():
                return self.process.status() != psutil.STATUS_ZOMBIE
        return False

    @property
    def is_down(self) -> bool:
        """Whether it has ended, and has not been started again yet."""
        return not self.alive and bool(self.process or self._due_at)

    def stop(self) -> None:
        if self.process:
            with suppress(psutil.NoSuchProcess, psutil.TimeoutExpired):
                if self.alive:  # a hung preloader leaves the dead unreaped, and waiting for those would take long
                    self.process.send_signal(self.stop_signal)
                    self.process.resume()  # or one that is stopped would not hear it
                    self.process.wait(8)
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process = None
        self._scratch.close()


def node_of(queue: str) -> str:
    return f"{queue}@{socket.gethostname()}-{os.getpid()}"


def redis() -> list[Child]:
    if os.environ.get("REDIS_URL"):
        return []
    make_socket_folder()
    server = next(programs.copies("redis-server", "redis-server"))
    listen = ["--port", "0", "--unixsocket", str(redis_socket()), "--unixsocketperm", "600"]
    # It keeps nothing: the sweep re-sends whatever is lost.
    keep = ["--save", "", "--appendonly", "no", "--dir", str(home()), "--logfile", "redis.log"]
    return [Child("Redis", [str(server.absolute()), *listen, *keep, "--loglevel", "warning"], is_redis=True)]


def _worker(queue: str, *options: str) -> Child:
    command = ["celery", "--quiet", "--app=tfrepro.celery", "worker", "--without-gossip", "--without-mingle"]
    command += [f"--queues={queue}", f"--hostname={node_of(queue)}", *options]
    # Killed outright: a polite stop waits for the run, and its lease makes that needless.
    return Child(
        f"The {queue} worker", command, signal.SIGKILL, has_credentials=queue == queues.GITHUB, node=node_of(queue)
    )


def workers(concurrency: int) -> list[Child]:
    """The control and verdicts workers, apart so that no run delays a reading. Neither has GitHub's credentials."""
    return [_worker(queues.CONTROL, "--concurrency=1"), _worker(queues.VERDICTS, f"--concurrency={concurrency}")]


def github_worker() -> Child:
    """The worker that talks to GitHub. It only waits for the network, so a thread will do."""
    worker = _worker(queues.GITHUB, "--pool=threads", "--concurrency=1")
    worker.longest_step = _READS_LOGS
    return worker


def model_worker() -> list[Child]:
    if not chosen_model():
        return []
    return [Child("The model worker", ["tfrepro.serving.model_worker"], has_the_models_key=True)]


def notifier() -> list[Child]:
    if not credentials.addresses():
        return []
    return [Child("The notifier", ["tfrepro.notifying.notifier"], has_the_addresses=True)]


def sweeper() -> Child:
    return Child("The sweeper", ["tfrepro.serving.sweeper"])


def web_server(listener: socket.socket) -> Child:
    """The web server. It is one process, whatever WEB_CONCURRENCY says, because rates are counted in its memory."""
    options = [f"--bind=fd://{LISTENER}", "--workers=1", f"--threads={WEB_THREADS}", "--log-level=warning"]
    options += ["--graceful-timeout=3", "--no-control-socket", "--config=python:tfrepro.serving.gunicorn"]
    return Child(
        "The web server",
        ["gunicorn", *options, "tfrepro.wsgi"],
        listener=listener,
        has_credentials=True,
        threads=WEB_THREADS,
        longest_step=_READS_LOGS,
    )
