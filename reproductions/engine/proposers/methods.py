"""The two ways to give a proposal its state: made up from a plan, or by an apply."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

from reproductions.engine.drafts.dependencies import add_dependencies
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.proposers.context import Context
from reproductions.engine.symptoms import SYMPTOMS

MOST_EMULATED = 3  # each waits as long as the real API would make it


def synthesised(context: Context, proposals: list[Proposal]) -> Iterator[Proposal]:
    """Those that take only plans after their first apply, with a state made up in its place."""
    symptom = context.symptom
    for proposal in [] if SYMPTOMS[symptom.kind].needs_stored_values else proposals:
        first, *rest = proposal.steps
        takes_only_plans = (
            first.action == "apply"
            and first.role != "failing"
            and all(it.action == "plan" and not it.fixtures for it in rest)
        )
        shows_in_a_plan = not symptom.comes_from_an_apply if symptom.is_failure else len(proposal.drafts) > 1
        is_cheaper = context.profile.needs_api and not proposal.tested.asks_to_plan
        if takes_only_plans and (context.claim.recorded or (is_cheaper and shows_in_a_plan)):
            made_up = replace(first, action="synthesise", recorded=context.claim.recorded)
            yield replace(deepcopy(proposal), steps=(made_up, *rest))


def applied(context: Context, proposals: list[Proposal]) -> Iterator[Proposal]:
    """Each with the resources that it leans on, if the provider needs no API or has a stand-in."""
    if not context.profile.can_be_applied:
        return
    emulated = bool(context.profile.stand_in)
    for proposal in map(deepcopy, proposals[:MOST_EMULATED] if emulated else proposals):
        for name, draft in proposal.drafts.items():
            add_dependencies(draft, context.schema_of(proposal.release_of(name)))
        yield replace(proposal, emulated=emulated)
        if emulated and context.outcomes[-1].failed_at_once:
            return  # what the emulator cannot create for one, it cannot for the next
