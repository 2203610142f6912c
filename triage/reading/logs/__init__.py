"""Reads a TF_LOG file into a Recording: lines, then entries, then messages, which are paired and masked."""

from triage.reading.logs.advice import HOW_TO_RECORD, how_to_record
from triage.reading.logs.culprits import culprit
from triage.reading.logs.names import host_of, name_of, path_of
from triage.reading.logs.recording import pasted_recording, recording_in

__all__ = [
    "HOW_TO_RECORD",
    "culprit",
    "host_of",
    "how_to_record",
    "name_of",
    "pasted_recording",
    "path_of",
    "recording_in",
]
