"""What a configuration names and does not create, such as a mount or a role. The reporter's server already had it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.documents import value_of
from reproductions.engine.terraform.hcl.tree import Item, parse

MOST, LONGEST_NAME = 20, 63


@dataclass(frozen=True)
class Leaning:
    kind: str  # such as "mount"
    name: str | None  # None where it cannot be worked out
    type: str  # such as "pki"


def is_leaning(argument: Item, profile: Profile) -> bool:
    return any(fnmatchcase(f"{argument.resource}.{'.'.join(argument.path)}", glob) for glob in profile.leans_on)


def leanings_of(configurations: list[str], profile: Profile) -> list[Leaning]:
    """Returns what the configurations need to exist, and do not make.

    To make one that the configuration makes too would cause an error, so any that it may make is left out.
    """
    resources = [it for text in configurations for it in parse(text) if it.resource]
    made = [it for resource in resources for it in _named_by(resource, profile.makes)]
    wanted = (it for resource in resources for it in _named_by(resource, profile.leans_on))
    plain = (it for it in wanted if it.name and it.name.isprintable() and len(it.name) <= LONGEST_NAME)
    return list(dict.fromkeys(it for it in plain if not any(_may_be(it, other) for other in made)))[:MOST]


def with_their_names(observed: Diagnostic, reported: Diagnostic, ours: Iterable[str]) -> Diagnostic:
    """Puts the reporter's name wherever the error has one of ours between the same words, as in a URL's path."""
    theirs = one_line(reported.message)
    for name in ours:
        own = rf"(?<![\w-]){re.escape(name)}(?![\w-])"
        places = re.findall(rf"(\w+\W{{1,3}}){own}(\W{{1,3}}\w+|\W*$)", one_line(observed.message))
        found = (
            re.search(rf"{re.escape(before)}([\w./@-]{{1,200}}?){re.escape(after)}", theirs)
            for before, after in places
            if after
        )
        if other := next(filter(None, found), None):
            summary, detail = (re.sub(own, other[1], it) for it in (observed.summary, observed.detail))
            observed = replace(observed, summary=summary, detail=detail)
    return observed


def _may_be(wanted: Leaning, made: Leaning) -> bool:
    one, other = f"{wanted.name}/", f"{made.name}/"
    return wanted.kind == made.kind and (not made.name or one.startswith(other) or other.startswith(one))


def _named_by(resource: Item, rules: dict[str, str]) -> Iterator[Leaning]:
    """Yields what a resource's arguments name.

    The first rule that fits an argument holds. One that is not set stands for its type's name.
    """
    by_argument: dict[str, str] = {}
    for glob, rule in rules.items():
        types, _, argument = glob.rpartition(".")
        if fnmatchcase(resource.resource or "", types):
            by_argument.setdefault(argument, rule)
    for argument, rule in by_argument.items():
        kind, _, type_ = rule.partition(" ")
        if type_.startswith("{"):
            type_ = str(_value(resource, type_.strip("{}")))
        value = _value(resource, argument) if resource.child(argument) else []
        for name in (value or [type_ or None]) if isinstance(value, list) else [value]:
            yield Leaning(kind, name.strip("/") if isinstance(name, str) else None, type_)


def _value(resource: Item, name: str) -> object:
    argument = resource.child(name)
    value = value_of(argument) if argument and not argument.is_block else None
    return list(value.values()) if isinstance(value, dict) else value  # a set is held as a map
