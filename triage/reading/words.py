"""The words of a text: those that could be names, and those that tell of something."""

import re
import tomllib
from collections.abc import Collection
from pathlib import Path

from reproductions.engine.model.claim import Mention

_LISTS = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
_CODE = re.compile(r"`([^`\n]{1,200})`|\b(\w+(?:[_.]\w+)+)|\b(\w+)(?= *=)")
LONGEST_NAME = 4  # in words


def words_in(text: str) -> list[str]:
    """Returns its words in lower case, with names taken apart."""
    return re.findall(r"[^\W\d_]+|\d+", text.lower())


def known(*texts: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s") for text in texts for word in words_in(text))


FUNCTION = frozenset(_LISTS["function"].split())
PLAIN = known(_LISTS["function"], _LISTS["plain"])
OF_A_STEP, ROUTINE, OF_A_SYMPTOM, OF_A_COMPLAINT, OF_THE_PAST, OF_VERSIONS = (
    known(_LISTS[name])
    for name in ("of_a_step", "routine", "of_a_symptom", "of_a_complaint", "of_the_past", "of_versions")
)


def left_over(text: str, allowed: Collection[str]) -> list[str]:
    return list(dict.fromkeys(word for word in words_in(text) if word.removesuffix("s") not in allowed))


def mentions_in(text: str, in_title: bool = False, longest: int = LONGEST_NAME) -> list[Mention]:
    """All that could be a name, in order: what is written as code, and each run of up to `longest` plain words."""
    pieces = (piece for groups in _CODE.findall(text) for piece in re.findall(r"[\w.-]*\w", "".join(groups)))
    code = [name for piece in pieces for name in (piece, *piece.split("."))]
    words, plain = re.findall(r"\w+", text.lower().replace("data source", "")), []
    for start, word in enumerate(words):
        runs = (words[start:end] for end in range(start + 1, min(start + longest, len(words)) + 1))
        plain += ["_".join(run) for run in runs if word not in FUNCTION and run[-1] not in FUNCTION]
        # In a title, "excluded" names `excludes`. Below it, a plain word is too likely to be only that.
        if in_title and (stem := re.fullmatch(r"(\w{5,})(?:ed|ing)", word)):
            plain += [stem[1], f"{stem[1]}e"]
    found = dict.fromkeys(plain, False) | dict.fromkeys(code, True)
    return [Mention(name[:200], is_code, in_title) for name, is_code in found.items() if name not in ("plan", "")]
