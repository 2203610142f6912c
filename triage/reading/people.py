"""What other people add to a thread, and what it points to."""

import re

from triage.reading.negation import says
from triage.reading.passage import Found, Passage, distinct, find
from triage.reading.purposes import WORKAROUND
from triage.reading.snippets import Snippet
from triage.reading.thread import Thread

_CONFIRMS = re.compile(
    r"(?im)^\W{0,4}\+1\b|\bme too\b|\bsame (?:here|issue|problem|error|thing|behaviou?r|bug)\b"
    r"|\b(?:can|could) (?:also )?(?:confirm|reproduce)\b(?![^.\n]{0,40}\b(?:works|fixe[sd]|resolve[sd]))"
    r"|\b(?:also|still) (?:seeing|getting|hitting|facing|having|experiencing|affected|happen)"
    r"|\b(?:seeing|hitting|hit|facing|experiencing|ran into|running into) (?:this|it)\b"
)
_CLOSES = r"(?i)(?<!to )\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? (?:#|GH-|\S{0,150}/issues/)([1-9][0-9]{0,8})\b"
NUMBER = r"(?:(?<![\w&/])#|\bGH-)([1-9][0-9]{0,8})\b"
_ADDRESSED = r"(?:github\.com/|(?<![\w/.-]))([\w.-]{1,40}/[\w.-]{1,100}(?:#|/issues/|/pull/)[1-9][0-9]{0,8})\b"


def confirmations(thread: Thread, prose: list[Passage]) -> list[Found]:
    return _by_others(thread, _confirming(prose))


def seconding_posts(prose: list[Passage]) -> set[int]:
    return {it.post for it in _confirming(prose)}


def _confirming(prose: list[Passage]) -> list[Found]:
    return [line.found("") for it in prose for line in it.lines() if says(_CONFIRMS, line.text)]


def workarounds(thread: Thread, prose: list[Passage], snippets: list[Snippet]) -> list[Found]:
    told = [line.found("") for it in prose for line in it.lines() if _tells_a_workaround(line.text)]
    return _by_others(thread, [snippet.found("") for snippet in snippets if snippet.purpose == "workaround"] + told)


def _tells_a_workaround(line: str) -> bool:
    return bool(WORKAROUND.search(line)) and not re.search(
        r"(?i)\b(?:no|any) (?:\w+ )?work.?around|\?\s*$", line[:2000]
    )


def _by_others(thread: Thread, places: list[Found]) -> list[Found]:
    """Each person once, and never the reporter."""
    authors = ((thread.posts[it.post].author or f"comment {it.post}", it) for it in places if it.post > 0)
    found = (Found(author, it.post, it.line) for author, it in authors if author != thread.posts[0].author)
    return distinct(sorted(found, key=lambda it: it.post), most=1000)


def closes(prose: list[Passage]) -> list[Found]:
    return distinct(find(_CLOSES, (passage for passage in prose if passage.post == 0)))


def references(prose: list[Passage], provider: str | None) -> tuple[list[Found], list[Found]]:
    """Numbers in the provider's own tracker, and OWNER/NAME#N elsewhere."""
    own, others = list(find(NUMBER, prose)), []
    for found in find(_ADDRESSED, prose):
        repository, number = re.split(r"#|/issues/|/pull/", found.value)
        if provider and repository.lower().endswith(f"/terraform-provider-{provider.partition('/')[2]}"):
            own.append(Found(number, found.post, found.line))
        else:
            others.append(Found(f"{repository}#{number}", found.post, found.line))
    return distinct(own), distinct(others)
