"""Masks the secrets that people paste. It is done first, so nothing that is stored, run or shown holds one.

A mask names what it hides, which is how a masked thread still tells of its leaks.
"""

import re
from collections.abc import Sequence

from reproductions.engine.messages import REDACTION

MASK = re.compile(r"<masked ([a-z ]{3,30})>")
MOST_REPEATED = 50
_NAME = (
    r"(?:(?P<password>password|passwd|passphrase|pwd)|secret|secret_string|token|credentials?|connection_?string"
    r"|(?:api|private|access|secret|shared|account|primary|secondary|master|license|app)_?key)(?:_wo|_base64)?"
)
_QUOTE = r"\\{0,3}[\"']"
# Each has a "value" group. The first to match names the secret.
_RULES = {
    name: re.compile(pattern)
    for name, pattern in {
        "cloud key": r"\b(?P<value>(?:AKIA|ASIA)[0-9A-Z]{16}|AIza[\w-]{35}|ya29\.[\w.-]{20,}"
        r"|[\w.~-]{3}\dQ~[\w.~-]{31,34})",
        "token": r"(?<![\w-])(?P<value>gh[pousr]_[\w.-]{30,}|github_pat_\w{40,}|glpat-[\w-]{20,}|xox[abprs]-[\w-]{10,}"
        r"|hv[sb]\.[\w-]{20,}|dop_v1_\w{40,}|\w{14}\.atlasv1\.[\w=-]{40,}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)",
        "authorization": rf"(?i)authorization(?:{_QUOTE})?[:=] ?\[?(?:{_QUOTE})?"
        r"(?:bearer|basic|token|sharedkey) (?P<value>[\w.~+/=:-]{6,})",
        "header": r"(?i)\b(?:x[-_][\w-]{0,30}(?:key|token|secret)|(?:api|private|dd-api|dd-application)-(?:key|token)"
        rf"|ocp-apim-subscription-key)(?:{_QUOTE})?[:=] ?\[?(?:{_QUOTE})?(?P<value>[\w.~+/=-]{{8,}})",
        "signature": r"(?i)(?:(?:[?&]|&amp;|\\u0026)(?:sig|x-amz-signature|x-goog-signature)|\bSignature)="
        r"(?P<value>[\w%+/=-]{16,})",
        "password": r"://[^\s:/@\"']{1,100}:(?P<value>[^\s/@\"']{3,200})@",
        "secret": rf"(?i){_NAME}(?:{_QUOTE})? {{0,60}}(?:=>|[:=]) {{0,4}}(?:{_QUOTE})"
        rf"(?P<value>(?:[^\"\\\n]|\\[^\"\n]){{6,5000}}?){_QUOTE}(?!\w)",
        "key": rf"(?i){_NAME}=(?P<value>[^\s\"'\\;&,<]{{6,}})",
        "setting": rf"(?im){_NAME}(?::| {{1,20}}=) {{1,20}}(?P<value>(?=\S{{0,200}}\d)[\w+/=!@#%^*~-]{{8,}})$",
        "variable": rf'(?i)variable "[\w-]{{0,60}}?{_NAME}" \{{[^{{}}]{{0,400}}?default *= *"(?P<value>[^"\n]{{6,}})"',
    }.items()
}
_PRIVATE_KEY = re.compile(
    r"(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)((?:(?:\s|\\{1,4}[nr]){0,40}[A-Za-z0-9+/=]{16,}+)++"
    r"(?:(?:\s|\\{1,4}[nr]){1,40}[A-Za-z0-9+/=]{1,15}(?=(?:\s|\\{1,4}[nr]){0,40}-----END))?)"
)
_STAND_IN = re.compile(
    r"(?i)\$\{|\$\(|^\$[A-Z_]+$|\{\{|sensitive|known after|^(?:var|local|data|module|each)\.|^(?:projects|arn)[/:]|^https?://[^@]*$"
    r"|^[\W_]*+(?:(?:my|your|some|the|fake|mock|dummy|test|example|sample|placeholder|change_?me|not|real|here|hidden"
    r"|removed|offline|password|secret|token|key|access|api|client|foo|bar|a|value|true|false|null)[\W_]*+)+$|^(.)\1*$"
)


def masked(texts: Sequence[str]) -> list[str]:
    """Texts are masked together, since an error in one may repeat a secret from another."""
    seen: dict[str, str] = {}
    results = [_masked(text, seen) for text in texts]
    # An ordinary word that serves as a password is not chased through the prose.
    repeated = [value for value in seen if len(value) >= 8 and not re.fullmatch(r"[A-Za-z][a-z_ -]*", value)]
    for value in sorted(repeated[:MOST_REPEATED], key=len, reverse=True):
        results = [text.replace(value, seen[value]) for text in results]
    return results


def _masked(text: str, seen: dict[str, str]) -> str:
    # Lines keep their numbers.
    text = _PRIVATE_KEY.sub(lambda key: f"{key[1]}<masked private key>" + "\n" * key[2].count("\n"), text)
    for name, rule in _RULES.items():

        def replace(match: re.Match[str], name: str = name) -> str:
            value = match["value"]
            if _STAND_IN.search(value[:200]) or REDACTION.search(value[:200]):
                return match[0]
            parts = match.groupdict()
            kind = name if "password" not in parts else "password" if parts["password"] else "secret"
            seen[value] = f"<masked {kind}>"
            start, end = match.span("value")
            return match.string[match.start() : start] + seen[value] + match.string[end : match.end()]

        text = rule.sub(replace, text)
    return text
