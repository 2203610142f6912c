"""Puts a supplied binary on this machine's disk for as long as a run needs it."""

import fcntl
import shutil
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from reproductions.engine.host.config import cache_folder
from reproductions.engine.host.files import locked


@contextmanager
def on_disk(parts: Iterable[bytes]) -> Iterator[Path]:
    shelf = cache_folder() / "builds"
    _clear_abandoned(shelf)
    folder = shelf / uuid.uuid4().hex
    with locked(folder.with_suffix(".lock")):
        try:
            folder.mkdir(mode=0o700)
            with (binary := folder / "provider").open("wb") as file:
                file.writelines(parts)
            binary.chmod(0o755)
            yield binary
        finally:
            _remove(folder)


def _clear_abandoned(shelf: Path) -> None:
    """A folder is made only under its lock, so one whose lock is free was left by a worker that died."""
    for folder in shelf.glob("*/"):
        with suppress(BlockingIOError), locked(folder.with_suffix(".lock"), fcntl.LOCK_EX | fcntl.LOCK_NB):
            _remove(folder)


def _remove(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.with_suffix(".lock").unlink(missing_ok=True)
