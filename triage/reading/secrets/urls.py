"""Passwords in URLs and DSNs, and the addresses that are themselves a key."""

import re
from collections.abc import Iterator

from reproductions.engine.secrets.literals import Span
from reproductions.engine.secrets.values import is_stand_in, looks_generated, looks_random

_USER = r"""[^\s:/"'`?#]{0,100}"""
# People paste passwords that are not escaped, so one runs to the last @ before the host.
_IN_URL = re.compile(
    rf"""://(?P<user>{_USER})(?::(?P<password>[^\s"'`\\]{{1,300}}?))?@(?![^\s"'`\\,;?]{{0,100}}@(?![\d.]+\b|v\d))"""
)
_IN_DSN = re.compile(r"""[:/](?!/)(?P<password>[^\s"'`\\:]{1,200})@(?:(?:tcp|unix|cloudsql)\(|//|\(DESC)""")
_WITHOUT_SCHEME = re.compile(
    r"""(?<![\w:/.-])[\w.-]{1,40}:(?P<password>[^\s"'`\\:/@]{8,100})@[\w.-]{1,200}(?::\d|/\w)"""
)
# After a word that says so. In the plural, as in /tokens/…, an API has an id there.
_IN_A_PATH = re.compile(
    r"""://(?:(?:web)?hooks?\.[^\s"'?]{1,200}/|[^\s"'?]{1,200}?/(?:bot\d{5,15}:|(?i:(?:api[_-]?)?(?:key|token)"""
    r"|hooks?|webhook|integration|ping|push|trigger)[/=]))([\w-]{16,}+)"
)
_RULES = [
    (kind, re.compile(pattern))
    for kind, pattern in (
        ("webhook", r"hooks\.slack\.com/(?:services|workflows|triggers)/([\w/]{16,})"),
        ("webhook", r"/api/webhooks/\d{5,25}/([\w-]{16,})"),
        ("webhook", r"\.office\.com/webhookb2/([\w/@-]{16,})"),
        ("signature", r"(?:[?&;](?i:sig|x-amz-signature|x-goog-signature)|\bSignature)=([\w%+/=-]{16,})"),
        ("secret", r"\?code=([\w%+/=-]{24,})"),
    )
]


def secrets_in(text: str) -> Iterator[Span]:
    for found in _IN_A_PATH.finditer(text):
        if looks_generated(found[1]) and not is_stand_in(found[1]):
            yield Span(*found.span(1), "token")
    for kind, rule in _RULES:
        is_possible = kind != "signature" or any(it in text for it in ("ig=", "IG=", "ignature="))
        for found in rule.finditer(text) if is_possible else ():
            if not is_stand_in(found[1]):
                yield Span(*found.span(1), kind)
    for found in _IN_URL.finditer(text):
        if found["password"] and _is_a_password(found["password"]) and not _is_a_port(found):
            yield Span(*found.span("password"), "password")
        if looks_generated(found["user"]) and not is_stand_in(found["user"]):
            yield Span(*found.span("user"), "token")
    for line_start, line_end in _lines_with_a_host(text):
        for rule in (_IN_DSN, _WITHOUT_SCHEME):
            for found in rule.finditer(text, line_start, line_end):
                if _is_a_password(found["password"]) and (rule is _IN_DSN or looks_random(found["password"])):
                    yield Span(*found.span("password"), "password")


def _is_a_port(found: re.Match[str]) -> bool:
    """Whether what reads as user:password@ is a host and its port, with an @ later in the path."""
    if not (path := re.fullmatch(r"\d{1,5}[/?](.*)", found["password"])):
        return False
    after = found.string[found.end() : found.end() + 9]
    if (
        re.search(r"\.|^localhost$|^\[", found["user"])
        or "=" in path[1]
        or re.match(r"sha\d+:|v?\d+\.\d+\.\d+(?![.\d])", after)
    ):
        return True
    is_web = found.string.endswith(("http", "https"), 0, found.start())
    return is_web and not (path[1] and looks_random(path[1]))


def _is_a_password(value: str) -> bool:
    return len(value) >= 3 and not is_stand_in(value) and "${" not in value


def _lines_with_a_host(text: str) -> Iterator[tuple[int, int]]:
    """The surroundings of each @ that a host follows, since a search from every colon of a log would be slow."""
    at = 0
    for found in re.finditer(r"@(?:[a-z]{3,8}\(|//|\(DESC|[\w.-]{1,200}(?::\d|/\w))", text):
        yield max(at, found.start() - 250), (at := found.end())
