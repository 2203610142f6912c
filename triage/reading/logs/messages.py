"""Half of an exchange, as a format finds it in one entry."""

import json
import re
from dataclasses import dataclass, field
from typing import Literal
from xml.parsers import expat

from reproductions.engine.model.recording import Omission

LARGEST_BODY = 2_000_000
_FIRST_LINE = re.compile(
    r"(?m)^(?:(?P<method>[A-Z]{3,7}) (?P<target>\S+) HTTP/[\d.]+|HTTP/[\d.]+ (?P<status>\d{3})\b.*)$"
)
# Old Terraform can lose the start of a line, and a paste can lose the empty line before the body.
_HEADER = re.compile(r"(?:([\w-]{1,200}):|(?=[^{\[<\n].*\n[\w-]{1,200}: ))(.*)\n?")
_OPENING = re.compile(r"---\[ |=== Begin ")
_CLOSING = re.compile(r"\n(?:-{53}|={10,}+ End )")
_BINARY_TYPE = re.compile(r"protobuf|grpc|cbor|msgpack")
_BINARY_BYTE = re.compile(r"[\x00-\x08]|\\x0[0-8]")  # Terraform escapes them in some layouts
_CHUNK_SIZE = re.compile(r"[0-9a-f]{1,8}")
_TRUNCATED = "[truncated...]"


@dataclass
class Message:
    kind: Literal["request", "response", "body"]  # some responses have their body in a later entry
    method: str = ""
    url: str = ""
    status: int | None = None
    headers: dict[str, str] = field(default_factory=dict)  # by names in lower case
    body: str = ""
    key: str = ""  # what the log gives both a request and its response
    operation: str = ""
    resource: str = ""
    milliseconds: int | None = None
    awaits_body: bool = False
    is_cut: bool = False
    omitted: Omission = ""


def from_dump(text: str, is_cut: bool = False) -> Message | None:
    """What Go's httputil dumps, with any lines before it, and with or without a closing rule."""
    text = text.replace("\r\n", "\n")
    if not (first := _FIRST_LINE.search(text, 0, 20_000)):
        return None
    if closing := _CLOSING.search(text, first.end()):
        text, is_cut = text[: closing.start()], False
    elif _OPENING.search(text, 0, first.start()):
        is_cut = True
    headers, at = {}, first.end() + 1
    while header := _HEADER.match(text, at):
        headers[(header[1] or "").lower()], at = header[2].strip(), header.end()
    body = text[at:].strip("\n")
    if "chunked" in headers.get("transfer-encoding", ""):
        body = _unchunked(body)
    if first["status"]:
        return Message("response", status=int(first["status"]), headers=headers, body=body, is_cut=is_cut)
    host, target = headers.get("host"), first["target"]
    url = f"https://{host}{target}" if host and target.startswith("/") else target
    return Message("request", first["method"], url, headers=headers, body=body, is_cut=is_cut)


def _unchunked(body: str) -> str:
    """Joins a body's chunks. Their sizes are ignored, since providers re-indent JSON and masks change lengths."""
    lines = body.split("\n")
    if not _CHUNK_SIZE.fullmatch(lines[0]):
        return body
    chunks: list[list[str]] = []
    for line in lines:
        if _CHUNK_SIZE.fullmatch(line) and (not chunks or chunks[-1]):
            chunks.append([])
        else:
            chunks[-1].append(line)
    return "".join("\n".join(chunk) for chunk in chunks).rstrip("\n")


def settle(message: Message) -> None:
    """Bounds its body, and decides whether that is all there."""
    body = message.body.rstrip("\r\n")
    is_marked = body.endswith(_TRUNCATED)
    body = body.removesuffix(_TRUNCATED).rstrip("\r\n")
    length = message.headers.get("content-length", "")
    content_type = message.headers.get("content-type", "")
    parses = _parses(body, content_type)
    if body.startswith("[Redacted"):
        message.is_cut, message.omitted = True, "redacted"
    elif body and not parses and _is_binary(body, content_type):
        message.is_cut, message.omitted = True, "binary"
    elif len(body) > LARGEST_BODY:
        message.is_cut = True
    elif parses is not None:
        message.is_cut = not parses
    elif not body:
        is_expected = length not in ("", "0", "-1", "1", "2") and message.status not in (204, 304)
        message.is_cut = is_expected or (message.is_cut and length != "0")
    elif is_marked or message.is_cut:
        message.is_cut = length != str(len(body.encode(errors="replace")))
    if is_marked and message.is_cut and not message.omitted:
        message.omitted = "limit"
    message.body = body[:LARGEST_BODY]


def _is_binary(body: str, content_type: str) -> bool:
    if re.search("json|xml|text/", content_type):
        return False
    return bool(_BINARY_TYPE.search(content_type) or _BINARY_BYTE.search(body, 0, 1000))


def _parses(body: str, content_type: str) -> bool | None:
    """None for what is neither JSON nor XML."""
    start = body.lstrip()[:15].lower()
    try:
        if start.startswith("{") or (start.startswith("[") and "json" in content_type):
            json.loads(body, object_pairs_hook=lambda _: None)
        elif start.startswith("<") and not start.startswith(("<!doctype", "<html")) and "<!ENTITY" not in body:
            expat.ParserCreate("utf-8").Parse(body.strip().encode(errors="replace"), True)
        else:
            return None
    except (ValueError, RecursionError, expat.ExpatError):
        return False
    return True


def number_in(text: str | None) -> int | None:
    return int(text) if text and re.fullmatch(r"[0-9]{1,12}", text) else None
