"""A post as sentences and shell commands, each with its place."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from triage.reading.passage import Passage
from triage.reading.set_aside import TRIED
from triage.reading.snippets import Kind, Snippet

MOST_LINES, LONGEST_LINE = 300, 400
TRIED_ROLE = "tried"
_PROMPT = re.compile(r"\s*(?:[$%❯]|PS[^>]{0,80}>) ")
_NUMBERING = re.compile(r"^\s*(?:\d{1,2}[.)]|[-*•+]) +")
_REMARK = re.compile(r"^ {0,40}(?:(\w+) *[={][^#\n]{0,200}|[^#\n\"]{0,200})(?:#|//) *(.{1,200})")


def lines_of(prose: list[Passage], snippets: list[Snippet]) -> list[Passage]:
    """The sentences, commands and remarks in the configuration, in order. One too many stands for all the rest."""
    found = [line for passage in prose for line in islice(_sentences(passage), MOST_LINES + 1)]
    found += [line for snippet in snippets for line in islice(_lines_in(snippet), MOST_LINES + 1)]
    lines = sorted(found, key=lambda line: (line.post, line.line))
    return [replace(it, text=_NUMBERING.sub("", it.text).strip()[:LONGEST_LINE]) for it in lines[: MOST_LINES + 1]]


def _sentences(passage: Passage) -> Iterator[Passage]:
    """Yields each sentence with its role. A lead such as "Things I tried:" holds for the rest of its passage."""
    role = TRIED_ROLE if TRIED.search(passage.heading) else passage.role
    for line in replace(passage, text=passage.text[:20_000]).lines():
        for sentence in filter(str.strip, re.split(r"(?<=[a-z`\")])[.;!?] +|(?<=\.\d)[.;] +", line.text)):
            is_tried = TRIED.search(sentence[:LONGEST_LINE])
            role = TRIED_ROLE if is_tried and ":" in sentence else role
            yield replace(line, text=sentence, role=TRIED_ROLE if is_tried else role)


def _lines_in(snippet: Snippet) -> Iterator[Passage]:
    """Yields a transcript's commands, or a configuration's remarks, each as if it named its line's argument."""
    role = TRIED_ROLE if TRIED.search(f"{snippet.heading}\n{snippet.lead}") else snippet.role
    lines = list(Passage(snippet.text[:20_000], snippet.post, snippet.line, role, snippet.heading, True).lines())
    if snippet.kind == Kind.CONFIGURATION:
        for line in lines:
            if remark := _REMARK.match(line.text):
                named = f" (`{remark[1]}`)" if remark[1] else ""
                yield replace(line, text=remark[2].strip("<- ") + named, role="configuration" if named else "remark")
    elif typed := [line for line in lines if _PROMPT.match(line.text)]:
        yield from (replace(line, text=_PROMPT.sub("", line.text, 1)) for line in typed)
        yield from (line for line in lines if line.text.startswith("# ") and snippet.kind == Kind.OTHER)
    elif snippet.kind == Kind.OTHER:
        yield from (line for line in lines if line.text.strip())
