"""The secrets that come from the environment. A worker that runs reports is given none of them."""

import os
import re

from reproductions.engine.model.errors import BadInput

_VARIABLES = ("TFREPRO_GITHUB_TOKEN", "TFREPRO_CREDENTIALS_KEY", "TFREPRO_METRICS_TOKEN")
_ADDRESSES = "TFREPRO_NOTIFY"
_OF_THE_MODEL = ("TFREPRO_MODEL_KEY", "OPENAI_", "ANTHROPIC_")  # its libraries read many, such as headers to send


def given() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name in _VARIABLES}


def of_the_model() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name.startswith(_OF_THE_MODEL)}


def of_the_notifier() -> dict[str, str]:
    return {_ADDRESSES: addresses()}


def addresses() -> str:
    return os.environ.get(_ADDRESSES, "").strip()


def environment_without_them() -> dict[str, str]:
    withheld = given() | of_the_model() | of_the_notifier()
    return {name: value for name, value in os.environ.items() if name not in withheld}


def github_token() -> str:
    token = os.environ.get("TFREPRO_GITHUB_TOKEN", "").strip()
    if not re.fullmatch(r"[!-~]*", token):
        raise BadInput("TFREPRO_GITHUB_TOKEN has a space or another character that no token has.")
    return token


def key() -> str:
    text = os.environ.get("TFREPRO_CREDENTIALS_KEY", "")
    if 0 < len(text) < 32:
        raise BadInput("TFREPRO_CREDENTIALS_KEY must have at least 32 characters.")
    return text


def metrics_token() -> str:
    token = os.environ.get("TFREPRO_METRICS_TOKEN", "").strip()
    if 0 < len(token) < 20:
        raise BadInput("TFREPRO_METRICS_TOKEN must have at least 20 characters.")
    return token
