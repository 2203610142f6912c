"""What finds issues: for the inbox, and for each other."""

from django.db import models

from triage.models.issues import Issue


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


class Document(models.Model):
    """All the words of a thread. The database keeps a full-text index of them for the inbox."""

    issue = models.OneToOneField(Issue, models.CASCADE, primary_key=True, related_name="document")
    text = models.TextField()

    def __str__(self) -> str:
        return self.text[:60]


class Tag(models.Model):
    """A fact or a suggested label that the inbox can filter by, in lower case."""

    issue = models.ForeignKey(Issue, models.CASCADE, related_name="tags")
    key = models.CharField(max_length=20)
    value = models.CharField(max_length=200)

    class Meta:
        indexes = [models.Index(fields=["key", "value", "issue"])]

    def __str__(self) -> str:
        return f"{self.key}:{self.value}"
