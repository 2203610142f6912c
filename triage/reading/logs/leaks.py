"""Finds the secrets in a log: those that people paste too, and those that only APIs send.

It works on text, since the same rules serve for a body and for the log's own lines, where quotes may be escaped.
"""

import re
from collections.abc import Iterator

from triage.reading.secrets import ESCAPED, Span, spans_in

_Q = r'\\{0,3}"'
_GAP = r"(?:\s|\\{1,2}[nt]){0,60}+"
# One that is cut off is still a secret.
_STRING = rf'(?P<quote>(?P<escape>\\{{0,3}})")(?P<value>(?:{ESCAPED}|(?!(?P=quote)).)++)'
_IS = rf"{_Q}{_GAP}:{_GAP}"
_SECRET_NAMES = (
    r"(?:Secret(?:String|Binary|AccessKey)|Plaintext|plaintext|privateKeyData|PrivateKey|SessionToken|KeyMaterial"
    r"|[pP]assword|secretText|client_secret|client_assertion|(?:access|refresh|id)_token)"
)
# Each has the secret in its group "value".
_RULES = [
    (kind, re.compile(pattern))
    for kind, pattern in (
        ("secret", rf"{_SECRET_NAMES}{_IS}{_STRING}"),
        ("secret", rf"{_SECRET_NAMES}(?:>|\\u003e)(?P<value>(?:[^<>\n\\]|\\u0026)++)(?=</|\\u003c/)"),
        ("secret", rf"(?:{_SECRET_NAMES}|assertion)=(?P<value>[\w%.~+*-]++)(?=[&\"\\\n]|$)"),
        ("secret", rf"payload{_IS}\{{{_GAP}{_Q}data{_IS}{_STRING}"),
        ("private key", r"client-key-data: (?P<value>[\w+/=]++)"),
        ("cookie", r"[Cc]ookie(?:: |=\"|\":\")(?P<value>[^\r\n\"\\]{8,}+)"),
        ("authorization", r"[Aa]uthorization(?:: |=\"|\":\")(?!AWS4)[\w-]{2,30} (?P<value>[^\s\"\\]{8,}+)"),
        ("cloud key", rf'"key[12]{_IS}{_Q}(?P<value>[\w+/=]{{32,}}+)'),
        ("cloud key", r"(?:AccountKey|SharedAccessKey)=(?P<value>[\w+/=]{16,}+)"),
    )
]
# A field that is only called "value" is a secret by its neighbours.
_VALUE = re.compile(rf'"[Vv]alue{_IS}{_STRING}')
_BEFORE = re.compile(
    rf"(?:SecureString|{_Q}keyName{_Q}|{_Q}(?:password2?|cluster(?:Admin|User|MonitoringUser)){_Q},)[^{{}}]*$"
    rf"|kubeconfigs{_IS}\[[^\]]*$|PUT /secrets/[^{{}}]*\{{[^{{}}]*(?:\{{[^{{}}]*\}}[^{{}}]*){{0,2}}$"
)
_AFTER = re.compile(r"[^{}]*(?:SecureString|\.vault\.[\w.]+/secrets/)")
_CLUES = ("SecureString", "keyName", '"password', '"cluster', "kubeconfigs", "/secrets/")
_NEAR = 1000
_WORDS = re.compile(r"[A-Za-z]{1,15}|[a-z]{1,20}\d{0,3}(?:[-_][a-z]{0,20}+\d{0,3}+)+")
_FIELD = re.compile(r"[@a-z][a-z_.]{2,60}=[^=]")
# Names that end like a secret's, of what only orders pages or tells retries apart.
_HARMLESS_NAME = re.compile(
    r"(?i)(?:request|pagination|skip|paging|starting|update|forward|backward|caller)[-_]?token\W{1,9}$"
)
_HARMLESS_VALUE = re.compile(
    r"(?i)(?:en|dis)abled|required|optional|none|null|true|false|alias/.*|.*\*{4}.*|\[?redacted\]?"
)


def secrets_in(text: str) -> Iterator[Span]:
    for start, end, kind in [*_from_apis(text), *_as_pasted(text)]:
        if not _HARMLESS_VALUE.fullmatch(text, start, min(end, start + 200)):
            yield start, end, kind


def _from_apis(text: str) -> Iterator[Span]:
    for kind, rule in _RULES:
        yield from ((*found.span("value"), kind) for found in rule.finditer(text))
    for found in _VALUE.finditer(text) if any(clue in text for clue in _CLUES) else ():
        start, end = found.span()
        if _BEFORE.search(text[max(0, start - _NEAR) : start + 1]) or _AFTER.match(text, end, end + _NEAR):
            yield *found.span("value"), "secret"


def _as_pasted(text: str) -> Iterator[Span]:
    for start, end, kind in spans_in(text):
        before, value = text[max(0, start - 40) : start], text[start:end]
        is_number = bool(re.search(r'": ?$', before))  # a mask in its place would not be JSON
        is_word = kind == "secret" and len(value) < 60 and _WORDS.fullmatch(value)  # a secret's name, or a column's
        is_field = before.endswith(": ") and _FIELD.match(value)  # after a message that ends in "credentials"
        if not (is_number or is_word or is_field or _HARMLESS_NAME.search(before)):
            yield start, end, kind
