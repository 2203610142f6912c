"""The real History: a git clone, bare or not, which is only ever read."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from reproductions.engine.host.git import Git, git_on
from reproductions.engine.model.commits import Commit, Hunk, Line
from reproductions.engine.model.errors import BadInput, LastingFault
from reproductions.engine.model.runner import Progress, silent
from reproductions.engine.model.text import clean, one_line

MOST_COMMITS, MOST_FILES = 50_000, 200_000
LARGEST_TREE, LARGEST_FILE, LARGEST_PATCHES = 4 << 30, 64 << 20, 1 << 30
LONGEST_SUBJECT, LONGEST_BODY, LONGEST_LINE, MOST_PATCH_LINES = 300, 4000, 10_000, 200_000
_ID = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")
_REVISION = re.compile(r"\w[\w.+/-]{0,200}", re.ASCII)
_EXECUTABLE, _PLAIN = b"100755", b"100644"
_DIFF = ("diff-tree", "--stdin", "-r", "--root")


@contextmanager
def open_clone(path: Path, progress: Progress = silent) -> Iterator["Clone"]:
    """Opens a git clone for reading. Raises BadInput if it is no clone, if it is shallow, or if there is no git."""
    with git_on(path, progress) as git:
        yield Clone(git)


@dataclass(frozen=True)
class Clone:
    """A provider's `History`, read from a git clone."""

    git: Git
    _ids: dict[str, str] = field(default_factory=dict)  # by revision, so that a fetch meanwhile changes no answer

    def check_provider(self, provider: str) -> None:
        if not (head := self._id("HEAD") or self.git.text("rev-list", "-1", "--all").strip()):
            raise BadInput("The clone has no commits.")
        name = provider.partition("/")[2]
        module = re.search(r"(?m)^module\s.*terraform-provider-([\w-]+)", self.file(head, "go.mod") or "")
        # A provider that began as a copy of another can keep that one's module name, but not its address.
        if module and module[1].lower() != name and f'/{name}"' not in (self.file(head, "main.go") or ""):
            raise BadInput(
                f"The clone is of terraform-provider-{module[1][:60]}, and the report is about {provider}. "
                f"Give a clone of terraform-provider-{name}."
            )

    def versions(self) -> list[str]:
        tags = self.git.text("for-each-ref", "--format=%(refname)", "refs/tags")
        return list(dict.fromkeys(re.findall(r"(?ma)^refs/tags/v?(\d{1,9}\.\d{1,9}\.\d{1,9})$", tags)))

    def tag(self, version: str) -> str:
        for name in (f"v{version}", version):
            if self._id(f"refs/tags/{name}"):
                return name
        raise BadInput(f"The clone has no tag v{version}. Fetch the tags of the provider's own repository into it.")

    def commit(self, revision: str) -> Commit:
        return self._log("-1", self._known(revision))[0]

    def commits(self, older: str, newer: str) -> list[Commit]:
        found = self._log("--topo-order", f"-{MOST_COMMITS + 1}", f"{self._known(older)}..{self._known(newer)}")
        if len(found) > MOST_COMMITS:
            raise LastingFault(f"There are more than the limit of {MOST_COMMITS} commits from {older} to {newer}.")
        return found[::-1]

    def changes(self, commits: Sequence[str]) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {it: [] for it in commits}
        # A status comes before each path, which tells a path from a commit's id.
        fields = iter(self.git.text(*_DIFF, "--name-status", "-z", given=_listed(commits)).split("\0")[:-1])
        for status_or_id in fields:
            if status_or_id in found:
                paths = found[status_or_id]
            else:
                paths.append(next(fields))
        return found

    def patches(self, commits: Sequence[str], paths: Sequence[str]) -> Iterator[tuple[str, list[Hunk]]]:
        arguments = (*_DIFF, "-M", "-p", "--function-context", "--ignore-all-space", "--no-prefix", "--", *paths)
        with self.git.output(*arguments, given=_listed(commits), most=LARGEST_PATCHES) as stream:
            yield from (it for it in _patches(_lines_of(stream)) if it[1])

    def files(self, revision: str) -> list[str]:
        return self.git.text("ls-tree", "-r", "-z", "--name-only", self._known(revision)).split("\0")[:-1]

    def file(self, revision: str, path: str) -> str | None:
        if not path or "\0" in path or {"", ".", ".."} & set(path.split("/")):
            return None
        entry = self.git.text("--literal-pathspecs", "ls-tree", self._known(revision), "--", path).split()
        if entry[1:2] != ["blob"]:
            return None
        with self.git.output("cat-file", "blob", entry[2], most=LARGEST_FILE) as stream:
            return stream.read().decode(errors="replace")

    def search(self, revision: str, texts: Sequence[str], paths: Sequence[str] = ()) -> list[Line]:
        if not (wanted := [it for it in texts if it and "\n" not in it and "\0" not in it]):
            return []
        commit = self._known(revision)
        output = self.git.text("grep", "-FInz", "-f", "-", commit, "--", *paths, given="\n".join(wanted))
        found = re.finditer(rf"{commit}:([^\0]*)\0(\d+)\0(.*)\n", output)
        return [Line(it[1], int(it[2]), it[3][:LONGEST_LINE]) for it in found]

    def write_tree(self, revision: str, folder: Path) -> None:
        files = self._plain_files(revision)
        folder.mkdir(parents=True, exist_ok=True)
        # With no link in it, and none made, nothing can lead out of it.
        if any(folder.iterdir()):
            raise BadInput(f"{folder} is not empty.")
        given = _listed(blob for blob, _ in files.values())
        with self.git.output("cat-file", "--batch", given=given, most=LARGEST_TREE) as stream:
            for path, (_, mode) in files.items():
                if not (header := re.fullmatch(rb"\w+ blob (\d+)\n", stream.readline())):
                    raise BadInput(f"The clone lacks files of {revision}. Clone it again, with no --filter.")
                try:
                    _write(stream, int(header[1]), folder / path, mode)
                except (FileExistsError, IsADirectoryError, NotADirectoryError):
                    raise BadInput(f"The source at {revision} has a file and a folder of one name.") from None
                stream.read(1)

    def _plain_files(self, revision: str) -> dict[str, tuple[str, int]]:
        """The blob and the mode of each plain file at the revision, by its path."""
        with self.git.output("ls-tree", "-r", "-z", self._known(revision)) as stream:
            entries = stream.read().split(b"\0")[:-1]
        if len(entries) > MOST_FILES:
            raise LastingFault(f"The source at {revision} has more than the limit of {MOST_FILES} files.")
        files = {}
        for entry in entries:
            about, _, path = entry.partition(b"\t")
            mode, _, blob = about.split()
            if {b"", b".", b"..", b".git"} & set(path.lower().split(b"/")):
                raise BadInput(f"The source at {revision} has a path that git itself would not check out.")
            if mode in (_PLAIN, _EXECUTABLE):
                files[os.fsdecode(path)] = blob.decode(), 0o755 if mode == _EXECUTABLE else 0o644
        return files

    def _log(self, *arguments: str) -> list[Commit]:
        output = self.git.text("log", "-z", "--format=%H %P%n%cn%n%s%n%b", *arguments, "--")
        return [_commit(*it.split("\n", 3)) for it in output.split("\0")[:-1]]

    def _known(self, revision: str) -> str:
        if not (found := self._id(revision)):
            raise BadInput(f"The clone has no commit or tag {revision[:80]!r}.")
        return found

    def _id(self, revision: str) -> str:
        if not _REVISION.fullmatch(revision) or ".." in revision:
            return ""
        if not self._ids.get(revision):
            self._ids[revision] = self.git.text("rev-parse", "--quiet", "--verify", f"{revision}^{{commit}}").strip()
        return self._ids[revision]


def _commit(ids: str, committer: str, subject: str, body: str) -> Commit:
    own, *parents = ids.split()
    subject, body = one_line(clean(subject[:LONGEST_SUBJECT])), clean(body[:LONGEST_BODY]).strip()
    return Commit(own, subject, body, tuple(parents), by_github=committer.startswith("GitHub"))


def _listed(ids: Iterable[str]) -> str:
    listed = list(ids)
    if not all(map(_ID.fullmatch, listed)):
        raise BadInput("A commit must be named by its full id.")
    return "".join(f"{it}\n" for it in listed)


def _lines_of(stream: IO[bytes]) -> Iterator[str]:
    """The stream's lines, each cut to LONGEST_LINE."""
    while start := stream.readline(LONGEST_LINE):
        rest = start
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(1 << 16)
        yield start.decode(errors="replace").rstrip("\r\n")


def _patches(lines: Iterable[str]) -> Iterator[tuple[str, list[Hunk]]]:
    commit, path, count = "", "", 0
    hunks: list[tuple[str, list[str]]] = []
    hunk: list[str] | None = None
    for line in lines:
        if hunk is not None and line.startswith((" ", "+", "-")):
            if (count := count + 1) <= MOST_PATCH_LINES:
                hunk.append(line)
        elif line.startswith("@@"):
            hunks.append((path, hunk := []))
        elif line.startswith("diff "):
            hunk = None
        elif line.startswith(("--- ", "+++ ")) and line[4:] != "/dev/null":
            path = line[4:].rstrip("\t")
        elif _ID.fullmatch(line):
            yield commit, [Hunk(name, tuple(it)) for name, it in hunks if it]
            commit, hunks, hunk, count = line, [], None, 0
    yield commit, [Hunk(name, tuple(it)) for name, it in hunks if it]


def _write(stream: IO[bytes], size: int, path: Path, mode: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        while file.tell() < size:
            if not (block := stream.read(min(size - file.tell(), 1 << 20))):
                raise BadInput("The clone is damaged. Clone it again.")
            file.write(block)
    path.chmod(mode)
