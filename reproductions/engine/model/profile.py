"""What is known about each provider. It is data: one TOML file in profiles/, laid over default.toml."""

import os
import re
import tomllib
from dataclasses import dataclass, field, fields, replace
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any

from reproductions.engine.model.errors import BadInput

FOLDER = Path(__file__).parents[1] / "profiles"
_SOURCE = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}/[a-z0-9][a-z0-9-]{0,63}")


@dataclass(frozen=True)
class Profile:
    """docs/reference/profiles.md describes each field."""

    source: str
    prefix: str = ""
    settings: dict[str, str] = field(default_factory=dict)
    plain_settings: dict[str, str] = field(default_factory=dict)
    signs_in_to_plan: bool = False
    since: dict[str, str] = field(default_factory=dict)
    blocks: dict[str, str] = field(default_factory=dict)
    keep: list[str] = field(default_factory=list)
    connection: list[str] = field(default_factory=list)
    environment: dict[str, str] = field(default_factory=dict)
    answers: list[dict[str, Any]] = field(default_factory=list)
    hosts: list[str] = field(default_factory=list)
    offline_data: list[str] = field(default_factory=list)
    api_errors: list[str] = field(default_factory=list)
    placeholders: dict[str, str] = field(default_factory=dict)
    remedies: dict[str, str] = field(default_factory=dict)
    client_errors: list[str] = field(default_factory=list)
    needs_api: bool = True
    reads_the_clock: bool = False
    stand_in: str = ""
    server: dict[str, str] = field(default_factory=dict)
    echo: dict[str, Any] = field(default_factory=dict)
    emulator_settings: dict[str, str] = field(default_factory=dict)
    existing: dict[str, str] = field(default_factory=dict)
    leans_on: dict[str, str] = field(default_factory=dict)
    makes: dict[str, str] = field(default_factory=dict)
    companions: dict[str, str] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)
    plans_ask: list[str] = field(default_factory=list)
    incomplete: list[str] = field(default_factory=list)
    manifests: list[str] = field(default_factory=list)
    charts: list[str] = field(default_factory=list)
    runs_commands: list[str] = field(default_factory=list)
    import_ids: dict[str, str] = field(default_factory=dict)
    api_hosts: list[str] = field(default_factory=list)
    logged_settings: dict[str, str] = field(default_factory=dict)
    logged_ids: list[str] = field(default_factory=list)
    unstable_fields: list[str] = field(default_factory=list)
    optional_calls: list[str] = field(default_factory=list)
    tests: dict[str, Any] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.source.partition("/")[2]

    @property
    def local_name(self) -> str:
        """What its resource types start with."""
        return self.prefix or self.name

    @property
    def can_be_applied(self) -> bool:
        return bool(self.stand_in) or not self.needs_api

    def owns(self, resource: str) -> bool:
        return resource.removeprefix("data.").removeprefix("ephemeral.").partition("_")[0] == self.local_name

    def reads_offline(self, data_source: str) -> bool:
        return any(fnmatchcase(data_source, pattern) for pattern in self.offline_data)

    def asks_to_plan(self, resource: str) -> bool:
        return any(fnmatchcase(resource, pattern) for pattern in self.plans_ask)

    def asks_for_more(self, message: str) -> bool:
        return any(re.search(pattern, message) for pattern in self.incomplete)

    def companion(self, resource: str) -> str:
        fitting = (it for globs, it in self.companions.items() if any(fnmatchcase(resource, g) for g in globs.split()))
        return next(fitting, "")

    def is_api_error(self, message: str) -> bool:
        """Whether the API gave it. An SDK words its own refusals, made before any call, much the same."""
        is_the_clients = any(re.search(pattern, message) for pattern in self.client_errors)
        return not is_the_clients and any(re.search(pattern, message) for pattern in self.api_errors)


def _read(name: str, folder: Path | None = None) -> dict[str, Any]:
    """The file's entries, merged with those that it extends. Its own come first, since the first match wins."""
    try:
        own = tomllib.loads(((folder or FOLDER) / f"{name}.toml").read_text(encoding="utf-8"))
    except (OSError, ValueError) as error:
        raise BadInput(f"The profile {name}.toml cannot be read: {error}") from None
    if unknown := set(own) - {it.name for it in fields(Profile)} - {"extends"}:
        raise BadInput(f"The profile {name}.toml has an unknown key, {min(unknown)}. See docs/reference/profiles.md.")
    if name == "default" and not folder:
        return own
    merged = _read(own.pop("extends", "default"))
    for key, value in own.items():
        if isinstance(value, dict):
            merged[key] = value | {k: v for k, v in merged.get(key, {}).items() if k not in value}
        else:
            merged[key] = value + merged.get(key, []) if isinstance(value, list) else value
    return merged


@cache
def known() -> dict[str, Profile]:
    """Profiles by provider name. A file without a source is only there to be extended."""
    files = (_read(path.stem) for path in sorted(FOLDER.glob("*.toml")))
    return {profile.name: profile for profile in (Profile(**data) for data in files if "source" in data)}


@cache
def own_profile(source: str) -> Profile | None:
    """The one that the user wrote for exactly this provider."""
    if not (folder := os.environ.get("TFREPRO_PROFILES")):
        return None
    if not Path(folder).is_dir():
        raise BadInput(f"TFREPRO_PROFILES must name a folder, and {folder} is none.")
    files = {path.stem: _read(path.stem, path.parent) for path in sorted(Path(folder).glob("*.toml"))}
    if lacking := [name for name, data in files.items() if "source" not in data]:
        raise BadInput(f'The profile {lacking[0]}.toml needs a line source = "NAMESPACE/NAME".')
    return next((Profile(**data) for data in files.values() if data["source"] == source), None)


@cache
def profile_for(source: str) -> Profile:
    """The user's own profile, or the bundled one of that name, which a fork gets too, or else the default."""
    if namesake := own_profile(source) or known().get(source.partition("/")[2]):
        return replace(namesake, source=source)
    return Profile(source=source, **_read("default"))


def checked_source(text: str) -> str:
    if not _SOURCE.fullmatch(source := text.strip().lower()):
        raise BadInput(f"{text!r} is not a provider source. Write NAMESPACE/NAME, such as hashicorp/random.")
    return source


def source_of_repository(full_name: str) -> str | None:
    """The provider that a repository builds, going by the registry's naming rule."""
    match = re.fullmatch(r"([\w-]+)/terraform-provider-([a-z0-9-]+)", full_name.lower(), re.ASCII)
    if not match:
        return None
    owner, name = match.groups()
    # HashiCorp kept most providers before they moved to their publishers. A profile says where one lives now.
    has_moved = owner in ("terraform-providers", "hashicorp") and name in known()
    return known()[name].source if has_moved else f"{owner}/{name}"
