"""The JSON form in which the engine's values are stored. Each document carries the version of its format."""

from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from reproductions.engine.model.errors import Fault

FORMAT = 1
T = TypeVar("T")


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
    fault = error.errors()[0]
    return f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"
