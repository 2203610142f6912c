"""When to ask a reporter for a debug log, and in what words."""

from dataclasses import dataclass

from django.db.models import Q

from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim, Symptom, SymptomKind
from reproductions.engine.model.result import Verdict
from triage.debug_logs import log_selection
from triage.ingest import attachments
from triage.models import Issue, Traffic
from triage.reading.logs import how_to_record
from triage.reading.snippets import Kind

_FIRST = "This can be tried with no cloud, by replaying the API's answers from a debug log. Could you record one?"
_ANOTHER = "The debug log is of a run that does not show the problem. Could you record one of a run that does?"
_SCRUB = "tfrepro scrub debug.log --out scrubbed.log"
_SENDING = (
    "A log holds tokens and secret values. `tfrepro scrub` masks those that it finds and keeps the log replayable; "
    "please look through what is left. Then attach `scrubbed.log` to a comment or link a gist, and it is tried again."
)


@dataclass(frozen=True)
class LogRequest:
    fault: str  # of a log that was given
    question: str
    commands: str
    sending: str = _SENDING


def for_issue(issue: Issue) -> LogRequest | None:
    if not ((run := issue.run) and run.verdict == Verdict.NEEDS_CLOUD) or issue.is_busy or _may_be_there(issue):
        return None
    if any("TF_LOG" in question for question in (issue.facts or {}).get("missing", [])):
        return None  # the repository requires one, so it is asked for already
    found = log_selection.of(issue)
    has_own = bool(run.recording_id and found and not found.is_anothers)
    if has_own and not run.is_replayed:
        return None  # it is there and could not be replayed, so another would fare no better
    claim = stored.load(Claim, run.claim)
    if claim.symptom and claim.symptom.kind in (SymptomKind.WRONG_VALUE, SymptomKind.HANG):
        return None  # neither can be replayed
    commands = f"{how_to_record(_action(claim.symptom), claim.cli)}\n{_SCRUB}"
    return LogRequest(_fault(issue, found), _ANOTHER if has_own else _FIRST, commands)


def _fault(issue: Issue, found: Traffic | None) -> str:
    """Without the reader's advice, which does not know the symptom."""
    own = issue.attachments.filter(author__in=[issue.author, ""])  # those of the backlog have no author
    if link := own.exclude(log_fault="").defer("configuration", "log").last():
        return f"The linked {link.name[:100]} cannot be replayed. {link.log_fault.partition(' Record one')[0]}"
    return found.fault if found else ""


def _may_be_there(issue: Issue) -> bool:
    """In a link that has not been fetched, or was before logs were read for their calls."""
    if not issue.repository_id:
        return issue.snippets.filter(kind=Kind.LINK).exists() and not issue.logs.exists()
    unread = ~Q(log="") & Q(log_fault="", logs=None)
    return issue.attachments.filter(Q(is_due=True) | Q(fault=attachments.OVER_BUDGET) | unread).exists()


def _action(symptom: Symptom | None) -> str:
    """A plan changes nothing, so an apply is asked for only where the symptom needs one."""
    if not symptom or not symptom.is_failure or symptom.stage in ("plan", "validate"):
        return "plan"
    frames = " ".join(symptom.panic.frames) if symptom.panic else ""
    is_a_refresh = symptom.kind == SymptomKind.CRASH and "ReadResource" in frames
    return "plan" if is_a_refresh else "apply"
