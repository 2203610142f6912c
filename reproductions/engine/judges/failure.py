"""An error, a crash or an inconsistent result, in a scenario with a state."""

import re

from reproductions.engine.judges import assumed_values
from reproductions.engine.judges.base import Judge, Judgement, api_doubt
from reproductions.engine.judges.emulator_gaps import why_the_emulators
from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.observation import StepResult
from reproductions.engine.proposers.versions import mentions
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.error_match import Hit, hits, top_frame
from reproductions.engine.terraform.plan_match import matches


class FailureJudge(Judge):
    def judgement(self) -> Judgement:
        step, result = self._step(len(self.observation.steps) - 1)
        if self.observation.clean or step.release or step.elsewhere or step.role == "contrast":
            return Judgement(is_absent=self.observation.clean)
        found = hits(self.symptom, result, self._targets, self.scenario.has_state) or self._unquoted_inconsistency(
            result
        )
        doubts = [assumed_values.doubt_about(hit, self.story.drafts[step.configuration], self.claim) for hit in found]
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
        return api_doubt(doubt) if doubt else Judgement(sound)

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
