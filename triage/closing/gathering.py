"""What the service knows that bears on closing an issue."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from django.db.models import Q, QuerySet
from packaging.version import Version

from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.models import Run
from triage import github_jobs
from triage.closing import reasons
from triage.closing.reasons import Known, Original, Pull, Runs
from triage.models import ChangelogEntry, Closable, Issue, Release
from triage.reading import endings
from triage.reading.facts import Facts
from triage.reading.thread import Post, Thread

MOST_PULLS = 20
ON_RELEASES = [Run.Kind.LATEST, Run.Kind.CLAIMED_FIX, Run.Kind.RECHECK, Run.Kind.RELEASE, Run.Kind.BISECT]


def is_settled(issue: Issue) -> bool:
    """Whether every run that could gainsay a reason has had its say. One that waits for days is not waited for."""
    if not (issue.facts and issue.run and issue.run.outcome) or issue.is_busy or issue.verdict_is_outdated:
        return False
    later = issue.run.follow_ups.filter(kind__in=ON_RELEASES)
    if later.filter(state__in=Run.ACTIVE, held_because="").exists():
        return False
    on_the_newest = later.filter(kind__in=[Run.Kind.LATEST, Run.Kind.RECHECK], state=Run.State.FINISHED)
    return not issue.run.has_it or on_the_newest.exists()


def runs_of(base: Run) -> Runs:
    later = list(base.follow_ups.filter(kind__in=ON_RELEASES).defer("claim").order_by("-pk"))
    results = (it.outcome for it in [*later, base] if it.outcome and it.kind != Run.Kind.BISECT)
    return Runs(tuple(results), tuple(it.span for it in later if it.span))


def newest_release(issue: Issue) -> Release | None:
    full = Release.objects.filter(repository=issue.repository_id or 0, is_prerelease=False)
    return max((it for it in full if it.version), key=lambda it: Version(it.version), default=None)


@dataclass
class Gathering:
    """Collects what is known of an issue whose runs have ended."""

    issue: Issue
    was_reopened: bool
    rests_on: set[int] = field(default_factory=set)  # the numbers of the others that were looked for

    def known(self, published: Release | None) -> Known:
        issue = self.issue
        assert issue.facts and issue.run
        thread, claim = issue.thread(), stored.load(Claim, issue.run.claim)
        merged, undone, elsewhere = self._pulls(thread)
        entries = ChangelogEntry.objects.filter(
            release__repository=issue.repository_id, number__in=[issue.number, *(it.number for it in merged)]
        )
        in_order = sorted(entries.select_related("release"), key=lambda it: Version(it.release.version))
        return Known(
            thread,
            stored.load(Facts, issue.facts),
            claim,
            runs_of(issue.run),
            published=published.version if published else None,
            pulls=tuple(merged),
            entries=tuple(endings.Entry(it.number, it.release.version, it.text, it.is_a_revert) for it in in_order),
            undone=frozenset(undone),
            elsewhere=frozenset(elsewhere),
            original=next(self._originals(thread, claim), None),
            was_reopened=self.was_reopened,
        )

    @property
    def _beside(self) -> QuerySet[Issue]:
        return Issue.objects.filter(repository=self.issue.repository_id).exclude(tab="").exclude(pk=self.issue.pk)

    def _pulls(self, thread: Thread) -> tuple[list[Pull], set[int], set[int]]:
        """The merged pull requests that fix it, and the numbers for `Known.undone` and `Known.elsewhere`."""
        issue, home, pulls = self.issue, str(self.issue.repository), self._beside.filter(is_pull_request=True)
        named = {it.number for it in endings.pulls_named(thread, home) if it.number}
        said = endings.fix_in(thread, home)
        self.rests_on |= named | ({said.number} if said and said.number else set())
        closing = pulls.filter(tags__key="closes", tags__value=str(issue.number)).values_list("number", flat=True)
        self.rests_on |= {it for it in closing[:MOST_PULLS] if it}
        merged, undone, elsewhere = [], set(), set()
        for pull in pulls.filter(number__in=self.rests_on).order_by("-number")[:MOST_PULLS]:
            assert pull.number
            own = pull.thread()
            if not pull.is_merged or endings.was_reverted(own) or self._is_reverted(pull):
                undone.add(pull.number)
                continue
            if pull.is_on_default_branch is None:
                github_jobs.ask(github_jobs.Kind.BRANCH, pull)
            if not pull.is_on_default_branch:
                elsewhere.add(pull.number)
            if (says_so := issue.number in endings.fixed_by(own, home)) or pull.number in named:
                # With no date, every comment may be later.
                merged_at = pull.closed_at or pull.filed_at
                older = issue.comments.filter(Q(created_at__lt=merged_at) if merged_at else Q(pk=0), deleted=False)
                merged.append(Pull(pull.number, not says_so, older.count()))
        return merged, undone, elsewhere

    def _is_reverted(self, pull: Issue) -> bool:
        later = self._beside.filter(is_merged=True, number__gt=pull.number or 0, title__iregex="revert|roll")
        threads = (Thread(title, (Post("", body),)) for title, body in later.values_list("title", "body"))
        return any(endings.reverts(it, pull.number or 0, pull.title) for it in threads)

    def _originals(self, thread: Thread, claim: Claim) -> Iterator[Original]:
        """The issues that it may duplicate: one that a comment names, then the oldest with the same symptom."""
        issue = self.issue
        if issue.duplicate_of_id or self.was_reopened:
            return
        others = self._beside.filter(is_pull_request=False, moved_to="").exclude(duplicate_of=issue)
        if (said := reasons.original_named(thread, claim.provider)) and said.number:
            self.rests_on.add(said.number)
            if (named := others.filter(number=said.number).first()) and _stays_open(named):
                yield said
        alike = issue.suggestions.filter(same_fingerprint=True, regression=False, other__in=others)
        for it in alike.filter(other__number__lt=issue.number).select_related("other").order_by("other__number"):
            self.rests_on.add(it.other.number or 0)
            if _stays_open(it.other) and not issue.decision and not endings.denies_a_duplicate(thread):
                yield Original(f"#{it.other.number} is older and open. {it.reason}", it.other.number)


def _stays_open(original: Issue) -> bool:
    """Whether it is open and not about to be closed, which would take the bug with it."""
    is_leaving = Closable.objects.filter(issue=original, is_kept=False).exclude(kind="").exists()
    return original.state == Issue.State.OPEN and original.decision not in ("declined", "duplicate") and not is_leaving
