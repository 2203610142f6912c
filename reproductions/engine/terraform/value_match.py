"""Whether a value in a run is the one in a report. Both are plain text."""

import json
import re
from contextlib import suppress

from reproductions.engine.model.claim import WrongValue
from reproductions.engine.model.errors import BadInput

MOST_VALUES = 20
_VALUE = r'"(?:[^"\\]|\\.)*"|\S+'
_TYPED = re.compile(rf'([\w.\[\]"-]{{1,200}}) *= *({_VALUE})(?: +-> +({_VALUE}))?')
_BLANKS = ("null", "", "[]", "{}")


def typed_values(text: str) -> tuple[WrongValue, ...]:
    """Reads a maintainer's wrong values, one a line. A question mark stands for an actual value that is not known."""
    lines = [_TYPED.fullmatch(it.strip()) for it in text.split("\n") if it.strip()]
    found = [WrongValue(it[1], *(_unquoted(value) for value in (it[2], it[3]))) for it in lines if it]
    if not 0 < len(found) == len(lines) <= MOST_VALUES or any(it.actual == it.expected for it in found):
        raise BadInput(
            f"Write up to {MOST_VALUES} wrong values, one a line, as ATTRIBUTE = ACTUAL or "
            'ATTRIBUTE = ACTUAL -> EXPECTED. For example: file_permission = "0777" -> "0644"'
        )
    return tuple(found)


def _unquoted(value: str | None) -> str | None:
    if value is None or value == "?":
        return None
    return re.sub(r'\\(["\\])', r"\1", value[1:-1]) if re.fullmatch(r'".*"', value) else value


def is_blank(text: str) -> bool:
    return text in _BLANKS


def is_distinctive(text: str) -> bool:
    """Whether it is more than a blank, a switch or a small number, which most resources are full of."""
    return len(re.findall(r"\w", text)) >= 3 and text.lower() not in ("null", "true", "false", "none")


def is_same(reported: str, seen: str, other: str | None = None) -> bool:
    """Whether they are one value. People mix up null, "" and [], unless they set one against the other."""
    if is_blank(reported) and is_blank(seen):
        return not (other is not None and is_blank(other)) or (reported == "null") == (seen == "null")
    return _parsed(reported) == _parsed(seen)


def is_clearly_other(expected: str, seen: str) -> bool:
    """Whether the value that was seen is clearly not the expected one.

    What a report expects is often a description, an example or a part, so it must be of the same sort.
    """
    if is_blank(expected) or is_blank(seen):
        return is_blank(expected) != is_blank(seen)
    first, second = (re.sub(r"\W", "", it).lower() for it in (expected, seen))
    if _sort(expected) != _sort(seen) or first == second:
        return False
    if _sort(seen) == "number":
        return float(expected) != float(seen)
    return _sort(seen) != "other" and first not in second and second not in first


def is_written_as(literal: str, seen: str) -> bool:
    """Whether Terraform alone could make that value of an HCL literal."""
    text = json.loads(literal, strict=False) if literal.startswith('"') else literal
    if _sort(text) == _sort(seen) == "number":
        return float(text) == float(seen)
    return is_same(text, seen) or text.replace("$${", "${") == seen


def _parsed(text: str) -> object:
    with suppress(ValueError, RecursionError):
        if text.startswith(("[", "{")):
            return json.loads(re.sub(r",\s*(?=[\]}])", "", text))
    return text


def _sort(text: str) -> str:
    sorts = {
        "switch": r"(?i)true|false",
        "number": r"-?\d{1,30}(?:\.\d{1,30})?",
        "word": r"(?!.*(?:\.\.\.|xxx))[\w.:/@+=-]+",
    }
    return next((name for name, pattern in sorts.items() if re.fullmatch(pattern, text)), "other")
