"""How a target is declared, and the checks that several share."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from reproductions.engine.model import stored
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.text import clean


@dataclass(frozen=True)
class Target:
    run: Callable[[bytes], None]
    seeds: list[bytes]
    tries: int  # how many mutations of each seed `make test` runs


TARGETS: dict[str, Target] = {}


def target(*seeds, tries):
    """Registers a function under its name. A seed is bytes, text, or a value to be written as JSON."""
    as_bytes = [
        it if isinstance(it, bytes) else (it if isinstance(it, str) else json.dumps(it)).encode() for it in seeds
    ]
    return lambda run: TARGETS.setdefault(run.__name__, Target(run, as_bytes, tries)).run


def text_of(data):
    return clean(data.decode(errors="replace"))


def json_of(data, *kinds):
    """Returns a JSON list that has one value of each kind, and refuses any other data."""
    try:
        values = json.loads(data)
    except (ValueError, RecursionError):
        values = None
    if not isinstance(values, list) or tuple(map(type, values)) != kinds:
        raise BadInput("The target takes no such data.")
    return values


def storable(value):
    """Returns the value as a database gives it back. PostgreSQL takes no null character and no lone surrogate."""
    assert b"\\u0000" not in json.dumps(value, ensure_ascii=False).encode().replace(b"\\\\", b"")
    return json.loads(json.dumps(value))


def again(parse, *arguments):
    """Parses another form of an input that was taken. To refuse that form is a finding."""
    try:
        return parse(*arguments)
    except BadInput as error:
        raise AssertionError(f"It is refused the second time: {error}") from error


def check_round_trip(value):
    assert stored.load(type(value), storable(stored.dump(value))) == value


def as_windows_saves_it(text):
    return [text.replace("\n", "\r\n").encode(encoding) for encoding in ("utf-8-sig", "utf-16")]
