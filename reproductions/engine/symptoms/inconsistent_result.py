"""Terraform finds that the provider did otherwise than it had planned."""

from reproductions.engine.judges.failure import FailureJudge
from reproductions.engine.model.claim import Symptom
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.error_match import Hit


class InconsistentResult(FailureJudge):
    needs_stored_values = True

    @staticmethod
    def is_quoted(symptom: Symptom) -> bool:
        return any(map(inconsistency_in, symptom.errors))

    def _matches(self) -> list[Hit]:
        """A report that only tells of one must name the attribute."""
        if (quoted := super()._matches()) or self.is_quoted(self.symptom):
            return quoted
        return [
            Hit(error.message, error)
            for error in self.observation.last.errors
            if (broken := inconsistency_in(error))
            if broken.resource in self.proposal.targets and self._is_named(broken.path)
        ]
