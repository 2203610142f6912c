"""Whose each part of a proposal is, by comparing it with the thread."""

from dataclasses import dataclass
from functools import cached_property

from reproductions.engine.drafts.draft import OURS, Draft
from reproductions.engine.drafts.prepare import as_written, drafts_for
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.printed import Path
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.scenario import Fixture
from reproductions.engine.model.statements import Statement, Wording
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.secrets.usable import is_masked
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform import values
from reproductions.engine.terraform.changes import is_related_to_any
from reproductions.engine.terraform.hcl.literals import holds
from reproductions.engine.terraform.hcl.references import sources_behind
from reproductions.engine.terraform.hcl.resolving import NOT_GIVEN, Resolver, is_computed
from reproductions.engine.terraform.hcl.tree import Edit, Item, addition, walk
from reproductions.engine.terraform.messages import REDACTION, refusal_in, reported_value
from reproductions.engine.terraform.names import resolve
from reproductions.engine.terraform.plan_match import matches
from reproductions.engine.terraform.value_match import is_distinctive


class Departs(Wording):
    LINKED = "the proposal takes {} from another resource, which it sets up itself"
    CHOSEN = "the proposal chose the value of {}"
    CHANGED = "the proposal has another value in {} than the report"
    ADDED = "the proposal adds {}, which the report does not have"
    DROPPED = "the proposal leaves out {}, which the report has"
    EXTRA = "the proposal adds {}, which the report does not have and nothing refers to"
    FILES = "the proposal chose what is in {}"


@dataclass(frozen=True)
class Departure:
    what: Statement
    item: Item | None = None
    undo: Edit | None = None
    left_out: Path = ()  # with no item

    @property
    def path(self) -> Path:
        return self.item.path if self.item else self.left_out

    @property
    def fills_a_gap(self) -> bool:
        """Whether it only gives what the report leaves open, as a placeholder would."""
        return self.what.kind in (Departs.LINKED, Departs.CHOSEN)

    def is_at(self, paths: list[Path]) -> bool:
        return bool(self.path) and is_related_to_any(self.path, paths)


def _at(block: Item, path: Path) -> list[Item]:
    return [it for it in walk(block.children) if it.path == path and not (it.parent and it.parent.is_dynamic)]


@dataclass(frozen=True)
class Given:
    """A resource as the thread has it."""

    draft: Draft
    block: Item
    resolver: Resolver

    def at(self, path: Path) -> list[Item]:
        return [it for it in _at(self.block, path) if it.key not in self.draft.added or not self._is_ours(it)]

    def _is_ours(self, item: Item) -> bool:
        return item.is_block or item.value.startswith(f"{OURS}.") or not item.value.strip('"')

    def is_known(self, argument: Item) -> bool:
        text = self.resolver.text(argument)
        is_hidden = is_masked(text) or (REDACTION.search(text) and len(text) < 300)
        return not (NOT_GIVEN in text or is_hidden or self.draft.invented_behind(argument))


@dataclass
class Origins:
    claim: Claim
    symptom: Symptom
    schema: Schema
    profile: Profile

    @cached_property
    def _drafts(self) -> list[Draft]:
        return drafts_for(self.claim, self.schema, self.profile)

    def given(self, resource: str | None) -> list[Given]:
        """Each version of each resource of that type."""
        found = []
        for draft in self._drafts:
            reported = {name: it.value for name, it in draft.placeholders.items() if it.origin == "reported"}
            resolver = Resolver(draft.items, reported)
            own = (it for it in resolver.items if it.resource == resource and it.address not in draft.companions)
            found += [Given(draft, block, resolver) for block in own]
        return found

    def departures(self, draft: Draft) -> list[Departure]:
        """How the draft differs from the thread, starting with the resources that the report is about."""
        resolver, found = Resolver(draft.items), list[Departure]()
        blocks = [it for it in resolver.items if it.resource and self.profile.owns(it.resource)]
        needed = {it.address for block in resolver.items for it in sources_behind(block, resolver.items)}
        nearest = {it: self._nearest(it, self.given(it.resource), resolver) for it in blocks}
        for block in sorted(blocks, key=lambda it: it.resource not in draft.targets):
            given, is_a_subject = self.given(block.resource), block.resource in draft.targets
            most = max((sum(it.draft is one.draft for it in given) for one in given), default=int(is_a_subject))
            alike = sorted((it for it in blocks if it.resource == block.resource), key=lambda it: len(nearest[it]))
            if alike.index(block) >= most:
                undo = None if block.address in needed else Edit(block.start, block.end, "")
                is_support = block.address in needed and not is_a_subject
                found += [] if is_support else [Departure(Departs.EXTRA(block.address), block, undo)]
            else:
                found += [it for it in nearest[block] if is_a_subject or not it.fills_a_gap]
                found += self._links_to_supports(block, draft, resolver, nearest[block]) if is_a_subject else []
        made_up = self.files_for(draft) if draft.fixtures else ()
        files = [it.path for it in draft.fixtures if it not in made_up]
        return found + ([Departure(Departs.FILES(", ".join(files)))] if files else [])

    def supports(self, draft: Draft) -> set[str]:
        """The addresses of the other resources in the draft that the proposer wrote, wholly or in part."""
        resolver = Resolver(draft.items)
        others = (it for it in resolver.items if it.resource and it.resource not in draft.targets)
        given = {it: self.given(it.resource) for it in others if self.profile.owns(it.resource or "")}
        return {it.address for it, theirs in given.items() if not theirs or self._nearest(it, theirs, resolver)}

    def _links_to_supports(
        self, block: Item, draft: Draft, resolver: Resolver, known: list[Departure]
    ) -> list[Departure]:
        """The reporter's own references to resources that the proposer wrote, and may have set up wrongly."""
        supports, found = self.supports(draft), []
        for item in walk(block.children):
            if item.is_block or any(it.item in item.lineage for it in known):
                continue
            if any(it.address in supports for it in sources_behind(item, resolver.items)):
                undo = Edit(item.value_start, item.end, self._plain(item)) if schemas.is_described(item) else None
                found.append(Departure(Departs.LINKED(item.place), item, undo))
        return found

    def files_for(self, draft: Draft) -> tuple[Fixture, ...]:
        """Those that tfrepro would make up."""
        return as_written(draft.text, self.claim, self.profile).fixtures

    def _nearest(self, block: Item, given: list[Given], resolver: Resolver) -> list[Departure]:
        versions: list[Given | None] = [*given] or [None]
        return min((self._within(block, it, resolver) for it in versions), key=len)

    def _within(self, block: Item, given: Given | None, resolver: Resolver) -> list[Departure]:
        found: list[Departure] = []
        for item in (it for it in block.body.children if it in _at(block.top, it.path)):
            theirs = given.at(item.path) if given else []
            before = _at(item.top, item.path).index(item)
            is_needed = self._is_required(item) and not before
            if not item.is_block:
                found += filter(None, [self._of_an_argument(item, given, resolver)])
            elif before < len(theirs) or any(it.is_dynamic for it in theirs) or is_needed or self._is_shown(item):
                found += self._within(item, given, resolver)
            else:
                found.append(Departure(Departs.ADDED(item.place), item, Edit(item.start, item.end, "")))
        return found + (self._dropped(block, given) if given else [])

    def _of_an_argument(self, item: Item, given: Given | None, resolver: Resolver) -> Departure | None:
        theirs = given.at(item.path) if given else []
        known = [it for it in theirs if given and given.is_known(it)]
        if given and any(given.resolver.essence(it) == resolver.essence(item) != NOT_GIVEN for it in theirs):
            return None
        if self.is_told(item, resolver.text(item)) or (not known and self._is_quoted(item, resolver.text(item))):
            return None
        if given and known and len(known) == len(theirs):
            restored = Edit(item.value_start, item.end, given.resolver.text(known[0]))
            return Departure(Departs.CHANGED(item.place), item, restored)
        if not (theirs or self._is_required(item)):
            return Departure(Departs.ADDED(item.place), item, Edit(item.start, item.end, ""))
        what = (Departs.LINKED if is_computed(resolver.text(item)) else Departs.CHOSEN)(item.place)
        # A placeholder can cause a wrong plan as well as a chosen value can, and so no value is the plainest.
        is_spare = not (self.symptom.is_failure or self._is_required(item) or what.kind == Departs.LINKED)
        if is_spare or not schemas.is_described(item):
            return Departure(what, item, Edit(item.start, item.end, ""))
        return Departure(what, item, Edit(item.value_start, item.end, self._plain(item)))

    def _dropped(self, block: Item, given: Given) -> list[Departure]:
        present, found = {it.path for it in walk(block.top.children)}, []
        for item in {it.path: it for it in walk(given.block.children) if it.path[:-1] == block.path}.values():
            is_described = schemas.is_described(item) and schemas.has(
                schemas.inside(self.schema, block) or {}, item.key
            )
            if item.path not in present and is_described and item in given.at(item.path):
                value = given.resolver.text(item) if not item.is_block and given.is_known(item) else None
                code = item.text if item.is_block else f"{item.name} = {value or self._plain(item)}"
                what = Departs.DROPPED(f"{block.place}.{item.key}")
                found.append(Departure(what, None, addition(block.body, code), item.path))
        return found

    def _plain(self, item: Item) -> str:
        kind = values.type_of(schemas.argument(self.schema, item))
        return values.filled(values.guess([item.name], kind, self.profile), 0, second_set=False)

    def _is_required(self, item: Item) -> bool:
        block = schemas.around(self.schema, item) or {}
        described = (block.get("attributes", {}) | block.get("block_types", {})).get(item.key, {})
        return bool(described.get("required") or described.get("min_items"))

    def is_told(self, item: Item, value: str) -> bool:
        """Whether it is a value of an edit that the reporter tells of."""
        edits = (it for it in self.claim.edits if resolve(it.mentions, item.path))
        return any(value.strip('"') == (told or "\0").strip('"') for it in edits for told in (it.old, it.new))

    def _is_shown(self, block: Item) -> bool:
        """Whether the reported error is about a value in it."""
        return any(block.key in it.path[:-1] for it in filter(None, map(refusal_in, self.symptom.errors)))

    def _is_quoted(self, item: Item, value: str) -> bool:
        """Whether the report's output has that value for it."""
        plain = value.strip('"')
        for error in self.symptom.errors:
            if refusal := refusal_in(error):
                refused = reported_value(refusal, self.claim)
                is_there = item.path[-len(refusal.path) :] == refusal.path and refused is not None
                if is_there and plain.strip('[]"') == refused:
                    return True
            elif is_distinctive(plain) and holds(error.message, plain):
                return True
            if error.code.split() == f"{item.name} = {value}".split():
                return True
        shown = (it for change in self.symptom.changes for it in change.differences if matches([it.path], item.path))
        return any(plain == (side or "\0").strip('"') for it in shown for side in (it.before, it.after))
