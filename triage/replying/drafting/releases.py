"""What is known of each release, and what that means for someone who has the bug."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from packaging.version import Version

from reproductions.engine.model.findings import Span, State, Tested
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.verdicts.wording import has_it

_STATES: dict[bool | None, State] = {True: "seen", False: "clean", None: "untestable"}


@dataclass(frozen=True)
class Course:
    """Where the symptom began and ended, among the releases tried. A clean one before a bad one is no fix."""

    tried: tuple[Tested, ...]  # oldest first
    own: str  # the one that it was first seen on
    last_good: str | None  # before it began
    first_bad: str
    last_bad: str
    gone_in: Tested | None  # the first of the clean ones that it ends with
    lapse: tuple[str, str] | None  # where it was gone for a while, and where it came back


def course_of(result: Result, others: Iterable[Result] = (), span: Span | None = None) -> Course | None:
    """The symptom's course over the releases, or None if no release is known to have it."""
    found = [it for each in (result, *others) for it in _tested(each)]
    found += [it for it in (span.releases if span else ()) if it.state != "untested"]
    in_order = sorted(found, key=lambda it: it.state != "untestable")  # an answer outweighs a failure to get one
    by_version = {Version(it.version): it for it in in_order if _is_a_release(it.version)}
    tried = [by_version[it] for it in sorted(by_version)]
    known = [it for it in tried if it.state != "untestable"]
    if not (seen := [at for at, it in enumerate(known) if it.state == "seen"]):
        return None
    first = result.established_on or result.provider_version
    own = next((at for at in seen if known[at].version == first), seen[0])
    good = max((at for at in range(own) if at not in seen), default=-1)
    gap = next((at for at in range(own, seen[-1]) if at not in seen), None)
    lapse = (known[gap].version, next(known[at].version for at in seen if at > gap)) if gap else None
    last_good, gone_in = known[good].version if good >= 0 else None, next(iter(known[seen[-1] + 1 :]), None)
    bad = known[good + 1].version, known[seen[-1]].version
    return Course(tuple(tried), known[own].version, last_good, *bad, gone_in, lapse)


def _tested(result: Result) -> Iterator[Tested]:
    if result.established_on:
        yield Tested(result.established_on, "seen")
    if result.provider_version and (result.established_on or result.verdict != Verdict.NOT_REPRODUCED):
        yield Tested(result.provider_version, _STATES[has_it(result)], result.reason)


def _is_a_release(version: str) -> bool:
    try:
        return bool(Version(version))
    except ValueError:  # also for a number of thousands of digits
        return False


def follows(older: str, newer: str) -> bool:
    """Whether one release directly follows the other by its number, since a source may not offer those between."""
    before = Version(older)
    return Version(newer).release in (
        (before.major, before.minor, before.micro + 1),
        (before.major, before.minor + 1, 0),
    )


def fixed_sentence(version: str, last_bad: str | None = None) -> str:
    """The sentence that tells the reporter to upgrade.

    The release is named as the one with the fix only if the one before it has the bug, or no run is spoken of.
    """
    if last_bad and not follows(last_bad, version):
        return f"This no longer happens in {version}. Please upgrade to that version or a later one."
    return f"This is fixed in {version}. Please upgrade to that version or a later one."
