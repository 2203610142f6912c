"""The real Runner: Terraform or OpenTofu with the provider's binary, in the sandbox."""

import json
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from pathlib import Path

from packaging.version import Version

from reproductions.engine import output
from reproductions.engine.errors import BadInput, LastingFault, LostProvider, WillNotStart
from reproductions.engine.host.config import MB, Limits
from reproductions.engine.host.files import read_json, write_atomically
from reproductions.engine.host.sandbox import Job, Sandbox
from reproductions.engine.host.store import Store
from reproductions.engine.host.workspace import CLI, Workspace, links_for, provider_path
from reproductions.engine.messages import one_line
from reproductions.engine.pasted import clean
from reproductions.engine.profile import profile_for
from reproductions.engine.scenario import Scenario
from reproductions.engine.types import Cli, Observation, OnAttempt, Progress, Release, Schema, Toolchain, silent

BUDGET = 6  # times the limit on one command, so that no report holds a worker for hours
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
    """For one report."""

    progress: Progress = silent
    on_attempt: OnAttempt | None = None
    limits: Limits = field(default_factory=Limits.from_environment)
    seconds_used: float = 0
    _stage: str = field(default="Starting the sandbox", init=False)
    _schemas: dict[object, Schema | None] = field(default_factory=dict, init=False)

    @cached_property
    def sandbox(self) -> Sandbox:
        """Found on first need, so that verdicts which take no run are given without one."""
        self.progress("Starting the sandbox")
        return Sandbox.find()

    def releases(self, program: str, cli: Cli) -> list[Release]:
        self.progress(f"Listing the releases of {program}")
        releases, store = [], Store.from_environment(cli)
        for version, offers in store.catalogue.offers(program).items():
            published = next((offer.published for _, offer in offers if offer.published), None)
            on_disk = any(store.holds(program, *pair) for pair in offers)
            releases.append(Release(version, date.fromisoformat(published) if published else None, on_disk))
        return sorted(releases, key=lambda release: Version(release.version))

    def schema(self, toolchain: Toolchain) -> Schema | None:
        key = (toolchain.provider, toolchain.provider_version, toolchain.provider_binary)
        if key not in self._schemas:
            # Every release is read by the newest Terraform, whichever will run it.
            newest = self.releases(toolchain.cli, toolchain.cli)[-1].version
            self._schemas[key] = self._read_schema(replace(toolchain, cli_version=newest))
        return self._schemas[key]

    def run(self, scenario: Scenario, toolchain: Toolchain) -> Observation:
        # On a busy machine, Terraform can end before it has read the trace of a provider that crashed.
        for _ in range(2):
            with suppress(LostProvider):
                return self._run(scenario, toolchain)
        return self._run(scenario, toolchain)

    def formatted(self, configuration: str, toolchain: Toolchain) -> str:
        with self._open([toolchain], Scenario(), self.limits, {}) as workspace:
            return workspace.formatted(configuration)

    def renew(self) -> None:
        """Also lets go of the schemas, since those of a few dozen large releases would fill the memory."""
        self.seconds_used = 0
        self._schemas = dict(list(self._schemas.items())[-2:])

    def _run(self, scenario: Scenario, toolchain: Toolchain) -> Observation:
        profile = profile_for(toolchain.provider)
        if scenario.emulated and not profile.emulator:
            raise BadInput(f"There is no emulator for {toolchain.provider}.")
        earlier = {it.release for it in scenario.steps if it.release and it.release != toolchain.provider_version}
        toolchains = [toolchain, *(replace(toolchain, provider_version=it, provider_binary=None) for it in earlier)]
        schemas = {it.provider_version: self.schema(it) for it in toolchains}
        results = []
        with self._open(toolchains, scenario, self.limits, schemas) as workspace:
            for step in scenario.steps:
                where = " against the emulator" * (scenario.emulated and step.action != "validate")
                release = step.release or toolchain.provider_version
                self._say(f"{_STAGES[step.action]}{where} on {profile.name} {release}")
                results.append(workspace.take(step))
                self.seconds_used += results[-1].seconds
                if results[-1].exit_status:
                    break
        observation = Observation(tuple(results), tuple(workspace.session.refused_calls)[:50])
        if self.on_attempt:
            self.on_attempt(scenario, toolchain, observation)
        return observation

    def _read_schema(self, toolchain: Toolchain) -> Schema | None:
        with self._provider(toolchain) as provider:
            saved = provider.with_name("schema.json")
            if not toolchain.provider_binary and (known := read_json(saved)):
                return dict(known)
            with self._open([toolchain], Scenario(), replace(self.limits, output=128 * MB), {}) as workspace:
                self._say(f"Reading the schema on {profile_for(toolchain.provider).name} {toolchain.provider_version}")
                done = workspace.schema()
            if done.status:
                if "Plugin version: 4" in one_line(done.stderr):
                    return None
                raise WillNotStart(f"The provider did not start: {clean(done.stderr).strip()[-600:]}")
            schema = output.provider_schema(done.stdout)
            if not toolchain.provider_binary:
                write_atomically(saved, json.dumps(schema))
            return schema

    def _say(self, stage: str) -> None:
        if self.seconds_used > (budget := BUDGET * self.limits.seconds):
            raise LastingFault(f"The run went over its limit on time, {budget:g} s in all (TFREPRO_RUN_SECONDS).")
        self._stage = stage
        self.progress(stage)

    def _provider(self, toolchain: Toolchain) -> AbstractContextManager[Path]:
        self.sandbox  # noqa: B018 - without one, a large download would be for nothing
        if toolchain.provider_binary:
            return nullcontext(Path(toolchain.provider_binary))
        store = Store.from_environment(toolchain.cli)
        return store.binary(toolchain.provider, toolchain.provider_version, self.progress)

    @contextmanager
    def _open(
        self, toolchains: list[Toolchain], scenario: Scenario, limits: Limits, schemas: dict[str, Schema | None]
    ) -> Iterator[Workspace]:
        """The first toolchain is the one under test."""
        own, profile = toolchains[0], profile_for(toolchains[0].provider)
        with ExitStack() as stack:
            programs = {
                provider_path(it.provider, it.provider_version): stack.enter_context(self._provider(it))
                for it in toolchains
            }
            cli = Store.from_environment(own.cli).binary(own.cli, own.cli_version, self.progress)
            programs[CLI] = stack.enter_context(cli)
            job = Job(programs, links_for(own), profile.environment, profile.answers, profile.hosts, scenario.emulated)
            self._say("Starting the emulator" if scenario.emulated else self._stage)
            session = stack.enter_context(self.sandbox.open(job, limits, lambda: self.progress(self._stage)))
            yield Workspace(session, own, scenario, schemas.get)
