"""Strings that hold a text of their own, such as JSON within JSON, read as that text."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from reproductions.engine.secrets.literals import Span

_ESCAPE = re.compile(r'\\(?:["\\/nrt]|u00[2-7][0-9a-fA-F])')
_TELLING = re.compile(r'\\(?:["n]|u00[23])')
_QUOTE = re.compile(r'\\"')
_QUOTE_OR_BACKSLASH = re.compile(r'\\["\\]')
_ESCAPED_LINE = re.compile(r'\n *+\\"')
_FIELD = re.compile(r'(?:[^"\\\n]++|\\++"?)*+')
_REST = re.compile(r'(?:[^"\\\n]++|\\.)*+')
_LETTERS = {"n": "\n", "r": "\r", "t": "\t"}


@dataclass
class Unescaped:
    start: int
    written: str
    escape: re.Pattern[str] = _ESCAPE

    @cached_property
    def text(self) -> str:
        return self.escape.sub(_character, self.written)

    def outside(self, span: Span) -> Span:
        """The same span in the text around the string."""
        places, lost = self._shifts
        start, end = (self.start + at + lost[bisect_right(places, at) - 1] for at in (span.start, span.end))
        return span._replace(start=start, end=end)

    @cached_property
    def _shifts(self) -> tuple[list[int], list[int]]:
        """The place in the text after each escape, and how many characters were lost up to there."""
        places, lost = [0], [0]
        for escape in self.escape.finditer(self.written):
            lost.append(lost[-1] + len(escape[0]) - 1)
            places.append(escape.end() - lost[-1])
        return places, lost


def escaped_in(text: str) -> Iterator[Unescaped]:
    """Yields each string that has an escape in it, even if a quote before it or its own end is missing."""
    if _ESCAPED_LINE.search(text):  # a log in JSON gives a body line by line, each in a string of its own
        yield Unescaped(0, text, _QUOTE_OR_BACKSLASH)
    at = 0
    while escape := _TELLING.search(text, at):
        start = max(at, *(text.rfind(sign, at, escape.start()) + 1 for sign in '"\n'))
        rest = _REST.match(text, start)
        assert rest
        at = max(rest.end(), escape.end())
        if at - start >= 12:
            yield Unescaped(start, text[start:at])
        # In a log's field only the quotes are escaped, so any other backslash is the document's own.
        if text.endswith('="', 0, start) and text[start] in "{[" and (field := _FIELD.match(text, start)):
            if field[0].count("\\") > field[0].count('\\"'):
                yield Unescaped(start, field[0], _QUOTE)
            at = max(at, field.end())


def _character(escape: re.Match[str]) -> str:
    letter = escape[0][1]
    return chr(int(escape[0][2:], 16)) if letter == "u" else _LETTERS.get(letter, letter)
