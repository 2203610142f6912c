"""How GitHub is reached, and the work that waits for it."""

import re

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from triage.github_hosts import Site
from triage.models.issues import Issue
from triage.models.repositories import Repository
from triage.security.encryption import Sealed


class Connection(models.Model):
    """The credentials for one GitHub. They are never sent to another."""

    api = models.CharField("API", max_length=300, unique=True)
    sealed_token = models.TextField(blank=True)
    token_login = models.CharField(max_length=100, blank=True)
    app_id = models.BigIntegerField(null=True, blank=True)
    app_slug = models.CharField(max_length=100, blank=True)
    app_url = models.CharField(max_length=500, blank=True)
    sealed_private_key = models.TextField(blank=True)
    sealed_webhook_secret = models.TextField(blank=True)
    client_id = models.CharField(max_length=100, blank=True)
    sealed_client_secret = models.TextField(blank=True)
    allows_sign_in = models.BooleanField(default=False)
    changed_at = models.DateTimeField(auto_now=True)

    token = Sealed()
    private_key = Sealed()
    webhook_secret = Sealed()
    client_secret = Sealed()

    def __str__(self) -> str:
        return self.site.host

    @classmethod
    def current(cls) -> "Connection":
        """The one for TFREPRO_GITHUB_API, or else the one that was last changed. It may not be saved yet."""
        named = cls.objects.filter(api=settings.GITHUB_API) if settings.GITHUB_API else cls.objects.all()
        return named.order_by("-changed_at").first() or cls(api=settings.GITHUB_API or Site().api)

    @property
    def site(self) -> Site:
        return Site(self.api)

    @property
    def has_token(self) -> bool:
        return bool(settings.GITHUB_TOKEN or self.sealed_token)

    def can_write_to(self, repository: Repository) -> bool:
        return self.has_token or bool(self.app_id and repository.installation_id)


class Quota(models.Model):
    """What one credential may ask of GitHub. It is stored, so that every process and a restart obey it."""

    TOKEN, APP = "the token", "the App"

    identity = models.CharField(max_length=100, unique=True)
    paused_until = models.DateTimeField(null=True, blank=True)
    reason = models.TextField(blank=True)
    strikes = models.PositiveSmallIntegerField(
        default=0, help_text="Refusals that came close together, and named no wait."
    )
    writes = models.PositiveIntegerField(default=0)
    writes_since = models.DateTimeField(default=timezone.now)
    wrote_at = models.DateTimeField(null=True, blank=True)
    refusal = models.TextField(
        blank=True, help_text="What GitHub said, for as long as it does not take the credential."
    )

    def __str__(self) -> str:
        return self.identity


class GitHubJob(models.Model):
    """Something to ask or tell GitHub. It names only its subject, so doing it twice does no harm."""

    class Kind(models.TextChoices):
        COMMANDS = "commands", "Checking a command"
        REPLY = "reply", "Sending a reply"
        WRITE = "write", "Changing an issue"
        INSTALLATIONS = "installations", "Finding where the App is installed"
        POLL = "poll", "Polling"
        MEMBERS = "members", "Checking people's permissions"
        LINKS = "links", "Fetching a linked file"
        THREAD = "thread", "Checking an issue"
        BRANCH = "branch", "Checking where a pull request was merged"
        IMPORT = "import", "Importing"

    key = models.CharField(max_length=80, unique=True)
    kind = models.CharField(max_length=20, choices=Kind)
    repository = models.ForeignKey(Repository, models.CASCADE, null=True, blank=True, related_name="github_jobs")
    issue = models.ForeignKey(Issue, models.CASCADE, null=True, blank=True, related_name="github_jobs")
    rank = models.PositiveSmallIntegerField(help_text="The lowest goes first.")
    asked = models.PositiveIntegerField(default=0, help_text="Counts requests, so that one made meanwhile is kept.")
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(null=True, blank=True, default=timezone.now, help_text="Empty: it needs a person.")
    tries = models.PositiveIntegerField(default=0)
    fault = models.TextField(blank=True)

    class Meta:
        verbose_name = "GitHub job"
        indexes = [models.Index(fields=["rank", "due_at"])]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} ({self.issue or self.repository or 'GitHub'})"


class Feed(models.Model):
    """How far one of GitHub's lists has been read. It moves in the transaction that stores a page."""

    class Kind(models.TextChoices):
        ISSUES = "issues", "Changed issues"
        COMMENTS = "comments", "Changed comments"
        RELEASES = "releases"
        OPEN = "open", "Open issues"
        ALL_ISSUES = "all-issues", "Issues and pull requests"
        ALL_COMMENTS = "all-comments", "Comments"

    repository = models.ForeignKey(Repository, models.CASCADE, related_name="feeds")
    kind = models.CharField(max_length=20, choices=Kind)
    is_due = models.BooleanField(default=False, help_text="A pass is asked for, or under way.")
    began_at = models.DateTimeField(null=True, blank=True)
    moved_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    since = models.DateTimeField(null=True, blank=True)
    newest = models.DateTimeField(null=True, blank=True, help_text="Of all that was seen. The next pass starts here.")
    next_url = models.TextField(blank=True)
    etag = models.TextField(blank=True)
    skipped = models.PositiveIntegerField(default=0, help_text="Malformed, in the latest pass.")
    slowness = models.PositiveSmallIntegerField(default=0, help_text="The higher, the smaller its pages.")

    class Meta:
        constraints = [models.UniqueConstraint("repository", "kind", name="one_feed_per_kind")]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} of {self.repository}"


class Release(models.Model):
    repository = models.ForeignKey(Repository, models.CASCADE, related_name="releases")
    tag = models.CharField(max_length=200)
    is_prerelease = models.BooleanField(default=False)
    published_at = models.DateTimeField()
    rechecked_at = models.DateTimeField(null=True, blank=True, help_text="When that was asked for.")
    queued_up_to = models.BigIntegerField(
        null=True, blank=True, help_text="An issue's id, while more are to be queued."
    )

    class Meta:
        ordering = ["-published_at"]
        constraints = [models.UniqueConstraint("repository", "tag", name="one_release_per_tag")]

    def __str__(self) -> str:
        return self.tag

    def get_absolute_url(self) -> str:
        return reverse("release", args=[*self.repository.owner_and_name, self.tag])

    @property
    def version(self) -> str:
        found = re.fullmatch(r"v?([0-9]{1,4}\.[0-9]{1,4}\.[0-9]{1,4})", self.tag)
        return found[1] if found else ""
