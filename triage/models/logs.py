"""Debug logs, and the one that an issue is replayed from."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from reproductions.models import StoredRecording
from triage.models.conversation import Attachment
from triage.models.issues import Issue


class _WithoutTheText(models.Manager["Log"]):
    def get_queryset(self) -> models.QuerySet["Log"]:
        return super().get_queryset().defer("sealed_original", "ends")


class Log(models.Model):
    """One linked or uploaded file with HTTP traffic in it."""

    issue = models.ForeignKey(Issue, models.CASCADE, related_name="logs")
    attachment = models.ForeignKey(
        Attachment, models.CASCADE, null=True, blank=True, related_name="logs", help_text="Empty for an upload."
    )
    uploaded_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now, help_text="The same for files that came together.")
    name = models.CharField(max_length=200)
    size = models.BigIntegerField()
    lines = models.PositiveIntegerField()
    began = models.CharField(max_length=14, blank=True, help_text="The digits of its first time, to order by.")
    recording = models.ForeignKey(StoredRecording, models.PROTECT, related_name="logs")
    ends = models.TextField(blank=True, help_text="Of an upload, masked. A link's are with its attachment.")
    sealed_original = models.BinaryField(help_text="Compressed, then encrypted.")

    objects = _WithoutTheText()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class Traffic(models.Model):
    """What the latest reading made of an issue's logs. An issue that was given none has no row."""

    issue = models.OneToOneField(Issue, models.CASCADE, related_name="traffic")
    recording = models.ForeignKey(StoredRecording, models.PROTECT, null=True, blank=True, related_name="traffic")
    logs = models.JSONField(default=list, blank=True, help_text="The ids of those that it was made of, in order.")
    source = models.TextField(blank=True, help_text='As in "linked by NAME".')
    is_anothers = models.BooleanField(default=False, help_text="It stands in for the reporter's.")
    fault = models.TextField(blank=True, help_text="Why a log that was given cannot be used.")
    culprit = models.PositiveIntegerField(null=True, blank=True, help_text="Among the exchanges.")
    why = models.TextField(blank=True)

    class Meta:
        verbose_name_plural = "traffic"

    def __str__(self) -> str:
        return f"API calls of {self.issue}"
