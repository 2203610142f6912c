"""Checks of a pull request's build, and of each release."""

from datetime import datetime

from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from ninja import Field, File, Form, Router, Schema, UploadedFile
from ninja.pagination import paginate

from reproductions.engine.model.result import Result
from triage.api.schemas import PAGE_SIZE, In, Pages, RunState, Text
from triage.checks import fix_checks, rechecks
from triage.models import FixCheck, Recheck, Release, Role
from triage.security.access import Access

router = Router(tags=["Fixes and releases"])
RELEASES = "/repositories/{owner}/{name}/releases"


class CheckedOut(Schema):
    id: int = Field(alias="issue.pk")
    number: int | None = Field(alias="issue.number")
    run: int = Field(alias="run.pk")
    state: str = Field(alias="run.state")
    outcome: str = Field(
        alias="run.fix",
        description="verified, partly_checked, still_reproduces, no_baseline, unchecked; or empty. "
        "Beside a likely baseline, possibly_fixed or likely_present.",
    )
    summary: str = Field(alias="run.summary")
    fault: str = Field(alias="run.fault")
    result: Result | None = Field(alias="run.outcome")


class BuildingOut(RunState):
    output: str = Field(alias="compiler_output", description="The compiler's first lines, if it does not compile.")


class BuildIn(In):
    commit: Text = Field(description="Its full hash. Nothing is built unless it is the pull request's latest.")
    issues: Text = Field("", description="Others than those that it closes, separated by commas.")


class FixCheckOut(Schema):
    sha256: str = Field(description="Empty until it is built.")
    building: BuildingOut | None = Field(description="Null for a build that was uploaded.")
    commit: str
    is_outdated: bool = Field(description="The pull request has had another commit since.")
    is_busy: bool
    issues: list[CheckedOut]


class ReleaseOut(Schema):
    tag: str
    published_at: datetime
    rechecked_at: datetime | None
    counts: dict[str, int]

    @staticmethod
    def resolve_counts(release: Release) -> dict[Recheck.Outcome | Recheck.Tentative, int]:
        return rechecks.counts(release)


class RecheckOut(Schema):
    id: int = Field(alias="issue_id")
    number: int = Field(alias="issue.number")
    title: str = Field(alias="issue.title")
    run: int = Field(alias="run_id")
    outcome: str = Field(alias="shown", description="Beside a likely baseline, possibly_gone or likely_present.")
    compared_with: str


def _shown(may: Access, check: FixCheck) -> dict[str, object]:
    checked = fix_checks.results_for(may, check)
    about = {"sha256": check.build.sha256, "commit": check.commit, "is_outdated": check.is_outdated}
    return about | {"building": check.building, "is_busy": any(it.run.is_active for it in checked), "issues": checked}


@router.post("/reports/{pk}/fix-check", response={202: FixCheckOut})
def check_a_fix(
    request: HttpRequest, pk: int, binary: File[UploadedFile], commit: Form[str] = "", issues: Form[str] = ""
) -> dict[str, object]:
    """For a pull request. `issues` names others than those that it closes, separated by commas."""
    may = Access.of(request)
    return _shown(may, fix_checks.start(may, may.issue(Role.MAINTAINER, pk=pk), binary, commit, issues))


@router.post("/reports/{pk}/fix-check/build", response={202: FixCheckOut})
def build_and_check_a_fix(request: HttpRequest, pk: int, body: BuildIn) -> dict[str, object]:
    """Builds a public repository's pull request from its source, and checks that as it would an upload."""
    may = Access.of(request)
    pull = may.issue(Role.MAINTAINER, pk=pk)
    return _shown(may, fix_checks.build_and_start(may, pull, body.commit, body.issues))


@router.get("/reports/{pk}/fix-check", response=FixCheckOut)
def get_the_latest_fix_check(request: HttpRequest, pk: int) -> dict[str, object]:
    may = Access.of(request)
    if not (check := may.issue(pk=pk).fix_checks.first()):
        raise Http404
    return _shown(may, check)


@router.get(RELEASES, response=list[ReleaseOut])
@paginate(Pages, page_size=20)
def list_releases(request: HttpRequest, owner: str, name: str) -> QuerySet[Release]:
    """Newest first, each with how many issues it fixed, kept and brought back."""
    return Access.of(request).repository(f"{owner}/{name}").releases.all()


@router.get(f"{RELEASES}/{{tag}}/rechecks", response=list[RecheckOut])
@paginate(Pages, page_size=PAGE_SIZE)
def list_rechecks(
    request: HttpRequest, owner: str, name: str, tag: str, outcome: Recheck.Outcome | Recheck.Tentative | None = None
) -> QuerySet[Recheck]:
    release = Access.of(request).release(f"{owner}/{name}", tag)
    return rechecks.of(release, outcome).select_related("issue").order_by("pk")


@router.post(f"{RELEASES}/{{tag}}/rechecks", response={202: ReleaseOut})
def recheck_the_backlog(request: HttpRequest, owner: str, name: str, tag: str) -> Release:
    rechecks.ask(release := Access.of(request).release(f"{owner}/{name}", tag, Role.MAINTAINER))
    return Release.objects.get(pk=release.pk)
