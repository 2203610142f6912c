"""Secrets that stand apart from their name: in what a command printed, in a comment, or in a plugin's complaint."""

import re

from reproductions.engine.secrets.literals import Findings
from reproductions.engine.secrets.names import Odds, Sign, sign_of
from reproductions.engine.secrets.outline import Literal

_ANSWERED = re.compile(
    r"(?m)^ {0,8}+(?P<command>(?:[$>%#❯] |PS[ >]|\S{1,60}[$#] |terraform |tofu |kubectl |vault )[^\n]{1,400}+)\n"
    r"""(?:\r?\n)? {0,8}+"?(?P<answer>[^\s"'`=]{6,}+={0,2})"?\r?$"""
)
_NAME = re.compile(r"[A-Za-z][\w-]*+")
_COMMENT = re.compile(r"[^\n#]{0,200}? (?:#|//)([^\n]{1,300})")
_IN_A_COMMENT = re.compile(r"""["'`]([^"'`]++)["'`]|(?<!\S)(?=\S*\d)([^\s"'`(),/]{8,}+)(?![^\s),])""")
_COMPLAINT = re.compile(r"(?:was|planned value) cty\.(?:[^\n]|\n(?![\s│]*+\n)){0,600}")
_IN_A_COMPLAINT = re.compile(r'StringVal\("((?:[^"\\]|\\.)++)"')


def take_answers(findings: Findings) -> None:
    """The one word that follows a command which asks for a secret."""
    for found in _ANSWERED.finditer(findings.text):
        sign = max(map(sign_of, _NAME.findall(found["command"])), default=Sign(Odds.NONE))
        if "nonsensitive(" in found["command"] or "output -raw" in found["command"]:
            sign = max(sign, Sign(Odds.SLIM))
        if sign.odds and not found["answer"].endswith((":", "...")) and not found["answer"].startswith("http"):
            findings.take_literal(Literal(*found.span("answer")), sign.weakened())


def take_beside(findings: Findings, value_start: int, sign: Sign) -> None:
    """People leave the real value in a comment after the reference that took its place."""
    text = findings.text
    if sign.odds == Odds.SURE and (comment := _COMMENT.match(text, value_start)):
        for found in _IN_A_COMMENT.finditer(text, *comment.span(1)):
            findings.take_literal(Literal(*found.span(found.lastindex or 0)), sign.weakened())
    if complaint := _COMPLAINT.match(text, value_start):
        for found in _IN_A_COMPLAINT.finditer(text, *complaint.span()):
            findings.take_literal(Literal(*found.span(1)), sign)
