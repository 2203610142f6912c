"""The plain values that a configuration's resources are given, and YAML that nobody vouches for."""

import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import hcl2
import yaml
from lark.exceptions import UnexpectedInput

from reproductions.engine.terraform.hcl.evaluation import Evaluator, TooManyValues, parts
from reproductions.engine.terraform.hcl.tree import Item, parse

MOST_VALUES, LONGEST_YAML = 50_000, 100_000
_HEREDOC = re.compile(r"(?s)(?:yamldecode\(\s*)?<<-?(\w+)\n(.*?)\n\s*\1\b")


def in_yaml(text: str) -> Iterator[dict[str, Any]]:
    """Its mappings, up to the first that is broken. An alias can make a few lines stand for millions."""
    text = textwrap.dedent(re.sub(r"(?m)^[ \t]*(?:\[?\.\.\.\]?|…)[ \t]*$", "", text[:LONGEST_YAML]))
    with suppress(yaml.YAMLError, ValueError, RecursionError):
        if not any(isinstance(it, yaml.AliasEvent) for it in yaml.parse(text, yaml.SafeLoader)):
            yield from (it for it in yaml.safe_load_all(text) if isinstance(it, dict))


def value_of(argument: Item) -> Any:
    """Works out an argument's value, with None for each part that it cannot. A heredoc is read as YAML."""
    items = parse(argument.document)
    declared = {("local", it.name): it for block in items if block.name == "locals" for it in block.children}
    variables = (it for it in items if it.name == "variable" and it.labels)
    declared |= {("var", it.labels[0]): default for it in variables if (default := it.child("default"))}
    kind, _, name = argument.value.partition(".")
    if heredoc := _HEREDOC.match(declared.get((kind, name), argument).value):
        return next(in_yaml(re.sub(r"\$\{[^}]*\}", "unknown", heredoc[2])), None)
    with suppress(UnexpectedInput, TooManyValues):
        trees = {address: _tree(it) for address, it in declared.items()}
        return Evaluator(MOST_VALUES, trees).value(_tree(argument), {})
    return None


def _tree(argument: Item) -> Any:
    value = re.sub(r"(?s)^yamlencode\((.*)\)$", r"(\1)", argument.value)
    return parts(parts(parts(hcl2.parses_to_tree(f"value = {value}\n"))[0])[0])[1]
