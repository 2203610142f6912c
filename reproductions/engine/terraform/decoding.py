"""Errors in which a provider cannot take in a field of an answer, and says which."""

import re
from dataclasses import dataclass

from reproductions.engine.model.printed import Diagnostic, Path
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.defects import attribute_in

_INTO_THE_STATE = re.compile(
    r"Invalid address to set: |source data must be an array or slice|got unconvertible type|expected a map, got"
    r"|Value Conversion Error"
)
_FROM_JSON = re.compile(r"cannot unmarshal (\w+)(?: (-?[\d.]+))? into Go struct field \w*\.([\w.-]+) of type \S*\w")
_SAMPLES = {"string": '"made-up"', "number": "1", "bool": "true", "array": "[]", "object": "{}"}


@dataclass(frozen=True)
class Undecoded:
    path: Path  # as the schema has it, or else as the answer does
    value: str = ""  # as JSON: one of the type that the answer had, if the error says
    words: str = ""  # that identify such an error, whatever the provider puts around them


def undecoded_in(error: Diagnostic) -> Undecoded | None:
    message = one_line(error.message)[:20_000]
    if (found := _FROM_JSON.search(message)) and found[1] in _SAMPLES:
        number = found[2] if re.fullmatch(r"-?(?:0|[1-9]\d*)(?:\.\d+)?", found[2] or "") else None
        return Undecoded(tuple(found[3].split(".")), number or _SAMPLES[found[1]], found[0])
    return Undecoded(path) if _INTO_THE_STATE.search(message) and (path := attribute_in(error)) else None
