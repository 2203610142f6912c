"""A command fails with an error."""

from reproductions.engine.judges.failure import FailureJudge
from reproductions.engine.model.claim import Symptom


class Error(FailureJudge):
    noun = "an error"
    looked_for = "this error, from the provider or from Terraform's own check of it"
    in_a_reply = "{} fails with the same error"

    @staticmethod
    def is_quoted(symptom: Symptom) -> bool:
        return bool(symptom.errors)
