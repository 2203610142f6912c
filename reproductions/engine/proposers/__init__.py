"""The scenarios that are worth a run for a claim. A proposer says what is done, and the engine adds the controls."""

from collections.abc import Iterator
from copy import deepcopy

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.prepare import drafts_for
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.model.assumptions import Assumed, Supplied
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.scenario import FIRST, Step
from reproductions.engine.proposers import first_plan, from_log, from_steps, methods, watched
from reproductions.engine.proposers.context import Context
from reproductions.engine.proposers.screening import needs_the_api
from reproductions.engine.recordings.logged import can_replay
from reproductions.engine.symptoms import SYMPTOMS


def from_the_thread(context: Context) -> Iterator[Proposal]:
    """Proposals for the thread's own configurations, by the cheapest method first."""
    claim, drafts = context.claim, drafts_for(context.claim, context.schema, context.profile)
    if not context.is_quoted and any(fragment.is_reporters for fragment in claim.fragments):
        drafts = [draft for draft in drafts if not _is_anothers(draft, claim)]
    propose = watched.proposals if SYMPTOMS[context.symptom.kind].is_watched else _cheapest_first
    for proposal in propose(context, drafts):
        yield proposal.by_a_rule(Supplied.CONFIGURATION()) if _is_anothers(proposal.tested, claim) else proposal


def _cheapest_first(context: Context, drafts: list[Draft]) -> Iterator[Proposal]:
    """What needs no API goes first, since any release can run it. A log's answers go before an emulator's."""
    has_a_log, with_a_state = can_replay(context.claim), []
    if not needs_the_api(context.symptom, context.profile):
        if not (has_a_log and context.symptom.comes_from_an_apply):
            yield from first_plan.proposals(context, drafts)
        if first_plan.leaves_it_open(context):
            with_a_state = from_steps.proposals(context, drafts)
    yield from methods.synthesised(context, with_a_state)
    if has_a_log:
        yield from from_log.proposals(context, drafts)
    yield from methods.applied(context, with_a_state)
    if drafts and not context.outcomes:
        yield Proposal({FIRST: deepcopy(drafts[0])}, (Step("plan"),))


def _is_anothers(draft: Draft, claim: Claim) -> bool:
    return any(Assumed.FROM_COMMENT(it.post) in draft.notes for it in claim.fragments if not it.is_reporters)
