"""What the tools ask of the place where reports are kept and run."""

from typing import Protocol

from reproductions.engine.model.claim import Claim
from reproductions.engine.model.findings import Minimal, Span
from reproductions.engine.model.result import Result
from reproductions.engine.model.runner import Progress
from reproductions.engine.model.scenario import Scenario

PAGE = 100  # as the API's


class Desk(Protocol):
    """Where the tools find and run reports: `Files` or `Install`. A scenario is only ever a proposal."""

    def listing(self, words: str, page: int) -> tuple[list[str], bool]:
        """A line for each report, and whether there is another page."""

    def brief(self, report: str, most: int, progress: Progress | None) -> str:
        """The report as an agent reads it. With `progress`, the rules are run first if they have not been."""

    def claim(self, report: str) -> Claim:
        """The report's claim, with at least its provider, whether that is trusted, and the versions."""

    def attempt(self, report: str, proposal: Scenario, progress: Progress) -> Result: ...

    def bisect(self, report: str, proposal: Scenario | None, progress: Progress) -> Span: ...

    def minimize(self, report: str, proposal: Scenario | None, progress: Progress) -> Minimal: ...
