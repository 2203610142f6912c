"""Words that look like a secret, in a sentence or on a line that speaks of one."""

import re
from collections.abc import Iterator

from reproductions.engine.secrets.literals import Findings
from reproductions.engine.secrets.names import Odds, Sign, names_no_secret, sign_of
from reproductions.engine.secrets.outline import LOG_PREFIX, Literal
from reproductions.engine.secrets.values import decoded, is_noise, looks_generated, looks_made_up

BEFORE, AFTER = 160, 640  # how far a sentence is read, from the name in it
# What a program says of a secret has ids beside it, which a report needs.
BY_A_PROGRAM = re.compile(
    rf"^\s*(?:│|{LOG_PREFIX}|\* \S+: )|(?:Error|Warning|Exception|panic): |\berror \w+ing|\bStatusCode|\btf_\w+="
)
_IN_A_WORD = r"""[^\s"'`“”()\[\]{}<>,;|]"""
_WORD = re.compile(rf"(?<!{_IN_A_WORD}){_IN_A_WORD}{{8,}}+")
_USER = re.compile(r"[\w.@-]{1,40}[:/]")
_NAME = re.compile(r"(?<![\w./:@=$-])(?=((?:[\w-]{2,20} (?=(?i:keys?|strings?)\b))?-{0,2}[A-Za-z][\w-]*+)(?![./:]\w))")
_LOGIN = re.compile(r"[LlSs](?:og(?:ged|ging)?|ign(?:ed|ing)?)[ -]?in\b")
_END = re.compile(r"""\n|[a-z)`"'][.?!] (?=[A-Z])""")
_CODE = re.compile(r"""[={}]|":|(?:^|'[\w-]+)':""")
_LABEL = re.compile(r"""(?<![\w-])([\w-]{1,40}+)(?: is| was| of)?[\s"'`*:=(\[]{1,40}$""")
_THING = re.compile(r"""(?i)\b(?:the|an?|our|my|this|that|its) (?!one|value|following|is|was)([\w-]++) ["'`(]?$""")
_IS = re.compile(r"""\b(?:is|was):? ["'`]?$""")
_SET_TO = re.compile(r"""(?:^ (?:is|was)|\bto|\blike|\bas) ["'`]?$""")
_WORD_AND_NUMBER = re.compile(r"[A-Z][a-z]{3}[A-Za-z-]*\d{2,4}")


def take(findings: Findings, mentions: list[int]) -> None:
    """Takes the likely secrets from each sentence that tells of a login, or has a secret's name at a mention."""
    text, at = findings.text, 0
    for mention in sorted([*mentions, *(it.start() for it in _LOGIN.finditer(text))]):
        if mention < at:
            continue
        first = max(at, mention - BEFORE)
        start = max((it.end() for it in _END.finditer(text, first, mention + 1)), default=first)
        last = _END.search(text, mention, mention + AFTER)
        at = last.start() + 1 if last else min(len(text), mention + AFTER)
        if not BY_A_PROGRAM.search(text[max(0, start - AFTER) : start].rpartition("\n")[2] + text[start:at]):
            _take_from_a_sentence(findings, start, at)


def _take_from_a_sentence(findings: Findings, start: int, end: int) -> None:
    text = findings.text
    if not (words := list(loose_words(text, start, end))):
        return
    names = [(it.span(1), sign) for it in _NAME.finditer(text, start, end) if (sign := sign_of(it[1])).odds]
    is_of_a_login = _LOGIN.search(text, start, end) or any(sign.odds > Odds.SLIM for _, sign in names)
    for word in words:
        value = text[word.start : word.end]
        if is_of_a_login and looks_made_up(value):
            findings.take_literal(word, Sign(Odds.SURE, "password"))
        for (name_start, name_end), sign in names[:9]:
            after, before = text[name_end : word.start], text[word.end : name_start]
            is_a_way = text[name_start:name_end].lower() == "auth"  # "with OIDC auth"
            if (after or before) and not (is_a_way or _CODE.search(after + before)) and _fits(value, sign, after):
                findings.take_literal(word, Sign(Odds.SURE, sign.kind))


def _fits(value: str, sign: Sign, between: str) -> bool:
    """Whether the value is the named secret. `between` leads from the name to it, and is empty if it comes first."""
    is_tied = bool(between) and (not re.search("[A-Za-z]", between) or bool(_IS.search(between)))
    if is_noise(value):
        return is_tied or sign.odds > Odds.SLIM
    if re.fullmatch(r"[0-9a-f]{32,}", value):  # or else it is a commit
        return is_tied
    return sign.kind == "password" and bool(_SET_TO.search(between) and _WORD_AND_NUMBER.fullmatch(value))


def loose_words(text: str, start: int, end: int) -> Iterator[Literal]:
    """Those that could be a secret, and that the words before them do not call something else."""
    for found in _WORD.finditer(text, start, end + 1000):  # so that the last is whole
        if found.start() >= end:
            break
        value = found[0].strip("*").rstrip(".:?")
        if (user := _USER.match(value)) and looks_made_up(value[user.end() :]):
            value = value[user.end() :]
        if looks_generated(value) or looks_made_up(value) or _WORD_AND_NUMBER.fullmatch(value) or decoded(value):
            at = found.start() + found[0].index(value)
            before = text[max(0, at - 60) : at]
            label, thing = _LABEL.search(before), _THING.search(before)
            if not (label and names_no_secret(label[1])) and not (thing and not sign_of(thing[1]).odds):
                yield Literal(at, at + len(value))
