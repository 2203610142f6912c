"""A comment as paragraphs, to tell what a person wrote from the findings around it. Plain Python."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

_FENCE = re.compile(r" {0,3}(`{3,}(?=[^`]*$)|~{3,})")
_OPENS, _CLOSES = re.compile(r"<(?:details|table)\b"), re.compile(r"</(?:details|table)>$")
# How findings start. It is only for comments that were written before their mark listed them.
_FINDING = re.compile(
    r"\*\*(?:Reproduced|Likely on|Not reproduced|Needs |Inconclusive|Unavailable|Not applicable|Our run failed"
    r"|This cannot be tried|The pull request has changed)|- |```sh\n|<table><tr><th>Reported|<details><summary>The "
    r"|<sub>From tfrepro|Edit the report or add a comment|A maintainer marked this as|The same symptom was reported"
    r"|The (?:reproductions|scenarios) of these issues|The linked .* was not used|The debug log is not the reporter's"
    r"|A log holds tokens|.*Could you record one"
)


@dataclass(frozen=True)
class Change:
    """A paragraph that a person added, or put in place of one. With no text, they only took that one out."""

    text: str
    after: str = ""  # the paragraph that an added one follows
    replaces: str = ""


def split(text: str) -> list[str]:
    """The paragraphs, split at blank lines. A fence, a table and a folded part are each kept whole."""
    found: list[list[str]] = [[]]
    fence, depth = "", 0
    for line in text.split("\n"):
        if fence:
            fence = "" if line.strip().startswith(fence) and not line.strip(f"{fence[0]} \t") else fence
        elif opening := _FENCE.match(line):
            fence = opening[1]
        elif line.strip() or depth:
            depth = max(0, depth + bool(_OPENS.match(line)) - bool(_CLOSES.search(line.rstrip())))
        else:
            found.append([])
            continue
        found[-1].append(line)
    return ["\n".join(lines).rstrip() for lines in found if lines]


def joined(paragraphs: Iterable[str]) -> str:
    return "\n\n".join(filter(None, paragraphs))


def digest(paragraph: str) -> str:
    return hashlib.sha256(paragraph.encode()).hexdigest()[:8]


def digests(*texts: str) -> set[str]:
    return {digest(it) for text in texts for it in split(text)}


def looks_like_a_finding(paragraph: str) -> bool:
    return bool(_FINDING.match(paragraph))


def closest(paragraph: str, others: Iterable[str]) -> str:
    """The one that it is a version of, if any: they share half of the shorter one's pairs of words."""

    def pairs(text: str) -> set[tuple[str, str]]:
        return set(pairwise(re.findall(r"\w+", text.lower())))

    own = pairs(paragraph)
    shared = {it: len(own & pairs(it)) for it in others}
    alike = [it for it, count in shared.items() if count >= max(2, min(len(own), len(pairs(it))) / 2)]
    return max(alike, key=shared.__getitem__, default="")


def changes(before: str, after: str) -> list[Change]:
    """What makes the one text of the other."""
    added: list[Change] = []
    missing, at, previous = [], 0, ""
    for paragraph in split(before):
        if not (found := _place_of(paragraph, after, at)):
            missing.append(paragraph)
            continue
        added += [Change(it, previous) for it in split(after[at : found.start()].lstrip(" "))]
        at, previous = found.end(), paragraph
    added += [Change(it, previous) for it in split(after[at:].lstrip(" "))]
    made = []
    for change in added:
        if original := closest(change.text, missing):
            missing.remove(original)
        made.append(Change(change.text, replaces=original) if original else change)
    return made + [Change("", replaces=it) for it in missing]


def _place_of(paragraph: str, text: str, at: int) -> re.Match[str] | None:
    """Where it has its lines to itself. Or else words on the same line count as added, if they are a sentence."""
    patterns = (rf"(?m)^{re.escape(paragraph)}$", rf"(?m)(?:^|(?<=[.!?:] )){re.escape(paragraph)}(?=\s|$)")
    return next(filter(None, (re.compile(it).search(text, at) for it in patterns)), None)


def is_on_top(change: Change, paragraphs: Sequence[str]) -> bool:
    """Whether added words go first, as they do when the paragraph that they followed is gone."""
    return not change.replaces and change.after not in paragraphs


def applied(text: str, made: Sequence[Change]) -> str:
    """The text with the changes made. One that replaces a paragraph which is not there is left out."""
    paragraphs, replaced = split(text), {it.replaces: it.text for it in made}
    parts = [it.text for it in made if is_on_top(it, paragraphs)]
    for paragraph in dict.fromkeys(paragraphs):
        parts += [replaced.get(paragraph, paragraph), *(it.text for it in made if it.after == paragraph)]
    return joined(parts)
