"""Arguments come and go between releases. One that is beside the symptom need not keep a release from being judged."""

from copy import deepcopy

from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.result import Verdict
from reproductions.engine.reproduce.comparison import compared, repeated
from reproductions.engine.reproduce.story_trial import StoryTrial
from reproductions.engine.reproduce.trial import Trial
from reproductions.engine.verdicts.endings import Ending

_CLEAR = (Verdict.REPRODUCED, Verdict.NOT_REPRODUCED)
_ADAPTED = " The configuration was adapted to this release, away from the symptom."


def compared_adapting(hit: Outcome, baseline: Trial, trial: Trial, name: str) -> Ending:
    verdict, _, outcome = ending = compared(hit, baseline, trial, name)
    # A later step that is blocked could have shown it, so that is cleared if it can be.
    went_further = len(outcome.observation.steps) > len(hit.observation.steps)
    is_worth_it = _is_blocked(outcome) and (verdict not in _CLEAR or went_further)
    return (is_worth_it and _adapted(hit, baseline, trial, name)) or ending


def _is_blocked(outcome: Outcome) -> bool:
    """By something in the configuration that has nothing to do with the symptom."""
    step = outcome.observation.last
    return bool(step.errors) and not (outcome.hits or outcome.doubt or step.began or outcome.draft.as_written)


def _adapted(hit: Outcome, baseline: Trial, trial: Trial, name: str) -> Ending | None:
    """A clean run counts only if the baseline still fails with the mended configuration."""
    mended = StoryTrial(trial).mended(deepcopy(hit.story)) if hit.story else trial.complete(deepcopy(hit.draft))
    if not mended.hits:
        if mended.failed_at_once and _is_blocked(mended) and not mended.may_be_the_symptom:
            return None
        mended = repeated(mended, baseline)
    if mended.errors_shown != hit.errors_shown:
        return None
    verdict, reason, outcome = compared(mended, baseline, trial, name)
    return (verdict, reason + _ADAPTED, outcome) if verdict in _CLEAR else None
