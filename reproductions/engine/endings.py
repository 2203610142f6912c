"""The verdict when the symptom did not appear."""

import re

from reproductions.engine import provenance
from reproductions.engine.complete.references import undeclared_behind
from reproductions.engine.hcl.tree import MARK
from reproductions.engine.messages import is_from_validator, is_refused_call, one_line
from reproductions.engine.outcome import Outcome
from reproductions.engine.profile import Profile
from reproductions.engine.shapes import is_undecodable
from reproductions.engine.story.edits import altered
from reproductions.engine.story.omissions import why_the_emulators
from reproductions.engine.story.story import SECOND
from reproductions.engine.types import Claim, Symptom, SymptomKind, Verdict

Ending = tuple[Verdict, str, Outcome]
_DEPENDS_ON_MORE = re.compile(
    r"(?i)\b(?:windows|mac ?os|umask|CI|(?:an)?other (?:machine|computer|host|directory|workspace)"
    r"|sometimes|intermittent\w*|randomly|occasional\w*|race|flaky|concurrent\w*|parallel\w*"
    r"|expir[a-z]+|rotat[a-z]+|clock|time ?zone|wait\w*|later"
    r"|taint\w*|moved|state (?:mv|rm)|-replace|-target|refresh-only)\b"
)
_SAYS_EMPTY = re.compile(r"(?i)\bno (?:changes?|diff)\b|empty plan|plan is empty|up.to.date")


def needs_the_api(symptom: Symptom, profile: Profile) -> str | None:
    """Why nothing that runs here could show it."""
    if not profile.needs_api or profile.emulator:
        return None
    if symptom.kind in (SymptomKind.PERPETUAL_DIFF, SymptomKind.INCONSISTENT_RESULT):
        what = "A perpetual diff" if symptom.kind == SymptomKind.PERPETUAL_DIFF else "An inconsistent result"
        return f"{what} comes from what the API stores and gives back, and there is no emulator of it."
    return None


def ending(claim: Claim, symptom: Symptom, outcomes: list[Outcome], doubt_about_version: str | None) -> Ending:
    """The outcomes are in the order in which they were tried, so the likeliest story by the last method decides."""
    stories = [it for it in outcomes if it.scenario.has_state]
    if not stories:
        return _of_plans(claim, symptom, outcomes, doubt_about_version)
    same_method = [it for it in stories if it.scenario.is_synthetic == stories[-1].scenario.is_synthetic]
    outcome = next((it for it in same_method if it.doubt), same_method[0])
    if not outcome.is_absent:
        return _blocked(outcome)
    if is_undecodable(claim) and not claim.recorded and outcome.scenario.is_synthetic:
        return Verdict.NEEDS_INFORMATION, "The error is about stored state, and the thread does not give it.", outcome
    absent = next((it for it in stories if it.is_absent and not _why_absence_proves_nothing(claim, symptom, it)), None)
    if absent and not doubt_about_version and not any(it.doubt for it in stories):
        return (
            Verdict.NOT_REPRODUCED,
            "The report's steps ran with its own values, on the reported version, and it did not appear.",
            absent,
        )
    if outcome.draft.profile.needs_api and not absent:
        is_of_a_first_plan = symptom.errors and symptom.stage in ("validate", "plan") and not symptom.needs_history
        if is_of_a_first_plan and not outcomes[0].story:
            return _of_plans(claim, symptom, [it for it in outcomes if not it.story], doubt_about_version)
        where = "against the emulator" if outcome.scenario.emulated else "on a synthesised state"
        reason = f"It did not appear {where}, and could come from what the real API answers."
        return Verdict.NEEDS_CLOUD, reason + _stray_diff(outcome), outcome
    doubt = (not absent and _why_absence_proves_nothing(claim, symptom, outcome)) or doubt_about_version
    return Verdict.INCONCLUSIVE, f"The steps ran and it did not appear, but {doubt or 'a control failed'}.", outcome


def _stray_diff(outcome: Outcome) -> str:
    steps = list(outcome.observation.steps)
    shown = (it for change in steps[-1].changes for it in change.differences if outcome.scenario.emulated)
    cause = next(filter(None, (why_the_emulators(it, steps, []) for it in shown)), None)
    return f" The diff that did appear is not the report's: {cause}." if cause and steps[-2].action == "apply" else ""


def _of_plans(claim: Claim, symptom: Symptom, outcomes: list[Outcome], doubt_about_version: str | None) -> Ending:
    first, needs_api = outcomes[0], outcomes[0].draft.profile.needs_api
    blocked = next((it for it in outcomes if not it.is_absent), None)
    is_of_an_apply = symptom.comes_from_an_apply or (symptom.kind == SymptomKind.CRASH and symptom.stage == "apply")
    if needs_api and is_of_an_apply and not (blocked and (blocked.doubt or first.draft.profile.emulator)):
        return Verdict.NEEDS_CLOUD, "It comes with an apply or a refresh, and those call the real API.", first
    if blocked:
        return _blocked(blocked)
    if not symptom.is_failure:
        if needs_api and not any(event.is_edit for event in claim.events):
            return (
                Verdict.NEEDS_CLOUD,
                "The thread tells of no edit that could be planned, so it rests on what the real API answers.",
                first,
            )
        return (
            Verdict.INCONCLUSIVE,
            "The configuration plans, but the edit that the thread tells of could not be made out.",
            first,
        )
    if doubt := provenance.why_clean_proves_nothing(first.draft, first.observation, claim) or doubt_about_version:
        return Verdict.INCONCLUSIVE, f"Validate and plan ran clean, but {doubt}.", first
    return (
        Verdict.NOT_REPRODUCED,
        "Validate and plan ran clean with the reporter's own values, on the reported version.",
        first,
    )


def is_settled_by_a_plan(symptom: Symptom) -> bool:
    """Whether a state could add nothing: a validator never sees it, and an unquoted failure cannot match."""
    if symptom.kind == SymptomKind.INCONSISTENT_RESULT or not symptom.is_failure:
        return False
    return not symptom.panic and (
        not symptom.errors or (all(map(is_from_validator, symptom.errors)) and not symptom.needs_history)
    )


def _blocked(outcome: Outcome) -> Ending:
    step, profile = outcome.observation.last, outcome.draft.profile
    if outcome.blames_the_api:
        return Verdict.NEEDS_CLOUD, outcome.obstacle, outcome
    if step.stalled:
        return (
            Verdict.NEEDS_CLOUD,
            f"The provider waits for an answer to {step.calls[-1].name} that the emulator never gives.",
            outcome,
        )
    if (
        outcome.scenario.emulated
        and not outcome.doubt
        and step.calls
        and (step.began or len(outcome.observation.steps) > 1)
    ):
        failed = [call for call in step.calls if call.status >= 400]
        cause = one_line(step.errors[0].message if step.errors else str(step.panic or ""))[:300]
        if lacking := [call for call in failed if call.status >= 500]:
            return Verdict.NEEDS_CLOUD, f"The emulator does not implement {lacking[-1].name}.", outcome
        if step.panic or any(it.resource and not is_from_validator(it) for it in step.errors):
            return (
                Verdict.NEEDS_CLOUD,
                f"The emulator could not stand in for {(failed or step.calls)[-1].name}: {cause}",
                outcome,
            )
    calls = outcome.observation.refused_calls
    wanted_the_api = any(it.resource in outcome.draft.targets and is_refused_call(it) for it in step.errors)
    if calls and wanted_the_api and not outcome.doubt and profile.needs_api:
        return Verdict.NEEDS_CLOUD, f"The plan needs the real API, and was refused: {calls[-1]}.", outcome
    return Verdict.INCONCLUSIVE, outcome.obstacle, outcome


def _why_absence_proves_nothing(claim: Claim, symptom: Symptom, outcome: Outcome) -> str | None:
    """None only if these steps are the reporter's, and this method would have shown the symptom."""
    story, scenario = outcome.story, outcome.scenario
    assert story
    drafts, kinds = (
        [draft for name, draft in story.drafts.items() if name != "contrast"],
        {it.kind for it in claim.events},
    )
    if outcome.draft.profile.needs_api and not _was_updated_in_place(symptom, outcome):
        return "it could come from what the real API answers"
    if any(MARK in draft.text for draft in drafts if draft.as_written):
        return "some lines are still marked as assumed"
    if story.is_fixed:
        return None
    if not story.stated:
        return "a step or a value in it is assumed"
    if any(it.partial or it.given is not None or it.added or it.fixtures for it in drafts[-1:]):
        return "the report gives only a part of the configuration"
    if any(undeclared_behind(block, draft.items) for draft in drafts[-1:] for block in draft.subjects):
        return "some values are not in the report"
    if symptom.kind == SymptomKind.MISSING_DIFF and not (symptom.plan_is_empty or _SAYS_EMPTY.search(claim.prose)):
        return "the report may mean another diff than the one that was planned"
    if symptom.is_failure and not (symptom.errors or symptom.panic):
        return "the report quotes no message"
    if more := _DEPENDS_ON_MORE.search(claim.prose):
        return f'the report speaks of "{more[0]}", which the steps do not cover'
    done = {
        "import": any(it.action == "import" for it in scenario.steps),
        "upgrade": any(it.release for it in scenario.steps),
        "destroy": any(it.action == "destroy" for it in scenario.steps),
    }
    told = {
        kind for kind in done if kind in kinds or (re.search(rf"(?i)\b{kind[:-1]}", claim.prose) and kind != "destroy")
    }
    if skipped := [kind for kind in told if not done[kind]]:
        return f"the report's {skipped[0]} is not among the steps"
    is_acted_out = SECOND in story.drafts or any(it.fixtures or it.elsewhere for it in scenario.steps[1:])
    if not is_acted_out and (
        claim.tampering
        or any(it.kind not in done for it in claim.events)
        or (symptom.needs_history and not any(done.values()))
    ):
        return "the report tells of something earlier that is not among the steps"
    return None


def _was_updated_in_place(symptom: Symptom, outcome: Outcome) -> bool:
    """Whether the very edit that the pasted plan blames for a replacement was planned without one."""
    story = outcome.story
    if not story or symptom.kind != SymptomKind.FORCED_REPLACEMENT or len(story.drafts) != 2 or story.steps[0].release:
        return False
    before, after = story.drafts.values()
    edited = {item.path[:1] for item in altered(before.subjects, after.subjects)}
    planned = {it.path[:1] for change in outcome.observation.last.changes for it in change.differences}
    blamed = {path[:1] for change in symptom.changes for path in change.forced_by}
    return bool(blamed) and blamed <= edited & planned
