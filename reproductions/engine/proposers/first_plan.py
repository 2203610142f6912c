"""Validate and plan, with no state."""

from collections.abc import Iterator
from copy import deepcopy

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.scenario import FIRST, Step
from reproductions.engine.proposers import triggers
from reproductions.engine.proposers.context import Context
from reproductions.engine.symptoms import SYMPTOMS
from reproductions.engine.terraform.messages import is_from_validator


def proposals(context: Context, drafts: list[Draft]) -> Iterator[Proposal]:
    for draft in drafts if context.symptom.is_failure else []:
        yield (proposal := Proposal({FIRST: deepcopy(draft)}, (Step("validate"), Step("plan"))))
        outcome = context.outcomes[-1]
        if (outcome.is_absent or outcome.doubt) and (context.symptom.errors or context.symptom.panic):
            yield from triggers.variants(proposal, context)


def leaves_it_open(context: Context) -> bool:
    """Whether a state could still show the symptom, after what the first plans showed."""
    symptom, outcomes = context.symptom, context.outcomes
    if not outcomes:
        return True
    if any(it.doubt for it in outcomes) or not any(it.is_absent for it in outcomes):
        return False
    if symptom.kind == SymptomKind.CRASH or SYMPTOMS[symptom.kind].needs_stored_values:
        return True
    if not symptom.errors:
        return context.profile.can_be_applied and symptom.stage != "validate"
    # A validator never sees a state.
    return symptom.needs_history or not all(map(is_from_validator, symptom.errors))
