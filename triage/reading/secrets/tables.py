"""Secrets in a column that is named as one: in Markdown, in CSV, or in a table that a command drew."""

import re

from reproductions.engine.secrets.literals import Findings
from reproductions.engine.secrets.names import Odds, Sign, sign_of
from reproductions.engine.secrets.outline import Literal

_TITLE = r"[ *`\"]{0,80}+[A-Za-z][\w ()-]{0,80}+[ *`\"]{0,80}+"
_HEADER = re.compile(rf"(?m)^ {{0,8}}+\|?{_TITLE}(?P<divider>[|,\t])(?:{_TITLE}(?P=divider)?){{1,30}}+\r?$")
_ROW = re.compile(r"\n([^\n]{1,2000}+)")
_RULE = re.compile(r"[-+|=: \r]+")
_WORD = re.compile(r"""[ |*`"]*+([^\s|*`"]++)[ |*`"\r]*+""")


def take(findings: Findings) -> None:
    text, at = findings.text, 0
    while header := _HEADER.search(text, at):
        at, signs = header.end(), [_sign_of_a_title(it) for it in header[0].split(header["divider"])]
        while any(it.odds for it in signs) and (row := _ROW.match(text, at)):
            if len(cells := row[1].split(header["divider"])) == len(signs):
                _take_cells(findings, row.start(1), cells, signs)
            elif not _RULE.fullmatch(row[1]):
                break
            at = row.end()


def _sign_of_a_title(title: str) -> Sign:
    """Returns no sign for a sentence. A column can also hold words such as "yes", so its values must look random."""
    return sign_of(title).weakened() if len(title.split()) <= 3 else Sign(Odds.NONE)


def _take_cells(findings: Findings, at: int, cells: list[str], signs: list[Sign]) -> None:
    for cell, sign in zip(cells, signs, strict=True):
        if word := _WORD.fullmatch(findings.text, at, at + len(cell)):
            findings.take_literal(Literal(*word.span(1)), sign)
        at += len(cell) + 1
