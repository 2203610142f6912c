"""Whether the plan in a log is the plan that a report pastes or tells of."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from reproductions.engine.model.claim import Claim, Cue, Symptom, SymptomKind
from reproductions.engine.model.printed import UNKNOWN, Change, Difference, Path
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform.changes import are_related, is_empty
from reproductions.engine.terraform.hcl.literals import is_literal
from reproductions.engine.terraform.messages import HIDDEN, REDACTION
from reproductions.engine.terraform.names import blamed_paths, resolve
from reproductions.engine.terraform.plan_match import matches
from reproductions.engine.terraform.schema import of_resource


def tells_of_a_creation(claim: Claim, symptom: Symptom, resource: str | None) -> bool:
    """Whether the report is about a resource that is planned anew, and not about a diff or a replacement."""
    if symptom.attributes:
        return False
    if symptom.changes:
        return {it.action for it in symptom.changes if it.resource in (None, resource)} == {"create"}
    return Cue.CREATED_AGAIN in claim.cues and not claim.edits


def paths_in(changes: Collection[Change], symptom: Symptom) -> list[Path]:
    own = [it for it in changes if it.action != "create"]
    if symptom.kind == SymptomKind.FORCED_REPLACEMENT:
        return [path for change in own for path in change.forced_by]
    return [it.path for it in _innermost([it for change in own for it in change.differences])]


def agreed_paths(change: Change, claim: Claim, symptom: Symptom, schema: Schema) -> list[Path]:
    """Where a change in the log is as the report has it: by the pasted plan, or else by the names in its words."""
    paths = paths_in([change], symptom)
    pasted = [it for it in symptom.changes if it.resource in (None, change.resource) and it.action != "create"]
    if symptom.changes and not pasted:
        return []
    named = [tuple(it.split(".")) for it in symptom.attributes] or paths_in(pasted, symptom)
    named = named or attributes_named(claim, symptom, change.resource or "", schema)
    theirs, ours = _innermost([it for one in pasted for it in one.differences]), _innermost(list(change.differences))
    return [it for it in paths if (not named or matches(named, it)) and _agree_at(it, theirs, ours)]


def attributes_named(claim: Claim, symptom: Symptom, resource: str, schema: Schema) -> list[Path]:
    """The resource's attributes that the report blames. Other plain words count only without any."""
    known = list(_names_in(of_resource(schema, resource)))
    own = [name for name in known if f"_{name}_" not in f"{resource}_"]  # a title names the resource too
    return blamed_paths(claim, symptom, own) or [(name,) for name in resolve(claim.mentions, known)]


def _names_in(part: Any) -> Iterator[str]:
    """At any depth, with those that are only computed."""
    match part:
        case ["object", dict(fields), *_]:
            yield from fields
            yield from _names_in(list(fields.values()))
        case list():
            yield from (name for it in part for name in _names_in(it))
        case dict():
            inner = part.get("attributes", {}) | part.get("block_types", {})
            yield from inner
            yield from _names_in([*inner.values(), *(part.get(it) for it in ("block", "nested_type", "type"))])


def _innermost(differences: list[Difference]) -> list[Difference]:
    """The innermost differences, without what merely becomes unknown beside them."""
    known = [it for it in differences if it.after != UNKNOWN] or differences
    around = {it.path[:end] for it in known for end in range(1, len(it.path))}
    return [it for it in known if it.path not in around]


def _agree_at(path: Path, pasted: list[Difference], logged: list[Difference]) -> bool:
    ours = [it for it in logged if are_related(it.path, path)]
    pairs = []
    for own in dict.fromkeys(it.path for it in ours):
        related = [it for it in pasted if matches([it.path], own)]
        same = [it for it in related if it.path[-1] == own[-1]]
        if related:
            pairs.append((same or related, [it for it in ours if it.path == own], bool(same)))
    return not pairs or any(_are_alike(*it) for it in pairs)


def _are_alike(pasted: list[Difference], logged: list[Difference], is_same_path: bool) -> bool:
    """Whether the two plans make the same change. In a set, one changed element is printed as two differences."""
    sorts = _sort_of(pasted), _sort_of(logged)
    if not is_same_path:  # one of them shows only the block or the document around the other
        return sorts[0] == sorts[1] or (True, True) in sorts
    if sorts[0] != sorts[1]:
        return False
    theirs, ours = _sides(pasted), _sides(logged)
    compared = [(a, b) for a, b in zip(theirs, ours, strict=True) if a and b]
    if not compared or any(a & b for a, b in compared):
        return True
    if sorts[0] != (True, True):  # it comes or goes in both. People change names, but not a switch
        return not any(a <= {"true", "false"} for a, _ in compared)
    return bool(_edits(*theirs) & _edits(*ours))


def _sort_of(differences: list[Difference]) -> tuple[bool, bool]:
    """Whether there was a value, and whether there will be one."""
    had, has = any(not is_empty(it.before) for it in differences), any(not is_empty(it.after) for it in differences)
    return (had, has) if had or has else (differences[0].before is not None, differences[0].after is not None)


def _sides(differences: list[Difference]) -> tuple[set[str], set[str]]:
    """The values that can be compared. Terraform 0.11 quotes numbers too."""

    def plain(values: list[str | None]) -> set[str]:
        written = (it for it in values if it and not is_empty(it) and (it == UNKNOWN or is_literal(it)))
        return {it.strip('"') for it in written if not (REDACTION.search(it) or HIDDEN.search(it))}

    return plain([it.before for it in differences]), plain([it.after for it in differences])


def _edits(befores: set[str], afters: set[str]) -> set[tuple[object, ...]]:
    """What is done to a text, in a form that outlasts a change of the names in it."""
    pairs = [(before, after) for before in sorted(befores)[:20] for after in sorted(afters)[:20]]
    return {_edit(*it) for it in pairs if not re.fullmatch(r"[\d.-]+", "".join(it))}


def _edit(before: str, after: str) -> tuple[object, ...]:
    if before.lower() == after.lower():
        return "case", sum(map(str.isupper, before)) < sum(map(str.isupper, after))
    shorter, longer = sorted((before, after), key=len)
    head, inside, tail = (re.sub(r"[\w-]+", "w", it) for it in longer.partition(shorter))
    if inside and (head + tail).strip("w"):
        return "affixes", longer == after, head, tail
    start = _in_common(before, after)
    end = _in_common(before[start:][::-1], after[start:][::-1])
    return "middle", before[start : len(before) - end], after[start : len(after) - end]


def _in_common(first: str, second: str) -> int:
    """The length of their common start."""
    shorter = min(len(first), len(second))
    return next((at for at in range(shorter) if first[at] != second[at]), shorter)
