"""The stories that a thread could mean, likeliest first."""

import posixpath
import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import chain, islice

from reproductions.engine.complete.draft import OURS, Draft, Placeholder
from reproductions.engine.complete.fixtures import path_arguments, path_in
from reproductions.engine.complete.references import INPUTS, undeclared_behind
from reproductions.engine.hcl.tree import walk
from reproductions.engine.messages import REDACTION
from reproductions.engine.scenario import FIRST, Fixture, Step
from reproductions.engine.story import edits, from_plan, versions
from reproductions.engine.story.matching import is_within
from reproductions.engine.story.story import CONTRAST, OUTSIDE, SECOND, Story, created
from reproductions.engine.story.versions import Pair
from reproductions.engine.types import UNKNOWN, Claim, Event, Path, Schema, Symptom, SymptomKind

MOST_PAIRS = 4
_RECURS = r"(?i)\b(?:always|every|each|perpetual\w*|perma\w*|keeps?|constant\w*|continu\w+|never|however often)\b"
STALE = (
    r"(?i)known after apply|\bstale\b|out.?of.?date|outdated|old value|re-?comput|(?:next|second|one) apply|unchanged"
)


@dataclass(frozen=True)
class Telling:
    claim: Claim
    symptom: Symptom
    schema: Schema
    earlier: str | None  # the release on offer that stands for the one before an upgrade
    for_earlier: Callable[[Draft], Draft | None]  # a twin that the earlier release accepts

    def stories(self, draft: Draft, later: Draft | None) -> Iterator[Story]:
        """The draft plans cleanly. `later` is another version of it that the thread gives."""
        kinds = {event.kind for event in self.claim.events}
        groups = [
            ("import" in kinds, self._imports(later or draft)),
            (self.is_outside, self._outside(draft)),
            ("upgrade" in kinds, self._upgrades(draft, later)),
            (not self.is_outside, self._edits(draft, later)),
            ("destroy" in kinds and self.symptom.is_failure, self._destroyed(later or draft)),
            (True, self._again(later or draft)),
            ("upgrade" not in kinds and bool(self.claim.upgraded_from), self._upgrades(draft, later)),
        ]
        if self.symptom.kind == SymptomKind.PERPETUAL_DIFF and self._recurs:
            groups.insert(0, groups.pop(5))
        for story in chain.from_iterable(stories for is_told, stories in groups if is_told):
            yield from self._with_triggers(deepcopy(story))

    @property
    def is_outside(self) -> bool:
        return bool(self.claim.tampering) or any(event.outside for event in self.claim.events)

    @property
    def _recurs(self) -> bool:
        return bool(re.search(_RECURS, self.claim.prose))

    def _ending(self, name: str, is_settled: bool = False) -> tuple[Step, ...]:
        """Settled means that the configuration is as it was applied, so that any diff is a wrong one."""
        plan, apply = Step("plan", name), Step("apply", name)
        if self.symptom.is_failure:
            return plan, apply, plan
        if self.symptom.kind == SymptomKind.PERPETUAL_DIFF:
            again = (replace(apply, role="setup"), plan)
            return (*((plan,) if is_settled else again), *(again if self._recurs else ()))
        return (plan,)

    def _again(self, draft: Draft) -> Iterator[Story]:
        if self.symptom.kind != SymptomKind.MISSING_DIFF:
            first = Step("apply", role="test" if self.symptom.is_failure else "setup", recorded=self.claim.recorded)
            yield Story(
                {FIRST: draft}, (first, *self._ending(FIRST, is_settled=True)), "It is applied, and planned again."
            )

    def _destroyed(self, draft: Draft) -> Iterator[Story]:
        yield Story({FIRST: draft}, (Step("apply"), Step("destroy")), "It is applied, and destroyed.")

    def _edits(self, draft: Draft, later: Draft | None) -> Iterator[Story]:
        for pair in islice(self._pairs(draft, later), MOST_PAIRS):
            drafts, (apply, control) = {FIRST: pair.before, SECOND: pair.after}, created()
            steps = (replace(apply, recorded=self.claim.recorded), control, *self._ending(SECOND))
            story = Story(drafts, steps, f"{pair.note}.", pair.stated)
            if self.symptom.kind != SymptomKind.MISSING_DIFF:
                yield story
                continue
            if re.search(STALE, self.claim.prose):
                yield replace(story, steps=(*steps, Step("apply", SECOND)))
            yield self._with_contrast(story, pair.after)

    def _with_contrast(self, story: Story, unseen: Draft) -> Story:
        contrasts = versions.contrast_to(story.drafts[FIRST], unseen)[:1]
        if self.symptom.kind != SymptomKind.MISSING_DIFF or not contrasts:
            return story
        steps = (*story.steps, Step("plan", CONTRAST, "contrast"))
        return replace(story, drafts=story.drafts | {CONTRAST: contrasts[0]}, steps=steps)

    def _pairs(self, draft: Draft, later: Draft | None) -> Iterator[Pair]:
        events = [event for event in self.claim.events if event.is_edit]
        if later:
            yield self._in_order(draft, later, events)
            return
        hinted, seen = versions.places_at(draft, self._paths(draft), self.schema), set()
        exact, vague = ([it for it in events if bool(it.new) == has_value] for has_value in (True, False))
        told = [
            (pair for it in some for pair in versions.told(draft, it, hinted, self.schema)) for some in (exact, vague)
        ]
        for pair in chain(told[0], self._from_plan(draft, events), told[1]):
            if (texts := (pair.before.text, pair.after.text)) not in seen:
                seen.add(texts)
                yield pair

    def _in_order(self, first: Draft, second: Draft, events: list[Event]) -> Pair:
        """Words such as "remove the block" outweigh the order in which the two were pasted."""
        kinds = {event.kind for event in events} & {"add", "remove"}
        growth = len(list(walk(second.subjects))) - len(list(walk(first.subjects)))
        if (kinds == {"add"} and growth < 0) or (kinds == {"remove"} and growth > 0):
            first, second = second, first
        return Pair(first, second, "The report's two versions of the configuration are its two steps", stated=True)

    def _from_plan(self, draft: Draft, events: list[Event]) -> Iterator[Pair]:
        """A plan also shows what the API changed, so only what the reporter says they edited is taken from it."""
        wanted = self.symptom.kind == SymptomKind.MISSING_DIFF
        if not (events or wanted) or self.symptom.kind == SymptomKind.PERPETUAL_DIFF:
            return
        changes = [
            it
            for it in (self.claim.expected if wanted else self.symptom.changes)
            if it.resource in (None, *draft.targets)
        ]
        named = {place.name for event in events for place in versions.places_in(draft, event.words, self.schema)}
        for change in changes[:1]:
            paths = [path[:1] for path in change.forced_by] or [it.path[:1] for it in change.differences]
            edited = [it for it in change.differences if (named & set(it.path) if named else it.path[:1] in paths)]
            whole = [replace(it, path=_in_full(it.path, draft)) for it in edited]
            of_several = any(re.search(versions.OF_SEVERAL, event.words) for event in events)
            if pair := from_plan.between(draft, whole, self.schema, of_several):
                yield pair

    def _paths(self, draft: Draft) -> list[Path]:
        """What the symptom is about."""
        paths = [path for change in self.symptom.changes for path in change.forced_by]
        paths += [
            it.path
            for change in (*self.symptom.changes, *self.claim.expected)
            for it in change.differences
            if it.after != UNKNOWN
        ]
        named = versions.places_in(draft, self.claim.prose.partition("\n")[0], self.schema)
        named_paths = [(*place.holder.path, place.name) for place in named]
        return list(
            dict.fromkeys(
                [
                    *(_in_full(it, draft) for it in paths[:1]),
                    *named_paths,
                    *(it.path for it in walk(draft.subjects) if it.key in draft.on_path),
                ]
            )
        )

    def _upgrades(self, draft: Draft, later: Draft | None) -> Iterator[Story]:
        if self.symptom.kind == SymptomKind.MISSING_DIFF or not self.earlier or not (before := self.for_earlier(draft)):
            return
        apply, control = created(self.earlier)
        steps = (replace(apply, recorded=self.claim.recorded), control, *self._ending(SECOND, is_settled=not later))
        is_stated = self.earlier == self.claim.upgraded_from
        why = "" if is_stated else f", in place of {self.claim.upgraded_from or 'one that the thread does not name'}"
        yield Story(
            {FIRST: before, SECOND: later or draft}, steps, f"The state is from release {self.earlier}{why}.", is_stated
        )

    def _imports(self, draft: Draft) -> Iterator[Story]:
        event = next(it for it in self.claim.events if it.kind == "import")
        named = [it for it in draft.subjects if it.name == "resource" and it.address in event.words]
        for resource in (named or [it for it in draft.subjects if it.name == "resource"])[:1]:
            own = draft.profile.import_ids.get(resource.labels[0], "{id}")
            theirs = event.new if event.new and not REDACTION.search(event.new) else None
            is_usable = theirs and (
                not draft.profile.needs_api or all(it in draft.text for it in re.split("[/,:|]", theirs))
            )
            for identifier in dict.fromkeys([theirs if is_usable else own, own]):
                taken = Step("import", address=resource.address, import_id=identifier)
                # A resource that exists only in the state is not made first, unless its id is needed.
                start = created() if draft.profile.needs_api or identifier == own else ()
                steps = (*start, taken, *self._ending(FIRST, is_settled=True))
                story = Story(
                    {FIRST: draft}, steps, f"{resource.address} is imported as {identifier}.", identifier == theirs
                )
                yield self._with_contrast(story, draft)

    def _outside(self, draft: Draft) -> Iterator[Story]:
        ending = self._ending(FIRST)
        if tampering := self._tampering(draft):
            what = ", ".join(f"{it.path} ({it.kind} {it.value.strip()[:40]})".replace(" )", ")") for it in tampering)
            steps = (*created(), replace(ending[0], fixtures=tampering), *ending[1:])
            story = Story({FIRST: draft}, steps, f"Changed outside Terraform: {what}.", bool(self.claim.tampering))
            yield self._with_contrast(story, draft)
            return
        hinted = versions.places_at(draft, self._paths(draft), self.schema) or _values_of(draft)
        for event in [it for it in self.claim.events if it.outside][:2]:
            pairs = [it for it in versions.told(draft, event, hinted, self.schema) if it.before.text == draft.text]
            if event.kind == "remove" and not versions.places_in(draft, event.words, self.schema):
                gone = Step("destroy", FIRST, "setup", elsewhere=True, address=draft.subjects[0].address)
                story = Story(
                    {FIRST: draft}, (*created(), gone, *ending), f"{gone.address} is deleted outside Terraform.", False
                )
                yield self._with_contrast(story, draft)
            for pair in pairs[:1]:
                steps = (*created(), Step("apply", OUTSIDE, "setup", elsewhere=True), *ending)
                story = Story({FIRST: draft, OUTSIDE: pair.after}, steps, f"Outside Terraform: {pair.note}.", False)
                yield self._with_contrast(story, draft)

    def _tampering(self, draft: Draft) -> tuple[Fixture, ...]:
        outputs = [
            path
            for item, kind in path_arguments(draft.subjects, draft.profile)
            if kind == "output" and (path := path_in(item))
        ]
        files = {posixpath.basename(path): path for path in [*(it.path for it in draft.fixtures), *outputs]}
        named = [
            replace(it, path=files[name])
            for it in self.claim.tampering
            if (name := posixpath.basename(it.path)) in files
        ]
        if named or not outputs:
            return tuple(named)
        events = [event for event in self.claim.events if event.outside]
        if self.claim.tampering:
            return (replace(self.claim.tampering[0], path=outputs[0]),)
        if re.search(r"(?i)\bmode\b|permission|chmod", " ".join(it.words for it in events)):
            return (Fixture(outputs[0], "mode", "0606"),)
        return (
            Fixture(outputs[0], "absent") if events[0].kind == "remove" else Fixture(outputs[0], "text", "edited\n"),
        )

    def _with_triggers(self, story: Story) -> Iterator[Story]:
        """First with undeclared values as the report hints they were: null, empty, or unknown until apply."""
        draft = story.tested
        behind = {it.text: it for block in draft.subjects for it in undeclared_behind(block, draft.items)}
        ours = [
            it
            for it in behind.values()
            if it.names[0] != OURS and draft.placeholders.get(it.text, _THEIRS).origin == "invented"
        ]
        hints = "\n".join([self.claim.prose, self.symptom.text, draft.text])
        triggers: list[dict[str, Placeholder]] = []
        for word in ("null", "empty"):
            hinted = [
                it for it in ours if it.names[0] in INPUTS and _is_said(word, [it.names[-1], it.argument.name], hints)
            ]
            kinds = {it.text: _KINDS.get(draft.placeholders[it.text].value[:2], "string") for it in hinted}
            triggers.append({text: Placeholder(edits.written(word, kind), "trigger") for text, kind in kinds.items()})
        if (
            re.search(
                r"(?i)final plan|unknown|known (?:after|until)",
                self.claim.prose + " ".join(it.message for it in self.symptom.errors),
            )
            and self.symptom.is_failure
        ):
            unknown = [it for it in ours if it.names[0] not in INPUTS] or ours
            triggers.append({it.text: replace(draft.placeholders[it.text], deferred=True) for it in unknown})
        for trigger in filter(None, triggers):
            variant = replace(deepcopy(story), stated=False)
            variant.tested.placeholders |= trigger
            yield variant
        yield story


_THEIRS = Placeholder("", "reported")
_KINDS = {'["': ["list"], "{ ": ["map"]}


def _in_full(path: Path, draft: Draft) -> Path:
    """A pasted plan can leave out the blocks around an argument."""
    own = [it.path for it in walk(draft.subjects) if it.path]
    return path if path[:1] in own else next((it for it in own if is_within(path, it)), path)


def _is_said(word: str, names: list[str], text: str) -> bool:
    name = "|".join(map(re.escape, names))
    return bool(re.search(rf"(?i)\b(?:{name})\b[^.\n]{{0,60}}\b{word}\b|\b{word}\b[^.\n]{{0,20}}\b(?:{name})\b", text))


def _values_of(draft: Draft) -> list[versions.Place]:
    """What someone might edit, where nothing says which: an argument that neither names nor places the resource."""
    arguments = [it for resource in draft.subjects for it in resource.children if not it.is_block]
    own = [it for it in arguments if not re.search(r"(?:name|id|arn|count|for_each|depends_on)$", it.key)]
    return [versions.Place(it.top, it.key, it) for it in own[:2]]
