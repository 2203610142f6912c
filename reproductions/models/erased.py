from django.db import models
from django.utils import timezone


class ErasedRun(models.Model):
    """A run that was deleted, or had text erased from it."""

    owner = models.CharField(max_length=50, help_text="Its name in the caches of stored runs.")
    erased_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.owner
