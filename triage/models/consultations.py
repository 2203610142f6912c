"""When the language model is to be asked, and each time that it was. None of its words are here."""

from django.db import models
from django.utils import timezone

from reproductions.models import Run
from triage.models.issues import Issue
from triage.models.proposals import Proposal


class Consultation(models.Model):
    """A few calls about one unsettled verdict. It goes on only while that is the issue's."""

    issue = models.ForeignKey(Issue, models.CASCADE, related_name="consultations")
    run = models.ForeignKey(Run, models.CASCADE, related_name="consultations")
    is_asked_for = models.BooleanField(default=False, help_text="By a maintainer.")
    due_at = models.DateTimeField(
        null=True, blank=True, default=timezone.now, db_index=True, help_text="Until it ends."
    )
    note = models.TextField(blank=True, help_text="Why it ended early.")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Consultation {self.pk}"


class ModelCall(models.Model):
    """One call of the model. It is stored first and outlives its issue, so that nothing gives the budget back."""

    consultation = models.ForeignKey(Consultation, models.SET_NULL, null=True, blank=True, related_name="calls")
    made_at = models.DateTimeField(default=timezone.now, db_index=True)
    charged_to = models.CharField(max_length=100, blank=True, help_text="Whose post led to it.")
    is_answered = models.BooleanField(default=False)
    tokens = models.PositiveIntegerField(default=0)
    proposal = models.OneToOneField(Proposal, models.SET_NULL, null=True, blank=True, related_name="+")
    fault = models.TextField(blank=True, help_text="Why it gave no proposal. It quotes neither report nor answer.")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Call {self.pk}"
