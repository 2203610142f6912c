"""What a run is given that is too large for its own row."""

from django.db import models
from django.utils import timezone


class Build(models.Model):
    """A provider binary that a maintainer supplied, or asked to have built. It has no hash until it is stored."""

    name = models.CharField(max_length=200)
    ref = models.CharField(max_length=100, blank=True, help_text="What to build it from, such as refs/pull/7/head.")
    commit = models.CharField(max_length=64, blank=True, help_text="That the ref must be at.")
    sha256 = models.CharField("SHA-256", max_length=64, blank=True)
    size = models.BigIntegerField(default=0)
    is_stored = models.BooleanField(default=True, db_index=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @property
    def short_name(self) -> str:
        return self.sha256[:12]


class BuildPart(models.Model):
    build = models.ForeignKey(Build, models.CASCADE, related_name="parts")
    data = models.BinaryField(help_text="Compressed with Zstandard.")

    def __str__(self) -> str:
        return f"Part {self.pk}"


class StoredRecording(models.Model):
    """The masked exchanges of a debug log. It is never updated."""

    digest = models.CharField(max_length=64, primary_key=True)
    data = models.BinaryField(help_text="JSON with its format's version, compressed with Zstandard.")

    def __str__(self) -> str:
        return self.digest[:12]
