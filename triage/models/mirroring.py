"""What decisions mean on a repository's GitHub, and each thing that tfrepro does there for a maintainer."""

import re

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

from triage.models.conversation import new_marker
from triage.models.issues import Issue
from triage.models.masked import MaskedTextField
from triage.models.repositories import Repository
from triage.reading.labels import LONGEST_LABEL

Reason = Issue.CloseReason
_LABELS = ("accept_label", "decline_label", "duplicate_label", "ask_label", "triage_label")


def _label(name: str, default: str, help_text: str = "") -> "models.CharField[str, str]":
    return models.CharField(name, max_length=LONGEST_LABEL, default=default, blank=True, help_text=help_text)


def _closing(name: str, *reasons: Reason) -> "models.CharField[str, str]":
    choices = [*((it.value, f"Closes it as {it.label.lower()}") for it in reasons), ("", "Leaves it open")]
    return models.CharField(name, max_length=20, choices=choices, default=reasons[0].value, blank=True)


class DecisionMapping(models.Model):
    """What decisions write on a repository's GitHub. One that has no row writes nothing."""

    class Mode(models.TextChoices):
        OFF = "off", "Off: decisions stay here"
        PREVIEW = "preview", "After a preview: a maintainer sees what would change, and sends it"
        AUTOMATIC = "automatic", "At once: each decision changes the issue on GitHub"

    repository = models.OneToOneField(Repository, models.CASCADE, related_name="decision_mapping")
    mode = models.CharField("decisions reach GitHub", max_length=10, choices=Mode, default=Mode.OFF)
    accept_label = _label("label for Accept", "accepted")
    decline_label = _label("label for Decline", "wontfix")
    duplicate_label = _label("label for Duplicate", "duplicate")
    ask_label = _label("label for Ask", "waiting-response")
    triage_label = _label("label of the undecided", "needs-triage", "Each of those decisions removes it.")
    decline_closes_as = _closing("decline", Reason.NOT_PLANNED, Reason.COMPLETED)
    duplicate_closes_as = _closing("duplicate", Reason.DUPLICATE, Reason.NOT_PLANNED)
    logins = models.JSONField(
        "names on GitHub", default=dict, blank=True, help_text="By account, for those who do not sign in with GitHub."
    )

    def __str__(self) -> str:
        return f"Decisions in {self.repository}"

    @classmethod
    def of(cls, repository: Repository) -> "DecisionMapping":
        return cls.objects.filter(repository=repository).first() or cls(repository_id=repository.pk)

    @property
    def labels(self) -> dict[str, str]:
        """The label of each decision. Where an issue has several, the first counts."""
        named: dict[str, str] = {
            Issue.Decision.DUPLICATE: self.duplicate_label,
            Issue.Decision.DECLINED: self.decline_label,
            Issue.Decision.ASKED: self.ask_label,
            Issue.Decision.ACCEPTED: self.accept_label,
        }
        return {decision: label for decision, label in named.items() if label}

    def closes_as(self, decision: str) -> str:
        reasons: dict[str, str] = {
            Issue.Decision.DECLINED: self.decline_closes_as,
            Issue.Decision.DUPLICATE: self.duplicate_closes_as,
        }
        return reasons.get(decision, "")

    def clean(self) -> None:
        taken = set()
        for name in _LABELS:
            setattr(self, name, label := " ".join(getattr(self, name).split()))
            if label and label.lower() in taken:
                raise ValidationError({name: f"“{label}” stands for something else already. Give each its own label."})
            if label in (".", ".."):  # in an address, it would name the issue's other labels too
                raise ValidationError({name: "A label needs more than dots."})
            taken.add(label.lower())
        self.logins = self.logins or {}
        if not isinstance(self.logins, dict):
            raise ValidationError({"logins": 'Give each account its name on GitHub, as in {"ana": "ana-dev"}.'})
        for login in self.logins.values():
            if not (isinstance(login, str) and re.fullmatch(r"[A-Za-z0-9][\w-]{0,38}", login, re.ASCII)):
                raise ValidationError({"logins": f"“{str(login)[:50]}” is not a name on GitHub."})


class Write(models.Model):
    """One thing to put on an issue on GitHub, or to take off it. Only one that tfrepro really did is ever undone."""

    class Kind(models.TextChoices):
        COMMENT = "comment"
        LABEL = "label"
        ASSIGNEE = "assignee"
        CLOSING = "closing"

    class State(models.TextChoices):
        HELD = "held", "Held for a preview"
        WAITING = "waiting"
        TRYING = "trying", "Sent, with no answer yet"
        DONE = "done"
        UNDOING = "undoing"
        UNDONE = "undone"
        DROPPED = "dropped", "Not done"
        OVERRULED = "overruled", "Changed since by someone on GitHub"

    UNSENT = (State.HELD, State.WAITING)
    BEGUN = (State.TRYING, State.DONE)
    DUE = (State.WAITING, State.TRYING, State.UNDOING)

    issue = models.ForeignKey(Issue, models.CASCADE, related_name="writes")
    batch = models.UUIDField(db_index=True, help_text="As in the timeline.")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    is_for_a_decision = models.BooleanField(default=False)
    kind = models.CharField(max_length=10, choices=Kind)
    is_removal = models.BooleanField(default=False, help_text="Of a closing, that is to reopen the issue.")
    value = models.CharField(max_length=100, blank=True, help_text="The label, the login, or the reason for closing.")
    original = models.ForeignKey(Issue, models.SET_NULL, null=True, blank=True, related_name="+")
    text = MaskedTextField(blank=True)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING, db_index=True)
    thread = models.CharField(max_length=16, blank=True, help_text="A digest of what its approval rests on.")
    made_at = models.DateTimeField(default=timezone.now)
    tried_at = models.DateTimeField(null=True, blank=True)
    done_at = models.DateTimeField(null=True, blank=True, help_text="Of a closing or a comment, by GitHub's clock.")
    is_undo_sent = models.BooleanField(default=False)
    marker = models.CharField(max_length=16, default=new_marker, help_text="Hidden in a comment, to find it by.")
    has_erased_text = models.BooleanField(default=False, help_text="On GitHub, until the comment is written again.")

    class Meta:
        ordering = ["pk"]
        verbose_name = "write to GitHub"
        verbose_name_plural = "writes to GitHub"

    def __str__(self) -> str:
        return self.worded(self.is_removal)

    @property
    def subject(self) -> tuple[str, str]:
        """What an issue either has or has not. GitHub ignores the case of labels and logins."""
        return self.kind, {self.Kind.CLOSING.value: "", self.Kind.COMMENT.value: self.marker}.get(
            self.kind, self.value.lower()
        )

    def worded(self, is_removal: bool, is_past: bool = False) -> str:
        verb, past, rest = _WORDS[self.kind, is_removal]
        value = self.value
        if self.kind == self.Kind.CLOSING:
            is_named = value == Reason.DUPLICATE and self.original
            value = f"a duplicate of #{self.original.number}" if is_named and self.original else value.replace("_", " ")
        return f"{past if is_past else verb} {rest.format(value)}"


_WORDS: dict[tuple[str, bool], tuple[str, str, str]] = {
    (Write.Kind.COMMENT, False): ("post", "posted", "a comment"),
    (Write.Kind.COMMENT, True): ("delete", "deleted", "its comment"),
    (Write.Kind.LABEL, False): ("add", "added", "the label “{}”"),
    (Write.Kind.LABEL, True): ("remove", "removed", "the label “{}”"),
    (Write.Kind.ASSIGNEE, False): ("assign", "assigned", "{}"),
    (Write.Kind.ASSIGNEE, True): ("unassign", "unassigned", "{}"),
    (Write.Kind.CLOSING, False): ("close", "closed", "it as {}"),
    (Write.Kind.CLOSING, True): ("reopen", "reopened", "it"),
}
