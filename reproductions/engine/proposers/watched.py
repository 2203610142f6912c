"""A wrong value or a hang can come with any step, so a first plan is tried, and then the reporter's steps."""

from collections.abc import Iterator
from copy import deepcopy

from reproductions.engine.drafts.candidates import scaffold
from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.prepare import prepare
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.model.assumptions import Acted
from reproductions.engine.model.claim import Claim, SymptomKind
from reproductions.engine.model.scenario import FIRST, Step
from reproductions.engine.model.statements import Wording
from reproductions.engine.proposers import from_steps, methods
from reproductions.engine.proposers.context import Context
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.held import located


class Built(Wording):
    BARE = "the report gives no configuration, so {} was run with only its required arguments"


def needs_no_configuration(claim: Claim) -> bool:
    """Whether the wrong value is one that the provider fills in, so that the required arguments alone show it."""
    values = claim.symptom.values if claim.symptom else ()
    return bool(claim.resources) and any(it.actual and not it.attribute.startswith("output.") for it in values)


def proposals(context: Context, drafts: list[Draft]) -> Iterator[Proposal]:
    drafts, is_a_hang = drafts or _bare(context), context.symptom.kind == SymptomKind.HANG
    for draft in drafts:
        yield Proposal({FIRST: deepcopy(draft)}, (Step("validate"), Step("plan")) if is_a_hang else (Step("plan"),))
    can_be_seen = is_a_hang or any((it.actual, it.expected) != (None, None) for it in context.symptom.values)
    if not (can_be_seen and any(it.observation.clean for it in context.outcomes)):
        return
    found = from_steps.proposals(context, drafts)
    if found and is_a_hang and (context.claim.tells_of("destroy") or "destroy" in context.claim.failing_commands):
        found.insert(0, Proposal({FIRST: found[0].tested}, (Step("apply"), Step("destroy")), Acted.DESTROYED()))
    yield from methods.applied(context, found)


def _bare(context: Context) -> list[Draft]:
    """The first of the report's types that has the attribute."""
    for name in context.claim.resources if needs_no_configuration(context.claim) else ():
        for resource in (name, f"data.{name}"):
            block = schemas.of_resource(context.schema, resource)
            if block and any(located(block, it.attribute) for it in context.symptom.values):
                candidate = scaffold(resource, "", set(), Built.BARE(resource))
                return list(filter(None, [prepare(candidate, context.claim, context.schema, context.profile, {})]))
    return []
