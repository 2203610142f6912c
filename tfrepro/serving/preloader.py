"""One process loads tfrepro and forks the workers and the web server, which then share most of their memory.

It never sees a credential: each fork reads its own orders from its own socket. multiprocessing's fork server would
inherit them, and needs a socket file that a kill leaves behind.
"""

import gc
import json
import logging
import os
import runpy
import select
import signal
import socket
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module

import django
import psutil
from django.conf import settings
from setproctitle import setproctitle

from reproductions.engine.host.orphans import end_with
from tfrepro import credentials

logger = logging.getLogger(__name__)
LISTENER = "{listener}"  # in a command, stands for the listener's descriptor
LOADING_SECONDS = 120
_ENDING = struct.Struct("ii")  # a fork's process id and exit status
_LIBRARIES = (
    "celery.apps.worker",
    "celery.bin.celery",
    "celery.concurrency.prefork",
    "celery.events.state",
    "celery.worker.consumer",
    "gunicorn.app.wsgiapp",
    "kombu.transport.redis",
)


class Preloader:
    _process: subprocess.Popen[bytes] | None = None
    _channel: socket.socket

    def __init__(self, is_stopping: Callable[[], bool] = lambda: False) -> None:
        self._is_stopping = is_stopping
        self._statuses: dict[int, int] = {}
        self.while_waiting: Callable[[], None] = lambda: None

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def fork(self, command: list[str], variables: dict[str, str], listener: socket.socket | None) -> psutil.Process:
        """The command names a Python module, or a program by its path. The fork leads a session of its own."""
        if self._process and (status := self._process.poll()) is not None:
            logger.warning("The preloader stopped with status %d, and its forks with it.", status)
            self.close()
        if not self._process:
            self._start()
        ours, theirs = socket.socketpair()
        with ours:
            with theirs:
                socket.send_fds(self._channel, [b"."], [it.fileno() for it in (theirs, listener) if it])
            ours.sendall(json.dumps([command, variables]).encode() + b"\n")
            self._wait_for(ours)
            try:
                return psutil.Process(int(ours.recv(20)))
            except (ValueError, ConnectionResetError, psutil.NoSuchProcess):
                raise ChildProcessError("it or the preloader stopped at once") from None

    def status_of(self, fork: int) -> int | None:
        """The exit status of a fork that has ended, or None if it ended with the preloader."""
        with suppress(OSError):
            while report := self._channel.recv(_ENDING.size, socket.MSG_DONTWAIT):
                self._statuses.update([_ENDING.unpack(report)])
        return self._statuses.pop(fork, None)

    def close(self) -> None:
        """Kills the preloader, and with it its forks."""
        if self._process:
            self._process.kill()
            self._process.wait()
            self._channel.close()
            self._process = None

    def _wait_for(self, answer: socket.socket) -> None:
        deadline = time.monotonic() + LOADING_SECONDS
        while not select.select([answer], [], [], 0.1)[0]:
            self.while_waiting()
            if self._is_stopping():
                raise InterruptedError("tfrepro is stopping")
            if time.monotonic() > deadline:
                self.close()
                raise TimeoutError("the preloader did not answer")

    def _start(self) -> None:
        self._channel, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],  # -P keeps the current folder off the import path
                env=credentials.environment_without_them(),
                stdin=theirs.fileno(),
                stdout=sys.stderr,
                start_new_session=True,
                preexec_fn=partial(end_with, os.getpid()),
            )


def _load() -> None:
    """Imports all that the forks share. Nothing here may start a thread or open a connection."""
    setproctitle("tfrepro: preloader")  # Celery and gunicorn then name their processes with it too
    django.setup()
    from tfrepro.celery import app

    # The pages too, or a web server that is started again after an upgrade would mix two releases.
    for module in [*app.conf.include, settings.ROOT_URLCONF, "tfrepro.wsgi", *_LIBRARIES]:
        import_module(module)
    gc.collect()
    gc.freeze()  # or the collector, by marking each object, would give each fork its own copy


def _fork_on_request() -> list[int]:
    """Returns only in a fork, with the descriptors that were sent for it."""
    parent = os.getpid()
    with socket.socket(fileno=0) as channel, suppress(ConnectionError):
        signal.signal(signal.SIGCHLD, lambda *_: _report_endings(channel))
        while descriptors := socket.recv_fds(channel, 1, 2)[1]:
            if os.fork() == 0:
                end_with(parent)
                os.setsid()
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                return descriptors
            for descriptor in descriptors:
                os.close(descriptor)
    sys.exit()


def _report_endings(channel: socket.socket) -> None:
    with suppress(ChildProcessError):
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            channel.sendall(_ENDING.pack(ended[0], os.waitstatus_to_exitcode(ended[1])))


def _follow(orders: int, listener: int | None = None) -> None:
    os.set_inheritable(os.open(os.devnull, os.O_RDONLY), True)  # as stdin, which was the channel
    with socket.socket(fileno=orders) as supervisor, supervisor.makefile() as lines:
        command, variables = json.loads(lines.readline())
        supervisor.sendall(b"%d" % os.getpid())
    os.environ.update(variables)
    if "/" in command[0]:
        os.execv(command[0], command)
    # These were read before it had its variables.
    tempfile.tempdir = None
    settings.GITHUB_TOKEN, settings.METRICS_TOKEN = credentials.github_token(), credentials.metrics_token()
    sys.argv = [it.replace(LISTENER, str(listener)) for it in command]
    runpy.run_module(command[0], run_name="__main__")


if __name__ == "__main__":
    _load()
    _follow(*_fork_on_request())
