"""The ways in which a request to GitHub fails, by what is worth doing next."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.utils import timezone

from reproductions.engine.model.errors import Fault


class Unavailable(Fault):
    """GitHub is down, slow or talking nonsense. Try again later."""


class TooSlow(Unavailable):
    """It took the request, and gave up or never finished. Asking for less may help."""


class Wait(Fault):
    """A rate limit, or something else that time alone settles."""

    def __init__(self, why: str, until: datetime) -> None:
        super().__init__(why)
        self.until = until


class NotYet(Wait):
    """The control worker is still on the issue, and resumes the job when it is done."""

    def __init__(self) -> None:
        super().__init__("", timezone.now() + timedelta(seconds=5))


class Refused(Fault):
    """The same request would get the same answer, until a person changes something."""

    def __init__(self, why: str, status: int = 0) -> None:
        super().__init__(why)
        self.status = status


@contextmanager
def unless_refused_with(status: int) -> Iterator[None]:
    """Ignores a refusal with that status, for where it means that there is nothing to do."""
    try:
        yield
    except Refused as refusal:
        if refusal.status != status:
            raise
