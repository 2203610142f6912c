"""The reasons to close one report. What a run has seen outweighs whatever is said."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Literal

from packaging.version import Version

from reproductions import tentative
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.findings import Span
from reproductions.engine.model.outlines import Outlines
from reproductions.engine.model.result import Result
from reproductions.engine.verdicts import wording
from triage.closing import removals
from triage.reading import endings
from triage.reading.facts import Facts
from triage.reading.thread import Thread

NONE = Version("0")


class Kind(StrEnum):
    FIXED = "fixed"
    REMOVED_RESOURCE = "removed_resource"
    REMOVED_ARGUMENT = "removed_argument"
    MERGED_FIX = "merged_fix"
    DUPLICATE = "duplicate"


@dataclass(frozen=True)
class Reason:
    kind: Kind
    source: Literal["run", "schema", "text"]
    evidence: str
    version: str | None = None  # that has the fix, or that lacks what was removed
    names: tuple[str, ...] = ()  # of what was removed
    number: int | None = None  # of the pull request, or of the original
    last_bad: str | None = None  # the last release that a run showed it on


@dataclass(frozen=True)
class Runs:
    """One scenario, on each release that it was tried on."""

    results: tuple[Result, ...] = ()
    spans: tuple[Span, ...] = ()

    @cached_property
    def has_it(self) -> dict[Version, bool]:
        """Whether each release has the symptom. One that showed it once has it, however often it ran clean."""
        found = [(it.provider_version, wording.has_it(it)) for it in self.results]
        found += [(it.established_on, True) for it in self.results]
        states = {"seen": True, "clean": False}
        found += [(it.version, states.get(it.state)) for span in self.spans for it in span.releases]
        known = sorted((Version(version), has) for version, has in found if version and has is not None)
        unsteady = {Version(it) for span in self.spans for it in span.untestable}
        return {version: has for version, has in known if has or version not in unsteady}

    @property
    def last_bad(self) -> Version:
        return max((version for version, has in self.has_it.items() if has), default=NONE)

    @property
    def first_fixed(self) -> Version | None:
        return next((it for it in self.has_it if it > self.last_bad), None)

    @property
    def newest(self) -> Result | None:
        ran = (it for it in self.results if it.provider_version)
        return max(ran, key=lambda it: Version(it.provider_version or ""), default=None)

    @property
    def is_still_there(self) -> bool:
        """Whether it showed on the newest release, or on a later one than the reported, with none clean since."""
        shown = [it for it in self.results if wording.has_it(it) and (it.established_on or it is self.newest)]
        return bool(shown) and not self.first_fixed

    @property
    def is_fixed(self) -> bool:
        results = [*self.results, *(it.result for it in self.spans)]
        if not (self.newest and self.first_fixed) or self.newest.is_cut_short:
            return False
        if any(map(tentative.is_tentative, results)):
            return False
        is_clean = self.has_it.get(Version(self.newest.provider_version or "")) is False
        return is_clean and wording.has_it(self.newest) is False and all(it.releases for it in self.spans)


@dataclass(frozen=True)
class Pull:
    """A pull request that was merged, and not reverted."""

    number: int
    is_named: bool  # by the thread, and it does not name the issue itself
    after: int  # the last of the thread's posts that is older


@dataclass(frozen=True)
class Original:
    evidence: str
    number: int | None = None


@dataclass(frozen=True)
class Known:
    thread: Thread
    facts: Facts
    claim: Claim
    runs: Runs = field(default_factory=Runs)
    outlines: Outlines | None = None
    published: str | None = None  # the newest release that the repository has
    pulls: tuple[Pull, ...] = ()
    entries: tuple[endings.Entry, ...] = ()  # of the changelog, about it or those pull requests
    undone: frozenset[int] = frozenset()  # pull requests that are known to be unmerged or reverted
    elsewhere: frozenset[int] = frozenset()  # merged ones that are not known to be on the default branch
    original: Original | None = None
    was_reopened: bool = False

    @property
    def last_reported(self) -> Version:
        """The newest release that anyone says has it."""
        said = [self.facts.provider_version, self.claim.provider_version, *self.facts.also_failing]
        return max(map(Version, filter(None, said)), default=NONE)

    def is_after_it(self, version: str) -> bool:
        return Version(version) > max(self.last_reported, self.runs.last_bad)

    def lacks(self, version: str) -> bool:
        """Whether the repository is known to have no such release yet."""
        return bool(self.published and Version(version) > Version(self.published))


def home_of(provider: str | None) -> str:
    """How the name of its repository ends."""
    return f"terraform-provider-{provider.partition('/')[2]}" if provider else ""


def reasons_for(known: Known) -> list[Reason]:
    """The reasons to close it, the firmest first."""
    if known.facts.kind == "pull_request":
        return []
    return [*_fixed(known), *_removed(known), *list(_merged(known))[:1], *_duplicate(known)]


def _fixed(known: Known) -> Iterator[Reason]:
    runs, newest, first = known.runs, known.runs.newest, known.runs.first_fixed
    if not (runs.is_fixed and newest and first and known.is_after_it(str(first))):
        return
    bad, top = runs.last_bad, newest.provider_version or ""
    seen = f"It reproduces on {newest.established_on}"
    seen += f" and on {bad}" if bad != Version(newest.established_on or "0") else ""
    clean = (
        f"{top}, the newest release on offer" if first == Version(top) else f"{first} or on {top}, the newest on offer"
    )
    sentences = [f"{seen}, and not on {clean}.", newest.reason]
    if known.published and Version(known.published) > Version(top):
        sentences.append(f"{known.published} is out, and has not been run.")
    yield Reason(Kind.FIXED, "run", " ".join(sentences), str(first), last_bad=str(bad))


def _removed(known: Known) -> Iterator[Reason]:
    if not (outlines := known.outlines) or not known.is_after_it(newest := outlines.newest):
        return
    if any(Version(it) > Version(newest) for it in (known.published, known.facts.released_in) if it):
        return  # the sources are behind
    reported = known.claim.provider_version
    is_exact = reported and Version(reported) == Version(outlines.older)
    older = f"{outlines.older}, " + ("the reported release" if is_exact else "the nearest on offer to the reported one")
    if types := removals.types_gone(known.claim, outlines):
        evidence = f"The schema of {older}, has {_listed(types)}. That of {newest}, the newest release, does not."
        yield Reason(Kind.REMOVED_RESOURCE, "schema", evidence, newest, types)
    elif names := removals.arguments_gone(known.claim, known.facts, outlines):
        now = "it can no longer be set" if removals.is_read_only(names, outlines) else "it is gone"
        evidence = f"The schema of {older}, has {_listed(names)}. In that of {newest}, the newest release, {now}."
        yield Reason(Kind.REMOVED_ARGUMENT, "schema", evidence, newest, names)


def _listed(names: tuple[str, ...]) -> str:
    return " and ".join(f"`{it}`" for it in names)


def _merged(known: Known) -> Iterator[Reason]:
    """The reasons to think that a fix was merged. Those that name a release come first."""
    if known.runs.is_still_there or known.was_reopened or any(it.is_a_revert for it in known.entries):
        return
    said, doubted = endings.fix_in(known.thread, home_of(known.claim.provider)), endings.last_doubt(known.thread)
    if said and (said.number in known.undone or (said.version and known.lacks(said.version))):
        said = None
    pulls = {it.number: it for it in known.pulls if it.after >= doubted}
    ignored = {it.number for it in known.pulls} - pulls.keys()
    entries = [it for it in known.entries if it.number not in ignored and not endings.denies_a_fix(known.thread)]
    versions = [*(it.version for it in entries), *([said.version] if said and said.version else [])]
    if versions and not any(map(known.is_after_it, versions)):
        return  # it was released, and did not help
    if said and said.version and known.is_after_it(said.version):
        yield Reason(Kind.MERGED_FIX, "text", _quoted(known.thread, said), said.version, number=said.number)
    for entry in (it for it in entries if known.is_after_it(it.version)):
        evidence = f"The changelog of {entry.version} says: “{entry.quote}”"
        yield Reason(
            Kind.MERGED_FIX, "text", evidence, entry.version, number=entry.number if entry.number in pulls else None
        )
    # What was merged into another branch may never be released, so only a named release counts for it.
    for pull in (it for it in pulls.values() if it.number not in known.elsewhere):
        how = "a comment says that it fixes this" if pull.is_named else "says that it fixes this"
        yield Reason(Kind.MERGED_FIX, "text", f"Pull request #{pull.number} was merged, and {how}.", number=pull.number)
    if said and not said.version and said.number not in known.elsewhere:
        yield Reason(Kind.MERGED_FIX, "text", _quoted(known.thread, said), number=said.number)


def original_named(thread: Thread, provider: str | None) -> Original | None:
    said = endings.original_in(thread, home_of(provider))
    return Original(_quoted(thread, said), said.number) if said else None


def _quoted(thread: Thread, said: endings.Said) -> str:
    author = re.sub(r"\[bot\]$", "", thread.posts[said.post].author) or "Someone"
    return f"{author} wrote in comment {said.post}: “{said.quote}”"


def _duplicate(known: Known) -> Iterator[Reason]:
    """The reason to close it as a duplicate, if it has an original.

    A bug that a run has shown, and none has shown gone, is closed only by a maintainer's own decision.
    """
    is_alive = known.runs.last_bad > NONE and not known.runs.first_fixed
    if (original := known.original) and not is_alive:
        yield Reason(Kind.DUPLICATE, "text", original.evidence, number=original.number)
