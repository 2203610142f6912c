"""Which of the releases on offer to try for a claim."""

import operator
import re
from dataclasses import dataclass

from packaging.version import Version

from reproductions.engine.model.assumptions import Assumed, Assumption
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import BadInput, Fault
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.toolchain import Cli, Release

LATEST = "latest"  # in place of a version, for the newest release on offer
SUPPLIED_BUILD = "the supplied build"  # what a verdict gives as a build's version
_COMPARISONS = {"": operator.eq, "=": operator.eq, "!=": operator.ne, ">": operator.gt, ">=": operator.ge}
_COMPARISONS |= {"<": operator.lt, "<=": operator.le, "~>": operator.ge}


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


def programs_on_offer(runner: Runner, cli: Cli) -> list[Release]:
    """The releases of Terraform or OpenTofu itself."""
    if not (programs := runner.releases(cli, cli)):
        raise Fault(f"No source offers {cli}. Add one that does to TFREPRO_SOURCES.")
    return programs


def choices(claim: Claim, releases: list[Release]) -> list[Choice]:
    """The releases to try, in order. The one that wrote the debug log comes last, if the report names another."""
    found = _by_the_report(claim, releases)
    logged = claim.recording and claim.recording.releases.get((claim.provider or "").partition("/")[2])
    if claim.provider_version and logged in {it.version for it in releases} - {it.version for it in found}:
        found.append(Choice(str(logged), Assumed.LOGGED_VERSION(claim.provider_version, logged)))
    return found


def _by_the_report(claim: Claim, releases: list[Release]) -> list[Choice]:
    """The reported version, or else its neighbours on both sides, nearest first, or else one guess."""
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
    dated = {Version(it.version) for it in releases if claim.filed and it.published and it.published <= claim.filed}
    guesses = [
        ([version for version in allowed if fixed and version < fixed], f"the last on offer before the fix in {fixed}"),
        ([version for version in allowed if version in dated], "the newest on offer when the report was filed"),
        (
            allowed,
            f"the newest that fits {claim.provider_constraint}" if allowed != versions else "the newest on offer",
        ),
    ]
    version, why = next((pool[-1], why) for pool, why in guesses if pool)
    return [Choice(str(version), Assumed.GUESSED_VERSION(version, why))]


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
    """Terraform's version constraints, such as "~> 5.0, != 5.1.0"."""
    for sign, text in re.findall(r"(~>|[<>!]?=|[<>]|)\s*(\d+(?:\.\d+){0,2})", constraint):
        bound = Version(text)
        pinned = len(bound.release) - 1 if sign == "~>" else 0
        if not _COMPARISONS[sign](version, bound) or version.release[:pinned] != bound.release[:pinned]:
            return False
    return True
