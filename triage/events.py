"""Mirrors GitHub's events. They can come twice and in any order, so the times inside them decide."""

import json
from datetime import datetime
from typing import Annotated, Any

from pydantic import AwareDatetime, BaseModel, BeforeValidator, Field, ValidationError

from reproductions.engine.errors import BadInput
from reproductions.engine.pasted import clean
from triage.models import Comment, Delivery, Issue

Text = Annotated[str, BeforeValidator(lambda value: clean(value) if isinstance(value, str) else value or "")]


class _User(BaseModel):
    login: Text = ""


class _Post(BaseModel):
    body: Text = ""
    user: _User | None = None
    created_at: AwareDatetime | None = None
    updated_at: AwareDatetime | None = None

    @property
    def author(self) -> str:
        return self.user.login[:100] if self.user else "ghost"


class _Issue(_Post):
    number: int = Field(gt=0, lt=2**31)
    title: Text
    state: str | None = None
    html_url: Text = ""
    pull_request: Any = None


class _Comment(_Post):
    id: int = Field(gt=0, lt=2**63)


class _Event(BaseModel):
    action: str = ""
    issue: _Issue
    comment: _Comment | None = None


def mirror(delivery: Delivery) -> Issue | None:
    """The issue, if its thread changed. Call it in a transaction."""
    if delivery.event not in ("issues", "issue_comment"):
        return None
    try:
        event = _Event.model_validate(json.loads(delivery.payload))
    except ValidationError as error:
        problem = error.errors()[0]
        raise BadInput(f"The payload's {'.'.join(map(str, problem['loc']))} is wrong: {problem['msg']}.") from None
    locked = Issue.objects.select_for_update()
    issue, is_new = locked.get_or_create(repository=delivery.repository, number=event.issue.number)
    if issue.state == Issue.State.DELETED:
        return None
    if delivery.event == "issues" and event.action == "deleted":
        _erase(issue)
        return issue
    changed = _mirror_issue(issue, event, is_new)
    if event.comment:
        changed |= _mirror_comment(issue, event.comment, event.action)
    return issue if changed else None


def _is_stale(stored: datetime | None, incoming: datetime | None, action: str) -> bool:
    """Times are in whole seconds. Within one, an edit is later than the post that it edits."""
    if not (stored and incoming):
        return False
    return incoming < stored or (incoming == stored and action in ("opened", "created"))


def _mirror_issue(issue: Issue, event: _Event, is_new: bool) -> bool:
    data = event.issue
    if _is_stale(issue.updated_at, data.updated_at, event.action):
        return False
    changed = is_new or (issue.title, issue.body) != (data.title, data.body)
    issue.title, issue.body, issue.author = data.title, data.body, data.author
    issue.state = Issue.State.CLOSED if data.state == "closed" else Issue.State.OPEN
    issue.is_pull_request = data.pull_request is not None
    issue.url = data.html_url[:500] if data.html_url.startswith("https://") else ""
    issue.filed_at, issue.updated_at = data.created_at, data.updated_at or issue.updated_at
    issue.save()
    return changed


def _mirror_comment(issue: Issue, data: _Comment, action: str) -> bool:
    comment, _ = Comment.objects.get_or_create(issue=issue, github_id=data.id)
    if comment.deleted or (action != "deleted" and _is_stale(comment.updated_at, data.updated_at, action)):
        return False
    before, comment.deleted = comment.body, action == "deleted"
    comment.author, comment.body = data.author, "" if comment.deleted else data.body
    comment.created_at, comment.updated_at = data.created_at, data.updated_at
    comment.save()
    return comment.body != before


def _erase(issue: Issue) -> None:
    issue.state, issue.title, issue.body, issue.facts, issue.run = Issue.State.DELETED, "", "", None, None
    issue.save()
    for related in (issue.comments, issue.snippets, issue.runs):
        related.all().delete()
