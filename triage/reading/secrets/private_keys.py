"""The body of a private key, whatever margin its lines have, and even with its end cut off."""

import re
from collections.abc import Iterator

from reproductions.engine.secrets.literals import Span
from reproductions.engine.secrets.outline import LOG_PREFIX

_START = re.compile(r"-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----")
_GAP = rf"(?:[\s│|>+#]|- |\\{{1,4}}[nr]|{LOG_PREFIX}){{0,80}}"
_LINE = re.compile(rf"{_GAP}(?:(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]++|([A-Za-z0-9/=][A-Za-z0-9+/=]*+))")
_END = re.compile(rf"{_GAP}-----END|\s{{1,80}}=\w{{4}}\b")


def keys_in(text: str) -> Iterator[Span]:
    for begin in _START.finditer(text):
        end = begin.end()
        while line := _LINE.match(text, end):
            if line[1] and len(line[1]) < 16 and not (end > begin.end() and _END.match(text, line.end())):
                break
            end = line.end()
        if end > begin.end():
            yield Span(begin.end(), end, "private key")
