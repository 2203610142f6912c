"""Whether a thread is a bug, a request, a question, a task or a pull request."""

import re
from typing import Literal

from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.terraform.messages import is_unknown_to_schema
from triage.reading.diffs import diff_in_words
from triage.reading.hangs import tells_of_a_hang
from triage.reading.passage import Passage
from triage.reading.thread import Thread
from triage.reading.values import complains_of_a_value

ThreadKind = Literal["bug", "request", "question", "task", "pull_request"]
_BUG_FORM = {"actual", "expected", "steps", "error"}
_REQUEST_TITLE = re.compile(
    r"(?i)^\W{0,5}(?:please,? |(?:can|could|would) (?:you|we) (?:please )?)?"
    r"(?:feature|enhancement|new (?:resource|data|service)|request|proposal|suggestion|idea|add|allow|expose|support"
    r"|implement|introduce|consider|provide|offer|(?:ability|option|a way) to|make \S+ configurable)\b"
    r"|\bsupport for\b|feature request"
)
_WISH = re.compile(
    r"(?i)\bplease (?:add|support|implement|provide|consider|allow|expose)\b"
    r"|(?:\bwould|['’]d) (?:like|love) (?:to|an?)\b"
    r"|(?:\bwould|['’]d) be (?:\w+ )?(?:nice|great|useful|helpful|handy)|\b(?:I|we) (?:wish|need an?)\b"
    r"|\b(?:can|could) (?:you|we) (?:please )?(?:add|have|get|support)\b"
)
_QUESTION_TITLE = re.compile(r"(?i)^\W{0,5}(?:question|how (?:to|do|can)|is (?:it possible|there a way))\b|\?$")
_SHOULD = re.compile(r"(?i)\b(?:should|could|avoid|prevent|without)\b")
_TASK_TITLE = re.compile(
    r"(?i)^\W{0,5}(?:remove|refactor|migrate|deprecate|bump|clean ?up|tidy|rename|tech(?:nical)?.debt|chore|docs?|repo"
    r"|failing tests?|update (?:the )?(?:docs|documentation|dependenc|sdk|go\b))"
)


_COMPLAINT = re.compile(
    r"(?i)\bbug\b|does nothing|no effect|\b(?:fails|breaks|broken|leaves|crashes|causes|forces|ignored|errors)\b"
    r"|(?:not|n['’]t) (?:work|(?:get |being )?accepted)"
)


def kind_of(thread: Thread, opening: list[Passage], symptom: Symptom | None, has_a_plan: bool) -> ThreadKind:
    """Returns whether the thread is a bug, a request or another kind.

    The symptom is the opening post's own. Evidence of a bug outweighs a request's form or title, but not both.
    """
    roles, title = {passage.role for passage in opening}, thread.title[:500]
    on_bug_form = bool(roles & _BUG_FORM)
    if thread.is_pull_request or (thread.is_pull_request is None and _reads_as_a_pull_request(opening)):
        return "pull_request"
    # Nobody asks for a feature with a stack trace, and the request's form puts its own word in the title.
    if symptom and (symptom.panic or (symptom.kind == SymptomKind.INCONSISTENT_RESULT and symptom.errors)):
        return "bug"
    if "request" in roles and _REQUEST_TITLE.search(title):
        return "request"
    # That the provider does not know an argument yet is just what a request says.
    if symptom and not all(map(is_unknown_to_schema, symptom.errors)):
        return "bug"
    complains = _COMPLAINT.search(title) or diff_in_words(title)
    is_worded_as_a_bug = symptom and (complains or tells_of_a_hang(title) or complains_of_a_value(title))
    if is_worded_as_a_bug and not (
        _REQUEST_TITLE.search(title) or _QUESTION_TITLE.search(title) or _SHOULD.search(title)
    ):
        return "bug"
    if "request" in roles or (_REQUEST_TITLE.search(title) and not complains):
        return "request"
    shows_a_fault = on_bug_form or (symptom and (symptom.errors or has_a_plan))
    if ("question" in roles and not (symptom and has_a_plan)) or (_QUESTION_TITLE.search(title) and not shows_a_fault):
        return "question"
    if "task" in roles or (_TASK_TITLE.search(title) and not on_bug_form and not complains):
        return "task"
    if symptom or on_bug_form or complains:
        return "bug"
    # People also wish for a fix, but then they give code, output or a version.
    told = " ".join([title, *(it.text for it in opening)])[:20_000]
    has_evidence = any(it.fenced for it in opening) or re.search(r"\d\.\d+\.\d|[{│]", told) or _COMPLAINT.search(told)
    is_a_wish = _WISH.search(told) and not has_evidence
    return "request" if is_a_wish or any(it.heading == "description" for it in opening) else "bug"


def _reads_as_a_pull_request(opening: list[Passage]) -> bool:
    """Whether the opening post has a pull request's form, or closes an issue."""
    closes = any(re.search(r"(?im)^\W{0,4}(?:closes?|fix(?:es)?|resolves?):? \S*\d", it.text) for it in opening)
    roles = {passage.role for passage in opening}
    return "pull_request" in roles or (closes and not roles & _BUG_FORM)
