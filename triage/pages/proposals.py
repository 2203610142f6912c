"""Proposals on an issue's page, and the brief to hand to an agent."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_safe

from reproductions.engine.model.errors import BadInput
from reproductions.models import Run
from triage.models import Issue, Role
from triage.pages.display import mark_of
from triage.pages.posting import takes_a_form
from triage.proposing import briefing, proposals, standing
from triage.security.access import Access

MOST_SHOWN = 20


def context(issue: Issue) -> dict[str, Any]:
    if not (count := issue.proposals.count()):
        return {}
    return {
        "proposal": standing.behind_the_verdict(issue),
        "proposals": proposals.of(issue)[:MOST_SHOWN],
        "proposal_count": count,
        "active_proposals": proposals.of(issue).filter(run__state__in=Run.ACTIVE).reverse()[:MOST_SHOWN],
        "proposals_mark": mark(issue),
    }


def mark(issue: Issue) -> str:
    return mark_of(list(issue.proposals.values_list("pk", "run__state", "run__held_because")))


@require_safe
def brief(request: HttpRequest, pk: int) -> HttpResponse:
    try:
        text = briefing.for_issue(Access.of(request).issue(pk=pk))
    except BadInput as error:
        raise Http404(str(error)) from None
    return HttpResponse(text, content_type="text/plain; charset=utf-8")


@takes_a_form
def set_aside(request: HttpRequest, pk: int, proposal_pk: int) -> HttpResponse:
    issue = (may := Access.of(request)).issue(Role.MAINTAINER, pk=pk)
    standing.set_aside(get_object_or_404(issue.proposals, id=proposal_pk), may.user)
    return redirect(issue)
