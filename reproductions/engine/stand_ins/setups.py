"""What a setup may hold. Someone can write one, and a mistake in it must not pass for a server that does not start."""

import re
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from reproductions.engine.model import stored
from reproductions.engine.model.errors import BadInput

_THING = re.compile(r"[a-z]+:[\w-]*:\w+")  # that a server is given


class _Names(BaseModel):
    kind: str
    plural: str


class _Version(BaseModel):
    name: str
    served: bool


class _Spec(BaseModel):
    group: str
    names: _Names
    versions: list[_Version]


class _Metadata(BaseModel):
    labels: dict[str, str] = {}


class _Definition(BaseModel):
    metadata: _Metadata
    spec: _Spec


class _Chart(BaseModel):
    name: str
    version: str


_IN_JSON: dict[str, Any] = {"crds": list[_Definition], "charts": list[_Chart], "objects": dict[str, dict[str, Any]]}


def check(setup: dict[str, str]) -> None:
    for key, value in setup.items():
        if key in _IN_JSON:
            try:
                TypeAdapter(_IN_JSON[key]).validate_json(value, strict=True)
            except ValidationError as error:
                raise BadInput(f"The setup is wrong at {key}.{stored.first_fault(error)}.".replace(".:", ":")) from None
        elif key not in ("version", "node") and not _THING.fullmatch(key):
            raise BadInput(f"The setup has the unknown key {key[:40]!r}.")
        elif not (value and value.isprintable()) or (key == "node" and value != "absent"):
            raise BadInput(f"The setup's {key} cannot be {value[:40]!r}.")
