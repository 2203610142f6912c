"""Finds a known secret where nothing marks it, however it is escaped or encoded there."""

import base64
import html
import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from urllib.parse import quote, quote_plus, unquote

from ahocorasick_rs import BytesAhoCorasick, Implementation, MatchKind

from reproductions.engine.secrets.values import decoded, is_stand_in, looks_random

LONGEST = 10_000
MOST_CHARACTERS = 2_000_000  # of all spellings, to bound the memory that a log of nothing but secrets takes
_BASE64_RUN = re.compile(r"[A-Za-z0-9+/]*+={0,2}")


def plain(written: str) -> str:
    """Returns a secret without its escapes, which differ between a form, JSON and XML."""
    for _ in range(2 if "\\" in written else 0):
        with suppress(ValueError):
            written = json.loads(f'"{written}"')
    return html.unescape(unquote(written)) if len(written) <= LONGEST else written


def is_distinct(value: str, kind: str = "") -> bool:
    """Whether it can only be the secret. An ordinary word that serves as a password is in names and prose too."""
    is_a_phrase = kind == "password" and len(value) >= 16
    return 6 <= len(value) <= LONGEST and (looks_random(value) or is_a_phrase)


def in_ascii(text: str) -> bytes:
    """Returns the text as ASCII, at the same offsets."""
    return text.encode("ascii", "replace")


class Chase:
    """All secrets are looked for in one pass, however many they are."""

    def __init__(self) -> None:
        self._masks: dict[str, str] = {}  # by spelling. Empty for a part of a longer run of base64
        self._search: tuple[BytesAhoCorasick, list[str]] | None = None
        self._size = 0

    def add(self, written: str, mask: str, kind: str) -> None:
        values = [written, plain(written)]
        if (inner := decoded(values[1])) and not is_stand_in(inner):
            values.append(inner.strip())
        for value in dict.fromkeys(values):
            if is_distinct(value, kind) and not self._masks.get(value) and self._size < MOST_CHARACTERS:
                spellings = dict.fromkeys(_in_base64(value), "") | dict.fromkeys(_escaped(value), mask)
                self._masks.update({it: mask for it, mask in spellings.items() if not self._masks.get(it)})
                self._size += sum(map(len, spellings))
                self._search = None

    def masked(self, text: str, mask_for_encoded: Callable[[str], str]) -> str:
        parts, at = [], 0
        for start, end, mask in self._found_in(text):
            parts += [text[at:start], mask or mask_for_encoded(text[start:end])]
            at = end
        return "".join([*parts, text[at:]])

    def _found_in(self, text: str) -> Iterator[tuple[int, int, str]]:
        """Yields each secret's start, end and mask. The mask is empty for base64 that holds a secret."""
        if not self._masks or len(text) < 6:
            return
        if not self._search:
            spellings = [in_ascii(it) for it in self._masks]
            search = BytesAhoCorasick(spellings, MatchKind.LeftmostLongest, Implementation.ContiguousNFA)
            self._search = search, list(self._masks.values())
        search, masks = self._search
        at = 0
        for index, start, end in search.find_matches_as_indexes(in_ascii(text)):
            if start < at:
                continue
            if not masks[index]:
                start, end = _whole_run(text, at, start, end)
            elif end - start < 12 and text[end : end + 1].isalnum():  # a short one can be the start of a word
                continue
            yield start, (at := end), masks[index]


def _escaped(value: str) -> list[str]:
    in_json = json.dumps(value)[1:-1]
    by_go = in_json.replace("&", "\\u0026").replace("<", "\\u003c").replace(">", "\\u003e")
    data = value.encode(errors="replace")
    in_bytes = [data.hex(), ", ".join(map(hex, data)), " ".join(map(str, data))]
    in_urls = [quote(data, safe=""), quote(data), quote_plus(data)]
    escaped = [in_json, by_go, json.dumps(by_go)[1:-1], html.escape(value), *in_urls, *in_bytes]
    return [it for it in [value, *escaped] if "\n" not in it]


def _in_base64(value: str) -> Iterator[str]:
    """The characters that depend on it alone, at each of the three places where it can start."""
    data = value.encode(errors="replace")
    for skipped in range(3):
        whole_groups = data[skipped : skipped + (len(data) - skipped) // 3 * 3]
        if len(whole_groups) >= 6:
            yield base64.b64encode(whole_groups).decode()
            yield base64.urlsafe_b64encode(whole_groups).decode()


def _whole_run(text: str, earliest: int, start: int, end: int) -> tuple[int, int]:
    while start > earliest and (text[start - 1] in "+/" or (text[start - 1].isalnum() and text[start - 1].isascii())):
        start -= 1
    run = _BASE64_RUN.match(text, end)
    assert run
    return start + (start > earliest and text[start - 1] == "\\"), run.end()  # not the letter of an escape
