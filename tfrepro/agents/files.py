"""Reports as files, run on this machine."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import TypeVar

from reproductions import tentative
from reproductions.engine import bisecting, minimizing
from reproductions.engine.host.config import chosen_cli
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import Fault
from reproductions.engine.model.findings import Minimal, Span
from reproductions.engine.model.options import Options
from reproductions.engine.model.result import Result
from reproductions.engine.model.runner import Progress, Runner
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.reproduce import reproduce
from tfrepro.agents.desk import PAGE
from tfrepro.agents.folder import Folder
from tfrepro.input_files import thread_in
from tfrepro.runner import new_runner
from triage.proposing.brief import brief
from triage.reading.report import Given, read

Found = TypeVar("Found", Span, Minimal)


@dataclass
class Files:
    folder: Folder
    provider: str | None = None  # of every report, on the word of whoever started the server
    _hits: dict[Path, Scenario] = field(default_factory=dict, init=False)

    def listing(self, words: str, page: int) -> tuple[list[str], bool]:
        matching = (it for it in self.folder.reports() if all(word in it for word in words.split()))
        names = list(islice(matching, (page - 1) * PAGE, page * PAGE + 1))
        return names[:PAGE], len(names) > PAGE

    def brief(self, report: str, most: int, progress: Progress | None) -> str:
        claim = self.claim(report)
        result = reproduce(claim, new_runner(progress), Options(chosen_cli())) if progress else None
        return brief(thread_in(self.folder.report(report)), claim, result, most=most)

    def claim(self, report: str) -> Claim:
        return read(thread_in(self.folder.report(report)), Given(self.provider)).claim

    def attempt(self, report: str, proposal: Scenario, progress: Progress) -> Result:
        result = reproduce(self.claim(report), new_runner(progress), Options(chosen_cli(), proposal=proposal))
        self._remember(report, proposal, result)
        return result

    def bisect(self, report: str, proposal: Scenario | None, progress: Progress) -> Span:
        return self._search(bisecting.bisect, report, proposal, progress)

    def minimize(self, report: str, proposal: Scenario | None, progress: Progress) -> Minimal:
        return self._search(minimizing.minimize, report, proposal, progress)

    def _search(
        self,
        search: Callable[[Claim, Runner, Options, Callable[[Found], None]], Found],
        report: str,
        proposal: Scenario | None,
        progress: Progress,
    ) -> Found:
        options = Options(chosen_cli(), proposal=proposal or self._hits.get(self.folder.report(report)))
        so_far: list[Found] = []
        try:
            found = search(self.claim(report), new_runner(progress), options, so_far.append)
        except Fault as fault:
            raise Fault(f"{fault} Until then: {tentative.summary(so_far[-1])}" if so_far else str(fault)) from fault
        self._remember(report, proposal, found.result)
        return found

    def _remember(self, report: str, proposal: Scenario | None, result: Result) -> None:
        if proposal and result.verdict.is_a_hit:
            self._hits[self.folder.report(report)] = proposal
