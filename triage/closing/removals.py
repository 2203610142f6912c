"""Whether all that a report is about has gone from the schema. One living resource or argument keeps it open."""

import re

from reproductions.engine.model.claim import Claim
from reproductions.engine.model.outlines import Outlines, Question
from reproductions.engine.terraform.messages import is_unknown_to_schema
from triage.reading.facts import Facts

MOST_TYPES = 10


def question_about(claim: Claim) -> Question | None:
    """What to look up in the schemas, or None if no removal could close the report.

    A report of something unsupported may be about the removal itself, on a release later than it says.
    """
    names = list(dict.fromkeys(it.removeprefix("data.") for it in claim.resources))
    if not (claim.provider and claim.provider_trusted and 0 < len(names) <= MOST_TYPES):
        return None
    if not (claim.provider_version or claim.provider_constraint):
        return None
    if claim.symptom and any(map(is_unknown_to_schema, claim.symptom.errors)):
        return None
    types = tuple(mode + name for name in names for mode in ("", "data."))
    return Question(claim.provider, types, claim.provider_version, claim.provider_constraint)


def _subjects(claim: Claim, outlines: Outlines) -> list[str]:
    """Each name once, as the resource or the data source that is meant."""
    found = []
    for name in dict.fromkeys(it.removeprefix("data.") for it in claim.resources):
        is_read = f"data.{name}" in claim.resources or not (name in outlines.then or name in outlines.now)
        found.append(f"data.{name}" if is_read else name)
    # After the first, a name that neither release has is a word of the title that only looks like a type.
    return found[:1] + [it for it in found[1:] if it in outlines.then or it in outlines.now]


def types_gone(claim: Claim, outlines: Outlines) -> tuple[str, ...]:
    subjects = _subjects(claim, outlines)
    return tuple(subjects) if all(it in outlines.then and it not in outlines.now for it in subjects) else ()


def arguments_gone(claim: Claim, facts: Facts, outlines: Outlines) -> tuple[str, ...]:
    """The removed arguments that its error, title or plan names, as TYPE.NAME, unless it names one that remains."""
    subjects = _subjects(claim, outlines)
    if not all(it in outlines.then and it in outlines.now for it in subjects):
        return ()
    titled = {it.name for it in claim.mentions if it.in_title}
    gone = []
    for subject in subjects:
        then, now = outlines.then[subject], outlines.now[subject]
        # One that became read-only is gone for whoever set it.
        unset = {it for it in set(then.settable) - set(now.settable) if _is_set(it, claim)}
        lost = (then.names - now.names) | unset
        words = set(subject.split("_"))
        if (set(facts.attributes) | titled - words) & now.names - lost:
            return ()
        gone += [f"{subject}.{it}" for it in facts.attributes if it in lost]
    return tuple(gone)


def _is_set(name: str, claim: Claim) -> bool:
    return any(re.search(rf"(?m)^[ \t]*{re.escape(name)}[ \t]*[={{]", it.text) for it in claim.fragments)


def is_read_only(names: tuple[str, ...], outlines: Outlines) -> bool:
    return any(name in outlines.now[subject].names for subject, _, name in (it.rpartition(".") for it in names))
