"""What is left to remember and to do once text has been erased."""

from django.db import models

from triage.models.issues import Issue


class ErasedValue(models.Model):
    """Enough to know a value again, without the value."""

    issue = models.ForeignKey(Issue, models.CASCADE, related_name="erased_values")
    first = models.CharField(max_length=1, help_text="Its first character, so that few places need hashing.")
    length = models.PositiveIntegerField()
    salt = models.CharField(max_length=16)
    digest = models.CharField(max_length=64)
    mark = models.CharField(max_length=60, help_text="What stands in its place.")

    def __str__(self) -> str:
        return f"A value erased from {self.issue}"


class Compaction(models.Model):
    """While its one row is there, SQLite's files may still have erased text."""

    is_begun = models.BooleanField(default=False)

    def __str__(self) -> str:
        return "Compaction"
