"""Whether a proposal's edits and steps are those that the reporter tells of."""

import re
from collections import defaultdict
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.edits import altered
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.claim import Claim, Event, SymptomKind
from reproductions.engine.model.doubts import Doubt
from reproductions.engine.model.printed import Path
from reproductions.engine.model.scenario import FIRST, OUTSIDE, Step
from reproductions.engine.model.searched import NotTheSame
from reproductions.engine.model.statements import Statement, Wording
from reproductions.engine.proposers import edit_pairs, outside
from reproductions.engine.proposers.context import Context
from reproductions.engine.proposers.places import left_over
from reproductions.engine.reproduce.vetting.origins import Origins
from reproductions.engine.terraform.changes import is_related_to_any
from reproductions.engine.terraform.hcl.literals import holds
from reproductions.engine.terraform.hcl.references import sources_behind
from reproductions.engine.terraform.hcl.resolving import Resolver, words_of
from reproductions.engine.terraform.hcl.tree import parse, walk
from reproductions.engine.terraform.names import resolve

_BLOCK = "block"  # in place of a value, so that only their number is compared
Values = dict[tuple[str, Path], list[str]]  # by type and path


class Untold(Wording):
    OUTSIDE = "the report does not tell of that change outside Terraform"
    IMPORT = "the report tells of no import"
    IMPORT_ID = "the import's id is not the report's, and may be what is wrong"
    EDIT = "the proposal edits {}, and the report tells of no such edit"
    NO_CHANGE = "the edit of {} may change nothing for the provider, so that an empty plan is right"
    STEP = "the proposal has a step that the report does not tell of: {}"
    LEFT_OUT = "the report's step “{}” may be missing from the proposal"


@dataclass
class Story:
    hit: Outcome
    origins: Origins
    context: Context

    @property
    def _claim(self) -> Claim:
        return self.origins.claim

    @property
    def _steps(self) -> tuple[Step, ...]:
        return self.hit.scenario.steps[: len(self.hit.observation.steps)]

    @property
    def told_paths(self) -> list[Path]:
        """Those that are edited as the reporter tells."""
        return [place[1] for place in self._edited if self._is_told(place)]

    def doubt(self) -> Doubt | None:
        """The doubt, if a step would make a healthy provider do what the report tells of."""
        doubts = (self._about(step, is_first=not at) for at, step in enumerate(self._steps))
        return next(filter(None, doubts), None) or self._about_the_edit()

    def difference(self) -> Statement | None:
        """What makes the steps the proposer's own."""
        sorts = {"edit"} if self._edited else set()
        for at, step in enumerate(self.hit.scenario.steps):
            is_outside = step.elsewhere or (at and step.fixtures)
            sort = "outside" if is_outside else "upgrade" if step.release else step.action
            if sort in ("outside", "upgrade", "import", "destroy") and not self._claim.tells_of(sort):
                return Untold.STEP(step)
            sorts.add(sort)
        if untold := [it for it in self._edited if not self._is_told(it, is_read=True)]:
            return Untold.EDIT(_name(untold[0]))
        listed = (it for it in self._claim.history if it.is_listed)
        left = [*(it.quote for it in listed if it.sort not in sorts), *self._claim.unread_steps]
        return Untold.LEFT_OUT(left[0]) if left else None

    def _about(self, step: Step, is_first: bool) -> Doubt | None:
        claim, is_a_failure = self._claim, self.origins.symptom.is_failure
        done = [*claim.tampering, *(it for one in self._as_read_outside for own in one.steps for it in own.fixtures)]
        told_files = {(it.kind, it.value) for it in done}
        subjects = " ".join(it.text for it in self.hit.draft.subjects)
        files = () if is_first else step.fixtures
        if any((it.kind, it.value) not in told_files or it.path.removeprefix("./") not in subjects for it in files):
            return Untold.OUTSIDE()
        if step.elsewhere and not claim.tells_of("outside"):
            return Untold.OUTSIDE()
        if step.action != "import":
            return None
        if not (claim.tells_of("import") or "import" in claim.failing_commands or is_a_failure):
            return Untold.IMPORT()
        told = [it.new for it in claim.history if it.kind == "import" and it.new]
        if self.hit.last_step == step and is_a_failure:  # the id may be what is refused
            return None if _shape(step.import_id or "{id}") in map(_shape, told) else Untold.IMPORT_ID()
        is_its_own = re.fullmatch(r"\{\w+\}(?:\W\{\w+\})*", step.import_id or "{id}")
        known = (*told, *self.origins.profile.import_ids.values())
        return None if is_its_own or step.import_id in known else Untold.IMPORT_ID()

    def _about_the_edit(self) -> Doubt | None:
        kind, paths = self.origins.symptom.kind, [path for it in self.hit.hits for path in it.paths]
        if kind == SymptomKind.FORCED_REPLACEMENT:
            forcing = (it for it in self._edited if is_related_to_any(it[1], paths) or it[0] == "provider")
            return None if all(map(self._is_told, forcing)) else NotTheSame.OUR_EDIT()
        if kind != SymptomKind.MISSING_DIFF:
            return None
        if untold := [it for it in self._edited if not self._is_told(it)]:
            return Untold.EDIT(_name(untold[0]))
        is_outside = any(it.fixtures or (it.elsewhere and it.action == "destroy") for it in self._steps[1:])
        is_changed = is_outside or any(map(self._changes_something, self._edited))
        return None if is_changed else Untold.NO_CHANGE(_name(self._edited[0]) if self._edited else "the resource")

    @cached_property
    def _sides(self) -> tuple[Values, Values]:
        before, after = map(self._values_in, self._steps_compared)
        return before, after

    @cached_property
    def _steps_compared(self) -> tuple[Step, Step]:
        """The last apply, and the tested plan or else the change outside Terraform."""
        steps = self.hit.scenario.steps
        test = next(it for it in steps if it.role == "test" and it.action == "plan") if self._has_a_plan else steps[-1]
        earlier = steps[: steps.index(test)]
        applied = next(
            (it for it in reversed(earlier) if it.action in ("apply", "synthesise") and not it.elsewhere), test
        )
        after = next((it for it in reversed(earlier) if it.elsewhere), test)
        return applied, after

    @property
    def _has_a_plan(self) -> bool:
        return any((it.role, it.action) == ("test", "plan") for it in self.hit.scenario.steps)

    def _values_in(self, step: Step) -> Values:
        """The step's values, by type and path. A value that another resource computes changes with that resource."""
        resolver, found = Resolver(parse(self.hit.scenario.configurations[step.configuration])), defaultdict(list)
        own = (it for it in resolver.items if it.resource in self.hit.proposal.targets or it.name == "provider")
        for item in (it for it in walk(own) if it.path):
            value = _BLOCK if item.is_block else resolver.essence(item)
            if ".it" in value:
                sources = walk(it for it in sources_behind(item, resolver.items) if it.resource)
                value += "".join(it.address if it.is_block else resolver.essence(it) for it in sources)
            found[item.resource or "provider", item.path].append(value)
        return dict(found)

    @cached_property
    def _edited(self) -> list[tuple[str, Path]]:
        """Of a block that comes or goes, only that block."""
        before, after = self._sides
        found = [place for place in before | after if before.get(place) != after.get(place)]
        return [(name, path) for name, path in found if not any((name, path[:at]) in found for at in range(len(path)))]

    def _is_told(self, place: tuple[str, Path], is_read: bool = False) -> bool:
        """By two versions in the thread, or in words. With `is_read`, only in words that were understood."""
        before, after = ("\n".join(side.get(place, ())) for side in self._sides)
        given, path, theirs = self.origins.given(place[0]), place[1], self._in_the_thread(place)
        if len({it.block.address for it in given}) < len(given) and {before, after} <= theirs and self._claim.edits:
            return True
        if theirs and not theirs & {before, after}:
            return False
        unread = () if is_read else self._claim.unread_steps
        is_unread = any(re.search(rf"\b{re.escape(name)}\b", line) for line in unread for name in path)
        if is_unread or any(self._does(it, path, before, after) for it in self._claim.edits):
            return True
        return not any(it.old or it.new for it in self._claim.history) and is_related_to_any(path, self._as_read)

    @property
    def _drafts(self) -> list[Draft]:
        return [deepcopy(it.draft) for name in self.hit.proposal.targets for it in self.origins.given(name)[:1]]

    @cached_property
    def _as_read_outside(self) -> list[Proposal]:
        drafts = self._drafts if self._claim.tells_of("outside") else []
        return [it for draft in drafts for it in outside.proposals(self.context, draft) if not it.guess]

    @cached_property
    def _as_read(self) -> list[Path]:
        """What the rules would edit in the thread's own configuration, where they need not guess."""
        read = (it for draft in self._drafts for it in edit_pairs.pairs(self.context, draft, None))
        pairs = [(it.before, it.after) for it in read if not it.guess]
        pairs += [(it.drafts[FIRST], it.drafts[OUTSIDE]) for it in self._as_read_outside if OUTSIDE in it.drafts]
        return [it.path for before, after in pairs for it in altered(before.subjects, after.subjects) if it.path]

    def _in_the_thread(self, place: tuple[str, Path]) -> set[str]:
        """What each version there has, where that is known."""
        versions = ((one, one.at(place[1])) for one in self.origins.given(place[0]))
        return {
            "\n".join(_BLOCK if it.is_block else one.resolver.essence(it) for it in items)
            for one, items in versions
            if all(not it.is_dynamic if it.is_block else one.is_known(it) for it in items)
        }

    def _does(self, event: Event, path: Path, before: str, after: str) -> bool:
        texts = list(self.hit.scenario.configurations.values())
        has_its_values = all(holds(side, "".join(it.split())) or holds(side, it)
                             for it, side in ((event.old, before), (event.new, after)) if it)  # fmt: skip
        fits = {"add": len(after) > len(before), "remove": len(after) < len(before)}.get(event.kind, True)
        return bool(resolve(event.mentions, path)) and has_its_values and fits and not left_over(event, texts)

    def _changes_something(self, place: tuple[str, Path]) -> bool:
        """Whether the edit is more than one of order, case or layout, or of an argument to its default."""
        before, after = (self._words_at(step, place) for step in self._steps_compared)
        is_the_reporters = any(it.new for it in self._claim.edits) or any(self._in_the_thread(place))
        return before != after and bool(is_the_reporters or (before and after))

    def _words_at(self, step: Step, place: tuple[str, Path]) -> list[str]:
        resolver = Resolver(parse(self.hit.scenario.configurations[step.configuration]))
        items = (it for it in walk(resolver.items) if (it.resource, it.path) == place)
        return sorted(word for it in items for word in ([_BLOCK] if it.is_block else words_of(resolver.text(it))))


def _shape(identifier: str) -> str:
    """What stands between the parts of an id."""
    return re.sub(r"[\w{}.-]+", "", identifier)


def _name(place: tuple[str, Path]) -> str:
    return ".".join([place[0], *place[1]])
