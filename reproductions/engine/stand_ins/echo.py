"""An API that stores what it is sent and gives it back. It invents panics and diffs: see `reproduce.clean_run`."""

import re
from collections.abc import Sequence
from typing import Any

from reproductions.engine.model.claim import Symptom
from reproductions.engine.model.doubts import Doubt, NeedsApi
from reproductions.engine.model.observation import Call, StepResult
from reproductions.engine.model.printed import UNKNOWN, Difference
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.toolchain import Package
from reproductions.engine.stand_ins.emulator import Emulator, main_read
from reproductions.engine.stand_ins.in_sandbox import echo, recorder, spoiling
from reproductions.engine.stand_ins.in_sandbox.echo.objects import IGNORED
from reproductions.engine.stand_ins.wire import WireText, is_distinctive, words_in
from reproductions.engine.terraform.changes import are_related, is_empty
from reproductions.engine.terraform.error_match import Hit, top_frame

_PARTS = ("server", "objects", "discovery", "google", "google_store", "azure_sdk", "azure", "data_plane")
_WHOLE_STEP = re.compile(r"(?:Create|Read|Update|Delete)(?:Func)?(?:\.func\d+)*$")  # and not one of its helpers
_ABOUT_AN_ANSWER = re.compile(r'(?i)\b(?:was|were|is) (?:nil|empty)\b|nil or empty|parsing ""|unmarshal|waiting')


class Echo(Emulator):
    method = "echo"
    noun = "echo API"
    assumption = (
        "an echo, which stores what is sent and gives it back. It has none of the real one's checks, "
        "and few of its defaults"
    )
    modules = (*(f"{echo.__name__}.{it}" for it in _PARTS), recorder.__name__, spoiling.__name__)
    packages: tuple[str, ...] = ("werkzeug",)
    needs_a_clean_run = True

    def arguments(self, profile: Profile) -> dict[str, Any]:
        return {"lore": profile.echo}

    def is_a_read(self, call: Call) -> bool:
        return bool(re.match(r"GET |HEAD |POST [^?]*[/:](?:list|get|check|test)\w*(?:\?|$)", call.name))

    def difference_doubt(
        self, difference: Difference, steps: Sequence[StepResult], reported: Sequence[Difference] = ()
    ) -> Doubt | None:
        """Doubts a difference unless the echo gave back all that it was sent, and added nothing."""
        if difference.after == UNKNOWN:
            return None
        reads = [call for call in steps[-1].calls if self.is_a_read(call)]
        writes = [[call for call in step.calls if not self.is_a_read(call)] for step in steps]
        place, before, read = ".".join(difference.path), difference.before, main_read(reads)
        if ignored := _ignored(steps):
            return NeedsApi.NOT_IMPLEMENTED(self.noun, ignored.name)
        answered = WireText.of(call.answer for call in reads)
        *_, last = [[], *filter(None, writes)]
        sent = WireText.of(call.request for call in last if _takes(call, difference))
        if _holds(sent, difference, difference.after) and not _holds(answered, difference, difference.after):
            return NeedsApi.LOST_VALUE(self.noun, place, read)
        theirs = [it.before for it in reported if are_related(it.path[-1:], difference.path[-1:])]
        if is_empty(before) or before in theirs:
            return None
        # A provider that plans another spelling of what it sent counts on the real API to give that one back.
        if words_in(before or "") == words_in(difference.after or ""):
            return NeedsApi.EXTRA_VALUE(self.noun, place, before, read)
        # It is not the report's value, so it must be one that was sent, or the provider's own.
        was_sent = _holds(WireText.of(call.request for calls in writes for call in calls), difference, before)
        is_the_providers = is_distinctive(before) and not answered.has_value(before or "")
        return None if was_sent or is_the_providers else NeedsApi.EXTRA_VALUE(self.noun, place, before, read)

    def failure_doubt(self, symptom: Symptom, hit: Hit, steps: Sequence[StepResult]) -> Doubt | None:
        reported, observed, calls = symptom.panic, steps[-1].panic, steps[-1].calls
        last_call = calls[-1].name if calls else "a call"
        if reported and observed:
            # A whole step has many lines that could crash on what the echo leaves out.
            is_same_line = reported.place and reported.place == observed.place
            is_vague = _WHOLE_STEP.search(top_frame(observed) or "Read") and not is_same_line
            return NeedsApi.CRASH_ON_ANSWER(self.noun, last_call) if is_vague or not reported.frames else None
        if hit.error and calls and (_ABOUT_AN_ANSWER.search(hit.error.message) or _ignored(steps)):
            return NeedsApi.ERROR_ON_ANSWER(self.noun, last_call)
        return super().failure_doubt(symptom, hit, steps)


class GoogleEcho(Echo):
    name = "google_echo"

    def downloads(self, setup: dict[str, str]) -> list[Package]:
        return [Package("google-api-python-client", "2.193.0")]


class AzureEcho(Echo):
    name = "azure_echo"
    # conda-forge has too few of these, so they are among tfrepro's own requirements. All share one folder.
    packages = (*Echo.packages, "azure-mgmt-network")


def _ignored(steps: Sequence[StepResult]) -> Call | None:
    return next((call for step in steps for call in step.calls if any(it in call.answer for it in IGNORED)), None)


def _takes(write: Call, difference: Difference) -> bool:
    """Whether the write covers the attribute. The real API too passes over what an update's mask leaves out."""
    mask = re.search(r'(?i)update_?mask(?:=|": ?")([^&"\n]*)', write.request)
    named = "".join(words_in(mask[1])) if mask else ""
    return not mask or mask[1] == "*" or any("".join(words_in(it)).removesuffix("s") in named for it in difference.path)


def _holds(text: WireText, difference: Difference, value: str | None) -> bool:
    if is_distinctive(value):
        return text.has_whole_value(value or "")
    return value not in (None, "null") and text.has_field(difference.path[-1], value or "")
