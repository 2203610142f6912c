"""The real Builder: compiles a commit that is not trusted, in the sandbox."""

import os
import re
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import psutil

from reproductions.engine.host import config, go
from reproductions.engine.host.clone import Clone
from reproductions.engine.host.config import GB, BuildLimits
from reproductions.engine.host.go_cache import GoCache, go_cache
from reproductions.engine.host.go_modules import Modules, Unbuildable
from reproductions.engine.host.go_source import GoSource
from reproductions.engine.host.sandbox import Job, Sandbox
from reproductions.engine.host.scratch import scratch_folder
from reproductions.engine.host.store import size_of
from reproductions.engine.model.building import Built
from reproductions.engine.model.errors import Fault, LastingFault, TooLarge
from reproductions.engine.model.runner import Progress, silent
from reproductions.engine.model.text import clean
from reproductions.engine.reproduce.builds import ELF

_ENVIRONMENT = {
    "GOROOT": "/go",
    "GOMODCACHE": "/modules",
    "GOCACHE": "/compiled",
    "GOTMPDIR": "/out",
    "XDG_CONFIG_HOME": "/settings",
    "CGO_ENABLED": "0",
    "GOENV": "off",
    "GOWORK": "off",
    "GOTOOLCHAIN": "local",
    "GOPROXY": "off",
}
# Old versions of golang.org/x/net and others use links into the runtime that a new Go would refuse.
_FLAGS = ("-trimpath", "-buildvcs=false", "-pgo=off", "-ldflags=-s -w -checklinkname=0")
# What Go prints when the machine or the cache has failed it. The source can print these too, and gains only a retry.
_NOT_THE_SOURCE = re.compile(
    r"(?i)no space left|disk quota|out of memory|cannot allocate memory|: signal: |temporarily unavailable"
    r"|too many open files|input/output error|failed to create new OS thread|GOPROXY=off|\s/(?:compiled|out)/"
)
_LONGEST_FAILURE, _SECONDS_BETWEEN_COUNTS = 1500, 3


@dataclass
class GoBuilder:
    """A `Builder` that compiles a clone's commits with Go, in the sandbox."""

    clone: Clone
    owner: str  # such as a repository's name. Builds share their caches only with those of the same owner
    progress: Progress = silent
    is_trusted: bool = False  # the commits are the owner's own. Otherwise what is compiled is not kept
    limits: BuildLimits = field(default_factory=BuildLimits.from_environment)

    @cached_property
    def go_version(self) -> str:
        self.progress("Listing the releases of Go")
        return go.newest()

    def check_size(self, commit: str) -> None:
        needs, cache = self._source(commit).needs(), config.cache_folder()
        cache.mkdir(parents=True, exist_ok=True)
        lacks = [
            f"{what} {amount / GB:.3g} GB{remedy}"
            for needed, what, amount, remedy in (
                (needs.memory, "the machine's memory is", psutil.virtual_memory().total, ""),
                (needs.memory, "the limit on memory is", self.limits.memory, " (TFREPRO_BUILD_GB)"),
                (needs.disk, "the cache's disk has only", shutil.disk_usage(cache).free, " free"),
                (needs.disk, "the limit on disk is", self.limits.written, " (TFREPRO_BUILD_DISK_GB)"),
                (needs.disk, "the cache's cap is", config.cache_limit(), " (TFREPRO_CACHE_GB)"),
            )
            if needed > amount
        ]
        if lacks:
            raise TooLarge(
                f"This provider is too large to build here. With about {needs.code / config.MB:.0f} MB of Go, it would "
                f"need about {needs.memory / GB:.1f} GB of memory and {needs.disk / GB:.1f} GB of disk, but "
                f"{', and '.join(lacks)}. Make that much room, or build it elsewhere and check that binary."
            )

    def inputs(self, commit: str) -> str:
        return self._source(commit).inputs()

    @contextmanager
    def build(self, commit: str) -> Iterator[Built]:
        self.check_size(commit)
        with ExitStack() as stack:
            try:
                scratch = stack.enter_context(scratch_folder(config.cache_folder()))
                built = Built(str(self._build(self._source(commit), scratch)))
            except Unbuildable as failure:
                built = Built(failure=clean(str(failure)).strip()[:_LONGEST_FAILURE])
            except OSError as error:
                raise Fault(f"Could not build {commit[:10]}: {error}") from error
            yield built

    def _source(self, commit: str) -> GoSource:
        return GoSource(self.clone, self.clone.commit(commit).id)

    @cached_property
    def _sandbox(self) -> Sandbox:
        self.progress("Starting the sandbox")
        return Sandbox.find()

    def _build(self, source: GoSource, scratch: Path) -> Path:
        if not source.go_mod:
            raise Unbuildable("It has no go.mod, and only Go modules are built.")
        go.check_satisfies(self.go_version, source.go_mod)
        self._sandbox  # noqa: B018 - without one, the downloads would be for nothing
        with go.root_of(self.go_version, self.progress) as root, go_cache(self.owner) as cache:
            tick = _Meter([scratch, cache.folder], self.limits.written, self.progress).tick
            self.clone.write_tree(source.commit, scratch / "source")
            modules = Modules(root, cache.modules, scratch, self.limits.seconds, tick("Downloading Go modules"))
            if not source.is_vendored:
                modules.download(scratch / "source")
            try:
                job = self._job(root, cache, scratch)
                self._compile(source, job, tick(f"Building {source.commit[:10]} with Go {self.go_version}"))
            except Unbuildable:
                if not source.is_vendored:
                    modules.discard_if_damaged()
                raise
        return _program(scratch / "out/provider")

    def _job(self, go_root: Path, cache: GoCache, scratch: Path) -> Job:
        read = {"/go": go_root, "/modules": cache.modules, "/source": scratch / "source"}
        read["/settings"] = go.settings_in(scratch)
        written = {"/out": scratch / "out", "/compiled": cache.compiled}
        (scratch / "out").mkdir()
        if not self.is_trusted:
            read["/warm"], written["/compiled"] = cache.compiled, scratch / "compiled"
            cache.layer(scratch / "compiled", "/warm")
        return Job(read, environment=_ENVIRONMENT, writable=written)

    def _compile(self, source: GoSource, job: Job, tick: Callable[[], None]) -> None:
        at_once = max(1, min(len(os.sched_getaffinity(0)), self.limits.memory // GB, self.limits.processes // 4))
        flags = (*_FLAGS, f"-p={at_once}", "-mod=vendor" if source.is_vendored else "-mod=readonly")
        command = ["/go/bin/go", "build", "-C", "/source", *flags, "-o", "/out/provider", source.main_package]
        try:
            with self._sandbox.open(job, self.limits, tick) as session:
                done = session.run(command)
        except LastingFault as limit:  # what was compiled is kept, so a retry may get further
            raise Fault(str(limit)) from None
        if done.status not in (0, 1) or (done.status and _NOT_THE_SOURCE.search(done.stderr)):
            raise Fault(f"Go was stopped before it had built {source.commit[:10]}: {clean(done.stderr)[:300].strip()}")
        if done.status:
            raise Unbuildable(done.stderr)


@dataclass
class _Meter:
    """Holds what a build writes to its limit. The folders are on the real disk, since it would not fit in memory."""

    folders: list[Path]
    limit: int
    progress: Progress

    def __post_init__(self) -> None:
        self._before, self._next_count = sum(map(size_of, self.folders)), 0.0

    def tick(self, stage: str) -> Callable[[], None]:
        def on_tick() -> None:
            self.progress(stage)
            if time.monotonic() >= self._next_count:
                if sum(map(size_of, self.folders)) - self._before > self.limit:
                    limit = f"{self.limit / GB:g} GB (TFREPRO_BUILD_DISK_GB)"
                    raise Fault(f"The build went over its limit on disk, {limit}, and was stopped.")
                self._next_count = time.monotonic() + _SECONDS_BETWEEN_COUNTS

        return on_tick


def _program(path: Path) -> Path:
    """The sandbox wrote it, so a link could lead to any file of the host's."""
    if path.is_file() and not path.is_symlink():
        with path.open("rb") as file:
            if file.read(len(ELF)) == ELF:
                return path
    raise Unbuildable("It makes no program: there is no package main at the top of the repository.")
