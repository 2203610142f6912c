"""What a name says of its value. Names are split into words, so that no prefix, suffix or digit hides one."""

import re
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple


class Odds(IntEnum):
    """That a value is a secret, by where it stands. The lower they are, the more it must look like one."""

    NONE = 0
    SLIM = 1
    FAIR = 2
    SURE = 3


class Sign(NamedTuple):
    odds: Odds
    kind: str = "secret"
    is_whole: bool = False  # all within the value is as secret, whatever it is called
    is_encoded: bool = False

    def weakened(self) -> "Sign":
        """Returns the sign for a value that can as well be a word or a name."""
        return self._replace(odds=min(self.odds, Odds.FAIR))


def _set_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


NO_SIGN = Sign(Odds.NONE)
MARKED = Sign(Odds.SURE, is_whole=True)  # as sensitive, by a schema, a variable, an output or a state
# Every name that gives a sign holds one of these.
STEMS = (
    "pass|pw|secret|token|key|cred|auth|psk|cookie|salt|pepper|seed|pin|pat(?![a-z])|jwt|bearer|hook|conn|sas|hmac"
    "|sensitive|otp|mnemonic|licen|community|_sk(?![a-z])|kennwort|wachtwoord|senha|contrasena"
)
_ENCODED = re.compile(r"(?i)b(?:ase)?64|binary")
_WORD = re.compile(r"[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_PASSWORD = re.compile(
    r".*(?:password|passwd|passphrase|passcode|pwd)|(?!by|com|sur|over).{0,10}pass|(?:db|root|admin)?pw"
    r"|.*(?:passwort|kennwort|wachtwoord|contrasena)|senha|passe"
)
_SURE = re.compile(
    r".+secret|.*token|psk|pepper|mnemonic|(?:api|auth|private|priv|access|secret|shared|preshared|account|master|app"
    r"|license|licence|application|client|subscription|encryption|signing|functions?|hmac|admin|integration|service"
    r"|unseal|recovery|gossip|crypt|cipher|storage)key|keymaterial|secret(?:string|value|text|data|binary)"
    r"|sensitive(?:content|value)|secure(?:value|string)"
)
_FAIR = re.compile(
    r"secret|.*credential|cred|cookie|salt|seed|pin|pat|jwt|bearer|sas|hmac|t?otp|auth|(?:primary|secondary)key"
    r"|conn(?:ection)?str(?:ing)?|webhook(?:ur[il])?|community(?:string)?"
)
# What is said about a secret, and is none: password_length, secret_id.
_ABOUT = _set_of(
    """
    id name arn length len version type ttl policy file filename path dir url uri endpoint enabled disabled required
    count size algorithm alg format prefix suffix mode method ref reference selector from lifetime duration expiry
    expiration expire expires validity period days hours minutes seconds time timeout date at age rotation
    permission scope description label tag annotation namespace region location project user username login email
    host hostname port domain issuer audience provider source field header parameter param attribute claim role kind
    status state fingerprint thumbprint usage spec stage identifier alias engine dbname database schema regex
    pattern charset character special public pub etag bucket vault ring store protocol encoding address server
    """
)
_NAMING = (_ABOUT - _set_of("login database server character")) | _set_of(
    "named called commit sha digest checksum revision build request trace zone account tenant subscription client app"
    " application resource instance accessor serial uid uuid kid run workspace ticket case for"
)
# These can also say whose secret it is: password_for_user.
_WHOSE = _set_of("user login host server database role project region store vault provider domain source stage")
_PUBLIC_IN_A_KEY = _set_of("kid n x y x5c x5t")  # of a JSON Web Key
# What comes before a word that then names no secret: next_token, require_password, hash_key.
_HARMLESS = re.compile(
    r"(?:^|_)(?:(?:next|page|continuation|creation|client|idempotency|sync|lock|change|child|request|pagination|skip"
    r"|paging|starting|update|forward|backward|caller|http|max|delta)_?token"
    r"|(?:public|pub|hash|range|partition|sort|row|object|tag|kms|ssh|host|authorized|cache|foreign|label|topology"
    r"|idempotency|site|publishable|state|s|project|parameter)_?key|(?:existing|pull|tls)_secret)$"
    r"|^(?:require|enable|disable|allow|use|manage|has|is|min|max|minimum|maximum|generate|create|store|skip)_"
)
# What may follow a secret's word and leave no doubt.
_PLAIN = _set_of("wo base b pem value string text plain plaintext hash hex data encoded old new prod dev test")


def words_in(name: str) -> list[str]:
    """Returns a name's words, in lower case and in the singular."""
    words = (word.lower() for word in _WORD.findall(name[-120:]))
    return [
        word if word in _ABOUT or word.endswith(("ss", "sas")) else word.removesuffix("s") or word for word in words
    ]


def sign_within(outer: Sign, key: str) -> Sign:
    """Returns the sign for an entry of a secret map, which can also hold a user and a host."""
    own, last = sign_of(key), "".join(words_in(key)[-1:])
    if outer.is_whole:
        return outer._replace(kind=own.kind) if own.kind == "password" else outer
    if key in _PUBLIC_IN_A_KEY and outer.odds == Odds.SLIM:
        return NO_SIGN
    if own.odds > outer.odds or own.odds == Odds.SURE:
        return own
    if last not in _ABOUT:
        return outer
    return outer.weakened() if outer.odds == Odds.SURE and last not in ("id", "arn", "name", "version") else NO_SIGN


@lru_cache(maxsize=4096)
def sign_of(name: str) -> Sign:
    words = words_in(name)
    for end in range(len(words), 0, -1):
        if sign := _sign_of_last(words[:end]):
            rest = set(words[end:])
            if words[-1] in rest & _ABOUT or _HARMLESS.search("_".join(words[:end])):
                return Sign(Odds.SLIM) if words[-1] in rest & _WHOSE and sign.odds > Odds.SLIM else NO_SIGN
            odds = sign.odds if rest <= _PLAIN else Odds(max(Odds.SLIM, sign.odds - 1))
            return sign._replace(odds=odds, is_encoded=bool(_ENCODED.search(name)))
    return NO_SIGN


def sign_in(text: str, at_least: Odds = Odds.SLIM) -> Sign:
    """The strongest that any name in a command, a path or a sentence gives."""
    sign = max(map(sign_of, re.findall(r"(?:\b[A-Za-z]++ (?=(?i:key)))?[A-Za-z][\w-]*+", text)), default=NO_SIGN)
    return sign if sign.odds >= at_least else NO_SIGN


def names_no_secret(label: str) -> bool:
    """Whether what follows this word is an id, a name or the like."""
    words = words_in(label)
    return bool(words) and (words[-1] in _NAMING or bool(_HARMLESS.search("_".join(words))))


def sign_of_marked(name: str) -> Sign:
    """Returns the sign for what is known to be sensitive. Its name still tells its kind."""
    return MARKED._replace(kind=sign_of(name).kind, is_encoded=bool(_ENCODED.search(name)))


def _sign_of_last(words: list[str]) -> Sign | None:
    last, pair = words[-1], "".join(words[-2:])
    if _PASSWORD.fullmatch(last):
        return Sign(Odds.SURE, "password")
    if last == "authorization":
        return Sign(Odds.FAIR, "authorization")
    if _SURE.fullmatch(last) or (_SURE.fullmatch(pair) and len(pair) > len(last)):
        return Sign(Odds.SURE)
    if _FAIR.fullmatch(last) or _FAIR.fullmatch(pair):
        return Sign(Odds.FAIR, "webhook" if "webhook" in pair else "cookie" if last == "cookie" else "secret")
    return Sign(Odds.SLIM) if last.endswith("key") or last in ("license", "licence", "sk") else None
