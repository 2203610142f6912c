"""Checking a pull request's build, on its page."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from reproductions.engine.model.errors import BadInput
from triage.checks import fix_checks
from triage.models import Issue, Role
from triage.pages.display import mark_of
from triage.replying import replies
from triage.security.access import Access


def context(may: Access, pull: Issue) -> dict[str, Any]:
    if not fix_checks.is_checkable(pull):
        return {}
    check = pull.fix_checks.select_related("build", "author").first()
    checked = fix_checks.results_for(may, check) if check else []
    closed, absent = fix_checks.closed_by(may, pull)
    building = check.building if check else None
    seen = [(it.pk, it.state, it.stage) for it in [building, *(it.run for it in checked)] if it]
    return {
        "is_checkable": True,
        "check": check,
        "building": building,
        "why_not_built": fix_checks.why_not_built(pull),
        "checked": checked,
        "closed": closed,
        "absent": absent,
        "check_is_active": any(it.run.is_active for it in checked),
        "is_publishable": not replies.why_unsettled(pull),
        "check_mark": mark_of(seen),
    }


def fix_check(request: HttpRequest, pk: int) -> HttpResponse:
    may = Access.of(request)
    if request.method == "POST":
        pull, given = may.issue(Role.MAINTAINER, pk=pk), request.POST
        commit, issues = given.get("commit", ""), given.get("issues", "")
        try:
            if "build" in given:
                fix_checks.build_and_start(may, pull, commit, issues)
            else:
                fix_checks.start(may, pull, request.FILES.get("binary"), commit, issues)
        except BadInput as error:
            messages.error(request, str(error))
        return redirect(pull)
    shown = context(may, pull := may.issue(pk=pk))
    if not (shown and request.headers.get("HX-Request")):
        return redirect(pull)
    if shown["check_mark"] == request.GET.get("seen"):
        return HttpResponse(status=204)
    more = {"issue": pull, "may_act": may.holds(Role.MAINTAINER, pull)}
    return render(request, "triage/_fix_results.html", shown | more)
