"""Which commit to try next, between one from before a change in behaviour and one from after it.

It follows one line of parents, and goes into a merged branch only when the merge is where the change shows. A branch
can have begun long ago, so its commits say nothing of the line until then.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from reproductions.engine.model.commits import Commit, History


@dataclass
class CommitSearch:
    history: History
    has_changed: Callable[[Commit], bool | None]  # None if it cannot be told. It may raise, to stop the search
    suspects: Sequence[str] = ()  # best first
    candidates: list[Commit] = field(default_factory=list)  # the change is in one of them, by the tests so far
    _known: dict[str, bool | None] = field(default_factory=dict)

    def run(self, before: Commit, after: Commit) -> None:
        """Narrows `candidates` down.

        There are no candidates if `before` is not an ancestor, and no ancestor was seen to behave as it does.
        """
        self._known |= {before.id: False, after.id: True}
        self._narrow(before, after)

    def _test(self, commit: Commit) -> bool | None:
        if commit.id not in self._known:
            self._known[commit.id] = self.has_changed(commit)
        return self._known[commit.id]

    def _narrow(self, before: Commit, after: Commit) -> bool:
        """Searches one line of parents. False if it had already changed where it left the history of `before`."""
        commits = {it.id: it for it in self.history.commits(before.id, after.id)}
        line = self._line(before, after, commits)
        if self._test(line[0]):
            return False
        guesses = _places(self.suspects, line, commits)
        while True:
            high = next(at for at, it in enumerate(line) if self._known.get(it.id))
            low = max((at for at in range(high) if self._known.get(line[at].id) is False), default=None)
            if low is not None:
                self.candidates = self.history.commits(line[low].id, line[high].id)
            window = range((low or 0) + 1, high)
            if not (untried := [at for at in window if line[at].id not in self._known]):
                break
            self._test(line[_next(window, untried, guesses)])
        if low == high - 1:
            self._enter(line[high], [commits[it] for it in line[high].parents if it in commits], line[low])
        return True

    def _enter(self, merge: Commit, parents: list[Commit], before: Commit) -> None:
        """Searches the branch of a merge that has the change. If none has it, the merge is the one candidate."""
        branches = [it for it in parents if it.id != before.id]
        for branch in branches:
            if self._test(branch) and self._narrow(before, branch):
                return
        if all(self._known[it.id] is not None for it in branches):
            self.candidates = [merge]

    def _line(self, before: Commit, after: Commit, commits: dict[str, Commit]) -> list[Commit]:
        """Oldest first. It begins at `before` if that is an ancestor, or else where the two parted."""
        descendants = {before.id}
        for commit in commits.values():
            if descendants.intersection(commit.parents):
                descendants.add(commit.id)
        line = [after]
        while line[-1].id in commits and (parents := line[-1].parents):
            parent = next((it for it in parents if it in descendants), parents[0])
            line.append(commits.get(parent) or self.history.commit(parent))
        return line[::-1]


def _places(suspects: Sequence[str], line: list[Commit], commits: dict[str, Commit]) -> list[int]:
    """Where each is on the line, or was merged into it."""
    places: dict[str, int] = {}
    for at, commit in enumerate(line):
        reached = [commit.id]
        while reached:
            if (it := reached.pop()) in commits and it not in places:
                places[it] = at
                reached += commits[it].parents
    return list(dict.fromkeys(places[it] for it in suspects if it in places))


def _next(window: range, untried: list[int], guesses: list[int]) -> int:
    """The place to build next.

    A suspect and its parent take two builds, so each further one needs more commits left.
    """
    for rank, at in enumerate(guesses[:3]):
        is_possible = window.start <= at <= window.stop
        if is_possible and len(untried) > 2 * 4**rank and (pair := [it for it in (at, at - 1) if it in untried]):
            return pair[0]
    # Commits that cannot be tested come in runs, so the gaps between them are left until last.
    runs = [list(run) for is_open, run in groupby(window, set(untried).__contains__) if is_open]
    longest = max([it for it in runs if it[0] == window[0] or it[-1] == window[-1]] or runs, key=len)
    return longest[len(longest) // 2]
