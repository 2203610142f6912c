import secrets

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils import timezone

from reproductions.engine import stored
from reproductions.engine.errors import BadInput
from reproductions.engine.options import Options
from reproductions.engine.profile import checked_source, source_of_repository
from reproductions.models import Run
from triage.reading import labels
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
    requires_log = models.BooleanField("requires a debug log", default=False, help_text="Of every bug report.")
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


class Issue(models.Model):
    """A thread from GitHub, or a pasted one, which has no repository or number. Its text is stored masked."""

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
    votes = models.PositiveIntegerField(default=0)
    filed_at = models.DateTimeField(null=True, blank=True)
    updated_at = models.DateTimeField(null=True, blank=True, help_text="By GitHub's clock.")
    received_at = models.DateTimeField(default=timezone.now, db_index=True)

    revision = models.PositiveIntegerField(default=0, help_text="Counts changes to the thread.")
    needs_reading = models.BooleanField(default=True, db_index=True)
    needs_run = models.BooleanField(default=False, help_text="Even if it reads as it did before.")
    reading_tries = models.PositiveSmallIntegerField(default=0)
    reading_fault = models.TextField(blank=True)
    facts = models.JSONField(null=True, blank=True)
    run = models.ForeignKey(Run, models.SET_NULL, null=True, blank=True, related_name="+", help_text="The latest.")
    runs = models.ManyToManyField(Run, blank=True, related_name="issues")

    needs_assessing = models.BooleanField(default=False, db_index=True)
    priority = models.PositiveIntegerField(default=0)
    assessment = models.JSONField(null=True, blank=True, help_text="Suggested labels, and the priority's reasons.")

    class Meta:
        indexes = [models.Index(fields=["-state", "-priority", "-received_at"])]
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
    line = models.PositiveIntegerField(default=1)
    kind = models.CharField(max_length=20, choices=[(kind.value, kind.capitalize()) for kind in Kind])
    purpose = models.CharField(max_length=20, blank=True)
    text = models.TextField()
    details = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} in post {self.post}"


class Correction(models.Model):
    """A maintainer's word on one fact. Every later reading takes it over the text."""

    issue = models.ForeignKey(Issue, models.CASCADE, related_name="corrections")
    fact = models.CharField(max_length=40)
    value = models.JSONField(help_text="With its format's version.")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True)
    made_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint("issue", "fact", name="one_correction_per_fact")]

    def __str__(self) -> str:
        return f"Correction of {self.fact}"


class Edit(models.Model):
    """A maintainer's own steps, symptom and versions. None is ever changed: the latest is the one in force."""

    issue = models.ForeignKey(Issue, models.CASCADE, related_name="edits")
    number = models.PositiveIntegerField()
    options = models.JSONField(null=True, blank=True, help_text="Empty where the choice was given back to tfrepro.")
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


class SearchEntry(models.Model):
    """An issue as it is compared with others. The database keeps a full-text index of title and text."""

    issue = models.OneToOneField(Issue, models.CASCADE, primary_key=True, related_name="search_entry")
    provider = models.CharField(max_length=130, blank=True)
    title = models.TextField()
    text = models.TextField()
    likeness = models.JSONField()

    class Meta:
        verbose_name_plural = "search entries"

    def __str__(self) -> str:
        return self.title


class Fingerprint(models.Model):
    entry = models.ForeignKey(SearchEntry, models.CASCADE, related_name="fingerprints")
    digest = models.CharField(max_length=32, db_index=True)

    def __str__(self) -> str:
        return self.digest


class Suggestion(models.Model):
    """That an issue may be a duplicate of another. Nothing acts on it."""

    issue = models.ForeignKey(Issue, models.CASCADE, related_name="suggestions")
    other = models.ForeignKey(Issue, models.CASCADE, related_name="suggested_for")
    reason = models.TextField()
    advice = models.TextField(blank=True)
    same_fingerprint = models.BooleanField()
    regression = models.BooleanField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.reason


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
