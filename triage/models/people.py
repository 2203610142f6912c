"""Who may do what, and how they prove who they are."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from triage.models.masked import MaskedTextField
from triage.models.repositories import Repository


class Credential(models.Model):
    """An API token or a one-time sign-in link. Only its hash is kept."""

    class Purpose(models.TextChoices):
        TOKEN = "token", "API token"
        LOGIN = "login", "Sign-in link"

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    purpose = models.CharField(max_length=10, choices=Purpose)
    digest = models.CharField(max_length=64, unique=True)
    name = MaskedTextField(max_length=100, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    minutes = models.PositiveIntegerField(
        null=True,
        blank=True,
        help_text="Of runs in a day. A token that has them is scoped: it only reads and proposes.",
    )
    repositories = models.ManyToManyField(Repository, blank=True, related_name="+", help_text="Of a scoped token.")

    def __str__(self) -> str:
        return f"{self.get_purpose_display()} {self.name or self.pk}"

    @property
    def is_scoped(self) -> bool:
        """Whether it is a scoped token.

        Not by its repositories, or removing the last of them would give it all of its user's rights.
        """
        return self.minutes is not None


class Role(models.IntegerChoices):
    """Each may do all that the ones before it may."""

    VIEWER = 1
    MAINTAINER = 2
    ADMINISTRATOR = 3


class Membership(models.Model):
    repository = models.ForeignKey(Repository, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    role = models.PositiveSmallIntegerField(choices=Role, default=Role.MAINTAINER)
    checked_at = models.DateTimeField(
        null=True, blank=True, editable=False, help_text="When GitHub last gave it. Empty if a person did."
    )

    class Meta:
        constraints = [models.UniqueConstraint("repository", "user", name="one_role_per_repository")]

    def __str__(self) -> str:
        return f"{self.user} in {self.repository}"


class AccessChange(models.Model):
    """When an account or a role was last changed, or a token revoked. A restore of an older backup must not undo it."""

    subject = models.CharField(max_length=100, primary_key=True)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"A change of {self.subject}"
