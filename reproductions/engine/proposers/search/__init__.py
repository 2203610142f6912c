"""A quoted symptom vouches for itself, so things can be tried until it appears. This says which, likeliest first.

What may be varied depends on the symptom. A defect is wrong for every configuration, so anything may. Any other error
may be a rightful refusal, so only what came before the reporter's own configuration may.
"""

import re
from collections.abc import Generator, Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice, zip_longest
from typing import TypeVar

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.prepare import drafts_for
from reproductions.engine.drafts.proposal import CREATE, Proposal
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.judges.refused import complaints
from reproductions.engine.judges.spoiled import can_come_from_an_answer
from reproductions.engine.model.claim import Claim, Symptom, SymptomKind
from reproductions.engine.model.printed import Difference
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.scenario import FIRST, Step
from reproductions.engine.model.searched import Searched
from reproductions.engine.proposers import from_plan, methods
from reproductions.engine.proposers.context import Context
from reproductions.engine.proposers.search import cycles, lookups, spoils, starts, suspects
from reproductions.engine.proposers.search.lessons import Lessons
from reproductions.engine.proposers.search.variations import Spot, Variation
from reproductions.engine.stand_ins import STAND_INS
from reproductions.engine.symptoms import SYMPTOMS
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.changes import is_empty
from reproductions.engine.terraform.complaints import Phase
from reproductions.engine.terraform.defects import is_a_defect, is_about_an_unknown
from reproductions.engine.terraform.hcl.tree import Item, walk
from reproductions.engine.terraform.messages import is_about_presence, is_about_surroundings, is_from_validator

T = TypeVar("T")
MOST_TYPES, MOST_EMPTIED, MOST_UNKNOWNS, MOST_UPDATES = 2, 3, 3, 4
_SEARCHED_PLANS = (SymptomKind.PERPETUAL_DIFF, SymptomKind.FORCED_REPLACEMENT)


def is_wrong_anywhere(symptom: Symptom) -> bool:
    return bool(symptom.panic.frames) if symptom.panic else any(map(is_a_defect, symptom.errors))


def is_worth_it(claim: Claim, symptom: Symptom, profile: Profile) -> bool:
    if not SYMPTOMS[symptom.kind].is_quoted(symptom):
        return False
    if is_wrong_anywhere(symptom) or not symptom.is_failure:
        return symptom.is_failure or symptom.kind in _SEARCHED_PLANS
    if not starts.types_blamed(claim, symptom):
        return False  # any other error counts only on the reporter's own resource
    if profile.stand_in and (can_come_from_an_answer(symptom) or _may_be_refused_later(symptom, profile)):
        return True
    if answers := [it for it in symptom.errors if profile.is_api_error(it.message)]:
        return bool(profile.stand_in) and any(map(STAND_INS[profile.stand_in].can_give, answers))
    # A validator sees only the configuration, which is not varied for it.
    return not any(is_from_validator(it) or is_about_presence(it) or is_about_surroundings(it) for it in symptom.errors)


def _may_be_refused_later(symptom: Symptom, profile: Profile) -> bool:
    """Whether the API refused a request that may not be one of a creation, which the thread's own steps have run."""
    return any(it.phases != {"create"} for it in complaints(symptom, profile).values())


def proposals(context: Context) -> Iterator[Proposal]:
    """Each is run before the next is made, and its outcome is then the last of the context's."""
    can_spoil = context.profile.stand_in and can_come_from_an_answer(context.symptom)
    return spoils.among(context, _unspoiled(context)) if can_spoil else _unspoiled(context)


def _unspoiled(context: Context) -> Iterator[Proposal]:
    for name in starts.types_to_search(context)[:MOST_TYPES]:
        data_source = name if name.startswith("data.") else f"data.{name}"
        looks_up = _looking_up(context, data_source) if context.symptom.is_failure else iter(())
        if name == data_source or _is_pasted(context, data_source) or _frames_have("dataSource", context.symptom):
            yield from looks_up
        if name != data_source and (draft := starts.draft_of(context, name)):
            yield from (searcher := _Searcher(context, draft)).proposals()
            if is_wrong_anywhere(context.symptom) and not (searcher.can_be_created or starts.is_ours(draft)):
                yield from _Searcher(context, starts.bare(context, name)).proposals()
        if not (any(it.resource for it in context.symptom.errors) or _is_pasted(context, name)):
            yield from looks_up  # if that has not gone first


def _looking_up(context: Context, data_source: str) -> Iterator[Proposal]:
    if not (alone := starts.draft_of(context, data_source)):
        return
    resource = lookups.resource_behind(data_source, context.schema)
    if not (resource and context.profile.can_be_applied):
        yield from _Searcher(context, alone).first_plans()
    elif draft := starts.draft_of(context, resource):
        yield from _Searcher(context, draft).lookups(alone)


def _is_pasted(context: Context, resource: str) -> bool:
    drafts = drafts_for(replace(context.claim, resources=(resource,)), context.schema, context.profile)
    return any(draft.targets == {resource} for draft in drafts)


def _frames_have(pattern: str, symptom: Symptom) -> bool:
    return bool(symptom.panic and re.search(pattern, " ".join(symptom.panic.frames), re.IGNORECASE))


def _in_turns(groups: Iterable[Iterable[T]]) -> Iterator[T]:
    """The first of each, then the second of each."""
    return (it for row in zip_longest(*groups) for it in row if it is not None)


@dataclass
class _Searcher:
    """For one resource type. Its draft is repaired by the first runs, and all later ones start from that."""

    context: Context
    draft: Draft
    can_be_created: bool = True

    @property
    def _symptom(self) -> Symptom:
        return self.context.symptom

    @property
    def _last(self) -> Outcome:
        return self.context.outcomes[-1]

    @property
    def _resource(self) -> Item:
        return starts.subject(self.draft, self._symptom)

    def proposals(self) -> Iterator[Proposal]:
        if not (yield from self._start()):
            return
        if not self._symptom.is_failure:
            yield from self._of_a_wrong_plan()
        elif is_wrong_anywhere(self._symptom):
            yield from self._of_a_defect()
        elif refused := complaints(self._symptom, self.context.profile):
            yield from self._of_a_refusal({phase for it in refused.values() for phase in it.phases})
        else:
            yield from self._of_an_error()

    def first_plans(self) -> Iterator[Proposal]:
        if is_wrong_anywhere(self._symptom):
            yield cycles.planned(self.draft)
            self.draft = self._last.draft
            yield from (cycles.planned(it.draft, it.what) for it in self._variations())

    def lookups(self, alone: Draft) -> Iterator[Proposal]:
        """Proposals that read the data source. `alone` has only the data source."""
        data_source, is_emulated = starts.subject(alone, self._symptom), bool(self.context.profile.stand_in)
        if not is_wrong_anywhere(self._symptom):
            # An error that comes with nothing to find only says that nothing was found.
            yield Proposal({FIRST: alone}, (Step("plan"),), Searched.NOTHING_CREATED(), emulated=is_emulated)
            if self._last.doubt:
                return
        if not (yield from self._start()):
            return
        varied = self._variations() if is_wrong_anywhere(self._symptom) or starts.is_ours(self.draft) else ()
        for it in chain([Variation(self.draft, Searched.AS_IT_IS())], varied):
            assert data_source.resource
            both = lookups.with_lookup(
                it.draft, self._resource.address, data_source.resource, data_source, self._schema
            )
            yield from self._with_a_state([cycles.edited(it.draft, both, Searched.LOOKED_UP(it.what))])
            if not self.can_be_created:
                return

    def _start(self) -> Generator[Proposal, None, bool]:
        """Whether the draft plans. Where one of several arguments is needed, a suspected one is the better start."""
        bare, spots = self.draft, self._spots()
        yield cycles.planned(deepcopy(bare))
        best = self._last
        if starts.is_ours(bare) and best.draft.added != bare.added and spots and (other := spots[0].added()):
            yield cycles.planned(deepcopy(other.draft), other.what)
            is_better = len(self._last.draft.added) < len(best.draft.added) or not best.observation.clean
            best = self._last if is_better and self._last.observation.clean else best
        self.draft, self.can_be_created = best.draft, best.observation.clean
        return best.observation.clean

    def _of_a_defect(self) -> Iterator[Proposal]:
        symptom, profile, spots = self._symptom, self.context.profile, self._spots()
        is_of_a_plan = _frames_have("Validate|PlanResourceChange", symptom) or symptom.stage in ("plan", "validate")
        # A first plan refreshes nothing.
        is_of_a_plan &= not (profile.stand_in and symptom.panic and _frames_have(r"Read\b", symptom))
        if any(map(is_about_an_unknown, symptom.errors)):
            yield from self._of_an_unknown(spots)
        if profile.needs_api and (is_of_a_plan or not symptom.comes_from_an_apply):
            yield from (cycles.planned(it.draft, it.what) for it in self._variations())
        yield from self._created()
        by_frames: dict[str, Iterable[Proposal]] = {
            "Update|CustomizeDiff|DiffSuppress": _in_turns(
                [*map(cycles.edited_to, spots), *map(cycles.edited_from, spots), self._edited_elsewhere()]
            ),
            "Import": [cycles.imported(self.draft, self._resource.address)],
            "Upgrade|Migrate": cycles.upgraded(self.context, self.draft),
            "Delete": [cycles.destroyed(self.draft)],
        }
        for pattern in [it for it in by_frames if _frames_have(it, symptom)]:
            yield from self._with_a_state(by_frames.pop(pattern))
        values = (cycles.created(it.draft, it.what) for it in self._variations())
        # A provider can crash on its way to the API, so a creation is tried even if there is none.
        applied = (it for value in values for it in self._applied(value))
        yield from _in_turns([applied, self._with_a_state(_in_turns(by_frames.values()))])

    def _of_an_unknown(self, spots: list[Spot]) -> Iterator[Proposal]:
        """The value comes from another resource, which is being created or updated."""
        unknowns = list(islice(_in_turns(it.unknowns() for it in spots), MOST_UNKNOWNS))
        if not self._symptom.comes_from_an_apply:
            yield from (cycles.planned(it.draft, it.what) for it in unknowns)
        upstream = (it for spot in spots for it in cycles.edited_upstream(self.context, spot))
        created = (cycles.created(it.draft, it.what) for it in unknowns)
        updated = (cycles.edited(self.draft, it.draft, Searched.EDITED_TO(it.what)) for it in unknowns)
        yield from self._with_a_state(_in_turns([created, updated, upstream]))

    def _of_an_error(self) -> Iterator[Proposal]:
        yield from self._created()
        spots = [] if starts.is_ours(self.draft) else self._spots()
        later = [self._edited_elsewhere(), [cycles.destroyed(self.draft)], cycles.upgraded(self.context, self.draft)]
        yield from self._with_a_state(_in_turns([*map(cycles.edited_to, spots), *later]))

    def _of_a_refusal(self, phases: set[Phase]) -> Iterator[Proposal]:
        """Proposals that may send the refused request. Only the reporter's own configuration is used."""
        if starts.is_ours(self.draft) or phases == {"read"}:
            return
        yield from self._created()
        updates = _in_turns([self._edited_elsewhere(), *map(cycles.edited_to, self._spots())])
        for proposal in [cycles.destroyed(self.draft)] if "delete" in phases else islice(updates, MOST_UPDATES):
            if self.can_be_created:
                yield from self._applied(proposal)

    def _of_a_wrong_plan(self) -> Iterator[Proposal]:
        differences = [it for change in self._symptom.changes for it in change.differences]
        in_full = [replace(it, path=self._in_full(it)) for it in differences]
        planned = from_plan.holding(self.draft, in_full, self._schema)
        drafts = list({it.text: it for it in (self.draft, planned)}.values())
        if self._symptom.kind == SymptomKind.FORCED_REPLACEMENT:
            # An edit of what forces the replacement would force it rightly.
            same = [[cycles.created(it), *cycles.upgraded(self.context, it)] for it in drafts]
            yield from self._with_a_state(chain(*same, self._edited_elsewhere()))
            return
        yield from self._with_a_state(map(cycles.created, reversed(drafts)))
        if not self.can_be_created:
            return
        if pair := from_plan.between(planned, in_full, self._schema, of_several=False):
            yield from self._with_a_state([cycles.edited(pair.before, pair.after, pair.note)])
        # Other values would give another plan, but a plan prints an empty value as it does an absent one.
        spots = (Spot(self.context, planned, self._resource.address, it.path) for it in in_full if is_empty(it.after))
        emptied = islice(_in_turns(it.emptied() for it in spots), MOST_EMPTIED)
        yield from self._with_a_state(cycles.created(it.draft, it.what) for it in emptied)

    def _created(self) -> Iterator[Proposal]:
        return self._applied(cycles.created(self.draft))

    def _with_a_state(self, proposals: Iterable[Proposal]) -> Iterator[Proposal]:
        """By an apply where that works, and otherwise on a synthesised state."""
        for proposal in proposals:
            if self._can_apply and self.can_be_created:
                yield from self._applied(proposal)
            else:
                yield from methods.synthesised(self.context, [proposal])

    def _applied(self, proposal: Proposal) -> Iterator[Proposal]:
        symptom, lessons = self._symptom, self._lessons
        if not self._can_apply:
            if is_wrong_anywhere(symptom) and (symptom.stage == "apply" or symptom.comes_from_an_apply):
                yield replace(deepcopy(proposal), steps=(replace(CREATE, role="test"),))
            return
        pasted = set() if starts.is_ours(self.draft) else {it.path for it in walk([self._resource])}
        while not lessons.is_hopeless(taught := lessons.applied_to(proposal)):
            yield from methods.applied(self.context, [taught])
            if not lessons.learn(taught, self._last, pasted):
                break
        if proposal.drafts[FIRST] is self.draft and not proposal.steps[0].release:
            self.can_be_created = not self._last.failed_at_once

    @property
    def _can_apply(self) -> bool:
        return self.context.profile.can_be_applied

    @cached_property
    def _lessons(self) -> Lessons:
        return Lessons(self._resource.address, self._schema)

    def _edited_elsewhere(self) -> Iterator[Proposal]:
        avoided = {it.path[0] for it in self._spots()} if not self._symptom.is_failure else set()
        return cycles.edited_elsewhere(self.context, self.draft, self._resource.address, avoided)

    def _variations(self) -> Iterator[Variation]:
        return _in_turns(it.variations() for it in self._spots())

    def _spots(self) -> list[Spot]:
        described = schemas.inside(self._schema, self._resource) or {}
        paths = suspects.named(self.context.claim, self._symptom, self._resource, described)
        paths = paths or suspects.left_open(self.draft, self._resource, described)
        return [Spot(self.context, self.draft, self._resource.address, path) for path in paths]

    def _in_full(self, difference: Difference) -> tuple[str, ...]:
        described = schemas.inside(self._schema, self._resource) or {}
        return suspects.in_full(difference.path, described)

    @property
    def _schema(self) -> schemas.Block:
        return self.context.schema
