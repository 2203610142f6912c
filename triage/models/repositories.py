"""Repositories, their label rules, and what GitHub sent for them."""

import secrets

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils import timezone

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.profile import checked_source, source_of_repository
from triage.reading import labels
from triage.reading.thread import checked_repository
from triage.security.encryption import Sealed, seal

_MINUTES = [MinValueValidator(1), MaxValueValidator(10**6)]


def new_secret() -> str:
    return secrets.token_hex(32)


def new_sealed_secret() -> str:
    return seal(new_secret())


class Repository(models.Model):
    class Mode(models.TextChoices):
        OFF = "off", "Off: nothing is written to GitHub"
        DRAFT = "draft", "Draft: a maintainer previews and sends"
        AUTOMATIC = "automatic", "Automatic: new reports are answered and labelled"

    full_name = models.CharField(max_length=140, help_text="OWNER/NAME")
    provider = models.CharField(
        max_length=130,
        blank=True,
        help_text="Such as hashicorp/aws. If empty, it is taken from the repository's name, or else from each report.",
    )
    requires_log = models.BooleanField("requires a debug log", default=False, help_text="Of every bug report.")
    reply_mode = models.CharField("replies", max_length=10, choices=Mode, default=Mode.DRAFT)
    automatic_since = models.DateTimeField(null=True, blank=True, editable=False)
    minutes_per_author = models.PositiveIntegerField(
        default=30, validators=_MINUTES, help_text="Of runs that one person's posts may start in a day."
    )
    minutes_in_all = models.PositiveIntegerField(
        default=480, validators=_MINUTES, help_text="Of runs that everyone's posts may start in a day."
    )
    model_consent = models.BooleanField(
        default=False, help_text="Its masked issues may be sent to TFREPRO_MODEL even if it is not known to be public."
    )
    bisects_commits = models.BooleanField(
        default=False, help_text="Maintainers may go on from releases to commits, each of which is built."
    )
    sealed_webhook_secret = models.TextField(default=new_sealed_secret, editable=False)
    secret_replaced_at = models.DateTimeField(null=True, blank=True, editable=False)
    github_id = models.BigIntegerField("GitHub id", null=True, blank=True, help_text="Bound at first contact.")
    confirmed_name = models.CharField(
        max_length=140, blank=True, editable=False, help_text="As GitHub's API last gave it, if that differs."
    )
    installation_id = models.BigIntegerField(null=True, blank=True, editable=False, help_text="Of the GitHub App.")
    is_private = models.BooleanField(default=False, editable=False)
    is_known_public = models.BooleanField(default=False, editable=False, help_text="As GitHub last said.")
    # A worker on another machine need not have TFREPRO_GITHUB_API, and must never take it for another GitHub.
    site = models.CharField(max_length=300, blank=True, editable=False, help_text="The GitHub that last described it.")
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    polled_at = models.DateTimeField(null=True, blank=True, editable=False)
    refusal = models.TextField(blank=True, editable=False, help_text="Why it cannot be polled, until it can.")
    next_poll_at = models.DateTimeField(default=timezone.now, editable=False)

    webhook_secret = Sealed()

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
        return reverse("repository", args=self.owner_and_name)

    @property
    def api_name(self) -> str:
        """The name to ask GitHub for.

        Whoever has the webhook's secret can claim a new one, so GitHub must confirm it.
        """
        return self.confirmed_name or self.full_name

    @property
    def path(self) -> str:
        return f"/repos/{self.api_name}"

    @property
    def source(self) -> str:
        """Where its source is fetched from. Workers have no credentials, so only a public repository has one."""
        return f"{self.site}/{self.api_name}" if self.site and self.is_known_public and not self.is_private else ""

    @property
    def why_no_source(self) -> str:
        if self.source:
            return ""
        if self.is_private:
            return f"{self} is private, and the workers have no credentials with which to fetch its source."
        return f"The source of {self} is fetched only once GitHub has answered a poll, and said that it is public."

    @property
    def owner_and_name(self) -> list[str]:
        return self.full_name.split("/")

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

    repository = models.ForeignKey(
        Repository,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="deliveries",
        help_text="Empty for the App's own.",
    )
    guid = models.CharField(max_length=100)
    event = models.CharField(max_length=100)
    payload = models.TextField()
    issue = models.ForeignKey("Issue", models.SET_NULL, null=True, blank=True, related_name="deliveries")
    received_at = models.DateTimeField(default=timezone.now)
    processed_at = models.DateTimeField(null=True, blank=True, db_index=True)
    tries = models.PositiveSmallIntegerField(default=0)
    fault = models.TextField(blank=True)
    is_pruned = models.BooleanField(default=False, help_text="Its payload is gone, for its age.")

    class Meta:
        verbose_name_plural = "deliveries"
        indexes = [
            models.Index(fields=["processed_at"], condition=models.Q(is_pruned=False), name="unpruned_deliveries")
        ]
        constraints = [
            models.UniqueConstraint("repository", "guid", name="one_delivery_per_guid"),
            models.UniqueConstraint("guid", condition=models.Q(repository=None), name="one_app_delivery_per_guid"),
        ]

    def __str__(self) -> str:
        return f"{self.event} {self.guid}"
