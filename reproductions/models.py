from functools import cached_property

from django.db import models
from django.utils import timezone

from reproductions.engine import stored
from reproductions.engine.scenario import Scenario, Step
from reproductions.engine.types import Observation, Result, StepResult, Toolchain, Verdict
from reproductions.engine.wording import label


class Run(models.Model):
    """One try at a verdict for a claim. Only runs.py changes its state, and a final state never changes."""

    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        FINISHED = "finished"
        FAILED = "failed"
        CANCELLED = "cancelled"

    ACTIVE = (State.QUEUED, State.RUNNING)

    claim = models.JSONField()
    options = models.JSONField(null=True, blank=True, help_text="What a maintainer chose in place of the thread.")
    state = models.CharField(max_length=16, choices=State, default=State.QUEUED)
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)

    tries = models.PositiveSmallIntegerField(default=0)
    worker = models.CharField(max_length=300, blank=True)
    lease = models.UUIDField(null=True, blank=True)
    lease_expires_at = models.DateTimeField(null=True, blank=True)
    stage = models.TextField(blank=True)
    percent = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Of a download.")

    verdict = models.CharField(max_length=24, blank=True, choices=[(it.value, label(it)) for it in Verdict])
    result = models.JSONField(null=True, blank=True)
    fault = models.TextField(blank=True, help_text="Why the last try failed.")

    class Meta:
        indexes = [models.Index(fields=["state", "due_at"]), models.Index(fields=["verdict"])]

    def __str__(self) -> str:
        return f"Run {self.pk}"

    @property
    def is_active(self) -> bool:
        return self.state in self.ACTIVE

    @cached_property
    def outcome(self) -> Result | None:
        return stored.load(Result, self.result) if self.result else None

    @property
    def seconds(self) -> float | None:
        return (self.ended_at - self.started_at).total_seconds() if self.ended_at and self.started_at else None

    def finished_attempts(self) -> list[tuple[str, float]]:
        return list(self.attempts.values_list("summary", "seconds"))

    def runs_ahead(self) -> int:
        return Run.objects.filter(state__in=self.ACTIVE, due_at__lt=self.due_at).count()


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
