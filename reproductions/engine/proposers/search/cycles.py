"""What can happen to a resource in its life, as proposals."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import replace
from itertools import chain

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.prepare import add_required
from reproductions.engine.drafts.proposal import CREATE, Proposal
from reproductions.engine.model.assumptions import Acted, Assumption
from reproductions.engine.model.scenario import FIRST, SECOND, Step
from reproductions.engine.model.searched import Searched
from reproductions.engine.proposers.context import Context
from reproductions.engine.proposers.search.variations import Spot
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.hcl.references import resources_behind

_HARMLESS = ("description", "tags", "labels", "comment")


def planned(draft: Draft, what: Assumption | None = None) -> Proposal:
    return Proposal({FIRST: draft}, (Step("plan"),), Searched.PLANNED(what or Searched.AS_IT_IS()))


def created(draft: Draft, what: Assumption | None = None) -> Proposal:
    return Proposal({FIRST: draft}, (CREATE, Step("plan")), Searched.CREATED(what or Searched.AS_IT_IS()))


def edited(before: Draft, after: Draft, note: Assumption) -> Proposal:
    return Proposal({FIRST: before, SECOND: after}, (CREATE, Step("plan", SECOND)), note)


def edited_to(spot: Spot) -> Iterator[Proposal]:
    """Edits that end in the draft as it is: the argument is added, changed or removed."""
    found = (*spot.as_elsewhere(), spot.removed(), spot.changed(), *spot.resized(), spot.added())
    return (edited(it.draft, spot.draft, Searched.EDITED_FROM(it.what)) for it in found if it)


def edited_from(spot: Spot) -> Iterator[Proposal]:
    """Edits that start from the draft as it is."""
    yield from (edited(spot.draft, it.draft, Searched.EDITED_TO(it.what)) for it in spot.variations())
    if (added := spot.added()) and (other := replace(spot, draft=added.draft).changed()):
        yield edited(added.draft, other.draft, Searched.EDITED_TO(other.what))


def edited_elsewhere(context: Context, draft: Draft, address: str, avoided: set[str]) -> Iterator[Proposal]:
    """An update that has nothing to do with the symptom's own arguments."""
    resource = next(it for it in draft.items if it.address == address)
    settable = [path[0] for path in schemas.paths(schemas.inside(context.schema, resource) or {}, 0)]

    def spots(names: Iterable[str]) -> list[Spot]:
        return [Spot(context, draft, address, (it,)) for it in names if it in settable and it not in avoided]

    # A write-only value is sent again only when the number beside it changes.
    versions = spots(it.key for it in resource.children if it.key.endswith("_wo_version"))
    # Few of a server's resources have a description or tags, and a list seldom replaces one.
    lists = spots(it.key for it in resource.children if context.profile.server and it.value.startswith("["))
    earlier = chain(
        (it.changed() for it in versions),
        (it.removed() or it.added() for it in spots(_HARMLESS)),
        (it.changed() for it in lists),
    )
    if first := next(filter(None, earlier), None):
        yield edited(first.draft, draft, Searched.EDITED_FROM(first.what))


def edited_upstream(context: Context, spot: Spot) -> Iterator[Proposal]:
    """An update of what the argument refers to. A provider can forget to plan what that changes."""
    for address in sorted(resources_behind(spot.item, spot.draft.items) if spot.item else ()):
        for proposal in edited_elsewhere(context, spot.draft, address, set()):
            yield replace(proposal, note=Searched.UPSTREAM(address))


def imported(draft: Draft, address: str) -> Proposal:
    identifier = draft.profile.import_ids.get(address.partition(".")[0], "{id}")
    steps = (CREATE, Step("import", address=address, import_id=identifier), Step("plan"))
    return Proposal({FIRST: draft}, steps, Acted.IMPORTED(address, "the id that an apply gave it"))


def destroyed(draft: Draft) -> Proposal:
    return Proposal({FIRST: draft}, (Step("apply"), Step("destroy")), Acted.DESTROYED())


def upgraded(context: Context, draft: Draft) -> Iterator[Proposal]:
    earlier = context.earlier
    if earlier and all(schemas.of_resource(context.schema_of(earlier), it) for it in draft.targets):
        after = deepcopy(draft)
        add_required(before := after.twin(), context.schema_of(earlier), set())
        steps = (replace(CREATE, release=earlier), Step("plan", SECOND))
        yield Proposal({FIRST: before, SECOND: after}, steps, Acted.UPGRADED(earlier))
