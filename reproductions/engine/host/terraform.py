"""The real Runner: Terraform or OpenTofu with the provider's binary, in the sandbox."""

import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from pathlib import Path

from packaging.version import Version

from reproductions.engine import output
from reproductions.engine.errors import Fault, LastingFault
from reproductions.engine.host.config import MB, Limits
from reproductions.engine.host.files import read_json, write_atomically
from reproductions.engine.host.sandbox import WORK, Job, Sandbox, Transcript
from reproductions.engine.host.sources.base import binary_name
from reproductions.engine.host.sources.registry import REGISTRY_HOSTS
from reproductions.engine.host.store import Store
from reproductions.engine.messages import one_line
from reproductions.engine.pasted import clean
from reproductions.engine.policy import required_providers
from reproductions.engine.profile import profile_for
from reproductions.engine.types import (
    Cli,
    Observation,
    OnAttempt,
    Progress,
    Release,
    Scenario,
    Schema,
    Toolchain,
    silent,
)

_COMMANDS = {
    "validate": ["validate", "-json"],
    # One resource at a time, so that a crash is blamed on the resource that caused it.
    "plan": ["plan", "-json", "-input=false", "-lock=false", "-parallelism=1"],
    "schema": ["providers", "schema", "-json", "-no-color"],
}
BUDGET = 5  # times the limit on one use of the sandbox, so that no report holds a worker for hours
_STAGES = {"validate": "Validating", "plan": "Planning", "schema": "Reading the schema"}
_CLI, _PROVIDERS, _CLI_CONFIG = "/programs/cli", "/programs/providers", "/tmp/cli.tfrc"


@dataclass
class TerraformRunner:
    """For one report."""

    progress: Progress = silent
    on_attempt: OnAttempt | None = None
    limits: Limits = field(default_factory=Limits.from_environment)
    seconds_used: float = 0

    @cached_property
    def sandbox(self) -> Sandbox:
        """Found on first need, so that verdicts which take no run are given without one."""
        self.progress("Starting the sandbox")
        return Sandbox.find()

    def releases(self, program: str, cli: Cli) -> list[Release]:
        self.progress(f"Listing the releases of {program}")
        releases = []
        for version, offers in Store.from_environment(cli).catalogue.offers(program).items():
            published = next((offer.published for _, offer in offers if offer.published), None)
            releases.append(Release(version, date.fromisoformat(published) if published else None))
        return sorted(releases, key=lambda release: Version(release.version))

    def schema(self, toolchain: Toolchain) -> Schema | None:
        with self._binaries(toolchain) as (cli, provider):
            saved = provider.with_name("schema.json")
            if not toolchain.provider_binary and (known := read_json(saved)):
                return dict(known)
            files = {"main.tf": required_providers(profile_for(toolchain.provider), None)}
            limits = replace(self.limits, output=128 * MB)
            [done] = self._execute(["schema"], files, toolchain, (cli, provider), limits).commands
            if done.status:
                if "Plugin version: 4" in one_line(done.stderr):
                    return None
                raise Fault(f"The provider did not start: {clean(done.stderr).strip()[-600:]}")
            schema = output.provider_schema(done.stdout)
            if not toolchain.provider_binary:
                write_atomically(saved, json.dumps(schema))
            return schema

    def run(self, scenario: Scenario, toolchain: Toolchain) -> Observation:
        with self._binaries(toolchain) as binaries:
            transcript = self._execute(list(scenario.methods), scenario.files, toolchain, binaries, self.limits)
        steps = tuple(
            output.step_result(method, done.status, done.stdout, done.stderr, done.seconds)
            for method, done in zip(scenario.methods, transcript.commands, strict=False)
        )
        # Running out of a resource must not pass for the provider's own crash.
        if cause := output.exhaustion(transcript.commands[-1].stderr):
            raise LastingFault(f"The run was stopped by a limit of the sandbox: {cause}.")
        if output.was_cut_short(last := steps[-1]):
            raise Fault(f"{last.method} was cut short, with status {last.exit_status}. {last.log[-400:]}".strip())
        observation = Observation(steps, tuple(dict.fromkeys(transcript.refused_calls))[:50])
        if self.on_attempt:
            self.on_attempt(scenario, toolchain, observation)
        return observation

    @contextmanager
    def _binaries(self, toolchain: Toolchain) -> Iterator[tuple[Path, Path]]:
        self.sandbox  # noqa: B018 - without one, a large download would be for nothing
        store = Store.from_environment(toolchain.cli)
        with ExitStack() as stack:
            cli = stack.enter_context(store.binary(toolchain.cli, toolchain.cli_version, self.progress))
            if toolchain.provider_binary:
                yield cli, Path(toolchain.provider_binary)
            else:
                released = store.binary(toolchain.provider, toolchain.provider_version, self.progress)
                yield cli, stack.enter_context(released)

    def _execute(
        self, names: list[str], files: dict[str, str], toolchain: Toolchain, binaries: tuple[Path, Path], limits: Limits
    ) -> Transcript:
        profile = profile_for(toolchain.provider)
        job = Job(
            commands=[[_CLI, *_COMMANDS[name]] for name in names],
            programs={_CLI: binaries[0], f"{_PROVIDERS}/{binary_name(toolchain.provider)}": binaries[1]},
            files={f"{WORK}/{name}": text for name, text in files.items()} | {_CLI_CONFIG: _cli_config(profile.source)},
            environment={"TF_CLI_CONFIG_FILE": _CLI_CONFIG, "CHECKPOINT_DISABLE": "1", **profile.environment},
            answers=profile.answers,
            hosts=profile.hosts,
        )
        stages = [f"{_STAGES[name]} on {profile.name} {toolchain.provider_version}" for name in names]
        if self.seconds_used > (budget := BUDGET * limits.seconds):
            raise LastingFault(f"The run went over its limit on time, {budget:g} s in all (TFREPRO_RUN_SECONDS).")
        transcript = self.sandbox.run(job, limits, lambda index: self.progress(stages[min(index, len(stages) - 1)]))
        self.seconds_used += sum(done.seconds for done in transcript.commands)
        return transcript


def _cli_config(source: str) -> str:
    """An override needs no init and ignores version constraints, so one scenario runs on any binary."""
    overrides = "".join(f'    "{host}/{source}" = "{_PROVIDERS}"\n' for host in REGISTRY_HOSTS.values())
    return f"provider_installation {{\n  dev_overrides {{\n{overrides}  }}\n}}\n"
