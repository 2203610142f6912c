"""Runs that were made before, on disk, by all that went into them."""

import hashlib
import json
import os
import re
import stat
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from importlib import metadata
from pathlib import Path

from pydantic import ValidationError

from reproductions.engine.host import config
from reproductions.engine.host.files import age, read_json, write_atomically
from reproductions.engine.model import stored
from reproductions.engine.model.errors import Fault
from reproductions.engine.model.observation import Observation, StepResult
from reproductions.engine.model.profile import own_profile, profile_for
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.toolchain import Toolchain

LIFE_SECONDS = 2 * 24 * 3600
MOST_BYTES = 200 * config.MB
_OWNS = "@"  # in the name of an empty file, between an owner and a stored run
# Functions of the clock or of chance, and moments, which a provider may compare with the present.
_CHANGES_WITH_TIME = re.compile(r"(?:timestamp|uuid|bcrypt)\s*\(|(?<!\d)(?!2012-10-17|2008-10-17)\d{4}-\d\d-\d\d")
_TIMED_OUT = re.compile(r"(?i)\btime(?:d ?)?out\b|deadline|connection (?:re|closed)|cancell?ed")


def may_be_stored(scenario: Scenario, toolchain: Toolchain) -> bool:
    # A user's own profile can change, and is not in the key.
    if toolchain.provider_binary or own_profile(toolchain.provider) or profile_for(toolchain.provider).reads_the_clock:
        return False
    return not _CHANGES_WITH_TIME.search("\n".join([*scenario.configurations.values(), repr(scenario.steps)]))


def _may_be_bad_luck(step: StepResult) -> bool:
    """A wait that ran out, or a failure that is neither a crash nor about any part of the configuration."""
    is_placed = step.panic or (step.errors and all(it.resource or it.line for it in step.errors))
    has_timed_out = any(_TIMED_OUT.search(it.message) for it in step.errors)
    return step.stalled or has_timed_out or bool(step.exit_status and not is_placed)


@dataclass(frozen=True)
class Slot:
    """The place of one run."""

    cache: "RunCache"
    path: Path

    def recall(self) -> Observation | None:
        document = read_json(self.path) if self.cache.is_private() and age(self.path) < LIFE_SECONDS else None
        with suppress(ValidationError, Fault):
            if isinstance(document, dict):
                return replace(stored.load(Observation, document), is_stored=True)
        return None

    def keep(self, observation: Observation) -> None:
        """A full disk or a deleted folder must not cost the run."""
        with suppress(OSError):
            if self.cache.is_private() and not any(map(_may_be_bad_luck, observation.steps)):
                write_atomically(self.path, json.dumps(stored.dump(observation)), 0o600)
                self.cache.sweep()


@dataclass
class RunCache:
    """The stored runs, as one report sees them. Asking twice gives two runs, so none is its own repeat."""

    folder: Path = field(default_factory=lambda: config.cache_folder() / f"runs-{os.getuid()}")
    most_bytes: int = MOST_BYTES
    owner: str = ""  # by which all that it uses can be deleted
    _asked: Counter[str] = field(default_factory=Counter, init=False)

    def next_slot(self, scenario: Scenario, toolchain: Toolchain, *circumstances: object) -> Slot:
        """The circumstances must include the binaries' content."""
        content = json.dumps([stored.plain(scenario), stored.plain(toolchain), *circumstances, _own_code()])
        key = hashlib.sha256(content.encode()).hexdigest()
        self._asked[key] += 1
        path = self.folder / f"{key}-{self._asked[key]}.json"
        with suppress(OSError):
            if self.owner and self.is_private():
                path.with_name(f"{self.owner}{_OWNS}{path.name}").touch()
        return Slot(self, path)

    def forget(self, owners: Collection[str]) -> None:
        """Deletes every stored run that those have made or used."""
        for mark in self.folder.glob(f"*{_OWNS}*") if owners and self.is_private() else ():
            owner, _, name = mark.name.partition(_OWNS)
            if owner in owners:
                mark.with_name(name).unlink(missing_ok=True)
                mark.unlink(missing_ok=True)

    def sweep(self) -> None:
        """Deletes what has expired, and the oldest of what is over the size."""
        files, size = [], 0
        for path in self.folder.glob("*") if self.is_private() else ():
            with suppress(FileNotFoundError):  # another process is sweeping
                files.append((age(path), path.stat().st_size, path))
        for seconds, length, path in sorted(files):
            size += length
            # An owner's mark is a little older than the run, and must outlast it.
            if seconds >= 2 * LIFE_SECONDS or (length and (seconds >= LIFE_SECONDS or size > self.most_bytes)):
                path.unlink(missing_ok=True)

    def is_private(self) -> bool:
        """The cache may be shared with other users, who must neither read a report nor plant a result."""
        try:
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
            found = self.folder.lstat()
        except OSError:
            return False
        return stat.S_ISDIR(found.st_mode) and found.st_uid == os.getuid() and not found.st_mode & 0o077


@cache
def _own_code() -> str:
    """The whole engine, with its profiles: it writes the files, drives the guest and reads the output."""
    digest, engine = hashlib.sha256(metadata.version("moto").encode()), Path(__file__).parents[1]
    for path in sorted([*engine.rglob("*.py"), *engine.rglob("*.toml")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()
