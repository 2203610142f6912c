"""The modules and compiled packages of one repository's builds: an entry of the store, so under its cap."""

import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from reproductions.engine.host.catalogue import key
from reproductions.engine.host.files import locked, remember
from reproductions.engine.host.store import FILES, Store, size_of


@dataclass(frozen=True)
class GoCache:
    folder: Path

    @property
    def modules(self) -> Path:
        return self.folder / "modules"

    @property
    def compiled(self) -> Path:
        return self.folder / "compiled"

    def layer(self, folder: Path, seen_at: str) -> None:
        """Makes a build cache of links to this one's files, for a sandbox that sees those read-only."""

        def link(file: str, copy: str) -> None:
            Path(copy).symlink_to(seen_at / Path(file).relative_to(self.compiled))

        shutil.copytree(self.compiled, folder, copy_function=link)


@contextmanager
def go_cache(owner: str) -> Iterator[GoCache]:
    store = Store.from_environment()
    entry = store.folder / f"go-builds-{key(owner)}"
    cache = GoCache(entry / FILES)
    try:
        with locked(store.lock(entry, "use"), fcntl.LOCK_SH):
            for folder in (cache.modules, cache.compiled):
                folder.mkdir(parents=True, exist_ok=True)
            try:
                yield cache
            finally:
                remember(entry / "size.json", str(size_of(cache.folder)))
                with suppress(OSError):
                    os.utime(entry)
    finally:
        store.evict()
