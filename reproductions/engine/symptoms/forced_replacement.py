"""A plan replaces a resource that should stay."""

from reproductions.engine.drafts.edits import altered
from reproductions.engine.judges.unwanted import UnwantedJudge
from reproductions.engine.judges.wrong_plan import applied_and_planned
from reproductions.engine.model.claim import Claim, Cue, Symptom
from reproductions.engine.model.printed import UNKNOWN, Change, Path
from reproductions.engine.model.scenario import Step
from reproductions.engine.terraform.changes import is_related_to_any
from reproductions.engine.terraform.plan_match import matches


class ForcedReplacement(UnwantedJudge):
    noun = "a replacement that should not be"
    looked_for = "a plan that replaces the resource"
    in_a_reply = "{} wants to replace the resource"
    needs_a_control = True
    actions = ("replace",)

    @staticmethod
    def is_quoted(symptom: Symptom) -> bool:
        return any(change.forced_by for change in symptom.changes)

    @staticmethod
    def test_steps(claim: Claim, plan: Step, is_applied: bool) -> tuple[Step, ...]:
        return (plan, *applied_and_planned(plan)) if Cue.EDIT_APPLIED in claim.cues else (plan,)

    def _matching(self, change: Change, edited: list[Path]) -> list[Path]:
        # Before 0.15, a plan's JSON does not say what forces a replacement.
        seen = list(change.forced_by) or [it.path for it in change.differences if it.after != UNKNOWN]
        if self.symptom.attributes:
            return [path for path in seen if self._is_named(path)]
        if theirs := [path for it in self._reported() for path in it.forced_by]:
            return [path for path in seen if matches(theirs, path)]
        if edited and not any(step.release for step in self.scenario.steps):
            # Two pasted versions can differ in more than the edit that the report is about.
            meant = [path for path in edited if self._is_named(path)] or edited
            return [path for path in seen if is_related_to_any(path, meant)]
        ours = {name for draft in self.proposal.drafts.values() for name in draft.added}
        seen = [path for path in seen if not ours & set(path) and not is_related_to_any(path, filter(None, edited))]
        return [path for path in seen if self._is_named(path)] or ([] if self.scenario.is_synthetic else seen)

    def _spared(self, changes: list[Change]) -> set[str]:
        """The blamed resources that are not replaced. All must be, since an edit rightly replaces one of them."""
        return self._blamed - {change.block for change in changes}

    def _is_settled_offline(self) -> bool:
        """Whether the very edit that the pasted plan blames was planned in place."""
        if len(self.proposal.drafts) != 2 or self.proposal.steps[0].release:
            return False
        before, after = self.proposal.drafts.values()
        edited = [item.path for item in altered(before.subjects, after.subjects) if item.path]
        planned = [it.path for change in self.observation.last.changes for it in change.differences]
        updated = [path for path in planned if is_related_to_any(path, edited)]
        blamed = [path for change in self.symptom.changes for path in change.forced_by]
        return bool(blamed) and all(any(matches([path], it) for it in updated) for path in blamed)
