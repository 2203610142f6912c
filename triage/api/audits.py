"""Audits, their findings and what they skipped."""

from datetime import datetime
from typing import Annotated, Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from ninja import Field, File, Form, Router, Schema, UploadedFile
from ninja.pagination import paginate

from reproductions.engine.audits.types import Kind
from reproductions.engine.reproduce.releases import LATEST
from reproductions.models import AuditFinding, AuditSkip
from triage.api.schemas import PAGE_SIZE, In, Pages
from triage.auditing import audit_checklist, audit_findings, audits
from triage.models import RepositoryAudit, Role
from triage.security.access import Access

router = Router(tags=["Audits"])
OF_A_REPOSITORY, AUDIT = "/repositories/{owner}/{name}/audits", "/audits/{audit_pk}"
DISMISSAL = f"{AUDIT}/findings/{{finding}}/dismissal"


class AuditIn(In):
    kind: str = Field(description=", ".join(Kind))
    version: str = LATEST
    earlier: str | None = Field(None, description="Where two releases are compared. By default, the one before.")
    pattern: str = Field("*", description="A shell glob over resource types.")


class DismissalIn(In):
    note: str = ""


class AuditOut(Schema):
    id: int
    path: str = Field(alias="get_absolute_url")
    repository: str | None = Field(None, alias="repository.full_name")
    report: int | None = Field(alias="issue_id", description="The one that it began from.")
    kind: str
    provider: str = Field(alias="subject.provider")
    version: str | None = Field(description="Exact once it has begun. Null for a supplied build.")
    sha256: str | None = Field(None, alias="run.build.sha256", description="Of a supplied build.")
    earlier: str | None = Field(alias="subject.earlier")
    pattern: str = Field(alias="subject.pattern")
    state: str = Field(alias="run.state", description="Only a finished audit has covered every resource type.")
    is_busy: bool = Field(alias="run.is_active")
    stage: str = Field(alias="run.stage")
    held_because: str = Field(alias="run.held_because")
    fault: str = Field(alias="run.fault")
    created_at: datetime = Field(alias="run.created_at")
    ended_at: datetime | None = Field(alias="run.ended_at")
    total: int | None = Field(description="Of resource types.")
    done: int
    found: int = Field(description="With those that are dismissed.")
    checked: int
    skipped: int = Field(description="These are not known to be clean.")

    @staticmethod
    def resolve_version(audit: RepositoryAudit) -> str | None:
        return None if audit.run.build_id else audit.subject.version


class WholeAuditOut(AuditOut):
    undismissed: int
    skipped_by_reason: dict[str, int]

    @staticmethod
    def resolve_undismissed(audit: RepositoryAudit) -> int:
        return audit_findings.matching(audit, dismissed=False).count()

    @staticmethod
    def resolve_skipped_by_reason(audit: RepositoryAudit) -> dict[str, int]:
        return audit_findings.by_reason(audit_findings.skips(audit))


class DismissalOut(Schema):
    author: str | None
    made_at: datetime
    note: str | None = Field(description="Null for a viewer.")


class FindingOut(Schema):
    id: int
    resource: str
    path: str
    sort: str = Field(description=f"Of a breaking change: {', '.join(audit_findings.SORTS)}.")
    evidence: str
    command: str
    configuration: str
    control: str
    state: str
    dismissal: DismissalOut | None
    issues: list[int] = Field(description="The numbers of open issues about the same resource and attribute.")


class FindingsOut(Schema):
    items: list[FindingOut]
    count: int


class SkipOut(Schema):
    resource: str
    path: str
    reason: str
    detail: str
    count: int


def _findings(may: Access, audit: RepositoryAudit, rows: list[AuditFinding]) -> list[dict[str, Any]]:
    reads_notes = may.holds_over(Role.MAINTAINER, audit)

    def given(it: audit_findings.Shown) -> dict[str, Any]:
        dismissal = (said := it.dismissal) and {
            "author": said.author and said.author.username,
            "made_at": said.made_at,
            "note": said.note if reads_notes else None,
        }
        return vars(it.finding) | {"id": it.pk, "dismissal": dismissal, "issues": [issue.number for issue in it.issues]}

    return list(map(given, audit_findings.shown(audit, rows)))


@router.get(OF_A_REPOSITORY, response=list[AuditOut])
@paginate(Pages, page_size=PAGE_SIZE)
def list_audits(request: HttpRequest, owner: str, name: str) -> QuerySet[RepositoryAudit]:
    """Newest first."""
    may = Access.of(request)
    return may.audits().filter(repository=may.repository(f"{owner}/{name}"))


@router.post(OF_A_REPOSITORY, response={202: WholeAuditOut})
def start_an_audit(request: HttpRequest, owner: str, name: str, given: AuditIn) -> RepositoryAudit:
    """A release or a pattern that the provider does not have fails the audit, and `fault` then says so."""
    may = Access.of(request)
    return audits.start(may.repository(f"{owner}/{name}", Role.MAINTAINER), may.user, given.model_dump())


@router.post(f"{OF_A_REPOSITORY}/candidate", response={202: WholeAuditOut})
def compare_a_candidate(
    request: HttpRequest,
    owner: str,
    name: str,
    binary: File[UploadedFile],
    earlier: Form[str] = "",
    pattern: Form[str] = "*",
) -> RepositoryAudit:
    """Finds a build's breaking changes from a release, which is the latest unless `earlier` names one."""
    may, given = Access.of(request), {"kind": Kind.BREAKING_CHANGES, "earlier": earlier, "pattern": pattern}
    return audits.start(may.repository(f"{owner}/{name}", Role.MAINTAINER), may.user, given, binary)


@router.post("/reports/{pk}/others", response={202: WholeAuditOut})
def find_others_like_it(request: HttpRequest, pk: int) -> RepositoryAudit:
    may = Access.of(request)
    return audits.find_others(may.issue(Role.MAINTAINER, pk=pk), may.user)


@router.get(AUDIT, response=WholeAuditOut)
def get_an_audit(request: HttpRequest, audit_pk: int) -> RepositoryAudit:
    return Access.of(request).audit(audit_pk)


@router.post(f"{AUDIT}/cancel", response=WholeAuditOut)
def cancel_an_audit(request: HttpRequest, audit_pk: int) -> RepositoryAudit:
    """What it has found is kept."""
    may = Access.of(request)
    audits.cancel(may.audit(audit_pk, Role.MAINTAINER))
    return may.audit(audit_pk)


@router.post(f"{AUDIT}/run", response={202: WholeAuditOut})
def run_an_audit_again(request: HttpRequest, audit_pk: int) -> RepositoryAudit:
    """Gives a new audit."""
    may = Access.of(request)
    return audits.run_again(may.audit(audit_pk, Role.MAINTAINER), may.user)


@router.get(f"{AUDIT}/findings", response=FindingsOut)
def list_findings(
    request: HttpRequest,
    audit_pk: int,
    q: str = "",
    sort: str = "",
    dismissed: bool | None = None,
    page: Annotated[int, Field(ge=1, le=10**9)] = 1,
) -> dict[str, Any]:
    """A finding describes behaviour, which may be intended. Each word of `q` must be in its resource or path."""
    may = Access.of(request)
    rows = audit_findings.matching(audit := may.audit(audit_pk), q, sort, dismissed)
    return {
        "count": rows.count(),
        "items": _findings(may, audit, list(rows[(page - 1) * PAGE_SIZE : page * PAGE_SIZE])),
    }


@router.get(f"{AUDIT}/skips", response=list[SkipOut])
@paginate(Pages, page_size=PAGE_SIZE)
def list_skips(request: HttpRequest, audit_pk: int, q: str = "", reason: str = "") -> QuerySet[AuditSkip]:
    return audit_findings.skips(Access.of(request).audit(audit_pk), q, reason)


@router.get(f"{AUDIT}/checklist")
def export_a_checklist(request: HttpRequest, audit_pk: int, q: str = "", sort: str = "") -> HttpResponse:
    """Markdown for a tracking issue, without the findings that are dismissed."""
    return HttpResponse(
        audit_checklist.checklist(Access.of(request).audit(audit_pk), q, sort), "text/markdown; charset=utf-8"
    )


@router.put(DISMISSAL, response=FindingOut)
def dismiss_a_finding(request: HttpRequest, audit_pk: int, finding: int, given: DismissalIn) -> dict[str, Any]:
    """In every audit of this kind in the repository, on later releases too."""
    audit = (may := Access.of(request)).audit(audit_pk, Role.MAINTAINER)
    audit_findings.dismiss(audit, row := get_object_or_404(audit.findings, pk=finding), may.user, given.note)
    return _findings(may, audit, [row])[0]


@router.delete(DISMISSAL, response=FindingOut)
def restore_a_finding(request: HttpRequest, audit_pk: int, finding: int) -> dict[str, Any]:
    audit = (may := Access.of(request)).audit(audit_pk, Role.MAINTAINER)
    audit_findings.restore(audit, row := get_object_or_404(audit.findings, pk=finding))
    return _findings(may, audit, [row])[0]
