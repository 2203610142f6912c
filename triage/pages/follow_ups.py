"""What follows a verdict, on an issue's page: other releases, the version strip and the smallest configuration."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.findings import Span, Tested
from reproductions.models import Run
from triage.checks import commits, follow_ups
from triage.models import Issue, Role
from triage.pages.display import mark_of
from triage.security.access import Access


def context(issue: Issue) -> dict[str, Any]:
    runs = follow_ups.of(issue)
    seen = [(it.pk, it.state, it.stage, it.percent, it.finding) for it in runs]
    return {
        "follow_ups": [(run, strip(run.span) if run.span else [], comparisons(issue, run.span)) for run in runs],
        "follow_ups_are_active": any(run.is_active for run in runs),
        "follow_ups_mark": mark_of(seen),
        "why_no_source": commits.why_no_source(issue),
        "next_in_the_source": _next_in_the_source(issue, runs),
    }


def _next_in_the_source(issue: Issue, runs: list[Run]) -> list[tuple[str, str]]:
    """The buttons under a bisection."""
    offered = {Run.Kind.SUSPECTS.value: "Find the suspects"}
    has_a_boundary = any(it.span and (it.span.last_good or it.span.first_fixed) for it in runs)
    if has_a_boundary and commits.may_be_bisected(issue):
        offered[Run.Kind.COMMITS] = "Bisect the commits"
    taken = {it.kind for it in runs if it.is_active or (_has_its_answer(it) and it.after in runs)}
    return [(kind, name) for kind, name in offered.items() if kind not in taken]


def _has_its_answer(run: Run) -> bool:
    if found := run.commits:
        sides = [it for it in (found.began, found.fixed) if it]
        return bool(sides) and all(it.commit for it in sides)
    return bool(run.suspects)


def follow_up(request: HttpRequest, pk: int) -> HttpResponse:
    may = Access.of(request)
    if request.method != "POST":
        issue = may.issue(pk=pk)
        if not request.headers.get("HX-Request"):
            return redirect(issue)
        if (shown := context(issue))["follow_ups_mark"] == request.GET.get("seen"):
            return HttpResponse(status=204)
        shown |= {"issue": issue, "may_act": may.holds(Role.MAINTAINER, issue)}
        return render(request, "triage/_follow_ups.html", shown)
    issue, kind = may.issue(Role.MAINTAINER, pk=pk), request.POST.get("kind", "")
    try:
        if kind in commits.KINDS:
            commits.start(issue, kind, may.user)
        else:
            follow_ups.start(issue, kind, request.POST.get("version") if kind == Run.Kind.RELEASE else None, may.user)
    except BadInput as error:
        messages.error(request, str(error))
    return redirect(issue)


@dataclass(frozen=True)
class Cell:
    """A release, or a stretch of untested ones."""

    releases: list[Tested]
    is_reported: bool = False


def strip(span: Span) -> list[Cell]:
    cells = []
    for is_untested, group in groupby(span.releases, lambda it: it.state == "untested"):
        releases = list(group)
        if is_untested:
            cells.append(Cell(releases))
        else:
            cells += [Cell([it], it.version == span.result.provider_version) for it in releases]
    return cells


def comparisons(issue: Issue, span: Span | None) -> list[tuple[str, str]]:
    """Each boundary's two tags, with the address of the changes between them."""
    if not (span and span.result.provider):
        return []
    namespace, _, name = span.result.provider.partition("/")
    home = issue.url.rpartition("/issues/")[0] or f"https://github.com/{namespace}/terraform-provider-{name}"
    pairs = [(span.last_good, span.first_bad), (span.last_bad, span.first_fixed)]
    return [(f"{old} to {new}", f"{home}/compare/v{old}...v{new}") for old, new in pairs if old and new]
