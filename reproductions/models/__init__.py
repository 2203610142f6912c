from reproductions.models.audits import AuditFinding, AuditPart, AuditRun, AuditSkip
from reproductions.models.erased import ErasedRun
from reproductions.models.runs import Attempt, Run
from reproductions.models.supplied import Build, BuildPart, StoredRecording

__all__ = [
    "Attempt",
    "AuditFinding",
    "AuditPart",
    "AuditRun",
    "AuditSkip",
    "Build",
    "BuildPart",
    "ErasedRun",
    "Run",
    "StoredRecording",
]
