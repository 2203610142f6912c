"""Each symptom is one module here: what identifies it, the steps that show it, and how a run of them is judged."""

from reproductions.engine.judges.base import Judge
from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.symptoms.crash import Crash
from reproductions.engine.symptoms.error import Error
from reproductions.engine.symptoms.forced_replacement import ForcedReplacement
from reproductions.engine.symptoms.hang import Hang
from reproductions.engine.symptoms.inconsistent_result import InconsistentResult
from reproductions.engine.symptoms.missing_diff import MissingDiff
from reproductions.engine.symptoms.perpetual_diff import PerpetualDiff
from reproductions.engine.symptoms.wrong_value import WrongValueJudge

SYMPTOMS: dict[SymptomKind, type[Judge]] = {
    SymptomKind.ERROR: Error,
    SymptomKind.CRASH: Crash,
    SymptomKind.INCONSISTENT_RESULT: InconsistentResult,
    SymptomKind.PERPETUAL_DIFF: PerpetualDiff,
    SymptomKind.FORCED_REPLACEMENT: ForcedReplacement,
    SymptomKind.MISSING_DIFF: MissingDiff,
    SymptomKind.WRONG_VALUE: WrongValueJudge,
    SymptomKind.HANG: Hang,
}
