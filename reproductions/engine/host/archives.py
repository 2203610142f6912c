"""Takes the one binary out of a release, or the plain files out of a package. No path in an archive is trusted."""

import re
import shutil
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO

import zstandard

from reproductions.engine.host.sources.base import LARGEST_FILE, is_named
from reproductions.engine.model.archive_errors import if_damaged
from reproductions.engine.model.errors import Fault
from reproductions.engine.reproduce.builds import ELF


def extract_binary(archive: Path, name: str, target: Path) -> None:
    # Old packages keep it under bin/ and new ones under plugins/.
    with if_damaged(lambda error: Fault(f"The archive of {name} is damaged ({error})")):
        for path, member in _members(archive, name):
            if is_named(PurePosixPath(path).name, name) and member.read(len(ELF)) == ELF:
                _copy(member, target)
                return
    raise Fault(f"The archive holds no Linux program named {name}")


def extract_package(archive: Path, folder: Path) -> None:
    """Unpacks a conda package's plain files. Links are left out, so that none leads out of the folder."""
    size = 0
    with if_damaged(lambda error: Fault(f"The package is damaged ({error})")):
        for path, member in _members(archive, ""):
            if path.startswith("/") or ".." in PurePosixPath(path).parts:
                raise Fault("The package holds a path that leads out of it")
            if path.startswith(("info/", "info-")):
                continue
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            with (folder / path).open("wb") as file:
                shutil.copyfileobj(member, file)
                size += file.tell()
            (folder / path).chmod(0o755)
            if size > LARGEST_FILE:
                raise Fault("The archive unpacks to more than any release")


def _copy(rest: IO[bytes], target: Path) -> None:
    with target.open("wb") as file:
        file.write(ELF)
        while chunk := rest.read(1 << 20):
            file.write(chunk)
            if file.tell() > LARGEST_FILE:
                raise Fault("The archive unpacks to more than any release")
    target.chmod(0o755)


def _members(archive: Path, name: str) -> Iterator[tuple[str, IO[bytes]]]:
    with archive.open("rb") as file:
        magic = file.read(len(ELF))
        file.seek(0)
        if magic == ELF:
            yield name, file
        elif magic.startswith(b"PK"):
            yield from _zip_members(file)
        else:
            yield from _tar_members(file)


def _zip_members(file: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]]:
    with zipfile.ZipFile(file) as contents:
        for path in contents.namelist():
            with contents.open(path) as member:
                if re.fullmatch(r"pkg-.*\.tar\.zst", path):  # a .conda package
                    yield from _tar_members(zstandard.ZstdDecompressor().stream_reader(member))
                else:
                    yield path, member


def _tar_members(file: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]]:
    with tarfile.open(fileobj=file, mode="r|*", bufsize=1 << 16) as contents:
        for entry in contents:
            if entry.isfile() and (member := contents.extractfile(entry)):
                yield entry.name, member
