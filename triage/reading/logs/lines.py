"""A stream of bytes as lines of bounded length."""

from collections.abc import Iterator
from typing import IO

from reproductions.engine.model.decoding import log_pieces

LONGEST_LINE = 4_000_000


def lines_in(stream: IO[bytes]) -> Iterator[str]:
    """Yields a log's lines without their line feeds. What a line has beyond the limit is dropped."""
    parts: list[str] = []
    size = 0
    for text in log_pieces(stream):
        first, *others = text.split("\n")
        if size < LONGEST_LINE:
            parts.append(first[: LONGEST_LINE - size])
            size += len(first)
        if others:
            yield "".join(parts)
            yield from others[:-1]
            parts, size = [others[-1]], len(others[-1])
    if size:
        yield "".join(parts)
