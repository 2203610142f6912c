"""How far each audit has got, and what it found and skipped."""

from functools import cached_property

from django.db import models

from reproductions.database import OrderedJSONField
from reproductions.engine.audits.types import Audit, Finding
from reproductions.engine.audits.types import Kind as AuditKind
from reproductions.engine.model import stored
from reproductions.models.runs import Run


class AuditRun(models.Model):
    """How far an audit has got. Its state and its lease are its run's, and only audits.py adds to it."""

    run = models.OneToOneField(Run, models.CASCADE, related_name="audit")
    kind = models.CharField(max_length=20, choices=[(it.value, it.replace("-", " ").capitalize()) for it in AuditKind])
    awaits_release = models.BooleanField(default=False, help_text="Its release may not be on offer yet.")
    settled = models.JSONField(null=True, blank=True, help_text="With exact releases, once it has begun.")
    total = models.PositiveIntegerField(null=True, blank=True, help_text="Of resource types, once it has begun.")
    done = models.PositiveIntegerField(default=0)
    checked = models.PositiveIntegerField(default=0)
    skipped = models.PositiveIntegerField(default=0)
    found = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Audit {self.pk}"

    @cached_property
    def asked(self) -> Audit:
        return stored.load(Audit, self.run.claim)

    @cached_property
    def subject(self) -> Audit:
        """A resumed audit keeps to the releases that it began on, though a newer has come out."""
        return stored.load(Audit, self.settled) if self.settled else self.asked

    @property
    def is_a_comparison(self) -> bool:
        return self.kind == AuditKind.BREAKING_CHANGES

    @property
    def is_whole(self) -> bool:
        return self.run.state == Run.State.FINISHED

    @property
    def title(self) -> str:
        it, build = self.subject, self.run.build
        tested = f"build {build.short_name}" if build else it.version
        releases = f"{it.earlier} to {tested}" if it.earlier else tested
        return f"{self.get_kind_display()} in {it.provider.partition('/')[2]} {releases}"


class AuditPart(models.Model):
    """Says which resource types are done."""

    audit = models.ForeignKey(AuditRun, models.CASCADE, related_name="parts")
    data = models.JSONField(help_text="Without its findings and skips, which have rows of their own.")

    def __str__(self) -> str:
        return f"Part {self.pk}"


class AuditFinding(models.Model):
    """It is never updated."""

    audit = models.ForeignKey(AuditRun, models.CASCADE, related_name="findings")
    resource = models.TextField()
    path = models.TextField(blank=True)
    sort = models.CharField(max_length=40, blank=True)
    data = OrderedJSONField()

    def __str__(self) -> str:
        return self.finding.place

    @cached_property
    def finding(self) -> Finding:
        return stored.load(Finding, self.data)


class AuditSkip(models.Model):
    audit = models.ForeignKey(AuditRun, models.CASCADE, related_name="skips")
    resource = models.TextField()
    path = models.TextField(blank=True)
    reason = models.TextField()
    detail = models.TextField(blank=True)
    count = models.PositiveIntegerField(default=1, help_text="Of the arguments that it stands for.")

    def __str__(self) -> str:
        return ".".join(filter(None, (self.resource, self.path)))
