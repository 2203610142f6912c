"""A command does not end."""

from reproductions.engine.judges.base import Judge, Judgement
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.doubts import Doubt, NeedsApi, Unproven
from reproductions.engine.model.scenario import Step


class Hang(Judge):
    needs_stored_values = True

    @staticmethod
    def is_quoted(symptom: Symptom) -> bool:
        return False

    @staticmethod
    def test_steps(claim: Claim, plan: Step, is_applied: bool) -> tuple[Step, ...]:
        return (plan,)

    def judgement(self) -> Judgement:
        return Judgement(is_absent=self.observation.clean)

    def absence_doubt(self) -> Doubt | None:
        return NeedsApi.ANSWERS() if self.proposal.profile.needs_api else Unproven.ENDED()
