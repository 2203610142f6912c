"""The ways in which a request to GitHub fails, by what is worth doing next."""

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
