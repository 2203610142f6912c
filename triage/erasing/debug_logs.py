"""Erases from an issue's debug logs, which are stored compressed, and as they came too."""

from collections.abc import Iterator
from contextlib import suppress

from django.db import transaction

from reproductions import recordings, runs
from reproductions.engine.model import stored
from reproductions.engine.model.decoding import text_of
from reproductions.engine.model.recording import Recording
from triage.debug_logs import logs
from triage.erasing.eraser import Eraser
from triage.models import Issue, Log, Traffic
from triage.security import encryption


def hold(issue: Issue, eraser: Eraser) -> bool:
    return bool(next(_recordings(issue, eraser), None) or next(_originals(issue, eraser), None))


def erase_from_originals(issue: Issue, eraser: Eraser) -> None:
    for log, data in _originals(issue, eraser):
        Log.objects.filter(pk=log.pk).update(sealed_original=encryption.seal_file(data))


def erase_from_recordings(issue: Issue, eraser: Eraser) -> None:
    for old, recording in _recordings(issue, eraser):
        packed = recordings.packed(recording)
        with transaction.atomic():
            runs.restart(issue.runs.filter(recording=old))
            new = recordings.keep(packed)
            for holders in (issue.logs, issue.runs, Traffic.objects.filter(issue=issue)):
                holders.filter(recording=old).update(recording=new)
            logs.drop_unused_recordings()


def _recordings(issue: Issue, eraser: Eraser) -> Iterator[tuple[str, Recording]]:
    """Each that changes, after its digest."""
    holders = (issue.logs.all(), Traffic.objects.filter(issue=issue))
    for digest in {it for some in holders for it in some.values_list("recording", flat=True) if it}:
        document = stored.dump(recordings.load(digest))
        if (erased := eraser.document(document)) != document:
            yield digest, stored.load(Recording, erased)


def _originals(issue: Issue, eraser: Eraser) -> Iterator[tuple[Log, bytes]]:
    for log in issue.logs.all():
        with suppress(encryption.WrongKey):  # then nobody can read it
            if (erased := eraser.text(text := text_of(logs.original(log)))) != text:
                yield log, erased.encode()
