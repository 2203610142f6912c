"""Binaries on disk: fetched on demand, shared between processes, evicted when least recently used."""

import errno
import fcntl
import hashlib
import json
import os
import shutil
import stat
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from reproductions.engine.host import config
from reproductions.engine.host.archives import extract_binary
from reproductions.engine.host.catalogue import MALFORMED, Catalogue, configured_sources, key
from reproductions.engine.host.files import locked, move_into_place, read_json, remember, write_atomically
from reproductions.engine.host.scratch import scratch_folder
from reproductions.engine.host.sources.base import Offer, Source, binary_name
from reproductions.engine.model.errors import Fault, Unreachable, Unverified
from reproductions.engine.model.runner import Progress, silent
from reproductions.engine.model.toolchain import Cli

# The largest provider is 1.3 GB, and is unpacked beside its archive.
ROOM_NEEDED = 3 * config.GB
FILES = "files"  # in a package's entry, the folder that takes the place of a binary


@dataclass(frozen=True)
class Store:
    """An entry is a folder with one binary and what was learnt from it.

    Whoever uses or fills an entry shares its "use" lock, and eviction needs that lock alone.
    """

    catalogue: Catalogue
    folder: Path
    limit: int

    @classmethod
    def from_environment(cls, cli: Cli = "terraform") -> "Store":
        cache = config.cache_folder()
        return cls(Catalogue(configured_sources(cli), cache / "listings"), cache / "binaries", config.cache_limit())

    @contextmanager
    def binary(self, program: str, version: str, progress: Progress = silent) -> Iterator[Path]:
        """The binary stays on disk until the block ends."""
        listing = self.catalogue.listing(program)
        offers, failures, unverified, unreachable = listing.offers.get(version, []), [], 0, 0
        for source, offer in sorted(offers, key=lambda pair: not self.holds(program, *pair)):
            path = self._path(program, source, offer)
            with locked(self.lock(path.parent, "use"), fcntl.LOCK_SH):
                try:
                    self._fill(path, program, source, offer, progress)
                except (Fault, OSError, zipfile.BadZipFile, *MALFORMED) as error:
                    failures.append(f"{source.name}: {error if isinstance(error, Fault | OSError) else repr(error)}")
                    unverified += isinstance(error, Unverified)
                    unreachable += isinstance(error, Unreachable)
                    continue
                os.utime(path.parent, ns=(time.time_ns(),) * 2)  # finer than the clock that files get
                self.evict()
                yield path
                return
        why = "; ".join(failures) or listing.outage or "No source offers it."
        if 0 < unreachable == len(offers):
            why += ". If this machine can never download from there, leave that source out of TFREPRO_SOURCES."
        raise (Unverified if 0 < unverified == len(offers) else Fault)(f"Could not fetch {program} {version}. {why}")

    def holds(self, program: str, source: Source, offer: Offer) -> bool:
        return self._path(program, source, offer).exists()

    def _path(self, program: str, source: Source, offer: Offer) -> Path:
        # The source is in the name because two sources' builds of one version differ.
        name = binary_name(program)
        return self.folder / f"{name}-{offer.version}-{key(source.name, program)}" / name

    def lock(self, entry: Path, purpose: str) -> Path:
        return self.folder / ".locks" / f"{entry.name}.{purpose}"

    def _fill(self, path: Path, program: str, source: Source, offer: Offer, progress: Progress) -> None:
        with locked(self.lock(path.parent, "fill")):
            while not (path.exists() and read_json(path.with_name("size.json")) == size_of(path)):
                try:
                    self._download(path, program, source, offer, progress)
                    return
                except OSError as error:
                    # The disk may be smaller than the limit.
                    if error.errno not in (errno.ENOSPC, errno.EDQUOT) or not self.evict(at_least=ROOM_NEEDED):
                        raise

    def _download(self, path: Path, program: str, source: Source, offer: Offer, progress: Progress) -> None:
        label = f"{program.rpartition('/')[2]} {offer.version}"
        with scratch_folder(self.folder.parent) as scratch:
            archive = source.fetch(program, offer, scratch, lambda *sizes: progress(f"Downloading {label}", *sizes))
            progress(f"Unpacking {label}")
            extract_binary(archive, path.name, binary := scratch / path.name)
            write_atomically(path.with_name("size.json"), str(binary.stat().st_size))
            move_into_place(binary, path)

    def sizes(self) -> dict[Path, int]:
        """Bytes by entry, least recently used first."""
        found = []
        for entry in self.folder.glob("[!.]*"):
            with suppress(FileNotFoundError):  # another process is evicting it
                found.append((entry.stat().st_mtime, entry, _size_of_entry(entry)))
        return {entry: size for _, entry, size in sorted(found)}

    def evict(self, at_least: int = 0) -> int:
        """Deletes the least recently used entries that are over the limit, and returns the bytes freed."""
        sizes, freed = self.sizes(), 0
        excess = max(at_least, sum(sizes.values()) - self.limit)
        for entry, size in sizes.items():
            if freed >= excess:
                break
            with suppress(BlockingIOError), locked(self.lock(entry, "use"), fcntl.LOCK_EX | fcntl.LOCK_NB):
                shutil.rmtree(entry, ignore_errors=True)
                freed += 0 if entry.exists() else size
        return freed


def size_of(path: Path) -> int:
    """A build may be adding and removing files meanwhile."""
    if not path.is_dir():
        return path.lstat().st_size
    size = 0
    for folder, folders, files in os.walk(path):
        for name in folders + files:
            with suppress(FileNotFoundError):
                found = os.lstat(f"{folder}/{name}")
                size += 0 if stat.S_ISDIR(found.st_mode) else found.st_size
    return size


def _size_of_entry(entry: Path) -> int:
    """A package has thousands of files, which are not counted anew each time."""
    known = read_json(entry / "size.json") if (entry / FILES).is_dir() else None
    return known if isinstance(known, int) else size_of(entry)


def digest_of(binary: Path) -> str:
    """The SHA-256 of a stored binary. It is saved beside it, since reading a large provider takes seconds."""
    found, saved = binary.stat(), binary.with_name("digest.json")
    stamp = [found.st_size, found.st_mtime_ns]
    match read_json(saved):
        case [str(digest), *rest] if rest == stamp:
            return digest
    with binary.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    remember(saved, json.dumps([digest, *stamp]))
    return digest


def cache_usage() -> str:
    """Describes the cache's size and free space. Raises Fault when there is no room for a provider."""
    store, cache = Store.from_environment(), config.cache_folder()
    cache.mkdir(parents=True, exist_ok=True)
    free, used = shutil.disk_usage(cache).free, sum(store.sizes().values())
    usage = (
        f"{cache} holds {used / config.GB:.1f} of {store.limit / config.GB:g} GB, with {free / config.GB:.1f} GB free."
    )
    if free < ROOM_NEEDED or not os.access(cache, os.W_OK):
        raise Fault(f"{usage} A large provider needs 3 GB that you may write to. Make room, or move TFREPRO_CACHE.")
    return usage
