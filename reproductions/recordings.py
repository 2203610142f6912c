"""Recordings run to megabytes, so each is stored once, by its digest, and runs point at it."""

import hashlib
import json
from dataclasses import replace
from functools import lru_cache

import zstandard

from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import LastingFault
from reproductions.engine.model.recording import Recording
from reproductions.models import Run, StoredRecording


def packed(recording: Recording) -> StoredRecording:
    """Not saved yet. This is the slow part, so do it outside a transaction."""
    document = json.dumps(stored.dump(recording), separators=(",", ":")).encode()
    return StoredRecording(digest=hashlib.sha256(document).hexdigest(), data=zstandard.compress(document))


def keep(row: StoredRecording) -> str:
    """Call it in the transaction that stores what points at it."""
    StoredRecording.objects.bulk_create([row], ignore_conflicts=True)
    return row.digest


@lru_cache(maxsize=4)
def load(digest: str) -> Recording:
    if not (data := StoredRecording.objects.filter(pk=digest).values_list("data", flat=True).first()):
        raise LastingFault("The debug log has been removed.")
    return stored.load(Recording, json.loads(zstandard.decompress(data)))


def of(run: Run) -> Recording | None:
    return load(run.recording_id) if run.recording_id else None


def whole_claim(run: Run) -> Claim:
    return replace(stored.load(Claim, run.claim), recording=of(run))
