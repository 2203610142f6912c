"""What rests on a likely result. It is never worded as certain, and is never a reason to close an issue."""

from reproductions.engine.model.building import CommitSpan
from reproductions.engine.model.findings import Minimal, Span
from reproductions.engine.model.result import Result, Verdict

CONDITION = "All of this holds only if the likely result is the reported bug."


def is_tentative(result: Result) -> bool:
    """Whether it is likely, or was compared with a likely baseline."""
    return result.verdict == Verdict.LIKELY or bool(result.supplied)


def summary(found: Span | Minimal | CommitSpan) -> str:
    """A search's own summary, after the condition that it rests on."""
    if isinstance(found, CommitSpan):  # which states that itself
        return found.summary
    return f"{CONDITION} {found.summary}" if found.summary and is_tentative(found.result) else found.summary
