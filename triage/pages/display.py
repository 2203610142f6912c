"""An issue's thread and facts, ready for its page. No text from a report can become markup of its own."""

import hashlib
import re
from dataclasses import dataclass

from django.utils.html import format_html
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

from reproductions.engine.model.result import Verdict
from triage.models import Correction, Issue
from triage.reading.facts import LISTS, NAMES, worded
from triage.reading.sections import WRAPPER, folded
from triage.reading.steps import UNLISTED
from triage.reading.thread import Post
from triage.replying import log_requests, replies

# No raw HTML; no images, which would tell a stranger who is looking; no tables, which a few bytes can make huge.
_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable("strikethrough").disable("image")
MARKDOWN_BUDGET = 150_000  # characters for one page. The rest is shown as it was typed.
MOST_COMMENTS = 300


@dataclass(frozen=True)
class ShownPost:
    author: str
    is_bot: bool
    parts: list[tuple[bool, SafeString]]  # each with whether it is boilerplate


@dataclass(frozen=True)
class ShownThread:
    posts: list[ShownPost]
    left_out: int


def thread(issue: Issue) -> ShownThread:
    comments = issue.comments.filter(deleted=False)
    posts = [Post(issue.author, issue.body), *(Post(it.author, it.body) for it in comments[:MOST_COMMENTS])]
    shown, budget = [], MARKDOWN_BUDGET
    for number, post in enumerate(posts):
        budget -= len(post.body)
        parts = _parts(post.body) if budget >= 0 else [(False, _plain(post.body))]
        shown.append(ShownPost(post.author, number > 0 and post.is_bot, parts))
    return ShownThread(shown, max(0, comments.count() - MOST_COMMENTS))


def _parts(body: str) -> list[tuple[bool, SafeString]]:
    # Unfenced code would lose its indentation as Markdown.
    is_markdown = re.search(r"(?m)^(?:#{2,} |```)", body) or not re.search(r"[{│]", body)
    return [(is_folded, _markdown(text) if is_markdown else _plain(text)) for is_folded, text in folded(body)]


def _html(markdown: str) -> str:
    html: str = _MARKDOWN.render(markdown)
    return html.replace("<pre>", '<pre tabindex="0">')


def _markdown(text: str) -> SafeString:
    lines = (WRAPPER.sub("", line) if line.lstrip().startswith("<") else line for line in text.split("\n"))
    return SafeString(_html("\n".join(lines)))


_LAYOUT = re.compile(r"&lt;(/?(?:table|tr|td|th|details|summary|sub))&gt;")


def reply(text: str) -> SafeString:
    """The reply as GitHub will show it. The few tags that it is laid out with have no attributes, so they are safe."""
    paragraphs = re.split(r"(?s)(<p>&lt;.*?</p>)", _html(text))
    laid_out = (_LAYOUT.sub(r"<\1>", it[3:-4]) if n % 2 else it for n, it in enumerate(paragraphs))
    return SafeString("".join(laid_out))


def _plain(text: str) -> SafeString:
    return format_html('<pre class="plain">{}</pre>', text.strip("\n"))


@dataclass(frozen=True)
class ShownFact:
    name: str
    values: list[tuple[str, dict[str, int] | None]]  # each with its place
    correction: Correction | None

    @property
    def is_folded(self) -> bool:
        """Whether it starts folded, because most reports have it and it seldom matters."""
        return self.name in ("unexplained", "cues") and bool(self.values)


def facts(issue: Issue) -> list[ShownFact]:
    """The facts that have a value, or were corrected to have none."""
    if not issue.facts:
        return []
    corrections = {correction.fact: correction for correction in issue.corrections.select_related("author")}
    shown = []
    for name in NAMES:
        places = {place["value"]: place for place in issue.facts["places"].get(name, [])}
        # Facts that an earlier release stored lack the newer names.
        known = issue.facts.get(name, []) if name in LISTS else [issue.facts.get(name)]
        given = [it for it in known if it or (it == 0 and name in corrections)]
        if name == "steps":  # one that the report both lists and tells of is shown once
            given = [it for it in given if not (it.endswith(UNLISTED) and it.removesuffix(UNLISTED) in given)]
        show = worded if name in ("kind", "symptom", "cli", "cues") else str
        values = [(show(it), places.get(str(it))) for it in given]
        if name in corrections or (values and (name, known) != ("cli", ["terraform"])):
            shown.append(ShownFact(name, values[:20], corrections.get(name)))
    return shown


def progress_mark(issue: Issue) -> str:
    """A digest that changes whenever what is shown of the run's progress would."""
    run = issue.run
    seen = run and (
        run.pk,
        run.state,
        run.stage,
        run.percent,
        run.fault,
        run.held_because,
        run.attempts.count(),
        run.finding,
        run.runs_ahead(),
    )
    return mark_of((issue.needs_reading, seen))


def mark_of(seen: object) -> str:
    return hashlib.sha256(repr(seen).encode()).hexdigest()[:12]


_WORTH_SAYING = (Verdict.REPRODUCED, Verdict.NEEDS_INFORMATION)
_NEXT_ACTIONS = {
    Verdict.NEEDS_INFORMATION: "ask",
    Verdict.LIKELY: "edit",  # to check what we supplied, before anything is said or decided
    Verdict.INCONCLUSIVE: "edit",
    Verdict.NOT_REPRODUCED: "version",
    Verdict.UNAVAILABLE: "facts",
}


def next_action(issue: Issue) -> str:
    """The action that the verdict calls for. A decision that is made is not asked for again."""
    if issue.reading_fault or not (result := issue.run and issue.run.outcome):
        return "run"
    if replies.has_a_draft(issue) and (result.verdict in _WORTH_SAYING or log_requests.for_issue(issue)):
        return "reply"
    action = (
        "download"
        if result.verdict == Verdict.NEEDS_CLOUD and result.scenario
        else _NEXT_ACTIONS.get(result.verdict, "accept")
    )
    return "" if action in ("accept", "ask") and issue.tab != Issue.Tab.DECIDE else action
