"""The control for a stand-in that invents symptoms: the same resource must be seen to run cleanly on it."""

import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import islice

from reproductions.engine.drafts import edits
from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.judges import assumed_values
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.assumptions import Assumption
from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.doubts import NeedsApi
from reproductions.engine.model.observation import StepResult
from reproductions.engine.model.printed import Path
from reproductions.engine.model.statements import Wording
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.changes import is_related_to_any
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.error_match import top_frame
from reproductions.engine.terraform.hcl.tree import META_ARGUMENTS, Item

MOST_CONTRASTS = 3
Run = Callable[[Proposal], Outcome]


class Clean(Wording):
    BEFORE = "the same resource ran cleanly on the {} before the step that shows it"
    CONTRAST = "the same resource ran cleanly on the {} {}"
    RELEASE = "the same steps ran cleanly on the {} with release {}"


@dataclass(frozen=True)
class CleanRun:
    hit: Outcome
    symptom: Symptom
    schema: Schema
    is_the_reported_release: bool

    def checked(self, run: Run, newest: str | None, run_on_the_newest: Run) -> Outcome:
        """The hit with the run that vouches for it, or else with a doubt."""
        hit, stand_in = self.hit, self.hit.stand_in
        # A wrong value is held to the requests themselves, and a failure before any answer owes nothing to one.
        has_answers = any(call.status < 400 for call in hit.observation.calls)
        if not (stand_in and has_answers) or self.symptom.kind == SymptomKind.WRONG_VALUE:
            return hit
        if self.is_the_reported_release and self._is_on_the_reported_line is False:
            return hit.doubted(NeedsApi.CRASH_ON_ANSWER(stand_in.noun, hit.observation.calls[-1].name))
        if not (found := next(self._clean_runs(stand_in.noun, run, newest, run_on_the_newest), None)):
            return hit.doubted(NeedsApi.NO_CLEAN_RUN(stand_in.noun))
        return replace(hit, proposal=replace(hit.proposal, clean_run=found))

    def _clean_runs(self, noun: str, run: Run, newest: str | None, run_on_the_newest: Run) -> Iterator[Assumption]:
        """The cheapest first."""
        hit = self.hit
        steps = zip(hit.scenario.steps, hit.observation.steps, strict=False)
        if any(step.role == "control" and self._is_quiet(result) for step, result in steps):
            yield Clean.BEFORE(noun)
        name = next(name for name, it in hit.proposal.drafts.items() if it is hit.draft)
        distinct = {draft.text: (how, draft) for how, draft in self._contrasts() if draft}
        for how, draft in islice(distinct.values(), MOST_CONTRASTS):
            contrast = deepcopy(replace(hit.proposal, drafts=hit.proposal.drafts | {name: draft}))
            if self._is_clean(outcome := run(contrast)):
                yield Clean.CONTRAST(noun, how)
            if outcome.observation.last.stalled:
                return  # each further try would wait as long
        if newest and self._is_clean(run_on_the_newest(deepcopy(hit.proposal))):
            yield Clean.RELEASE(noun, newest)

    def _is_clean(self, outcome: Outcome) -> bool:
        last = outcome.observation.last
        made = {it.resource for step in outcome.observation.steps for it in step.changes} | set(last.planned)
        return outcome.observation.clean and self._is_quiet(last) and bool(made & outcome.proposal.targets)

    def _is_quiet(self, step: StepResult) -> bool:
        """Whether the step succeeded, with no diff at the symptom. Stray diffs elsewhere are allowed."""
        own = [it for it in step.changes if it.resource in self.hit.proposal.targets and step.action == "plan"]
        paths = [path for hit in self.hit.hits for path in hit.paths]
        differs = any(is_related_to_any(it.path, paths) for change in own for it in change.differences)
        return not (step.exit_status or differs) and all(it.action == "update" for it in own)

    def _contrasts(self) -> Iterator[tuple[str, Draft | None]]:
        """Variants of the draft that should run clean.

        Another value shows that the echo can carry that part. To leave it out shows less, so that comes last.
        """
        draft = self.hit.draft
        places = [(block, path) for block in draft.subjects for path in self._suspects(block)]
        for block, path in places:
            if item := edits.item_on(draft, block.address, path):
                yield f"with another value in {item.key}", edits.with_varied(draft, item)
            else:
                yield f"with {path[-1]} set", edits.with_path(draft, block.address, path, None, self.schema)
        if not self._is_unmistakable:
            return
        for block, path in places:
            held = (edits.item_on(draft, block.address, path[:depth]) for depth in range(len(path), 0, -1))
            if item := next((it for it in held if it and self._is_optional(it)), None):
                yield f"without {item.key}", edits.without(draft, edits.siblings(item))
        optional = [it for block in draft.subjects for it in block.children if self._is_optional(it)]
        if optional and (self.symptom.panic or not self._paths):
            yield "with only its required arguments", edits.without(draft, optional)

    def _suspects(self, block: Item) -> list[Path]:
        """The parts of a resource that the symptom is about."""
        if not (panic := self.hit.observation.last.panic):
            return self._paths
        # A helper is named after the part that it handles, as in flattenJobHttpTarget.
        frame = re.sub(r"\.func\d+", "", top_frame(panic) or "").lower().removesuffix("s")
        paths = schemas.paths(schemas.inside(self.schema, block) or {})
        spelled = {path: "".join(path).replace("_", "").removesuffix("s") for path in islice(paths, 5000)}
        named = [path for path, it in spelled.items() if frame.endswith(it)]
        return sorted(named, key=lambda it: -len(spelled[it]))[:1]

    @property
    def _paths(self) -> list[Path]:
        first = self.hit.hits[0]
        if not first.error:
            return list(first.paths)
        if broken := inconsistency_in(first.error):
            return [broken.difference.path] if broken.path else []
        return [it.path for it in assumed_values.involved(self.hit.draft, first.error)]

    def _is_optional(self, item: Item) -> bool:
        kind = (schemas.around(self.schema, item) or {}).get("block_types", {}).get(item.key, {})
        is_required = kind.get("min_items") or schemas.argument(self.schema, item).get("required")
        return not is_required and item.key not in META_ARGUMENTS

    @property
    def _is_unmistakable(self) -> bool:
        """Whether the symptom is quoted, and a panic is on the reported line. One function can crash on several."""
        return self.hit.is_quoted and (not self.symptom.panic or bool(self._is_on_the_reported_line))

    @property
    def _is_on_the_reported_line(self) -> bool | None:
        theirs, ours = self.symptom.panic, self.hit.observation.last.panic
        return theirs.place == ours.place if theirs and ours and theirs.place and ours.place else None
