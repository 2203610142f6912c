"""moto, an emulator. It loses and invents values, so a symptom counts only where it is seen to do its part."""

import re
from collections.abc import Sequence

from reproductions.engine.model.doubts import Doubt, NeedsApi
from reproductions.engine.model.observation import Call, StepResult
from reproductions.engine.model.printed import UNKNOWN, Difference
from reproductions.engine.stand_ins.aws_answers import least_answer
from reproductions.engine.stand_ins.emulator import Emulator, main_read
from reproductions.engine.stand_ins.in_sandbox import moto_server, recorder, spoiling
from reproductions.engine.stand_ins.wire import WireText, is_distinctive, words_in
from reproductions.engine.terraform.changes import are_related, is_empty

_READS = re.compile(r"Get|Describe|List|Head|Search|GET |HEAD ")


class Moto(Emulator):
    name = "moto"
    method = "emulator"
    noun = "emulator"
    assumption = "an emulator, moto, which can differ from the real one"
    modules = (moto_server.__name__, recorder.__name__, spoiling.__name__)
    packages = ("moto", "flask", "flask-cors")
    proxy = f"http://127.0.0.1:{recorder.PORT}"

    def is_a_read(self, call: Call) -> bool:
        return bool(_READS.match(call.name))

    def made_up_answer(self, step: StepResult) -> str | None:
        for error in step.errors:
            if named := re.search(r"operation error ([\w ]+): (\w+)", error.message):
                return least_answer(named[1], named[2])
            if error.resource:  # the older SDK names neither
                return least_answer(error.resource.split("_")[1], step.calls[-1].name)
        return None

    def difference_doubt(
        self, difference: Difference, steps: Sequence[StepResult], reported: Sequence[Difference] = ()
    ) -> Doubt | None:
        reads = [call for call in steps[-1].calls if self.is_a_read(call)]
        writes = [[call for call in step.calls if not self.is_a_read(call)] for step in steps]
        answered = WireText.of(call.answer for call in reads)
        sent = WireText.of(call.request for calls in writes for call in calls)
        name, before, wanted = difference.path[-1], difference.before, difference.after
        place = ".".join(difference.path)
        is_as_reported = any(are_related(it.path, difference.path) and it.before == before for it in reported)
        if wanted == UNKNOWN or (is_as_reported and is_distinctive(before)):
            return None
        if is_empty(before) and is_empty(wanted) and not sent.has_field(name):
            return None
        if wanted in (None, "null"):
            was_ours = is_distinctive(before) and _was_left_set(name, before or "", writes)
            is_the_providers = is_distinctive(before) and not answered.has_value(before or "")
            is_sound = was_ours or is_the_providers or (is_as_reported and not sent.has_field(name)) or is_empty(before)
            return None if is_sound else NeedsApi.EXTRA_VALUE(self.noun, place, before, main_read(reads))
        if is_distinctive(wanted):
            was_sent = sent.has_whole_value(wanted or "") or sent.has_field(name)
            is_lost = was_sent and not any(_gives_back(call, wanted or "") for call in reads)
        else:
            is_lost = not answered.has_field(name, wanted or "")
        return NeedsApi.LOST_VALUE(self.noun, place, main_read(reads)) if is_lost else None


def _was_left_set(name: str, value: str, writes: list[list[Call]]) -> bool:
    """Whether the provider sent the value, and never asked for it to go. The writes are those of each step."""
    *_, last = [[], *filter(None, writes)]
    holding = [call for calls in writes for call in calls if WireText.of([call.request]).has_value(value)]
    if not WireText.of(call.request for call in last).has_field(name):
        return bool(holding)
    own = [call for call in last if call in holding and WireText.of([call.request]).has_field(name, value)]
    return bool(own) and not any(recorder.REMOVAL.match(call.name) for call in own)


def _gives_back(call: Call, value: str) -> bool:
    """Whether the answer has the value, and the call did not ask for another resource by that value."""
    asks_for_it = max(words_in(value), key=len) in words_in(call.request)
    return WireText.of([call.answer]).has_value(value) and not asks_for_it
