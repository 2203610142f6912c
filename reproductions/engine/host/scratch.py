"""Room for unfinished work, and the clearing of what a killed process left."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from reproductions.engine.host.files import PARTIAL, age

PREFIX = "tfrepro-scratch-"
LONGEST_WRITE_SECONDS = 60


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Yields a temporary folder. It is locked while in use, so one whose lock is free can be cleared away."""
    parent.mkdir(parents=True, exist_ok=True)
    _clear_abandoned(parent)
    while (descriptor := _lock(folder := Path(tempfile.mkdtemp(prefix=PREFIX, dir=parent)))) is None:
        continue  # another process took it for abandoned
    try:
        yield folder
    finally:
        _remove(folder, descriptor)


def tidy(cache: Path) -> None:
    _clear_abandoned(cache)
    for pattern in (f"*/*{PARTIAL}", f"binaries/*/*{PARTIAL}"):
        for file in cache.glob(pattern):
            with suppress(OSError):
                if age(file) > LONGEST_WRITE_SECONDS:
                    file.unlink()


def _clear_abandoned(parent: Path) -> None:
    for folder in parent.glob(f"{PREFIX}*"):
        with suppress(OSError):  # it is another user's
            if (descriptor := _lock(folder)) is not None:
                _remove(folder, descriptor)


def _lock(folder: Path) -> int | None:
    """Locks the folder and returns its descriptor, or None if it is in use or gone."""
    with suppress(FileNotFoundError):
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
        with suppress(BlockingIOError):
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if folder.exists():
                return descriptor
        os.close(descriptor)
    return None


def _remove(folder: Path, descriptor: int) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    os.close(descriptor)
