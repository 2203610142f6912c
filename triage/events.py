"""Mirrors GitHub's events. They can come twice and in any order, so the times inside them decide."""

import json
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AliasChoices, AwareDatetime, BaseModel, BeforeValidator, Field, ValidationError

from reproductions.engine.errors import BadInput
from reproductions.engine.pasted import clean
from triage import decisions
from triage.models import Comment, Delivery, Document, Issue, SearchEntry
from triage.reading.secrets import masked
from triage.reading.thread import votes_in

MIRRORED = ("issues", "issue_comment", "pull_request")
Moment = Annotated[AwareDatetime, Field(gt=datetime(2000, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))]
Text = Annotated[str, BeforeValidator(lambda value: clean(value) if isinstance(value, str) else value or "")]


class _User(BaseModel):
    login: Text = ""


class _Post(BaseModel):
    body: Text = ""
    user: _User | None = None
    created_at: Moment | None = None
    updated_at: Moment | None = None

    @property
    def author(self) -> str:
        return self.user.login[:100] if self.user else "ghost"


class _Issue(_Post):
    number: int = Field(gt=0, lt=2**31)
    title: Text
    state: str | None = None
    html_url: Text = ""
    pull_request: Any = None
    reactions: Any = None


class _Comment(_Post):
    id: int = Field(gt=0, lt=2**63)


class _Event(BaseModel):
    action: str = ""
    issue: _Issue = Field(validation_alias=AliasChoices("issue", "pull_request"))
    comment: _Comment | None = None
    sender: _User | None = None


def masked_payload(payload: str) -> str:
    """The texts of one delivery are masked together."""
    document, holders = json.loads(payload), list[tuple[dict[str, Any], str]]()
    for path in (["issue"], ["comment"], ["pull_request"], ["changes", "title"], ["changes", "body"]):
        holder = document
        for key in path:
            holder = holder.get(key) if isinstance(holder, dict) else None
        if isinstance(holder, dict):
            holders += [(holder, key) for key in ("title", "body", "from") if isinstance(holder.get(key), str)]
    for (holder, key), text in zip(holders, masked([clean(holder[key]) for holder, key in holders]), strict=True):
        holder[key] = text
    return json.dumps(document)


def mirror(delivery: Delivery) -> Issue | None:
    """The issue, if its thread changed. Call it in a transaction."""
    if delivery.event not in MIRRORED:
        return None
    try:
        event = _Event.model_validate(json.loads(delivery.payload))
    except ValidationError as error:
        problem = error.errors()[0]
        raise BadInput(f"The payload's {'.'.join(map(str, problem['loc']))} is wrong: {problem['msg']}.") from None
    locked = Issue.objects.select_for_update()
    issue, is_new = locked.get_or_create(repository=delivery.repository, number=event.issue.number)
    Delivery.objects.filter(pk=delivery.pk).update(issue=issue)
    action = event.action if delivery.event != "issue_comment" else "commented"
    if issue.state == Issue.State.DELETED or action == "deleted":
        _erase(issue)
        return None
    event.issue.pull_request = {} if delivery.event == "pull_request" else event.issue.pull_request
    text = issue.body
    changed = _mirror_issue(issue, event.issue, action) or is_new
    has_replied = issue.body != text and event.sender is not None and event.sender.login == issue.author
    if event.comment:
        is_news = _mirror_comment(issue, event.comment, event.action)
        has_replied |= is_news and event.action == "created" and event.comment.author == issue.author
        changed |= is_news
    if has_replied:
        decisions.reporter_replied(issue)
    return issue if changed else None


def _supersedes(incoming: datetime | None, stored: datetime | None, wins_a_tie: bool) -> bool:
    """Times are in whole seconds. Within one, only the event that changed a thing is believed about it."""
    return not (incoming and stored) or incoming > stored or (incoming == stored and wins_a_tie)


def _mirror_issue(issue: Issue, data: _Issue, action: str) -> bool:
    before = (issue.title, issue.body, issue.votes)
    if _supersedes(data.updated_at, issue.updated_at, action in ("closed", "reopened", "transferred")):
        issue.state = Issue.State.CLOSED if data.state == "closed" or action == "transferred" else Issue.State.OPEN
    if _supersedes(data.updated_at, issue.updated_at, action == "edited"):
        issue.title, issue.body, issue.author = data.title, data.body, data.author
        issue.votes = votes_in({"reactions": data.reactions})
        issue.is_pull_request = data.pull_request is not None
        issue.url = data.html_url[:500] if data.html_url.startswith("https://") else ""
        issue.filed_at, issue.updated_at = data.created_at, data.updated_at or issue.updated_at
    issue.save()
    return before != (issue.title, issue.body, issue.votes)


def _mirror_comment(issue: Issue, data: _Comment, action: str) -> bool:
    comment, _ = Comment.objects.get_or_create(issue=issue, github_id=data.id)
    if comment.deleted or not (
        action == "deleted" or _supersedes(data.updated_at, comment.updated_at, action == "edited")
    ):
        return False
    before, comment.deleted = comment.body, action == "deleted"
    comment.author, comment.body = data.author, "" if comment.deleted else data.body
    comment.created_at, comment.updated_at = data.created_at, data.updated_at
    comment.save()
    return comment.body != before


def _erase(issue: Issue) -> None:
    """The row stays, so that a late delivery cannot revive it."""
    issue.runs.all().delete()
    emptied = {"title": "", "body": "", "facts": None, "assessment": None, "needs_reading": False, "tab": ""}
    Issue.objects.filter(pk=issue.pk).update(state=Issue.State.DELETED, revision=issue.revision + 1, **emptied)
    for related in (
        issue.comments,
        issue.snippets,
        issue.edits,
        issue.tags,
        issue.activities,
        issue.suggestions,
        issue.suggested_for,
    ):
        related.all().delete()
    SearchEntry.objects.filter(issue=issue).delete()
    Document.objects.filter(issue=issue).delete()
    issue.deliveries.update(payload="{}")
