"""Replaces given values and words, in a text and in a stored JSON document."""

import base64
import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import quote, quote_plus

MARK = "REDACTED"  # valid wherever HCL has a name or a string, and the engine knows that it is no real value
WORD = re.compile(r"(?!(?<=\\)[nrt])\w+(?:[-.+~%!$*^#]\w+)*")  # without the letter of an escape
# The program reads these values, and they hold no free text.
FIXED_KEYS = frozenset({
    "action", "cli", "cli_version", "configuration", "cues", "established_on", "failing_commands", "filed", "first_bad",
    "first_fixed", "flaw", "kind", "lacks", "last_bad", "last_good", "method", "omitted", "origin", "provider",
    "provider_constraint", "provider_version", "quantity", "release", "release_dates", "released_in",
    "resource", "resources", "role", "server_version", "stage", "state", "terraform_version", "untestable",
    "upgraded_from", "verdict", "version",
})  # fmt: skip
_FREE_KEYS = ("attributes", "configurations", "request_headers", "response_headers")  # the keys in these are anyone's
_PART = re.compile(r"\w+")
# Punctuation can divide a password into parts that are too short to tell. In quotes, the whole counts as a word too.
_UNBROKEN = re.compile(r"""([^\s"'`\\]{5,200}[^\s"'`\\.,:;])""")
_IN_QUOTES = re.compile(f'"{_UNBROKEN.pattern}[.,:;]?"')
_LINE_BREAK = r"(?:[ \t]*(?:\n|\\n)[\s│]*+)?"
_SHORTEST_ENCODED, _SHORTEST_START = 8, 12


@dataclass(frozen=True)
class Eraser:
    """Replaces the values and words that it is given. The words are in lower case."""

    # Each with what is put in its place. They go wherever they are: inside a word, wrapped, cut short or encoded.
    values: Mapping[str, str] = field(default_factory=dict)
    words: Collection[str] = frozenset()
    # Ordinary words go only beside the word that they stood beside, since our own sentences can have them too.
    after: Collection[tuple[str, str]] = frozenset()  # the second goes
    before: Collection[tuple[str, str]] = frozenset()  # the first goes

    def text(self, text: str) -> str:
        if self.words or self.after or self.before:  # first, since it leaves little for the slower search below
            text = self._without_words(text)
        if self.values:
            squeezed = _squeezed(text)
            for start, spelling, mark in self._spellings:
                text = _without(spelling, mark, text) if start in squeezed else text
        return text

    def document(self, value: Any, is_free: bool = False) -> Any:
        if isinstance(value, dict):
            return {
                key: it if key in FIXED_KEYS and not is_free else self.document(it, is_free or key in _FREE_KEYS)
                for key, it in value.items()
            }
        if isinstance(value, list):
            return [self.document(it, is_free) for it in value]
        return self.text(value) if isinstance(value, str) else value

    def values_in(self, text: str) -> dict[str, str]:
        """The values that the text holds, as they are spelled there, each with its mark."""
        return {found: mark for _, it, mark in self._spellings for found in re.findall(_wrapped(it), text)}

    @cached_property
    def _spellings(self) -> list[tuple[str, str, str]]:
        """The longest first, each between the start by which it is looked for and its mark."""
        found = {it: mark for value, mark in self.values.items() for it in spellings(value)}
        return [(_squeezed(it)[:_SHORTEST_START], it, found[it]) for it in sorted(found, key=len, reverse=True)]

    def _without_words(self, text: str) -> str:
        text = _UNBROKEN.sub(lambda it: MARK if it[0].lower() in self.words else it[0], text)
        found = list(WORD.finditer(text))
        names, parts, at = ["", *(it[0].lower() for it in found), ""], [], 0
        for match, previous, name, following in zip(found, names, names[1:], names[2:], strict=False):
            goes = name in self.words or (previous, name) in self.after or (name, following) in self.before
            parts += [text[at : match.start()], MARK if goes else self._without_parts(match[0])]
            at = match.end()
        return "".join([*parts, text[at:]])

    def _without_parts(self, word: str) -> str:
        """Erases within a compound word, since Terraform joins a value to others, as in a file's name."""
        return word if word.isalnum() else _PART.sub(lambda it: MARK if it[0].lower() in self.words else it[0], word)


def texts_in(document: Any) -> Iterator[str]:
    """The free texts in a stored document."""
    if isinstance(document, dict):
        document = [it for key, it in document.items() if key not in FIXED_KEYS]
    if isinstance(document, list | tuple):
        yield from (text for it in document for text in texts_in(it))
    elif isinstance(document, str):
        yield document


def words_in(texts: Iterable[str]) -> set[str]:
    return {word for text in texts for it in (WORD, _IN_QUOTES) for word in it.findall(text.lower())}


def spellings(value: str) -> Iterator[str]:
    yield from (value, json.dumps(value)[1:-1], quote(value, safe=""), quote_plus(value))
    if len(data := value.encode()) >= _SHORTEST_ENCODED:
        yield base64.b64encode(data).decode()
        # Within a longer text, its base64 depends on where it starts, and its ends on what is around it.
        for skipped in range(3):
            inner = data[skipped:]
            yield base64.b64encode(inner[: len(inner) // 3 * 3]).decode()


def _squeezed(text: str) -> str:
    return re.sub(r"\\n|[\s│]", "", text).lower()


def _without(spelling: str, mark: str, text: str) -> str:
    text = re.sub(_wrapped(spelling), mark, text)
    cut_short = rf"{_wrapped(spelling[:_SHORTEST_START])}\S{{0,{len(spelling)}}}?(?=…|\.\.\.|\Z)"
    return re.sub(cut_short, lambda it: mark if _squeezed(spelling).startswith(_squeezed(it[0])) else it[0], text)


def _wrapped(text: str) -> str:
    return "(?i)" + r"[\s│]+".join(_LINE_BREAK.join(map(re.escape, word)) for word in text.split())
