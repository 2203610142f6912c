"""What the symptoms share in which a plan is wrong."""

from dataclasses import replace

from reproductions.engine.judges import absence
from reproductions.engine.judges.assumed_values import default_behind
from reproductions.engine.judges.base import Judge, Judgement
from reproductions.engine.model.claim import Cue, Need
from reproductions.engine.model.doubts import Doubt, NeedsApi, NeedsReporter, Unproven
from reproductions.engine.model.printed import Change, Path
from reproductions.engine.model.scenario import Step
from reproductions.engine.model.text import one_line


def applied_and_planned(plan: Step) -> tuple[Step, Step]:
    again = replace(plan, fixtures=())
    return replace(again, action="apply", role="setup"), again


class PlanJudge(Judge):
    def judgement(self) -> Judgement:
        if not self._indexes("test", "plan") or not (self.observation.clean or self._cannot_apply_again):
            return Judgement()
        if not self.scenario.has_state:
            return Judgement(is_absent=True)
        for change in (it for index in self._indexes("control", "plan") for it in self._changes(index)):
            if change.action != "update" or (change.differences and not self._has_stray_diffs):
                shown = one_line(str(change))[:300]
                is_stray = self._has_stray_diffs
                return Judgement(doubt=NeedsApi.CONTROL(self._api, shown) if is_stray else Unproven.CONTROL(shown))
        found = self._tested_plans()
        if not (found.hits or self.observation.clean):
            return Judgement()
        doubt = self._doubt_about_the_complaint(found) if found.hits else None
        return Judgement(doubt=doubt) if doubt else found

    def absence_doubt(self) -> Doubt | None:
        needs_api = self.proposal.profile.needs_api
        if not self.claim.fragments:  # all that ran was built from a pasted plan
            return NeedsReporter.LACKING(Need.CONFIGURATION)
        if not self.scenario.has_state:
            return NeedsApi.NO_EDIT() if needs_api and not self.claim.edits else Unproven.NO_EDIT()
        if needs_api and not self._is_settled_offline():
            return NeedsApi.STRAY_DIFF(stray) if (stray := self._stray_diff()) else self._rests_on_the_api()
        return absence.in_the_steps(self.claim, self.proposal)

    @property
    def _cannot_apply_again(self) -> bool:
        """A pasted plan that has appeared stands, although the stand-in lacks the update that would follow it."""
        lacking = self._stand_in.obstacle(self.observation.steps) if self._stand_in else None
        is_lacking = lacking is not None and lacking.kind == NeedsApi.NOT_IMPLEMENTED
        return is_lacking and self._last_step.action == "apply" and self.is_quoted(self.symptom)

    def _tested_plans(self) -> Judgement:
        """The judgement, once the controls are as they must be."""
        raise NotImplementedError

    def _is_settled_offline(self) -> bool:
        """Whether the absence holds whatever the API answers."""
        return False

    def _doubt_about_the_complaint(self, found: Judgement) -> Doubt | None:
        """Why the plan may not be the reporter's complaint. A healthy provider plans the like after many edits."""
        if self.proposal.guess or (self.proposal.tested.as_written and not self.proposal.is_untrusted):
            return self.proposal.guess
        is_told, cues = not self.is_quoted(self.symptom), self.claim.cues
        if Cue.PLAN_IS_RIGHT in cues:
            return Unproven.PLAN_IS_RIGHT()
        if found.supplied:
            return None  # it is only likely, which allows for another complaint
        if is_told and self.claim.unread_steps and not self.proposal.is_untrusted:  # its author may have read them
            return Unproven.UNREAD(self.claim.unread_steps[0])
        if is_told and (default := default_behind(self.proposal.tested.subjects, self.proposal.tested, self.claim)):
            return default
        # No healthy upgrade plans a change by itself.
        is_edited = self._edited_before(self._indexes("test", "plan")[0])
        is_ordinary = is_edited or (is_told and not self.scenario.steps[0].release)
        return Unproven.UNCLEAR_COMPLAINT() if is_ordinary and Cue.UNCLEAR_COMPLAINT in cues else None

    def _stray_diff(self) -> Doubt | None:
        steps, stand_in = self.observation.steps, self._stand_in
        if not stand_in or len(steps) < 2 or steps[-2].action != "apply":
            return None
        shown = (it for change in steps[-1].changes for it in change.differences)
        return next(filter(None, (stand_in.difference_doubt(it, steps) for it in shown)), None)

    def _reported(self) -> list[Change]:
        own = (change for change in self.symptom.changes if change.resource in (None, *self.proposal.targets))
        return [change for change in own if change.action in ("update", "replace")]

    def _noise(self) -> set[Path]:
        """What differs even with nothing edited."""
        changes = (change for index in self._indexes("control", "plan") for change in self._changes(index))
        return {it.path for change in changes for it in change.differences}
