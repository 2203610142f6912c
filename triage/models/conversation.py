"""What passes between tfrepro and the people on an issue, besides its text."""

import secrets
from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone

from triage.models.issues import Comment, Issue
from triage.reading import linked


def new_marker() -> str:
    return secrets.token_hex(8)


class Reply(models.Model):
    """An issue's one comment. A draft is approved, which makes it and people's `Remark` the body, and that is sent."""

    class State(models.TextChoices):
        NONE = "none", "Nothing to say"
        DRAFT = "draft"
        SENDING = "sending"
        SENT = "sent"

    class Closing(models.TextChoices):
        COMPLETED = "completed"
        NOT_PLANNED = "not_planned"
        DUPLICATE = "duplicate"

    issue = models.OneToOneField(Issue, models.CASCADE, related_name="reply")
    state = models.CharField(max_length=10, choices=State, default=State.NONE, editable=False, db_index=True)
    draft = models.TextField(blank=True, help_text="What tfrepro would say now.")
    approved_draft = models.TextField(blank=True)
    approved_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, help_text="Empty if it was automatic."
    )
    approved_run = models.BigIntegerField(null=True, blank=True, help_text="The id of the run that it speaks of.")
    body = models.TextField(blank=True, help_text="The approved draft, with what people wrote.")
    closing = models.CharField(max_length=20, choices=Closing, blank=True, help_text="Until it is done.")
    reworded_at = models.DateTimeField(
        null=True, blank=True, help_text="When its templates last changed, which is no reason to write unasked."
    )

    marker = models.CharField(max_length=16, default=new_marker, help_text="Hidden in the comment, to find it by.")
    posting_at = models.DateTimeField(null=True, blank=True, help_text="When a write went out that has had no answer.")
    comment_id = models.BigIntegerField(null=True, blank=True)
    tried_body = models.TextField(blank=True, help_text="Of the write that has had no answer.")
    sent_body = models.TextField(blank=True)
    erased = models.TextField(blank=True, help_text="Digests of paragraphs that must still go from GitHub.")
    sent_at = models.DateTimeField(null=True, blank=True)
    edited_at = models.DateTimeField(null=True, blank=True, help_text="Of `sent_body`, by GitHub's clock.")
    was_deleted = models.BooleanField(default=False, help_text="On GitHub. Only a person can send it again.")

    TEXTS = ("draft", "approved_draft", "body", "tried_body", "sent_body")

    class Meta:
        verbose_name_plural = "replies"

    def __str__(self) -> str:
        return f"Reply to {self.issue}"

    def save(self, *arguments: Any, **options: Any) -> None:
        self.state = self._standing()
        super().save(*arguments, **options)

    def _standing(self) -> str:
        if self.body != self.sent_body:
            return self.State.SENDING
        if (self.draft and self.draft != self.approved_draft) or self.has_unsent_words:
            return self.State.DRAFT
        return self.State.SENT if self.comment_id else self.State.NONE

    @property
    def is_unsent(self) -> bool:
        """Whether GitHub may lack the approved text. An edit that got no answer may have left either text there."""
        return self.body != self.sent_body or bool(self.comment_id and self.posting_at)

    @property
    def has_unsent_words(self) -> bool:
        texts = self.words.exclude(state=Remark.State.SET_ASIDE).values_list("text", flat=True) if self.pk else ()
        return any(text not in self.body for text in texts)

    def withdraw(self) -> None:
        """Makes a draft again of what was approved and not sent. People's words stay."""
        self.approved_draft = self.approved_draft if self.body == self.sent_body else ""
        self.body, self.closing, self.approved_by = self.sent_body, "", None
        self.save()

    def forget_the_comment(self) -> None:
        """Records that someone deleted the comment on GitHub, presumably on purpose."""
        self.comment_id, self.posting_at, self.marker, self.was_deleted = None, None, new_marker(), True
        self.body = self.tried_body = self.sent_body = self.erased = self.approved_draft = self.closing = ""
        self.save()

    @property
    def url(self) -> str:
        return f"{self.issue.url}#issuecomment-{self.comment_id}" if self.comment_id and self.issue.url else ""


class Remark(models.Model):
    """A paragraph that a person added to a reply, or put in place of a finding. Only a person deletes one."""

    class State(models.TextChoices):
        APPROVED = "approved"
        DISCARDED = "discarded", "Discarded before it was sent"
        SET_ASIDE = "set_aside", "No longer in the reply"

    reply = models.ForeignKey(Reply, models.CASCADE, related_name="words")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    author_name = models.CharField(max_length=150, help_text="It outlasts their account.")
    text = models.TextField(blank=True, help_text="Empty if they only took a finding out.")
    after = models.TextField(blank=True, help_text="The finding that it follows. Without that, it goes first.")
    replaces = models.TextField(blank=True, help_text="The finding that it stands in place of.")
    position = models.PositiveIntegerField(default=0)
    state = models.CharField(max_length=10, choices=State, default=State.APPROVED)
    made_at = models.DateTimeField(default=timezone.now)

    TEXTS = ("text", "after", "replaces")

    class Meta:
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return f"Words of {self.author_name}"


class Label(models.Model):
    """A label that tfrepro wants on an issue, or did. Only one that it added is ever removed."""

    class State(models.TextChoices):
        NEW = "new"
        ADDING = "adding"
        ADDED = "added"
        THEIRS = "theirs", "Left to people"

    issue = models.ForeignKey(Issue, models.CASCADE, related_name="our_labels")
    name = models.CharField(max_length=100)
    is_wanted = models.BooleanField(default=True)
    state = models.CharField(max_length=10, choices=State, default=State.NEW)

    class Meta:
        constraints = [models.UniqueConstraint("issue", "name", name="one_label_per_name")]

    def __str__(self) -> str:
        return self.name


class Command(models.Model):
    """A /tfrepro line, as it was when its comment was made."""

    class Outcome(models.TextChoices):
        DONE = "done"
        FAILED = "failed"
        REFUSED = "refused"

    comment = models.ForeignKey(Comment, models.CASCADE, related_name="commands")
    text = models.CharField(max_length=100, blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    outcome = models.CharField(max_length=10, choices=Outcome, blank=True)
    is_acknowledged = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint("comment", "text", name="one_command_per_line")]

    def __str__(self) -> str:
        return f"/tfrepro {self.text}".strip()


class Attachment(models.Model):
    """A gist or a file that a post links. Its text is stored masked."""

    issue = models.ForeignKey(Issue, models.CASCADE, related_name="attachments")
    url = models.CharField(max_length=600, blank=True, help_text="Emptied when the link goes. The row still counts.")
    author = models.CharField(max_length=100, blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    is_due = models.BooleanField(default=True)
    fault = models.TextField(blank=True)
    configuration = models.TextField(blank=True)
    log = models.TextField(blank=True, help_text="Its ends.")
    log_fault = models.TextField(blank=True, help_text="Why its log has no API calls to replay.")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.url or "A link that was removed"

    @property
    def name(self) -> str:
        return linked.name_of(self.url)
