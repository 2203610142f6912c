"""The programs that a scenario is run on."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, Literal

Cli = Literal["terraform", "opentofu"]


Schema = dict[str, Any]


@dataclass(frozen=True)
class Release:
    version: str
    published: date | None = None
    on_disk: bool = field(default=False, compare=False)  # so that it needs no download
    may_be_older: bool = False  # the date is that of one source's build, and another source has it too


@dataclass(frozen=True)
class Package:
    """One of conda-forge's, that a stand-in needs."""

    name: str
    version: str
    with_libraries: bool = False  # and all else that it depends on. Otherwise only its own plain files are unpacked


@dataclass(frozen=True)
class Toolchain:
    cli: Cli
    cli_version: str
    provider: str
    provider_version: str
    provider_binary: str | None = None  # a build, in place of the release

    def with_release(self, version: str) -> "Toolchain":
        return replace(self, provider_version=version, provider_binary=None)
