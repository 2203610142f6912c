"""Which releases have the symptom: from the one that reproduced, back to where it began and on to where it ends."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field, replace

from packaging.version import Version

from reproductions.engine.bisecting import summary
from reproductions.engine.bisecting.probe import Probe, probe
from reproductions.engine.bisecting.side import Side, allowance_among
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import Fault, LastingFault, WillNotStart
from reproductions.engine.model.findings import Span, Tested
from reproductions.engine.model.host_paths import without_host_paths
from reproductions.engine.model.options import Options
from reproductions.engine.model.result import Result
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.toolchain import Release
from reproductions.engine.reproduce import establish
from reproductions.engine.reproduce.budget import UNFINISHED, Budget
from reproductions.engine.reproduce.other_release import upgraded_from
from reproductions.engine.reproduce.releases import earlier_release
from reproductions.engine.reproduce.reproduction import Baseline
from reproductions.engine.verdicts.results import noting_reuse
from reproductions.engine.verdicts.wording import headline

MOST_FAULTS = 3  # in a row. One may be that release's own, and more are the source's or the machine's


def bisect(
    claim: Claim, runner: Runner, options: Options | None = None, so_far: Callable[[Span], None] = lambda _: None
) -> Span:
    """The releases that have the symptom. Before a Fault is raised, `so_far` has been given all that was found."""
    options = options or Options()
    budget = Budget(options.minutes)
    with closing(runner):
        return _bisect(establish(claim, runner, options), budget, budget.excusing(so_far), options.only_the_fix)


def _bisect(baseline: Baseline | Result, budget: Budget, so_far: Callable[[Span], None], only_the_fix: bool) -> Span:
    if isinstance(baseline, Result):
        return Span(baseline, summary=f"There is nothing to bisect. {headline(baseline)} {baseline.reason}")
    toolchain = baseline.trial.toolchain
    # Asked anew, since a verdict can do without a source that is down, and a range cannot.
    search = _Bisection(baseline, baseline.trial.runner.releases(toolchain.provider, toolchain.cli), only_the_fix)
    while version := search.next():
        if budget.is_spent:
            return search.span(budget.notice)
        so_far(search.span(UNFINISHED))
        baseline.trial.runner.renew()
        search.test(version)
    so_far(span := search.span())
    return span


@dataclass
class _Bisection:
    baseline: Baseline
    releases: list[Release]
    only_the_fix: bool = False
    probes: dict[str, Probe] = field(default_factory=dict)
    confirmed: set[str] = field(default_factory=set)  # clean in two runs
    faults: int = 0
    unsteady: str = ""  # a release on which the symptom came and went

    def __post_init__(self) -> None:
        claim, releases = self.baseline.trial.claim, self.releases
        own, self.start = self.baseline.trial.toolchain.provider_version, upgraded_from(self.baseline.hit)
        self.probes[own] = Probe("seen", self.baseline.result.reason)
        floor = Version(own) if self.only_the_fix else min(Version(self.start or "0"), Version(own))
        older = [it for it in reversed(releases) if floor <= Version(it.version) <= Version(own)]
        newer = [it for it in releases if Version(it.version) >= Version(own)]
        worked = [self.start, claim.upgraded_from and earlier_release(claim, own, releases)]
        fix = next((at for at, it in enumerate(newer) if Version(it.version) >= Version(claim.released_in or "0")), 0)
        fixing = [newer[fix].version, newer[fix - 1].version] if fix else []
        self.before = self._side(older, [*filter(None, worked), *_neighbour(older)])
        self.after = self._side(newer, [*fixing, *_neighbour(newer), newer[-1].version])

    def _side(self, releases: list[Release], hints: list[str]) -> Side:
        if self.baseline.hit.scenario.emulated:  # a run then takes longer than a download
            releases = [replace(it, on_disk=False) for it in releases]
        return Side(releases, self.probes, hints, allowance_among(len(self.releases)))

    def next(self) -> str | None:
        """The release to probe next. The sides take turns, so that a budget leaves something known of each."""
        sides = sorted((self.after, self.before), key=lambda side: len(side.tried))
        wanted = (side.next() or (None if side.clean in self.confirmed else side.clean) for side in sides)
        return next(filter(None, wanted), None)

    def test(self, version: str) -> None:
        """Probes a release, or a boundary for the second time. No release is clean if the symptom comes and goes."""
        found, is_again = self._probe(version), version in self.probes
        if found.did_not_repeat or (is_again and found.state == "seen"):
            self.unsteady = version
        if is_again:
            self.confirmed.add(version)
            if found.state != "clean":
                found = Probe("untestable", f"It ran clean once, but not a second time. {found.reason}")
        self.probes[version] = found
        if self.unsteady:
            doubted = Probe("untestable", f"It ran clean, but the symptom comes and goes on {self.unsteady}.")
            self.probes.update({it: doubted for it, probed in self.probes.items() if probed.state == "clean"})

    def _probe(self, version: str) -> Probe:
        try:
            found, self.faults = probe(self.baseline, version), 0
        except Fault as fault:
            self.faults += not isinstance(fault, LastingFault | WillNotStart)
            if self.faults >= MOST_FAULTS:
                raise
            return Probe("untestable", f"Release {version} could not be run. {without_host_paths(str(fault))}")
        return found

    def span(self, *notices: str) -> Span:
        untried = Probe("untested", "")
        probed = ((it.version, self.probes.get(it.version, untried)) for it in self.releases)
        releases = tuple(Tested(version, it.state, it.reason) for version, it in probed)
        if supplied := self.baseline.result.supplied:
            notices = (f"It is only likely to be the reported bug. {supplied}", *notices)
        if self.unsteady:
            notices = (f"The symptom comes and goes on {self.unsteady}, so no clean run proves anything.", *notices)
        beginning = [] if self.only_the_fix else summary.beginning(self.before, self.start)
        return Span(
            noting_reuse(self.baseline.result, self.baseline.trial.runner),
            last_good=self.before.clean,
            first_bad=self.before.bad,
            last_bad=self.after.bad,
            first_fixed=self.after.clean,
            untestable=tuple(it.version for it in releases if it.state == "untestable"),
            probes=len(self.probes) - 1,
            releases=releases,
            summary=" ".join([*beginning, *summary.end(self.after), *notices]),
        )


def _neighbour(releases: list[Release]) -> list[str]:
    """The next release, if any.

    A regression is mostly reported on the release that brought it, and fixed in the next.
    """
    return [it.version for it in releases[1:2]]
