"""Reproductions that are run again, on a pull request's build or on a new release."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from reproductions.models import Build, Run
from triage.models.github import Release
from triage.models.issues import Issue


class FixCheck(models.Model):
    """A check of a pull request's build. That has a run for each issue, and one that builds it unless uploaded."""

    pull_request = models.ForeignKey(Issue, models.CASCADE, related_name="fix_checks")
    build = models.OneToOneField(Build, models.CASCADE, related_name="fix_check")
    commit = models.CharField(max_length=64, blank=True, help_text="As its supplier said, or else the latest then.")
    head = models.CharField(max_length=64, blank=True, help_text="The latest commit, when GitHub was last asked.")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Fix check of {self.pull_request}"

    @property
    def building(self) -> Run | None:
        return self.build.runs.filter(kind=Run.Kind.BUILD).first()

    @property
    def is_outdated(self) -> bool:
        """Whether the build is not known to be of the pull request's latest commit."""
        head = self.pull_request.head or self.head
        return bool(head) and not (self.commit and head.startswith(self.commit))


class Recheck(models.Model):
    class Outcome(models.TextChoices):
        FIXED = "fixed", "Fixed here"
        CAME_BACK = "came_back", "Came back"
        PRESENT = "present", "Still present"
        STILL_GONE = "still_gone", "Gone since earlier"
        UNKNOWN = "unknown", "Could not be tested"
        WAITING = "waiting", "Not run yet"

    class Tentative(models.TextChoices):
        """Shown in place of the outcome where the baseline was only likely."""

        POSSIBLY_GONE = "possibly_gone", "Possibly gone"
        LIKELY_PRESENT = "likely_present", "Likely present"

    release = models.ForeignKey(Release, models.CASCADE, related_name="rechecks")
    issue = models.ForeignKey(Issue, models.CASCADE, related_name="rechecks")
    run = models.ForeignKey(Run, models.CASCADE, related_name="rechecks")
    outcome = models.CharField(max_length=12, choices=Outcome, default=Outcome.WAITING)
    compared_with = models.CharField(max_length=20, blank=True, help_text="The last release before it that was tried.")

    class Meta:
        constraints = [models.UniqueConstraint("release", "issue", name="one_recheck_per_release")]

    def __str__(self) -> str:
        return f"{self.issue} on {self.release}"
