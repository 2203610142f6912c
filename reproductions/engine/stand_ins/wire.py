"""What a request or an answer holds, in any wire format."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import unquote


@dataclass(frozen=True)
class WireText:
    """Wire formats differ, so only words are compared."""

    words: frozenset[str]
    run_together: str
    names: frozenset[str]  # words with only hyphens, dots or underscores between them are one name

    @classmethod
    def of(cls, texts: Iterable[str]) -> "WireText":
        words = words_in(text := " ".join(texts))
        return cls(frozenset(words), "".join(words), frozenset(_names(text)))

    def has_whole_value(self, value: str) -> bool:
        """Whether it has the value: one word as a whole name, or a longer value in parts."""
        return _names(value) <= self.names if len(words_in(value)) == 1 else self.has_value(value)

    def holds(self, value: str) -> bool:
        """Whether it has the value, with its words in order unless that is a list or a document."""
        return self.has_value(value) if value.startswith(("[", "{")) else "".join(words_in(value)) in self.run_together

    def has_value(self, value: str) -> bool:
        return set(words_in(value)) <= self.words

    def has_field(self, name: str, value: str = "") -> bool:
        field = "".join(words_in(name)).removesuffix("s")
        return bool(re.search(rf"{field}s?(?:key)?(?:value)?{''.join(words_in(value))}", self.run_together))


def _plain(text: str) -> str:
    return re.sub(r"&\w+;|\\+[nrt]", " ", unquote(text).lower())


def words_in(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", _plain(text))


def _names(text: str) -> set[str]:
    return set(re.findall(r"[a-z0-9]+(?:[-._]+[a-z0-9]+)*", _plain(text)))


def is_distinctive(value: str | None) -> bool:
    """Whether finding it in a text means anything, with no field's name beside it."""
    return len("".join(words_in(value or ""))) >= 3 and (value or "").strip('"') not in ("true", "false", "null")
