"""More releases to try for a report that has neither a version nor a date: those that take its configuration."""

from collections.abc import Callable, Iterator
from itertools import dropwhile, groupby, islice, takewhile

from packaging.version import Version

from reproductions.engine.model.assumptions import Assumed
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.toolchain import Release
from reproductions.engine.reproduce.releases import Choice, satisfies
from reproductions.engine.terraform.messages import is_unknown_to_schema

MOST_MAJORS = 3
SAMPLES = 4  # of one major version, since each is a download
Fits = Callable[[str], bool]


def is_undated(claim: Claim) -> bool:
    """Where the error is that an argument is unknown, a schema that takes it is the wrong one."""
    is_about_the_schema = claim.symptom and any(map(is_unknown_to_schema, claim.symptom.errors))
    return not (claim.provider_version or claim.filed or claim.released_in or claim.recording or is_about_the_schema)


def newest_that_fits(claim: Claim, releases: list[Release], fits: Fits) -> Iterator[Choice]:
    for series in islice(_earlier_majors(claim, releases, fits), 1):
        yield _guess(series[-1], "the last of the newest major version that takes its configuration")


def earlier_ones(claim: Claim, releases: list[Release], fits: Fits) -> Iterator[Choice]:
    """A bug is often as old as its argument, and may be fixed by the end of a series."""
    for series in islice(_earlier_majors(claim, releases, fits), MOST_MAJORS):
        version = next(filter(fits, series[:: -(-len(series) // SAMPLES)]), series[-1])
        yield _guess(version, "an earlier one that takes its configuration")


def _earlier_majors(claim: Claim, releases: list[Release], fits: Fits) -> Iterator[list[str]]:
    """The newest first, each as its releases in order."""
    allowed = [it.version for it in releases if satisfies(Version(it.version), claim.provider_constraint or "")]
    majors = [list(series) for _, series in groupby(allowed, lambda it: Version(it).major)]
    from_the_first = dropwhile(lambda it: not fits(it[-1]), reversed(majors))
    return (it for it in takewhile(lambda it: fits(it[-1]), from_the_first) if it is not majors[-1])


def _guess(version: str, why: str) -> Choice:
    return Choice(version, Assumed.GUESSED_VERSION(version, why))
