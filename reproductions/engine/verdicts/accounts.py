"""The sentences of a reason, beside those of its doubt."""

from reproductions.engine.model.statements import Wording


class Found(Wording):
    TWICE = "the reported {} appeared at {}, twice"
    VALUE_TWICE = "the wrong value appeared, twice"
    SENDS = "the provider sends what the API refused, in two runs: {}"
    ONLY_THE_REQUEST = "the error itself was not seen, since only the real API gives it"
    BY_A_FAULT = (
        "tfrepro put in one fault, without which the run is clean: {}. "
        "That shows that the provider cannot bear such an answer, not that the API gave it"
    )
    EMULATED = "the {} stood in for the API"
    REPLAYED = "the API's answers were replayed from the debug log"
    ONLY_TOLD = "the report quotes no output, so this may not be the same problem"
    CLEAN_PLAN = "validate and plan ran clean with the reporter's own values, on the reported version"
    CLEAN_STEPS = "the steps ran as they were given, on the reported version, and it did not appear"
    CLEAN = "it did not appear"
    CLEAN_PLAN_BUT = "validate and plan ran clean, but {}"
    CLEAN_STEPS_BUT = "it did not appear {}, but {}"
    DOUBTED = "something like the symptom appeared, but it does not count: {}"
    DOUBTED_REPLAY = "the replay of the debug log does not count: {}"
    NOT_EMULATED = "it was not reproduced against the {}, and {}"
    BY_SEARCHING = "tfrepro found these steps by trying variations, in {}"
    SEARCH_ENDED = "variations of the steps did not show it either, in {}"
    SEARCH_STOPPED = "variations of the steps did not show it either, in {}, and there are more to try"
    # On another release or build
    ALSO = "the symptom seen on {} also appeared on {}, twice"
    ALSO_SENDS = "like {}, {} sends what the API refused, in two runs: {}"
    NO_LONGER_SENDS = "{} sends what the API refused, and {} does not"
    BEARS_IT = "the API answer that crashes {} gives an ordinary error on {}: {}"
    REWORDED = "the same problem appeared in other words on {}, twice: {}"
    GONE = "the steps that show the symptom on {} do not show it on {}"
    APPLY_FAILED = "an apply then failed for another reason: {}"
    ONLY_PLANNED = "it was planned, not applied"
    PASSED = "what fails at {} on {} passes it on {}. After that, {}"
    REFUSED = "what misbehaves on {} is refused in an orderly way on {}: {}"
    UNTESTED = "it appears on {}, but the run on {} settles nothing: {}"
    ADAPTED = "arguments that have nothing to do with the symptom were changed to suit this release"
    LIKELY_BASELINE = "on {}, it was only likely to be the reported bug"


class Limit(Wording):
    """What a verdict does not show. These quote nothing from a log, so they can be posted."""

    REFUSED = "that shows that the provider sends the very request that was refused"
    NOT_APPLIED = "no apply was replayed, so this shows the diff, but not that it comes back after an apply"
    STORED_BY_THE_OLD = (
        "the replayed object is as the reported release left it, so a fix to what is sent would not show"
    )
    NO_TRACE = "the report has no stack trace, so only the panic's message was compared"
    SOME_ERRORS = "that is {} of the {} errors in the report"
    CORRECTED = "the diff in the debug log is gone later in the same log, as ordinary drift would be"
