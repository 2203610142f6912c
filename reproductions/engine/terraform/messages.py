"""What the messages of Terraform and its two provider SDKs say about a configuration."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass

from reproductions.engine.model.claim import Claim
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.text import one_line

_PATH = r'"?(?P<path>[a-z][\w.\[\]]*)"?'
_VALUE = r"(?P<value>.*)"
_QUOTED = r'"(?:[^"\\]|\\.)*"'
_REFUSALS = [
    re.compile(pattern)
    for pattern in (
        rf"expected (?P<rule>length of |value of |type of )?{_PATH} (?P<more>to .+?)[,:] got:? ?{_VALUE}",
        rf"expected (?P<rule>length of )?{_PATH} (?P<more>to be (?:in the range|at least|at most) \([^)]*\))",
        rf"expected {_PATH} (?P<rule>to be one of \[[^\]]*\])",
        rf"Attribute {_PATH} (?P<rule>(?:string length|list|set|map) must .+)",
        rf"Attribute {_PATH} (?P<rule>.+?), got: {_VALUE}",
        rf"{_PATH} \((?P<value>{_QUOTED}|[^ ]*)\) (?P<rule>(?:doesn't|is (?:not|too|(?:an )?invalid)|must|cannot)\b.*)",
        rf'"(?P<path>[a-z][\w.]*)" (?P<rule>[a-z].+): (?P<value>{_QUOTED})$',
        rf"invalid value for {_PATH} (?P<rule>\(.+)",
    )
]
_ABSENCE = re.compile(
    r"must be (?:specified|configured|set(?! to))|is required, but no definition|blocks? (?:is|are) required"
    r"|required field is not set|No attribute specified|(?:must have|Must set) a configuration value"
)
_COMBINATION = re.compile(r"conflicts with|can be specified, but|cannot be (?:specified|configured) |No more than \d+")
_UNKNOWN_TO_SCHEMA = re.compile(
    r"(?:is|are) not expected here|does not support (?:resource type|data source)|invalid or unknown key: "
)
# The wordings of Terraform's and the SDKs' own checks. A provider's hand-written error may come only with an apply.
_VALIDATOR = re.compile(
    r'expected (?:length of )?"?[\w.]+"? to |invalid value for [\w.]+ \(|Attribute \S+ .*(?:, got: |specified when)'
    r'|"[\w.]+"(?: \(.*\))? doesn\'t (?:match regexp|comply)'
    r'|(?:"[\w.]+": )?(?:conflicts with|(?:only one|one|all) of `)'
    r'|(?:An argument named|Blocks of type|The argument) "\w+" (?:is|are) (?:not expected|required)'
)
_SURROUNDINGS = re.compile(
    r"(?i)no such (?:file|host)|no file exists|missing (?:file|directory)|executable file not found|does not exist"
    r"|dial tcp|connection refused|unreachable|permission denied|read-only file system|cannot be read|failed to read"
)
_NO_ARGUMENT = re.compile(r"(?<!\S)\S*/\S*|\bto (?:module|[a-z]+_\w+)\.\S+,")  # URLs, paths and addresses
REDACTION = re.compile(r"(?i)<[\w -]{2,40}>|redacted|x{4,}|\*{3,}|\.\.\.|…")
# What hides a value in a debug log: our own masks, which are valid in JSON, XML, URLs and base64, and others'.
LOG_MASK = "TfreproMasked{:07}"
HIDDEN = re.compile(r"TfreproMasked\d{7}|<masked |\*{4,}|(?i:redacted)")


@dataclass(frozen=True)
class Refusal:
    """A validator's refusal of one value."""

    path: tuple[str, ...]
    rule: str
    value: str | None


def refusal_in(error: Diagnostic) -> Refusal | None:
    # Terraform wraps a detail's lines but never a summary's, where a second line is likely the reporter's own.
    for text in (error.summary.partition("\n")[0], one_line(error.detail)):
        for pattern in _REFUSALS:
            if found := pattern.search(text[:5000]):
                parts = found.groupdict()
                rule = (parts["rule"] or "") + (parts.get("more") or "")
                return Refusal(path_of(parts["path"]), rule, _unquoted(parts.get("value")))
    return None


def reported_value(refusal: Refusal, claim: Claim) -> str | None:
    """The refused value: from the message, or else a number said of the argument that is outside the range."""
    if refusal.value is not None:
        return None if REDACTION.search(refusal.value) else refusal.value
    if not (bounds := re.fullmatch(r"to be in the range \((\d{1,18}) - (\d{1,18})\)", refusal.rule)):
        return None
    numbers = filter(str.isdigit, claim.values_said_of(refusal.path[-1]))
    return next((number for number in numbers if not int(bounds[1]) <= int(number) <= int(bounds[2])), None)


def _unquoted(value: str | None) -> str | None:
    if value and (quoted := re.match(_QUOTED, value)):
        with suppress(ValueError):
            return str(json.loads(quoted[0]))
    return value and value.strip()


def path_of(dotted: str) -> tuple[str, ...]:
    """Splits a dotted path, and drops its indexes, which in a set change with its other members."""
    return tuple(re.findall(r"[a-z]\w*", re.sub(r"\[[^\]]*\]", "", dotted)))


def assigned_in(code: str) -> str | None:
    found = re.match(r"([\w-]+) *=", code)
    return found[1] if found else None


def names_in(error: Diagnostic) -> set[str]:
    """The arguments that an error may be about: the one it points at, and those that it names."""
    refusal = refusal_in(error)
    if refusal:
        names = set(refusal.path[-1:])
    else:
        message = _NO_ARGUMENT.sub(" ", one_line(error.message))
        named = r'["`\'\[]([a-z][\w.,\[\]]*)(?=["`\'\]])|\b([a-z]\w*[_.]\w[\w.]*)'
        marked = re.findall(rf"{named}|(?:conflicts with|unknown key:) (\w+)", message)
        names = {name for groups in marked for path in "".join(groups).split(",") for name in path_of(path)[-1:]}
    return names | set(filter(None, [assigned_in(error.code)]))


def is_from_validator(error: Diagnostic) -> bool:
    return any(_VALIDATOR.match(one_line(text)[:5000]) for text in (error.summary, error.detail))


def is_about_absence(error: Diagnostic) -> bool:
    return bool(_ABSENCE.search(one_line(error.message)))


def is_unknown_to_schema(error: Diagnostic) -> bool:
    return bool(_UNKNOWN_TO_SCHEMA.search(one_line(error.message)))


def is_about_combination(error: Diagnostic) -> bool:
    return bool(_COMBINATION.search(one_line(error.message)))


def is_about_presence(error: Diagnostic) -> bool:
    """Whether it is about which arguments are there, whatever their values."""
    return is_about_absence(error) or is_about_combination(error) or is_unknown_to_schema(error)


def is_about_surroundings(error: Diagnostic) -> bool:
    """Whether it tells of a missing file, program or network: all three are missing in the sandbox."""
    return bool(_SURROUNDINGS.search(one_line(error.message))) or is_refused_call(error)


def is_refused_call(error: Diagnostic) -> bool:
    """Whether it is how a provider passes on the sandbox's refusal."""
    return bool(re.search(r"Bad Request|tfrepro runs with no network|(?i:status|code|error)\W+400\b", error.message))
