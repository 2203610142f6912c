"""The provider panics."""

from reproductions.engine.judges.failure import FailureJudge
from reproductions.engine.model.claim import Symptom
from reproductions.engine.model.doubts import Doubt, NeedsApi, Unproven


class Crash(FailureJudge):
    noun = "a crash"
    looked_for = "this panic of the provider"
    in_a_reply = "the provider crashes during {}"

    @staticmethod
    def is_quoted(symptom: Symptom) -> bool:
        """Whether it has frames. A message alone, such as that of a nil pointer, fits many crashes."""
        return bool(symptom.panic and symptom.panic.frames)

    def _first_plan_doubt(self) -> Doubt:
        return Unproven.CRASH_NEEDS_STATE()

    def _needs_an_apply(self) -> Doubt | None:
        is_of_an_apply = self.symptom.stage == "apply" and self.proposal.profile.needs_api
        return NeedsApi.OF_AN_APPLY() if is_of_an_apply else super()._needs_an_apply()
