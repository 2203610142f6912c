"""Keeps debug logs: each file's recording, and its original, which only the web server and the GitHub worker open."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet
from django.utils import timezone

from reproductions import recordings, runs
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.text import clean
from reproductions.models import Attempt, Run, StoredRecording
from triage.models import Attachment, Issue, Log
from triage.reading import archives, linked, log_secrets
from triage.reading.logs import recording_in
from triage.reading.secrets import masked
from triage.reading.thread import LARGEST_LOG, ends_of
from triage.security import encryption

MOST_TOGETHER = linked.MOST_LOGS_TOGETHER


@dataclass(frozen=True)
class Arrival:
    """A log that has been read, and is not stored yet. Reading takes too long for a transaction."""

    log: Log
    recording: StoredRecording


def among(files: Iterable[archives.File], with_ends: bool = False) -> tuple[list[Arrival], str]:
    """The files that are logs with HTTP traffic, or else what is wrong with the largest."""
    found, faults = list[Arrival](), list[str]()
    for name, data in sorted(files, key=lambda file: -len(file[1])):
        try:
            found += [_read(name, data, with_ends)] if len(found) < MOST_TOGETHER else []
        except BadInput as error:
            faults.append(str(error))
    return sorted(found, key=lambda it: it.log.name), faults[0] if faults and not found else ""


def _read(name: str, data: bytes, with_ends: bool) -> Arrival:
    recording = recording_in(io.BytesIO(data))
    log = Log(
        name=masked([clean(PurePosixPath(name).name).replace("\n", " ")])[0][:200] or "debug.log",
        size=len(data),
        lines=data.count(b"\n") + 1,
        began=linked.began(data),
        ends=log_secrets.hidden(ends_of(io.BytesIO(data))) if with_ends else "",
        sealed_original=encryption.seal_file(data),
    )
    return Arrival(log, recordings.packed(recording))


def uploaded(uploads: Sequence[UploadedFile]) -> list[Arrival]:
    """Reads the logs in an upload. Raises BadInput if there is none."""
    if not uploads:
        raise BadInput("Choose a debug log first.")
    if len(uploads) > MOST_TOGETHER or sum(it.size or 0 for it in uploads) > LARGEST_LOG:
        raise BadInput(f"The limits are {MOST_TOGETHER} files at once, and {LARGEST_LOG // 10**6} MB in all.")
    found: list[Arrival] = []
    for upload in uploads:
        files = archives.unpacked(upload.name or "", upload.read())
        arrivals, fault = among(archives.logs_among(files) or files[:1], with_ends=True)
        if not arrivals:
            raise BadInput(fault or "The archive holds no log.")
        found += arrivals
    return found[:MOST_TOGETHER]


def keep(issue: Issue, arrivals: Iterable[Arrival], **fields: Any) -> None:
    """Stores the logs with the issue. Call it in a transaction."""
    fields |= {"issue": issue, "created_at": timezone.now()}
    for it in arrivals:
        for name, value in (fields | {"recording_id": recordings.keep(it.recording)}).items():
            setattr(it.log, name, value)
        it.log.save()
        if not it.log.attachment_id:
            issue.had_an_upload = True
            issue.save(update_fields=["had_an_upload"])


def renew(attachment: Attachment, arrivals: list[Arrival]) -> bool:
    """Whether its logs are others than when it was last fetched."""
    before = list(attachment.logs.values_list("pk", "recording", "size"))
    if [it[1:] for it in before] == [(it.recording.pk, it.log.size) for it in arrivals]:
        return False
    keep(attachment.issue, arrivals, attachment=attachment)
    remove(attachment.logs.filter(pk__in=[it[0] for it in before]))
    return True


def original(log: Log) -> bytes:
    return encryption.unseal_file(bytes(log.sealed_original))


def remove(logs: QuerySet[Log]) -> None:
    if logs.delete()[0]:
        drop_unused_recordings()


def drop_unused_recordings() -> None:
    """Deletes each recording that no issue has any more, with the attempts that quote its answers."""
    unused = list(StoredRecording.objects.filter(logs=None, traffic=None).values_list("pk", flat=True))
    if unused:
        runs.cancel(Run.objects.filter(recording__in=unused))
        Attempt.objects.filter(run__recording__in=unused, scenario__replayed=True).delete()
        StoredRecording.objects.filter(pk__in=unused).only("pk").delete()
