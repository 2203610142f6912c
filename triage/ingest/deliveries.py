"""Processes stored deliveries. Events and actions that are not known here change nothing."""

import json
import logging
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from reproductions import queues
from reproductions.engine.model.errors import BadInput
from triage import github_jobs, retries
from triage.ingest import issue_sync
from triage.ingest.payloads import IssueEvent, ReleaseEvent, masked_payload, parsed
from triage.models import Delivery, Issue, Repository
from triage.replying import replies

logger = logging.getLogger(__name__)
ABOUT_AN_ISSUE = ("issues", "issue_comment", "pull_request")


def queue(deliveries: QuerySet[Delivery]) -> None:
    deliveries.filter(is_pruned=False).update(processed_at=None, tries=0, fault="")
    queues.wake_if_empty(queues.CONTROL)


def waiting() -> QuerySet[Delivery]:
    return Delivery.objects.filter(processed_at=None).order_by("tries", "pk")


def process(delivery: Delivery) -> None:
    row = Delivery.objects.filter(pk=delivery.pk)
    if delivery.tries >= retries.MOST:
        row.update(processed_at=timezone.now(), fault=delivery.fault or retries.DIED)
        return
    with retries.counted(row, "tries", delivery.tries, lambda fault: row.update(fault=fault)):
        try:
            delivery.payload = to_keep(delivery.payload, delivery.event, bool(delivery.repository))
            row.update(payload=delivery.payload)
            with transaction.atomic():
                _apply(delivery, json.loads(delivery.payload))
                row.update(processed_at=timezone.now(), fault="")
        except BadInput as error:
            row.update(processed_at=timezone.now(), fault=str(error))


def to_keep(payload: str, event: str, is_registered: bool) -> str:
    """The payload with its secrets masked, or an empty one if it is of no use.

    An App also hears from other repositories, and other events quote posts where no edit would find them.
    """
    return masked_payload(payload) if is_registered and event in (*ABOUT_AN_ISSUE, "release") else "{}"


def _apply(delivery: Delivery, payload: dict[str, Any]) -> None:
    repository = delivery.repository
    # These two only say that it is worth asking, which no order of delivery can get wrong.
    if delivery.event in ("installation", "installation_repositories"):
        github_jobs.ask(github_jobs.Kind.INSTALLATIONS)
    elif not repository:
        return
    elif delivery.event == "member":
        github_jobs.ask(github_jobs.Kind.MEMBERS, repository)
    elif delivery.event == "repository":
        github_jobs.ask(github_jobs.Kind.POLL, repository)
    elif not payload:
        return
    elif delivery.event in ABOUT_AN_ISSUE:
        _note_visibility(repository, payload)
        _about_an_issue(delivery, repository, parsed(IssueEvent, payload))
    elif delivery.event == "release":
        event = parsed(ReleaseEvent, payload)
        issue_sync.store_release(repository, event.release, event.action)


def _note_visibility(repository: Repository, payload: dict[str, Any]) -> None:
    """Stores whether it is public. Do it before the issue is stored, so that a model gets no private one."""
    if isinstance(is_private := payload.get("repository", {}).get("private"), bool):
        Repository.objects.filter(pk=repository.pk).update(is_known_public=not is_private)


def _about_an_issue(delivery: Delivery, repository: Repository, event: IssueEvent) -> None:
    if delivery.event == "pull_request":
        event.issue.pull_request, event.issue.id = {}, None  # its id as an issue is another
    action = "commented" if delivery.event == "issue_comment" else event.action
    if action == "opened" and event.changes and event.changes.old_issue:
        action = "arrived"  # by a transfer, so it may be years old
    issue = issue_sync.store_issue(repository, event.issue, action, event.sender.login if event.sender else "")
    Delivery.objects.filter(pk=delivery.pk).update(**{"issue": issue} if issue else {"payload": "{}"})
    if not issue:
        return
    logger.info("Delivery processed", extra={"issue": issue.pk})
    if event.comment:
        issue_sync.store_comment(issue, event.comment, event.action)
    elif action == "unlabeled" and event.label:
        replies.label_was_removed(issue, event.label.name)
    elif action == "transferred":
        issue_sync.left(issue, (event.changes and event.changes.destination) or "another repository")
    if not _says_what_is_stored(issue, event):
        Delivery.objects.filter(pk=delivery.pk).update(payload="{}")


def _says_what_is_stored(issue: Issue, event: IssueEvent) -> bool:
    """Whether the event's text is current. A late one can have what was since edited out or erased."""
    has_the_comment = not event.comment or issue.comments.filter(github_id=event.comment.id, body=event.comment.body)
    return bool(has_the_comment) and (issue.title, issue.body) == (event.issue.title, event.issue.body)
