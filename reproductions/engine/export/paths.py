"""Which paths a stranger's steps may use outside the sandbox: those in a scratch folder that Terraform won't load."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile

from reproductions.engine.drafts.fixtures import path_arguments, path_in
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.scenario import Fixture, Step
from reproductions.engine.terraform.hcl.scan import mask
from reproductions.engine.terraform.hcl.tree import Item, walk

_TOP = "/\0/"  # the scratch folder. No path of a report's can name it, since it has no null
_READ_BY_TERRAFORM = re.compile(r"(?i)\.(?:tf|tofu|tfvars|tfstate)\b|\.terraform|terraform\.d")
_FILE_FUNCTION = re.compile(r"\b(?:file(?:base64|exists|set|md5|sha\d+|base64sha\d+)?|template(?:file|string))\s*\(")
# A template can read any other file, so no call of one is plain.
_PLAIN_READ = re.compile(r'file\w*\(\s*"(?:\$\{path\.\w+\}/)?([^"$%\\]*)"\s*\)')


@dataclass(frozen=True)
class Scratch:
    working_folder: str = ""  # Terraform's, within the scratch folder

    def with_harmless_files(self, steps: Sequence[Step]) -> tuple[list[Step], list[str]]:
        """The steps with only the files that may be made, and the paths of the others."""
        links = {self._place(it.path).lower() for step in steps for it in step.fixtures if it.kind == "link"}
        refused = [it for step in steps for it in step.fixtures if not self._may_be_laid(it, links)]
        kept = [replace(s, fixtures=tuple(_normal(it) for it in s.fixtures if it not in refused)) for s in steps]
        return kept, list(dict.fromkeys(it.path for it in refused))

    def writes_outside(self, blocks: list[Item], profile: Profile) -> list[Item]:
        """The arguments that name a file to write which is not plainly a harmless one."""
        outputs = (it for it, kind in path_arguments(blocks, profile) if kind == "output")
        return [it for it in outputs if not self._may_be_written(_path_of(it) or "/")]

    def reads_outside(self, blocks: list[Item], profile: Profile) -> list[Item]:
        """The arguments that read a file which is not plainly in the scratch folder."""
        read = [(it, _path_of(it)) for it, kind in path_arguments(blocks, profile) if kind != "output"]
        read += [(it, path) for it in walk(blocks) if not it.is_block for path in _read_by_functions(it)]
        return [it for it, path in read if path is None or not self._is_inside(path)]

    def _place(self, path: str) -> str:
        return posixpath.normpath(posixpath.join(_TOP, self.working_folder, path))

    def _is_inside(self, path: str) -> bool:
        return f"{self._place(path)}/".startswith(_TOP) and path.isprintable() and not path.startswith("~")

    def _may_be_written(self, path: str) -> bool:
        holds_the_working_folder = f"{self._place('.')}/".startswith(f"{self._place(path)}/")
        return self._is_inside(path) and not (holds_the_working_folder or _READ_BY_TERRAFORM.search(self._place(path)))

    def _may_be_laid(self, fixture: Fixture, links: set[str]) -> bool:
        if fixture.kind != "link":
            return self._may_be_written(fixture.path)
        # A link inside a linked folder is somewhere else than its path says, and so is its target.
        is_in_a_link = any(self._place(fixture.path).lower().startswith(f"{it}/") for it in links)
        target = posixpath.join(posixpath.dirname(posixpath.normpath(fixture.path)), fixture.value)
        return self._may_be_written(fixture.path) and self._may_be_written(target) and not is_in_a_link


def turns_back(path: str) -> bool:
    """Whether it has `..` after a name. The name could be a link's, and the path then leads anywhere."""
    return ".." in dropwhile(lambda it: it in ("", ".", ".."), path.split("/"))


def _path_of(argument: Item) -> str | None:
    """The path that it names, or None where that is not plain."""
    return None if turns_back(re.sub(r"^\$\{path\.\w+\}", "", argument.value.strip('"'))) else path_in(argument)


def _read_by_functions(argument: Item) -> Iterator[str | None]:
    """The path of each call, or None where it is not written out."""
    for call in _FILE_FUNCTION.finditer(mask(argument.value + "\n")):
        plain = _PLAIN_READ.match(argument.value, call.start())
        yield plain[1] if plain and not turns_back(plain[1]) else None


def _normal(fixture: Fixture) -> Fixture:
    """The same file, by paths that do not turn back."""
    value = posixpath.normpath(fixture.value) if fixture.kind == "link" else fixture.value
    return Fixture(posixpath.normpath(fixture.path), fixture.kind, value)
