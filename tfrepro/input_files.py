"""Reads the files that a user names, up to a limit. The name - is standard input."""

import sys
from pathlib import Path

from reproductions.engine.model.errors import BadInput
from triage.reading.thread import LARGEST_REPORT, Thread, decoded, parse_thread


def read_bytes(path: Path, most: int) -> bytes:
    if path == Path("-"):
        return sys.stdin.buffer.read(most)
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None


def text_in(path: Path, what: str) -> str:
    return decoded(read_bytes(path, LARGEST_REPORT + 1), what)


def thread_in(path: Path) -> Thread:
    return parse_thread(text_in(path, "The report"))
