"""Puts one fault into an answer in JSON or XML. It uses only the standard library."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any
from xml.dom import minidom
from xml.parsers.expat import ExpatError

Answer = tuple[int, bytes]
Path = tuple[str, ...]
_CODES = {403: "AccessDenied", 404: "ResourceNotFound"}
_WHY = "tfrepro made this call fail"


def is_meant(pattern: str, name: str) -> bool:
    """Whether it is that call. A pattern with a method matches a path's end, and a query's keys with no value."""
    if " " not in pattern:
        return pattern == name
    (method, _, end), (sent, _, target) = pattern.partition(" "), name.partition(" ")
    ending = "[^/?]*".join(map(re.escape, end.split("*")))
    return method == sent and bool(re.search(f"{ending}$", without_values(target), re.IGNORECASE))


def without_values(target: str) -> str:
    path, _, query = target.partition("?")
    keys = [it.removesuffix("=") for it in query.split("&") if re.fullmatch(r"[^=]+=?", it)]
    return path.rstrip("/") + "?" * bool(keys) + "&".join(keys)


def spoiled(spoil: dict[str, str], wants_xml: bool, ask: Callable[[], Answer]) -> Answer | None:
    """The answer with the fault in it, or None if it has no place for it. A call that is to fail is not passed on."""
    if spoil["kind"] == "fail":
        return _failure(int(spoil["value"]), wants_xml)
    status, body = ask()
    if status >= 400:
        if not spoil["made_up"]:
            return None
        status, body = 200, spoil["made_up"].encode()
    if spoil["kind"] == "none":
        return status, body
    path, value = tuple(spoil["field"].split(".")), json.loads(spoil["value"]) if spoil["kind"] == "set" else None
    document = _parsed(body)
    if isinstance(document, minidom.Document):
        is_done = _in_xml(document.documentElement, path, spoil["kind"], value)
        return (status, document.toxml(encoding="utf-8")) if is_done else None
    return (status, json.dumps(document).encode()) if _in_json(document, path, spoil["kind"], value) else None


def fields_in(body: str) -> dict[Path, bool]:
    """The path of each field, with whether it holds others."""
    document = _parsed(body.encode(errors="replace"))
    tree = _as_json(document.documentElement) if isinstance(document, minidom.Document) else document
    fields: dict[Path, bool] = {}
    for path, is_an_object in _fields(tree, ()):
        fields[path] = fields.get(path, False) or is_an_object
    return fields


def _fields(value: Any, path: Path) -> Iterator[tuple[Path, bool]]:
    if isinstance(value, list):
        yield from (it for element in value for it in _fields(element, path))
    elif isinstance(value, dict):
        yield path, True
        for key in (it for it in value if "." not in it and value[it] is not None):
            yield (*path, key), False
            yield from _fields(value[key], (*path, key))


def _parsed(body: bytes) -> Any:
    try:
        is_xml = body.lstrip().startswith(b"<") and b"<!DOCTYPE" not in body
        return minidom.parseString(body.strip()) if is_xml else json.loads(body)
    except (ValueError, ExpatError, RecursionError):
        return None


def _in_json(holder: Any, path: Path, kind: str, value: Any) -> bool:
    if isinstance(holder, list):
        return sum(_in_json(it, path, kind, value) for it in holder) > 0
    if not isinstance(holder, dict):
        return False
    if len(path) > 1:
        return _in_json(holder.get(path[0]), path[1:], kind, value)
    if kind == "set":
        holder[path[0]] = value
        return True
    return holder.pop(path[0], None) is not None


def _children(element: Any) -> list[Any]:
    return [it for it in element.childNodes if it.nodeType == it.ELEMENT_NODE]


def _as_json(element: Any) -> Any:
    return [{it.tagName: _as_json(it)} for it in _children(element)] or ""


def _in_xml(holder: Any, path: Path, kind: str, value: Any) -> bool:
    named = [it for it in _children(holder) if it.tagName == path[0]]
    if len(path) > 1:
        return sum(_in_xml(it, path[1:], kind, value) for it in named) > 0
    for element in named:
        holder.removeChild(element)
    if kind == "set":
        _append(holder, path[0], value)
    return kind == "set" or bool(named)


def _append(holder: Any, name: str, value: Any) -> None:
    element = holder.appendChild(holder.ownerDocument.createElement(name))
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else (("member", it) for it in value):
            _append(element, key, inner)
    else:
        element.appendChild(holder.ownerDocument.createTextNode(value if isinstance(value, str) else json.dumps(value)))


def _failure(status: int, wants_xml: bool) -> Answer:
    """An error in a form that the SDKs of all three clouds and of Kubernetes can read."""
    code = _CODES.get(status, "Failed")
    if wants_xml:
        error = f"<Error><Code>{code}</Code><Message>{_WHY}</Message></Error>"
        return status, f"<ErrorResponse>{error}</ErrorResponse>".encode()
    document = {"__type": f"{code}Exception", "message": _WHY, "error": {"status": code, "message": _WHY}}
    return status, json.dumps(document).encode()
