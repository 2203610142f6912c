"""What a value's own text says: that it stands in for a secret, that it is a name, or that a machine made it."""

import base64
import re

from reproductions.engine.secrets.names import Odds
from reproductions.engine.terraform.messages import REDACTION

SHORTEST = 4
ENCODED_MASK = "PG1hc2tlZCB"  # how the base64 of one of our masks starts
_STAND_IN = re.compile(
    r"(?i)^\$\{|^\$\(|^\$(?-i:[A-Z_][A-Z_0-9]*|[a-z_]+|(?:[A-Z]?[a-z]{2,}+)++)$"
    r"|^\$env:|^%\w+%$|\{\{.*\}\}|^\([a-z ]*\)$|^#\{|^@Microsoft\."
    r"|^(?-i:(?:var|local|data|module|each|self|[a-z]+_[a-z0-9_]+)\.[a-z_][a-z0-9_-]*)(?:[.\[][\w.\[\]\"*-]*)?$"
    r"|^(?:projects|arn|AWS4|alias)[/:-]|^/subscriptions/|^(?:~|\.{1,2})/[\w./-]+$|^(?-i:(?:/[a-z0-9_.-]+){2,}/?)$"
    r"|^[\w.:~-]*[/\\][\w./\\:~-]*\.(?:json|pem|key|txt|p12|pfx|crt|ya?ml|zip|gz|jar|tfstate)$|^AADSTS|/aws4_request$|^(.)\1*$"
    r"|^[\W_]*+(?:(?:my|your|some|the|fake|mock|dummy|test|example|sample|placeholder|change_?me|not|real|here|hidden"
    r"|removed|offline|password|secret|token|key|access|api|client|foo|bar|baz|value|a|true|false|null|none|nil|string"
    r"|sensitive|enabled|disabled|required|optional|hello|world|content|one|two|first|second|old|new|b|n"
    r"|seconds|minutes|hours|days|default|auto|always|never|plain|bearer|basic|read|write)[\W_]*+)++$"
)
_WORDS = re.compile(
    r"(?:(?:(?:[A-Z]?[a-z]{2,18}+){1,8}+(?:[A-Z]{2,4}+)?+|[A-Z]{1,15}+|[a-zA-Z]\d{0,2}+|\d{1,9}+)(?:[-_./:, ]++|$))++"
)
_FILE = re.compile(r"([\w.~-]*)\.(?:json|pem|key|txt|p12|pfx|crt|ya?ml)")
_MADE_UP = re.compile(r"(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?=.*[!@#$%^&*])[\w!@#$%^&*+?~.-]{8,64}")
_ADDRESSED = re.compile(r"@v?\d+\.|@[\w.-]+\.[a-z]{2,}|#\d{4,}$|\.\*|\d\.\d|%[0-9A-F]{2}|^[@*&$]|[^\w]{5}")
_SYLLABLES = re.compile(r"[A-Z]?(?=[a-z]{0,2}[aeiouy])[a-z]{3,}")
_NO_NOISE = re.compile(
    r"^(?:[a-z]{1,12}[-_])?[0-9a-fA-F]+$|^[a-z]{2,8}-[^\W_]{16}$|^(?i:sha\d+|md5|h1|zh)[:-]|^Test|=[^=]"
    r"|\.[a-z]{2,4}(?:[:/]|$)"
)
_UUID = re.compile(r"(?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]{5,18}(?:Z|[+-][\d:]{4,5})?")
_BASE64 = re.compile(r"(?:[A-Za-z0-9+/]{4})*+(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?")


def is_secret(value: str, odds: Odds, kind: str = "secret") -> bool:
    if file := _FILE.fullmatch(value):  # a key is often given as its file, and a password seldom
        value, odds = file[1], odds if (odds, kind) == (Odds.SURE, "password") else min(odds, Odds.SLIM)
    if odds == Odds.NONE or len(value) < SHORTEST or is_stand_in(value):
        return False
    if odds == Odds.SLIM:
        return looks_generated(value)
    return odds == Odds.SURE or (len(value) > 5 and looks_random(value))


def is_stand_in(value: str) -> bool:
    """A reference, a path, a placeholder, or what somebody has masked already."""
    value = value.strip()[:200]
    is_redacted = REDACTION.search(value) and len(re.findall(r"\w", REDACTION.sub("", value))) < 12
    is_mask = value.startswith(ENCODED_MASK) or re.fullmatch(r"TfreproMasked\d{7}", value)
    return bool(is_redacted or is_mask or _STAND_IN.search(value))


def looks_random(value: str) -> bool:
    """Whether it mixes letters with digits or symbols, or cases within a word, as a name does not."""
    return not (_WORDS.fullmatch(value[:200]) or _TIME.fullmatch(value))


def looks_generated(value: str) -> bool:
    """Whether it has a long run that is no word, and no id of a kind that clouds give."""
    if not re.fullmatch(r"[\w+/=.~:-]{16,}", value := value[:200]) or _UUID.search(value) or "://" in value:
        return False
    if re.fullmatch(r"(?:[a-z]{1,8}[-_])?[0-9a-f]{32,}", value):
        return True
    changes = len(re.findall(r"[a-z](?=[A-Z0-9])|[A-Z](?=[A-Z][a-z]|\d)|\d(?=[A-Za-z])", value))
    is_mixed = value != value.lower() or re.fullmatch(r"[a-z0-9]{20,}", value)
    return bool(is_mixed) and changes >= max(3, len(value) / 8) and looks_random(value) and value.count("/") < 4


def is_noise(value: str) -> bool:
    """Whether it looks generated, and is not a digest, an id, a host or a name from Go."""
    if not looks_generated(value := value[:200]) or _NO_NOISE.search(value):
        return False
    return sum(map(len, _SYLLABLES.findall(value))) < 0.6 * len(value) and bool(re.search(r"[^\W_]{10}", value))


def looks_made_up(value: str) -> bool:
    """Whether it looks made to meet a password's rules, and is no e-mail address, release or issue."""
    return bool(_MADE_UP.fullmatch(value)) and not _ADDRESSED.search(value)


def decoded(value: str) -> str | None:
    """The text that this is the base64 of."""
    if not (value and _BASE64.fullmatch(value)):
        return None
    try:
        text = base64.b64decode(value).decode()
    except ValueError:
        return None
    return text if re.sub(r"\s", "", text).isprintable() else None


def is_base64(value: str, is_expected: bool = False) -> bool:
    """Whether it is base64. Any letters and digits could be, so unless it is expected there must be more to show."""
    if not _BASE64.fullmatch(value):
        return False
    return is_expected or (len(value) >= 8 and (value.endswith("=") or decoded(value) is not None))
