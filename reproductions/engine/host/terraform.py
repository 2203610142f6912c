"""The real Runner: Terraform or OpenTofu with the provider's binary, in the sandbox."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import astuple, dataclass, field, replace
from datetime import date
from functools import partial
from typing import Self, get_args

from packaging.version import Version

from reproductions.engine.host import schema_file, warm
from reproductions.engine.host.background import in_the_background
from reproductions.engine.host.config import MB, Limits, is_on
from reproductions.engine.host.launcher import Launcher
from reproductions.engine.host.packages import PackageStore
from reproductions.engine.host.run_cache import RunCache, may_be_stored
from reproductions.engine.host.sources.base import is_provider
from reproductions.engine.host.store import Store, digest_of
from reproductions.engine.host.workspace import Workspace
from reproductions.engine.model.errors import Fault, LastingFault, LostProvider, PartlyListed, WillNotStart
from reproductions.engine.model.observation import Observation
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.recording import Exchange
from reproductions.engine.model.runner import Batch, BatchResult, Progress, silent
from reproductions.engine.model.scenario import FIRST, Scenario
from reproductions.engine.model.text import clean, one_line
from reproductions.engine.model.toolchain import Cli, Release, Schema, Toolchain
from reproductions.engine.recordings.answers import LoggedAnswers
from reproductions.engine.reproduce.releases import programs_on_offer
from reproductions.engine.stand_ins import stand_in_for
from reproductions.engine.terraform import json_output, offline

OnAttempt = Callable[[Scenario, Toolchain, Observation], None]
BUDGET = 6  # times the limit on one command, so that no report holds a worker for hours
BATCH_SHARE = 0.4  # of that limit. A batch takes seconds, unless one of its resources waits for an API
LARGEST_TWIN = 400 * MB  # of a provider that is run twice at once. A larger one would take gigabytes of memory
_STAGES = {
    "validate": "Validating",
    "plan": "Planning",
    "apply": "Applying",
    "synthesise": "Synthesising a state",
    "import": "Importing",
    "destroy": "Destroying",
}


@dataclass
class TerraformRunner:
    """Runs one report's scenarios. A warm provider can outlive a run, until `close` or the end of a `with` block."""

    progress: Progress = silent
    on_attempt: OnAttempt | None = None
    limits: Limits = field(default_factory=Limits.from_environment)
    seconds_used: float = 0  # by plain runs
    fresh: bool = False  # no stored run is used. Its own runs replace those
    cache: RunCache | None = field(default_factory=lambda: RunCache() if is_on("TFREPRO_RUN_CACHE") else None)
    warms: bool = field(default_factory=lambda: is_on("TFREPRO_WARM"))
    has_reused: bool = field(default=False, init=False)
    _schemas: dict[object, Schema | None] = field(default_factory=dict, init=False)
    _warm: warm.WarmProvider | None = field(default=None, init=False)
    _doubted: set[Toolchain] = field(default_factory=set, init=False)  # never to be warmed again
    _expected: tuple[Scenario, Toolchain] | None = field(default=None, init=False)
    _made_ahead: tuple[Scenario, Toolchain, Observation] | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        self._launcher = Launcher(self.progress)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def releases(self, program: str, cli: Cli) -> list[Release]:
        self.progress(f"Listing the releases of {program}")
        is_a_package = not is_provider(program) and program not in get_args(Cli)
        releases, store = [], PackageStore.of() if is_a_package else Store.from_environment(cli)
        listing = store.catalogue.listing(program)
        for version, offers in listing.offers.items():
            dates = [date.fromisoformat(offer.published) for _, offer in offers if offer.published]
            on_disk = any(store.holds(program, *pair) for pair in offers)
            releases.append(Release(version, min(dates, default=None), on_disk, 0 < len(dates) < len(offers)))
        releases.sort(key=lambda release: Version(release.version))
        if listing.outage:
            raise PartlyListed(listing.outage, releases)
        return releases

    def schema(self, toolchain: Toolchain) -> Schema | None:
        key = (toolchain.provider, toolchain.provider_binary or toolchain.provider_version)
        if key not in self._schemas:
            # Every release is read by the newest Terraform, whichever will run it.
            newest = programs_on_offer(self, toolchain.cli)[-1].version
            self._schemas[key] = self._read_schema(replace(toolchain, cli_version=newest))
        return self._schemas[key]

    def run(self, scenario: Scenario, toolchain: Toolchain) -> Observation:
        try:
            return self._observed(scenario, toolchain, self._run_with_the_expected, "plain")
        finally:
            self._expected = None

    def expect(self, scenario: Scenario, toolchain: Toolchain) -> None:
        with self._launcher.provider(toolchain) as provider:
            self._expected = (scenario, toolchain) if provider.stat().st_size <= LARGEST_TWIN else None

    def replay(self, scenario: Scenario, toolchain: Toolchain, exchanges: tuple[Exchange, ...]) -> Observation:
        answers = LoggedAnswers(exchanges, scenario)
        return self._observed(scenario, toolchain, partial(self._run_plainly, answers=answers), answers.digest)

    def run_warm(self, scenario: Scenario, toolchain: Toolchain) -> Observation:
        is_trusted = self.warms and toolchain not in self._doubted
        if is_trusted and warm.suits(scenario, toolchain, self.schema(toolchain)):
            try:
                return self._observed(scenario, toolchain, self._run_warm, "warm")
            except Fault:
                self._doubted.add(toolchain)
        return self.run(scenario, toolchain)

    def probe(self, batch: Batch, toolchain: Toolchain, is_warm: bool) -> BatchResult:
        schema, profile = self.schema(toolchain), profile_for(toolchain.provider)
        assert schema
        scenario = Scenario({FIRST: offline.provider_block([], profile, (), schema), "batch": batch.configuration})
        self._launcher.say(f"Probing {profile.name} {toolchain.provider_version}")
        with ExitStack() as stack:
            if is_warm and self.warms:
                workspace = stack.enter_context(self._warmed(scenario, toolchain))
            else:
                schemas: dict[str, Schema | None] = {toolchain.provider_version: schema}
                workspace = stack.enter_context(self._open([toolchain], scenario, self.limits, schemas))
            workspace.session.limits = replace(self.limits, seconds=self.limits.seconds * BATCH_SHARE)
            try:
                with stack.pop_all():  # so that a warm provider learns of the fault, and is not used again
                    return workspace.probe(batch)
            except (LostProvider, LastingFault) as fault:
                return BatchResult(failure=str(fault), cause="crash" if isinstance(fault, LostProvider) else "limit")

    def formatted(self, configuration: str, toolchain: Toolchain) -> str:
        if self._warm and self._warm.toolchain == toolchain and not self._warm.stand_in:
            with suppress(Fault), self._warmed(Scenario(), toolchain) as workspace:
                return workspace.formatted(configuration)
        with self._open([toolchain], Scenario(), self.limits, {}) as workspace:
            return workspace.formatted(configuration)

    def renew(self) -> None:
        """Restarts the time budget, and drops all but two schemas, since dozens would fill the memory."""
        self.seconds_used = 0
        self._schemas = dict(list(self._schemas.items())[-2:])

    def close(self) -> None:
        if self._warm:
            self._warm.close()
        self._warm = None

    def _observed(
        self, scenario: Scenario, toolchain: Toolchain, how: Callable[[Scenario, Toolchain], Observation], key: str
    ) -> Observation:
        slot = None
        if self.cache and may_be_stored(scenario, toolchain):
            stand_in = stand_in_for(scenario, profile_for(toolchain.provider))
            packages = stand_in.downloads(scenario.setup) if stand_in else []
            digests = self._launcher.digests(_toolchains_of(scenario, toolchain), packages)
            slot = self.cache.next_slot(scenario, toolchain, digests, astuple(self.limits), key)
        if not (observation := slot and not self.fresh and slot.recall()):
            observation = how(scenario, toolchain)
            if slot:
                slot.keep(observation)
        self.has_reused |= observation.is_stored
        if self.on_attempt:
            self.on_attempt(scenario, toolchain, observation)
        return observation

    def _run_with_the_expected(self, scenario: Scenario, toolchain: Toolchain) -> Observation:
        """The expected run's first step is taken meanwhile, in a sandbox of its own. If it fails, that is all of it."""
        ahead, self._made_ahead = self._made_ahead, None
        if ahead and ahead[:2] == (scenario, toolchain):
            self.seconds_used += ahead[2].last.seconds
            return ahead[2]
        if not (expected := self._expected):
            return self._run_plainly(scenario, toolchain)
        with in_the_background(partial(self._first_step, *expected), self._launcher.tick) as first_step:
            observation = self._run_plainly(scenario, toolchain)
            if len(observation.steps) == 1 and not observation.clean and (other := first_step()) and not other.clean:
                self._made_ahead = (*expected, other)
        return observation

    def _first_step(self, scenario: Scenario, toolchain: Toolchain, progress: Progress) -> Observation:
        twin = TerraformRunner(progress, limits=self.limits, cache=None)
        twin._schemas, twin._launcher.sandbox = dict(self._schemas), self._launcher.sandbox
        return twin._run_plainly(replace(scenario, steps=scenario.steps[:1]), toolchain)

    def _run_plainly(
        self, scenario: Scenario, toolchain: Toolchain, answers: LoggedAnswers | None = None
    ) -> Observation:
        # On a busy machine, Terraform can end before it has read the trace of a provider that crashed.
        for _ in range(2):
            with suppress(LostProvider):
                return self._run_once(scenario, toolchain, answers)
        return self._run_once(scenario, toolchain, answers)

    def _run_once(self, scenario: Scenario, toolchain: Toolchain, answers: LoggedAnswers | None) -> Observation:
        toolchains = _toolchains_of(scenario, toolchain)
        schemas = {it.provider_version: self.schema(it) for it in toolchains}
        with self._open(toolchains, scenario, self.limits, schemas, answers) as workspace:
            return self._take_steps(workspace)

    def _run_warm(self, scenario: Scenario, toolchain: Toolchain) -> Observation:
        with self._warmed(scenario, toolchain) as workspace:
            observation = self._take_steps(workspace, is_warm=True)
        if observation.last.stalled:  # the provider may go on retrying
            self.close()
        return observation

    def _take_steps(self, workspace: Workspace, is_warm: bool = False) -> Observation:
        scenario, toolchain, results = workspace.scenario, workspace.toolchain, []
        stand_in = stand_in_for(scenario, profile_for(toolchain.provider))
        for step in scenario.steps:
            is_offline = step.action in ("validate", "synthesise")
            where = f" against the {stand_in.noun}" if stand_in and not is_offline else ""
            release = step.release or toolchain.provider_version
            self._say(f"{_STAGES[step.action]}{where} on {profile_for(toolchain.provider).name} {release}")
            results.append(workspace.take(step))
            self.seconds_used += 0 if is_warm else results[-1].seconds
            if results[-1].exit_status and (step.role != "failing" or results[-1].stalled):
                break
        return Observation(tuple(results), tuple(workspace.session.refused_calls)[:50], is_warm)

    def _read_schema(self, toolchain: Toolchain) -> Schema | None:
        with self._launcher.provider(toolchain) as provider:
            saved = None if toolchain.provider_binary else provider.with_name(f"schema-{digest_of(provider)[:16]}.json")
            if saved and (known := schema_file.load(saved)):
                return known
            with self._open([toolchain], Scenario(), replace(self.limits, output=128 * MB), {}) as workspace:
                self._say(f"Reading the schema on {profile_for(toolchain.provider).name} {toolchain.provider_version}")
                done = workspace.schema()
            if done.status:
                if "Plugin version: 4" in one_line(done.stderr):
                    return None
                raise WillNotStart(f"The provider did not start: {clean(done.stderr).strip()[-600:]}")
            schema = json_output.provider_schema(done.stdout)
            if saved:
                schema_file.save(schema, saved)
            return schema

    def _say(self, stage: str) -> None:
        if self.seconds_used > (budget := BUDGET * self.limits.seconds):
            raise LastingFault(f"The run went over its limit on time, {budget:g} s in all (TFREPRO_RUN_SECONDS).")
        self._launcher.say(stage)

    @contextmanager
    def _open(
        self,
        toolchains: list[Toolchain],
        scenario: Scenario,
        limits: Limits,
        schemas: dict[str, Schema | None],
        answers: LoggedAnswers | None = None,
    ) -> Iterator[Workspace]:
        self.close()  # so that two providers never take memory at once
        stand_in = stand_in_for(scenario, profile_for(toolchains[0].provider))
        with self._launcher.open(toolchains, limits, stand_in, answers=answers, setup=scenario.setup) as session:
            yield Workspace(session, toolchains[0], scenario, schemas.get)

    @contextmanager
    def _warmed(self, scenario: Scenario, toolchain: Toolchain) -> Iterator[Workspace]:
        """A sandbox is not used again once a run in it was cut short."""
        stand_in = stand_in_for(scenario, profile_for(toolchain.provider))
        wanted = (toolchain, stand_in, scenario.setup)
        if not self._warm or (self._warm.toolchain, self._warm.stand_in, self._warm.setup) != wanted:
            self.close()
            opening = self._launcher.open([toolchain], self.limits, stand_in, warm=True, setup=scenario.setup)
            self._warm = warm.WarmProvider(opening, *wanted)
        provider, is_reusable = self._warm, False
        try:
            provider.begin(scenario)
            schemas = {toolchain.provider_version: self.schema(toolchain)}
            yield Workspace(provider.session, toolchain, scenario, schemas.get, provider.environment)
            provider.check()
            is_reusable = True
        finally:
            if not is_reusable:
                self.close()


def _toolchains_of(scenario: Scenario, toolchain: Toolchain) -> list[Toolchain]:
    """The one under test, and those that its steps name."""
    others = sorted({it.release for it in scenario.steps if it.release and it.release != toolchain.provider_version})
    return [toolchain, *(toolchain.with_release(it) for it in others)]
