"""The tools. Each docstring is what an agent reads to choose among them."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

from mcp.server.mcpserver import Context
from pydantic import Field

from reproductions.engine.model.scenario import Scenario
from tfrepro.agents import answers, lookups
from tfrepro.agents.arguments import Configurations, Report, SaveTo, SimpleStep, Steps, proposal_in
from tfrepro.agents.desk import Desk
from tfrepro.agents.folder import Folder
from tfrepro.agents.worker import Worker
from triage.proposing.brief import LONGER, LONGEST
from triage.proposing.untrusted import untrusted

Call = Context[Any, Any]


@dataclass
class Tools:
    desk: Desk
    folder: Folder
    _worker: Worker = field(default_factory=Worker, init=False)

    async def list_reports(
        self,
        words: Annotated[str, Field(description="Parts of a file's name, or a filter as in the install's inbox.")] = "",
        page: Annotated[int, Field(ge=1, le=10**6)] = 1,
    ) -> str:
        """List the reports to work on: an install's unsettled issues, or else the files in the folder."""
        lines, has_more = await asyncio.to_thread(self.desk.listing, words, page)
        more = f"\nThere are more on page {page + 1}." if has_more else ""
        return untrusted("\n".join(lines), 30_000) + more if lines else "There are none."

    async def read_report(
        self,
        call: Call,
        report: Report,
        run_rules: Annotated[
            bool, Field(description="For a file: first let tfrepro try it alone, which can take minutes.")
        ] = False,
        longer: Annotated[bool, Field(description="Give more of a thread that was cut short.")] = False,
    ) -> str:
        """Start here. Gives a report's claim, the symptom that the judge looks for, and its thread.

        On an install, or with run_rules, it also gives the verdict so far, with what was run and why that failed.
        """
        most = LONGER if longer else LONGEST
        if not run_rules:
            return await asyncio.to_thread(self.desk.brief, report, most, None)
        return await self._worker.do(lambda progress: self.desk.brief(report, most, progress), call)

    async def look_up_schema(
        self,
        call: Call,
        report: Report,
        type: Annotated[
            str, Field(description='Such as aws_vpc, data.aws_vpc or "provider". Other words find type names.')
        ],
        path: Annotated[str, Field(description="Dotted, to an inner block.")] = "",
        version: Annotated[
            str | None, Field(description="A release, or latest. Default: the one that scenarios are tried on.")
        ] = None,
    ) -> str:
        """Give the arguments and blocks of a resource at a release of the report's provider, or find its type's name.

        Use it before you write HCL: old releases differ from the docs that you remember.
        """
        return await self._worker.do(
            lambda progress: lookups.schema(self.desk.claim(report), type, path, version, progress), call
        )

    async def list_releases(self, call: Call, report: Report) -> str:
        """List the releases of the report's provider that can be run, and say which one scenarios are tried on."""
        return await self._worker.do(lambda progress: lookups.releases(self.desk.claim(report), progress), call)

    async def try_scenario(
        self, call: Call, report: Report, configurations: Configurations, steps: Steps = (), save_to: SaveTo = None
    ) -> str:
        """Run your HCL on the real provider, in a sandbox with no network, and have it judged against the report.

        One configuration is planned, applied and planned again. With two, the first is applied and then changed to
        the second. Gives the verdict and its reason, and for a miss what happened in place of the symptom.
        `reproduced` and `likely` are hits. On an install, a hit that beats the issue's verdict replaces it.
        """
        proposal, out = proposal_in(configurations, steps), self.folder.destination(save_to) if save_to else None
        return await self._worker.do(
            lambda progress: answers.of_result(self.desk.attempt(report, proposal, progress), out), call
        )

    async def bisect(self, call: Call, report: Report, configurations: Configurations = (), steps: Steps = ()) -> str:
        """After a hit: find the releases in which the symptom began and was fixed. It can take 15 minutes.

        With no configurations it uses the scenario that last hit for this report, or else the report's own.
        """
        proposal = _given(configurations, steps)
        return await self._worker.do(
            lambda progress: answers.of_span(self.desk.bisect(report, proposal, progress)), call
        )

    async def minimize(
        self, call: Call, report: Report, configurations: Configurations = (), steps: Steps = (), save_to: SaveTo = None
    ) -> str:
        """After a hit: cut it down to the least HCL that shows the same symptom. It can take 15 minutes.

        With no configurations it uses the scenario that last hit for this report, or else the report's own.
        """
        proposal, out = _given(configurations, steps), self.folder.destination(save_to) if save_to else None
        return await self._worker.do(
            lambda progress: answers.of_minimal(self.desk.minimize(report, proposal, progress), out), call
        )


def _given(configurations: Sequence[str], steps: Sequence[SimpleStep]) -> Scenario | None:
    return proposal_in(configurations, steps) if configurations or steps else None
