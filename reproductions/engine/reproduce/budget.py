"""How long a search may go on."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

UNFINISHED = "The search has not finished."
T = TypeVar("T")


@dataclass
class Budget:
    """It is looked at between probes, so the last one may run over."""

    minutes: float
    started: float = field(default_factory=time.monotonic)

    def excusing(self, callback: Callable[[T], None]) -> Callable[[T], None]:
        """The same callback, with the clock stopped while it runs."""

        def excused(value: T) -> None:
            called = time.monotonic()
            callback(value)
            self.started += time.monotonic() - called

        return excused

    @property
    def is_spent(self) -> bool:
        return time.monotonic() - self.started >= 60 * self.minutes

    @property
    def notice(self) -> str:
        return f"The search stopped at its time limit of {self.minutes:g} minute{'' if self.minutes == 1 else 's'}."
