"""Whose each audit is, and which findings its maintainers have dismissed."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from reproductions.models import AuditRun
from triage.models.github import Release
from triage.models.issues import Issue
from triage.models.masked import MaskedTextField
from triage.models.repositories import Repository


class RepositoryAudit(AuditRun):
    """An audit and whose it is. One that began from a pasted report belongs to that, and has no repository."""

    repository = models.ForeignKey(Repository, models.CASCADE, null=True, blank=True, related_name="audits")
    issue = models.ForeignKey(
        Issue,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="audits",
        help_text="Whose configuration it began from.",
    )
    release = models.OneToOneField(
        Release, models.SET_NULL, null=True, blank=True, related_name="comparison", help_text="That started it."
    )
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        verbose_name = "audit"
        ordering = ["-pk"]

    def get_absolute_url(self) -> str:
        return reverse("audit", args=[self.pk])

    @property
    def scope(self) -> dict[str, object]:
        """What it has in common with the dismissals that hold for it."""
        owner = {"repository_id": self.repository_id} if self.repository_id else {"report_id": self.issue_id}
        return {"kind": self.kind, **owner}


class Dismissal(models.Model):
    """A finding that was dismissed. It names no audit or release, and so holds for them all."""

    repository = models.ForeignKey(Repository, models.CASCADE, null=True, blank=True, related_name="dismissals")
    report = models.ForeignKey(
        Issue,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="+",
        help_text="A pasted one, in place of a repository.",
    )
    kind = models.CharField(max_length=20)
    resource = models.TextField()
    path = models.TextField(blank=True)
    sort = models.CharField(max_length=40, blank=True)
    note = MaskedTextField(blank=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=[owner, "kind", "resource", "path", "sort"], name=f"one_dismissal_per_{owner}"
            )
            for owner in ("repository", "report")
        ]

    def __str__(self) -> str:
        return ".".join(filter(None, (self.resource, self.path)))
