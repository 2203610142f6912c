"""Text that knows where in the thread it stands."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self

LOG = -1  # the post number of a log that the report links to


@dataclass(frozen=True)
class Found:
    """A value, and the place that it came from. Line 0 of the opening post is the title."""

    value: str
    post: int
    line: int


@dataclass(frozen=True)
class Passage:
    text: str
    post: int = 0
    line: int = 1
    role: str = "description"
    heading: str = ""
    fenced: bool = False

    def found(self, value: str) -> Found:
        return Found(value, self.post, self.line)

    def lines(self) -> Iterator[Self]:
        return (replace(self, text=text, line=self.line + n) for n, text in enumerate(self.text.split("\n")))

    def find(self, pattern: str | re.Pattern[str]) -> Iterator[Found]:
        """The pattern's first group, or else all that it matches."""
        line, counted = self.line, 0
        for match in re.finditer(pattern, self.text):
            group = 1 if match.re.groups else 0
            line += self.text.count("\n", counted, match.start(group))
            counted = match.start(group)
            yield Found(match[group], self.post, line)


def find(pattern: str | re.Pattern[str], passages: Iterable[Passage]) -> Iterator[Found]:
    return (found for passage in passages for found in passage.find(pattern))


def distinct(found: Iterable[Found], most: int = 50) -> list[Found]:
    """Each value once, at the first place that has it."""
    first: dict[str, Found] = {}
    for it in found:
        if len(first) >= most:
            break
        first.setdefault(it.value, it)
    return list(first.values())


def place_name(post: int, line: int) -> str:
    if post == LOG:
        return "the log"
    return f"{f'comment {post}' if post else 'the report'}, line {line}" if line else "the title"
