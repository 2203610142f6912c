"""The words of an issue's one comment. All that came from a report or a run goes through `quoting`."""

from collections.abc import Iterator

from django.conf import settings

from reproductions.engine.model.result import Origin, Result, Verdict
from reproductions.engine.verdicts.wording import headline
from reproductions.models import Run
from triage.checks import fix_checks, follow_ups, rechecks
from triage.debug_logs import log_selection
from triage.models import FixCheck, Issue
from triage.replying import log_requests, replay_comment
from triage.replying.quoting import fenced, inline

LONGEST = 60_000  # GitHub takes 65,536, and a marker is added
LONGEST_CONFIGURATIONS, LONGEST_OUTPUT, COLUMN_WIDTH = 30_000, 2000, 46
MOST_LISTED = 12
_ON_NEW_RELEASES = (Run.Kind.LATEST, Run.Kind.RECHECK)


def length(text: str) -> int:
    """Counted in the larger of the ways that GitHub might."""
    return len(text.encode("utf-16-le", "replace")) // 2


def original_of(issue: Issue) -> Issue | None:
    """Another repository is never named, since its name may be private."""
    original = issue.duplicate_of if issue.decision == Issue.Decision.DUPLICATE else None
    return original if original and original.repository_id == issue.repository_id else None


def run_of(issue: Issue) -> Run | None:
    """The one to speak of. A verdict that still stands here is not posted on a report that has changed since."""
    return issue.stopped_run if issue.verdict_is_outdated else issue.run


def compose(issue: Issue, has_spoken: bool) -> str:
    """Empty if there is nothing that is worth a notification. A comment that is there is kept true all the same."""
    if check := issue.fix_checks.first():
        return "\n\n".join([*_fix_check(fix_checks.to_take_back(issue) or check), _footer(issue)])
    run = run_of(issue)
    assert run
    result, later = run.outcome, follow_ups.ended(issue) if run == issue.run else []
    questions = issue.questions
    is_dull = not result or result.verdict in (Verdict.NOT_APPLICABLE, Verdict.UNAVAILABLE)
    if is_dull and not (has_spoken or questions or later or original_of(issue)):
        return ""
    parts = [*_duplicates(issue), *_verdict(result, questions), *_log(issue), *_follow_ups(run, later)]
    parts += [*_unread_links(issue), *_scenario(result, later)]
    footer = _footer(issue)
    kept: list[str] = []
    for part in parts:
        kept += [part] if length("\n\n".join([*kept, part, footer])) <= LONGEST else []
    return "\n\n".join([*kept, footer])


def _fix_check(check: FixCheck) -> Iterator[str]:
    commit = f" of commit {check.commit[:12]}" if check.commit else ""
    build = f"a build{commit}, `{check.build.short_name}`"
    if check.is_outdated:
        yield f"**The pull request has changed since it was checked.** The results for {build}, are withdrawn."
        return
    yield f"The scenarios of these issues were run on {build}."
    yield "\n".join(
        f"- #{it.issue.number}: {inline(replay_comment.summary(it.run))}" for it in fix_checks.results(check)
    )


def _duplicates(issue: Issue) -> Iterator[str]:
    if original := original_of(issue):
        yield f"A maintainer marked this as a duplicate of #{original.number}."
        return
    alike = issue.suggestions.filter(same_fingerprint=True, other__repository=issue.repository_id)
    earlier = alike.filter(other__number__lt=issue.number, other__is_pull_request=False).order_by("other__number")
    if numbers := earlier.values_list("other__number", flat=True)[:3]:
        yield f"The same symptom was reported in {', '.join(f'#{it}' for it in numbers)}."


def _verdict(result: Result | None, questions: list[str]) -> Iterator[str]:
    if not result:
        yield "**Our run failed.** That says nothing about this report."
    elif result.replayed:
        yield from replay_comment.verdict(result)
    elif result.verdict == Verdict.NEEDS_INFORMATION:
        yield "**This cannot be tried yet.**" + ("" if questions else f" {inline(result.reason)}")
    else:
        yield f"**{inline(headline(result))}** {inline(result.reason)}"
        if result.supplied not in result.reason:
            yield inline(result.supplied)
        if result.origin == Origin.PROPOSAL:
            yield "The configuration is from a proposal, such as an agent's, and is not the reporter's own."
        if result.verdict == Verdict.LIKELY:
            yield replay_comment.UNCONFIRMED
        if result.evidence and (result.verdict.is_a_hit or result.verdict == Verdict.NOT_REPRODUCED):
            yield _side_by_side(result)
    if questions:
        yield "\n".join(f"- {inline(question)}" for question in questions[:MOST_LISTED])
    if questions or (result and result.verdict == Verdict.NEEDS_INFORMATION):
        yield "Edit the report or add a comment, and it is tried again."


def _log(issue: Issue) -> list[str]:
    found, asked = log_selection.of(issue), log_requests.for_issue(issue)
    is_anothers = found and found.is_anothers and issue.run and issue.run.is_replayed
    whose = [f"The debug log is not the reporter's: it was {inline(found.source)}."] if found and is_anothers else []
    return whose + (replay_comment.request(asked) if asked else [])


def _side_by_side(result: Result) -> str:
    reported, observed = (
        fenced(text, LONGEST_OUTPUT, width=COLUMN_WIDTH)
        for text in (result.reported or "The report quotes no output.", result.evidence)
    )
    opening = f"<table><tr><th>Reported</th><th>{'Sent' if result.is_a_request else 'Observed'}</th></tr><tr><td>"
    return "\n\n".join([opening, reported, "</td><td>", observed, "</td></tr></table>"])


def _follow_ups(base: Run, runs: list[Run]) -> Iterator[str]:
    # A run that nobody asked for is not worth a word if it failed.
    told = [it for it in runs if it.kind not in _ON_NEW_RELEASES and (it.outcome or it.kind != Run.Kind.CLAIMED_FIX)]
    history, lines = rechecks.history(base), []
    for run in told:
        # What a release showed is said once.
        finding, _, why = (summary := replay_comment.summary(run)).partition(". ")
        history = "" if history in (summary, f"{finding}.") else history
        lines.append((run.purpose.capitalize(), why if why and f"{finding}." in history else summary))
    lines.insert(0, ("Later releases" + (", replayed" if base.is_replayed else ""), history))
    if lines := [(name, text) for name, text in lines if text]:
        yield "\n".join(f"- **{inline(name)}:** {inline(text, 1000)}" for name, text in lines[:MOST_LISTED])


def _unread_links(issue: Issue) -> Iterator[str]:
    for it in issue.attachments.exclude(fault="").filter(is_due=False):
        yield f"The linked {inline(it.name, 100)} was not used. {inline(it.fault)}"


def _scenario(result: Result | None, later: list[Run]) -> list[str]:
    minimized = [it.outcome for it in later if it.kind == Run.Kind.MINIMIZE and it.outcome]
    smallest = next((it for it in minimized if it.verdict.is_a_hit), None)
    result = smallest or result
    shown = (Verdict.REPRODUCED, Verdict.LIKELY, Verdict.NOT_REPRODUCED, Verdict.INCONCLUSIVE)
    if not (result and result.scenario and result.verdict in shown) or result.replayed:
        return []
    scenario, program = result.scenario, "OpenTofu" if result.cli == "opentofu" else "Terraform"
    steps = "\n".join(f"{number}. {inline(str(step), 200)}" for number, step in enumerate(scenario.steps, 1))
    parts = [f"With {program} {inline(result.terraform_version or '')}:", steps]
    room = LONGEST_CONFIGURATIONS // max(1, len(scenario.configurations))
    for name, text in scenario.configurations.items():
        if len(scenario.configurations) > 1:
            parts.append(f"{inline(name)}:")
        parts.append(fenced(text, room + 1000, "hcl") if len(text) <= room else "It is too long to show here.")
    if result.assumptions:
        parts += ["Assumed:", "\n".join(f"- {inline(it, 300)}" for it in result.assumptions[:MOST_LISTED])]
        parts += [f"And {more} more."] if (more := len(result.assumptions) - MOST_LISTED) > 0 else []
    title = "The smallest configuration" if smallest else "The configuration as run"
    return ["\n\n".join([f"<details><summary>{title}</summary>", *parts, "</details>"])]


def _footer(issue: Issue) -> str:
    link = f" [Logs]({settings.PUBLIC_URL}{issue.get_absolute_url()}), for maintainers." if settings.PUBLIC_URL else ""
    about = "From tfrepro, which runs reports on the real provider, with no network and no credentials."
    return f"<sub>{about}{link}</sub>"
