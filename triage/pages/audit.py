"""One audit: its progress, its findings and what it skipped."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from reproductions.engine.model.errors import BadInput
from triage.auditing import audit_checklist, audit_findings, audits
from triage.inbox.listing import PAGE_SIZE
from triage.models import RepositoryAudit, Role
from triage.pages.display import mark_of
from triage.security.access import Access


def _context(request: HttpRequest, audit: RepositoryAudit) -> dict[str, Any]:
    return {
        "audit": audit,
        "run": audit.run,
        "may_act": Access.of(request).holds_over(Role.MAINTAINER, audit),
        "caveat": audit_findings.CAVEAT,
    }


def audit_page(request: HttpRequest, audit_pk: int) -> HttpResponse:
    may = Access.of(request)
    if request.method != "POST":
        return _render(request, may.audit(audit_pk))
    audit = may.audit(audit_pk, Role.MAINTAINER)
    try:
        if "again" in request.POST:
            audit = audits.run_again(audit, may.user)
        elif "cancel" in request.POST and not audits.cancel(audit):
            messages.info(request, "It had already ended.")
    except BadInput as error:
        messages.error(request, str(error))
    return redirect(audit)


def _render(request: HttpRequest, audit: RepositoryAudit) -> HttpResponse:
    """Renders the audit, which polls while it runs. New rows fill an empty list, and otherwise wait behind a link."""
    run = audit.run
    mark = mark_of((run.state, run.stage, run.percent, run.fault, run.held_because, audit.total, audit.done))
    if request.headers.get("Seen") == mark:
        return HttpResponse(status=204)
    words, group, number = (request.GET.get(it, "") for it in ("q", "group", "page"))
    reasons = audit_findings.by_reason(audit_findings.skips(audit, words))
    sorts = {
        tab: audit_findings.by_sort(audit_findings.matching(audit, words, dismissed=tab == "dismissed"))
        for tab in ("findings", "dismissed")
    }
    tabs = {tab: sum(counts.values()) for tab, counts in (sorts | {"skipped": reasons}).items()}
    show = next((it for it in tabs if it == request.GET.get("show")), "findings")
    shown: dict[str, Any]
    if show == "skipped":
        page = Paginator(audit_findings.skips(audit, words, group), PAGE_SIZE).get_page(number)
        shown = {"page": page, "groups": [(it, it, count) for it, count in reasons.items()]}
    else:
        rows = Paginator(audit_findings.matching(audit, words, group, show == "dismissed"), PAGE_SIZE).get_page(number)
        named = audit_findings.SORTS if audit.is_a_comparison else {}
        groups = [(it, name, sorts[show].get(it, 0)) for it, name in named.items()]
        shown = {"page": rows, "findings": audit_findings.shown(audit, rows), "groups": groups}
    count, before = shown["page"].paginator.count, request.headers.get("Listed", "")[:9]
    listed = (before.isdecimal() and int(before)) or count
    shown |= {"listed": listed, "is_behind": listed < count}
    shown |= {"tabs": list(tabs.items()), "show": show, "words": words, "group": group, "mark": mark}
    return render(request, "triage/audit.html", _context(request, audit) | shown)


def finding_page(request: HttpRequest, audit_pk: int, finding_pk: int) -> HttpResponse:
    may, refusal = Access.of(request), ""
    audit = may.audit(audit_pk, Role.MAINTAINER if request.method == "POST" else Role.VIEWER)
    row = get_object_or_404(audit.findings, pk=finding_pk)
    # The query is the list's, so that a decision leads back to the same page of it.
    back = f"{audit.get_absolute_url()}?{request.GET.urlencode()}".rstrip("?")
    if request.method == "POST":
        try:
            if "restore" in request.POST:
                audit_findings.restore(audit, row)
                messages.info(request, f"Restored {row}.")
            else:
                audit_findings.dismiss(audit, row, may.user, request.POST.get("note", ""))
                messages.info(request, f"Dismissed {row}, on later releases too. Restore it under Dismissed.")
            return redirect(back)
        except BadInput as error:
            refusal = str(error)
    [it] = audit_findings.shown(audit, [row])
    shown = _context(request, audit) | {
        "it": it,
        "back": back,
        "refusal": refusal,
        "note": request.POST.get("note", ""),
    }
    return render(request, "triage/audit_finding.html", shown, status=400 if refusal else 200)


@require_safe
def checklist(request: HttpRequest, audit_pk: int) -> HttpResponse:
    audit, given = Access.of(request).audit(audit_pk), request.GET
    text = audit_checklist.checklist(audit, given.get("q", ""), given.get("group", ""))
    return HttpResponse(text, "text/plain; charset=utf-8")  # which a browser shows, ready to be copied
