"""The one place where the bytes of a user's file become text."""

import codecs
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import IO

from charset_normalizer import from_bytes
from charset_normalizer.utils import identify_sig_or_bom

# In order of preference, so that valid UTF-8 is never taken for anything else. PowerShell's ">" writes UTF-16.
_UNICODE = ["utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be"]
# Terraform never writes a code page, so a log that is not valid UTF-8 has a few broken bytes, and no other encoding.
_OF_LOGS, _OF_EDITORS = _UNICODE, [*_UNICODE, "cp1252"]
_MOST_MESS = 3  # code and box drawing score far below it, and UTF-16 that is read byte by byte scores 4
_START, _BLOCK = 512, 1 << 16


def text_of(data: bytes) -> str:
    """The text of a file, in whichever encoding a person may have saved it."""
    candidates = _UNICODE if _is_mostly_utf_8(data) else _OF_EDITORS
    return data.decode(_encoding(data, candidates), "replace").removeprefix("\ufeff")


def _is_mostly_utf_8(data: bytes) -> bool:
    """Whether it is UTF-8 but for a few bytes, which must not have it all read as a code page."""
    text = data.decode(errors="replace")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return beyond_ascii > 2 * text.count("\ufffd")


def log_pieces(stream: IO[bytes]) -> Iterator[str]:
    """The text of a log, which is never held whole."""
    start = stream.read(_START)
    blocks = chain([start], iter(partial(stream.read, _BLOCK), b""))
    pieces = codecs.iterdecode(blocks, _encoding(start, _OF_LOGS), "replace")
    yield next(pieces, "").removeprefix("\ufeff")
    yield from pieces


def _encoding(data: bytes, candidates: list[str]) -> str:
    """The likeliest candidate. A byte order mark decides, even where the data ends within a character."""
    if (marked := identify_sig_or_bom(data)[0]) and marked in candidates:
        return marked
    matches = from_bytes(data, cp_isolation=candidates, threshold=_MOST_MESS, preemptive_behaviour=False)
    # Nearly any bytes are valid UTF-16, but then they have no spaces.
    fitting = [name for it in matches if " " in str(it) for name in it.could_be_from_charset]
    return min(fitting, key=candidates.index, default="utf_8")
