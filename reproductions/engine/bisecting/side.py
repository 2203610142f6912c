"""The releases on one side of the one that reproduced, and which of them to try next."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import log2

from reproductions.engine.bisecting.probe import Probe
from reproductions.engine.model.toolchain import Release

STRIDE = 4  # by which the distance grows, while no clean release is near
MOST_UNTESTABLE = 6  # in a row, beyond which those among them are taken to be untestable too


@dataclass(frozen=True)
class Side:
    releases: list[Release]  # going outwards: the first is the one that reproduced
    probes: dict[str, Probe]  # by version, of both sides
    hints: list[str]  # to try first
    allowance: int  # of probes

    @property
    def bound(self) -> str | None:
        """The nearest release that is clean, or that lacks what the symptom needs."""
        return self.releases[self._far].version if self._far < len(self.releases) else None

    @property
    def clean(self) -> str | None:
        return self.bound if self.bound and self.probes[self.bound].state == "clean" else None

    @property
    def bad(self) -> str:
        """The furthest that has the symptom, short of the bound."""
        return self.releases[self._near].version

    @property
    def between(self) -> list[str]:
        """Those two, or the bad one and the end."""
        return [it.version for it in self.releases[self._near + 1 : self._far]]

    @property
    def tried(self) -> list[str]:
        return [it.version for it in self.releases[1:] if it.version in self.probes]

    def next(self) -> str | None:
        """The release to probe next. Guesses are made only while halving could still finish within the allowance."""
        left = self.allowance - len(self.tried)
        stretch = self._stretch()
        is_free = left > len(self.between).bit_length()
        if is_free and (hint := self._hint()):
            return hint
        if not stretch or left <= 0:
            return None
        middle = stretch[len(stretch) // 2]
        return self.releases[next(self._guesses(stretch), middle) if is_free else middle].version

    def _at(self, place: int) -> Probe | None:
        return self.probes.get(self.releases[place].version)

    @property
    def _far(self) -> int:
        places = range(1, len(self.releases))
        return next((at for at in places if (it := self._at(at)) and it.is_a_bound), len(self.releases))

    @property
    def _near(self) -> int:
        return max(at for at in range(self._far) if (it := self._at(at)) and it.state == "seen")

    def _hint(self) -> str | None:
        """The first hint that is still open. The last release always is, since a bug can come back."""
        wanted = {*self.between, self.releases[-1].version} - set(self.probes)
        return next((it for it in self.hints if it in wanted), None)

    def _stretch(self) -> list[int]:
        """The longest run of untried releases. Untestable ones come in runs, so their own gaps are left until last."""
        window = range(self._near + 1, self._far)
        runs = [list(run) for is_open, run in groupby(window, lambda at: not self._at(at)) if is_open]
        at_an_edge = [run for run in runs if run[0] == window[0] or run[-1] == window[-1]]
        untestable = len(window) - sum(map(len, runs))
        return max(at_an_edge or runs * (untestable < MOST_UNTESTABLE), key=len, default=[])

    def _guesses(self, stretch: list[int]) -> Iterator[int]:
        if on_disk := [at for at in stretch if self.releases[at].on_disk]:
            yield on_disk[len(on_disk) // 2]
        # The nearest boundary is wanted, and a far release may be clean for another reason.
        step = (STRIDE - 1) * (stretch[0] - 1)
        if stretch[-1] == len(self.releases) - 1:
            yield stretch[min(step, len(stretch) - 1)]
        if step < len(stretch) // 2:
            yield stretch[step]
        # Behaviour changes most with a major version.
        for pair in pairwise([stretch[0] - 1, *stretch, stretch[-1] + 1]):
            if len({self.releases[at].version.partition(".")[0] for at in pair}) > 1:
                yield from (at for at in pair if at in stretch)


def allowance_among(releases: int) -> int:
    return int(2 * log2(releases)) + 4
