"""Numbered stand-ins for a log's secrets. They are valid in JSON, XML, forms and URLs, so requests still match."""

import html
import json
from collections import Counter
from contextlib import suppress
from urllib.parse import quote, quote_plus, unquote

from reproductions.engine.terraform.messages import LOG_MASK
from triage.reading.logs.leaks import secrets_in
from triage.reading.secrets import LOG_MASKED, looks_random

MOST_CHASED = 300


class Masks:
    """Every text goes through `hide`, and then, once all secrets are known, through `chase`."""

    def __init__(self) -> None:
        self.kinds: Counter[str] = Counter()  # of distinct secrets
        self._masks: dict[int, str] = {}  # by the secret's hash
        self._chased: dict[str, str] = {}  # by spelling
        self._longest_first: list[str] = []
        self._taken: set[int] = set()
        self._last = 0

    def reserve(self, text: str) -> None:
        """A scrubbed log has masks already, whose numbers must not be given to other secrets."""
        self._taken.update(map(int, LOG_MASKED.findall(text)))

    def hide(self, text: str) -> str:
        """Masks what its shape or its surroundings give away."""
        parts, at = [], 0
        for start, end, kind in sorted(secrets_in(text), key=lambda span: (span[0], -span[1])):
            if start >= at and not LOG_MASKED.fullmatch(value := text[start:end].strip()):
                parts += [text[at:start], self._mask(value, kind), "\n" * text.count("\n", start, end)]
                at = end
        return "".join([*parts, text[at:]])

    def chase(self, text: str) -> str:
        """Masks the same secrets where nothing marks them, as in an error's message."""
        if len(self._longest_first) != len(self._chased):
            self._longest_first = sorted(self._chased, key=len, reverse=True)
        for spelling in self._longest_first if len(text) >= 8 else ():
            text = text.replace(spelling, self._chased[spelling])
        return text

    def _mask(self, written: str, kind: str) -> str:
        value = _plain(written)
        if hash(value) not in self._masks:
            self._last += 1
            while self._last in self._taken:
                self._last += 1
            self._masks[hash(value)] = LOG_MASK.format(self._last)
            self.kinds[kind] += 1
        mask = self._masks[hash(value)]
        # An ordinary word would be found in names too. Each request has a signature of its own.
        is_distinct = 8 <= len(value) <= 5000 and looks_random(value) and "\n" not in written
        if is_distinct and kind != "signature" and len(self._chased) < MOST_CHASED:
            self._chased |= dict.fromkeys([written, *_spellings(value)], mask)
        return mask


def _plain(written: str) -> str:
    """One secret is escaped in one way in a form, and in another in JSON or XML."""
    for _ in range(2):
        with suppress(ValueError):
            written = json.loads(f'"{written}"')
    return html.unescape(unquote(written))


def _spellings(value: str) -> list[str]:
    in_json = json.dumps(value)[1:-1]
    by_go = in_json.replace("&", "\\u0026").replace("<", "\\u003c").replace(">", "\\u003e")
    data = value.encode(errors="replace")
    escaped = [in_json, by_go, json.dumps(by_go)[1:-1], quote(data, safe=""), quote_plus(data), html.escape(value)]
    return escaped if "\n" in value or "\\" in value else [value, *escaped]
