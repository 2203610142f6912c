"""What the real servers share. Their answers are real, but they start empty, and are seldom the reporter's version."""

import re
from collections.abc import Sequence
from datetime import date

from packaging.version import Version

from reproductions.engine.model.assumptions import Assumption
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.doubts import Doubt, NeedsApi
from reproductions.engine.model.errors import NoStandIn, PartlyListed
from reproductions.engine.model.observation import StepResult
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.statements import Wording
from reproductions.engine.model.text import one_line
from reproductions.engine.model.toolchain import Package, Release, Toolchain
from reproductions.engine.stand_ins import in_sandbox
from reproductions.engine.stand_ins.base import StandIn
from reproductions.engine.terraform.error_match import Hit

# What the sandbox needs beside a server's own module, if the server speaks HTTP. They use werkzeug.
HTTP_MODULES = tuple(f"{in_sandbox.__name__}.{name}" for name in ("servers", "forwarder", "recorder"))
TIMED_OUT = re.compile(r"(?i)timed out|timeout (?:while|waiting|exceeded)|i/o timeout|deadline exceeded")


class OfTheServer(Wording):
    """Assumptions. {0} is its product's name."""

    REPORTED = "the server was {0} {1}, and the report names {2}"
    SUBSTITUTE = "the reported {0} {2} is not on offer, so {1} was run in its place"
    GUESSED = "the report names no version of {0}, so {1} was run"


class RealServer(StandIn):
    method = "server"
    is_faithful = True
    product: str  # as people write it
    package: str  # conda-forge's name for it
    oldest = "0"  # of its releases that can be started
    lacks: re.Pattern[str]  # in an error about something that the reporter's server had, and an empty one has not

    def setup(self, claim: Claim, scenario: Scenario, toolchain: Toolchain, runner: Runner) -> dict[str, str]:
        return {"version": scenario.setup.get("version") or self._version_for(claim, toolchain, runner)}

    def downloads(self, setup: dict[str, str]) -> list[Package]:
        return [Package(self.package, setup["version"])]

    def assumptions(self, claim: Claim, scenario: Scenario) -> list[Assumption]:
        version, reported = scenario.setup["version"], claim.server_version
        if not reported:
            return [OfTheServer.GUESSED(self.product, version)]
        wording = OfTheServer.REPORTED if self.is_as_reported(version, reported) else OfTheServer.SUBSTITUTE
        return [wording(self.product, version, reported)]

    def series(self, version: str) -> tuple[int, ...]:
        """Releases of one series differ only by fixes."""
        return Version(version).release[:2]

    def is_as_reported(self, version: str, reported: str | None) -> bool:
        return reported is not None and self.series(version) == self.series(reported)

    def failure_doubt(self, symptom: Symptom, hit: Hit, steps: Sequence[StepResult]) -> Doubt | None:
        return self._doubt_about(hit.error.message) if hit.error else None

    def obstacle(self, steps: Sequence[StepResult]) -> Doubt | None:
        step = steps[-1]
        if step.stalled and not step.stall and step.calls:
            return NeedsApi.NEVER_ANSWERED(self.noun, step.calls[-1].name)
        return next(filter(None, (self._doubt_about(it.message) for it in step.errors)), None)

    def _doubt_about(self, message: str) -> Doubt | None:
        text = one_line(message)
        if self.lacks.search(text):
            return NeedsApi.NOT_ON_THE_SERVER(self.noun, text[:300])
        return NeedsApi.TIMED_OUT(self.noun, text[:300]) if TIMED_OUT.search(text) else None

    def _version_for(self, claim: Claim, toolchain: Toolchain, runner: Runner) -> str:
        """The reported one, or else the nearest to it. With none reported, one of the provider's age."""
        releases = [
            it for it in _releases(runner, self.package, toolchain) if Version(it.version) >= Version(self.oldest)
        ]
        if not releases:
            raise NoStandIn(f"conda-forge has no {self.product} for this machine")
        versions = [it.version for it in releases]
        if not (reported := claim.server_version):
            own = _releases(runner, toolchain.provider, toolchain)
            day = next((it.published for it in own if it.version == toolchain.provider_version), None) or date.max
            return next((it.version for it in reversed(releases) if (it.published or date.max) <= day), versions[0])
        if reported in versions and Version(reported).release != self.series(reported):
            return reported
        same = [it for it in versions if self.is_as_reported(it, reported)]
        later = [it for it in versions if Version(it) > Version(reported)]
        return same[-1] if same else later[0] if later else versions[-1]


def _releases(runner: Runner, program: str, toolchain: Toolchain) -> list[Release]:
    try:
        return runner.releases(program, toolchain.cli)
    except PartlyListed as listing:
        return listing.releases
