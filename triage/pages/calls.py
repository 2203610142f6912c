"""The debug log on the pages: its API calls, uploading one, and its original."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from reproductions.engine.model.errors import BadInput
from triage import downloads
from triage.debug_logs import calls, log_selection, logs
from triage.editing import actions
from triage.models import Issue, Role
from triage.pages.posting import takes_a_form
from triage.replying import log_requests
from triage.security.access import Access

PAGE_SIZE = 50
LONGEST_IN_A_LIST, LONGEST_ALONE = 6000, 1_000_000


def context(issue: Issue) -> dict[str, Any]:
    """What an issue's page shows of its debug logs."""
    found = log_selection.of(issue)
    return {
        "traffic": found,
        "table": found and calls.table_of(issue, found),
        "log_files": calls.files_of(issue, found) if found else [],
        "log_request": log_requests.for_issue(issue),
        "longest": LONGEST_IN_A_LIST,
    }


@require_safe
def calls_page(request: HttpRequest, pk: int) -> HttpResponse:
    may = Access.of(request)
    shown = context(issue := may.issue(pk=pk))
    shown |= {"issue": issue, "may_act": may.holds(Role.MAINTAINER, issue)}
    if not (table := shown["table"]):
        return render(request, "triage/calls.html", shown)
    if line := request.GET.get("line"):
        if not (call := next((it for it in table.calls if str(it.exchange.line) == line), None)):
            raise Http404("No request is on that line of the log.")
        return render(request, "triage/call.html", shown | {"call": call, "longest": LONGEST_ALONE})
    lists = table.lists
    name = wanted if (wanted := request.GET.get("show", "")) in lists else "all"
    shown |= {
        "show": name,
        "tabs": [(it, len(some)) for it, some in lists.items() if some or it == name],
        "page": Paginator(lists[name], PAGE_SIZE).get_page(request.GET.get("page", "")[:9]),
    }
    return render(request, "triage/calls.html", shown)


@takes_a_form
def upload(request: HttpRequest, pk: int) -> HttpResponse:
    may = Access.of(request)
    issue = may.issue(Role.MAINTAINER, pk=pk)
    try:
        actions.add_logs(issue, may.user, logs.uploaded(request.FILES.getlist("log")))
    except BadInput as error:
        messages.error(request, f"The log was not added. {error}")
    return redirect(issue)


@takes_a_form
def remove(request: HttpRequest, pk: int, log_pk: int) -> HttpResponse:
    may = Access.of(request)
    issue = may.issue(Role.MAINTAINER, pk=pk)
    try:
        actions.remove_log(issue, may.user, get_object_or_404(issue.logs, pk=log_pk))
    except BadInput as error:
        messages.error(request, str(error))
    return redirect(issue)


@require_safe
def original(request: HttpRequest, pk: int, log_pk: int) -> HttpResponseBase:
    try:
        return downloads.original_log(Access.of(request), pk, log_pk)
    except BadInput as error:
        messages.error(request, str(error))
        return redirect("report", pk)
