"""The host's settings, all from the environment."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, cast, get_args

import platformdirs

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.toolchain import Cli
from reproductions.engine.reproduce.builds import ARCH as ARCH

PLATFORM = f"linux_{ARCH}"
MB = 1000**2
GB = 1000**3


def number(variable: str, default: float) -> float:
    text = os.environ.get(variable, "").strip()
    try:
        value = float(text) if text else default
    except ValueError:
        value = 0
    if not 0 < value < float("inf"):
        raise BadInput(f"{variable} must be a number above 0, not {text!r}.")
    return value


def is_on(variable: str) -> bool:
    text = os.environ.get(variable, "").strip().lower()
    if text not in ("", "on", "off"):
        raise BadInput(f"{variable} must be on or off, not {text!r}.")
    return text != "off"


def cache_folder() -> Path:
    return Path(os.environ.get("TFREPRO_CACHE") or platformdirs.user_cache_dir("tfrepro")).absolute()


def cache_limit() -> int:
    return int(number("TFREPRO_CACHE_GB", 20) * GB)


def source_names() -> list[str]:
    names = [name.strip() for name in os.environ.get("TFREPRO_SOURCES", "").split(",")]
    return [name for name in names if name] or ["registry", "conda-forge"]


def chosen_cli() -> Cli | None:
    """The program that TFREPRO_CLI names, or None to leave it to each report."""
    name = os.environ.get("TFREPRO_CLI", "").strip().lower()
    if name not in ("", *get_args(Cli)):
        raise BadInput(f"TFREPRO_CLI must be terraform or opentofu, not {name!r}.")
    return cast(Cli, name) or None


@dataclass(frozen=True)
class Limits:
    """The limits on one command in the sandbox."""

    of: ClassVar[str] = "run"  # as in the names of the variables that set them
    seconds: float = 300
    memory: int = 4 * GB
    processes: int = 64
    disk: int = 256 * MB
    output: int = 16 * MB
    patience: float = 150  # seconds for which a provider may ask the emulator nothing new
    tries: int = 6  # of one call that fails, with nothing else getting on, after which it is taken to be hopeless
    hang: float = 60  # seconds for which a provider must compute, or do nothing, to hang

    @classmethod
    def from_environment(cls) -> "Limits":
        return cls(number("TFREPRO_RUN_SECONDS", cls.seconds), int(number("TFREPRO_RUN_GB", cls.memory / GB) * GB))


@dataclass(frozen=True)
class BuildLimits(Limits):
    """The limits on building one commit. The download of its modules has as many seconds again."""

    of: ClassVar[str] = "build"
    seconds: float = 1200
    written: int = 8 * GB  # to the host's disk: the source, new modules, and what is compiled

    @classmethod
    def from_environment(cls) -> "BuildLimits":
        return cls(
            seconds=number("TFREPRO_BUILD_SECONDS", cls.seconds),
            memory=int(number("TFREPRO_BUILD_GB", cls.memory / GB) * GB),
            written=int(number("TFREPRO_BUILD_DISK_GB", cls.written / GB) * GB),
        )
