"""A provider quotes names and values in its errors, so a proposer can make it print anything."""

import base64
import re

from reproductions.engine.drafts.untrusted import PLAIN_FUNCTIONS, functions_in
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.doubts import Doubt
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.statements import Wording
from reproductions.engine.terraform.hcl.resolving import Resolver
from reproductions.engine.terraform.hcl.tree import Item, parse, walk
from reproductions.engine.terraform.json_output import is_lost_provider
from reproductions.engine.terraform.value_match import is_distinctive

WORDS = 4  # in a row are no coincidence
FEWEST_OWN = 3


class Echo(Wording):
    REPEATS = "the proposal itself holds the reported text, in {}"
    MAY_REPEAT = "the reported text is only a part of another error, which may quote a value that the proposal builds"


def doubt_about(hit: Outcome, claim: Claim, symptom: Symptom) -> Doubt | None:
    texts, thread = _texts_of(hit), _squashed(" ".join(it.text for it in claim.fragments))
    builds_text = any(_builds_text(it) for text in hit.scenario.configurations.values() for it in walk(parse(text)))

    def holder(words: list[str]) -> str | None:
        text = "".join(words)
        return None if text in thread else next((place for place, it in texts if text in it), None)

    for found in hit.hits:
        if found.error and found.reported:
            reported = _words(found.reported.message)
            runs = {at: holder(reported[at : at + WORDS]) for at in range(max(len(reported) - WORDS, 0) + 1)}
            held = {at + it for at, place in runs.items() if place for it in range(WORDS)}
            # The reporter's own value may be quoted, but then the provider's words around it are the reported ones.
            if held and (len(reported) - len(held) < FEWEST_OWN or not _says_no_more(found.error, found.reported)):
                return Echo.REPEATS(next(filter(None, runs.values())))
            if builds_text and not _begins_alike(found.error, found.reported):
                return Echo.MAY_REPEAT()
    shown = [_words(it.actual or "") for it in symptom.values if is_distinctive(it.actual or "")]
    if symptom.panic:
        shown += [["panic", *_words(symptom.panic.message)[:1]], *map(_words, symptom.panic.frames[:3])]
        if builds_text and not all(map(_comes_with_a_crash, hit.observation.last.errors)):
            return Echo.MAY_REPEAT()
    return next((Echo.REPEATS(place) for place in map(holder, shown) if place), None)


def _builds_text(item: Item) -> bool:
    """Whether only Terraform can say what its words are."""
    is_a_value = not (item.is_block or (item.top.name, item.name) == ("variable", "type"))
    return is_a_value and bool("${" in item.value.replace("${path.", "") or functions_in(item.value) - PLAIN_FUNCTIONS)


def _comes_with_a_crash(error: Diagnostic) -> bool:
    return is_lost_provider(error) or error.summary.startswith(("rpc error", "Request cancelled"))


def _texts_of(hit: Outcome) -> list[tuple[str, str]]:
    """All that the proposer wrote and a provider could quote, with its place."""
    found = []
    for resolver in (Resolver(parse(it)) for it in hit.scenario.configurations.values()):
        for item in walk(resolver.items):
            found.append((item.place, " ".join(item.labels[1:]) if item.is_block else resolver.text(item)))
    for step in hit.scenario.steps:
        found += [(it.path, f"{it.path} {it.value}") for it in step.fixtures]
        found.append(("the import", step.import_id or ""))
    return [(place, _squashed(it)) for place, text in found for it in (_unescaped(text), _decoded(text))]


def _unescaped(text: str) -> str:
    text = re.sub(r"\\u([0-9a-fA-F]{4})|\\U0000([0-9a-fA-F]{4})", lambda it: chr(int(it[1] or it[2], 16)), text)
    return re.sub(r"\\[nrt]", " ", text)


def _decoded(text: str) -> str:
    """What the text holds in base64, which providers take content in."""
    pieces = re.findall(r"(?:[A-Za-z0-9+/]{4}){4,}", text)
    return " ".join(base64.b64decode(it).decode(errors="ignore") for it in pieces)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text[:5000].lower())


def _squashed(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.lower())


def _begins_alike(seen: Diagnostic, reported: Diagnostic) -> bool:
    return "".join(_words(seen.summary)[:2]) in _squashed(reported.message)


def _says_no_more(seen: Diagnostic, reported: Diagnostic) -> bool:
    if seen.summary.startswith(("Provider produced", "Provider returned")):
        return True  # which only Terraform says
    return set(_words(seen.message)) <= set(_words(reported.message))
