"""Refuses a decision that was made on a page which no longer shows the issue as it is."""

import hashlib
from collections.abc import Collection
from typing import NamedTuple

from django.contrib.auth.models import User

from reproductions.engine.model.errors import BadInput
from triage.deciding import decisions
from triage.models import Issue


class Stale(BadInput):
    pass


class Seen(NamedTuple):
    """What a decision rests on. It is made of values, so it holds again once a change is undone."""

    issue: str
    decided: str
    state: str
    thread: str
    verdict: str

    @classmethod
    def of(cls, issue: Issue) -> "Seen":
        decided = _digest(issue.decision, issue.duplicate_of_id, issue.snoozed_until, issue.assignee_id)
        verdict = issue.run.verdict if issue.run and not issue.is_busy else ""
        return cls(str(issue.pk), decided, issue.state, _digest(issue.title, issue.stirred_at), verdict)

    def __str__(self) -> str:
        return ".".join(self)


def _digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:10]


def refuse_if_stale(issues: Collection[Issue], marks: list[str], user: User, choice: decisions.Choice | None) -> None:
    """Raises Stale if an issue has changed since the page gave these marks.

    Call it in the transaction that read the issues. A request with no marks came from no page.
    """
    given = (Seen(*parts) for it in marks if len(parts := it.split(".")) == len(Seen._fields))
    seen = {it.issue: it for it in given}
    news = [found for it in issues if marks and (found := _news(it, seen.get(str(it.pk)), user, choice))]
    if news:
        others = f", and {len(news) - 1} more changed" if news[1:] else ""
        raise Stale(f"Not done: since you opened this page, {news[0]}{others}. Do it again to go ahead.")


def _news(issue: Issue, then: Seen | None, user: User, choice: decisions.Choice | None) -> str | None:
    now, name = Seen.of(issue), decisions.named([issue])
    if then and then.decided != now.decided and (last := decisions.last_change(issue)):
        if last.author == user and choice and choice.holds_for(issue):  # the same form, sent again
            return None
        return f"{'you' if last.author == user else last.author or 'tfrepro'} {decisions.about(last.text, [issue])}"
    if not then or then.decided != now.decided:
        return f"{name} has changed"
    if then.state != now.state:
        return f"{name} was {'reopened' if issue.state == Issue.State.OPEN else 'closed'} on GitHub"
    if then.thread != now.thread:
        return f"there is news in the thread of {name}"
    if issue.run and then.verdict and now.verdict and then.verdict != now.verdict:
        return f"the verdict on {name} became “{issue.run.get_verdict_display()}”"
    return None
