"""The least that shows a symptom: steps, blocks, arguments and expressions are cut until no more can go."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from functools import cache

from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.minimizing import cuts, expressions, steps
from reproductions.engine.minimizing.cuts import Cut, Kind
from reproductions.engine.minimizing.layout import lines_in, tidy
from reproductions.engine.minimizing.original import Original
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import LastingFault
from reproductions.engine.model.findings import Minimal
from reproductions.engine.model.options import Options
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.result import Result
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.reproduce import establish
from reproductions.engine.reproduce.budget import UNFINISHED, Budget
from reproductions.engine.reproduce.loop import Trial
from reproductions.engine.reproduce.reproduction import Baseline
from reproductions.engine.terraform.hcl.tree import Unparsable, edited, parse
from reproductions.engine.verdicts.results import noting_reuse
from reproductions.engine.verdicts.wording import headline

DEEPEST = 12
MOST_UNCONFIRMED = 10  # probes, which is the most that a search loses when it is cancelled
# The largest pieces first, and the reporter's own values before any of ours.
_KINDS: list[Kind] = [
    cuts.blocks,
    *map(cuts.parts_at, range(1, DEEPEST)),
    expressions.thinned,
    expressions.inlined,
    expressions.unrolled,
    expressions.simplified,
]


def minimize(
    claim: Claim, runner: Runner, options: Options | None = None, so_far: Callable[[Minimal], None] = lambda _: None
) -> Minimal:
    """The smallest scenario with the symptom. Before a Fault is raised, `so_far` has been given the smallest so far."""
    options = options or Options()
    budget = Budget(options.minutes)
    with closing(runner):
        return _minimize(establish(claim, runner, options), budget, budget.excusing(so_far))


def _minimize(baseline: Baseline | Result, budget: Budget, so_far: Callable[[Minimal], None]) -> Minimal:
    if isinstance(baseline, Result):
        lines = lines_in(baseline.scenario) if baseline.scenario else 0
        return Minimal(
            baseline, lines, lines, 0, f"There is nothing to minimize. {headline(baseline)} {baseline.reason}"
        )
    search = _Minimization(Original(baseline), budget, so_far)
    so_far(search.minimal(UNFINISHED))
    try:
        search.run()
    except _OutOfTime:
        with suppress(_Misled):
            search.confirm()
        return search.minimal(f"{budget.notice} It may be possible to cut more.")
    so_far(found := search.minimal("No further cut kept the symptom."))
    return found


class _OutOfTime(Exception):
    pass


class _Misled(Exception):
    pass


@dataclass
class _Minimization:
    """Probes run on a warm provider. A caller is given only `result`, which follows `best` once it is confirmed."""

    original: Original
    budget: Budget
    so_far: Callable[[Minimal], None]
    tried: list[Scenario] = field(default_factory=list)
    probes: int = 0
    _unconfirmed_since: int | None = None  # the probe

    def __post_init__(self) -> None:
        self.trial, self.result = self.original.baseline.trial, self.original.baseline.result
        self.best = self._tidied(self.original.baseline.hit.scenario)  # before fmt, which the result has had
        # Each crash would end the warm provider.
        self.confirmed, self.probing = self.best, replace(self.trial, is_warm=not self.trial.symptom.panic)
        self.formatted = cache(lambda text: self.trial.runner.formatted(text, self.trial.toolchain))

    def run(self) -> None:
        try:
            self._shrink()
        except _Misled:
            self._shrink()

    def confirm(self) -> None:
        """Runs the best with plain Terraform.

        If that differs, goes back to the last confirmed one, and probes plainly.
        """
        if self._unconfirmed_since is None:
            return
        self._unconfirmed_since = None
        if not (outcome := self._shown_by(self.best, self.trial)):
            self.probing = self.trial
            self.best, self.tried = self.confirmed, []
            raise _Misled
        self._accept(outcome)

    def _shrink(self) -> None:
        before = self.best
        while self._round() or self._cut(expressions.made_up):
            pass
        if self.best is before and self.result is self.original.baseline.result:
            self._try(self.best)
        self.confirm()

    def _round(self) -> bool:
        before = self.best
        while any(map(self._try, steps.shorter(self.best, self.trial.symptom))):
            pass
        for kind in _KINDS:
            self._cut(kind)
        return self.best != before

    def _cut(self, kind: Kind) -> bool:
        """Tries all cuts of a kind at once, and by halves if that loses the symptom."""
        start, made = self.best, list[Cut]()
        profile = profile_for(self.trial.toolchain.provider)
        groups = [cuts.cuts_of(kind, start.configurations, self.original.essentials, self.trial.schema, profile)]
        while groups:
            if not (group := groups.pop()):
                continue
            if self._try_cuts(start, made + group):
                made += group
            elif len(group) > 1:
                groups += [group[len(group) // 2 :], group[: len(group) // 2]]
        return self.best != start

    def _try_cuts(self, start: Scenario, some: list[Cut]) -> bool:
        texts = {
            name: edited(text, (edit for cut in some for edit in cut.get(name, ())))
            for name, text in start.configurations.items()
        }
        with suppress(Unparsable):
            smaller = self._tidied(replace(start, configurations=texts))
            is_no_longer = lines_in(smaller) <= lines_in(self.best)
            return is_no_longer and self.original.admits(smaller, start) and self._try(smaller)
        return False

    def _try(self, scenario: Scenario) -> bool:
        if scenario in self.tried:
            return False
        if self.budget.is_spent:
            raise _OutOfTime
        if self._unconfirmed_since and self.probes - self._unconfirmed_since >= MOST_UNCONFIRMED:
            self.confirm()
        self.tried.append(scenario)
        self.probes += 1
        if outcome := self._shown_by(scenario, self.probing):
            self.best, self._unconfirmed_since = scenario, self._unconfirmed_since or self.probes
            if not outcome.observation.is_warm:
                self._accept(outcome)
        self.so_far(self.minimal(UNFINISHED))
        return outcome is not None

    def _shown_by(self, scenario: Scenario, trial: Trial) -> Outcome | None:
        self.trial.runner.renew()
        # A cut can leave a provider waiting for ever, and that is one more way to lose the symptom.
        with suppress(LastingFault):
            texts = {name: self.formatted(text) for name, text in scenario.configurations.items()}
            return self.original.shown_by(replace(scenario, configurations=texts), trial)
        return None

    def _accept(self, outcome: Outcome) -> None:
        self.confirmed, self.result = self.best, self.original.result_of(outcome)
        self._unconfirmed_since = None

    def _tidied(self, scenario: Scenario) -> Scenario:
        return replace(scenario, configurations={name: tidy(text) for name, text in scenario.configurations.items()})

    def minimal(self, ending: str) -> Minimal:
        first, last = self.original.baseline.hit.scenario, self.result.scenario
        assert last
        before, after = lines_in(first), lines_in(last)
        size = f"It went from {before} lines to {after}" if after < before else f"It has {after} lines"
        size += f" in {len(last.configurations)} files" if len(last.configurations) > 1 else ""
        fewer = (
            f", and from {len(first.steps)} steps to {len(last.steps)}" if len(last.steps) < len(first.steps) else ""
        )
        among = self.original.essentials.among
        kept = sorted({it.key for text in last.configurations.values() for it in among(parse(text))})
        spared = f" Kept, since the symptom may depend on it: {', '.join(kept)}." if kept else ""
        if last.replayed or last.emulated:
            spared += " It was not run on the real API, which may need parts that were cut."
        result = noting_reuse(self.result, self.trial.runner)
        return Minimal(result, before, after, self.probes, f"{size}{fewer}.{spared} {ending}")
