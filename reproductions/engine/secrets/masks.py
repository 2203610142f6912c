"""Puts masks in the place of secrets. A mask names what it hides, which is how a masked thread tells of its leaks."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable

from reproductions.engine.secrets.literals import ENCODED, Span
from reproductions.engine.secrets.spellings import Chase, plain
from reproductions.engine.terraform.messages import LOG_MASK

MASK = re.compile(r"<masked ([a-z ]{3,30}?)(?: \d{1,7})?>")
_QUOTED = re.compile(r'(?<=["`])(?:[^"`\\\n]|\\.)++(?=["`])')


class Masks:
    """For texts that belong together. Equal secrets get one mask, and a second of a kind is <masked password 2>."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.given: dict[str, str] = {}  # by the secret, as it was written
        self._by_value: dict[str, str] = {}
        self._taken = {found[0] for text in texts for found in MASK.finditer(text)}
        self._counts: Counter[str] = Counter()
        self._chase = Chase()

    def hide(self, text: str, spans: Iterable[Span]) -> str:
        """Puts a mask in the place of each span. Lines keep their numbers."""
        parts, at = [], 0
        for start, end, kind, is_number in joined(spans):
            written = text[start:end]
            mask = MASK.fullmatch(written) and written
            if not mask:
                self.learn(written, mask := self._mask(written, kind))
            parts += [text[at:start], f'"{mask}"' if is_number else mask, line_ends(written)]
            at = end
        return "".join([*parts, text[at:]])

    def learn(self, written: str, mask: str) -> None:
        self.given[written] = mask
        self._chase.add(written, mask, "password" if "password" in mask else "")

    def chase(self, text: str) -> str:
        """Masks the same secrets where nothing marks them, as in an error's message."""
        return self._chase.masked(text, lambda encoded: self._mask(encoded, ENCODED))

    def in_prose(self, text: str) -> str:
        """As `chase`, and a secret that is a plain word goes too where it is quoted whole."""
        return self.chase(_QUOTED.sub(lambda it: self.given.get(it[0], it[0]), text))

    def _mask(self, written: str, kind: str) -> str:
        value = plain(written)
        while value not in self._by_value:
            self._counts[kind] += 1
            mask = f"<masked {kind} {self._counts[kind]}>".replace(" 1>", ">")
            if mask not in self._taken:
                self._by_value[value] = mask
        return self._by_value[value]


def joined(spans: Iterable[Span]) -> list[Span]:
    """Sorts the spans, and merges those that overlap. Of two alike, the first gives the kind."""
    result: list[Span] = []
    for span in sorted(spans, key=lambda it: (it.start, -it.end)):
        if not result or span.start >= result[-1].end:
            result.append(span)
        elif span.end > result[-1].end:
            result[-1] = result[-1]._replace(end=span.end)
    return result


def as_log_mask(mask: str) -> str:
    """The same mask as a log has it, where it must be valid in XML and URLs too."""
    return LOG_MASK.format(9_000_000 + zlib.crc32(mask[len("<masked ") : -1].encode()) % 10**6)


def line_ends(written: str) -> str:
    return "\n" * written.count("\n")
