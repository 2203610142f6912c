"""Puts a toolchain's binaries into a sandbox, and tells of the progress meanwhile."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from reproductions.engine.host.config import Limits
from reproductions.engine.host.sandbox import Job, Sandbox
from reproductions.engine.host.session import Session
from reproductions.engine.host.store import Store, digest_of
from reproductions.engine.host.workspace import CLI, links_for, provider_path
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.runner import Progress
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.recordings.answers import LoggedAnswers
from reproductions.engine.stand_ins.base import StandIn


@dataclass
class Launcher:
    """In each list of toolchains, the first is the one under test."""

    progress: Progress
    stage: str = "Starting the sandbox"

    @cached_property
    def sandbox(self) -> Sandbox:
        """Found on first need, so that verdicts which take no run are given without one."""
        self.progress("Starting the sandbox")
        return Sandbox.find()

    def say(self, stage: str) -> None:
        self.stage = stage
        self.progress(stage)

    def tick(self) -> None:
        self.progress(self.stage)

    def provider(self, toolchain: Toolchain) -> AbstractContextManager[Path]:
        self.sandbox  # noqa: B018 - without one, a large download would be for nothing
        if toolchain.provider_binary:
            return nullcontext(Path(toolchain.provider_binary))
        store = Store.from_environment(toolchain.cli)
        return store.binary(toolchain.provider, toolchain.provider_version, self.progress)

    def digests(self, toolchains: list[Toolchain]) -> list[str]:
        with self._programs(toolchains) as programs:
            return [digest_of(it) for it in programs.values()]

    @contextmanager
    def open(
        self,
        toolchains: list[Toolchain],
        limits: Limits,
        stand_in: StandIn | None = None,
        warm: bool = False,
        answers: LoggedAnswers | None = None,
    ) -> Iterator[Session]:
        own, profile = toolchains[0], profile_for(toolchains[0].provider)
        with self._programs(toolchains) as programs:
            job = Job(programs, links_for(own), profile.environment, profile.answers, profile.hosts, stand_in, warm)
            if answers:
                job = replace(job, hosts=answers.hosts(profile), arguments=answers.for_the_player(profile))
            else:
                job = replace(job, api_hosts=profile.api_hosts)
            self.say(f"Starting the {stand_in.noun}" if stand_in and not answers else self.stage)
            with self.sandbox.open(job, limits, self.tick) as session:
                yield session

    @contextmanager
    def _programs(self, toolchains: list[Toolchain]) -> Iterator[dict[str, Path]]:
        own = toolchains[0]
        with ExitStack() as stack:
            programs = {
                provider_path(it.provider, it.provider_version): stack.enter_context(self.provider(it))
                for it in toolchains
            }
            cli = Store.from_environment(own.cli).binary(own.cli, own.cli_version, self.progress)
            yield programs | {CLI: stack.enter_context(cli)}
