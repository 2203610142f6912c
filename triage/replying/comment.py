"""An issue's one comment: what is stored about it, gathered for `drafting`."""

from dataclasses import replace
from itertools import pairwise

from django.conf import settings
from packaging.version import Version

from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.result import Result
from reproductions.models import Run
from triage.checks import fix_checks, follow_ups
from triage.debug_logs import log_selection
from triage.issues import attachments
from triage.models import Issue
from triage.replying import drafting, fix_comment, log_requests, wording
from triage.replying.drafting import questions
from triage.replying.drafting.material import Material
from triage.replying.drafting.templates import Situation
from triage.replying.quoting import code

MOST_LISTED = 12


def original_of(issue: Issue) -> Issue | None:
    """The issue that it duplicates, if that is in the same repository. Another's name may be private."""
    original = issue.duplicate_of if issue.decision == Issue.Decision.DUPLICATE else None
    return original if original and original.repository_id == issue.repository_id else None


def run_of(issue: Issue) -> Run | None:
    """The run that the reply speaks of. A verdict is not posted on a report that has changed since."""
    return issue.stopped_run if issue.verdict_is_outdated else issue.run


def compose(issue: Issue, has_spoken: bool) -> str:
    """The comment's text, or empty if nothing is worth a notification. One that is posted is kept true anyway."""
    if check := issue.fix_checks.first():
        return fix_comment.compose(fix_checks.to_take_back(issue) or check, _link(issue))
    own = wording.own_templates(issue.repository) if issue.repository else {}
    return drafting.compose(_material(issue, has_spoken), own).body


def for_closing(issue: Issue, original: int | None) -> str:
    """The comment that closes a fixed bug, or a duplicate of that number. Empty if it would say anything else."""
    own = wording.own_templates(issue.repository) if issue.repository else {}
    draft = drafting.compose(replace(_material(issue, has_spoken=False), duplicate_of=original), own)
    return draft.body if draft.situation in (Situation.FIXED, Situation.DUPLICATE) else ""


def asks(issue: Issue) -> bool:
    """Whether the reply has a question that the report cannot be tried without."""
    if not (run := run_of(issue)) or run.is_active:
        return bool(issue.questions)  # until it is known
    return not original_of(issue) and questions.hold_it_up(_asking(issue, run))


def _asking(issue: Issue, run: Run) -> Material:
    """The part of the material that tells what to ask."""
    lost = issue.attachments.filter(is_due=False).exclude(fault__in=["", attachments.OVER_BUDGET])
    return Material(
        stored.load(Claim, run.claim),
        replace(issue.thread(), log=_linked_log(issue)),
        run.outcome,
        is_written=bool(run.options and run.options.get("written")),
        is_described=bool(run.options and run.options.get("symptom")),
        required=tuple(it for it in (issue.facts or {}).get("missing", []) if "TF_LOG" in it),
        lost_links=tuple(
            f"We could not read the linked {code(it.name, 100)}." for it in lost.defer("configuration", "log")[:3]
        ),
    )


def _material(issue: Issue, has_spoken: bool) -> Material:
    run = run_of(issue)
    assert run
    later = follow_ups.ended(issue) if run == issue.run else []
    smallest = (it.outcome for it in later if it.kind == Run.Kind.MINIMIZE and it.outcome)
    original, traffic = original_of(issue), log_selection.of(issue)
    return replace(
        _asking(issue, run),
        others=_on_other_releases(run) if run == issue.run else (),
        span=next((it.span for it in later if it.span and it.state == Run.State.FINISHED), None),
        smallest=next((it for it in smallest if it.verdict.is_a_hit), None),
        also_failing=tuple((issue.facts or {}).get("also_failing", ())),
        log=log_requests.lack_of(issue),
        log_is_from=traffic.source if traffic and traffic.is_anothers else "",
        duplicate_of=original.number if original else None,
        alike=_alike(issue),
        has_spoken=has_spoken,
        link=_link(issue),
    )


def _on_other_releases(base: Run) -> tuple[Result, ...]:
    """The results on other releases that are worth telling.

    A new release counts only where the symptom goes or comes back, so that an uneventful one edits no comment.
    """
    searches = [Run.Kind.FIX, Run.Kind.BISECT, Run.Kind.MINIMIZE]
    runs = base.follow_ups.filter(state=Run.State.FINISHED).exclude(kind__in=searches).defer("claim").order_by("pk")
    asked_for = [it for it in runs if it.kind == Run.Kind.RELEASE]
    known = [it for it in runs if it.outcome and it.outcome.provider_version and it.has_it is not None]
    known.sort(key=lambda it: Version((it.outcome and it.outcome.provider_version) or "0"))
    turns = {it for pair in pairwise(known) if pair[0].has_it != pair[1].has_it for it in pair}
    told = {*asked_for, *turns, *known[:1], *(it for it in known if it.kind != Run.Kind.RECHECK)}
    return tuple(it.outcome for it in runs if it.outcome and it in told)


def _alike(issue: Issue) -> tuple[int, ...]:
    alike = issue.suggestions.filter(same_fingerprint=True, other__repository=issue.repository_id)
    earlier = alike.filter(other__number__lt=issue.number or 0, other__is_pull_request=False).order_by("other__number")
    return tuple(filter(None, earlier.values_list("other__number", flat=True)[:3]))


def _link(issue: Issue) -> str:
    return f"{settings.PUBLIC_URL}{issue.get_absolute_url()}" if settings.PUBLIC_URL else ""


def _linked_log(issue: Issue) -> str:
    return issue.attachments.exclude(log="").values_list("log", flat=True).first() or ""
