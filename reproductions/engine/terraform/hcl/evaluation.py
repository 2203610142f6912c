"""Works out the numbers and collections that an expression gives, as far as their sizes need. None is not known."""

import itertools
import math
import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from lark import Token, Tree

Node = Tree[Token]
Scope = Mapping[str, Any]
_LONGEST_RANGE = 1024  # Terraform's own limit, beyond which it gives an error at once
_LONGEST_TEXT = 1000
_WRAPPERS = {"expr_term", "interpolation", "braces_index", "object_elem_key", "for_cond"}
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv, "%": math.fmod}
_ORDER = {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge}
_LOGIC = {"==": operator.eq, "!=": operator.ne, "&&": operator.and_, "||": operator.or_}


class TooManyValues(Exception):
    pass


def parts(node: Node) -> list[Node]:
    return [it for it in node.children if isinstance(it, Tree) and it.data != "new_line_or_comment"]


def word(node: Node) -> str:
    """Returns the text of a name or a label."""
    return "".join(node.scan_values(lambda it: it != '"'))


def entries(collection: Any) -> Iterable[tuple[Any, Any]]:
    """Returns its keys and values. A set is held as a map from each element to itself, as for_each sees it."""
    if isinstance(collection, dict):
        return collection.items()
    if isinstance(collection, list):
        return ((float(index), it) for index, it in enumerate(collection))
    raise TypeError("It is no collection.")


def _values(collection: Any) -> list[Any]:
    return [value for _, value in entries(collection)]


def _key(value: Any) -> Any:
    """Returns a value as a map's key. One that is not known is taken to differ from the others."""
    return _text(value) if isinstance(value, str | float) else object()


def _text(value: str | float) -> str:
    return value if isinstance(value, str) else f"{value:.15g}"


@dataclass
class Evaluator:
    room: int  # for values, so that this ends soon whatever it is given
    declared: dict[tuple[str, str], Node] = field(default_factory=dict)  # such as ("var", "size")
    _known: dict[tuple[str, str], Any] = field(default_factory=dict)

    def value(self, node: Node, scope: Scope) -> Any:
        while node.data in _WRAPPERS:
            node = parts(node)[0]
        self.spend(1)
        try:
            return self._value(node, scope)
        except (TypeError, ValueError, LookupError, ArithmeticError, RecursionError):
            return None

    def spend(self, values: int) -> None:
        self.room -= values
        if self.room < 0:
            raise TooManyValues

    def _value(self, node: Node, scope: Scope) -> Any:
        match node.data, parts(node):
            case "int_lit" | "float_lit" | "short_index", _:
                return float(word(node).removeprefix("."))
            case "literal_value", _:
                return {"true": True, "false": False}.get(word(node))
            case "identifier", _:
                return scope.get(word(node))
            case "string", pieces:
                return self._string(pieces, scope)
            case "tuple", elements:
                return [self.value(it, scope) for it in elements]
            case "object", elements:
                return {self._name(key, scope): self.value(it, scope) for key, it in map(parts, elements)}
            case "get_attr_expr_term", [holder, step]:
                return self._attribute(holder, word(parts(step)[0]), scope)
            case "index_expr_term", [holder, step]:
                collection, key = self.value(holder, scope), self.value(step, scope)
                return collection[_key(key) if isinstance(collection, dict) else int(key)]
            case "conditional", [condition, if_so, if_not]:
                return self.value({True: if_so, False: if_not}[self.value(condition, scope)], scope)
            case "binary_op", [left, term]:
                sign, right = parts(term)
                return _operated(word(sign), self.value(left, scope), self.value(right, scope))
            case "unary_op", [operand]:
                it = self.value(operand, scope)
                return -float(it) if node.children[0] == "-" else {True: False, False: True}[it]
            case "for_tuple_expr", [head, element, *condition]:
                return [self.value(element, inner) for inner in self._scopes(head, condition, scope)]
            case "for_object_expr", [head, key, element, *condition] if "..." not in node.children:
                scopes = self._scopes(head, condition, scope)
                return {_key(self.value(key, inner)): self.value(element, inner) for inner in scopes}
            case "function_call", [name, arguments] if arguments.data == "arguments":
                given = [self.value(it, scope) for it in parts(arguments)]
                return self._called(word(name), given[:-1] + given[-1] if "..." in arguments.children else given)
        return None

    def _string(self, pieces: list[Node], scope: Scope) -> Any:
        values = [self.value(inner[0], scope) if (inner := parts(it)) else word(it) for it in pieces]
        if len(values) == 1:  # as Terraform 0.11 wrote every expression
            return values[0]
        return text if len(text := "".join(map(_text, values))) <= _LONGEST_TEXT else None

    def _name(self, key: Node, scope: Scope) -> Any:
        return name if (name := word(key)).isidentifier() else _key(self.value(key, scope))

    def _attribute(self, holder: Node, name: str, scope: Scope) -> Any:
        root = parts(holder)[0]
        if root.data != "identifier" or (address := (word(root), name)) not in self.declared:
            return self.value(holder, scope)[name]
        if address not in self._known:
            self._known[address] = None  # for one that rests on itself
            self._known[address] = self.value(self.declared[address], {})
        return self._known[address]

    def _scopes(self, head: Node, condition: list[Node], scope: Scope) -> Iterator[Scope]:
        *names, source = parts(head)
        for entry in entries(self.value(source, scope)):
            inner = {**scope, **dict(zip(map(word, names), entry[-len(names) :], strict=True))}
            if all({True: True, False: False}[self.value(it, inner)] for it in condition):
                yield inner

    def _called(self, name: str, given: list[Any]) -> Any:
        if name not in _FUNCTIONS and name != "flatten":
            return None
        sizes = [len(it) for it in given if isinstance(it, list | dict)]
        self.spend(0 if name == "length" else math.prod(sizes) if name == "setproduct" else sum(sizes))
        result = list(self._flattened(given[0])) if name == "flatten" else _FUNCTIONS[name](*given)
        self.spend(len(result) if name == "range" else 0)
        return result

    def _flattened(self, collection: Any) -> Iterator[Any]:
        for _, element in entries(collection):
            self.spend(1)
            yield from self._flattened(element) if isinstance(element, list) else [element]


def _operated(sign: str, left: Any, right: Any) -> Any:
    if sign not in _LOGIC:
        return (_ARITHMETIC | _ORDER)[sign](float(left), float(right))
    return _LOGIC[sign](left, right) if all(isinstance(it, str | float | bool) for it in (left, right)) else None


def _range(*given: Any) -> list[float]:
    bounds = [int(it) for it in given]
    if len(numbers := range(*bounds)) > _LONGEST_RANGE:
        raise ValueError("Terraform refuses it.")
    return list(map(float, numbers))


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "range": _range,
    "setproduct": lambda *sets: list(map(list, itertools.product(*map(_values, sets)))),
    "concat": lambda *lists: [it for each in lists for it in _values(each)],
    "merge": lambda *maps: {key: it for each in maps for key, it in entries(each)},
    "zipmap": lambda keys, values: dict(zip(map(_key, keys), values, strict=True)),
    "toset": lambda elements: {_key(it): it for it in _values(elements)},
    "tolist": _values,
    "values": _values,
    "keys": lambda collection: [key for key, _ in entries(collection)],
    "tomap": lambda collection: collection,
    "length": lambda collection: float(len(collection)),
    "tonumber": float,
    "pow": math.pow,
    "min": lambda *numbers: min(map(float, numbers)),
    "max": lambda *numbers: max(map(float, numbers)),
}
