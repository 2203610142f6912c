"""Tells the supervisor which threads have work in hand, and when each last took a step in it.

Each is an empty file, named for the thread, so that it can be read whatever has become of the process.
"""

import os
import threading
from contextlib import suppress
from pathlib import Path

FOLDER = "_TFREPRO_PULSES"  # the variable by which the supervisor names it. Without one, nothing is told


class Pulse:
    """Of the thread that makes it."""

    def __init__(self) -> None:
        folder = os.environ.get(FOLDER)
        self._file = Path(folder, str(threading.get_native_id())) if folder else None

    def beat(self) -> None:
        """The first begins the work."""
        if self._file:
            with suppress(OSError):
                self._file.touch()

    def rest(self) -> None:
        if self._file:
            with suppress(OSError):
                self._file.unlink()


def read(folder: Path) -> dict[int, int]:
    """When each thread that is at work last beat."""
    beats = {}
    with suppress(OSError):
        for file in folder.iterdir():
            with suppress(OSError):
                beats[int(file.name)] = file.stat().st_mtime_ns
    return beats
