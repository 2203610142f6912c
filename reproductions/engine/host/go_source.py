"""What git alone says of a Go source tree: how much its build needs, and which files that build reads."""

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from reproductions.engine.host.clone import Clone
from reproductions.engine.host.config import GB, MB

# The figures are rough. README.md here says what they rest on.
_CODE_OF_A_MODULE = 1 * MB  # that is not vendored, and so cannot be measured before it is downloaded
_LEAST_MEMORY, _MEMORY_PER_BYTE = 1 * GB, 20
_LEAST_DISK, _DISK_PER_BYTE = 1 * GB, 30
_COMPILED = (".go", ".s", ".h", ".c", ".syso")
_OF_MODULES = ("go.mod", "go.sum", "modules.txt")


@dataclass(frozen=True)
class Needs:
    code: int  # bytes of Go, with a guess for the modules
    memory: int
    disk: int


@dataclass(frozen=True)
class _File:
    path: PurePosixPath
    size: int
    entry: str  # its mode, its hash and its name

    @property
    def is_compiled(self) -> bool:
        return self.path.suffix in _COMPILED and not self.path.name.endswith("_test.go")


@dataclass(frozen=True)
class GoSource:
    clone: Clone
    commit: str  # the full id

    @cached_property
    def go_mod(self) -> str:
        return self.clone.file(self.commit, "go.mod") or ""

    @property
    def is_vendored(self) -> bool:
        return any(it.path.parts == ("vendor", "modules.txt") for it in self._files)

    @property
    def main_package(self) -> str:
        """The folder to build: the top, unless that has no main and cmd/ has the provider."""
        folders = {str(it.path.parent) for it in self._files if it.is_compiled}
        under_cmd = sorted(it for it in folders if re.fullmatch(r"cmd/terraform-provider-[\w-]+", it))
        if under_cmd and not self.clone.search(self.commit, ["func main("], [":(glob)*.go"]):
            return f"./{under_cmd[0]}"
        return "."

    def needs(self) -> Needs:
        code = sum(it.size for it in self._files if it.is_compiled)
        if not self.is_vendored:
            code += _CODE_OF_A_MODULE * len(re.findall(r"(?m)^(?:require)?[ \t]+\S+[ \t]+v\d", self.go_mod))
        tree = sum(it.size for it in self._files)
        return Needs(code, _LEAST_MEMORY + _MEMORY_PER_BYTE * code, _LEAST_DISK + tree + _DISK_PER_BYTE * code)

    def inputs(self) -> str:
        """A package that embeds files can embed any that are in or under its folder."""
        lines = self.clone.search(self.commit, ["//go:embed"], ["*.go", ":!*_test.go"])
        embedding = {PurePosixPath(it.path).parent for it in lines}
        read = (
            it.entry
            for it in self._files
            if it.is_compiled or it.path.name in _OF_MODULES or (embedding and embedding & set(it.path.parents))
        )
        return hashlib.sha256("\0".join(read).encode()).hexdigest()

    @cached_property
    def _files(self) -> list[_File]:
        files = []
        for entry in self.clone.git.text("ls-tree", "-r", "-z", "-l", self.commit).split("\0")[:-1]:
            about, _, path = entry.partition("\t")
            size = about.split()[3]  # a submodule has none
            files.append(_File(PurePosixPath(path), int(size) if size.isdigit() else 0, entry))
        return files
