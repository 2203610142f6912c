"""Whether another release gives the error or crash that reproduced, in other words. When in doubt, it does not."""

import re
from difflib import SequenceMatcher
from itertools import chain

from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.claim import Claim, Cue
from reproductions.engine.model.printed import Diagnostic, Panic
from reproductions.engine.terraform.error_match import same_panic, top_frame
from reproductions.engine.terraform.messages import (
    is_about_absence,
    is_about_combination,
    is_unknown_to_schema,
    names_in,
    refusal_in,
)

ALIKE = 0.8  # the share of words that two messages of no known form must have in common


def is_reworded(hit: Outcome, outcome: Outcome, claim: Claim) -> bool:
    before, now = [it.error for it in hit.hits if it.error], list(outcome.observation.last.errors)
    is_same_step = len(hit.observation.steps) == len(outcome.observation.steps)
    if not is_same_step or outcome.hits or outcome.doubt:
        return False
    if (crash := hit.observation.last.panic) and (other := outcome.observation.last.panic):
        return _is_renamed(crash, other)
    if not before or Cue.ABOUT_WORDING in claim.cues:  # to such a report, other words may be the fix
        return False
    counterparts = [[new for new in now if _says_the_same(old, new)] for old in before]
    names = [{name for it in some for name in names_in(it)} for some in (before, chain(*counterparts))]
    return all(counterparts) and bool(names[0]) and names[0] == names[1]


def _is_renamed(old: Panic, new: Panic) -> bool:
    """Whether it is the same panic in a function whose name has gained or lost up to two words."""
    short, long = sorted(
        (re.findall(r"[A-Z]?[a-z0-9]+|[A-Z]+(?![a-z])", top_frame(it) or "") for it in (old, new)), key=len
    )
    rest = (word.lower() for word in long)
    is_shortened = len(short) > 1 and len(long) - len(short) <= 2 and all(word.lower() in rest for word in short)
    return is_shortened and same_panic(Panic(old.message), new)


def _says_the_same(old: Diagnostic, new: Diagnostic) -> bool:
    if old.resource != new.resource or is_unknown_to_schema(old) or is_unknown_to_schema(new):
        return False
    if (was := refusal_in(old)) and (now := refusal_in(new)):
        is_same_value = was.value == now.value or None in (was.value, now.value)
        return was.path == now.path and is_same_value and _limits(was.rule) == _limits(now.rule)
    for is_of_a_kind in (is_about_absence, is_about_combination):
        if is_of_a_kind(old) or is_of_a_kind(new):
            return is_of_a_kind(old) and is_of_a_kind(new)
    first, second = (re.findall(r"\w+", it.message.lower()) for it in (old, new))
    return SequenceMatcher(None, first, second, autojunk=False).ratio() >= ALIKE


def _limits(rule: str) -> set[str]:
    """Its numbers, or that it lists what is allowed. A rule with neither is only the same as itself."""
    return {"one of"} if "one of" in rule else set(re.findall(r"\d+", rule)) or {rule}
