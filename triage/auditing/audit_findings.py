"""An audit's findings as maintainers work with them: filtered, dismissed, and beside the issues about them."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from django.contrib.auth.models import User
from django.db.models import Case, Count, Exists, OuterRef, Q, QuerySet, Sum, TextField, Value, When
from django.db.models.functions import Concat
from django.db.models.lookups import IContains
from django.utils import timezone

from reproductions.engine.audits.types import Finding
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.text import clean
from reproductions.models import AuditFinding, AuditSkip
from triage.models import Dismissal, Document, Issue, RepositoryAudit, Tag

SORTS = {
    "removed": "Removed",
    "required": "Newly required",
    "type": "Changed type",
    "state": "State without an upgrader",
}
CAVEAT = "A finding describes behaviour, which may be intended."
LONGEST_NOTE, MOST_WORDS, MOST_ISSUES = 2000, 10, 5
_IDENTITY = ("resource", "path", "sort")
_PLACE = Concat("resource", Value("."), "path", output_field=TextField())
Row = TypeVar("Row", AuditFinding, AuditSkip)


@dataclass(frozen=True)
class Mention:
    number: int
    title: str


@dataclass(frozen=True)
class Shown:
    pk: int
    finding: Finding
    dismissal: Dismissal | None
    issues: list[Mention]

    @property
    def group(self) -> str:
        return SORTS.get(self.finding.sort, self.finding.sort.capitalize())


def matching(
    audit: RepositoryAudit, words: str = "", sort: str = "", dismissed: bool | None = None
) -> QuerySet[AuditFinding]:
    """The findings, gravest first, that have each word somewhere in their resource and path."""
    rows = _having(words, audit.findings.all())
    if sort:
        rows = rows.filter(sort=clean(sort))
    if dismissed is not None:
        is_dismissed = Exists(Dismissal.objects.filter(**audit.scope, **{it: OuterRef(it) for it in _IDENTITY}))
        rows = rows.filter(is_dismissed if dismissed else ~is_dismissed)
    gravest_first = Case(*(When(sort=it, then=rank) for rank, it in enumerate(SORTS)), default=len(SORTS))
    return rows.order_by(gravest_first, "sort", "resource", "path", "pk")


def dismissed_in(audits: Iterable[RepositoryAudit]) -> dict[int, int]:
    """Counts the dismissed findings of each audit, in one query."""
    owner = Q(repository=OuterRef("audit__repositoryaudit__repository"))
    owner |= Q(report=OuterRef("audit__repositoryaudit__issue"))
    held = Dismissal.objects.filter(owner, kind=OuterRef("audit__kind"), **{it: OuterRef(it) for it in _IDENTITY})
    rows = AuditFinding.objects.filter(Exists(held), audit__in=[it.pk for it in audits])
    return dict(rows.order_by().values_list("audit").annotate(Count("pk")))


def skips(audit: RepositoryAudit, words: str = "", reason: str = "") -> QuerySet[AuditSkip]:
    rows = _having(words, audit.skips.all()).order_by("reason", "resource", "path", "pk")
    return rows.filter(reason=clean(reason)) if reason else rows


def _having(words: str, rows: QuerySet[Row]) -> QuerySet[Row]:
    for word in clean(words).split()[:MOST_WORDS]:
        rows = rows.filter(IContains(_PLACE, word[:200]))
    return rows


def by_sort(rows: QuerySet[AuditFinding]) -> dict[str, int]:
    return dict(rows.order_by().values_list("sort").annotate(Count("pk")))


def by_reason(rows: QuerySet[AuditSkip]) -> dict[str, int]:
    """Counts the skipped arguments by reason, the commonest first."""
    return dict(rows.values_list("reason").annotate(all=Sum("count")).order_by("-all", "reason"))


def dismiss(audit: RepositoryAudit, row: AuditFinding, author: User, note: str = "") -> None:
    if len(note := clean(note).strip()) > LONGEST_NOTE:
        raise BadInput(f"A note can have {LONGEST_NOTE:,} characters.")
    said = {"note": note, "author": author, "made_at": timezone.now()}
    Dismissal.objects.update_or_create(**_about(audit, row), defaults=said)


def restore(audit: RepositoryAudit, row: AuditFinding) -> None:
    Dismissal.objects.filter(**_about(audit, row)).delete()


def _about(audit: RepositoryAudit, row: AuditFinding) -> dict[str, Any]:
    return audit.scope | {it: getattr(row, it) for it in _IDENTITY}


def shown(audit: RepositoryAudit, rows: Iterable[AuditFinding]) -> list[Shown]:
    """The findings with their dismissals and issues, in three queries however many there are."""
    findings = {row.pk: row.finding for row in rows}
    held = Dismissal.objects.filter(**audit.scope, resource__in={it.resource for it in findings.values()})
    dismissals = {_identity(it): it for it in held.select_related("author")}
    issues = _issues_about(audit.repository_id, set(findings.values()))
    return [Shown(pk, it, dismissals.get(_identity(it)), issues[it][:MOST_ISSUES]) for pk, it in findings.items()]


def _identity(it: Finding | Dismissal) -> tuple[str, ...]:
    return tuple(getattr(it, name) for name in _IDENTITY)


def _issues_about(repository: int | None, findings: set[Finding]) -> dict[Finding, list[Mention]]:
    """The open ones, newest first, that were read as being about its resource and that name its attribute."""
    of_type, types_of, found = defaultdict(list), defaultdict(set), defaultdict(list)
    for finding in findings:
        of_type[finding.resource.removeprefix("data.")].append(finding)
    about = {"issue__repository": repository or 0, "issue__state": Issue.State.OPEN, "issue__is_pull_request": False}
    tags = Tag.objects.filter(key="resource", value__in=list(of_type), **about)
    for issue, name in tags.values_list("issue", "value"):
        types_of[issue].add(name)
    documents = Document.objects.filter(issue__in=tags.values("issue")).order_by("-issue__number")
    for issue, number, title, text in documents.values_list("issue", "issue__number", "issue__title", "text").iterator(
        100
    ):
        words = set(re.findall(r"\w+", text.replace("\\_", "_").lower()))
        for finding in (it for name in types_of[issue] for it in of_type[name]):
            if _telling_words(finding) <= words:
                found[finding].append(Mention(number or 0, title))
    return found


def _telling_words(finding: Finding) -> set[str]:
    """The words that an issue about it would have. A one-word nested name, such as `enabled`, needs its block's."""
    names = [it for it in re.findall(r"\w+", finding.path.lower()) if not it.isdecimal()]
    distinctive = names[-1:] if names and "_" in names[-1] else names[-2:]
    return {*distinctive, *(["data"] if finding.resource.startswith("data.") else [])}
