"""The JSON form in which the engine's values are stored. Each document carries the version of its format."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from reproductions.engine.model.errors import Fault

FORMAT = 1
T = TypeVar("T")
_SAID = {
    "missing": "it is missing",
    "value_error": "{error}",
    "json_invalid": "it is not JSON ({error})",
    "greater_than": "it must be more than {gt}",
    "greater_than_equal": "it must be at least {ge}",
    "less_than": "it must be less than {lt}",
    "less_than_equal": "it must be at most {le}",
    "string_too_long": "it can have at most {max_length} characters",
    "too_long": "it can have at most {max_length} items",
    **dict.fromkeys(("string_too_short", "too_short"), "it is too short"),
    "string_pattern_mismatch": "it must match {pattern}",
    **dict.fromkeys(("literal_error", "enum"), "it must be {expected}"),
    **dict.fromkeys(("extra_forbidden", "unexpected_keyword_argument"), "there is no such key"),
}
_WANTED = {
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "string": "text",
    **dict.fromkeys(("date", "datetime"), "a date"),
    **dict.fromkeys(("list", "tuple", "set"), "a list"),
    **dict.fromkeys(("dict", "model", "dataclass"), "an object"),
}


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def plain(value: Any) -> dict[str, Any]:
    return dict(_adapter(value.__class__).dump_python(value, mode="json"))


def dump(value: object) -> dict[str, Any]:
    return {"format": FORMAT, **plain(value)}


def load(kind: type[T], document: dict[str, Any]) -> T:
    if document.get("format") != FORMAT:
        raise Fault(f"This data is in format {document.get('format')}, which needs a newer tfrepro.")
    value: T = _adapter(kind).validate_python(document)  # type: ignore[arg-type]
    return value


def first_fault(error: ValidationError) -> str:
    return f"{'.'.join(map(str, error.errors()[0]['loc']))}: {what_is_wrong(error)}"


def what_is_wrong(error: ValidationError) -> str:
    return in_plain_words(error.errors()[0])


def in_plain_words(fault: Mapping[str, Any]) -> str:
    """The fault as a clause, and not in pydantic's words, which speak of Python's types."""
    if said := _SAID.get(fault["type"]):
        return said.format(**fault.get("ctx", {}))
    wanted = _WANTED.get(fault["type"].partition("_")[0])
    return f"it must be {wanted}" if wanted else "it is not of the right kind"
