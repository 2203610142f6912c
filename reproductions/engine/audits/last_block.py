"""last-block: removing the last block of a kind plans no change."""

from reproductions.engine.audits.fields import Field
from reproductions.engine.audits.make_valid import Settled, is_demand, settle
from reproductions.engine.audits.min_config import Draft, Subject
from reproductions.engine.audits.priors import prior_of
from reproductions.engine.audits.probes import Inquiry, ask
from reproductions.engine.audits.survey import Clean, Outcome, Survey, lead, skip
from reproductions.engine.audits.types import Skip
from reproductions.engine.terraform.changes import are_related

MOST_FILLINGS = 3


def last_block(subject: Subject) -> Inquiry[list[Outcome]]:
    return Survey(lambda field: not field.is_value and not field.is_required).of(subject, _stays)


def _stays(draft: Draft, block: Field) -> Inquiry[Outcome]:
    subject = draft.subject
    found = yield from _with_content(draft, block)
    if not found.answer.is_clean:
        return skip(subject, block, found.answer)
    having, lacking = found.draft, found.draft.without(block)
    if isinstance(prior := (yield from prior_of(having, block)), Skip):
        return prior
    removed = yield from ask(prior.then(lacking))
    if removed.change or any(map(is_demand, removed.errors)):
        return Clean()
    if not removed.is_empty_plan:
        return skip(subject, block, removed)
    # An empty plan is also what a block gives that means nothing, such as one with only default values.
    if isinstance(bare := (yield from prior_of(lacking, block)), Skip):
        return bare
    added = yield from ask(bare.then(having))
    if not (added.change and any(are_related(it.path, block.path) for it in added.change.differences)):
        return skip(subject, block, added, "Adding the block plans no change either")
    evidence = f"Removing the only {block.name} plans no change, although adding it plans one."
    return lead(block.dotted, evidence, prior.then(lacking), prior.control, bare.control, bare.then(having))


def _with_content(draft: Draft, block: Field) -> Inquiry[Settled]:
    """A draft that has the block and plans. A block that requires nothing is given one of its values."""
    values = [it for it in block.walk() if it.is_value and not it.is_computed] or [block]
    fillings = [block] if any(it.is_required for it in block.arguments) else sorted(values, key=lambda it: len(it.path))
    for kept in fillings[:MOST_FILLINGS]:
        found = yield from settle(draft.with_(kept), kept)
        if found.answer.is_clean:
            return (yield from settle(found.draft, kept, "plan"))
    return found
