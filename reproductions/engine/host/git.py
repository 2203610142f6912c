"""Runs git on the objects and refs of a clone that is not trusted.

Git is never shown the clone's own folder. It gets a new, bare one that links to the objects and refs. So no setting,
hook, attribute or work tree of the clone's can have any effect, whatever later versions of git make of them.
"""

import io
import math
import os
import re
import resource
import select
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from reproductions.engine.host.scratch import scratch_folder
from reproductions.engine.model.errors import BadInput, LastingFault
from reproductions.engine.model.runner import Progress
from reproductions.engine.model.text import clean, one_line

MOST_BYTES, MOST_MEMORY, MOST_SECONDS = 256 << 20, 4 << 30, 600
STAGE = "Reading the source's history"
_LINKED = ("objects", "refs", "packed-refs", "reftable")
# All that is taken from the clone's settings: how its objects and refs are stored.
_FORMATS = {"objectformat": "sha256", "refstorage": "reftable"}
# Git would take any line with no indent for the start of a function, as in a description of several lines.
_GO = '[diff "go"]\nxfuncname="^(func|type|var|const|import) .*"\n'
# A clone can leave out large files. A search does without a few, which are generated code.
_LEFT_OUT, MOST_LEFT_OUT = re.compile(r"(?m)^error: '.*': unable to read \w+$"), 10


@dataclass(frozen=True)
class Git:
    program: str
    folder: Path  # the one that git is shown
    tick: Callable[[], None]

    def text(self, *arguments: str, given: str = "") -> str:
        with self.output(*arguments, given=given) as stream:
            return stream.read().decode(errors="replace")

    @contextmanager
    def output(self, *arguments: str, given: str = "", most: int = MOST_BYTES) -> Iterator[IO[bytes]]:
        """Runs git and yields its output, which must be read to its end."""
        with tempfile.TemporaryFile() as stdin, tempfile.TemporaryFile() as stderr:
            stdin.write(given.encode())
            stdin.seek(0)
            command = [self.program, "-c", "core.quotePath=false", *arguments]
            with subprocess.Popen(
                command, stdin=stdin, stdout=subprocess.PIPE, stderr=stderr, cwd=self.folder, env=self._environment
            ) as process:
                try:
                    with suppress(ProcessLookupError):
                        resource.prlimit(process.pid, resource.RLIMIT_DATA, _at_most(MOST_MEMORY))
                    assert process.stdout
                    yield io.BufferedReader(_Bounded(process.stdout.fileno(), most, self.tick), 1 << 16)
                    status = process.wait()
                finally:
                    process.kill()
            stderr.seek(0)
            said = stderr.read(1 << 16).decode(errors="replace")
        complaint = one_line(clean(_LEFT_OUT.sub("", said, MOST_LEFT_OUT)))[:300]
        # A search that finds nothing ends with 1, and says nothing.
        if status not in (0, 1) or (complaint and (status or complaint.startswith("error:"))):
            raise BadInput(
                f"Git cannot read the clone ({complaint or f'exit status {status}'}). "
                "If it is damaged, or was made with --filter, clone it again in full."
            )

    @property
    def _environment(self) -> dict[str, str]:
        return {
            "GIT_DIR": str(self.folder),
            "GIT_CONFIG_NOSYSTEM": "1",
            "GIT_ATTR_NOSYSTEM": "1",
            "GIT_NO_REPLACE_OBJECTS": "1",
            "GIT_ALLOW_PROTOCOL": "none",
            "HOME": str(self.folder),
            "LC_ALL": "C",
        }


def _at_most(memory: int) -> tuple[int, int]:
    own = resource.getrlimit(resource.RLIMIT_DATA)[0]
    least = memory if own == resource.RLIM_INFINITY else min(memory, own)
    return least, least


class _Bounded(io.RawIOBase):
    """Reads git's output within limits. It wakes each second, or the watchdog would take the wait for a hang."""

    def __init__(self, descriptor: int, most: int, tick: Callable[[], None]) -> None:
        self.descriptor, self.most, self.tick = descriptor, most, tick
        self.count, self.start = 0, time.monotonic()
        self.poll = select.poll()
        self.poll.register(descriptor, select.POLLIN)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._keep_time()
        while not self.poll.poll(1000):
            self._keep_time()
        count = os.readv(self.descriptor, [buffer])
        self.count += count
        if self.count > self.most:
            raise LastingFault(f"Git gave more than the limit of {self.most >> 20} MB from this clone.")
        return count

    def _keep_time(self) -> None:
        if time.monotonic() - self.start > MOST_SECONDS:
            raise LastingFault(f"Git took more than the limit of {MOST_SECONDS} s on this clone.")
        self.tick()


def _each_second(progress: Progress) -> Callable[[], None]:
    told = -math.inf

    def tick() -> None:
        nonlocal told
        if time.monotonic() - told >= 1:
            told = time.monotonic()
            progress(STAGE)

    return tick


@contextmanager
def git_on(clone: Path, progress: Progress) -> Iterator[Git]:
    if not (program := shutil.which("git")):
        raise BadInput("Reading a provider's source needs git, which is not on PATH. Install git.")
    own, shared = _folders_of(clone)
    if (shared / "shallow").exists():
        raise BadInput(f"{clone} is a shallow clone. Run git fetch --unshallow --tags in it.")
    with scratch_folder(Path(tempfile.gettempdir())) as folder:
        for name in _LINKED:
            if (shared / name).exists():
                (folder / name).symlink_to(shared / name)
        (folder / "refs").mkdir(exist_ok=True)
        (folder / "info").mkdir()
        (folder / "info/attributes").write_text("*.go diff=go\n", encoding="utf-8")
        (folder / "HEAD").write_text(_start_of(own / "HEAD"), encoding="utf-8")
        (folder / "config").write_text(_settings(_start_of(shared / "config")), encoding="utf-8")
        yield Git(program, folder, _each_second(progress))


def _folders_of(clone: Path) -> tuple[Path, Path]:
    """The one with HEAD, and the one with the objects. They differ for a second work tree."""
    try:
        own = clone.absolute()
        if (own / ".git").is_dir():
            own /= ".git"
        else:
            own /= _start_of(own / ".git").removeprefix("gitdir:").strip()
        shared = own / _start_of(own / "commondir").strip()
        if (own / "HEAD").is_file() and (shared / "objects").is_dir():
            return own, shared
    except OSError as error:
        raise BadInput(f"Cannot read {clone}: {error.strerror}.") from None
    what = "is not a git clone" if clone.exists() else "does not exist"
    raise BadInput(f"{clone} {what}. Give the top folder of a clone of the provider's repository.")


def _start_of(path: Path) -> str:
    if not path.is_file():
        return ""
    with path.open(encoding="utf-8", errors="replace") as file:
        return file.read(1 << 16)


def _settings(theirs: str) -> str:
    lines = ["".join(line.lower().split()) for line in theirs.splitlines()]
    formats = "".join(f"{name}={value}\n" for name, value in _FORMATS.items() if f"{name}={value}" in lines)
    return f"[core]\nrepositoryformatversion=1\nbare=true\n[extensions]\n{formats}{_GO}"
