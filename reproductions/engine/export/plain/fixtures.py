"""Which of a report's files may be made outside the sandbox: those in the scratch folder that Terraform won't load."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import replace

from reproductions.engine.model.scenario import Fixture, Step

# The scratch folder, and the working folder in it. No path of a report's can name them, since it has no null.
_TOP = "/\0/"
_WORK = f"{_TOP}environments/main"
_READ_BY_TERRAFORM = re.compile(r"(?i)\.(?:tf|tofu|tfvars|tfstate)\b|\.terraform|terraform\.d")


def is_harmless(path: str) -> bool:
    place = _place(path)
    is_inside = place.startswith(_TOP) and not f"{_WORK}/".startswith(f"{place}/")
    return is_inside and path.isprintable() and not (path.startswith("~") or _READ_BY_TERRAFORM.search(place))


def with_harmless_files(steps: Sequence[Step]) -> tuple[list[Step], list[str]]:
    """The steps, and the paths that were left out of them."""
    links = {_place(it.path).lower() for step in steps for it in step.fixtures if it.kind == "link"}
    refused = [it for step in steps for it in step.fixtures if not _may_be_laid(it, links)]
    kept = [replace(step, fixtures=tuple(_normal(it) for it in step.fixtures if it not in refused)) for step in steps]
    return kept, list(dict.fromkeys(it.path for it in refused))


def _place(path: str) -> str:
    return posixpath.normpath(posixpath.join(_WORK, path))


def _may_be_laid(fixture: Fixture, links: set[str]) -> bool:
    if fixture.kind != "link":
        return is_harmless(fixture.path)
    # A link inside a linked folder is somewhere else than its path says, and so is its target.
    is_in_a_link = any(_place(fixture.path).lower().startswith(f"{it}/") for it in links)
    target = posixpath.join(posixpath.dirname(posixpath.normpath(fixture.path)), fixture.value)
    return is_harmless(fixture.path) and is_harmless(target) and not is_in_a_link


def _normal(fixture: Fixture) -> Fixture:
    """With no `..` after a name, which could be a link's."""
    value = posixpath.normpath(fixture.value) if fixture.kind == "link" else fixture.value
    return Fixture(posixpath.normpath(fixture.path), fixture.kind, value)
