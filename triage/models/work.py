"""What maintainers did to an issue."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from reproductions.engine.model import stored
from reproductions.engine.model.options import Options
from reproductions.models import Run
from triage.models.issues import Issue
from triage.models.masked import MaskedJSONField, MaskedOrderedJSONField, MaskedTextField


class Correction(models.Model):
    """A maintainer's word on one fact. Every later reading takes it over the text."""

    issue = models.ForeignKey(Issue, models.CASCADE, related_name="corrections")
    fact = models.CharField(max_length=40)
    value = MaskedJSONField(help_text="With its format's version.")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True)
    made_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint("issue", "fact", name="one_correction_per_fact")]

    def __str__(self) -> str:
        return f"Correction of {self.fact}"


class Edit(models.Model):
    """A maintainer's own steps, symptom and versions. Only erasing changes one: the latest is in force."""

    issue = models.ForeignKey(Issue, models.CASCADE, related_name="edits")
    number = models.PositiveIntegerField()
    options = MaskedOrderedJSONField(
        null=True, blank=True, help_text="Empty where the choice was given back to tfrepro."
    )
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True)
    made_at = models.DateTimeField(default=timezone.now)
    run = models.ForeignKey(Run, models.SET_NULL, null=True, blank=True, related_name="+", help_text="Its first.")

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint("issue", "number", name="one_edit_per_number")]

    def __str__(self) -> str:
        return f"Edit {self.number} of {self.issue}"

    @property
    def chosen(self) -> Options | None:
        return stored.load(Options, self.options) if self.options else None


class Activity(models.Model):
    """One line of an issue's timeline. A decision keeps what it replaced, so that it can be undone."""

    issue = models.ForeignKey(Issue, models.CASCADE, related_name="activities")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True)
    made_at = models.DateTimeField(default=timezone.now)
    text = MaskedTextField(help_text='It follows the name of its author, as in "accepted it".')
    note = MaskedTextField(blank=True, help_text="Only maintainers see it.")
    batch = models.UUIDField(null=True, blank=True, db_index=True, help_text="Shared by what one click decided.")
    change = models.JSONField(null=True, blank=True, help_text="Fields before and after, until it is undone.")

    class Meta:
        verbose_name_plural = "activities"
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text
