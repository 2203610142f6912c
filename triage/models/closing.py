"""Why an open issue can be closed."""

from django.db import models
from django.db.models import Q

from reproductions.database import OrderedJSONField
from reproductions.models import Run
from triage.models.github import Release
from triage.models.issues import Issue
from triage.models.masked import MaskedTextField


class Closable(models.Model):
    """An open issue's reasons to close, which are mostly none. Nothing acts on them but a maintainer."""

    issue = models.OneToOneField(Issue, models.CASCADE, primary_key=True, related_name="closable")
    is_due = models.BooleanField(default=False, help_text="Something that it rests on has changed.")
    kind = models.CharField(max_length=20, blank=True, db_index=True)
    found = OrderedJSONField("reasons", default=list, blank=True)
    comment = models.TextField(blank=True, help_text="What the reporter would be told.")
    kept_despite = models.CharField(max_length=100, blank=True, help_text="Kinds of reason that a person overruled.")
    is_kept = models.BooleanField(default=False, help_text="It has no reason but those.")
    was_reopened = models.BooleanField(default=False, help_text="By a person, who so denied what was said of it.")
    schema_run = models.OneToOneField(Run, models.SET_NULL, null=True, blank=True, related_name="closable")

    class Meta:
        indexes = [models.Index(fields=["issue"], condition=Q(is_due=True), name="closable_due")]

    def __str__(self) -> str:
        return f"Reasons to close {self.issue}"


class ChangelogEntry(models.Model):
    """A line of a release's notes that fixes or reverts an issue or a pull request."""

    release = models.ForeignKey(Release, models.CASCADE, related_name="entries")
    number = models.PositiveIntegerField(db_index=True)
    text = MaskedTextField()
    is_a_revert = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "changelog entries"

    def __str__(self) -> str:
        return f"#{self.number} in {self.release}"
