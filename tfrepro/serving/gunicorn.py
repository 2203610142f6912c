"""gunicorn's configuration. Naming one also keeps it from reading a gunicorn.conf.py in the current folder."""

from typing import Any

from reproductions.engine.host.orphans import end_with
from reproductions.pulse import Pulse

timeout = 0  # the watchdog's job. gunicorn's own would take a machine's pause for a hang


def post_fork(_server: Any, worker: Any) -> None:
    end_with(worker.ppid)  # or the worker of a killed server would hold the port against the next
    worker.notify = Pulse().beat  # which its loop calls on each round


def pre_request(_worker: Any, _request: Any) -> None:
    Pulse().beat()


def post_request(_worker: Any, _request: Any) -> None:
    Pulse().rest()
