"""The pull request that brought a commit, and its line in the changelog."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reproductions.engine.model.commits import Commit, History
from reproductions.engine.model.text import clean, one_line

LONGEST_ENTRY, MOST_CHANGELOGS = 400, 3
_SQUASHED = re.compile(r"\(#([0-9]{1,9})\)$")
_MERGED = re.compile(r"Merge pull request #([0-9]{1,9})\b")
_CHANGELOGS = "CHANGELOG*.md"  # an earlier major release can have its own
_OWN_NOTES = (".changelog/", ".changes/unreleased/", _CHANGELOGS)
# A bullet, changie's body, or what is inside go-changelog's fence.
_ENTRY = re.compile(r"(?m)^(?: ?[*-] |body: |```release-note:(?!none)\S+\s*\n)(?!```)(.+)")


@dataclass(frozen=True)
class PullRequest:
    number: int
    title: str
    commits: tuple[str, ...]


def pull_requests(commits: Sequence[Commit]) -> dict[str, PullRequest]:
    """By commit. One that was merged several times, by way of a release's branch, belongs to the first merge."""
    numbered = {it.id: PullRequest(int(n[1]), "", (it.id,)) for it in commits if (n := _SQUASHED.search(it.subject))}
    # Inside a merge, a number that a person wrote is more often an issue's.
    found = {it.id: numbered[it.id] for it in commits if it.by_github and it.id in numbered and len(it.parents) < 2}
    ancestors: dict[str, int] = {}  # one bit for each of the commits
    for index, commit in enumerate(commits):
        ancestors[commit.id] = 1 << index
        for parent in commit.parents:
            ancestors[commit.id] |= ancestors.get(parent, 0)
        number = _MERGED.match(commit.subject) or _SQUASHED.search(commit.subject)
        if number and len(commit.parents) > 1:
            brought = ancestors[commit.id] & ~ancestors.get(commit.parents[0], 0)
            own = tuple(commits[at].id for at in _bits(brought) if commits[at].id not in found)
            title = commit.body.partition("\n")[0] if _MERGED.match(commit.subject) else commit.subject
            found |= dict.fromkeys(own, PullRequest(int(number[1]), title, own))
    return numbered | found


def _bits(number: int) -> Iterator[int]:
    return (it.start() for it in re.finditer("1", f"{number:b}"[::-1]))


def changelog_line(history: History, tag: str, commit: str, pull: PullRequest | None, words: Sequence[str]) -> str:
    """Of several, the one with the most of the words, if any has one."""
    entries = (pull and _by_number(history, tag, pull.number)) or _written_in(
        history, pull.commits if pull else [commit]
    )
    fitting = [entry for entry in entries if len(entries) == 1 or any(it in entry for it in words)]
    best = max(fitting, key=lambda entry: sum(it in entry for it in words), default="")
    without_links = re.sub(r"\[([^\[\]]*)\]\([^()\s]*\)", r"\1", best)
    return one_line(clean(without_links)).strip("'\"")[:LONGEST_ENTRY]


def _by_number(history: History, tag: str, number: int) -> list[str]:
    if own := history.file(tag, f".changelog/{number}.txt"):
        return _ENTRY.findall(own)
    cited = re.compile(rf"(?:(?<![\w/])(?:#|GH-)|/pull/){number}\b")
    paths = {it.path for it in history.search(tag, [str(number)], [_CHANGELOGS]) if cited.search(it.text)}
    text = "\n".join(history.file(tag, it) or "" for it in sorted(paths)[:MOST_CHANGELOGS])
    unwrapped = re.sub(r"\n ++(?![*-])", " ", text)
    return list(filter(cited.search, _ENTRY.findall(unwrapped)))


def _written_in(history: History, commits: Sequence[str]) -> list[str]:
    hunks = [it for _, some in history.patches(commits, _OWN_NOTES) for it in some]
    return _ENTRY.findall("\n".join(line[1:] for it in hunks for line in it.lines if line[0] == "+"))
