"""Finds the secrets in a log: those that people paste too, and those that only APIs send.

It works on text, since the same rules serve for a body and for the log's own lines, where quotes may be escaped.
"""

import re
from collections.abc import Iterator

from reproductions.engine.secrets.literals import Span
from triage.reading.secrets import finding

# A backslash or a quote within a string, which may itself be within a string. "escape" is what precedes its own quotes.
_ESCAPED = r"(?P=escape)\\(?:(?P=escape)\\|(?P=quote))|\\(?P=quote)"
_Q = r'\\{0,3}"'
_GAP = r"(?:\s|\\{1,2}[nt]){0,60}+"
# One that is cut off is still a secret.
_STRING = rf'(?P<quote>(?P<escape>\\{{0,3}})")(?P<value>(?:{_ESCAPED}|(?!(?P=quote)).)++)'
_IS = rf"{_Q}{_GAP}:{_GAP}"
_SECRET_NAMES = (
    r"(?:Secret(?:String|Binary|AccessKey)|Plaintext|plaintext|privateKeyData|PrivateKey|SessionToken|KeyMaterial"
    r"|[pP]assword|secretText|client_secret|client_assertion|(?:access|refresh|id)_token"
    r"|keyString|rawKey|rsaEncryptedKey|authString|secureValue|[iI]nstrumentationKey)"
)
# Each has the secret in its group "value".
_RULES = [
    (kind, re.compile(pattern))
    for kind, pattern in (
        ("secret", rf"{_SECRET_NAMES}{_IS}{_STRING}"),
        ("secret", rf"{_SECRET_NAMES}(?:>|\\u003e)(?P<value>(?:[^<>\n\\]|\\u0026)++)(?=</|\\u003c/)"),
        ("secret", rf"(?:{_SECRET_NAMES}|assertion)=(?P<value>[\w%.~+*-]++)(?=[&\"\\\n]|$)"),
        ("secret", rf'payload{_IS}\{{[^{{}}]{{0,1000}}?"data{_IS}{_STRING}'),
        ("private key", r"client-key-data: (?P<value>[\w+/=]++)"),
        ("cookie", r"[Cc]ookie(?:: |=\"|\":\")(?P<value>[^\r\n\"\\]{8,}+)"),
        ("authorization", r"[Aa]uthorization(?:: |=\"|\":\")(?!AWS4)[\w-]{2,30} (?P<value>[^\s\"\\]{8,}+)"),
        ("cloud key", rf'"key[12]{_IS}{_Q}(?P<value>[\w+/=]{{32,}}+)'),
        ("cloud key", rf'"(?:primary|secondary){_IS}{_Q}(?P<value>[\w+/]{{40,}}+={{0,2}}){_Q}'),
        ("cloud key", r"InstrumentationKey=(?P<value>[\w-]{16,}+)"),
        ("cloud key", r"(?:AccountKey|SharedAccessKey)=(?P<value>[\w+/=]{16,}+)"),
    )
]
# Maps whose every value is a key, under a name that the user chose.
_KEYS = re.compile(rf"(?:function|system)Keys{_IS}\{{[^{{}}]*+")
_ENTRY = re.compile(rf"{_IS}{_STRING}")
# A field that is only called "value" is a secret by its neighbours.
_VALUE = re.compile(rf'"[Vv]alue{_IS}{_STRING}')
_BEFORE = re.compile(
    rf"(?:SecureString|{_Q}keyName{_Q}|{_Q}(?:password2?|cluster(?:Admin|User|MonitoringUser)){_Q},)[^{{}}]*$"
    rf"|(?:kubeconfigs|[sS]ecrets){_IS}\[[^\]]*$|/listSecrets\b(?:[^\]]|\](?!\s*\}}))*$"
    r"|POST /apikeys\b[^}]*(?:\},[^}]*)?$"
    rf"|PUT /secrets/[^{{}}]*\{{[^{{}}]*(?:\{{[^{{}}]*\}}[^{{}}]*){{0,2}}$"
)
_AFTER = re.compile(r"[^{}]*(?:SecureString|\.vault\.[\w.]+/secrets/)")
_BESIDE = re.compile(rf'"(?:connectionString|stageKeys){_IS}|"type{_IS}{_Q}API_KEY')
_CLUES = ("SecureString", "keyName", '"password', '"cluster', "kubeconfigs", "ecrets", "/apikeys")
_CLUES_BESIDE = ("connectionString", "stageKeys", "API_KEY")
PATH_OF_A_SECRET = re.compile(r"/secrets/|/listSecrets\b|/apikeys\b|/v1/(?:secret|kv)\b")  # where only the URL tells
_NEAR = 1000
_WORDS = re.compile(r"[A-Za-z]{1,15}|[a-z]{1,20}\d{0,3}(?:[-_][a-z]{0,20}+\d{0,3}+)+")
_HARMLESS_VALUE = re.compile(
    r"(?i)(?:en|dis)abled|required|optional|none|null|true|false|alias/.*|.*\*{4}.*|\[?redacted\]?"
)


def secrets_in(text: str) -> Iterator[Span]:
    for span in [*(Span(*it) for it in _from_apis(text)), *_as_pasted(text)]:
        if not _HARMLESS_VALUE.fullmatch(text, span.start, min(span.end, span.start + 200)):
            yield span


def _from_apis(text: str) -> Iterator[tuple[int, int, str]]:
    for kind, rule in _RULES:
        yield from ((*found.span("value"), kind) for found in rule.finditer(text))
    for keys in _KEYS.finditer(text):
        yield from ((*found.span("value"), "cloud key") for found in _ENTRY.finditer(text, *keys.span()))
    is_near, is_beside = (any(clue in text for clue in it) for it in (_CLUES, _CLUES_BESIDE))
    for found in _VALUE.finditer(text) if is_near or is_beside else ():
        start, end = found.span()
        before, after = text[max(0, start - _NEAR) : start + 1], text[end : end + _NEAR]
        if (is_near and (_BEFORE.search(before) or _AFTER.match(after))) or (
            is_beside and _BESIDE.search(_same_object(before, after))
        ):
            yield *found.span("value"), "secret"


def _same_object(before: str, after: str) -> str:
    """The other fields of a JSON object, without the objects in them."""
    for _ in range(3):
        before, after = (re.sub(r"\{[^{}]*\}", "", it) for it in (before, after))
    return before.rpartition("{")[2] + after.partition("}")[0]


def _as_pasted(text: str) -> Iterator[Span]:
    for span in finding.secrets_in([text])[0]:
        value = text[span.start : span.end]
        is_word = (
            span.kind == "secret" and len(value) < 16 and _WORDS.fullmatch(value)
        )  # a secret's name, or a column's
        if not (span.is_number or is_word):  # a mask in a number's place would not be JSON
            yield span
