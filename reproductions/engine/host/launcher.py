"""Puts a toolchain's binaries into a sandbox, and tells of the progress meanwhile."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from reproductions.engine.host.config import Limits
from reproductions.engine.host.packages import PackageStore, digest_of_package
from reproductions.engine.host.sandbox import Job, Sandbox
from reproductions.engine.host.session import Session
from reproductions.engine.host.store import Store, digest_of
from reproductions.engine.host.workspace import CLI, links_for, provider_path
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.runner import Progress
from reproductions.engine.model.toolchain import Package, Toolchain
from reproductions.engine.recordings.answers import LoggedAnswers
from reproductions.engine.stand_ins.base import StandIn


@dataclass
class Launcher:
    """Opens sandboxes with the binaries that a run needs. In a list of toolchains, the first is the one under test."""

    progress: Progress
    stage: str = "Starting the sandbox"

    @cached_property
    def sandbox(self) -> Sandbox:
        """The sandbox, found on first need, so that verdicts which take no run are given without one."""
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

    def digests(self, toolchains: list[Toolchain], packages: Sequence[Package] = ()) -> list[str]:
        with self._programs(toolchains) as programs, self.downloads(packages) as downloads:
            return [*map(digest_of, programs.values()), *map(digest_of_package, downloads.values())]

    @contextmanager
    def downloads(self, packages: Sequence[Package]) -> Iterator[dict[str, Path]]:
        """Downloads the packages, and yields their folders by name."""
        with ExitStack() as stack:
            yield {
                it.name: stack.enter_context(
                    PackageStore.of(it.with_libraries).binary(it.name, it.version, self.progress)
                )
                for it in packages
            }

    @contextmanager
    def open(
        self,
        toolchains: list[Toolchain],
        limits: Limits,
        stand_in: StandIn | None = None,
        warm: bool = False,
        answers: LoggedAnswers | None = None,
        setup: dict[str, str] | None = None,
    ) -> Iterator[Session]:
        own, profile = toolchains[0], profile_for(toolchains[0].provider)
        packages = stand_in.downloads(setup or {}) if stand_in else []
        with self._programs(toolchains) as programs, self.downloads(packages) as downloads:
            job = Job(programs, links_for(own), profile.environment, profile.answers, profile.hosts, stand_in, warm)
            if answers:
                job = replace(job, hosts=answers.hosts(profile), arguments=answers.for_the_player(profile))
            else:
                job = replace(job, api_hosts=profile.api_hosts, setup=setup or {}, downloads=downloads)
                job = replace(job, knowledge=stand_in.arguments(profile)) if stand_in else job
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
