"""One process loads tfrepro and forks the workers and the web server, which then share most of their memory.

It never sees a credential: each fork reads its own orders from its own socket. multiprocessing's fork server would
inherit them, and needs a socket file that a kill leaves behind.
"""

import gc
import json
import os
import runpy
import signal
import socket
import subprocess
import sys
import tempfile
from functools import partial
from importlib import import_module

import django
import psutil
from django.conf import settings
from setproctitle import setproctitle

from reproductions.engine.host.orphans import end_with
from tfrepro import credentials

LISTENER = "{listener}"  # in a command, stands for the listener's descriptor
LOADING_SECONDS = 120


class Preloader:
    _process: subprocess.Popen[bytes] | None = None
    _channel: socket.socket

    def fork(self, command: list[str], variables: dict[str, str], listener: socket.socket | None) -> psutil.Process:
        """The command names a Python module, or a program by its path. The fork leads a session of its own."""
        if not self._process or self._process.poll() is not None:
            self.close()
            self._start()
        ours, theirs = socket.socketpair()
        with ours:
            with theirs:
                socket.send_fds(self._channel, [b"."], [it.fileno() for it in (theirs, listener) if it])
            ours.settimeout(LOADING_SECONDS)
            ours.sendall(json.dumps([command, variables]).encode() + b"\n")
            try:
                return psutil.Process(int(ours.recv(20)))
            except (ValueError, psutil.NoSuchProcess):
                raise ChildProcessError("it stopped at once") from None

    def close(self) -> None:
        """Its forks end with it."""
        if self._process:
            self._process.kill()
            self._process.wait()
            self._channel.close()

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
    """Nothing here may start a thread or open a connection."""
    setproctitle("tfrepro: preloader")  # Celery and gunicorn then name their processes with it too
    django.setup()
    from tfrepro.celery import app

    for module in [*app.conf.include, "celery.bin.celery", "celery.apps.worker", "kombu.transport.redis"]:
        import_module(module)
    gc.collect()
    gc.freeze()  # or the collector, by marking each object, would give each fork its own copy


def _fork_on_request() -> list[int]:
    """Returns only in a fork, with the descriptors that were sent for it."""
    parent = os.getpid()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that the kernel reaps them
    with socket.socket(fileno=0) as channel:
        while descriptors := socket.recv_fds(channel, 1, 2)[1]:
            if os.fork() == 0:
                end_with(parent)
                os.setsid()
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                return descriptors
            for descriptor in descriptors:
                os.close(descriptor)
    sys.exit()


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
