"""More releases to try for a report that has neither a version nor a date: those that take its configuration."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import dropwhile, groupby, islice, takewhile
from math import ceil

from packaging.version import Version

from reproductions.engine.drafts.prepare import drafts_for
from reproductions.engine.model.assumptions import Assumed, Dropped
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.toolchain import Release
from reproductions.engine.reproduce.loop import Trial
from reproductions.engine.reproduce.releases import Choice, satisfies
from reproductions.engine.symptoms import SYMPTOMS
from reproductions.engine.terraform.messages import is_unknown_to_schema
from reproductions.engine.terraform.schema import unknown_in

MOST_MAJORS = 3
SAMPLES = 15  # of one major version. Halving them takes four downloads
Fits = Callable[[str], bool]


@dataclass(frozen=True)
class Guesses:
    claim: Claim
    symptom: Symptom
    releases: list[Release]
    trial: Callable[[str], Trial | None]

    def before(self, chosen: list[Choice]) -> Iterator[Choice]:
        """One to try first, if none of those takes the configuration."""
        if self._is_any_release(chosen[0]) and not any(self._fits(it.version) for it in chosen):
            yield from newest_that_fits(self.claim, self.releases, self._fits)

    def after(self, tried: list[Choice]) -> Iterator[Choice]:
        """None for a wrong plan that is only told, which an old release may show for a reason of its own."""
        is_distinct = self.symptom.is_failure or SYMPTOMS[self.symptom.kind].is_quoted(self.symptom)
        if is_distinct and not self.claim.cli_version and self._is_any_release(tried[0]):
            versions = {it.version for it in tried}
            yield from (it for it in earlier_ones(self.claim, self.releases, self._fits) if it.version not in versions)

    def _is_any_release(self, first: Choice) -> bool:
        """Whether nothing in the thread dates it, so that its configuration may choose the release.

        Where the error is that an argument is unknown, a schema that takes it is the wrong one.
        """
        claim, is_about_the_schema = self.claim, any(map(is_unknown_to_schema, self.symptom.errors))
        if claim.provider_version or claim.filed or claim.released_in or claim.recording or is_about_the_schema:
            return False
        trial = self.trial(first.version) if claim.fragments else None
        return bool(trial and drafts_for(claim, trial.schema, trial.profile))

    def _fits(self, version: str) -> bool:
        return bool((trial := self.trial(version)) and accepts(trial))


def accepts(trial: Trial) -> bool:
    """Whether the release has all that the reporter's resources use, and in that form."""
    drafts = drafts_for(trial.claim, trial.schema, trial.profile)
    if not drafts or any(it.kind is Dropped.LISTED for it in drafts[0].notes):
        return False
    return not any(unknown_in(trial.schema, block) for block in drafts[0].subjects)


def newest_that_fits(claim: Claim, releases: list[Release], fits: Fits) -> Iterator[Choice]:
    for series in islice(_earlier_majors(claim, releases, fits), 1):
        yield _guess(series[-1], "the last of the newest major version that takes its configuration")


def earlier_ones(claim: Claim, releases: list[Release], fits: Fits) -> Iterator[Choice]:
    """An early release of each older major version.

    A bug is often as old as its argument, and may be fixed by the end of a series.
    """
    for series in islice(_earlier_majors(claim, releases, fits), MOST_MAJORS):
        samples = [*series[: -1 : ceil(len(series) / SAMPLES)], series[-1]]
        version = samples[0 if fits(samples[0]) else bisect_left(samples, True, 1, key=fits)]
        yield _guess(version, "an earlier one that takes its configuration")


def _earlier_majors(claim: Claim, releases: list[Release], fits: Fits) -> Iterator[list[str]]:
    """The newest first, each as its releases in order."""
    allowed = [it.version for it in releases if satisfies(Version(it.version), claim.provider_constraint or "")]
    majors = [list(series) for _, series in groupby(allowed, lambda it: Version(it).major)]
    from_the_first = dropwhile(lambda it: not fits(it[-1]), reversed(majors))
    return (it for it in takewhile(lambda it: fits(it[-1]), from_the_first) if it is not majors[-1])


def _guess(version: str, why: str) -> Choice:
    return Choice(version, Assumed.GUESSED_VERSION(version, why))
