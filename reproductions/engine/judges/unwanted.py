"""What the symptoms share in which a plan has a change that it should not."""

from typing import ClassVar

from reproductions.engine.judges.base import IMPURE_CALL, Judgement
from reproductions.engine.judges.wrong_plan import PlanJudge
from reproductions.engine.model.doubts import Doubt, NeedsApi, Unproven
from reproductions.engine.model.printed import UNKNOWN, Change, Difference, Path
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.changes import is_empty, is_related_to_any
from reproductions.engine.terraform.error_match import Hit
from reproductions.engine.terraform.hcl.tree import Item
from reproductions.engine.terraform.plan_match import matches


class UnwantedJudge(PlanJudge):
    actions: ClassVar[tuple[str, ...]]  # those that are unwanted

    def _matching(self, change: Change, edited: list[Path]) -> list[Path]:
        """The paths on which the change is what the report tells of."""
        raise NotImplementedError

    def _tested_plans(self) -> Judgement:
        first, *later = map(self._plan, self._indexes("test", "plan"))
        return Judgement(doubt=Unproven.WENT_AWAY()) if first.hits and not all(it.hits for it in later) else first

    def _plan(self, index: int) -> Judgement:
        changes = [change for change in self._changes(index) if change.action in self.actions]
        if forgotten := self._forgotten(index):
            return self._on_the_blamed(Hit(f"{forgotten[0]}, although it was applied before."), forgotten)
        edited, noise, doubt = self._edited_before(index), self._noise(), None
        types = {change.resource for change in self._reported()} - {None}
        for change in sorted(changes, key=lambda it: it.block not in self._blamed):
            paths = self._matching(change, edited) if not types or change.resource in types else []
            own = [it for it in change.differences if is_related_to_any(it.path, paths)]
            if not paths or any(it.path in noise for it in own):
                continue
            items = [it for it in self._items(self.scenario.steps[index]) if is_related_to_any(it.path, paths)]
            if ordinary := self._why_ordinary([it for it in items if not it.is_block], index, edited):
                return Judgement(doubt=ordinary)
            if not (doubt := self._rests_on_us(change, paths, own, index, edited)):
                return self._on_the_blamed(Hit(str(change), paths=tuple(paths)), [change, *changes])
        others = [change for change in changes if change.action == "replace" or not self._has_stray_diffs]
        if doubt or not others:
            return Judgement(doubt=doubt, is_absent=not doubt)
        shown, is_stray = one_line(str(others[0]))[:300], self._has_stray_diffs
        return Judgement(doubt=NeedsApi.OTHER_PLAN(self._api, shown) if is_stray else Unproven.OTHER_PLAN(shown))

    def _on_the_blamed(self, hit: Hit, changes: list[Change]) -> Judgement:
        """The hit, which is on the first change, unless the report blames other resources."""
        if spared := self._spared(changes):
            return Judgement(doubt=Unproven.OTHER_RESOURCE(min(spared), changes[0].block))
        return Judgement([hit])

    def _spared(self, changes: list[Change]) -> set[str]:
        return set() if changes[0].block in self._blamed else self._blamed

    def _why_ordinary(self, arguments: list[Item], index: int, edited: list[Path]) -> Doubt | None:
        """A reason for their diff that lies in the configuration or in our values, and not in the provider."""
        if impure := next((it for it in arguments if IMPURE_CALL.search(it.value)), None):
            return Unproven.IMPURE(impure.key)
        if any(it.action in ("apply", "synthesise") and not it.recorded for it in self.scenario.steps[:index]):
            return None  # the state has our values too
        draft = self.proposal.drafts[self.scenario.steps[index].configuration]
        ours = (it for it in arguments if not is_related_to_any(it.path, edited) and draft.invented_behind(it))
        return next((Unproven.PLACEHOLDER(it.key) for it in ours), None)

    @property
    def _is_real(self) -> bool:
        return not (self._has_stray_diffs or self.scenario.is_synthetic)

    def _forgotten(self, index: int) -> list[Change]:
        """The resources that were really applied and not deleted, and are to be created."""
        steps = self.scenario.steps[: index + 1]
        was_deleted = any(it.action == "destroy" or any(file.kind == "absent" for file in it.fixtures) for it in steps)
        was_applied = any(it.action == "apply" and it.configuration == steps[-1].configuration for it in steps)
        if not (self._is_real and was_applied) or was_deleted or self._reported():
            return []
        created = [change for change in self._changes(index) if change.action == "create"]
        return sorted(created, key=lambda it: it.block not in self._blamed)

    def _rests_on_us(
        self, change: Change, paths: list[Path], own: list[Difference], index: int, edited: list[Path]
    ) -> Doubt | None:
        """Why the change may come from the synthesised state or from the stand-in."""
        reported = [it for theirs in self._reported() for it in theirs.differences]
        if self.scenario.is_synthetic:
            invented = (path for path in paths if self._was_invented(change, path, reported, edited))
            return next((NeedsApi.EARLIER_VALUE(".".join(path)) for path in invented), None)
        acted = [step for step in self.scenario.steps[:index] if step.action != "plan"]
        if not self._stand_in or (acted and (acted[-1].action == "import" or acted[-1].elsewhere)):
            return None  # the control was clean with the same stand-in
        # A value that is to be computed afresh follows from the other differences.
        causes = [it for it in own if it.after != UNKNOWN] or change.differences
        unsent = [it for it in causes if not is_related_to_any(it.path, edited)]
        steps = self.observation.steps[: index + 1]
        return next(filter(None, (self._stand_in.difference_doubt(it, steps, reported) for it in unsent)), None)

    def _was_invented(self, change: Change, path: Path, reported: list[Difference], edited: list[Path]) -> bool:
        is_ours = self.observation.has_invented(change.resource or "", path) or not is_related_to_any(path, edited)
        theirs = [it for it in reported if matches([it.path], path)]
        was_unset_for_them_too = theirs and all(is_empty(it.before) for it in theirs)
        is_pasted = any(path[0] in it.attributes for step in self.scenario.steps for it in step.recorded)
        return is_ours and not was_unset_for_them_too and not is_pasted
