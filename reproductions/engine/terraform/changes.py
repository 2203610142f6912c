"""What a plan or an apply changes, from Terraform's JSON."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from reproductions.engine.model.printed import UNKNOWN, Change, Difference, Path

MOST_CHANGES, MOST_DIFFERENCES, LONGEST_VALUE = 100, 200, 5000


def in_plan(plan: dict[str, Any]) -> tuple[Change, ...]:
    """Reads the changes in what `show -json` prints."""
    changes = []
    for it in plan.get("resource_changes", []):
        change, actions = it["change"], it["change"]["actions"]
        if it["mode"] != "managed" or not {"create", "update", "delete"} & set(actions):
            continue
        after = with_unknowns(change.get("after"), change.get("after_unknown"))
        forced_by = (tuple(step for step in path if isinstance(step, str)) for path in change.get("replace_paths", []))
        found = _between(change.get("before"), after) if change.get("before") and after else ()
        marks = [mark for key in ("before_sensitive", "after_sensitive") if isinstance(mark := change.get(key), dict)]
        found = tuple(replace(it, sensitive=any(mark.get(it.path[0]) is True for mark in marks)) for it in found)
        changes.append(
            Change(
                it["address"],
                it["type"],
                actions[0] if len(actions) == 1 else "replace",
                found,
                tuple(dict.fromkeys(forced_by)),
            )
        )
    return tuple(changes[:MOST_CHANGES])


def in_states(before: dict[str, dict[str, Any]], after: dict[str, dict[str, Any]]) -> tuple[Change, ...]:
    """Returns the changes to the resources that both states hold. Each state is given by address."""
    changed = [address for address in before if address in after and before[address] != after[address]]
    return tuple(
        Change(address, address.partition(".")[0], "update", _between(before[address], after[address]))
        for address in changed[:MOST_CHANGES]
    )


def with_unknowns(value: Any, marks: Any) -> Any:
    if marks is True:
        return UNKNOWN
    if isinstance(marks, dict) and marks:
        value = value or {}
        return value | {key: with_unknowns(value.get(key), mark) for key, mark in marks.items() if mark}
    if isinstance(marks, list) and marks:
        return [with_unknowns(element, mark) for element, mark in zip_longest(value or [], marks)]
    return value


def _between(before: Any, after: Any) -> tuple[Difference, ...]:
    return tuple(dict.fromkeys(_differences((), before, after)))[:MOST_DIFFERENCES]


def _differences(path: Path, before: Any, after: Any) -> Iterator[Difference]:
    if before == after:
        return
    inner: list[Difference] = []
    if all(isinstance(it, dict | None) for it in (before, after)):
        old, new = before or {}, after or {}
        inner = [it for key in old | new for it in _differences((*path, key), old.get(key), new.get(key))]
    elif all(isinstance(it, list | None) for it in (before, after)):
        gone = [it for it in before or [] if it not in (after or [])]
        come = [it for it in after or [] if it not in (before or [])]
        inner = [it for pair in zip_longest(gone, come) for it in _differences(path, *pair)]
    yield from inner or [Difference(path, _written(before), _written(after))]


def _written(value: Any) -> str | None:
    if value is None or value == UNKNOWN:
        return value and UNKNOWN
    return json.dumps(value, ensure_ascii=False).replace("\\u0000", " ")[:LONGEST_VALUE]


def is_within(path: Path, outer: Path) -> bool:
    return path[: len(outer)] == outer


def are_related(first: Path, second: Path) -> bool:
    """Whether one is, or is inside, the other."""
    return first[: len(second)] == second[: len(first)]


def is_related_to_any(path: Path, others: Iterable[Path]) -> bool:
    return any(are_related(path, other) for other in others)


def is_empty(value: str | None) -> bool:
    return value in (None, "null", '""', "[]", "{}")
