"""Encrypts credentials and original logs. The key is not in the database, and only a process that needs it loads it."""

import base64
import hashlib
from functools import cache, lru_cache
from typing import Any

import zstandard
from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings

from reproductions.engine.model.errors import Fault

PREFIX = "sealed_"  # of each field that is encrypted


class WrongKey(Fault):
    pass


@cache
def _cipher() -> Fernet:
    return _cipher_of(settings.CREDENTIALS_KEY())


def _cipher_of(key: str) -> Fernet:
    return Fernet(base64.urlsafe_b64encode(hashlib.sha256(key.encode()).digest()))


def seal(secret: str) -> str:
    return secret and _cipher().encrypt(secret.encode()).decode()


@lru_cache(maxsize=1000)
def unseal(sealed: str) -> str:
    try:
        return sealed and _cipher().decrypt(sealed.encode()).decode()
    except InvalidToken:
        raise WrongKey(
            "A stored credential was encrypted with another key. Enter it again, or give that key to `tfrepro unlock`."
        ) from None


def seal_file(data: bytes) -> bytes:
    return _cipher().encrypt(zstandard.compress(data))


def unseal_file(sealed: bytes) -> bytes:
    try:
        return zstandard.decompress(_cipher().decrypt(sealed))
    except InvalidToken:
        raise WrongKey("It was encrypted with another key. Give that key to `tfrepro unlock`.") from None


def opens(sealed: str | bytes | memoryview) -> bool:
    try:
        if sealed:
            _cipher().extract_timestamp(_token(sealed))  # which checks its signature
    except InvalidToken:
        return False
    return True


def resealed(sealed: str | bytes | memoryview, old_key: str) -> str | bytes | memoryview:
    """Encrypts it again with this install's key. What the old key does not open is returned as it is."""
    try:
        token = _cipher().encrypt(_cipher_of(old_key).decrypt(_token(sealed)))
    except InvalidToken:
        return sealed
    return token.decode() if isinstance(sealed, str) else token


def _token(sealed: str | bytes | memoryview) -> bytes:
    return sealed.encode() if isinstance(sealed, str) else bytes(sealed)


class Sealed:
    """A model's attribute that is kept, encrypted, in the field of the same name after "sealed_"."""

    def __set_name__(self, _: type, name: str) -> None:
        self.field = PREFIX + name

    def __get__(self, row: Any, _: type) -> str:
        return unseal(getattr(row, self.field)) if row else ""

    def __set__(self, row: Any, secret: str) -> None:
        setattr(row, self.field, seal(secret))
