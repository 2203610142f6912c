"""Did a scenario with a state show the symptom, with its controls as they must be?"""

from reproductions.engine.judges.failure import FailureJudge
from reproductions.engine.judges.missing import MissingJudge
from reproductions.engine.judges.replayed import ReplayJudge
from reproductions.engine.judges.unwanted import UnwantedJudge
from reproductions.engine.model.claim import Symptom, SymptomKind


def judge_of(symptom: Symptom, is_replayed: bool) -> type[FailureJudge | MissingJudge | ReplayJudge | UnwantedJudge]:
    if is_replayed:
        return ReplayJudge
    if symptom.is_failure:
        return FailureJudge
    return MissingJudge if symptom.kind == SymptomKind.MISSING_DIFF else UnwantedJudge
