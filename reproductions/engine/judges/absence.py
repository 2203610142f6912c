"""When a clean run means that the bug is not there. That gets real bugs closed, so all must be accounted for."""

import re

from reproductions.engine.drafts.draft import Draft, Placeholder
from reproductions.engine.drafts.marks import has_made_up_parts
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.judges.assumed_values import default_behind, masked_among
from reproductions.engine.judges.base import IMPURE_CALL
from reproductions.engine.model.claim import Claim, Cue, Symptom
from reproductions.engine.model.doubts import Doubt, Unproven
from reproductions.engine.model.observation import Observation
from reproductions.engine.model.printed import UNKNOWN, Diagnostic, Difference
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.error_match import without_bounds
from reproductions.engine.terraform.hcl.literals import holds, is_literal
from reproductions.engine.terraform.hcl.references import arguments, is_made_up, references_in, undeclared_behind
from reproductions.engine.terraform.hcl.tree import Item, walk
from reproductions.engine.terraform.messages import (
    REDACTION,
    Refusal,
    is_about_absence,
    is_about_combination,
    is_from_validator,
    is_unknown_to_schema,
    names_in,
    refusal_in,
)

_NAMES_OTHERS = re.compile(r"[a-z]_[a-z]|\b(?:sum of|product of|same as|when|if|unless)\b")  # in a validator's rule


def in_the_steps(claim: Claim, proposal: Proposal) -> Doubt | None:
    """Why steps with a state are not the reporter's whole story."""
    draft = proposal.tested
    if draft.as_written and has_made_up_parts(draft.text):
        return Unproven.MARKED()
    if masked := next(filter(None, (masked_among(it.subjects, it) for it in proposal.drafts.values())), None):
        return masked
    if proposal.is_fixed:
        return None
    if (
        doubt := proposal.gap
        or proposal.guess
        or next(filter(None, map(_why_incomplete, proposal.drafts.values())), None)
    ):
        return doubt
    # Two commands in one second get the same time, where the reporter's did not.
    if impure := next((it for it in arguments(draft.items) if IMPURE_CALL.search(it.value)), None):
        return Unproven.IMPURE(impure.key)
    if draft.added or draft.fixtures:
        return Unproven.PARTIAL()
    if draft.companions or any(undeclared_behind(block, draft.items) for block in draft.subjects):
        return Unproven.UNDECLARED()
    if default := default_behind(draft.subjects, draft, claim):
        return default
    if claim.unread_steps:
        return Unproven.UNREAD(claim.unread_steps[0])
    has_an_origin = Cue.FROM_SCRATCH in claim.cues or any(it.release or it.action == "import" for it in proposal.steps)
    if not has_an_origin:
        return Unproven.NO_HISTORY()
    if other := _from_another_state(claim, proposal.drafts[proposal.steps[0].configuration]):
        return Unproven.OTHER_STATE(".".join(other.path), other.before)
    return Unproven.UNEXPLAINED(claim.unexplained[0]) if claim.unexplained else None


def _from_another_state(claim: Claim, first: Draft) -> Difference | None:
    """A difference in the pasted plan whose old value the first configuration does not give."""
    for change in claim.symptom.changes if claim.symptom else ():
        for difference in change.differences:
            if difference.after == UNKNOWN or not is_literal(difference.before or "") or difference.before == "{}":
                continue
            values = [item.text for item in walk(first.subjects) if item.path == difference.path[:1]]
            if not any(holds(value, difference.before or "") for value in values):
                return difference
    return None


def in_a_first_plan(claim: Claim, symptom: Symptom, draft: Draft, observation: Observation) -> Doubt | None:
    """Why a clean validate and plan could not have shown the reported error."""
    if draft.as_written and has_made_up_parts(draft.text):
        return Unproven.MARKED()
    if symptom.needs_history:
        return Unproven.NEEDS_STATE()
    if not (all(map(is_from_validator, symptom.errors)) if symptom.errors else symptom.stage == "validate"):
        return Unproven.MAY_NEED_APPLY()
    if not symptom.errors and Cue.OTHER_CONFIGURATION in claim.cues:
        return Unproven.OTHER_CONFIGURATION()
    on_path = [item for item in walk(draft.subjects) if item.key in draft.on_path]
    if not on_path and not (symptom.errors and all(map(is_about_absence, symptom.errors))):
        return Unproven.DROPPED(draft.dropped) if draft.dropped else Unproven.ARGUMENT_UNSET()
    if ours := next((item for item in on_path if _rests_on_us(item, draft)), None):
        return Unproven.UNKNOWN_VALUE(ours.key)
    if masked := masked_among(on_path, draft):
        return masked
    if not {block.resource for block in draft.subjects} <= set(observation.last.planned):
        return Unproven.NO_INSTANCE()
    if claim.unread_steps and not draft.as_written:
        return Unproven.UNREAD(claim.unread_steps[0])
    return next(filter(None, (_why_another_configuration(draft, error) for error in symptom.errors)), None)


def _why_incomplete(draft: Draft) -> Doubt | None:
    if draft.dropped:
        return Unproven.DROPPED(draft.dropped)
    return Unproven.PARTIAL() if draft.partial or draft.given is not None else None


def _rests_on_us(item: Item, draft: Draft) -> bool:
    iterations = (block.child("for_each") for block in item.lineage)
    # A variable's default is not what its caller passed.
    references = (reference for argument in arguments([item]) for reference in references_in(argument))
    is_passed = [
        draft.placeholders.get(it.text, Placeholder("")).origin == "reported"
        for it in references
        if it.names[0] != "count"
    ]
    return not all(is_passed) or any(it and is_made_up(it) for it in iterations)


def _why_another_configuration(draft: Draft, error: Diagnostic) -> Doubt | None:
    """Why the error may come from another configuration than this.

    Reporters often paste the configuration that works beside the error from the one that does not.
    """
    refusal, text = refusal_in(error), one_line(draft.text).replace(" ", "")
    keys = {item.key for item in walk(draft.subjects)}
    if "=" in error.code and error.code.replace(" ", "") not in text:
        return Unproven.LINE_ABSENT()
    if refusal and not _holds_value(draft, refusal):
        return Unproven.VALUE_ABSENT()
    is_of_one_value = refusal and not _NAMES_OTHERS.search(without_bounds(refusal.rule))
    if not is_of_one_value and not is_unknown_to_schema(error) and (incomplete := _why_incomplete(draft)):
        return incomplete
    if is_about_combination(error) and len(names_in(error) & keys) < 2:
        return Unproven.CONFLICT_ABSENT()
    names = names_in(error)
    if is_about_absence(error) and (names & keys if "one of" in one_line(error.message) else names <= keys):
        return Unproven.ALREADY_ADDED()
    return None


def _holds_value(draft: Draft, refusal: Refusal) -> bool:
    name, value = refusal.path[-1], refusal.value
    if not value or REDACTION.search(value):
        return False
    written = [item.value for item in walk(draft.subjects) if item.key == name]
    written += [it.value for it in draft.placeholders.values() if it.origin == "reported"]
    return any(value in re.findall(r'[^\s",\[\]]+', text) or f'"{value}"' in text for text in written)
