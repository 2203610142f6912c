"""Scenarios from someone who is not trusted, and the run time that a scoped token has used."""

from functools import cached_property

from django.conf import settings
from django.db import models
from django.utils import timezone

from reproductions.engine.model import stored
from reproductions.engine.model.options import Options
from reproductions.engine.model.scenario import Scenario
from reproductions.models import Run
from triage.models.issues import Issue
from triage.models.people import Credential


class Proposal(models.Model):
    """An untrusted scenario. Its text is only in its runs' options, so it is erased and backed up with them."""

    issue = models.ForeignKey(Issue, models.CASCADE, related_name="proposals")
    run = models.OneToOneField(Run, models.CASCADE, related_name="+", help_text="Its first.")
    runs = models.ManyToManyField(Run, related_name="proposals", help_text="Its first, and each that repeated it.")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True)
    token = models.ForeignKey(Credential, models.SET_NULL, null=True, blank=True, related_name="+")
    model = models.CharField(max_length=200, blank=True, help_text="Its name, if the install's model proposed it.")
    made_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Proposal {self.pk}"

    @property
    def by(self) -> str:
        if self.model:
            return f"the model {self.model}"
        name = f" “{self.token.name}”" if self.token and self.token.name else ""
        return f"{self.author or 'a former user'}'s token{name}"

    @cached_property
    def latest(self) -> Run:
        """Its last run that finished, or else its first."""
        finished = [it for it in self.runs.all() if it.state == Run.State.FINISHED]
        return max(finished, key=lambda it: it.pk, default=self.run)

    @property
    def scenario(self) -> Scenario:
        """As it was proposed, and masked."""
        assert self.run.options
        scenario = stored.load(Options, self.run.options).proposal
        assert scenario
        return scenario


class Charge(models.Model):
    token = models.ForeignKey(Credential, models.CASCADE, related_name="charges")
    run = models.OneToOneField(Run, models.CASCADE, related_name="charge")

    def __str__(self) -> str:
        return f"Charge for {self.run}"
