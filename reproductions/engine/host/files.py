"""File operations that are safe when several processes share the cache."""

import fcntl
import json
import os
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

PARTIAL = ".partial"


@contextmanager
def locked(path: Path, mode: int = fcntl.LOCK_EX) -> Iterator[None]:
    """The kernel drops the lock when its holder dies, so none goes stale."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as handle:
        fcntl.flock(handle, mode)
        yield


def write_atomically(path: Path, text: str, mode: int = 0o666) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{uuid.uuid4().hex}{PARTIAL}")
    try:
        temporary.touch(mode)
        temporary.write_text(text, encoding="utf-8")
        move_into_place(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)


def remember(path: Path, text: str) -> None:
    """Writes what can be found out again. It ignores a failure, so that a full disk does not cost the run."""
    with suppress(OSError):
        write_atomically(path, text)


def move_into_place(finished: Path, path: Path) -> None:
    """Flushes the file and renames it, so that a power cut cannot leave the name with half of the content."""
    with finished.open("rb") as file:
        os.fsync(file.fileno())
    finished.replace(path)


def read_json(path: Path) -> Any:
    """The file's JSON, or None if it is missing or damaged: whatever is in the cache can be made again."""
    try:
        return json.loads(path.read_bytes())
    except (OSError, ValueError):
        return None


def age(path: Path) -> float:
    """Seconds since the file was written; endless when there is none."""
    try:
        return time.time() - path.stat().st_mtime
    except FileNotFoundError:
        return float("inf")
