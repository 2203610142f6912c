"""What the real servers share. Their answers are real, but they start empty, and are seldom the reporter's version."""

import re
from collections.abc import Sequence
from datetime import date

from packaging.version import Version

from reproductions.engine.model.assumptions import Assumption
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.doubts import Doubt, NeedsApi
from reproductions.engine.model.errors import BadInput, NoStandIn, PartlyListed
from reproductions.engine.model.observation import StepResult
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.statements import Wording
from reproductions.engine.model.text import one_line
from reproductions.engine.model.toolchain import Package, Release, Toolchain
from reproductions.engine.stand_ins import in_sandbox
from reproductions.engine.stand_ins.base import StandIn
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.error_match import Hit
from reproductions.engine.terraform.names import blamed_paths
from reproductions.engine.terraform.plan_match import matches
from reproductions.engine.terraform.value_match import is_blank

# What the sandbox needs beside a server's own module, if the server speaks HTTP. They use werkzeug.
HTTP_MODULES = tuple(f"{in_sandbox.__name__}.{name}" for name in ("servers", "forwarder", "recorder", "spoiling"))
TIMED_OUT = re.compile(r"(?i)timed out|timeout (?:while|waiting|exceeded)|i/o timeout|deadline exceeded")


class OfTheServer(Wording):
    """Assumptions. {0} is its product's name."""

    REPORTED = "the server was {0} {1}, and the report names {2}"
    SUBSTITUTE = "the reported {0} {2} is not on offer, so {1} was run in its place"
    GUESSED = "the report names no version of {0}, so {1} was run"
    GUESSED_FOR_A_DIFF = "the report names neither the attribute nor a version of {0}, and the diff may be {1}'s own"
    MADE = "the server was given {}, which the configuration needs and does not create"


class RealServer(StandIn):
    method = "server"
    is_faithful = True
    product: str  # as people write it
    package: str  # conda-forge's name for it
    oldest = "0"  # of its releases that can be started
    lacks: re.Pattern[str]  # in an error about something that the reporter's server had, and an empty one has not

    def setup(self, claim: Claim, scenario: Scenario, toolchain: Toolchain, runner: Runner) -> dict[str, str]:
        offered = _releases(runner, self.package, toolchain)
        if not (releases := [it for it in offered if Version(it.version) >= Version(self.oldest)]):
            raise NoStandIn(f"conda-forge has no {self.product} for this machine")
        if (written := scenario.setup.get("version")) is None:
            return {"version": self._version_among(releases, claim, toolchain, runner)}
        if written not in {it.version for it in releases}:
            raise BadInput(f"{self.product} {written[:40]!r} is not on offer. The newest is {releases[-1].version}.")
        return {"version": written}

    def downloads(self, setup: dict[str, str]) -> list[Package]:
        return [Package(self.package, setup["version"])]

    def assumptions(self, claim: Claim, scenario: Scenario) -> list[Assumption]:
        version, reported = scenario.setup["version"], claim.server_version
        if not reported:
            return [OfTheServer.GUESSED(self.product, version)]
        wording = OfTheServer.REPORTED if self.is_as_reported(version, reported) else OfTheServer.SUBSTITUTE
        return [wording(self.product, version, reported)]

    def series(self, version: str) -> tuple[int, ...]:
        """The numbers that releases share if they differ only by fixes."""
        return Version(version).release[:2]

    def is_as_reported(self, version: str, reported: str | None) -> bool:
        return reported is not None and self.series(version) == self.series(reported)

    def failure_doubt(self, symptom: Symptom, hit: Hit, steps: Sequence[StepResult]) -> Doubt | None:
        if not hit.error:
            # With no frames, any crash on what is missing would pass for the reported one.
            missing = [it for it in steps[-1].calls[-1:] if it.status == 404]
            is_unsure = missing and not (symptom.panic and symptom.panic.frames)
            return NeedsApi.CRASH_ON_ANSWER(self.noun, missing[0].name) if is_unsure else None
        # A provider takes what it cannot read back for gone, whatever the server said was missing.
        refused = [it for it in steps[-1].calls[-1:] if it.status >= 400 and inconsistency_in(hit.error)]
        return next(filter(None, map(self._doubt_about, [hit.error.message, *(it.answer for it in refused)])), None)

    def setup_doubt(
        self, claim: Claim, scenario: Scenario, hit: Hit, steps: Sequence[StepResult], is_quoted: bool
    ) -> Doubt | None:
        """Doubts an unnamed diff on a later server, whose fields and defaults give an old provider diffs."""
        version, reported = scenario.setup["version"], claim.server_version
        if reported and self.series(version) > self.series(reported) and not is_quoted and _is_unnamed(hit, claim):
            return NeedsApi.OTHER_SERVER(self.product, version, reported)
        return None

    def guess_behind(self, claim: Claim, scenario: Scenario, hit: Hit, is_quoted: bool) -> Assumption | None:
        if claim.server_version or is_quoted or not _is_unnamed(hit, claim):
            return None
        return OfTheServer.GUESSED_FOR_A_DIFF(self.product, scenario.setup["version"])

    def value_doubt(self, name: str, value: str, wanted: str | None, steps: Sequence[StepResult]) -> Doubt | None:
        """Doubts a blank that a lookup gave, since it finds little on a server that started empty."""
        is_looked_up = any(it.address.startswith(("data.", "output.")) for it in steps[-1].values if it.text == value)
        return NeedsApi.NOT_ON_THE_SERVER(self.noun, f"what {name} holds") if is_looked_up and is_blank(value) else None

    def obstacle(self, steps: Sequence[StepResult]) -> Doubt | None:
        step = steps[-1]
        if step.stalled and not step.stall and step.calls:
            return NeedsApi.NEVER_ANSWERED(self.noun, step.calls[-1].name)
        return next(filter(None, (self._doubt_about(it.message) for it in step.errors)), None)

    def can_give(self, error: Diagnostic) -> bool:
        return not self._doubt_about(error.message)

    def absence_doubt(self, claim: Claim, scenario: Scenario) -> Doubt:
        version, reported = scenario.setup["version"], claim.server_version
        if self.is_as_reported(version, reported):
            return NeedsApi.THEIR_SERVER()
        return NeedsApi.OTHER_SERVER(self.product, version, reported or "no version")

    def _doubt_about(self, message: str) -> Doubt | None:
        text = one_line(message)
        if self.lacks.search(text):
            return NeedsApi.NOT_ON_THE_SERVER(self.noun, text[:300])
        return NeedsApi.TIMED_OUT(self.noun, text[:300]) if TIMED_OUT.search(text) else None

    def _version_among(self, releases: list[Release], claim: Claim, toolchain: Toolchain, runner: Runner) -> str:
        """The reported one, or else the nearest to it. With none reported, one of the provider's age."""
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


def _is_unnamed(hit: Hit, claim: Claim) -> bool:
    """Whether it is a diff, and the report names none of its attributes."""
    if not (hit.paths and claim.symptom):
        return False
    return not any(matches(blamed_paths(claim, claim.symptom, it), it) for it in hit.paths)


def _releases(runner: Runner, program: str, toolchain: Toolchain) -> list[Release]:
    try:
        return runner.releases(program, toolchain.cli)
    except PartlyListed as listing:
        return listing.releases
