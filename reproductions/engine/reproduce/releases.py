"""Which of the releases on offer to try for a claim."""

import operator
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from packaging.version import Version

from reproductions.engine.model.assumptions import Assumed, Assumption
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import BadInput, Fault, PartlyListed
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.toolchain import Cli, Release

LATEST = "latest"  # in place of a version, for the newest release on offer
SUPPLIED_BUILD = "the supplied build"  # what a verdict gives as a build's version
_COMPARISONS = {"": operator.eq, "=": operator.eq, "!=": operator.ne, ">": operator.gt, ">=": operator.ge}
_COMPARISONS |= {"<": operator.lt, "<=": operator.le, "~>": operator.ge}

_SERIES = {
    "0.12": "2019-05", "0.13": "2020-08", "0.14": "2020-12", "0.15": "2021-04", "1.0": "2021-06", "1.1": "2021-12",
    "1.2": "2022-05", "1.3": "2022-09", "1.4": "2023-03", "1.5": "2023-06", "1.6": "2023-10", "1.7": "2024-01",
    "1.8": "2024-04", "1.9": "2024-06", "1.10": "2024-11", "1.11": "2025-02", "1.12": "2025-05", "1.13": "2025-08",
}  # fmt: skip


@dataclass(frozen=True)
class Choice:
    version: str
    note: Assumption | None = None  # why this one, when it is not the reported version

    @property
    def notes(self) -> list[Assumption]:
        return [self.note] if self.note else []


def offered(version: str, releases: list[Release], program: str) -> str:
    if found := [it.version for it in releases if Version(it.version) == Version(version)]:
        return found[0]
    raise BadInput(f"No source offers {program} {version}.")


def on_offer(runner: Runner, program: str, cli: Cli, needed: Iterable[str | None] = ()) -> list[Release]:
    """The releases that can be fetched.

    While a source is down, the others do only if they have each version needed. None is one still to be chosen.
    """
    try:
        return runner.releases(program, cli)
    except PartlyListed as listing:
        held = {Version(it.version) for it in listing.releases}
        if all(it and re.fullmatch(r"\d+(\.\d+)*", it) and Version(it) in held for it in needed):
            return listing.releases
        raise


def needed_by(claim: Claim) -> list[str | None]:
    """The versions that `choices` and `earlier_release` look for."""
    is_an_upgrade = claim.upgraded_from or claim.tells_of("upgrade")
    return [claim.provider_version, *filter(None, [_logged(claim)]), *([claim.upgraded_from] if is_an_upgrade else [])]


def _logged(claim: Claim) -> str | None:
    return claim.recording.releases.get((claim.provider or "").partition("/")[2]) if claim.recording else None


def programs_on_offer(runner: Runner, cli: Cli, named: str | None = None) -> list[Release]:
    """The releases of Terraform or OpenTofu itself."""
    if not (programs := on_offer(runner, cli, cli, [named] if named else [])):
        raise Fault(f"No source offers {cli}. Add one that does to TFREPRO_SOURCES.")
    return programs


def choices(claim: Claim, releases: list[Release]) -> list[Choice]:
    """The releases to try, in order. The one that wrote the debug log comes last, if the report names another."""
    found, logged = _by_the_report(claim, releases), _logged(claim)
    if claim.provider_version and logged in {it.version for it in releases} - {it.version for it in found}:
        found.append(Choice(str(logged), Assumed.LOGGED_VERSION(claim.provider_version, logged)))
    return found


def _by_the_report(claim: Claim, releases: list[Release]) -> list[Choice]:
    """The reported version, or else its neighbours on both sides, nearest first, or else guesses."""
    versions = [Version(release.version) for release in releases]
    fixed = Version(claim.released_in) if claim.released_in else None
    unfixed = [version for version in versions if not fixed or version < fixed]
    if claim.provider_version:
        reported = Version(claim.provider_version)
        if reported in versions:
            return [Choice(str(versions[versions.index(reported)]))]
        # A release that is said to hold the fix is no substitute for one that has the bug.
        pool = unfixed if fixed and reported < fixed and unfixed else versions
        sides = [it for it in pool if it < reported][-1:] + [it for it in pool if it > reported][:1]
        nearest_first = sorted(sides, key=lambda version: _distance(version, reported))
        return [Choice(str(version), Assumed.SUBSTITUTE(claim.provider_version, version)) for version in nearest_first]
    allowed = [version for version in versions if satisfies(version, claim.provider_constraint or "")] or versions
    newest = f"the newest that fits {claim.provider_constraint}" if allowed != versions else "the newest on offer"
    if before_the_fix := [version for version in allowed if fixed and version < fixed]:
        version, why = before_the_fix[-1], f"the last on offer before the fix in {fixed}"
    else:
        version, why = (claim.filed and _when_filed(claim, claim.filed, releases, allowed)) or (allowed[-1], newest)
    guesses = {version: why}
    if not (claim.filed or before_the_fix) and (day := _last_day_of_its_terraform(claim)):
        of_its_time, _ = _when_filed(claim, day, releases, allowed) or (version, "")
        guesses.setdefault(of_its_time, f"one from the time of Terraform {claim.cli_version}")
        if Version(claim.cli_version or "").major == 0:  # few who use it have a new provider
            guesses = dict(reversed(guesses.items()))
    return [Choice(str(version), Assumed.GUESSED_VERSION(version, why)) for version, why in guesses.items()]


def _last_day_of_its_terraform(claim: Claim) -> date | None:
    """A date for an undated report: the month in which the series after its Terraform came out."""
    if not claim.cli_version or claim.cli != "terraform":
        return None
    later = (month for series, month in _SERIES.items() if Version(series) > Version(claim.cli_version))
    return next((date.fromisoformat(f"{month}-01") for month in later), None)


def _when_filed(claim: Claim, day: date, releases: list[Release], allowed: list[Version]) -> tuple[Version, str] | None:
    """The newest release not known to be later than the day, and why. None if the dates say nothing of the newest."""
    tagged = {Version(version): published for version, published in claim.release_dates}
    dates = {Version(it.version): it.published for it in releases if it.published} | tagged
    earlier = {version for version, published in dates.items() if published <= day}
    later = dates.keys() - earlier
    # A late patch of an old series says nothing of the releases above it.
    first_later = min((it for it in later if not earlier or it > max(earlier)), default=None)
    possible = [it for it in allowed if it not in later and (not first_later or it < first_later)]
    if not possible:
        return allowed[0], "the oldest on offer, since all are later than the report"
    if possible[-1] == allowed[-1] and allowed[-1] not in earlier:
        return None
    unsure = {Version(it.version) for it in releases if it.may_be_older} - tagged.keys()
    if possible[-1] in earlier and (possible[-1] == allowed[-1] or first_later not in unsure):
        return possible[-1], "the newest on offer when the report was filed"
    return possible[-1], "the newest that is not known to be later than the report"


def earlier_release(claim: Claim, version: str, releases: list[Release]) -> str | None:
    """The release that an upgrade starts from: the one that the thread names or its nearest, else the one before."""
    before = [it.version for it in releases if Version(it.version) < Version(version)]
    if not claim.upgraded_from:
        return before[-1] if before and claim.tells_of("upgrade") else None
    named = Version(".".join([*claim.upgraded_from.replace("x", "999").split("."), "999"][:3]))
    return next((it for it in reversed(before) if Version(it) <= named), next(iter(before), None))


def reported_cli(claim: Claim, programs: list[Release]) -> str | None:
    """The nearest on offer to the Terraform that the report used, unless that is the newest."""
    if not claim.cli_version:
        return None
    nearest = min(reversed(programs), key=lambda it: _distance(Version(it.version), Version(claim.cli_version or "")))
    return (
        nearest.version if Version(nearest.version).release[:2] != Version(programs[-1].version).release[:2] else None
    )


def _distance(version: Version, reported: Version) -> tuple[int, ...]:
    return abs(version.major - reported.major), abs(version.minor - reported.minor), abs(version.micro - reported.micro)


def satisfies(version: Version, constraint: str) -> bool:
    """Whether the version meets a Terraform constraint, such as "~> 5.0, != 5.1.0"."""
    for sign, text in re.findall(r"(~>|[<>!]?=|[<>]|)\s*(\d+(?:\.\d+){0,2})", constraint):
        bound = Version(text)
        pinned = len(bound.release) - 1 if sign == "~>" else 0
        if not _COMPARISONS[sign](version, bound) or version.release[:pinned] != bound.release[:pinned]:
            return False
    return True
