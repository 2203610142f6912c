"""What the stand-ins share that only imitate an API: a symptom may be their own doing."""

import re
from collections.abc import Sequence

from reproductions.engine.model.claim import Symptom
from reproductions.engine.model.doubts import Doubt, NeedsApi
from reproductions.engine.model.observation import Call, StepResult
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.text import one_line
from reproductions.engine.stand_ins.base import StandIn
from reproductions.engine.stand_ins.wire import WireText, is_distinctive
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.error_match import Hit, top_frame
from reproductions.engine.terraform.messages import is_from_validator

_FRAME_READS_AN_ANSWER = re.compile(r"(?i)read|flatten|find|refresh|status|wait")
_ERROR_ABOUT_AN_ANSWER = re.compile(r"(?i)not found|couldn't find|empty result|timeout|unexpected state")


class Emulator(StandIn):
    is_faithful = False
    can_be_emptied = True

    def is_a_read(self, call: Call) -> bool:
        raise NotImplementedError

    def provider_settings(self, profile: Profile) -> dict[str, str]:
        return profile.emulator_settings

    def failure_doubt(self, symptom: Symptom, hit: Hit, steps: Sequence[StepResult]) -> Doubt | None:
        reported, observed = symptom.panic, steps[-1].panic
        last_call = steps[-1].calls[-1].name if steps[-1].calls else "a call"
        if reported and observed:
            reads_an_answer = _FRAME_READS_AN_ANSWER.search(top_frame(observed) or "read")
            is_same_line = reported.place and reported.place == observed.place
            if not reported.frames or (reads_an_answer and not is_same_line):
                return NeedsApi.CRASH_ON_ANSWER(self.noun, last_call)
        elif hit.error and (broken := inconsistency_in(hit.error)) and broken.form == "result":
            return (
                self.difference_doubt(broken.difference, steps)
                if broken.path
                else NeedsApi.LOST_RESOURCE(self.noun, last_call)
            )
        elif hit.error and _ERROR_ABOUT_AN_ANSWER.search(hit.error.message):
            return NeedsApi.ERROR_ON_ANSWER(self.noun, last_call)
        return None

    def value_doubt(self, name: str, value: str, wanted: str | None, steps: Sequence[StepResult]) -> Doubt | None:
        calls = [call for step in steps for call in step.calls]
        reads = [call for call in calls if self.is_a_read(call)]
        if is_distinctive(value):
            # The provider's own value is in no answer, or else it was first in a request.
            first = next((it for it in calls if WireText.of([it.request, it.answer]).holds(value)), None)
            if not first or (first not in reads and WireText.of([first.request]).has_field(name, value)):
                return None
        if wanted and is_distinctive(wanted):
            last_reads = {call.name: call.answer for call in reads}
            if WireText.of(last_reads.values()).has_field(name, wanted):
                return None
        return NeedsApi.EMULATED_VALUE(self.noun, name, main_read(reads))

    def obstacle(self, steps: Sequence[StepResult]) -> Doubt | None:
        step = steps[-1]
        if step.stall:
            retried = [call for call in step.calls if call.name == step.stall.call and call.status >= 400]
            if retried and retried[-1].status >= 500:
                return NeedsApi.NOT_IMPLEMENTED(self.noun, step.stall.call)
            return (
                NeedsApi.RETRIED(self.noun, step.stall.call, step.stall.times, _gist(retried[-1])) if retried else None
            )
        if step.stalled:
            return NeedsApi.NEVER_ANSWERED(self.noun, step.calls[-1].name)
        if not step.calls or not (step.began or len(steps) > 1):
            return None
        failed = [call for call in step.calls if call.status >= 400]
        if lacking := [call for call in failed if call.status >= 500]:
            return NeedsApi.NOT_IMPLEMENTED(self.noun, lacking[-1].name)
        if step.panic or any(error.resource and not is_from_validator(error) for error in step.errors):
            cause = one_line(step.errors[0].message if step.errors else str(step.panic))[:300]
            return NeedsApi.BAD_ANSWER(self.noun, (failed or step.calls)[-1].name, cause)
        return None


def _gist(failed: Call) -> str:
    """The code of an error, in any wire format."""
    code = re.search(r'(?i)(?:<Code>|errortype: |"(?:__type|code)": ?")(?:[\w.]+#)?([\w.]{1,80})', failed.answer)
    return code[1] if code else f"status {failed.status}"


def main_read(reads: list[Call]) -> str:
    own = [call for call in reads if "CallerIdentity" not in call.name and call.status < 400]
    return max(own, key=lambda call: len(call.answer)).name if own else "the read"
