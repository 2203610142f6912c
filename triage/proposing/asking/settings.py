"""Which model is asked, where, and how much. No error here quotes a value that could hold a key."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from reproductions.engine.model.errors import BadInput

HOSTED = {"anthropic": "https://api.anthropic.com", "openai": "https://api.openai.com/v1"}


@dataclass(frozen=True)
class Model:
    """What any process may know."""

    protocol: str
    name: str  # empty for the only one that its server has
    url: str  # empty for its maker's own service
    calls_a_day: int
    seconds: int  # for one answer

    def __str__(self) -> str:
        return f"{self.protocol}:{self.name}" if self.name else "the server's own model"


@dataclass(frozen=True)
class Endpoint:
    """What only the process that asks the model knows."""

    model: Model
    url: str
    key: str = field(repr=False)


def chosen_model() -> Model | None:
    if not (text := _given("TFREPRO_MODEL")):
        return None
    protocol, _, name = text.partition(":")
    if protocol in ("http", "https"):
        if _given("TFREPRO_MODEL_URL"):
            raise BadInput("TFREPRO_MODEL is an address, and so is TFREPRO_MODEL_URL. Write the first as openai:NAME.")
        protocol, name, url = "openai", "", _address("TFREPRO_MODEL", "openai")
    elif protocol in HOSTED and re.fullmatch(r"[!-~]{1,150}", name):
        url = _address("TFREPRO_MODEL_URL", protocol)
    else:
        raise BadInput(
            "TFREPRO_MODEL must be anthropic:NAME, openai:NAME, or the address of a server with OpenAI's API, such as "
            "http://127.0.0.1:8080/v1. For one model of such a server, give openai:NAME and TFREPRO_MODEL_URL."
        )
    return Model(protocol, name, url, _count("TFREPRO_MODEL_CALLS", 100), _count("TFREPRO_MODEL_SECONDS", 120))


def chosen_endpoint() -> Endpoint | None:
    """The model's address and key, if one is set.

    The maker's usual variables count too, but that key never goes to an address that was given for tfrepro.
    """
    if not (model := chosen_model()):
        return None
    usual = model.protocol.upper()
    variable = "TFREPRO_MODEL_KEY" if model.url or _given("TFREPRO_MODEL_KEY") else f"{usual}_API_KEY"
    if not re.fullmatch(r"[!-~]*", key := _given(variable)):
        raise BadInput(f"{variable} has a space or another character that no key has.")
    url = model.url or _address(f"{usual}_BASE_URL", model.protocol)
    if not (url or key):
        raise BadInput(f"{model} needs a key in TFREPRO_MODEL_KEY, or a server of your own in TFREPRO_MODEL_URL.")
    return Endpoint(model, url or HOSTED[model.protocol], key)


def _given(variable: str) -> str:
    return os.environ.get(variable, "").strip()


def _address(variable: str, protocol: str) -> str:
    if not (text := _given(variable).rstrip("/")):
        return ""
    with suppress(ValueError):
        url = urlsplit(text)
        if "@" in url.netloc or url.query:
            raise BadInput(f"{variable} must hold no password or query. Give the key in TFREPRO_MODEL_KEY.")
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and re.fullmatch(r"[!-~]+", text):
            if protocol == "anthropic":  # whose library adds the version itself
                return text.removesuffix("/v1")
            return text.removesuffix("/chat/completions") if url.path else f"{text}/v1"
    raise BadInput(f"{variable} must be an address such as http://127.0.0.1:8080/v1.")


def _count(variable: str, default: int) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,5}", text := _given(variable) or str(default)):
        raise BadInput(f"{variable} must be a whole number from 1 to 999999, not {text!r}.")
    return int(text)
