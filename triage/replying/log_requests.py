"""Whether an issue lacks a debug log that could settle it."""

from django.db.models import Q

from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.result import Verdict
from triage.debug_logs import log_selection
from triage.issues import attachments
from triage.models import Issue, Traffic
from triage.reading.snippets import Kind
from triage.replying.drafting.material import Log
from triage.replying.drafting.questions import LogRequest, could_use_a_log, log_request


def for_issue(issue: Issue) -> LogRequest | None:
    """The request for a log that a maintainer is offered. The reply itself asks more sparingly."""
    return log_request(stored.load(Claim, issue.run.claim), log) if issue.run and (log := lack_of(issue)) else None


def lack_of(issue: Issue) -> Log | None:
    if not ((run := issue.run) and run.verdict == Verdict.NEEDS_CLOUD) or issue.is_busy or _may_be_there(issue):
        return None
    if any("TF_LOG" in question for question in (issue.facts or {}).get("missing", [])):
        return None  # the repository requires one, so it is asked for already
    found = log_selection.of(issue)
    has_own = bool(run.recording_id and found and not found.is_anothers)
    if has_own and not run.is_replayed:
        return None  # it is there and could not be replayed, so another would fare no better
    is_of_use = could_use_a_log(stored.load(Claim, run.claim), run.outcome)
    return Log(_fault(issue, found), was_healthy=has_own) if is_of_use else None


def _fault(issue: Issue, found: Traffic | None) -> str:
    """Why the log that was given cannot be replayed, without the reader's advice, which does not know the symptom."""
    own = issue.attachments.filter(author__in=[issue.author, ""])  # those of the backlog have no author
    if link := own.exclude(log_fault="").defer("configuration", "log").last():
        return f"The linked {link.name[:100]} cannot be replayed. {link.log_fault.partition(' Record one')[0]}"
    return found.fault if found else ""


def _may_be_there(issue: Issue) -> bool:
    """Whether a log may be behind a link that has not been fetched, or not been read for its calls."""
    if not issue.repository_id:
        return issue.snippets.filter(kind=Kind.LINK).exists() and not issue.logs.exists()
    unread = ~Q(log="") & Q(log_fault="", logs=None)
    return issue.attachments.filter(Q(is_due=True) | Q(fault=attachments.OVER_BUDGET) | unread).exists()
