"""A provider's git history, and what is found in it. `host.clone` has the real History."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol


@dataclass(frozen=True)
class Commit:
    """Its message is a stranger's text."""

    id: str  # in full
    subject: str = ""
    body: str = ""
    parents: tuple[str, ...] = ()
    by_github: bool = False  # it is the committer, as when it squashes a pull request

    @property
    def short(self) -> str:
        return self.id[:10]


@dataclass(frozen=True)
class Hunk:
    """Changed lines, with the whole of the function that they are in."""

    path: str
    lines: tuple[str, ...]  # each starts with "+", "-" or a space


@dataclass(frozen=True)
class Line:
    path: str
    number: int
    text: str


class History(Protocol):
    """A revision is a tag or a commit's id. Paths are git's pathspecs. Raises BadInput for what the clone lacks."""

    def check_provider(self, provider: str) -> None:
        """Raises BadInput if it is plainly the source of another provider than this "namespace/name"."""

    def versions(self) -> list[str]:
        """The releases that have a tag, without pre-releases, in no order."""

    def tag(self, version: str) -> str:
        """The name of a release's tag."""

    def commit(self, revision: str) -> Commit: ...

    def commits(self, older: str, newer: str) -> list[Commit]:
        """Those that the newer has and the older has not, merges too. Parents come before their children."""

    def changes(self, commits: Sequence[str]) -> Mapping[str, Sequence[str]]:
        """The paths that each adds, changes or deletes, by full id. A merge has none."""

    def patches(self, commits: Sequence[str], paths: Sequence[str]) -> Iterator[tuple[str, list[Hunk]]]:
        """Each commit that changes those paths in more than white space, by full id. No merge does."""

    def files(self, revision: str) -> list[str]: ...

    def file(self, revision: str, path: str) -> str | None:
        """The file's text, or None if there is no such file."""

    def search(self, revision: str, texts: Sequence[str], paths: Sequence[str] = ()) -> list[Line]:
        """The lines that hold one of the texts, word for word."""

    def write_tree(self, revision: str, folder: Path) -> None:
        """Writes its plain files, with no links and no submodules, into a folder that is new or empty."""


@dataclass(frozen=True)
class Suspect:
    commit: str  # the full id
    subject: str
    reason: str
    pull_request: int | None = None
    changelog: str = ""
    url: str = ""  # of the commit
    pull_request_url: str = ""


@dataclass(frozen=True)
class Between:
    """Two releases between which the symptom began, or ended."""

    older: str
    newer: str
    confirmed: bool  # by runs of both. Otherwise someone gave them
    commits: int = 0
    summary: str = ""


@dataclass(frozen=True)
class Frame:
    """One of a panic's frames in the provider's own source."""

    function: str
    path: str
    line: int
    tag: str
    url: str = ""
    exact: bool = True  # otherwise the trace has no line that fits this release, and it is the function's first


@dataclass(frozen=True)
class Suspects:
    """What the source suggests. No commit in it was built or run."""

    summary: str
    began: Between | None = None
    suspects: tuple[Suspect, ...] = ()  # for bringing the symptom in, best first
    fixed: Between | None = None
    fixes: tuple[Suspect, ...] = ()  # for ending it, best first
    frames: tuple[Frame, ...] = ()  # innermost first
