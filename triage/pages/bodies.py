"""Lays out the body of a request or a response. Only white space is changed, and the result is still plain text."""

import json
import re
from dataclasses import dataclass
from urllib.parse import unquote_plus

DEEPEST = 20  # of indentation, or a deep body would grow with the square of its size
_JSON = re.compile(r'"(?:[^"\\]|\\.)*+"|\{\s*\}|\[\s*\]|[^\s"{}\[\],:]+|\S', re.DOTALL)
_XML = re.compile(r"<[^/<>][^<>]*+(?<!/)>[^<]*+</[^<]*|<[^<]*")  # an element with only text in it, or else a tag
_FORM = re.compile(r"[\w.%\[\]-]+=[^&\s]*+(?:&[\w.%\[\]-]+=[^&\s]*+)+")


@dataclass(frozen=True)
class Body:
    text: str
    is_partial: bool


def shown(body: str, most: int) -> Body:
    text = _laid_out(body.strip(), most)
    return Body(text[:most], max(len(body.strip()), len(text)) > most)


def _laid_out(body: str, most: int) -> str:
    if body[:1] in ("{", "[") and _is_json(body):
        return _json(body[:most])
    if body.startswith("<") and body.count("\n") < 3:
        return _xml(body[:most])
    if _FORM.fullmatch(body):
        return "\n".join(unquote_plus(it).replace("\0", "") for it in body[:most].split("&"))
    return body[:most]


def _is_json(body: str) -> bool:
    try:
        json.loads(body)
    except (ValueError, RecursionError):
        return False
    return True


def _margin(depth: int) -> str:
    return "\n" + "  " * min(depth, DEEPEST)


def _json(body: str) -> str:
    """Indents JSON by its tokens. Parsing would rewrite numbers and drop repeated keys, and either can be the bug."""
    parts, depth = [], 0
    for token in _JSON.findall(body):
        if token in ("}", "]"):
            parts += [_margin(depth := depth - 1), token]
        elif token in ("{", "[", ","):
            parts += [token, _margin(depth := depth + (token != ","))]
        else:
            parts.append(": " if token == ":" else token)
    return "".join(parts)


def _xml(body: str) -> str:
    parts, depth = [], 0
    for line in _XML.findall(body):
        depth = max(0, depth - line.startswith("</"))
        parts += [_margin(depth), line.strip()]
        depth += not ("</" in line or line.rstrip().endswith(("/>", "?>", "-->")))
    return "".join(parts).lstrip()
