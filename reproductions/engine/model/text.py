"""Text made fit to be stored and shown."""

import re

_ESCAPES = re.compile(
    r"(?:\x1b|␛|�|\^\[|\\x1b|\\u001b|\\033)\[[0-9;?]*[A-Za-z]|\[[0-9;]{1,12}m(?=[\[│╷╵\s]|Error|$)"
    r"|\[(?:[014]|[39]\d)m(?=[A-Za-z\"])"  # a code that lost its escape, unlike the wait in "[1m10s elapsed]"
)


_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u200b\ufeff]")


_SPACES = re.compile(r"[\u00a0\u2000-\u200a\u202f]")


_FENCED = re.compile(r"(`{3,}+|~{3,}+)[^\n`]{0,40}\n(.*)\1", re.DOTALL)


def clean(text: str) -> str:
    """The text without terminal escapes and control characters, and with plain spaces and Unix line ends."""
    text = _SPACES.sub(" ", text)
    return _CONTROL.sub("", _ESCAPES.sub("", text.replace("\r\n", "\n").replace("\r", "\n")))


def unfenced(text: str) -> str:
    """What is inside, if all of it is one block of code, as when it was copied from a chat or a comment."""
    found = _FENCED.fullmatch(text.strip())
    return found[2].strip() if found and f"\n{found[1]}" not in found[2] else text


def without_remarks(document: str) -> str:
    """JSON without the lines of comment that people add to it. The others keep their numbers."""
    return re.sub(r"(?m)^[ \t]*+//.*", "", document)


def without_error_numbers(text: str) -> str:
    """The text without the numbers that Python and Rust add, as in "[Errno 111] Connection refused"."""
    return re.sub(r"\[Errno -?\d+\] | \(os error \d+\)", "", text)


def one_line(text: str) -> str:
    return " ".join(text.split())
