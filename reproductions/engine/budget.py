"""How long a search may go on."""

import time
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Budget:
    """It is looked at between probes, so the last one may run over."""

    minutes: float
    started: float = field(default_factory=time.monotonic)

    @property
    def is_spent(self) -> bool:
        return time.monotonic() - self.started >= 60 * self.minutes

    @property
    def notice(self) -> str:
        return f"The search stopped at its budget of {self.minutes:g} minute{'s' * (self.minutes != 1)}."
