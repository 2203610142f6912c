"""Runs what was reproduced or likely again on each new release, and says what that release changed."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Case, Count, F, Q, QuerySet, Value, When
from django.utils import timezone
from packaging.version import Version

from reproductions import queues
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.result import HITS, Verdict
from reproductions.models import Attempt, Run
from triage.checks import follow_ups
from triage.models import Issue, Recheck, Release

Outcome = Recheck.Outcome
Tentative = Recheck.Tentative
BATCH = 100
# An issue is often closed when its fix is merged, weeks before that is released.
AFTER_CLOSING = timedelta(days=90)
# By whether the release before had the symptom, and whether this one has
_OUTCOMES = {
    (True, True): Outcome.PRESENT,
    (True, False): Outcome.FIXED,
    (False, True): Outcome.CAME_BACK,
    (False, False): Outcome.STILL_GONE,
}
_SHOWN = Case(
    When(run__is_tentative=False, then=F("outcome")),
    When(outcome__in=[Outcome.FIXED, Outcome.STILL_GONE], then=Value(Tentative.POSSIBLY_GONE.value)),
    When(outcome__in=[Outcome.PRESENT, Outcome.CAME_BACK], then=Value(Tentative.LIKELY_PRESENT.value)),
    default=F("outcome"),
)


def ask_if_newest(release: Release) -> None:
    """Re-checks the backlog on a new release, unless that is for an older series."""
    if not release.version or release.is_prerelease or release.rechecked_at:
        return
    versions = [Version(it.version) for it in release.repository.releases.filter(is_prerelease=False) if it.version]
    if Version(release.version) == max(versions):
        ask(release)


@transaction.atomic
def ask(release: Release) -> None:
    """Starts the re-checks.

    Asking again adds the issues that were reproduced since, and retries those that could not be tested.
    """
    if not release.version or release.is_prerelease:
        raise BadInput("Only a full release with a tag such as v1.2.3 can be run.")
    release.rechecks.filter(outcome=Outcome.UNKNOWN).delete()
    Release.objects.filter(pk=release.pk).update(rechecked_at=timezone.now(), queued_up_to=0)
    for older in release.repository.releases.filter(published_at__lt=release.published_at).exclude(rechecked_at=None):
        stop(older)
    queues.wake_if_empty(queues.CONTROL)


def stop(release: Release) -> None:
    Release.objects.filter(pk=release.pk).update(queued_up_to=None)
    unstarted = Run.objects.filter(rechecks__release=release, state=Run.State.QUEUED, tries=0)
    Run.objects.filter(pk__in=list(unstarted.values_list("pk", flat=True))).delete()


def waiting() -> QuerySet[Release]:
    return Release.objects.exclude(queued_up_to=None).order_by("pk")


@transaction.atomic
def queue_some(release: Release) -> None:
    """Queues one batch of re-checks, so that a backlog of thousands holds up no delivery."""
    is_of_interest = Q(state=Issue.State.OPEN) | Q(updated_at__gt=timezone.now() - AFTER_CLOSING)
    was_gone = Run.objects.filter(verdict=Verdict.NOT_REPRODUCED).exclude(follows=None).values("follows")
    issues = release.repository.issues.filter(is_of_interest | Q(run__in=was_gone), run__verdict__in=HITS)
    issues = issues.filter(pk__gt=release.queued_up_to or 0, moved_to="").exclude(rechecks__release=release)
    batch = list(issues.select_related("run").order_by("pk")[:BATCH])
    for issue in batch:
        _queue(release, issue)
    waiting().filter(pk=release.pk).update(queued_up_to=batch[-1].pk if len(batch) == BATCH else None)


def _queue(release: Release, issue: Issue) -> None:
    assert issue.run and issue.run.outcome
    if Version(release.version) > Version(issue.run.outcome.provider_version or "0"):
        run = follow_ups.request(issue, issue.run, Run.Kind.RECHECK, release.version, priority=Run.Priority.RECHECK)
        release.rechecks.create(issue=issue, run=run)


def catch_up(issue: Issue) -> None:
    """Queues the re-check that an issue missed because a "released in" comment had just left it with no verdict."""
    release = Release.objects.filter(repository=issue.repository_id or 0).exclude(rechecked_at=None).first()
    if release and issue.run and issue.run.has_it and not release.rechecks.filter(issue=issue).exists():
        earlier = issue.runs.filter(kind=Run.Kind.VERDICT, verdict__in=HITS, ended_at__lt=release.rechecked_at)
        if earlier.exists():
            _queue(release, issue)


def settle(run: Run) -> None:
    """Works out the outcome of a run that has ended, and of its issue's other re-checks."""
    for issue in run.issues.filter(rechecks__isnull=False).distinct():
        _compare(issue)
    if not (recheck := run.rechecks.select_related("release", "issue").first()):
        return
    # Of the weekly runs that changed nothing, only the last keeps its logs.
    uneventful = recheck.issue.rechecks.filter(outcome__in=[Outcome.PRESENT, Outcome.STILL_GONE]).exclude(pk=recheck.pk)
    Attempt.objects.filter(run__in=uneventful.values("run")).delete()
    if recheck.outcome in (Outcome.FIXED, Outcome.CAME_BACK):
        what = _change(recheck.outcome == Outcome.CAME_BACK, run.is_tentative)
        recheck.issue.activities.create(text=f"found the symptom {what} in {recheck.release.version}")


def _compare(issue: Issue) -> None:
    """Compares each release with the last one before it, by all that is known now, so a fix belongs to one release."""
    ended = issue.rechecks.exclude(run__state__in=Run.ACTIVE).select_related("release", "run").defer("run__claim")
    if not (found := list(ended.order_by("run_id"))):
        return
    base = issue.run if issue.run and issue.run.has_it else found[-1].run.follows
    assert base
    known = known_releases(base)
    # Of an earlier verdict's re-checks, a clean one counts until today's scenario shows the symptom there or later.
    last_seen = max((version for version, has_it in known.items() if has_it), default=Version("0"))
    earlier = [it for it in found if it.run.follows_id != base.pk and it.run.has_it is not None]
    clean = {Version(it.release.version): it for it in earlier if not it.run.has_it}
    issue.rechecks.filter(pk__in=[it.pk for version, it in clean.items() if version <= last_seen]).delete()
    if gone_in := min((version for version in clean if version > last_seen), default=None):
        since = {Version(it.release.version): bool(it.run.has_it) for it in earlier}
        known = {version: has_it for version, has_it in since.items() if version >= gone_in} | known
    for recheck in found:
        version, has_it = Version(recheck.release.version), recheck.run.has_it
        if has_it and recheck in earlier and recheck.outcome != Outcome.WAITING:
            continue  # it was of another scenario, and says nothing of a fix
        before = max((it for it in known if it < version), default=None)
        outcome = _OUTCOMES[known[before], has_it] if before and has_it is not None else Outcome.UNKNOWN
        if (outcome, str(before or "")) != (recheck.outcome, recheck.compared_with):
            Recheck.objects.filter(pk=recheck.pk).update(outcome=outcome, compared_with=str(before or ""))


def _change(is_back: bool, is_tentative: bool) -> str:
    if is_tentative:
        return "likely back" if is_back else "possibly gone"
    return "back" if is_back else "gone"


def known_releases(base: Run) -> dict[Version, bool]:
    """Whether each release that it was tried on has the symptom."""
    known: dict[str, bool] = {}
    on_releases = base.follow_ups.exclude(kind__in=[Run.Kind.FIX, Run.Kind.MINIMIZE]).defer("claim").order_by("pk")
    for run in [base, *on_releases]:
        if run.span:
            known |= {it.version: it.state == "seen" for it in run.span.releases if it.state in ("seen", "clean")}
        elif run.outcome and run.outcome.provider_version and run.has_it is not None:
            known[run.outcome.provider_version] = run.has_it
    return {Version(version): has_it for version, has_it in known.items()}


def of(release: Release, shown: str | None = None) -> QuerySet[Recheck]:
    """Its re-checks, or those of one kind. Each has `shown`: its outcome, or else the tentative one."""
    found = release.rechecks.annotate(shown=_SHOWN)
    return found.filter(shown=shown) if shown else found


def counts(release: Release) -> dict[Outcome | Tentative, int]:
    """Each outcome's count. The tentative ones are left out where there are none."""
    found = dict(release.rechecks.order_by().values_list(_SHOWN).annotate(Count("pk")))
    kinds: list[Outcome | Tentative] = [*Outcome, *(it for it in Tentative if it in found)]
    return {it: found.get(it, 0) for it in kinds}
