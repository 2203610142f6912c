"""A plan that should not be: a forced replacement or a perpetual diff."""

from reproductions.engine.judges.base import IMPURE_CALL, Judge, Judgement, api_doubt
from reproductions.engine.judges.emulator_gaps import why_the_emulators
from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.printed import UNKNOWN, Change, Difference, Path
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform import plan_match
from reproductions.engine.terraform.changes import are_related, is_empty
from reproductions.engine.terraform.error_match import Hit
from reproductions.engine.terraform.hcl.tree import walk
from reproductions.engine.terraform.plan_match import matches


class UnwantedJudge(Judge):
    def judgement(self) -> Judgement:
        if unfit := self._unfit():
            return unfit
        found = [self._unwanted(index) for index in self._indexes("test", "plan")]
        if found[0].hits and not all(it.hits for it in found):
            return Judgement(doubt="it went away with the next apply, and the report says that it stays")
        return found[0]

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
            return api_doubt(doubt)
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
        if impure := next((it for it in items if IMPURE_CALL.search(it.value)), None):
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
        seen = [it.path for it in change.differences if not pasted or plan_match.is_among(it, pasted)]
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
