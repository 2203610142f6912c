"""A thread, cut up into prose and snippets."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property

from reproductions.engine.model.printed import Change
from reproductions.engine.terraform.console_plans import changes_in
from triage.reading.entities import unescaped
from triage.reading.lines import lines_of
from triage.reading.passage import LOG, Passage
from triage.reading.purposes import with_purposes
from triage.reading.repeats import without_repeats
from triage.reading.sections import passages
from triage.reading.set_aside import without_struck
from triage.reading.snippets import Kind, Snippet, snippets_in
from triage.reading.thread import Thread, as_evidence

_HEREDOC = re.compile(r"<<-?([\w-]+)$")


@dataclass
class Text:
    """Boilerplate, quotations and what is struck out are in none of these, and bots' comments only in the last."""

    title: Passage
    passages: list[Passage] = field(default_factory=list)
    prose: list[Passage] = field(default_factory=list)
    snippets: list[Snippet] = field(default_factory=list)
    by_bots: list[Passage] = field(default_factory=list)

    def opening(self, role: str | None = None) -> list[Passage]:
        return [passage for passage in self.passages if passage.post == 0 and role in (None, passage.role)]

    @property
    def everything(self) -> list[Passage]:
        return [self.title, *self.passages]

    @property
    def configuration(self) -> list[Snippet]:
        """The configurations. A workaround does not show the problem, so it counts only if there is no other."""
        found = [snippet for snippet in self.snippets if snippet.kind == Kind.CONFIGURATION]
        return [snippet for snippet in found if snippet.purpose != "workaround"] or found

    @cached_property
    def told(self) -> str:
        """The title and the opening post's own words."""
        prose = [self.title, *(it for it in self.prose if it.post == 0 and it.role != "versions")]
        return "\n".join(passage.text for passage in prose)[:20_000]

    @cached_property
    def lines(self) -> list[Passage]:
        prose, snippets = defaultdict[int, list[Passage]](list), defaultdict[int, list[Snippet]](list)
        for passage in self.prose:
            prose[passage.post].append(passage)
        for snippet in (it for it in self.snippets if it.purpose != "workaround"):
            snippets[snippet.post].append(snippet)
        posts = dict.fromkeys(passage.post for passage in self.passages if passage.post != LOG)
        by_post = (lines_of(prose[post], snippets[post]) for post in posts)
        return [replace(self.title, text=self.title.text[:400]), *(line for lines in by_post for line in lines)]

    def planned(self, purpose: str) -> tuple[Change, ...]:
        """The first such plan of the opening post."""
        plans = (it.text for it in self.snippets if it.post == 0 and (it.kind, it.purpose) == (Kind.PLAN, purpose))
        return next(filter(None, map(changes_in, plans)), ())


def cut_up(thread: Thread) -> Text:
    text = Text(Passage(without_struck(thread.title), line=0, role="title"))
    speaks_of_state = any(re.search(r"(?i)state\b", post.body) for post in thread.posts)
    for number, post in enumerate(thread.posts):
        body = _without_padding(re.sub(r"(?m)^>.*", "", as_evidence(post.body)) if number else post.body)
        if number and post.is_bot:
            text.by_bots.append(Passage(body, number))
        else:
            own = [unescaped(it) for it in passages(without_struck(body), number) if it.role != "boilerplate"]
            snippets, prose = snippets_in(own, speaks_of_state)
            text.passages += own
            text.prose += prose
            text.snippets += with_purposes(without_repeats(snippets))
    if thread.log:
        text.passages.append(log := Passage(thread.log, LOG, role="log", fenced=True))
        text.snippets += [snippet for snippet in snippets_in([log])[0] if snippet.kind != Kind.CONFIGURATION]
    return text


def _without_padding(body: str) -> str:
    """Drops the spaces at the ends of lines, except in a heredoc, where they are a part of a value."""
    lines, closing = [], ""
    for line in body.split("\n"):
        closing = "" if line.strip() in (closing, "```") else closing
        lines.append(line if closing else line.rstrip())
        if not closing and (opening := _HEREDOC.search(lines[-1][-100:])):
            closing = opening[1]
    return "\n".join(lines)
