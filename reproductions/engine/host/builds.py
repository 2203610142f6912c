"""Puts a supplied binary on this machine's disk for as long as a run needs it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from reproductions.engine.host.config import cache_folder
from reproductions.engine.host.scratch import scratch_folder


@contextmanager
def on_disk(parts: Iterable[bytes]) -> Iterator[Path]:
    with scratch_folder(cache_folder()) as folder:
        with (binary := folder / "provider").open("wb") as file:
            file.writelines(parts)
        binary.chmod(0o755)
        yield binary
