from functools import cached_property

from django.db import models
from django.db.models import Q
from django.utils import timezone

from reproductions.engine import stored
from reproductions.engine.findings import Minimal, Span
from reproductions.engine.scenario import Scenario, Step
from reproductions.engine.types import Observation, Result, StepResult, Toolchain, Verdict
from reproductions.engine.wording import headline, label


class Run(models.Model):
    """One try at a verdict for a claim. Only runs.py changes its state, and a final state never changes."""

    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        FINISHED = "finished"
        FAILED = "failed"
        CANCELLED = "cancelled"

    class Kind(models.TextChoices):
        VERDICT = "verdict"
        RELEASE = "release", "Another release"
        BISECT = "bisect", "Bisecting"
        MINIMISE = "minimize", "Minimising"

    class Priority(models.IntegerChoices):
        NEW = 0
        FOLLOW_UP = 1
        BACKLOG = 2

    ACTIVE = (State.QUEUED, State.RUNNING)

    kind = models.CharField(max_length=16, choices=Kind, default=Kind.VERDICT)
    follows = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, related_name="follow_ups", help_text="Whose verdict it adds to."
    )
    priority = models.PositiveSmallIntegerField(choices=Priority, default=Priority.NEW)
    charged_to = models.CharField(max_length=100, blank=True, help_text="Whose budget it comes from.")
    held_because = models.TextField(blank=True)
    claim = models.JSONField()
    options = models.JSONField(null=True, blank=True, help_text="What a maintainer chose in place of the thread.")
    state = models.CharField(max_length=16, choices=State, default=State.QUEUED)
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True, blank=True, db_index=True)
    ended_at = models.DateTimeField(null=True, blank=True)

    tries = models.PositiveSmallIntegerField(default=0)
    worker = models.CharField(max_length=300, blank=True)
    lease = models.UUIDField(null=True, blank=True)
    lease_expires_at = models.DateTimeField(null=True, blank=True)
    stage = models.TextField(blank=True)
    percent = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Of a download.")

    verdict = models.CharField(max_length=24, blank=True, choices=[(it.value, label(it)) for it in Verdict])
    result = models.JSONField(null=True, blank=True)
    finding = models.JSONField(null=True, blank=True, help_text="Of a search: its best so far.")
    fault = models.TextField(blank=True, help_text="Why the last try failed.")

    class Meta:
        indexes = [models.Index(fields=["state", "priority", "due_at"]), models.Index(fields=["verdict"])]

    def __str__(self) -> str:
        return f"Run {self.pk}"

    @property
    def is_active(self) -> bool:
        return self.state in self.ACTIVE

    @property
    def can_be_hurried(self) -> bool:
        return self.state == self.State.QUEUED and (self.priority == self.Priority.BACKLOG or bool(self.held_because))

    @cached_property
    def outcome(self) -> Result | None:
        return stored.load(Result, self.result) if self.result else None

    @cached_property
    def span(self) -> Span | None:
        return stored.load(Span, self.finding) if self.finding and self.kind == self.Kind.BISECT else None

    @cached_property
    def minimal(self) -> Minimal | None:
        return stored.load(Minimal, self.finding) if self.finding and self.kind == self.Kind.MINIMISE else None

    @property
    def best(self) -> Result | None:
        """A search that was stopped still has one."""
        return self.outcome or (self.minimal.result if self.minimal else None)

    @property
    def purpose(self) -> str:
        if self.kind == self.Kind.RELEASE and self.options:
            return f"the run on {self.options['provider_version']}"
        return self.get_kind_display().lower()

    @property
    def summary(self) -> str:
        """What it found, if anything."""
        if self.state == self.State.FAILED:
            return "Our run failed, which is no verdict."
        if found := self.span or self.minimal:
            return found.summary
        return f"{headline(self.outcome)} {self.outcome.reason}" if self.outcome else ""

    @property
    def seconds(self) -> float | None:
        return (self.ended_at - self.started_at).total_seconds() if self.ended_at and self.started_at else None

    def finished_attempts(self) -> list[tuple[str, float]]:
        return list(self.attempts.values_list("summary", "seconds"))

    def runs_ahead(self) -> int:
        before = Q(priority__lt=self.priority) | Q(priority=self.priority, due_at__lt=self.due_at)
        queued = Q(before, state=self.State.QUEUED, due_at__lte=timezone.now())
        return Run.objects.filter(queued | Q(state=self.State.RUNNING)).exclude(pk=self.pk).count()


class Attempt(models.Model):
    """One use of the sandbox within a run. It is never updated."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="attempts")
    created_at = models.DateTimeField(default=timezone.now)
    summary = models.CharField(max_length=300, blank=True)
    seconds = models.FloatField(default=0)
    toolchain = models.JSONField()
    scenario = models.JSONField()
    observation = models.JSONField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Attempt {self.pk}"

    @cached_property
    def ran_on(self) -> Toolchain:
        return stored.load(Toolchain, self.toolchain)

    @cached_property
    def ran(self) -> Scenario:
        return stored.load(Scenario, self.scenario)

    @cached_property
    def saw(self) -> Observation:
        return stored.load(Observation, self.observation)

    @property
    def steps(self) -> list[tuple[Step, StepResult]]:
        return list(zip(self.ran.steps, self.saw.steps, strict=False))
