"""The list of audits, and starting one."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from reproductions.engine.audits.types import Kind
from reproductions.engine.model.errors import BadInput
from triage.auditing import audit_findings, audits
from triage.inbox.listing import PAGE_SIZE
from triage.models import Issue, Role
from triage.pages.posting import takes_a_form
from triage.security.access import Access


def context(issue: Issue) -> dict[str, Any]:
    """What an issue's page shows of audits."""
    its_class = audits.class_of(issue)
    return {"its_class": its_class, "audit": its_class and issue.audits.first()}


def audits_page(request: HttpRequest, owner: str = "", name: str = "") -> HttpResponse:
    may, refusal = Access.of(request), ""
    is_starting = bool(owner) and request.method == "POST"
    chosen = may.repository(f"{owner}/{name}", Role.MAINTAINER if is_starting else Role.VIEWER) if owner else None
    if chosen and is_starting:
        try:
            return redirect(audits.start(chosen, may.user, request.POST, request.FILES.get("binary")))
        except BadInput as error:
            refusal = str(error)
    repositories = list(may.repositories())
    target = chosen or (repositories[0] if len(repositories) == 1 else None)
    rows = may.audits().filter(repository=chosen) if chosen else may.audits()
    page = Paginator(rows, PAGE_SIZE).get_page(request.GET.get("page"))
    dismissed = audit_findings.dismissed_in(page)
    shown = {
        "repository": chosen,
        "repositories": repositories,
        "target": target,
        "may_start": target and may.holds_in(Role.MAINTAINER, target.pk),
        "page": page,
        "rows": [(it, it.found - dismissed.get(it.pk, 0), dismissed.get(it.pk, 0)) for it in page],
        "is_running": any(it.run.is_active for it in page),
        "kinds": [(it.value, it.replace("-", " ").capitalize(), it.description) for it in Kind],
        "given": request.POST,
        "refusal": refusal,
    }
    return render(request, "triage/audits.html", shown, status=400 if refusal else 200)


@takes_a_form
def find_others(request: HttpRequest, pk: int) -> HttpResponse:
    may = Access.of(request)
    issue = may.issue(Role.MAINTAINER, pk=pk)
    try:
        return redirect(audits.find_others(issue, may.user))
    except BadInput as error:
        messages.error(request, str(error))
        return redirect(issue)
