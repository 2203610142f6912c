"""Did a scenario with a state show the symptom, with its controls as they must be? It goes by the steps' roles."""

import re
from dataclasses import dataclass, field

from reproductions.engine import provenance
from reproductions.engine import schema as schemas
from reproductions.engine.changes import are_related, is_empty
from reproductions.engine.consistency import inconsistency_in
from reproductions.engine.hcl.tree import Item, parse, walk
from reproductions.engine.messages import one_line
from reproductions.engine.scenario import Role, Scenario, Step
from reproductions.engine.story import matching
from reproductions.engine.story.edits import altered
from reproductions.engine.story.matching import matches
from reproductions.engine.story.omissions import why_the_emulators
from reproductions.engine.story.story import Story
from reproductions.engine.story.versions import mentions
from reproductions.engine.symptom import Hit, hits, top_frame
from reproductions.engine.types import (
    UNKNOWN,
    Change,
    Claim,
    Difference,
    Observation,
    Path,
    Schema,
    StepResult,
    Symptom,
    SymptomKind,
)


@dataclass(frozen=True)
class Judgement:
    hits: list[Hit] = field(default_factory=list)
    doubt: str | None = None  # why what looks like the symptom does not count
    blames_the_api: bool = False  # the doubt is one that only the real API could settle
    is_absent: bool = False  # every step that could show it ran, and nothing like it appeared


def _api_doubt(reason: str) -> Judgement:
    return Judgement(doubt=reason, blames_the_api=True)


@dataclass(frozen=True)
class Judge:
    claim: Claim
    symptom: Symptom
    schema: Schema
    story: Story
    scenario: Scenario
    observation: Observation

    def judgement(self) -> Judgement:
        if self.symptom.is_failure:
            return self._failure()
        tests = self._indexes("test", "plan")
        if not tests or not self.observation.clean:
            return Judgement()
        if doubt := self._failed_control():
            return Judgement(doubt=doubt, blames_the_api=self.scenario.emulated)
        if self.symptom.kind == SymptomKind.MISSING_DIFF:
            return self._missing(tests[-1])
        found = [self._unwanted(index) for index in tests]
        if found[0].hits and not all(it.hits for it in found):
            return Judgement(doubt="it went away with the next apply, and the report says that it stays")
        return found[0]

    @property
    def _targets(self) -> frozenset[str]:
        return frozenset(target for draft in self.story.drafts.values() for target in draft.targets)

    def _step(self, index: int) -> tuple[Step, StepResult]:
        return self.scenario.steps[index], self.observation.steps[index]

    def _indexes(self, role: Role, action: str) -> list[int]:
        steps = self.scenario.steps[: len(self.observation.steps)]
        return [index for index, step in enumerate(steps) if (step.role, step.action) == (role, action)]

    def _changes(self, index: int) -> list[Change]:
        ours = {address for draft in self.story.drafts.values() for address in draft.companions}
        changes = self.observation.steps[index].changes
        return [it for it in changes if it.resource in self._targets and it.address.partition("[")[0] not in ours]

    def _edited_before(self, index: int) -> list[Path]:
        """What this step's configuration has otherwise than the one that was last applied."""
        applied = [
            it for it in self.scenario.steps[:index] if it.action in ("apply", "synthesise") and not it.elsewhere
        ]
        if not applied:
            return []
        names = applied[-1].configuration, self.scenario.steps[index].configuration
        before, after = (
            [it for it in parse(self.scenario.configurations[name]) if it.name != "terraform"] for name in names
        )
        found = altered(before, after)
        own = [it.path for it in found if it.resource in self._targets and it.path]
        return own or [()] * bool(found)  # an edit elsewhere can reach any argument

    def _items(self, step: Step) -> list[Item]:
        return [it for it in walk(self.story.drafts[step.configuration].subjects) if it.path]

    def _guessed(self) -> Judgement | None:
        """A pasted plan that marks the attribute settles what words leave open."""
        is_settled = self.symptom.attributes or any(it.forced_by or it.differences for it in self._reported())
        doubt = f"the edit is only our guess at “{self.story.guess[:200]}”"
        return Judgement(doubt=doubt) if self.story.guess and not is_settled else None

    def _named(self) -> list[Path]:
        """The arguments and attributes that the report's own words name, at any depth."""
        if self.symptom.attributes:
            return [tuple(name.split(".")) for name in self.symptom.attributes]
        title = self.claim.prose.partition("\n")[0]
        names = re.findall(r"\w+_\w+|(?<=`)\w+", self.claim.prose) + re.findall(r"[a-z]{4,}", title.lower())
        return [(it,) for name in dict.fromkeys(names) for it in (name, f"{name}s")]

    def _reported(self) -> list[Change]:
        return [
            it
            for it in self.symptom.changes
            if it.resource in (None, *self._targets) and it.action in ("update", "replace")
        ]

    def _failed_control(self) -> str | None:
        """An emulator's own stray diffs are put up with, unless they touch the symptom."""
        for index in self._indexes("control", "plan"):
            for change in self._changes(index):
                if change.action != "update" or (change.differences and not self.scenario.emulated):
                    return f"the control failed, since with nothing edited {' '.join(str(change).split())[:300]}"
        return None

    def _noise(self) -> set[Path]:
        controls = self._indexes("control", "plan")
        return {it.path for index in controls for change in self._changes(index) for it in change.differences}

    def _failure(self) -> Judgement:
        step, result = self._step(len(self.observation.steps) - 1)
        if self.observation.clean or step.release or step.elsewhere or step.role == "contrast":
            return Judgement(is_absent=self.observation.clean)
        found = hits(self.symptom, result, self._targets, self.scenario.has_state) or self._unquoted_inconsistency(
            result
        )
        doubts = [provenance.doubt_about(hit, self.story.drafts[step.configuration], self.claim) for hit in found]
        sound = [hit for hit, doubt in zip(found, doubts, strict=True) if not doubt]
        if not sound:
            return Judgement(doubt=next(iter(doubts), None))
        told = " ".join(it.words for it in self.claim.events if it.is_step and it.is_edit)
        edited = {name for at in self._indexes("test", "plan") for path in self._edited_before(at) for name in path}
        left = [
            it.key for it in self._items(step) if not it.is_block and it.key not in edited and mentions(told, it.key)
        ]
        if edited and left and sound[0].error and not inconsistency_in(sound[0].error):
            return Judgement(doubt=f"the report also edits {left[0]}, and the error may come from leaving that out")
        doubt = self._emulated_failure(sound[0], result) if self.scenario.emulated else None
        return _api_doubt(doubt) if doubt else Judgement(sound)

    def _unquoted_inconsistency(self, result: StepResult) -> list[Hit]:
        """A report that only tells of one must name the attribute."""
        if self.symptom.kind != SymptomKind.INCONSISTENT_RESULT or any(map(inconsistency_in, self.symptom.errors)):
            return []
        broken = [
            (error, it) for error in result.errors if (it := inconsistency_in(error)) and it.resource in self._targets
        ]
        return [Hit(error.message, error) for error, it in broken if matches(self._named(), it.path)]

    def _emulated_failure(self, hit: Hit, result: StepResult) -> str | None:
        reported, observed = self.symptom.panic, result.panic
        last_call = result.calls[-1].name if result.calls else "a call"
        if reported and observed:
            reads_an_answer = re.search(r"(?i)read|flatten|find|refresh|status|wait", top_frame(observed) or "read")
            is_same_line = reported.place and reported.place == observed.place
            if not reported.frames or (reads_an_answer and not is_same_line):
                return f"it may have crashed on something that only the emulator leaves out of {last_call}"
        elif hit.error and (broken := inconsistency_in(hit.error)) and broken.form == "result":
            if not broken.path:
                return f"the resource is absent from the emulator's answer to {last_call}"
            return why_the_emulators(broken.difference, list(self.observation.steps), [])
        elif hit.error and re.search(
            r"(?i)not found|couldn't find|empty result|timeout|unexpected state", hit.error.message
        ):
            return f"the error rests on the emulator's answer to {last_call}"
        return None

    def _unwanted(self, index: int) -> Judgement:
        """A replacement, or a diff where there should be none."""
        actions = {"replace"} | ({"update"} if self.symptom.kind == SymptomKind.PERPETUAL_DIFF else set())
        changes = [it for it in self._changes(index) if it.action in actions]
        edited, noise, doubt = self._edited_before(index), self._noise(), None
        if forgotten := self._forgotten(index):
            return self._guessed() or Judgement([Hit(f"{forgotten}, although it was applied before.")])
        blamed = {it.resource for it in self._reported()} - {None}
        for change in (it for it in changes if not blamed or it.resource in blamed):
            paths = self._matching(change, edited)
            own = [it for it in change.differences if any(are_related(it.path, path) for path in paths)]
            if not paths or any(it.path in noise for it in own):
                continue
            if ordinary := self._why_ordinary(paths, index, edited):
                return Judgement(doubt=ordinary)
            if not (doubt := self._rests_on_us(change, paths, own, index, edited)):
                return self._guessed() or Judgement([Hit(str(change), paths=tuple(paths))])
        if doubt:
            return _api_doubt(doubt)
        others = [it for it in changes if it.action == "replace" or not self.scenario.emulated]
        if not others:
            return Judgement(is_absent=True)
        doubt = f"the plan differs from the reported one: {one_line(str(others[0]))[:300]}"
        return Judgement(doubt=doubt, blames_the_api=self.scenario.emulated)

    def _why_ordinary(self, paths: list[Path], index: int, edited: list[Path]) -> str | None:
        """A reason for the diff that lies in the configuration or in our values, and not in the provider."""
        step, earlier = self.scenario.steps[index], self.scenario.steps[:index]
        items = [
            it for it in self._items(step) if not it.is_block and any(are_related(it.path, path) for path in paths)
        ]
        unedited = [it for it in items if not any(are_related(it.path, path) for path in edited)]
        if impure := next((it for it in items if re.search(r"\b(?:timestamp|uuid|bcrypt)\(", it.value)), None):
            return f"{impure.key} calls a function that gives a new value in every plan"
        if self.symptom.kind == SymptomKind.PERPETUAL_DIFF and items and not unedited and () not in edited:
            return f"the edit of {items[0].key} has not been applied, so that a diff is right"
        is_from_our_values = any(it.action in ("apply", "synthesise") and not it.recorded for it in earlier)
        ours = [it for it in unedited if self.story.drafts[step.configuration].invented_behind(it)]
        return (
            f"the value of {ours[0].key} is a placeholder, and the state's is not"
            if ours and not is_from_our_values
            else None
        )

    def _forgotten(self, index: int) -> Change | None:
        """With a provider that needs no API: a resource that was applied and not deleted, and is to be created."""
        steps = self.scenario.steps[: index + 1]
        was_deleted = any(it.action == "destroy" or any(file.kind == "absent" for file in it.fixtures) for it in steps)
        is_real = not (self.scenario.emulated or self.scenario.is_synthetic)
        was_applied = any(it.action == "apply" and it.configuration == steps[-1].configuration for it in steps)
        if not (is_real and was_applied) or was_deleted or self._reported():
            return None
        return next((it for it in self._changes(index) if it.action == "create"), None)

    def _matching(self, change: Change, edited: list[Path]) -> list[Path]:
        """The paths on which it is what the report tells of."""
        is_real = not (self.scenario.emulated or self.scenario.is_synthetic)
        if self.symptom.kind == SymptomKind.FORCED_REPLACEMENT:
            return self._forcing(change, edited)
        pasted = [it for theirs in self._reported() for it in theirs.differences]
        seen = [it.path for it in change.differences if not pasted or matching.is_among(it, pasted)]
        named = [path for path in seen if matches(self._named(), path)]
        # With no emulator, a report that names no attribute can only mean the diff that there is.
        names_one = any(matches(self._named(), it.path) for it in walk(self.story.tested.subjects) if it.path)
        return named if self.symptom.attributes else seen if pasted else named or seen * (is_real and not names_one)

    def _forcing(self, change: Change, edited: list[Path]) -> list[Path]:
        # Before 0.15, a plan's JSON does not say what forces a replacement.
        seen = list(change.forced_by) or [it.path for it in change.differences if it.after != UNKNOWN]
        theirs = [path for it in self._reported() for path in it.forced_by]
        if self.symptom.attributes or theirs:
            return [path for path in seen if matches(self._named() if self.symptom.attributes else theirs, path)]
        if edited and not any(step.release for step in self.scenario.steps):
            # Two pasted versions can differ in more than the edit that the report is about.
            meant = [path for path in edited if matches(self._named(), path)] or edited
            return [path for path in seen if any(are_related(path, it) for it in meant)]
        ours = {name for draft in self.story.drafts.values() for name in draft.added}
        seen = [path for path in seen if not ours & set(path) and not any(are_related(path, it) for it in edited if it)]
        return [path for path in seen if matches(self._named(), path)] or seen * (not self.scenario.is_synthetic)

    def _rests_on_us(
        self, change: Change, paths: list[Path], own: list[Difference], index: int, edited: list[Path]
    ) -> str | None:
        reported = [it for theirs in self._reported() for it in theirs.differences]
        if self.scenario.is_synthetic:
            return next(
                filter(None, (self._invented(change.resource or "", path, reported, edited) for path in paths)), None
            )
        acted = [it for it in self.scenario.steps[:index] if it.action != "plan"]
        if not self.scenario.emulated or (acted and (acted[-1].action == "import" or acted[-1].elsewhere)):
            return None  # the control was clean with the same emulator
        # A value that is to be computed afresh follows from the other differences.
        causes = [it for it in own if it.after != UNKNOWN] or change.differences
        unsent = [it for it in causes if not any(are_related(it.path, path) for path in edited)]
        steps = list(self.observation.steps[: index + 1])
        return next(filter(None, (why_the_emulators(it, steps, reported) for it in unsent)), None)

    def _invented(self, resource: str, path: Path, reported: list[Difference], edited: list[Path]) -> str | None:
        invented = [it for step in self.observation.steps for it in step.invented]
        is_ours = any((resource, *path)[: len(it)] == it for it in invented)
        is_unedited = not any(are_related(path, it) for it in edited)
        theirs = [it for it in reported if matches([it.path], path)]
        was_unset_for_them_too = theirs and all(is_empty(it.before) for it in theirs)
        is_pasted = any(path[0] in it.attributes for step in self.scenario.steps for it in step.recorded)
        if (is_ours or is_unedited) and not was_unset_for_them_too and not is_pasted:
            return f"the earlier value of {'.'.join(path)} is ours, where the API may have given another"
        return None

    def _missing(self, index: int) -> Judgement:
        step, noise, edited = self.scenario.steps[index], self._noise(), self._edited_before(index)
        planned = [
            it for it in self._changes(index) if it.action != "update" or {d.path for d in it.differences} - noise
        ]
        if planned:
            return self._stale(planned, index) or Judgement(is_absent=True)
        outside = [self._step(at) for at in range(index) if self.scenario.steps[at].elsewhere]
        if not (edited or outside or any(it.fixtures for it in self.scenario.steps[1 : index + 1])):
            return Judgement(doubt="nothing was changed, so that an empty plan is right")
        if any(
            change.resource in self._targets
            for it, result in outside
            if it.action == "apply"
            for change in result.changes
        ):
            return _api_doubt("the change that was made outside Terraform did not take")
        if any(matches(edited, path) for path in noise):
            return _api_doubt("the emulator does not keep the edited value")
        contrasts = [self._changes(at) for at in self._indexes("contrast", "plan")]
        if not any(
            it.action != "update" or {d.path for d in it.differences} - noise for some in contrasts for it in some
        ):
            return Judgement(doubt="no contrast edit showed a diff, so that an empty plan proves nothing")
        ignoring = " ".join(it.value for it in self._items(step) if it.key == "ignore_changes")
        if any(path and re.search(rf"\b(?:all|{re.escape(path[0])})\b", ignoring) for path in edited):
            return Judgement(doubt="the edited argument is under ignore_changes")
        if guessed := self._guessed():
            return guessed
        resources = self.story.drafts[step.configuration].targets
        invented = [it for result in self.observation.steps for it in result.invented]
        if ours := next(
            (p for p in edited for r in resources if any((r, *p)[: len(it)] == it for it in invented)), None
        ):
            return _api_doubt(f"the earlier value of {'.'.join(ours)} is ours, where the API may have given another")
        return Judgement(
            [
                Hit(
                    f"No changes are planned. The contrast edit does show:\n{contrasts[0][0]}",
                    paths=tuple(filter(None, edited)),
                )
            ]
        )

    def _stale(self, planned: list[Change], index: int) -> Judgement | None:
        """The plan says that an attribute stays, and the apply then changes it."""
        shown = {(change.address, it.path[0]) for change in planned for it in change.differences}
        updated = {change.address for change in planned if change.action == "update"}
        for change in (it for at in self._indexes("test", "apply") if at > index for it in self._changes(at)):
            attributes = (schemas.of_resource(self.schema, change.resource or "") or {}).get("attributes", {})
            for it in change.differences if change.address in updated else ():
                is_output = attributes.get(it.path[0], {}).get("computed") and not is_empty(it.before)
                if is_output and (change.address, it.path[0]) not in shown and it.path[:1] in self._named():
                    return Judgement(
                        [
                            Hit(
                                f"The plan leaves {it.path[0]} as it is, and the apply changes it:\n{it}",
                                paths=(it.path,),
                            )
                        ]
                    )
        return None
