"""Repositories, their label rules, and what GitHub sent for them."""

import secrets

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils import timezone

from reproductions.engine.errors import BadInput
from reproductions.engine.profile import checked_source, source_of_repository
from triage.reading import labels
from triage.reading.thread import checked_repository


def new_secret() -> str:
    return secrets.token_hex(32)


class Repository(models.Model):
    full_name = models.CharField(max_length=140, help_text="OWNER/NAME")
    provider = models.CharField(
        max_length=130,
        blank=True,
        help_text="Such as hashicorp/aws. If empty, it is taken from the repository's name, or else from each report.",
    )
    requires_log = models.BooleanField("requires a debug log", default=False, help_text="Of every bug report.")
    webhook_secret = models.CharField(max_length=200, default=new_secret)
    secret_replaced_at = models.DateTimeField(null=True, blank=True, editable=False)
    github_id = models.BigIntegerField("GitHub id", null=True, blank=True, help_text="Bound at first contact.")
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        verbose_name_plural = "repositories"
        ordering = ["full_name"]
        constraints = [
            models.UniqueConstraint(
                Lower("full_name"), name="one_repository_per_name", violation_error_message="It is already registered."
            )
        ]

    def __str__(self) -> str:
        return self.full_name

    def get_absolute_url(self) -> str:
        return reverse("repository", args=self.full_name.split("/"))

    @property
    def short_name(self) -> str:
        return self.full_name.partition("/")[2].removeprefix("terraform-provider-")

    def normalise(self) -> None:
        implied = source_of_repository(checked_repository(self.full_name))
        self.provider = checked_source(self.provider) if self.provider else implied or ""

    def clean(self) -> None:
        try:
            self.normalise()
        except BadInput as error:
            raise ValidationError(str(error)) from None


class LabelRule(models.Model):
    repository = models.ForeignKey(Repository, models.CASCADE, related_name="label_rules")
    label = models.CharField(max_length=labels.LONGEST_LABEL, help_text="{1} stands for a resource pattern's group.")
    when = models.CharField(max_length=20, choices=[(when.value, text) for when, text in labels.DESCRIPTIONS.items()])
    pattern = models.TextField(
        blank=True, help_text="Regular expressions, one on a line. Any may match a resource; all must match the text."
    )

    class Meta:
        ordering = ["repository", "label"]

    def __str__(self) -> str:
        return self.label

    @property
    def rule(self) -> labels.Rule:
        return labels.Rule(self.label, labels.When(self.when), self.pattern)

    def clean(self) -> None:
        if self.when in (labels.When.RESOURCE, labels.When.TEXT) and not self.pattern.strip():
            raise ValidationError({"pattern": "This kind of rule needs a pattern."})
        try:
            for line in self.pattern.splitlines():
                labels.compiled(line)
        except BadInput as error:
            raise ValidationError({"pattern": str(error)}) from None


class Delivery(models.Model):
    """A webhook request, stored before it is answered. Its secrets are masked once it is processed."""

    repository = models.ForeignKey(Repository, models.CASCADE, related_name="deliveries")
    guid = models.CharField(max_length=100)
    event = models.CharField(max_length=100)
    payload = models.TextField()
    issue = models.ForeignKey("Issue", models.SET_NULL, null=True, blank=True, related_name="deliveries")
    received_at = models.DateTimeField(default=timezone.now)
    processed_at = models.DateTimeField(null=True, blank=True, db_index=True)
    tries = models.PositiveSmallIntegerField(default=0)
    fault = models.TextField(blank=True)

    class Meta:
        verbose_name_plural = "deliveries"
        constraints = [models.UniqueConstraint("repository", "guid", name="one_delivery_per_guid")]

    def __str__(self) -> str:
        return f"{self.event} {self.guid}"
