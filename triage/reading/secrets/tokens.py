"""Tokens that are known by their shape alone. Kingfisher has the shapes. Only its scanner is used, which is offline."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from reproductions.engine.secrets.literals import Span
from reproductions.engine.secrets.values import is_stand_in, looks_generated

if TYPE_CHECKING:
    from kingfisher_sdk import Scanner

_WORD = re.compile(r"[A-Za-z0-9_.~+/-]{20,}+={0,2}")
_RUN = re.compile(r"[\w-]{16,}")
_ID = re.compile(r"(?i)[0-9a-f-]+")
_TAIL = re.compile(r"[A-Za-z0-9_-]*+")
_RULES_PREFIX = re.compile(r"(?:\(\?i\)|\\b|\((?!\?))*+([A-Za-z](?:[\w-]|\\\.)+(?:[_-]|\\\.))")
_PREFIXED = re.compile(r"[\w.-]{2,30}?[_.-]([A-Za-z0-9]{20,})")
_HASH = re.compile(
    r"\$(?:2[abxy]?|[156y]|apr1|argon2i?d?|scrypt|pbkdf2[\w-]{0,9})\$(?:[\w=,+./-]{1,60}\$){1,4}[\w+./]{20,}+={0,2}"
    r"|\{S?SHA\d{0,3}\}[\w+/]{20,}+={0,2}|SCRAM-SHA-256\$[\w+/=:$]{40,}+|pbkdf2_sha\d{1,3}\$[\w+/=$]{40,}+"
)
# Kingfisher lacks these, or reports them only beside the other half of the credential.
_OWN = re.compile(
    r"(?<![A-Za-z0-9])(?:(?P<cloud_key>(?:AKIA|ASIA)[0-9A-Z]{16}|ya29\.[\w.-]{20,}|[\w.~-]{3}\dQ~[\w.~-]{31,34}"
    r"|GOCSPX-[\w-]{20,})|(?P<token>hv[sb]\.[\w-]{20,}|xox[abprs]-[\w-]{10,}|sk-proj-[\w-]{20,}|cf[au]t_\w{40,}"
    r"|gh[su]_[\w.-]{30,}|eyJhIjoi[\w+/-]{60,}={0,2}))"
)


def tokens_in(text: str) -> Iterator[Span]:
    """Finds the tokens that have a known shape.

    The scanner gets each likely word on a line of its own, since many of its rules want blanks around one.
    """
    starts: dict[str, list[int]] = {}
    for found in _WORD.finditer(text):
        start = found.start() + (text[found.start() - 1 : found.start()] == "\\")  # not the letter of an escape
        starts.setdefault(text[start : found.end()].rstrip("."), []).append(start)
    words = [word for word in starts if _may_be_one(word)]
    shapes = [
        (word, *own.span(), str(own.lastgroup).replace("_", " ")) for word in starts for own in _OWN.finditer(word)
    ]
    for word, start, end, kind in [*shapes, *_scanned(words)]:
        if not is_stand_in(word[start:end]):
            yield from (Span(at + start, at + end, kind) for at in starts[word])


def hashes_in(text: str) -> Iterator[Span]:
    """Finds password hashes, since a password can be guessed from one."""
    return (Span(*found.span(), "password") for found in _HASH.finditer(text) if not is_stand_in(found[0][4:]))


def _may_be_one(word: str) -> bool:
    """Whether a long word may be a token, and is no path, id or name from Go."""
    runs = [] if _ID.fullmatch(word) else _RUN.findall(word)
    return any(looks_generated(part) for run in runs[:50] for part in (run, *re.split("[_-]", run)))


def _scanned(words: list[str]) -> Iterator[tuple[str, int, int, str]]:
    if not words:
        return
    scanner, prefixes = _library()
    for finding in scanner.scan("\n".join(words) + "\n"):
        if finding.visible and not finding.rule_id.endswith("-id"):
            word = words[finding.to_dict()["location"]["line"] - 1]
            if (start := word.find(finding.secret)) >= 0 and (tail := _TAIL.match(word, start + len(finding.secret))):
                yield word, start, tail.end(), "cloud key" if ".gcp-" in finding.rule_id else "token"
    # A token that was cut short, or is of a newer length, still has its prefix.
    for word in words:
        if word.startswith(prefixes) and (found := _PREFIXED.match(word)) and looks_generated(found[1]):
            yield word, 0, len(word), "token"


@cache
def _library() -> tuple["Scanner", tuple[str, ...]]:
    """Loads the scanner and its prefixes. That takes a third of a second, which most reports never need."""
    from kingfisher_sdk import Rules, Scanner

    rules = Rules()
    starts = (_RULES_PREFIX.match(rules.detail(it["id"])["pattern"]) for it in rules.metadata() if it["visible"])
    return Scanner(rules, base64=False), tuple(it[1].replace("\\", "") for it in starts if it)
