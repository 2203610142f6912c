"""A whole log with its secrets masked, line for line, so that it still reads into the same Recording."""

import re
import tempfile
from collections.abc import Iterable, Iterator
from typing import IO

from triage.reading.logs import advice
from triage.reading.logs.entries import HEAD, PIECE, entries_in
from triage.reading.logs.formats import message_in
from triage.reading.logs.lines import lines_in
from triage.reading.logs.masks import LogMasks
from triage.reading.logs.messages import Message, number_in

BLOCK = 200_000  # characters that are searched together, since what gives a secret away can be lines before it
MOST_AWAITED = 100
_JSON_LINE = re.compile(
    r'([^"=<{]{0,200}?\{"@level":"\w+","@message":")((?:[^"\\]++|\\.)*+)(","@module":"[^"]*","@timestamp":"[^"]*"\}\s*)'
)
_MARGIN = re.compile(r"(?:(?:[\w .-]{1,100}\t){0,2}\[?\d{4}-\d\d-\d\dT[\d:.]{8,20}Z\]? )?(?:  \| )?")
_STARTS_ENTRY = re.compile(r"\d{4}/\d\d/\d\d |\[[A-Z]{4,5}\]|HTTP Re|Sending HTTP|Received HTTP|AzureRM Re")


def scrubbed(stream: IO[bytes], masks: LogMasks) -> Iterator[str]:
    """Yields the masked log in pieces. The whole stream is read before the first piece is given."""
    if not any(entry.level for entry in entries_in(_lines(stream))):
        raise advice.not_a_log()
    has_bodies_apart = False
    for text in map("\n".join, _blocks(_lines(stream))):
        masks.reserve(text)
        has_bodies_apart |= "[aws-sdk-go]" in text
    with tempfile.TemporaryFile() as hidden:
        for block in _blocks(_lines(stream)):
            hidden.write(_hidden(block, masks).encode())
        lengths = _new_lengths(stream, hidden, masks) if has_bodies_apart else {}
        for block in _blocks(_with_lengths(_lines(hidden), lengths)):
            yield masks.chase("".join(f"{line}\n" for line in block))


def _lines(stream: IO[bytes]) -> Iterator[str]:
    stream.seek(0)
    return lines_in(stream)


def _blocks(lines: Iterable[str]) -> Iterator[list[str]]:
    """Groups lines into blocks, which are cut between entries unless one is very long."""
    block: list[str] = []
    size = 0
    for line in lines:
        if size > BLOCK and (size > 5 * BLOCK or _starts_entry(line)):
            yield block
            block, size = [], 0
        block.append(line)
        size += len(line) + 8
    yield block


def _starts_entry(line: str) -> bool:
    before, text, _ = _parts(line)
    return bool(HEAD.search(before) and _STARTS_ENTRY.match(text)) or '"timestamp":' in line


def _parts(line: str) -> tuple[str, str, str]:
    """What was said, between what Terraform put around it."""
    if found := _JSON_LINE.fullmatch(line):
        return found[1], found[2], found[3]
    head = HEAD.search(line, 0, 400)
    # What comes before a prefix is not searched, so it must not look like data.
    margin = head if head and not re.search(r'["=<{]|: ', line[: head.start()]) else _MARGIN.match(line)
    end = margin.end() if margin else 0
    text = line[end:].rstrip("\r")
    return line[:end], text, line[end + len(text) :]


def _hidden(block: list[str], masks: LogMasks) -> str:
    """Masks a block.

    A line that Terraform logged in pieces is put together again, since a mask would change a piece's length.
    """
    parts: list[tuple[str, list[str], str]] = []
    is_open = False
    for before, text, after in map(_parts, block):
        is_piece = len(text) > PIECE // 4 and len(text.encode()) == PIECE
        if is_open and "terraform-provider-" in before:
            parts[-1][1].append(text)
        else:
            parts.append((before, [text], after))
        is_open = is_piece and "terraform-provider-" in before
    texts = masks.hide("\n".join("".join(pieces) for _, pieces, _ in parts)).split("\n")
    return "".join(f"{before}{text}{after}\n" for (before, _, after), text in zip(parts, texts, strict=True))


def _new_lengths(original: IO[bytes], hidden: IO[bytes], masks: LogMasks) -> dict[int, tuple[int, int]]:
    """Finds the Content-Length headers that masking makes wrong.

    A body that is logged apart is known by its Content-Length. Gives the old and the new, by the response's line.
    """
    lengths: dict[int, tuple[int, int]] = {}
    awaited: list[tuple[int, int | None]] = []
    for (_, old), (line, new) in zip(_split_responses(original), _split_responses(hidden), strict=False):
        if old.awaits_body:
            awaited = [*awaited[-MOST_AWAITED:], (line, number_in(old.headers.get("content-length")))]
            continue
        size, new_size = (len(it.encode(errors="replace")) for it in (old.body, masks.chase(new.body)))
        fitting = [(line, length) for line, length in awaited if length is not None and 0 <= length - size <= 2]
        if fitting:
            line, length = min(reversed(fitting), key=lambda it: it[1])
            awaited.remove((line, length))
            lengths |= {line: (length, length + new_size - size)} if new_size != size else {}
    return lengths


def _split_responses(stream: IO[bytes]) -> Iterator[tuple[int, Message]]:
    for entry in entries_in(_lines(stream)):
        if entry.plugin and (message := message_in(entry)) and (message.awaits_body or message.kind == "body"):
            yield entry.line, message


def _with_lengths(lines: Iterable[str], lengths: dict[int, tuple[int, int]]) -> Iterator[str]:
    change = None
    for number, line in enumerate(lines, 1):
        if (change := lengths.get(number, change)) and f"Content-Length: {change[0]}" in line:
            line, change = line.replace(f"Content-Length: {change[0]}", f"Content-Length: {change[1]}", 1), None
        yield line
