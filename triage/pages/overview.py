"""The Overview page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from triage.inbox import overview
from triage.security.access import Access


@require_safe
def overview_page(request: HttpRequest) -> HttpResponse:
    may = Access.of(request)
    name = request.GET.get("repo", "")
    repository = may.repository(full_name=name) if name else None
    totals, charts = overview.figures(may, repository)
    context = {"repositories": may.repositories(), "repository": repository, "totals": totals, "charts": charts}
    return render(request, "triage/overview.html", context)
