"""A stream of bytes as lines of bounded length."""

import codecs
from collections.abc import Iterator
from typing import IO

LONGEST_LINE = 4_000_000
_BLOCK = 1 << 16


def lines_in(stream: IO[bytes]) -> Iterator[str]:
    """Without their line feeds. What a line has beyond the limit is dropped."""
    parts: list[str] = []
    size = 0
    for text in _decoded(stream):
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


def _decoded(stream: IO[bytes]) -> Iterator[str]:
    block = stream.read(_BLOCK)
    decoder = codecs.getincrementaldecoder(_encoding(block))(errors="replace")
    while block:
        yield decoder.decode(block)
        block = stream.read(_BLOCK)
    yield decoder.decode(b"", final=True)


def _encoding(start: bytes) -> str:
    """PowerShell's ">" writes UTF-16, and a tail of such a file has lost its mark."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if start[1:200:2].count(0) > 50:
        return "utf-16-le"
    return "utf-16-be" if start[0:200:2].count(0) > 50 else "utf-8-sig"
