"""How an exchange is called in a table or a sentence."""

import re

from reproductions.engine.model.recording import Exchange

_URL = re.compile(r"(?:\w+://(?P<host>[^/?]*))?(?P<path>[^?]*)")


def host_of(exchange: Exchange) -> str:
    found = _URL.match(exchange.url)
    return (found and found["host"]) or ""


def path_of(exchange: Exchange) -> str:
    """Returns its URL without the host and the query."""
    found = _URL.match(exchange.url)
    return (found and found["path"]) or "/"


def name_of(exchange: Exchange) -> str:
    """Its operation, or else its method and path."""
    return exchange.operation or f"{exchange.method} {path_of(exchange)}"
