"""Erases from an issue's debug logs, which are stored compressed, and as they came too."""

from collections.abc import Iterator
from contextlib import suppress

from django.db import transaction

from reproductions import recordings, runs
from reproductions.engine.model import stored
from reproductions.engine.model.decoding import text_of
from reproductions.engine.model.recording import Recording
from triage.debug_logs import logs
from triage.erasing.eraser import Eraser, texts_in
from triage.models import Issue, Log, Traffic
from triage.security import encryption


def texts(issue: Issue) -> Iterator[str]:
    for digest in _digests(issue):
        yield from texts_in(stored.dump(recordings.load(digest)))
    for log in issue.logs.all():
        with suppress(encryption.WrongKey):
            yield text_of(logs.original(log))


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


def _digests(issue: Issue) -> set[str]:
    holders = (issue.logs.all(), Traffic.objects.filter(issue=issue))
    return {it for some in holders for it in some.values_list("recording", flat=True) if it}


def _recordings(issue: Issue, eraser: Eraser) -> Iterator[tuple[str, Recording]]:
    """The digest and the erased copy of each recording that the eraser changes."""
    for digest in _digests(issue):
        document = stored.dump(recordings.load(digest))
        if (erased := eraser.document(document)) != document:
            yield digest, stored.load(Recording, erased)


def _originals(issue: Issue, eraser: Eraser) -> Iterator[tuple[Log, bytes]]:
    for log in issue.logs.all():
        with suppress(encryption.WrongKey):  # then nobody can read it
            if (erased := eraser.text(text := text_of(logs.original(log)))) != text:
                yield log, erased.encode()
