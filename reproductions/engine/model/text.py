"""Text made fit to be stored and shown."""

import re

_ESCAPES = re.compile(r"(?:\x1b|␛|�|\^\[|\\x1b|\\u001b|\\033)\[[0-9;?]*[A-Za-z]|\[[0-9;]{1,12}m(?=[\[│╷╵\s]|Error|$)")


_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u200b\ufeff]")


_SPACES = re.compile(r"[\u00a0\u2000-\u200a\u202f]")


def clean(text: str) -> str:
    """Without terminal escapes and control characters, and with plain spaces and Unix line ends."""
    text = _SPACES.sub(" ", text)
    return _CONTROL.sub("", _ESCAPES.sub("", text.replace("\r\n", "\n").replace("\r", "\n")))


def one_line(text: str) -> str:
    return " ".join(text.split())
