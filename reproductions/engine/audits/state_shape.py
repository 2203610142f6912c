"""state-shape: an attribute changed shape and the schema version did not, so that old state fails to load."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from reproductions.engine.audits.fields import Field
from reproductions.engine.audits.min_config import Subject
from reproductions.engine.audits.probes import Inquiry, Probe, together
from reproductions.engine.audits.survey import TOO_MANY_CHANGES, Clean, Outcome, lead, on_release, skip
from reproductions.engine.audits.types import Skip
from reproductions.engine.judges import state_hints
from reproductions.engine.model.printed import Path

MOST_CHANGES = 20  # in one resource type. Each takes a run of its own, since the error does not say where it is
# The framework's words for a version that it cannot upgrade from, and Terraform's for one that was lowered.
_NO_UPGRADER = re.compile(r"without an UpgradeState|expecting an implementation for version|newer provider version")
_NEEDS_REAL_STATE = "The schema version changed too, and its upgrader needs a real state"


def state_shape(old: Subject, new: Subject) -> Inquiry[list[Outcome]]:
    before, after = (state_hints.type_of(it.root.described["block"]) for it in (old, new))
    compared = list(_compared(before, after, ()))
    changed = [it for it in compared if it]
    outcomes: list[Outcome] = [Clean(len(compared) - len(changed))]
    if old.state_version != new.state_version:
        outcomes += [Skip(new.resource, ".".join(path), _NEEDS_REAL_STATE) for path, _, _ in changed]
        return [*outcomes, (yield from _upgrades(old, new))]
    if rest := changed[MOST_CHANGES:]:
        outcomes.append(Skip(new.resource, "", TOO_MANY_CHANGES, count=len(rest)))
    return outcomes + (yield from together(_loads(old, new, before, *it) for it in changed[:MOST_CHANGES]))


def _compared(old: Any, new: Any, path: Path) -> Iterator[tuple[Path, Any, Any] | None]:
    """For each attribute that both have: None, or its path and types if JSON tells them apart."""
    inner_old, inner_new = old, new
    while _form(inner_old) == _form(inner_new) and _form(inner_old) in ("list", "map"):
        inner_old, inner_new = inner_old[1], inner_new[1]
    if _form(inner_old) == _form(inner_new) == "object":
        for name in (it for it in inner_old[1] if it in inner_new[1]):
            yield from _compared(inner_old[1][name], inner_new[1][name], (*path, name))
    else:
        yield None if _form(inner_old) == _form(inner_new) else (path, old, new)


def _form(kind: Any) -> str:
    return kind if isinstance(kind, str) else "list" if kind[0] == "set" else str(kind[0])


def _loads(old: Subject, new: Subject, whole: Any, path: Path, was: Any, now: Any) -> Inquiry[Outcome]:
    """Tests whether a state with the old shape loads. A resource that is only in the state needs no configuration."""
    # An unset string is often stored empty, and that is no number or bool.
    value = _sample(was, "" if now in ("number", "bool") else "text")
    test, unset = (_holding(new, _only(whole, path, it)) for it in (value, None))
    field = Field(path, {})
    [earlier] = yield [on_release(test, old)]
    if not earlier.is_clean:
        return skip(old, field, earlier, "A state made for it does not load on the earlier release")
    [control] = yield [unset]
    if not control.is_clean:
        return skip(new, field, control, "A state made for it does not load even without the attribute")
    [answer] = yield [test]
    if not answer.errors:
        return Clean() if answer.is_clean else skip(new, field, answer)
    evidence = (
        f"It was {state_hints.in_words(was)} and is {state_hints.in_words(now)}, "
        f"both at schema version {new.state_version}. "
        f"A state that holds {json.dumps(value)[:300]} there loads on {old.release}, "
        f"and not on {new.release}: {answer.words}"
    )
    return lead(field.dotted, evidence, test, on_release(test, old), unset)


def _upgrades(old: Subject, new: Subject) -> Inquiry[Outcome]:
    """Tests only whether there is an upgrader. One that fails may just need more than a made-up state holds."""
    control = _holding(old, {})
    test = on_release(control, new)
    earlier, answer = yield [control, test]
    if earlier.is_clean and answer.is_clean:
        return Clean()
    if not (earlier.is_clean and _NO_UPGRADER.search(answer.words)):
        return Skip(new.resource, "", _NEEDS_REAL_STATE, (answer if earlier.is_clean else earlier).words)
    evidence = (
        f"Its schema version went from {old.state_version} to {new.state_version}, with no upgrader. "
        f"A state loads on {old.release}, and not on {new.release}: {answer.words}"
    )
    return lead("", evidence, test, control)


def _holding(subject: Subject, attributes: dict[str, Any]) -> Probe:
    has_id = "id" in subject.root.described["block"].get("attributes", {})
    instance = {"schema_version": subject.state_version, "attributes": ({"id": "1"} if has_id else {}) | attributes}
    return replace(Probe(subject.toolchain, subject.resource, None, "plan"), prior=json.dumps(instance))


def _only(kind: Any, path: Path, value: Any) -> Any:
    """A value of this type that holds nothing else."""
    if not path:
        return value
    if _form(kind) == "object":
        return {path[0]: _only(kind[1][path[0]], path[1:], value)}
    inner = _only(kind[1], path, value)
    return [inner] if _form(kind) == "list" else {"key": inner}


def _sample(kind: Any, text: str, depth: int = 3) -> Any:
    """Never empty, since an empty object also loads as any map. The depth bounds types that repeat their blocks."""
    match _form(kind):
        case "list":
            return [_sample(kind[1], text, depth)]
        case "tuple":
            return [_sample(it, text, depth) for it in kind[1]]
        case "map":
            return {"key": _sample(kind[1], text, depth)}
        case "object":
            return {name: _sample(it, text, depth - 1) for name, it in kind[1].items() if depth}
    return {"string": text, "number": 1, "bool": True, "dynamic": {"value": text, "type": "string"}}[_form(kind)]
