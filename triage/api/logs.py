"""A report's debug logs, and the API calls in them."""

from datetime import datetime
from typing import Any, Literal

from django.http import FileResponse, HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, File, Router, Schema, UploadedFile
from ninja.pagination import paginate

from reproductions.engine.model.recording import Exchange
from triage import downloads
from triage.api.schemas import PAGE_SIZE, IssueOut, Pages, afresh
from triage.debug_logs import calls, log_selection, logs
from triage.editing import actions
from triage.models import Issue, Role
from triage.replying import log_requests
from triage.replying.drafting.questions import LogRequest
from triage.security.access import Access

router = Router(tags=["Debug logs"])


class CallOut(Schema):
    exchange: Exchange = Field(description="Masked. Its line is the one that a result's calls name.")
    is_culprit: bool = Field(description="The likeliest to have led to the symptom.")
    is_used: bool = Field(description="The latest replay was answered from it.")


class FileOut(Schema):
    id: int
    name: str
    size: int
    created_at: datetime
    url: str | None = Field(None, alias="attachment.url", description="Null for an upload.")


class LogsOut(Schema):
    files: list[FileOut]
    in_use: list[int] = Field([], description="Their ids, in the order that lines are counted through them.")
    source: str = Field("", description="Whose log is in use.")
    fault: str = Field("", description="Why a log, or a part of it, is not used. A link's own is with the thread.")
    calls: int = 0
    left_out: int = Field(0, description="Calls beyond the limits.")
    culprit: CallOut | None = None
    why: str = Field("", description="That call is taken for the culprit.")
    request: LogRequest | None = Field(description="What to ask the reporter, if a log would help.")


@router.get("/reports/{pk}/logs", response=LogsOut)
def get_logs(request: HttpRequest, pk: int) -> dict[str, Any]:
    found = log_selection.of(issue := Access.of(request).issue(pk=pk))
    files = issue.logs.select_related("attachment")
    shown = {"files": files, "fault": found.fault if found else "", "request": log_requests.for_issue(issue)}
    if not (table := calls.table_of(issue, found)):
        return shown
    counts = {"in_use": table.traffic.logs, "calls": len(table.calls), "left_out": table.recording.left_out}
    return shown | counts | {"source": table.traffic.source, "culprit": table.culprit, "why": table.traffic.why}


@router.post("/reports/{pk}/logs", response={202: IssueOut})
def upload_a_log(request: HttpRequest, pk: int, log: File[list[UploadedFile]]) -> Issue:
    """Plain or in an archive. It is used in place of the thread's, and the report is run with it."""
    may = Access.of(request)
    actions.add_logs(issue := may.issue(Role.MAINTAINER, pk=pk), may.user, logs.uploaded(log))
    return afresh(may, issue)


@router.get("/reports/{pk}/logs/{log_pk}")
def download_the_original(request: HttpRequest, pk: int, log_pk: int) -> FileResponse:
    """With its secrets, so it takes the maintainer's role."""
    return downloads.original_log(Access.of(request), pk, log_pk)


@router.delete("/reports/{pk}/logs/{log_pk}", response={204: None})
def remove_an_upload(request: HttpRequest, pk: int, log_pk: int) -> None:
    may = Access.of(request)
    issue = may.issue(Role.MAINTAINER, pk=pk)
    actions.remove_log(issue, may.user, get_object_or_404(issue.logs, pk=log_pk))


@router.get("/reports/{pk}/calls", response=list[CallOut])
@paginate(Pages, page_size=PAGE_SIZE)
def list_calls(
    request: HttpRequest, pk: int, show: Literal["all", "failed", "replayed"] = "all"
) -> list[calls.LoggedCall]:
    """Those of the log in use, in its order."""
    table = calls.table_of(Access.of(request).issue(pk=pk))
    return table.lists[show] if table else []
