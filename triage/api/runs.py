"""A report's runs: starting and stopping them, their steps and their logs."""

from typing import Literal

from django.db.models import QuerySet
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from ninja import Field, Router, Schema
from ninja.errors import HttpError
from ninja.pagination import paginate

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.observation import Observation
from reproductions.engine.model.options import Options
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.toolchain import Toolchain
from reproductions.models import Attempt, Run
from triage import downloads
from triage.api.auth import SCOPED_TOO
from triage.api.scenarios import ScenarioIn
from triage.api.schemas import In, IssueOut, Pages, RunOut, afresh
from triage.checks import commits, follow_ups
from triage.editing import actions, edits
from triage.issues import queueing, verdicts
from triage.models import Issue, Role
from triage.proposing import scoped_searches
from triage.security.access import Access

router = Router(tags=["Runs"])
ONE = "/reports/{pk}/runs/{run_pk}"


class FollowUpIn(In):
    kind: Literal["release", "bisect", "minimize", "suspects", "commits"]
    version: str | None = Field(None, description="Of the release to try, or latest.")


class AttemptOut(Schema):
    summary: str
    seconds: float
    toolchain: Toolchain = Field(alias="ran_on")
    scenario: Scenario = Field(alias="ran")
    observation: Observation = Field(alias="saw")
    is_pruned: bool = Field(description="Its steps' logs are empty, because they were pruned for their age.")


def _run(request: HttpRequest, pk: int, run_pk: int) -> Run:
    return get_object_or_404(Access.of(request).issue(pk=pk).runs, pk=run_pk)


@router.post("/reports/{pk}/run", response={202: IssueOut})
def run_again(request: HttpRequest, pk: int) -> Issue:
    """A run that waits for the backlog or a budget is moved to the front instead."""
    may = Access.of(request)
    issue = may.issue(Role.MAINTAINER, pk=pk)
    queueing.run_again(Issue.objects.filter(pk=issue.pk), may.user)
    return afresh(may, issue)


@router.post("/reports/{pk}/search", response={202: IssueOut})
def search_longer(request: HttpRequest, pk: int) -> Issue:
    """For a result with `can_search_longer`."""
    may = Access.of(request)
    verdicts.search_longer(issue := may.issue(Role.MAINTAINER, pk=pk), may.user)
    return afresh(may, issue)


@router.post("/reports/{pk}/cancel", response=IssueOut)
def cancel(request: HttpRequest, pk: int, run: int | None = None) -> Issue:
    """That run, or else all of the report's."""
    may = Access.of(request)
    actions.cancel(issue := may.issue(Role.MAINTAINER, pk=pk), may.user, run)
    return afresh(may, issue)


@router.post("/reports/{pk}/follow-ups", response={202: RunOut}, auth=SCOPED_TOO)
def follow_up(request: HttpRequest, pk: int, body: FollowUpIn) -> Run:
    """Tries another release, bisects or minimizes. The report's own verdict stays.

    `suspects` ranks the commits between the releases that bisecting finds, and `commits` bisects them by building.
    A scoped token can only bisect or minimize, and only a hit.
    """
    if (may := Access.of(request)).token and may.is_scoped:
        return scoped_searches.start(may.issue_to_run(pk), body.kind, body.version, may.token)
    issue = may.issue(Role.MAINTAINER, pk=pk)
    if body.kind not in commits.KINDS:
        return follow_ups.start(issue, body.kind, body.version, may.user)
    if body.version:
        raise BadInput("A search takes no version.")
    return commits.start(issue, body.kind, may.user)


@router.put("/reports/{pk}/scenario", response={202: IssueOut})
def run_these_steps(request: HttpRequest, pk: int, body: ScenarioIn) -> Issue:
    """From now on they are run as written, in place of the report's HCL."""
    issue = _with_a_run(request, pk)
    start = edits.starting_point(issue, issue.edits.first())
    return _save(request, issue, body.options(start, verdicts.claim_of(issue).symptom, edits.has_a_log(issue)))


@router.delete("/reports/{pk}/scenario", response={202: IssueOut})
def go_back_to_automatic_steps(request: HttpRequest, pk: int) -> Issue:
    return _save(request, _with_a_run(request, pk), None)


def _with_a_run(request: HttpRequest, pk: int) -> Issue:
    if not (issue := Access.of(request).issue(Role.MAINTAINER, pk=pk)).run:
        raise BadInput("It has no run yet.")
    return issue


def _save(request: HttpRequest, issue: Issue, options: Options | None) -> Issue:
    may, latest = Access.of(request), issue.edits.first()
    if not edits.save(issue, may.user, latest.number if latest else 0, options):
        raise HttpError(409, "Someone else saved an edit at the same moment.")
    return afresh(may, issue)


@router.get("/reports/{pk}/runs", response=list[RunOut], auth=SCOPED_TOO)
@paginate(Pages, page_size=20)
def list_runs(request: HttpRequest, pk: int) -> QuerySet[Run]:
    """Newest first."""
    return Access.of(request).issue(pk=pk).runs.order_by("-pk")


@router.get(ONE, response=RunOut, auth=SCOPED_TOO)
def get_run(request: HttpRequest, pk: int, run_pk: int) -> Run:
    return _run(request, pk, run_pk)


@router.get(f"{ONE}/attempts", response=list[AttemptOut], auth=SCOPED_TOO)
@paginate(Pages, page_size=10)
def list_attempts(request: HttpRequest, pk: int, run_pk: int) -> QuerySet[Attempt]:
    """Each use of the sandbox, with its steps' logs."""
    return _run(request, pk, run_pk).attempts.all()


@router.get(f"{ONE}/download", auth=SCOPED_TOO)
def download(request: HttpRequest, pk: int, run_pk: int) -> FileResponse:
    """A zip of the folder that repeats it."""
    return downloads.folder(Access.of(request).issue(pk=pk), _run(request, pk, run_pk))


@router.get(f"{ONE}/acceptance-test", auth=SCOPED_TOO)
def export_a_test(request: HttpRequest, pk: int, run_pk: int) -> HttpResponse:
    """Go source for terraform-plugin-testing. Only for what is reproduced, and not for what is likely."""
    return downloads.go_test(Access.of(request).issue(pk=pk), _run(request, pk, run_pk))
