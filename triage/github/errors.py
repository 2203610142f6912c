"""The ways in which a request to GitHub fails, by what is worth doing next."""

from datetime import datetime

from reproductions.engine.errors import Fault


class Unavailable(Fault):
    """GitHub is down, slow or talking nonsense. Try again later."""


class Wait(Fault):
    """A rate limit, or something else that time alone settles."""

    def __init__(self, why: str, until: datetime) -> None:
        super().__init__(why)
        self.until = until


class Refused(Fault):
    """The same request would get the same answer, until a person changes something."""

    def __init__(self, why: str, status: int = 0) -> None:
        super().__init__(why)
        self.status = status
