"""gunicorn's configuration. Naming one also keeps it from reading a gunicorn.conf.py in the current folder."""

from typing import Any

from reproductions.engine.host.orphans import end_with


def post_fork(_server: Any, worker: Any) -> None:
    """Or the worker of a killed server would hold the port against the next."""
    end_with(worker.ppid)
