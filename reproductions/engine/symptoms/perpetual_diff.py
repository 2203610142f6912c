"""A plan has a change although the configuration is as it was applied."""

from dataclasses import replace

from reproductions.engine.judges.unwanted import UnwantedJudge
from reproductions.engine.judges.wrong_plan import applied_and_planned
from reproductions.engine.model.claim import Claim, Cue, Symptom
from reproductions.engine.model.doubts import Doubt, Unproven
from reproductions.engine.model.printed import Change, Path
from reproductions.engine.model.result import Result
from reproductions.engine.model.scenario import Step
from reproductions.engine.terraform.changes import is_related_to_any
from reproductions.engine.terraform.hcl.tree import Item, walk
from reproductions.engine.terraform.plan_match import is_among


class PerpetualDiff(UnwantedJudge):
    needs_stored_values = True
    actions = ("update", "replace")

    @staticmethod
    def is_quoted(symptom: Symptom) -> bool:
        return any(change.differences or change.forced_by for change in symptom.changes)

    @staticmethod
    def test_steps(claim: Claim, plan: Step, is_applied: bool) -> tuple[Step, ...]:
        apply, again = applied_and_planned(plan)
        first = (plan,) if is_applied else (replace(apply, fixtures=plan.fixtures), again)
        return (*first, apply, again) if Cue.RECURS in claim.cues or Cue.EDIT_APPLIED in claim.cues else first

    @staticmethod
    def go_checks(result: Result, is_edited: bool) -> tuple[str, list[str]]:
        return "PostApplyPostRefresh" if is_edited else "PreApply", ["ExpectEmptyPlan()"]

    def _matching(self, change: Change, edited: list[Path]) -> list[Path]:
        pasted = [it for theirs in self._reported() for it in theirs.differences]
        seen = [it.path for it in change.differences if not pasted or is_among(it, pasted)]
        if pasted and not self.symptom.attributes:
            return seen
        names_one = any(self._is_named(it.path) for it in walk(self.proposal.tested.subjects) if it.path)
        # With no stray diffs, a report that names no attribute can only mean the diff that there is.
        means_any = self._is_real and not (names_one or self.symptom.attributes)
        return [path for path in seen if self._is_named(path)] or (seen if means_any else [])

    def _why_ordinary(self, arguments: list[Item], index: int, edited: list[Path]) -> Doubt | None:
        if arguments and () not in edited and all(is_related_to_any(it.path, edited) for it in arguments):
            return Unproven.NOT_APPLIED(arguments[0].key)
        return super()._why_ordinary(arguments, index, edited)
