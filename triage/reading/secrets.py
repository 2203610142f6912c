"""Masks the secrets that people paste. It is done first, so nothing that is stored, run or shown holds one.

A mask names what it hides, which is how a masked thread still tells of its leaks.
"""

import re
import string
from collections.abc import Iterator, Sequence

from reproductions.engine.terraform.messages import LOG_MASK, REDACTION

MASK = re.compile(r"<masked ([a-z ]{3,30})>")
LOG_MASKED = re.compile(LOG_MASK.partition("{")[0] + r"(\d{7})")
MOST_REPEATED = 50
MOST_PASSES = 4
Span = tuple[int, int, str]  # start, end, kind

# Secrets that are known by their shape, each in the pattern's last group.
_SHAPES = {
    "cloud key": r"\b((?:AKIA|ASIA)[0-9A-Z]{16}|AIza[\w-]{35}|ya29\.[\w.-]{20,}|[\w.~-]{3}\dQ~[\w.~-]{31,34})",
    "token": r"(?<![\w-])(gh[pousr]_[\w.-]{30,}|github_pat_\w{40,}|glpat-[\w-]{20,}|xox[abprs]-[\w-]{10,}"
    r"|hv[sb]\.[\w-]{20,}|dop_v1_\w{40,}|[sr]k_live_\w{16,}|\w{14}\.atlasv1\.[\w=-]{40,}"
    r"|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)",
    "webhook": r"hooks\.slack\.com/services/([\w/]{16,})",
    "signature": r"(?:(?:[?&;]|\\u0026)(?i:sig|x-amz-signature|x-goog-signature)|\bSignature)="
    r"([\w%+/=-]{16,})",
    "password": r"(?:://[^\s:/@\"']{1,100}:(?=[^\s/\"']{3,200}@)| (?:-u|--user) \"?[\w.@-]{1,100}:)"
    r"([^\s/\"'<]{3,200}(?=@)|[^\s\"'<]{3,200})",
}
# The others are known by their name, which is a word that ends in one of these. Names are matched in lower case.
_NAME = re.compile(
    r"(?P<password>password|passwd|passphrase|(?<=_)pass|pwd)|(?P<authorization>authorization)"
    r"|secret(?:_?(?:string|value|text|data))?|token|credentials?|connection_?string|cookie|webhook_url|key(?:_?material)?"
)
_SECRET_KEY = re.compile(
    r"(?:api|auth|private|access|secret|shared|account|primary|secondary|master|license|app|application|client"
    r"|subscription|encryption|signing|functions)[-_]?$"
)
_HARMLESS = re.compile(r"(?:next|page|continuation|creation|client|idempotency|sync|lock|change|skip_child)[-_]?token$")
_LOWER_CASE = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)  # unlike lower(), it keeps every offset
_QUOTE = r"""\\{0,3}["'“”]"""
# A backslash or a quote within a string, which may itself be within a string. "escape" is what precedes its own quotes.
ESCAPED = r"(?P=escape)\\(?:(?P=escape)\\|(?P=quote))|\\(?P=quote)"
_AFTER_NAME = re.compile(
    rf"(?:_wo|_base64|_pem)?(?:{_QUOTE})?(?:"
    r" {0,60}(?:=>|[:=]) {0,4}\[?"  # an assignment, in HCL, JSON, YAML, a header or a shell
    r"|>"  # an XML element
    r"| is `"  # a sentence
    rf"|,? {{0,4}}\n? {{0,60}}(?:{_QUOTE})?value(?:{_QUOTE})? {{0,20}}[:=] {{0,4}}"  # a name and value pair
    r"| \{[^{}]{0,400}?default {0,20}= {0,4}"  # a variable
    r"|(?P<option> ))"
)
_VALUE = re.compile(
    r"(?:<<-?(?P<heredoc>\w+)\n(?P<lines>(?:.*\n){1,60}?) *(?P=heredoc)\b"
    r"""|(?P<quote>(?P<escape>\\{0,3})["'“”])"""
    rf"(?P<quoted>(?:{ESCAPED}|(?!(?P=quote)|”).){{0,5000}}+)(?:(?P=quote)|”)"
    r"|(?P<bare>(?:(?i:bearer|basic|token|ssws|sharedkey) )?[^\s\"'`\\;&,<(\[{]{1,5000}+)(?![(\[]))"
)
_LOG_FIELD = re.compile(r"(?:timestamp|@[a-z]{2,30}|[a-z]{2,30}(?:[_.][a-z0-9]{1,30}){1,8})=[^=\s]")
_ARROW = re.compile(r" [-=]> ")
_SCHEME = re.compile(r"(?i)(?:bearer|basic|token|ssws|sharedkey) ")
_AZURE_KEY = re.compile(
    rf"keyName{_QUOTE}: ?{_QUOTE}\w{{1,40}}{_QUOTE},\s{{0,60}}{_QUOTE}value{_QUOTE}: ?{_QUOTE}([\w+/=]{{16,}})"
)
_KEY_START = re.compile(r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----")
_KEY_LINE = re.compile(
    r"(?:[\s│|>+#-]|\\{1,4}[nr]){0,80}?(?:(?:Proc-Type|DEK-Info): \S+|([A-Za-z0-9/=][A-Za-z0-9+/=]*+))"
)
_STAND_IN = re.compile(
    r"(?i)\$\{|\$\(|^\$\w+$|\{\{|^\(|^(?:var|local|data|module|each|[a-z]+_\w+)\.[a-z]|^(?:projects|arn|AWS4)[/:-]"
    r"|^(?:~|\.{1,2})?/[\w./-]+$|\.(?:json|pem|key|txt|p12|ya?ml)$|^AADSTS|/aws4_request$|^(.)\1*$"
    r"|^[\W_]*+(?:(?:my|your|some|the|fake|mock|dummy|test|example|sample|placeholder|change_?me|not|real|here|hidden"
    r"|removed|offline|password|secret|token|key|access|api|client|foo|bar|value|a|true|false|null)[\W_]*+)+$"
)


def masked(texts: Sequence[str]) -> list[str]:
    """Texts are masked together, since an error in one may repeat a secret from another."""
    results = list(texts)
    for _ in range(MOST_PASSES):  # one secret can overlap the name of the next
        results, before = _masked_together(results), results
        if results == before:
            break
    return results


def _masked_together(texts: list[str]) -> list[str]:
    seen: dict[str, str] = {}
    results = [_masked(text, seen) for text in texts]
    # An ordinary word that serves as a password is not chased through the prose.
    repeated = [value for value in seen if len(value) >= 8 and looks_random(value) and "\n" not in value]
    for value in sorted(repeated[:MOST_REPEATED], key=len, reverse=True):
        results = [text.replace(value, seen[value]) for text in results]
    return results


def _masked(text: str, seen: dict[str, str]) -> str:
    parts, at = [], 0
    for start, end, kind in sorted(spans_in(text), key=lambda span: (span[0], -span[1])):
        if start >= at and not MASK.search(value := text[start:end]):
            seen[value] = f"<masked {kind}>"
            parts += [text[at:start], seen[value], "\n" * value.count("\n")]  # lines keep their numbers
            at = end
    return "".join([*parts, text[at:]])


def spans_in(text: str) -> list[Span]:
    """They can overlap."""
    found = [span for span in (*_by_shape(text), *_by_name(text)) if not _is_stand_in(text[span[0] : span[1]])]
    return [*_private_keys(text), *found]


def _is_stand_in(value: str) -> bool:
    value = value.strip()[:200]
    is_redacted = REDACTION.search(value) and len(re.findall(r"\w", REDACTION.sub("", value))) < 12
    return bool(_STAND_IN.search(value) or is_redacted or LOG_MASKED.fullmatch(value))


def looks_random(value: str) -> bool:
    """Names are words. A secret mixes letters with digits or symbols, or cases beyond a word's first letter."""
    return not re.fullmatch(r"[A-Z]?[a-z]+(?:[-_. ](?:[a-z]+|\d{1,4}))*|[A-Z_]+|\d{1,9}", value[:200])


def _private_keys(text: str) -> Iterator[Span]:
    """Whatever margin its lines have, and even with its end cut off."""
    for begin in _KEY_START.finditer(text):
        end = begin.end()
        while line := _KEY_LINE.match(text, end):
            is_last = re.match(r"(?:[\s│|>+#]|- |\\{1,4}[nr]){0,80}-----END", text[line.end() : line.end() + 200])
            if line[1] and len(line[1]) < 16 and not (is_last and end > begin.end()):
                break
            end = line.end()
        if end > begin.end():
            yield begin.end(), end, "private key"


def _by_shape(text: str) -> Iterator[Span]:
    for kind, pattern in [*_SHAPES.items(), ("cloud key", _AZURE_KEY.pattern)]:
        yield from ((*match.span(1), kind) for match in re.finditer(pattern, text))


def _by_name(text: str) -> Iterator[Span]:
    lowered = text.translate(_LOWER_CASE)
    covered = 0
    for name in _NAME.finditer(lowered):
        before = lowered[max(0, name.start() - 40) : name.start()]
        after = _AFTER_NAME.match(text, name.end()) if name.start() >= covered else None
        if (
            not after
            or (after["option"] and not re.search(r"--[a-z-]*$", before))
            or _HARMLESS.search(before + name[0])
        ):
            continue
        if before.endswith(("<masked ", "<masked private ")) or (
            name[0][:3] == "key" and not _SECRET_KEY.search(before)
        ):
            continue
        if before.endswith(":") and after[0] == ":":  # a part of an ARN
            continue
        # In a sentence, what follows "credentials:" is the next word.
        is_sentence = after[0].startswith(":") and bool(re.search(r"\w $", before))
        # A log's own fields follow its message, which may end in such a word or in a URL.
        if after[0] == ": " and (is_sentence or before.endswith("/")) and _LOG_FIELD.match(text, after.end()):
            continue
        for start, end, is_quoted in _values(text, after.end()):
            value, covered = text[start:end], end
            is_clear = is_quoted and name.lastgroup == "password"
            is_plain_url = re.match(r"https?://[^@]*$", value) and "webhook" not in name[0]
            shortest = 16 if is_sentence and not is_quoted else 5
            if len(value) >= shortest and (is_clear or (looks_random(value) and not is_plain_url)):
                yield start, end, name.lastgroup or "secret"


def _values(text: str, at: int) -> Iterator[tuple[int, int, bool]]:
    """The value, and in a plan the new one after the arrow."""
    for _ in range(2):
        if not (value := _VALUE.match(text, at)):
            return
        group = next(name for name in ("lines", "quoted", "bare") if value[name] is not None)
        start, end = value.span(group)
        scheme = _SCHEME.match(text, start, end)
        yield scheme.end() if scheme else start, end, group != "bare"
        if not (arrow := _ARROW.match(text, value.end())):
            return
        at = arrow.end()
