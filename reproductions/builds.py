"""Builds, kept in the database because workers share no disk, and only until their runs have ended."""

import hashlib
import zipfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from datetime import timedelta
from pathlib import PurePosixPath
from typing import IO

import zstandard
from django.utils import timezone

from reproductions.engine.model.archive_errors import if_damaged
from reproductions.engine.model.errors import BadInput, LastingFault
from reproductions.engine.model.text import clean
from reproductions.engine.reproduce.builds import HEADER, check_header
from reproductions.models import Build, BuildPart, Run

LARGEST = 2_000_000_000
PART = 16 * 1024**2
# An upload is stored before its runs are queued, and outside their transaction, which would hold up every writer.
UPLOAD_TIME = timedelta(hours=1)


def store(name: str, file: IO[bytes]) -> Build:
    """Stores a binary, or the one in a zip, as a release or a workflow's artefact is."""
    name = clean(name)[:200]
    is_a_zip, _ = file.read(2) == b"PK", file.seek(0)
    if not is_a_zip:
        return _store(name, file)
    with if_damaged(lambda _: BadInput(f"{name} is a zip that is damaged or encrypted.")):
        return _store(name, _binary_in(zipfile.ZipFile(file), name))


def _binary_in(archive: zipfile.ZipFile, name: str) -> IO[bytes]:
    found = [it for it in archive.infolist() if PurePosixPath(it.filename).name.startswith("terraform-provider-")]
    if len(found := [it for it in found if not it.is_dir() and it.file_size > 100_000]) != 1:
        raise BadInput(
            f"{name} must hold one program whose name starts with terraform-provider-, and has {len(found)}."
        )
    return archive.open(found[0])


def _store(name: str, file: IO[bytes]) -> Build:
    build = Build.objects.create(name=name)
    try:
        fill(build, file)
    except BaseException:
        build.delete()
        raise
    return build


def fill(build: Build, file: IO[bytes], guard: Callable[[], AbstractContextManager[object]] = nullcontext) -> None:
    """Stores the file in place of whatever an earlier try left. Each write is made within `guard`."""
    check_header((part := file.read(PART))[:HEADER], build.name)
    size, digest, compressor = 0, hashlib.sha256(), zstandard.ZstdCompressor(level=1)
    with guard():
        build.parts.all().delete()
    while part:
        if (size := size + len(part)) > LARGEST:
            raise BadInput(f"{build.name} is larger than the limit of {LARGEST // 10**9} GB.")
        digest.update(part)
        data, part = compressor.compress(part), file.read(PART)
        with guard():
            build.parts.create(data=data)
    build.size, build.sha256 = size, digest.hexdigest()
    with guard():
        build.save(update_fields=["size", "sha256"])


def content(build: Build) -> Iterator[bytes]:
    digest = hashlib.sha256()
    for pk in list(build.parts.order_by("pk").values_list("pk", flat=True)):
        for data in BuildPart.objects.filter(pk=pk).values_list("data", flat=True):
            digest.update(part := zstandard.decompress(data))
            yield part
    if digest.hexdigest() != build.sha256:
        raise LastingFault("The supplied build is no longer stored whole. Check it again.")


def sweep() -> None:
    for build in Build.objects.filter(is_stored=True):
        states = set(build.runs.values_list("state", flat=True))
        if not states & set(Run.ACTIVE) and (states or build.created_at < timezone.now() - UPLOAD_TIME):
            build.parts.all().delete()
            Build.objects.filter(pk=build.pk).update(is_stored=False)
