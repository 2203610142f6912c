"""Files for the arguments that name one, since the sandbox has none of the reporter's."""

import base64
import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from fnmatch import fnmatchcase

from reproductions.engine.model.profile import Profile
from reproductions.engine.model.scenario import Fixture
from reproductions.engine.terraform.hcl.tree import Item, walk

_CONTENT = "example\n"


def path_arguments(blocks: list[Item], profile: Profile) -> Iterator[tuple[Item, str]]:
    """Each with what the profile says it names."""
    for item in (it for it in walk(blocks) if it.resource and not it.is_block):
        name = f"{item.resource.removeprefix('data.')}.{item.name}" if item.resource else ""
        if kind := next((kind for glob, kind in profile.files.items() if fnmatchcase(name, glob)), None):
            yield item, kind


def path_in(argument: Item) -> str | None:
    written = re.fullmatch(r'"(?:\$\{path\.\w+\}/?)?([^"$\\]*)"', argument.value)
    return posixpath.normpath(written[1]) if written else None


def fixtures_for(blocks: list[Item], profile: Profile, links: tuple[Fixture, ...]) -> tuple[Fixture, ...]:
    fixtures = []
    written = {path_in(item) for item, kind in path_arguments(blocks, profile) if kind == "output"}
    for item, kind in path_arguments(blocks, profile):
        if not (path := path_in(item)) or path.startswith("/") or path in written:
            continue
        if kind == "folder":
            fixtures.append(Fixture(f"{path}/example.txt", "text", _CONTENT))
            fixtures += [it for link in links for it in _linked(path, link)]
        else:
            fixtures.append(Fixture(path, "base64", _zip()) if kind == "zip" else Fixture(path, "text", _CONTENT))
    return tuple(dict.fromkeys(fixtures))


def _linked(folder: str, link: Fixture) -> list[Fixture]:
    """The link and its target. The report's path is from some other folder, so only the link's name is used."""
    target = link.value if not link.value.startswith(("/", "~")) else f"../{posixpath.basename(link.value)}"
    place = posixpath.normpath(f"{folder}/{target}")
    content = Fixture(place if posixpath.splitext(place)[1] else f"{place}/example.txt", "text", _CONTENT)
    return [content, Fixture(f"{folder}/{posixpath.basename(link.path.rstrip('/'))}", "link", target)]


def _zip() -> str:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo("example.txt"), _CONTENT)
    return base64.b64encode(buffer.getvalue()).decode()
