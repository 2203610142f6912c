"""The frame of each kind of reply, which a repository can change.

A template is text with names in braces. Each is looked up in one table of strings, and nothing is evaluated.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.text import clean
from triage.replying import paragraphs

LONGEST = 4000
_NAME = re.compile(r"(?<![$%])\{(\w+)\}")  # ${name} is Terraform's own


class Situation(StrEnum):
    FIXED = "fixed"
    REPRODUCED = "reproduced"
    LIKELY = "likely"
    NOT_SEEN = "not_reproduced"
    NOT_SEEN_ELSEWHERE = "other_version"
    QUESTIONS = "questions"
    DUPLICATE = "duplicate"
    ALIKE = "alike"
    NOTHING_MORE = "nothing_more"
    FOOTER = "footer"


VALUES = {
    "finding": "What was found, in a sentence or two",
    "notes": "What else there is to know, such as which other versions have it",
    "questions": "What the reporter is asked for, if anything",
    "evidence": "The steps, the configuration and the output, folded",
    "provider": "The provider's short name",
    "version": "The version that has the fix, or else the one that was tried",
    "original": "The earlier issue, such as #12",
}
# These quote the report in code spans and fences, which markup around them could undo.
_QUOTING = ("finding", "notes", "questions", "evidence")
_OF_A_FINDING = (*_QUOTING, "provider", "version")


@dataclass(frozen=True)
class Template:
    title: str
    text: str
    names: tuple[str, ...] = _OF_A_FINDING
    needs: str = ""


# Nobody follows the comments of a closed issue.
IF_IT_LASTS = "If you still see it after upgrading, please open a new issue and mention this one."
_FOUND = "{finding}\n\n{notes}\n\n{questions}\n\n"
DEFAULTS = {
    Situation.FIXED: Template(
        "It is fixed in a later version",
        _FOUND + IF_IT_LASTS + " Thanks for the report!\n\n{evidence}",
    ),
    Situation.REPRODUCED: Template("It was reproduced", _FOUND + "Thanks for the report!\n\n{evidence}"),
    Situation.LIKELY: Template(
        "Something like it was seen", _FOUND + "Thanks for the report!\n\n{evidence}", needs="notes"
    ),
    Situation.NOT_SEEN: Template(
        "It was not reproduced",
        _FOUND + "If it still happens for you, could you tell us what differs from the steps below? "
        "Thanks for the report!\n\n{evidence}",
    ),
    Situation.NOT_SEEN_ELSEWHERE: Template(
        "It did not appear on another version than the reporter's",
        _FOUND + "Thanks for the report!\n\n{evidence}",
        needs="notes",
    ),
    Situation.QUESTIONS: Template(
        "Something is missing",
        "{questions}\n\n{notes}\n\nThanks for the report!",
        ("questions", "notes", "provider"),
        needs="questions",
    ),
    Situation.DUPLICATE: Template(
        "A maintainer marked it as a duplicate",
        "This is a duplicate of {original}, so please follow that issue for updates. Thanks for the report!",
        ("original", "provider"),
    ),
    Situation.ALIKE: Template(
        "An earlier issue has the same symptom",
        "The same symptom was reported in {original}, which may be worth following. Thanks for the report!",
        ("original", "provider"),
    ),
    Situation.NOTHING_MORE: Template(
        "The comment no longer applies", "We have nothing more to ask or to add for now. Thank you!", ("provider",)
    ),
    Situation.FOOTER: Template(
        "The small print under each reply",
        "Written by tfrepro, a tool that tries bug reports on the real provider, without a cloud account.",
        ("provider",),
    ),
}


def checked(name: str, text: str) -> str:
    """The template as it is stored."""
    if name not in DEFAULTS:
        raise BadInput(f"There is no template {name[:40]!r}. There are: {', '.join(DEFAULTS)}.")
    default, text = DEFAULTS[Situation(name)], clean(text).strip()
    if len(text) > LONGEST:
        raise BadInput(f"A template can have {LONGEST:,} characters.")
    used = _NAME.findall(text)
    if unknown := [it for it in used if it not in default.names]:
        offered = ", ".join(f"{{{it}}}" for it in default.names)
        raise BadInput(f"{{{unknown[0][:40]}}} is not a value of this template. It can use {offered}.")
    *parts, last = paragraphs.split(f"{text}\n\nend")
    if last != "end" or "<!--" in text:
        raise BadInput("Close each code fence and <details> that the template opens, and leave out hidden comments.")
    for it in _QUOTING:
        if used.count(it) > 1 or used.count(it) != parts.count(f"{{{it}}}"):
            raise BadInput(f"Use {{{it}}} once, as a paragraph of its own, with an empty line before and after it.")
    if default.needs and default.needs not in used:
        raise BadInput(f"This template needs {{{default.needs}}}, or the reply would leave out what matters.")
    if name == Situation.FOOTER and "\n" in text:
        raise BadInput("The small print is one line.")
    return text


def filled(situation: Situation, own: Mapping[str, str], values: Mapping[str, str]) -> str:
    """The template with its values put in. It takes one pass, so that braces in a value stay as they are."""
    parts = paragraphs.split(own.get(situation) or DEFAULTS[situation].text)
    return paragraphs.joined(_NAME.sub(lambda it: values.get(it[1], it[0]), part) for part in parts)
