"""A real server that is given what the configuration leans on before Terraform starts."""

import re
from collections.abc import Sequence
from zlib import crc32

from reproductions.engine.model.assumptions import Assumption
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.doubts import Doubt, NeedsApi
from reproductions.engine.model.observation import StepResult
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.stand_ins.in_sandbox.servers import things_in
from reproductions.engine.stand_ins.server import OfTheServer, RealServer
from reproductions.engine.terraform.error_match import Hit
from reproductions.engine.terraform.leanings import Leaning, leanings_of, with_their_names

_IN_THE_WAY = re.compile(r"(?i)already|existing mount|conflict")


class FurnishedServer(RealServer):
    def setup(self, claim: Claim, scenario: Scenario, toolchain: Toolchain, runner: Runner) -> dict[str, str]:
        leanings = leanings_of(list(scenario.configurations.values()), profile_for(toolchain.provider))
        things = {_key(it): str(it.name) for it in filter(None, map(self.made_for, leanings))}
        return super().setup(claim, scenario, toolchain, runner) | things

    def made_for(self, leaning: Leaning) -> Leaning | None:
        """The thing to make for it. None for what the server has from the start, or cannot make."""
        raise NotImplementedError

    def described(self, kind: str, type_: str, name: str) -> str:
        raise NotImplementedError

    def as_reported(self, observed: Diagnostic, reported: Diagnostic, scenario: Scenario) -> Diagnostic:
        return with_their_names(observed, reported, (name for _, _, name in things_in(scenario.setup)))

    def setup_doubt(
        self, claim: Claim, scenario: Scenario, hit: Hit, steps: Sequence[StepResult], is_quoted: bool
    ) -> Doubt | None:
        """Doubts an error that something we made is in the way. No profile lists every way to create it."""
        if not (hit.error and _IN_THE_WAY.search(hit.error.message)):
            return super().setup_doubt(claim, scenario, hit, steps, is_quoted)
        things = things_in(scenario.setup)
        named = (it for it in things if re.search(rf"(?<![\w-]){re.escape(it[2])}(?![\w-])", hit.error.message))
        return next((NeedsApi.MADE_UP_PART(self.described(*it)) for it in named), None)

    def assumptions(self, claim: Claim, scenario: Scenario) -> list[Assumption]:
        made = (OfTheServer.MADE(self.described(*it)) for it in things_in(scenario.setup))
        return [*super().assumptions(claim, scenario), *made]


def _key(thing: Leaning) -> str:
    """The thing's own key in the setup. It has a hash for the name, since keys are never erased."""
    return f"{thing.kind}:{thing.type}:{crc32(str(thing.name).encode()) % 100_000}"
