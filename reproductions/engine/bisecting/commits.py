"""The commit in which a symptom began, and the one that ended it: each is built, and run with the same scenario."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache

from reproductions.engine.bisecting.commit_search import CommitSearch
from reproductions.engine.bisecting.probe import Probe, probe_build
from reproductions.engine.model.building import Boundary, Builder, CommitSpan, TestedCommit
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.commits import Between, Commit, History, Suspect, Suspects
from reproductions.engine.model.errors import LastingFault, LostProvider, UnusableModules, WillNotStart
from reproductions.engine.model.findings import State
from reproductions.engine.model.host_paths import without_host_paths
from reproductions.engine.model.options import Options
from reproductions.engine.model.result import Result
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.text import one_line
from reproductions.engine.reproduce import establish
from reproductions.engine.reproduce.budget import UNFINISHED, Budget
from reproductions.engine.reproduce.reproduction import Baseline
from reproductions.engine.verdicts.wording import headline

MOST_COMPARED = 50  # candidates whose inputs are held against their parent's
_ENDS = {
    "seen": "has the symptom",
    "clean": "runs clean",
    "untestable": "cannot be tested",
    "unbuildable": "does not build",
}


def bisect_commits(
    claim: Claim,
    runner: Runner,
    history: History,
    builder: Builder,
    suspects: Suspects,
    options: Options | None = None,
    so_far: Callable[[CommitSpan], None] = lambda _: None,
) -> CommitSpan:
    """Between the releases that `suspects` names, trying its commits first. No build starts after `options.minutes`.

    Raises Fault when something of ours fails, and `so_far` has then been given all that was found.
    """
    options = options or Options()
    if not (pairs := list(filter(None, [suspects.began, suspects.fixed]))):
        return CommitSpan("Nothing was built: that needs a release with the symptom, and one without it.")
    for pair in pairs:
        builder.check_size(history.commit(history.tag(pair.newer)).id)
    budget = Budget(options.minutes)
    with closing(runner):
        baseline = establish(claim, runner, options)
        if isinstance(baseline, Result):
            return CommitSpan(f"Nothing was built. {headline(baseline)} {baseline.reason}")
        supplied = baseline.result.supplied
        notices = [f"It is only likely to be the reported bug. {supplied}"] if supplied else []
        bisection = Bisection(history, builder, _judge(baseline), budget, budget.excusing(so_far), notices)
        return bisection.run(suspects)


def _judge(baseline: Baseline) -> Callable[[str, str], Probe]:
    def judge(binary: str, name: str) -> Probe:
        baseline.trial.runner.renew()
        try:
            return probe_build(baseline, binary, name)
        except (LastingFault, WillNotStart, LostProvider) as fault:  # which are this build's own doing
            return Probe("untestable", f"It could not be run. {without_host_paths(str(fault))}")

    return judge


class _OutOfTime(Exception):
    pass


class _ComesAndGoes(Exception):
    """A clean run then proves nothing, and a search would put the blame anywhere."""


@dataclass
class Bisection:
    history: History
    builder: Builder
    judge: Callable[[str, str], Probe]  # of a binary, with its name
    budget: Budget
    so_far: Callable[[CommitSpan], None] = lambda _: None
    notices: Sequence[str] = ()
    _built: dict[str, TestedCommit] = field(default_factory=dict)  # by their inputs
    _caveats: dict[str, str] = field(default_factory=dict)  # by their inputs too
    _began: "_Side | None" = None
    _fixed: "_Side | None" = None

    def __post_init__(self) -> None:
        self.inputs = cache(self.builder.inputs)

    def run(self, found: Suspects) -> CommitSpan:
        self._began = _Side(self, found.began, found.suspects, "clean", "seen") if found.began else None
        self._fixed = _Side(self, found.fixed, found.fixes, "seen", "clean") if found.fixed else None
        sides, ending = list(filter(None, [self._began, self._fixed])), []
        try:
            for side in sides:
                side.run()
        except _OutOfTime:
            ending = [self.budget.notice]
        except _ComesAndGoes as why:
            for side in sides:
                side.search.candidates, side.obstacle = [], str(why)
        self.so_far(span := self._span(*ending))
        return span

    def test(self, commit: Commit) -> TestedCommit:
        if (inputs := self.inputs(commit.id)) not in self._built:
            if self.budget.is_spent:
                raise _OutOfTime
            self.so_far(self._span(UNFINISHED))
            try:
                self._built[inputs] = self._build_and_run(commit)
            except UnusableModules as why:
                self._built[inputs] = TestedCommit(commit.id, commit.subject, "unbuildable", str(why))
        if (built := self._built[inputs]).commit == commit.id:
            return built
        reason = f"Its build reads the same files as that of {built.commit[:10]}. {built.reason}"
        return TestedCommit(commit.id, commit.subject, built.state, reason)

    def caveat_of(self, commit: str) -> str:
        return self._caveats.get(self.inputs(commit), "")

    def _build_and_run(self, commit: Commit) -> TestedCommit:
        """A clean build is run a second time, as one with the symptom is."""
        with self.builder.build(commit.id) as built:
            if not built.binary:
                return TestedCommit(commit.id, commit.subject, "unbuildable", built.failure)
            found = self.judge(built.binary, name := f"commit {commit.short}")
            if found.state == "clean" and (again := self.judge(built.binary, name)).state != "clean":
                reason = f"It ran clean once, but not a second time. {again.reason}"
                found = Probe("untestable", reason, did_not_repeat=again.state == "seen" or again.did_not_repeat)
        if found.did_not_repeat:
            raise _ComesAndGoes(f"The symptom came and went on {commit.short}, so a clean run proves nothing.")
        self._caveats[self.inputs(commit.id)] = found.caveat
        return TestedCommit(commit.id, commit.subject, found.state, found.reason)

    def _span(self, *notices: str) -> CommitSpan:
        began, fixed = (side.boundary() if side else None for side in (self._began, self._fixed))
        summary = " ".join([*(it.summary for it in (began, fixed) if it), *self.notices, *notices])
        first_bad, first_fixed = (it.commit if it else None for it in (began, fixed))
        return CommitSpan(summary, first_bad, first_fixed, began, fixed, len(self._built))


class _Side:
    """One pair of releases."""

    def __init__(self, of: Bisection, releases: Between, suspects: Sequence[Suspect], was: State, became: State):
        self.of, self.releases, self.was, self.became = of, releases, was, became
        self.what = "began" if became == "seen" else "was fixed"
        self.tags = [of.history.tag(it) for it in (releases.older, releases.newer)]
        self.search = CommitSearch(of.history, self._has_changed, [it.commit for it in suspects])
        self.tested: dict[str, TestedCommit] = {}
        self.obstacle = ""

    def run(self) -> None:
        older, newer = ends = [self.of.history.commit(it) for it in self.tags]
        for tag, commit, expected in zip(self.tags, ends, (self.was, self.became), strict=True):
            if (found := self._test(commit)).state != expected:
                self.obstacle = (
                    f"{tag}, built from its source, {_ENDS[found.state]}, where the release {_ENDS[expected]}. "
                    f"{one_line(found.reason)[:400]}"
                ).strip()
                return
        self.search.run(older, newer)
        if not self.search.candidates:
            self.obstacle = (
                f"{self.tags[0]} is not an ancestor of {self.tags[1]}, and no commit on the way from where they "
                f"parted {_ENDS[self.was]} as {self.tags[0]} does. The difference may be in that release's own branch."
            )

    def _test(self, commit: Commit) -> TestedCommit:
        self.tested[commit.id] = self.of.test(commit)
        return self.tested[commit.id]

    def _has_changed(self, commit: Commit) -> bool | None:
        state = self._test(commit).state
        return state == self.became if state in (self.was, self.became) else None

    def boundary(self) -> Boundary:
        commits = self.search.candidates
        if 1 < len(commits) <= MOST_COMPARED:
            commits = [it for it in commits if self._changes_the_build(it)]
        candidates = tuple(self.tested.get(it.id) or TestedCommit(it.id, it.subject) for it in commits)
        is_exact = len(self.search.candidates) == 1
        summary = self._exact(commits[0]) if is_exact else self._inexact(candidates)
        commit = commits[0].id if is_exact else None
        return Boundary(self.releases.older, self.releases.newer, summary, commit, candidates, (*self.tested.values(),))

    def _changes_the_build(self, commit: Commit) -> bool:
        return len(commit.parents) != 1 or self.of.inputs(commit.id) != self.of.inputs(commit.parents[0])

    def _exact(self, commit: Commit) -> str:
        """The caveat is that of the clean side, such as that a value is now refused."""
        sides = [it for it in (commit.id, *commit.parents) if it in self.tested and self.tested[it].state == "clean"]
        kind = "the merge" if len(commit.parents) > 1 else "commit"
        found = (
            f"It {self.what} in {kind} {commit.short}, which {_ENDS[self.became]} while its parent {_ENDS[self.was]}."
        )
        return " ".join([found, *filter(None, map(self.of.caveat_of, sides[:1]))])

    def _inexact(self, candidates: Sequence[TestedCommit]) -> str:
        if not candidates:
            nobody = f"No commit is named for where it {self.what}"
            return (
                f"{nobody}: {self.obstacle}" if self.obstacle else f"{nobody}, since its search has not got that far."
            )
        first, last = candidates[0].commit[:10], candidates[-1].commit[:10]
        where = f"one of {len(candidates)} commits, from {first} to {last}" if first != last else f"or before {last}"
        counts = (
            (sum(it.state == state for it in candidates), what)
            for state, what in (("unbuildable", "could not be built"), ("untestable", "could not be tested"))
        )
        return " ".join([f"It {self.what} in {where}.", *(f"{n} of them {what}." for n, what in counts if n)])
