"""Terraform finds that the provider did otherwise than it had planned."""

from reproductions.engine.judges.failure import FailureJudge
from reproductions.engine.model.claim import Symptom
from reproductions.engine.terraform.consistency import Inconsistency, inconsistency_in
from reproductions.engine.terraform.error_match import Hit
from reproductions.engine.terraform.hcl.tree import walk


class InconsistentResult(FailureJudge):
    noun = "a result that differs from the plan"
    looked_for = "Terraform's complaint that the provider's plan or result is inconsistent"
    in_a_reply = "{} fails with the same error"
    needs_stored_values = True

    @staticmethod
    def is_quoted(symptom: Symptom) -> bool:
        return any(map(inconsistency_in, symptom.errors))

    def _matches(self) -> list[Hit]:
        """The errors that match. With none quoted, those about a named attribute or a lost resource."""
        if (quoted := super()._matches()) or self.is_quoted(self.symptom):
            return quoted
        return [
            Hit(error.message, error)
            for error in self.observation.last.errors
            if (broken := inconsistency_in(error))
            if broken.resource in self.proposal.targets and (self._is_named(broken.path) or self._has_vanished(broken))
        ]

    def _has_vanished(self, broken: Inconsistency) -> bool:
        """Whether a real server lost the whole resource, and the report names no attribute. An emulator loses many."""
        paths = (it.path for it in walk(self.proposal.tested.subjects) if it.path)
        is_of_an_attribute = self.symptom.attributes or any(map(self._is_named, paths))
        is_real = self._stand_in is not None and self._stand_in.method == "server"
        return is_real and broken.form == "result" and not (broken.path or is_of_an_attribute)
