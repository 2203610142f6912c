"""A plan lacks what it should show."""

import re

from reproductions.engine.judges.base import Judgement
from reproductions.engine.judges.wrong_plan import PlanJudge
from reproductions.engine.model.claim import Claim, Cue, Symptom
from reproductions.engine.model.doubts import Doubt, NeedsApi, Unproven
from reproductions.engine.model.printed import Change, Path
from reproductions.engine.model.scenario import Step
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.changes import is_empty
from reproductions.engine.terraform.error_match import Hit
from reproductions.engine.terraform.plan_match import matches


class MissingDiff(PlanJudge):
    noun = "a change that the plan misses"
    looked_for = "an edit for which no change is planned"
    in_a_reply = "{} misses the change"
    needs_a_control = needs_a_contrast = True

    @staticmethod
    def is_quoted(symptom: Symptom) -> bool:
        """Never, since healthy providers print "No changes." too."""
        return False

    @staticmethod
    def test_steps(claim: Claim, plan: Step, is_applied: bool) -> tuple[Step, ...]:
        is_stale = Cue.STALE_VALUE in claim.cues and not is_applied
        return (plan, Step("apply", plan.configuration)) if is_stale else (plan,)

    def absence_doubt(self) -> Doubt | None:
        if (doubt := super().absence_doubt()) or self.proposal.is_fixed:
            return doubt
        cues, planned = self.claim.cues, self._planned(self._indexes("test", "plan")[-1])
        says_empty = self.symptom.plan_is_empty or Cue.EMPTY_PLAN in cues
        is_this_plan = says_empty and Cue.EDIT_APPLIED not in cues and self._blamed <= {it.block for it in planned}
        return None if is_this_plan else Unproven.OTHER_DIFF()

    def _planned(self, index: int) -> list[Change]:
        noise, changes = self._noise(), self._changes(index)
        return [it for it in changes if it.action != "update" or {own.path for own in it.differences} - noise]

    def _tested_plans(self) -> Judgement:
        index = self._indexes("test", "plan")[-1]
        if planned := self._planned(index):
            return Judgement([stale]) if (stale := self._stale(planned, index)) else Judgement(is_absent=True)
        edited = self._edited_before(index)
        contrasts = [change for at in self._indexes("contrast", "plan") for change in self._planned(at)]
        if doubt := self._why_rightly_empty(index, edited) or (None if contrasts else Unproven.NO_CONTRAST()):
            return Judgement(doubt=doubt)
        evidence = f"No changes are planned. Another edit does show:\n{contrasts[0]}"
        return Judgement([Hit(evidence, paths=tuple(filter(None, edited)))])

    def _why_rightly_empty(self, index: int, edited: list[Path]) -> Doubt | None:
        steps, targets = self.scenario.steps, self.proposal.targets
        outside = [at for at in range(index) if steps[at].elsewhere]
        if not (edited or outside or any(step.fixtures for step in steps[1 : index + 1])):
            return Unproven.NOTHING_CHANGED()
        if any(steps[at].action == "apply" and self._changes(at) for at in outside):
            return NeedsApi.DID_NOT_TAKE()
        if any(matches(edited, path) for path in self._noise()):
            return NeedsApi.NOT_KEPT(self._api)
        ignoring = " ".join(item.value for item in self._items(steps[index]) if item.key == "ignore_changes")
        if any(path and re.search(rf"\b(?:all|{re.escape(path[0])})\b", ignoring) for path in edited):
            return Unproven.IGNORED()
        invented = (path for path in edited if any(self.observation.has_invented(it, path) for it in targets))
        return next((NeedsApi.EARLIER_VALUE(".".join(path)) for path in invented), None)

    def _stale(self, planned: list[Change], index: int) -> Hit | None:
        """The hit, if the plan says that a named attribute stays and the apply then changes it."""
        shown = {(change.address, it.path[0]) for change in planned for it in change.differences}
        updated = {change.address for change in planned if change.action == "update"}
        applied = (change for at in self._indexes("test", "apply") if at > index for change in self._changes(at))
        for change in (it for it in applied if it.address in updated):
            attributes = (schemas.of_resource(self.schema, change.resource or "") or {}).get("attributes", {})
            for it in change.differences:
                name = it.path[0]
                is_output = attributes.get(name, {}).get("computed") and not is_empty(it.before)
                if is_output and (change.address, name) not in shown and self._is_named((name,)):
                    return Hit(f"The plan leaves {name} as it is, and the apply changes it:\n{it}", paths=(it.path,))
        return None
