"""A repository's own words for its replies."""

from django.db import models

from triage.models.masked import MaskedTextField
from triage.models.repositories import Repository


class ReplyTemplate(models.Model):
    """In place of one of `drafting.templates.DEFAULTS`."""

    repository = models.ForeignKey(Repository, models.CASCADE, related_name="reply_templates")
    situation = models.CharField(max_length=20)
    text = MaskedTextField()

    class Meta:
        constraints = [models.UniqueConstraint("repository", "situation", name="one_template_per_situation")]

    def __str__(self) -> str:
        return self.situation


class SavedReply(models.Model):
    """Words that a maintainer can add to any reply."""

    repository = models.ForeignKey(Repository, models.CASCADE, related_name="saved_replies")
    title = MaskedTextField(max_length=80)
    text = MaskedTextField(max_length=4000)

    class Meta:
        ordering = ["title", "pk"]
        verbose_name_plural = "saved replies"

    def __str__(self) -> str:
        return self.title
