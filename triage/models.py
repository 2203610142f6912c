import secrets

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils import timezone

from reproductions.engine.errors import BadInput
from reproductions.engine.profile import checked_source, source_of_repository
from reproductions.models import Run
from triage.reading.snippets import Kind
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
    webhook_secret = models.CharField(max_length=200, default=new_secret)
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

    @classmethod
    @transaction.atomic
    def register(cls, full_name: str, provider: str | None = None) -> "Repository":
        repository = cls.objects.filter(full_name__iexact=full_name).first() or cls(full_name=full_name)
        repository.provider = provider or repository.provider
        repository.normalise()
        repository.save()
        return repository

    def normalise(self) -> None:
        implied = source_of_repository(checked_repository(self.full_name))
        self.provider = checked_source(self.provider) if self.provider else implied or ""

    def clean(self) -> None:
        try:
            self.normalise()
        except BadInput as error:
            raise ValidationError(str(error)) from None


class Delivery(models.Model):
    """A webhook request, stored before it is answered."""

    repository = models.ForeignKey(Repository, models.CASCADE, related_name="deliveries")
    guid = models.CharField(max_length=100)
    event = models.CharField(max_length=100)
    payload = models.TextField()
    received_at = models.DateTimeField(default=timezone.now)
    processed_at = models.DateTimeField(null=True, blank=True, db_index=True)
    tries = models.PositiveSmallIntegerField(default=0)
    fault = models.TextField(blank=True)

    class Meta:
        verbose_name_plural = "deliveries"
        constraints = [models.UniqueConstraint("repository", "guid", name="one_delivery_per_guid")]

    def __str__(self) -> str:
        return f"{self.event} {self.guid}"


class Issue(models.Model):
    """A thread from GitHub, or a pasted one, which has no repository or number."""

    class State(models.TextChoices):
        OPEN = "open"
        CLOSED = "closed"
        DELETED = "deleted"

    repository = models.ForeignKey(Repository, models.CASCADE, null=True, blank=True, related_name="issues")
    number = models.PositiveIntegerField(null=True, blank=True)
    title = models.TextField(blank=True)
    body = models.TextField(blank=True)
    author = models.CharField(max_length=100, blank=True)
    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    is_pull_request = models.BooleanField(default=False)
    url = models.CharField(max_length=500, blank=True)
    provider = models.CharField(max_length=130, blank=True, help_text="As named by whoever pasted it.")
    filed_at = models.DateTimeField(null=True, blank=True)
    updated_at = models.DateTimeField(null=True, blank=True, help_text="By GitHub's clock.")
    received_at = models.DateTimeField(default=timezone.now, db_index=True)

    revision = models.PositiveIntegerField(default=0, help_text="Counts changes to the thread.")
    needs_reading = models.BooleanField(default=True, db_index=True)
    reading_tries = models.PositiveSmallIntegerField(default=0)
    reading_fault = models.TextField(blank=True)
    facts = models.JSONField(null=True, blank=True)
    run = models.ForeignKey(Run, models.SET_NULL, null=True, blank=True, related_name="+", help_text="The latest.")
    runs = models.ManyToManyField(Run, blank=True, related_name="issues")

    class Meta:
        constraints = [models.UniqueConstraint("repository", "number", name="one_issue_per_number")]

    def __str__(self) -> str:
        return f"{self.repository}#{self.number}" if self.repository else f"Pasted report {self.pk}"

    def get_absolute_url(self) -> str:
        if self.repository:
            return reverse("issue", args=[*self.repository.full_name.split("/"), self.number])
        return reverse("report", args=[self.pk])

    @property
    def is_busy(self) -> bool:
        return self.needs_reading or bool(self.run and self.run.is_active)

    def known_facts(self) -> dict[str, object] | None:
        return self.facts and {name: value for name, value in self.facts.items() if name != "format"}


class Comment(models.Model):
    issue = models.ForeignKey(Issue, models.CASCADE, related_name="comments")
    github_id = models.BigIntegerField("GitHub id", null=True, blank=True)
    author = models.CharField(max_length=100, blank=True)
    body = models.TextField(blank=True)
    created_at = models.DateTimeField(null=True, blank=True)
    updated_at = models.DateTimeField(null=True, blank=True)
    deleted = models.BooleanField(default=False, help_text="The row stays, so that a late delivery cannot revive it.")

    class Meta:
        ordering = ["created_at", "github_id", "pk"]
        constraints = [models.UniqueConstraint("issue", "github_id", name="one_comment_per_id")]

    def __str__(self) -> str:
        return f"Comment by {self.author or 'someone'}"


class Snippet(models.Model):
    """Code or output that the reader found. They are replaced each time that the thread is read."""

    issue = models.ForeignKey(Issue, models.CASCADE, related_name="snippets")
    post = models.PositiveIntegerField(help_text="0 is the opening post.")
    kind = models.CharField(max_length=20, choices=[(kind.value, kind.capitalize()) for kind in Kind])
    text = models.TextField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} in post {self.post}"


class Credential(models.Model):
    """An API token or a one-time sign-in link. Only its hash is kept."""

    class Purpose(models.TextChoices):
        TOKEN = "token", "API token"
        LOGIN = "login", "Sign-in link"

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    purpose = models.CharField(max_length=10, choices=Purpose)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.get_purpose_display()} {self.pk}"
