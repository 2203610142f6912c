"""A command fails with an error."""

from reproductions.engine.judges.failure import FailureJudge
from reproductions.engine.model.claim import Symptom


class Error(FailureJudge):
    @staticmethod
    def is_quoted(symptom: Symptom) -> bool:
        return bool(symptom.errors)
