"""Threads, and what was read from them."""

from datetime import datetime
from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.db.models.functions import Cast
from django.urls import reverse
from django.utils import timezone

from reproductions.database import OrderedJSONField
from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.result import Verdict
from reproductions.models import Run
from triage.models.repositories import Repository
from triage.reading.answered import is_answered
from triage.reading.snippets import Kind
from triage.reading.thread import Post, Thread

SOUGHT_ID = Cast("id", models.BigIntegerField())


class Issue(models.Model):
    """A thread from GitHub, or a pasted one, which has no repository or number. Its text is stored masked."""

    class State(models.TextChoices):
        OPEN = "open"
        CLOSED = "closed"
        DELETED = "deleted"

    class CloseReason(models.TextChoices):
        COMPLETED = "completed"
        NOT_PLANNED = "not_planned", "Not planned"
        DUPLICATE = "duplicate"

    class Decision(models.TextChoices):
        ACCEPTED = "accepted"
        DUPLICATE = "duplicate"
        DECLINED = "declined"
        ASKED = "asked"

    class Tab(models.TextChoices):
        DECIDE = "decide", "To decide"
        WAITING = "waiting", "Waiting on reporter"
        SNOOZED = "snoozed"
        DONE = "done"
        PULL_REQUESTS = "pulls", "Pull requests"

    repository = models.ForeignKey(Repository, models.CASCADE, null=True, blank=True, related_name="issues")
    number = models.PositiveIntegerField(null=True, blank=True)
    title = models.TextField(blank=True)
    body = models.TextField(blank=True)
    author = models.CharField(max_length=100, blank=True)
    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    is_pull_request = models.BooleanField(default=False)
    is_merged = models.BooleanField(default=False)
    is_on_default_branch = models.BooleanField(null=True, blank=True, help_text="Of a merge. Empty until asked for.")
    head = models.CharField(max_length=64, blank=True, help_text="A pull request's latest commit, if it is known.")
    github_id = models.BigIntegerField("GitHub id", null=True, blank=True)
    github_labels = models.TextField("labels on GitHub", blank=True, help_text="One on a line.")
    github_assignees = models.JSONField("assignees on GitHub", null=True, blank=True, help_text="Empty until known.")
    close_reason = models.CharField(max_length=20, choices=CloseReason, blank=True)
    closed_at = models.DateTimeField(null=True, blank=True, help_text="By GitHub's clock.")
    url = models.CharField(max_length=500, blank=True)
    moved_to = models.CharField(max_length=160, blank=True, help_text="Where it was transferred.")
    provider = models.CharField(max_length=130, blank=True, help_text="As named by whoever pasted it.")
    # With an index of its own, SQLite would check access by that, and read every row to count the tabs.
    pasted_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+", db_index=False
    )
    votes = models.PositiveIntegerField(default=0)
    filed_at = models.DateTimeField(null=True, blank=True)
    updated_at = models.DateTimeField(null=True, blank=True, help_text="By GitHub's clock.")
    received_at = models.DateTimeField(default=timezone.now, db_index=True)
    listed_at = models.DateTimeField(null=True, blank=True, help_text="When GitHub last listed it as open.")
    listed_comments = models.PositiveIntegerField(null=True, blank=True, help_text="GitHub's count, until checked.")
    stirred_at = models.DateTimeField(
        null=True,
        blank=True,
        default=timezone.now,
        help_text="When it last called for an answer. Empty for the backlog, which gets none unasked.",
    )
    changed_by = models.CharField(max_length=100, blank=True, help_text="Whose budget its next run comes from.")
    can_wait = models.BooleanField(default=False, help_text="Its reading and its run come after those of the others.")
    had_an_upload = models.BooleanField(default=False, help_text="Of a log. Its results can quote even a removed one.")

    revision = models.PositiveIntegerField(default=0, help_text="Counts changes to the thread.")
    needs_reading = models.BooleanField(default=True)
    needs_run = models.BooleanField(default=False, help_text="Even if it reads as it did before.")
    reading_tries = models.PositiveSmallIntegerField(default=0)
    reading_fault = models.TextField(blank=True)
    facts = models.JSONField(null=True, blank=True)
    run = models.ForeignKey(
        Run, models.SET_NULL, null=True, blank=True, related_name="+", help_text="Under way, or else the verdict's."
    )
    stopped_run = models.ForeignKey(
        Run,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="A later one that failed or was cancelled, and so did not replace the verdict.",
    )
    runs = models.ManyToManyField(Run, blank=True, related_name="issues")

    needs_assessing = models.BooleanField(default=False)
    assessing_tries = models.PositiveSmallIntegerField(default=0)
    priority = models.PositiveIntegerField(default=0)
    assessment = OrderedJSONField(null=True, blank=True, help_text="Suggested labels, and the priority's reasons.")

    decision = models.CharField(max_length=10, choices=Decision, blank=True)
    duplicate_of = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="duplicates")
    snoozed_until = models.DateTimeField(null=True, blank=True, db_index=True)
    assignee = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    tab = models.CharField(
        max_length=10, choices=Tab, blank=True, editable=False, help_text="Empty once it is deleted."
    )

    class Meta:
        indexes = [
            # These hold all that the inbox counts, sorts and checks access by, so it reads only the rows that it shows.
            models.Index(fields=["tab", "-priority", "-id", "repository", "pasted_by", "run"]),
            models.Index(fields=["-priority", "-id", "tab", "repository", "pasted_by", "run"]),
            # And this is for looking many up by id. Without the cast, SQLite would read their rows instead.
            models.Index(SOUGHT_ID, "tab", "priority", "repository", "pasted_by", "run", name="sought"),
            models.Index(fields=["can_wait", "reading_tries", "id"], condition=Q(needs_reading=True), name="unread"),
            models.Index(fields=["can_wait", "-id"], condition=Q(needs_assessing=True), name="unassessed"),
            models.Index(fields=["repository"], condition=Q(listed_comments__isnull=False), name="uncounted"),
            models.Index(fields=["repository"], condition=Q(had_an_upload=True), name="with_an_upload"),
        ]
        constraints = [models.UniqueConstraint("repository", "number", name="one_issue_per_number")]

    def __str__(self) -> str:
        return f"{self.repository}#{self.number}" if self.repository else f"Pasted report {self.pk}"

    def save(self, *arguments: Any, **options: Any) -> None:
        self.tab = self._tab()
        super().save(*arguments, **options)

    def get_absolute_url(self) -> str:
        if self.repository:
            return reverse("issue", args=[*self.repository.owner_and_name, self.number])
        return reverse("report", args=[self.pk])

    def _tab(self) -> str:
        if self.state == self.State.DELETED:
            return ""
        if self.is_pull_request and self.repository_id:
            return self.Tab.PULL_REQUESTS
        if self.state == self.State.OPEN and self.snoozed_until:
            return self.Tab.SNOOZED
        if self.state == self.State.CLOSED or self.decision not in ("", self.Decision.ASKED):
            return self.Tab.DONE
        return self.Tab.WAITING if self.decision else self.Tab.DECIDE

    @property
    def opened_at(self) -> datetime:
        return self.filed_at or self.received_at

    @property
    def labels(self) -> list[str]:
        return self.github_labels.split("\n") if self.github_labels else []

    @property
    def assignees(self) -> list[str]:
        return self.github_assignees or []

    @property
    def is_busy(self) -> bool:
        return self.needs_reading or bool(self.run and self.run.is_active)

    @property
    def latest_run(self) -> Run | None:
        return self.stopped_run or self.run

    @property
    def verdict_is_outdated(self) -> bool:
        """Whether the thread says something else now, and the run for that did not finish."""
        if not (self.run and self.stopped_run):
            return False
        then, now = ((stored.load(Claim, it.claim), it.recording_id) for it in (self.run, self.stopped_run))
        return then != now

    @property
    def can_search_longer(self) -> bool:
        result = self.run.outcome if self.run and not self.is_busy else None
        return bool(result and result.can_search_longer and self.run and not self.run.options)

    @property
    def questions(self) -> list[str]:
        """The questions for the reporter. Once it is settled, only a log that the repository requires is asked for."""
        is_settled = self.run and self.run.verdict in (Verdict.REPRODUCED, Verdict.NOT_REPRODUCED)
        edit = (self.run and self.run.options) or {}
        supplied = bool(edit.get("written")), bool(edit.get("symptom"))
        unanswered = (it for it in (self.facts or {}).get("missing", []) if not is_answered(it, *supplied))
        return [it for it in unanswered if not is_settled or "TF_LOG" in it]

    def thread(self) -> Thread:
        """Its posts as they stand, for the reader. Without the files that they link."""
        comments = (Post(it.author, it.body) for it in self.comments.filter(deleted=False))
        is_pull_request = self.is_pull_request if self.repository_id else self.is_pull_request or None
        filed = self.filed_at.date() if self.filed_at else None
        return Thread(self.title, (Post(self.author, self.body), *comments), is_pull_request, filed, votes=self.votes)

    def known_facts(self) -> dict[str, object] | None:
        return self.facts and {name: value for name, value in self.facts.items() if name != "format"}


class Comment(models.Model):
    issue = models.ForeignKey(Issue, models.CASCADE, related_name="comments")
    github_id = models.BigIntegerField("GitHub id", null=True, blank=True)
    author = models.CharField(max_length=100, blank=True)
    body = models.TextField(blank=True)
    created_at = models.DateTimeField(null=True, blank=True)
    updated_at = models.DateTimeField(null=True, blank=True)
    deleted = models.BooleanField(default=False, help_text="The row stays, so that a late delivery cannot revive it.")

    class Meta:
        ordering = ["created_at", "github_id", "pk"]
        constraints = [models.UniqueConstraint("issue", "github_id", name="one_comment_per_id")]

    def __str__(self) -> str:
        return f"Comment by {self.author or 'someone'}"


class Snippet(models.Model):
    """Code or output that the reader found. They are replaced each time that the thread is read."""

    issue = models.ForeignKey(Issue, models.CASCADE, related_name="snippets")
    post = models.IntegerField(help_text="0 is the opening post, and -1 a linked log.")
    line = models.PositiveIntegerField(default=1)
    kind = models.CharField(max_length=20, choices=[(kind.value, kind.capitalize()) for kind in Kind])
    purpose = models.CharField(max_length=20, blank=True)
    text = models.TextField()
    details = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} in post {self.post}"
