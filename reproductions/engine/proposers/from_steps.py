"""The stories that a thread could mean, likeliest first."""

import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import chain, islice

from reproductions.engine.drafts import edits
from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.proposal import CONTRAST, SECOND, Story, created
from reproductions.engine.model.claim import Claim, Event, Symptom, SymptomKind
from reproductions.engine.model.printed import UNKNOWN, Path
from reproductions.engine.model.scenario import FIRST, Step
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.proposers import from_plan, outside, triggers, versions
from reproductions.engine.proposers.versions import Pair
from reproductions.engine.terraform.hcl.tree import walk
from reproductions.engine.terraform.messages import REDACTION
from reproductions.engine.terraform.plan_match import abbreviates

MOST_PAIRS = 4
_RECURS = r"(?i)\b(?:always|every|each|perpetual\w*|perma\w*|keeps?|constant\w*|continu\w+|never|however often)\b"
_STALE = (
    r"(?i)known after apply|\bstale\b|out.?of.?date|outdated|old value|re-?comput|(?:next|second|one) apply|unchanged"
)


@dataclass(frozen=True)
class Telling:
    claim: Claim
    symptom: Symptom
    schema: Schema
    earlier: str | None  # the release on offer that stands for the one before an upgrade
    for_earlier: Callable[[Draft], Draft]  # a twin that the earlier release accepts

    def stories(self, draft: Draft, later: Draft | None) -> Iterator[Story]:
        """The draft plans cleanly. `later` is the version of it that the thread says came next."""
        kinds, last = {event.kind for event in self.claim.events}, later or draft
        is_outside = bool(self.claim.tampering) or any(event.outside for event in self.claim.events)
        needs_no_event = self.symptom.kind == SymptomKind.PERPETUAL_DIFF and self._recurs
        groups = [
            (needs_no_event, self._replanned(last)),
            ("import" in kinds, self._imports(last)),
            (is_outside, self._outside(draft)),
            ("upgrade" in kinds, self._upgrades(draft, later)),
            (not is_outside, self._edits(draft, later)),
            ("destroy" in kinds and self.symptom.is_failure, self._destroyed(last)),
            (not needs_no_event, self._replanned(last)),
            ("upgrade" not in kinds and bool(self.claim.upgraded_from), self._upgrades(draft, later)),
        ]
        for story in chain.from_iterable(stories for is_told, stories in groups if is_told):
            yield from triggers.variants(deepcopy(story), self.claim, self.symptom)

    def are_in_sequence(self, first: Draft, second: Draft) -> bool:
        """Two versions of a resource are as often two examples as a before and an after."""
        events = [event for event in self.claim.events if event.is_edit]
        named = {
            it.name
            for event in events
            for draft in (first, second)
            for it in versions.places_in(draft, event.words, self.schema)
        }
        differing = {name for it in walk(edits.altered(first.subjects, second.subjects)) for name in it.path}
        return self.claim.shows_a_sequence or bool(named & differing if named else events)

    @property
    def _recurs(self) -> bool:
        return bool(re.search(_RECURS, self.claim.prose))

    @property
    def _is_missing_diff(self) -> bool:
        return self.symptom.kind == SymptomKind.MISSING_DIFF

    def _ending(self, name: str, is_settled: bool = False) -> tuple[Step, ...]:
        """Settled means that the configuration is as it was applied, so that any diff is a wrong one."""
        plan, apply = Step("plan", name), Step("apply", name)
        if self.symptom.is_failure:
            return plan, apply, plan
        if self.symptom.kind == SymptomKind.PERPETUAL_DIFF:
            again = (replace(apply, role="setup"), plan)
            return (*((plan,) if is_settled else again), *(again if self._recurs else ()))
        return (plan,)

    def _start(self, release: str | None = None) -> tuple[Step, Step]:
        apply, control = created(release)
        return replace(apply, recorded=self.claim.recorded), control

    def _replanned(self, draft: Draft) -> Iterator[Story]:
        if not self._is_missing_diff:
            first = replace(self._start()[0], role="test" if self.symptom.is_failure else "setup")
            yield Story({FIRST: draft}, (first, *self._ending(FIRST, True)), "It is applied, and planned again.")

    def _destroyed(self, draft: Draft) -> Iterator[Story]:
        yield Story({FIRST: draft}, (Step("apply"), Step("destroy")), "It is applied, and destroyed.")

    def _edits(self, draft: Draft, later: Draft | None) -> Iterator[Story]:
        for pair in islice(self._pairs(draft, later), MOST_PAIRS):
            drafts, steps = {FIRST: pair.before, SECOND: pair.after}, (*self._start(), *self._ending(SECOND))
            story = Story(drafts, steps, f"{pair.note}.", pair.stated and not pair.guess, pair.guess)
            if self._is_missing_diff and re.search(_STALE, self.claim.prose):
                yield replace(story, steps=(*steps, Step("apply", SECOND)))
            yield self._with_contrast(story)

    def _with_contrast(self, story: Story) -> Story:
        if not self._is_missing_diff or not (contrasts := versions.contrast_to(story.drafts[FIRST], story.tested)):
            return story
        steps = (*story.steps, Step("plan", CONTRAST, "contrast"))
        return replace(story, drafts=story.drafts | {CONTRAST: contrasts[0]}, steps=steps)

    def _pairs(self, draft: Draft, later: Draft | None) -> Iterator[Pair]:
        events = [event for event in self.claim.events if event.is_edit]
        if later:
            yield _in_order(draft, later, events)
            return
        hinted, found = self._hinted(draft), dict[tuple[str, str], Pair]()
        exact, vague = ([it for it in events if bool(it.new) == has_value] for has_value in (True, False))
        told = [
            [pair for it in some for pair in versions.told(draft, it, hinted, self.schema)] for some in (exact, vague)
        ]
        for pair in chain(told[0], self._from_plan(draft, events), told[1]):
            # The title can say plainly what a step says with more words.
            if (texts := (pair.before.text, pair.after.text)) not in found or found[texts].guess:
                found[texts] = pair
        # One of several edits can rightly plan nothing, when all of them together would not.
        several = [it.words for it in events if it.is_step][1:]
        for pair in sorted(found.values(), key=lambda pair: bool(pair.guess)):
            pair = replace(pair, stated=False) if several else pair
            yield replace(pair, guess=pair.guess or several[0]) if several and self._is_missing_diff else pair

    def _from_plan(self, draft: Draft, events: list[Event]) -> Iterator[Pair]:
        """A plan also shows what the API changed, so only what the reporter says they edited is taken from it."""
        if not (events or self._is_missing_diff) or self.symptom.kind == SymptomKind.PERPETUAL_DIFF:
            return
        pasted = self.claim.expected if self._is_missing_diff else self.symptom.changes
        named = {place.name for event in events for place in versions.places_in(draft, event.words, self.schema)}
        of_several = any(re.search(versions.OF_SEVERAL, event.words) for event in events)
        for change in [it for it in pasted if it.resource in (None, *draft.targets)][:1]:
            paths = [path[:1] for path in change.forced_by] or [it.path[:1] for it in change.differences]
            edited = [it for it in change.differences if (named & set(it.path) if named else it.path[:1] in paths)]
            whole = [replace(it, path=_in_full(it.path, draft)) for it in edited]
            if pair := from_plan.between(draft, whole, self.schema, of_several):
                yield pair

    def _hinted(self, draft: Draft) -> list[versions.Place]:
        """What the symptom is about: by its plan, its title or its error."""
        changes = (*self.symptom.changes, *self.claim.expected)
        planned = [path for change in changes for path in change.forced_by]
        planned += [it.path for change in changes for it in change.differences if it.after != UNKNOWN]
        titled = versions.places_in(draft, self.claim.title, self.schema)
        paths = [_in_full(it, draft) for it in planned[:1]] + [(*it.holder.path, it.name) for it in titled]
        paths += [it.path for it in walk(draft.subjects) if it.key in draft.on_path]
        return versions.places_at(draft, list(dict.fromkeys(paths)), self.schema)

    def _upgrades(self, draft: Draft, later: Draft | None) -> Iterator[Story]:
        if self._is_missing_diff or not self.earlier:
            return
        steps = (*self._start(self.earlier), *self._ending(SECOND, is_settled=not later))
        is_stated = self.earlier == self.claim.upgraded_from
        why = "" if is_stated else f", in place of {self.claim.upgraded_from or 'one that the thread does not name'}"
        drafts = {FIRST: self.for_earlier(draft), SECOND: later or draft}
        yield Story(drafts, steps, f"The state is from release {self.earlier}{why}.", is_stated)

    def _imports(self, draft: Draft) -> Iterator[Story]:
        """A report's id is often a stand-in, which differs from the configuration in ways that the real one did not."""
        event = next(it for it in self.claim.events if it.kind == "import")
        resources = [it for it in draft.subjects if it.name == "resource" and not self._is_missing_diff]
        for resource in ([it for it in resources if it.address in event.words] or resources)[:1]:
            own = draft.profile.import_ids.get(resource.labels[0], "{id}")
            theirs = event.new if event.new and not REDACTION.search(event.new) and "$" not in event.new else None
            if draft.profile.needs_api:
                is_usable = theirs and all(it in draft.text for it in re.split("[/,:|]", theirs))
            else:
                is_usable = self.symptom.is_failure or any(
                    it.forced_by or it.differences for it in self.symptom.changes
                )
            for identifier in dict.fromkeys([theirs if theirs and is_usable else own, own]):
                # A resource that exists only in the state is not made first, unless its id is needed.
                start = created() if draft.profile.needs_api or identifier == own else ()
                steps = (
                    *start,
                    Step("import", address=resource.address, import_id=identifier),
                    *(self._ending(FIRST) if self.symptom.is_failure else [Step("plan")]),
                )
                yield Story(
                    {FIRST: draft}, steps, f"{resource.address} is imported as {identifier}.", identifier == theirs
                )

    def _outside(self, draft: Draft) -> Iterator[Story]:
        stories = outside.stories(draft, self.claim, self._ending(FIRST), self._hinted(draft), self.schema)
        yield from map(self._with_contrast, stories)


def _in_order(first: Draft, second: Draft, events: list[Event]) -> Pair:
    """Words such as "remove the block" outweigh the order in which the two were pasted."""
    kinds = {event.kind for event in events} & {"add", "remove"}
    growth = len(list(walk(second.subjects))) - len(list(walk(first.subjects)))
    if (kinds == {"add"} and growth < 0) or (kinds == {"remove"} and growth > 0):
        first, second = second, first
    return Pair(first, second, "The report's two versions of the configuration are its two steps", stated=True)


def _in_full(path: Path, draft: Draft) -> Path:
    """A pasted plan can leave out the blocks around an argument."""
    own = [it.path for it in walk(draft.subjects) if it.path]
    return path if path[:1] in own else next((it for it in own if abbreviates(path, it)), path)
