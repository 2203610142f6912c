"""The backlog at a glance."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from itertools import pairwise
from urllib.parse import urlencode

from django.db.models import Count, F, Q, QuerySet
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils import timezone

from reproductions.engine.model.result import SETTLED, Verdict
from reproductions.engine.verdicts.wording import label
from reproductions.models import Run
from triage.checks import rechecks
from triage.inbox import filters
from triage.inbox.listing import ALL
from triage.models import Issue, Repository, Tag
from triage.security.access import Access

ROW_HEIGHT = 44
MOST_RELEASES = 6
_TONES = {
    "fixed": "not_reproduced",
    "still_gone": "not_reproduced",
    "present": "reproduced",
    "came_back": "reproduced",
    "possibly_gone": "possibly_gone",
    "likely_present": "likely",
}
_UNSETTLED = {
    Verdict.NEEDS_CLOUD: "Depend on the real API",
    Verdict.NEEDS_INFORMATION: "Lack something from the reporter",
    Verdict.INCONCLUSIVE: "Ran, or could not run, and proved nothing",
    Verdict.UNAVAILABLE: "Are on a provider that no source offers",
}
_AGES = {"Under a week": 7, "1 to 4 weeks": 28, "1 to 6 months": 182, "6 to 12 months": 365}
_WAITS = {"Under 10 seconds": 10, "10 to 60 seconds": 60, "1 to 5 minutes": 300, "5 to 60 minutes": 3600}


@dataclass(frozen=True)
class Bar:
    name: str
    count: int
    address: str = ""
    tone: str = ""


@dataclass(frozen=True)
class Chart:
    title: str
    about: str
    bars: list[Bar]
    address: str = ""

    @property
    def height(self) -> int:
        return ROW_HEIGHT * len(self.bars)

    @property
    def rows(self) -> list[tuple[Bar, int, float]]:
        """Each bar with its top, and its length as a percentage. There are none if all would be empty."""
        most = max((bar.count for bar in self.bars), default=0)
        return [(it, ROW_HEIGHT * n, round(100 * it.count / most, 1)) for n, it in enumerate(self.bars)] if most else []


def figures(may: Access, repository: Repository | None) -> tuple[list[tuple[Issue.Tab, int]], list[Chart]]:
    issues = may.issues().exclude(tab=Issue.Tab.PULL_REQUESTS).filter(Q(repository=repository) if repository else Q())
    scope = f"state:open -kind:pull_request{f' repo:{repository}' if repository else ''}"
    backlog = filters.filtered(may.issues(), scope, may.user)  # counted by the filter that its links list by
    releases = _by_release(may, [repository] if repository else may.repositories()[:MOST_RELEASES])
    tabs = dict(issues.order_by().values_list("tab").annotate(Count("pk")))
    totals: list[tuple[Issue.Tab, int]] = [(it, tabs.get(it, 0)) for it in Issue.Tab if it != Issue.Tab.PULL_REQUESTS]
    return totals, [
        _settled(backlog, scope),
        _by_verdict(backlog, scope),
        _by_resource(backlog, scope),
        _by_age(backlog),
        _by_wait(issues),
        *releases,
    ]


def _inbox(query: str) -> str:
    return f"{reverse('inbox')}?{urlencode({'tab': ALL, 'q': query})}"


def _settled(backlog: QuerySet[Issue], scope: str) -> Chart:
    bugs = backlog.filter(tags__key="kind", tags__value="bug")
    counts = dict(bugs.order_by().values_list("run__verdict").annotate(Count("pk")))
    settled, total = sum(counts.get(it, 0) for it in SETTLED), sum(n for verdict, n in counts.items() if verdict)
    bars = [Bar(why, counts.get(it, 0), _inbox(f"verdict:{it} kind:bug {scope}"), it) for it, why in _UNSETTLED.items()]
    share = f"{settled:,} of {total:,} ({settled / total:.0%})" if total else "None"
    about = f"{share} of the open bug reports that were run are reproduced, likely or not reproduced."
    return Chart("Bug reports settled", f"{about} The rest:" if total > settled else about, bars)


def _by_verdict(backlog: QuerySet[Issue], scope: str) -> Chart:
    counts = dict(backlog.order_by().values_list("run__verdict").annotate(Count("pk")))
    bars = [Bar(label(it), counts.pop(it, 0), _inbox(f"verdict:{it} {scope}"), it) for it in Verdict]
    rest = Bar("No verdict yet", sum(counts.values()), _inbox(f"verdict:none {scope}"), "pending")
    return Chart("Backlog by verdict", "Open issues, by their latest run.", [*bars, rest])


def _by_resource(backlog: QuerySet[Issue], scope: str) -> Chart:
    bugs = backlog.filter(tags__key="kind", tags__value="bug").values("pk")
    counts = Tag.objects.filter(key="resource", issue__in=bugs).values_list("value").annotate(count=Count("pk"))
    bars = [
        Bar(name, count, _inbox(f"resource:{name} kind:bug {scope}"))
        for name, count in counts.order_by("-count", "value")[:8]
    ]
    return Chart("Resources with most open bugs", "A bug counts for each resource that it involves.", bars)


def _by_release(may: Access, repositories: Iterable[Repository]) -> Iterator[Chart]:
    """A chart for each repository, of the last release that was re-checked, or else of its newest."""
    for repository in repositories:
        full = repository.releases.filter(is_prerelease=False)
        if release := full.exclude(rechecked_at=None).first() or full.first():
            address, counts = release.get_absolute_url(), rechecks.counts(release).items()
            bars = [Bar(str(it.label), n, f"{address}?outcome={it}", _TONES.get(it, "pending")) for it, n in counts]
            about = "Reproduced and likely issues, run again on this release."
            yield Chart(f"{may.short_names[repository.pk]} {release}", about, bars, address)


def _by_age(backlog: QuerySet[Issue]) -> Chart:
    younger = [Q(opened__gt=timezone.now() - timedelta(days=it)) for it in _AGES.values()]
    bars = _in_ranges(backlog.alias(opened=Coalesce("filed_at", "received_at")), [*_AGES, "Over a year"], younger)
    return Chart("Backlog by age", "Open issues, by when they were filed.", bars)


def _by_wait(issues: QuerySet[Issue]) -> Chart:
    recent = issues.filter(run__state=Run.State.FINISHED, run__ended_at__gte=timezone.now() - timedelta(days=30))
    recent = recent.exclude(run__priority__gte=Run.Priority.BACKLOG)
    sooner = [Q(run__ended_at__lt=F("run__created_at") + timedelta(seconds=it)) for it in _WAITS.values()]
    bars = _in_ranges(recent, [*_WAITS, "Over an hour"], sooner)
    return Chart("Time to verdict", "From queued to finished, in the last 30 days, without the backlog.", bars)


def _in_ranges(issues: QuerySet[Issue], names: list[str], limits: list[Q]) -> list[Bar]:
    """A bar for each range. Each limit takes in the one before it, and the last range has none."""
    counts = issues.aggregate(**{f"within{n}": Count("pk", filter=it) for n, it in enumerate([*limits, Q()])})
    return [Bar(name, high - low) for name, (low, high) in zip(names, pairwise([0, *counts.values()]), strict=True)]
