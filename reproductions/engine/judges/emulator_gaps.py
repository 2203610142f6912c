"""Is a wrong value the provider's doing, or did the emulator lose it?"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import unquote

from reproductions.engine.model.observation import Call, StepResult
from reproductions.engine.model.printed import UNKNOWN, Difference
from reproductions.engine.terraform.changes import are_related, is_empty

_READS = re.compile(r"Get|Describe|List|Head|Search|GET |HEAD ")


@dataclass(frozen=True)
class _Text:
    """Wire formats differ, so only words are compared."""

    words: frozenset[str]
    run_together: str

    @classmethod
    def of(cls, texts: Iterable[str]) -> "_Text":
        words = _words(" ".join(texts))
        return cls(frozenset(words), "".join(words))

    def has_value(self, value: str) -> bool:
        return set(_words(value)) <= self.words

    def has_field(self, name: str, value: str = "") -> bool:
        field = "".join(_words(name)).removesuffix("s")
        return bool(re.search(rf"{field}s?(?:key)?(?:value)?{''.join(_words(value))}", self.run_together))


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", re.sub(r"&\w+;|\\+[nrt]", " ", unquote(text).lower()))


def why_the_emulators(difference: Difference, steps: list[StepResult], reported: Iterable[Difference]) -> str | None:
    """For a difference that the last of these steps found. None only with evidence that the emulator kept its part."""
    reads = [call for call in steps[-1].calls if _READS.match(call.name)]
    writes = [[call for call in step.calls if not _READS.match(call.name)] for step in steps]
    answered, sent = _Text.of(it.answer for it in reads), _Text.of(it.request for some in writes for it in some)
    name, before, wanted = difference.path[-1], difference.before, difference.after
    place, call = ".".join(difference.path), _main_read(reads)
    is_as_reported = any(are_related(it.path, difference.path) and it.before == before for it in reported)
    if (
        wanted == UNKNOWN
        or (is_as_reported and _is_distinctive(before))
        or (is_empty(before) and is_empty(wanted) and not sent.has_field(name))
    ):
        return None
    if wanted in (None, "null"):
        last_sent = _Text.of(it.request for it in next(filter(None, reversed(writes)), []))
        was_ours = _is_distinctive(before) and sent.has_value(before or "") and not last_sent.has_field(name)
        is_the_providers = _is_distinctive(before) and not answered.has_value(before or "")
        is_sound = was_ours or is_the_providers or (is_as_reported and not sent.has_field(name)) or is_empty(before)
        return (
            None
            if is_sound
            else f"{place} is {before} in the emulator's answer to {call}, and may not be in the real one"
        )
    if _is_distinctive(wanted):
        was_sent = sent.has_value(wanted or "") or sent.has_field(name)
        is_lost = was_sent and not any(_gives_back(call, wanted or "") for call in reads)
    else:
        is_lost = not answered.has_field(name, wanted or "")
    return f"{place} was sent to the emulator, and is absent from its answer to {call}" if is_lost else None


def _gives_back(call: Call, value: str) -> bool:
    """Where the value names another resource, the answer about that one holds it too."""
    asks_for_it = max(_words(value), key=len) in _words(call.request)
    return _Text.of([call.answer]).has_value(value) and not asks_for_it


def _is_distinctive(value: str | None) -> bool:
    """Whether finding it in a text means anything, with no field's name beside it."""
    return len("".join(_words(value or ""))) >= 3 and (value or "").strip('"') not in ("true", "false", "null")


def _main_read(reads: list[Call]) -> str:
    own = [call for call in reads if "CallerIdentity" not in call.name and call.status < 400]
    return max(own, key=lambda call: len(call.answer)).name if own else "the read"
