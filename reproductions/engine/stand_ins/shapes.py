"""OpenAPI schemas for a custom resource, from its values, from printed types and from pasted excerpts."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

Object = dict[str, Any]
DEEPEST = 30
_ANYTHING = "x-kubernetes-preserve-unknown-fields"
_TYPES = {bool: "boolean", str: "string", int: "integer", float: "number"}
_PRINTED = {"String": "string", "Number": "number", "Bool": "boolean"}
_PRINTED_PART = re.compile(r'tftypes\.(\w+)\[?|"([\w.-]+)":|\]')


def of_value(value: Any, depth: int = 0) -> Object:
    if isinstance(value, dict) and value and depth < DEEPEST and all(isinstance(it, str) for it in value):
        return {"type": "object", "properties": {key: of_value(it, depth + 1) for key, it in value.items()}}
    if isinstance(value, list) and value and depth < DEEPEST:
        return _array([of_value(it, depth + 1) for it in value])
    if isinstance(value, float) and value.is_integer():
        return {"type": "integer"}
    return {"type": _TYPES[type(value)]} if type(value) in _TYPES else {_ANYTHING: True}


def _array(elements: list[Object]) -> Object:
    items = elements[0] if elements else {_ANYTHING: True}
    for other in elements[1:]:
        items = merged(items, other)
    return {"type": "array", "items": items}


def merged(first: Object, second: Object) -> Object:
    """A schema that fits the values of both."""
    if first.get("type") != second.get("type"):
        return {_ANYTHING: True}
    both = first | second
    if "items" in first and "items" in second:
        both["items"] = merged(first["items"], second["items"])
    if "properties" in first and "properties" in second:
        a, b = first["properties"], second["properties"]
        both["properties"] = a | b | {key: merged(a[key], b[key]) for key in a if key in b}
    return both


def with_hint(schema: Object, hint: Object) -> Object:
    """The schema, with the hint laid over each object that has all of the hint's fields, or only those."""
    if "items" in schema:
        return schema | {"items": with_hint(schema["items"], hint)}
    own, told = schema.get("properties", {}), hint["properties"]
    shared = [key for key in own if key in told]
    if shared and (len(shared) == len(own) or len(shared) == len(told)):
        return _overlaid(schema, hint)
    return schema | {"properties": {key: with_hint(it, hint) for key, it in own.items()}} if own else schema


def _overlaid(schema: Object, hint: Object) -> Object:
    """What the hint does not mention stays, since it may be an excerpt."""
    if "items" in schema and "items" in hint:
        return hint | {"items": _overlaid(schema["items"], hint["items"])}
    if "properties" in schema and "properties" in hint:
        own, told = schema["properties"], hint["properties"]
        return (
            schema | hint | {"properties": own | told | {it: _overlaid(own[it], told[it]) for it in own if it in told}}
        )
    return hint


def excerpts(pasted: list[Object]) -> Iterator[Object]:
    """The outermost descriptions of fields, wherever they are in what was pasted."""
    for document in pasted:
        queue: list[Any] = [document]
        while queue:
            if isinstance(node := queue.pop(), list):
                queue += node
            elif isinstance(node, dict) and node and all(map(_is_a_schema, node.values())):
                yield {"type": "object", "properties": {str(key): _checked(it) for key, it in node.items()}}
            elif isinstance(node, dict):
                queue += [node["openAPIV3Schema"]] if "openAPIV3Schema" in node else node.values()


def _is_a_schema(node: Any) -> bool:
    kinds = ("object", "array", *_TYPES.values())
    return isinstance(node, dict) and (node.get("type") in kinds or any(str(it).startswith("x-kub") for it in node))


def _checked(node: Any, depth: int = 0) -> Object:
    """Only what gives a type, and all of that. The server refuses a schema that is cut short."""
    if not _is_a_schema(node) or depth > DEEPEST:
        return {_ANYTHING: True}
    kept = {it: node[it] for it in ("type", "nullable", _ANYTHING, "x-kubernetes-int-or-string") if it in node}
    if isinstance(fields := node.get("properties"), dict):
        kept["properties"] = {str(key): _checked(it, depth + 1) for key, it in fields.items()}
    elif _is_a_schema(node.get("additionalProperties")):
        kept["additionalProperties"] = _checked(node["additionalProperties"], depth + 1)
    if node.get("type") == "array":
        kept["items"] = _checked(node.get("items"), depth + 1)
    return dict(json.loads(json.dumps(kept, default=str))) or {_ANYTHING: True}


def printed_types(text: str) -> Iterator[Object]:
    """The schemas in an error, where the provider prints the types of the reporter's definition."""
    parts = _PRINTED_PART.finditer(text[:20_000])
    with suppress(StopIteration, RecursionError):  # one that is cut short is of no use
        for part in parts:
            if part[1] and "properties" in (schema := _printed(part, parts)):
                yield schema


def _printed(first: re.Match[str], rest: Iterator[re.Match[str]]) -> Object:
    if not first[0].endswith("["):
        return {"type": _PRINTED[first[1]]} if first[1] in _PRINTED else {_ANYTHING: True}
    inner: dict[str, Object] = {}
    while (part := next(rest))[0] != "]":
        inner[part[2] or str(len(inner))] = _printed(next(rest) if part[2] else part, rest)
    if first[1] == "Object":
        return {"type": "object", "properties": inner} if inner else {"type": "object"}
    array = _array(list(inner.values()))
    return {"type": "object", "additionalProperties": array["items"]} if first[1] == "Map" else array
