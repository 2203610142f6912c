"""What a report and its run give to look for in the source."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from reproductions.engine.model.claim import Claim, Mention, Symptom, SymptomKind
from reproductions.engine.model.printed import UNKNOWN, Change, Panic, Path
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.result import Result
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.consistency import inconsistency_in, names_blamed_by
from reproductions.engine.terraform.console_errors import resource_at
from reproductions.engine.terraform.error_match import resource_of
from reproductions.engine.terraform.messages import is_about_presence, is_from_validator, path_of, refusal_in
from reproductions.engine.terraform.names import words_in

MOST_RESOURCES, MOST_NAMES, LONGEST_MESSAGE = 3, 200, 2000
_SET = re.compile(r'(?m)^[ \t]++(?:dynamic ")?([a-z]\w*+)"? *+[={]')
_SAID_BY_GO = ("runtime error", "interface conversion", "assignment to entry in nil map")
_META_ARGUMENTS = {"id", "count", "for_each", "provider", "depends_on", "lifecycle", "content", "source", "version"}


@dataclass(frozen=True)
class Clues:
    kind: SymptomKind | None
    resources: tuple[str, ...]
    panic: Panic | None
    message: str  # of the errors and the panic
    is_a_refusal: bool  # by a validator
    blamed: tuple[Path, ...]  # the attributes that the symptom is about
    mentions: tuple[Mention, ...]  # what may be an attribute
    configured: tuple[str, ...]  # the arguments that the configuration sets


def clues_in(claim: Claim, result: Result | None = None) -> Clues:
    symptom = (result and result.symptom) or claim.symptom
    errors, panic = (symptom.errors, symptom.panic) if symptom else ((), None)
    changes = (symptom and symptom.changes) or (result.changes if result else ())
    said = [panic.message] if panic and not panic.message.startswith(_SAID_BY_GO) else []
    message = one_line(" ".join([*(it.message for it in errors), *said]))[:LONGEST_MESSAGE]
    blamed = [*map(resource_of, errors), *(it.resource for it in changes)]
    blamed += map(resource_at, symptom.addresses if symptom else ())
    profile = profile_for(claim.provider or "")
    likeliest = (blamed, result.resources if result else (), claim.resources)
    resources = next(filter(None, ([it for it in some if it and profile.owns(it)] for some in likeliest)), [])
    # An API's error has the attribute's name in the API's own style.
    of_the_api = [Mention("_".join(words_in(it))) for it in re.findall(r"\b[A-Za-z][a-z]+(?:[A-Z][a-z]+)+\b", message)]
    configurations = result.scenario.configurations.values() if result and result.scenario else ()
    configured = _SET.findall("\n".join(configurations or [it.text for it in claim.fragments]))
    return Clues(
        symptom.kind if symptom else None,
        tuple(dict.fromkeys(resources))[:MOST_RESOURCES],
        panic,
        message,
        any(is_from_validator(it) or is_about_presence(it) or refusal_in(it) for it in errors),
        tuple(dict.fromkeys(filter(None, _blamed(symptom, changes))))[:MOST_NAMES] if symptom else (),
        (*(it for it in claim.mentions if it.is_code or it.in_title), *of_the_api),
        tuple(it for it in dict.fromkeys(configured) if it not in _META_ARGUMENTS)[:MOST_NAMES],
    )


def _blamed(symptom: Symptom, changes: tuple[Change, ...]) -> Iterator[Path]:
    yield from map(path_of, [*symptom.attributes, *(it.attribute for it in symptom.values)])
    for error in symptom.errors:
        if exact := inconsistency_in(error) or refusal_in(error):
            yield exact.path
        else:
            yield from ((it,) for it in sorted(names_blamed_by(error)))
    for change in () if symptom.is_failure else changes:
        yield from change.forced_by or (it.path for it in change.differences if it.after != UNKNOWN)
