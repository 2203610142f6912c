"""Refuses a configuration that expands to more than a run can take, before Terraform spends minutes on it.

What cannot be worked out counts as one, and is left to the sandbox's limits. Nothing is ever run with fewer instances
than were written, since the number can be the cause.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

import hcl2
from lark.exceptions import UnexpectedInput

from reproductions.engine.model.errors import LastingFault
from reproductions.engine.terraform.hcl.evaluation import Evaluator, Node, Scope, TooManyValues, entries, parts, word
from reproductions.engine.terraform.hcl.tree import RESOURCE_BLOCKS

MOST_INSTANCES, MOST_BLOCKS, MOST_VALUES = 2000, 20_000, 500_000
_MAY_EXPAND = re.compile(r"\b(?:count|for_each|for|setproduct|concat|flatten)\b")


@lru_cache(maxsize=16)
def check(configuration: str) -> None:
    """Raises LastingFault if the configuration expands beyond the limits, since a limit is never a verdict."""
    if _MAY_EXPAND.search(configuration):
        with suppress(UnexpectedInput):  # Terraform says what is wrong with it
            _Expansion().of(parts(hcl2.parses_to_tree(configuration))[0])


def _blocks(body: Node) -> Iterator[tuple[list[str], Node]]:
    for *header, inside in (parts(it) for it in parts(body) if it.data == "block"):
        yield list(map(word, header)), inside


def _arguments(body: Node) -> dict[str, Node]:
    return {word(name): value for name, value in (parts(it) for it in parts(body) if it.data == "attribute")}


class _Expansion:
    def __init__(self) -> None:
        self.evaluator, self.made, self.place = Evaluator(MOST_VALUES), Counter[str](), ""

    def of(self, root: Node) -> None:
        for header, body in _blocks(root):
            if header == ["locals"]:
                self.evaluator.declared |= {("local", name): it for name, it in _arguments(body).items()}
            elif header[0] == "variable" and (default := _arguments(body).get("default")):
                self.evaluator.declared["var", header[-1]] = default
        for header, body in _blocks(root):
            self.place = ".".join(header).removeprefix("resource.")
            try:
                is_a_resource = header[0] in RESOURCE_BLOCKS
                for index, scope in enumerate(self._instances(body) if is_a_resource else [{}]):
                    self._fill(body, scope, is_the_first=not index)
            except TooManyValues:
                raise self._refusal(f"{MOST_VALUES:,} values") from None

    def _instances(self, body: Node) -> Iterator[Scope]:
        if count := _arguments(body).get("count"):
            size = 1
            with suppress(TypeError, ValueError, OverflowError):
                size = int(min(float(self.evaluator.value(count, {})), MOST_INSTANCES + 1))
            scopes: Iterator[Scope] = ({"count": {"index": float(it)}} for it in range(size))
        else:
            scopes = self._each(body, "each", {})
        return self._counted(scopes, "instances", MOST_INSTANCES)

    def _each(self, body: Node, name: str, scope: Scope) -> Iterator[Scope]:
        source = _arguments(body).get("for_each")
        collection = self.evaluator.value(source, scope) if source else None
        for key, value in entries(collection) if isinstance(collection, list | dict) else [(None, None)]:
            yield {**scope, name: {"key": key, "value": value}}

    def _fill(self, body: Node, scope: Scope, is_the_first: bool) -> None:
        """Works out a block's arguments and inner blocks.

        Plain arguments are worked out once, so that many instances of an ordinary block are not refused.
        """
        for name, value in _arguments(body).items() if is_the_first else ():
            if name not in ("count", "for_each"):
                self.evaluator.value(value, scope)
        for header, inner in _blocks(body):
            scopes = iter([scope])
            if header[0] == "dynamic":
                name = word(iterator) if (iterator := _arguments(inner).get("iterator")) else header[-1]
                scopes = self._counted(self._each(inner, name, scope), "dynamic blocks", MOST_BLOCKS)
            for index, inner_scope in enumerate(scopes):
                self.evaluator.spend(1 + len(inner.children) // 10)  # or walking the blocks could take long too
                self._fill(inner, inner_scope, is_the_first and not index)

    def _counted(self, scopes: Iterator[Scope], what: str, most: int) -> Iterator[Scope]:
        for scope in scopes:
            self.made[what] += 1
            if self.made[what] > most:
                raise self._refusal(f"{most:,} {what}")
            yield scope

    def _refusal(self, limit: str) -> LastingFault:
        return LastingFault(
            f"At {self.place}, the configuration expands to more than the limit of {limit}, so it was not run. "
            "Try it with a smaller count or for_each."
        )
