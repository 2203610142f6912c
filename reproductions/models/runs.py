"""Runs, and their attempts."""

from functools import cached_property

from django.db import models
from django.db.models import Q
from django.utils import timezone

from reproductions import tentative
from reproductions.database import OrderedJSONField
from reproductions.engine.model import stored
from reproductions.engine.model.building import Built, CommitSpan
from reproductions.engine.model.commits import Suspects
from reproductions.engine.model.findings import Minimal, Span
from reproductions.engine.model.observation import Observation, StepResult
from reproductions.engine.model.outlines import Outlines
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.scenario import Scenario, Step
from reproductions.engine.model.searched import TriedSoFar, Try
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.verdicts import wording
from reproductions.engine.verdicts.wording import label
from reproductions.models.supplied import Build, StoredRecording


class Run(models.Model):
    """One try at a verdict or an audit. Only runs.py changes its state, and a final state never changes."""

    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        FINISHED = "finished"
        FAILED = "failed"
        CANCELLED = "cancelled"

    class Kind(models.TextChoices):
        VERDICT = "verdict"
        RELEASE = "release", "Another release"
        LATEST = "latest", "The newest release"
        CLAIMED_FIX = "claimed-fix", "A release said to fix it"
        RECHECK = "recheck", "A new release"
        FIX = "fix", "A supplied build"
        BISECT = "bisect", "Bisecting"
        MINIMIZE = "minimize", "Minimizing"
        AUDIT = "audit", "An audit"
        SCHEMAS = "schemas", "Comparing two schemas"
        PROPOSAL = "proposal", "A proposal"  # until it gives its issue's verdict
        SUSPECTS = "suspects", "Suspect commits"
        COMMITS = "commits", "Bisecting commits"
        BUILD = "build", "Building a pull request"

    class Priority(models.IntegerChoices):
        NEW = 0
        FOLLOW_UP = 1
        BACKLOG = 2
        RECHECK = 3
        AUDIT = 4
        SCHEMAS = 5

    ACTIVE = (State.QUEUED, State.RUNNING)
    ON_THE_SOURCE = (Kind.SUSPECTS, Kind.COMMITS, Kind.BUILD)

    kind = models.CharField(max_length=16, choices=Kind, default=Kind.VERDICT)
    follows = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, related_name="follow_ups", help_text="Whose verdict it adds to."
    )
    after = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, related_name="next_runs", help_text="Whose result it needs."
    )
    source = models.CharField(max_length=500, blank=True, help_text="The address of the provider's repository.")
    build = models.ForeignKey(Build, models.CASCADE, null=True, blank=True, related_name="runs")
    is_fresh = models.BooleanField(default=False, help_text="It takes no result from the cache.")
    priority = models.PositiveSmallIntegerField(choices=Priority, default=Priority.NEW)
    charged_to = models.CharField(max_length=100, blank=True, help_text="Whose budget it comes from.")
    held_because = models.TextField(blank=True)
    claim = OrderedJSONField(help_text="Without its recording. Of an audit, what was asked for.")
    recording = models.ForeignKey(StoredRecording, models.SET_NULL, null=True, blank=True, related_name="runs")
    options = OrderedJSONField(null=True, blank=True, help_text="What a maintainer chose in place of the thread.")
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
    is_replayed = models.BooleanField(default=False, help_text="As its result says, for lists that do not load that.")
    is_tentative = models.BooleanField(default=False, help_text="It is likely, or was compared with a likely baseline.")
    result = OrderedJSONField(null=True, blank=True)
    finding = OrderedJSONField(null=True, blank=True, help_text="Of a search: its best so far.")
    fault = models.TextField(blank=True, help_text="Why the last try failed.")

    class Meta:
        indexes = [models.Index(fields=["state", "priority", "due_at"]), models.Index(fields=["verdict"])]

    def __str__(self) -> str:
        return f"Run {self.pk}"

    @property
    def is_active(self) -> bool:
        return self.state in self.ACTIVE

    @property
    def is_waiting_for_another(self) -> bool:
        return self.is_active and bool(self.after and self.after.is_active)

    @property
    def can_be_hurried(self) -> bool:
        return self.state == self.State.QUEUED and (self.priority >= self.Priority.BACKLOG or bool(self.held_because))

    @cached_property
    def outcome(self) -> Result | None:
        return stored.load(Result, self.result) if self.result else None

    @cached_property
    def span(self) -> Span | None:
        return stored.load(Span, self.finding) if self.finding and self.kind == self.Kind.BISECT else None

    @cached_property
    def suspects(self) -> Suspects | None:
        return stored.load(Suspects, self.finding) if self.finding and self.kind == self.Kind.SUSPECTS else None

    @cached_property
    def commits(self) -> CommitSpan | None:
        return stored.load(CommitSpan, self.finding) if self.finding and self.kind == self.Kind.COMMITS else None

    @property
    def compiler_output(self) -> str:
        """Of a commit that does not build."""
        return stored.load(Built, self.finding).failure if self.finding and self.kind == self.Kind.BUILD else ""

    @cached_property
    def minimal(self) -> Minimal | None:
        return stored.load(Minimal, self.finding) if self.finding and self.kind == self.Kind.MINIMIZE else None

    @cached_property
    def outlines(self) -> Outlines | None:
        return stored.load(Outlines, self.finding) if self.finding and self.kind == self.Kind.SCHEMAS else None

    @property
    def tried(self) -> tuple[Try, ...]:
        """By its search for the symptom, so far."""
        if self.outcome:
            return self.outcome.tried
        return stored.load(TriedSoFar, self.finding).tried if self.finding and "tried" in self.finding else ()

    @property
    def best(self) -> Result | None:
        """Its result, or the smallest so far of a minimization that was stopped."""
        return self.outcome or (self.minimal.result if self.minimal else None)

    @property
    def version(self) -> str | None:
        """The release that it was asked to try."""
        return self.options and self.options["provider_version"]  # type: ignore[no-any-return]

    @property
    def is_proposed(self) -> bool:
        """Whether its scenario is from someone who is not trusted."""
        return bool(self.options and self.options.get("proposal"))

    @property
    def purpose(self) -> str:
        worded = {
            self.Kind.RELEASE: f"the run on {self.version}",
            self.Kind.CLAIMED_FIX: f"the fix said to be in {self.version}",
            self.Kind.RECHECK: f"the new release {self.version}",
        }
        return worded.get(self.Kind(self.kind)) or self.get_kind_display().lower()

    @property
    def is_a_comparison(self) -> bool:
        others = (self.Kind.VERDICT, self.Kind.PROPOSAL, self.Kind.BISECT, self.Kind.MINIMIZE, *self.ON_THE_SOURCE)
        return self.kind not in others

    @property
    def has_it(self) -> bool | None:
        return wording.has_it(self.outcome) if self.outcome else None

    @property
    def tone(self) -> str:
        """A comparison's verdict, for its colour and shape."""
        if not self.outcome:
            return "pending" if self.is_active else "failed"
        if self.has_it is None:
            return Verdict.INCONCLUSIVE
        return "possibly_gone" if self.is_tentative and not self.has_it else self.verdict

    @property
    def presence(self) -> str:
        """A comparison's answer, for its badge."""
        if self.has_it is None:
            return "Not known"
        if self.is_tentative:
            return "Likely still present" if self.has_it else "Possibly gone"
        return "Still present" if self.has_it else "Gone"

    @property
    def fix(self) -> str:
        if self.outcome and self.has_it is None and not self.outcome.established_on:
            return "no_baseline"
        if self.has_it is None:
            return "" if self.is_active else "unchecked"
        if self.is_tentative:
            return "likely_present" if self.has_it else "possibly_fixed"
        if self.has_it:
            return "still_reproduces"
        return "partly_checked" if self.outcome and wording.is_partly_checked(self.outcome) else "verified"

    @property
    def fix_headline(self) -> str:
        return wording.fix_headline(self.outcome) if self.outcome else f"The run {self.ending}"

    @property
    def ending(self) -> str:
        return "was cancelled" if self.state == self.State.CANCELLED else "failed, which is no verdict"

    @property
    def summary(self) -> str:
        """What it found, if anything."""
        if self.state == self.State.FAILED:
            return f"The run {self.ending}."
        if found := self.span or self.minimal:
            return tentative.summary(found)
        if in_the_source := self.suspects or self.commits:
            return in_the_source.summary
        if self.compiler_output or (self.after and self.after.compiler_output):
            return "Could not be built. The commit does not compile."
        if not self.outcome:
            return ""
        if self.kind == self.Kind.FIX:
            return f"{self.fix_headline}. {wording.fix_reason(self.outcome)}"
        return wording.on_release(self.outcome)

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
    """One use of the sandbox within a run. Only pruning changes it."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="attempts")
    created_at = models.DateTimeField(default=timezone.now)
    summary = models.CharField(max_length=300, blank=True)
    seconds = models.FloatField(default=0)
    toolchain = models.JSONField()
    scenario = OrderedJSONField()
    observation = models.JSONField()
    is_pruned = models.BooleanField(default=False, help_text="Its steps' logs are gone, for their age.")

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["created_at"], condition=Q(is_pruned=False), name="unpruned_attempts")]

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
    def pruning_note(self) -> str:
        return (
            "This attempt's log was pruned for its age. The verdict and its evidence are kept."
            if self.is_pruned
            else ""
        )

    @property
    def steps(self) -> list[tuple[Step, StepResult]]:
        return list(zip(self.ran.steps, self.saw.steps, strict=False))
