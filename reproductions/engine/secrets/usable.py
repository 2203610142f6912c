"""What Terraform is given for a mask, where the provider would refuse the mask itself."""

import base64
import math
import random
import re
from functools import lru_cache
from urllib.parse import quote

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from reproductions.engine.secrets.values import ENCODED_MASK

MOST_KEYS = 8  # each takes some tenths of a second to make
_ENCODED = re.compile(r"<masked encoded secret(?: \d{1,7})?>")
_IN_A_URL = re.compile(r"(://[^\s:/\"]{0,100}:?)(<masked [a-z \d]{3,40}>)(?=@)")
_KEY = re.compile(
    r"-----BEGIN (?P<type>(?:RSA |EC )?)PRIVATE KEY-----(?P<mask><masked private key(?: \d{1,7})?>)"
    r"(?:\s*\n(?P<indent>[ \t]*+)|(?P<escape>\\+n)|\s*)-----END (?P=type)PRIVATE KEY-----"
)
_MASKED = re.compile(rf"<masked [a-z \d]{{3,40}}>|{ENCODED_MASK}|%3Cmasked%20|PRIVATE KEY-----")
_SMALL_FACTORS = math.prod(range(3, 2000, 2))


def usable(text: str) -> str:
    """Replaces masks with values that Terraform and the provider take.

    Equal masks give equal values and different ones different values, on every machine.
    """
    text = _ENCODED.sub(lambda mask: base64.b64encode(mask[0].encode()).decode(), text)
    text = _IN_A_URL.sub(lambda url: url[1] + quote(url[2]), text)
    return _KEY.sub(_throwaway_key, text, MOST_KEYS)


def is_masked(text: str) -> bool:
    """Whether it holds a mask, or what stands in for one. No private key of a reporter's gets this far."""
    return bool(_MASKED.search(text))


def _throwaway_key(found: re.Match[str]) -> str:
    line_end = found["escape"] or f"\n{found['indent'] or ''}"
    return line_end.join(_pem(found["type"], found["mask"]).splitlines())


@lru_cache(maxsize=MOST_KEYS)
def _pem(kind: str, seed: str) -> str:
    chance = random.Random(seed)
    key = ec.derive_private_key(chance.getrandbits(250), ec.SECP256R1()) if kind == "EC " else _rsa_key(chance)
    layout = serialization.PrivateFormat.TraditionalOpenSSL if kind else serialization.PrivateFormat.PKCS8
    return key.private_bytes(serialization.Encoding.PEM, layout, serialization.NoEncryption()).decode()


def _rsa_key(chance: random.Random, exponent: int = 65537) -> rsa.RSAPrivateKey:
    """Makes a key from a seed, which the library cannot. A stored run is found again only by the same text."""
    p, q = _prime(chance, exponent), _prime(chance, exponent)
    d, public = pow(exponent, -1, math.lcm(p - 1, q - 1)), rsa.RSAPublicNumbers(exponent, p * q)
    return rsa.RSAPrivateNumbers(p, q, d, d % (p - 1), d % (q - 1), rsa.rsa_crt_iqmp(p, q), public).private_key()


def _prime(chance: random.Random, exponent: int) -> int:
    while True:
        number = chance.getrandbits(1024) | 3 << 1022 | 1
        if math.gcd(number, _SMALL_FACTORS) == 1 and number % exponent != 1 and pow(2, number - 1, number) == 1:
            return number
