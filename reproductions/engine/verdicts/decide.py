"""The only place that makes a verdict. README.md here has the same table in words."""

from collections.abc import Callable

from reproductions.engine.judges.refused.blame import NotToBlame
from reproductions.engine.model.doubts import NeedsApi, NeedsReporter, NoFault, NotOffered
from reproductions.engine.model.result import Origin, Verdict
from reproductions.engine.verdicts.evidence import Evidence

_TRUSTED = (Origin.REPORTER, Origin.MAINTAINER)

# The first row that holds gives the verdict.
RULES: tuple[tuple[Verdict, Callable[[Evidence], bool]], ...] = (
    # A doubt stands in the way. Its class says what could settle it.
    (Verdict.NOT_APPLICABLE, lambda it: it.has_a_doubt(NoFault)),
    (Verdict.UNAVAILABLE, lambda it: it.has_a_doubt(NotOffered)),
    (Verdict.NEEDS_INFORMATION, lambda it: it.has_a_doubt(NeedsReporter)),
    (Verdict.NEEDS_CLOUD, lambda it: it.has_a_doubt(NeedsApi) or it.has_a_doubt(NotToBlame)),
    (Verdict.INCONCLUSIVE, lambda it: it.doubt is not None),
    # Only the request that was refused was seen, or the symptom came with a spoiled answer.
    (Verdict.LIKELY, lambda it: it.is_shown and it.is_indirect),
    # It appeared twice, with its controls clean. A quoted symptom vouches for any scenario, and a told one does not.
    (Verdict.REPRODUCED, lambda it: it.is_shown and it.is_quoted),
    (Verdict.REPRODUCED, lambda it: it.is_shown and it.origin in _TRUSTED),
    (Verdict.REPRODUCED, lambda it: it.is_shown and it.only_restates_the_report),
    (Verdict.LIKELY, lambda it: it.is_shown),
    # It is absent: from a scenario that showed it on another release, or from the reporter's whole story.
    (Verdict.NOT_REPRODUCED, lambda it: it.is_absent and it.has_a_baseline),
    (Verdict.NOT_REPRODUCED, lambda it: it.is_absent and it.origin in _TRUSTED),
)


def decide(evidence: Evidence) -> Verdict:
    return next((verdict for verdict, holds in RULES if holds(evidence)), Verdict.INCONCLUSIVE)
