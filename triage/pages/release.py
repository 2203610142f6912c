"""What a release fixed, kept and brought back."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from reproductions.engine.model.errors import BadInput
from triage.checks import rechecks
from triage.inbox.listing import PAGE_SIZE
from triage.models import Recheck, Role
from triage.security.access import Access

MOST_LISTED = 12


def release(request: HttpRequest, owner: str, name: str, tag: str) -> HttpResponse:
    may = Access.of(request)
    found = may.release(f"{owner}/{name}", tag, Role.MAINTAINER if request.method == "POST" else Role.VIEWER)
    if request.method == "POST":
        try:
            (rechecks.stop if "stop" in request.POST else rechecks.ask)(found)
        except BadInput as error:
            messages.error(request, str(error))
        return redirect(found)
    counts = rechecks.counts(found)
    fullest = next((outcome for outcome, count in counts.items() if count), Recheck.Outcome.FIXED)
    outcome = next((it for it in counts if it == request.GET.get("outcome")), fullest)
    rows = rechecks.of(found, outcome).select_related("issue__repository", "issue__run", "run")
    rows = rows.defer("issue__body", "issue__run__claim", "issue__run__result", "run__claim")
    rows = rows.order_by("-issue__priority", "-issue__number")
    context = {
        "release": found,
        "others": found.repository.releases.all()[:MOST_LISTED],
        "comparison": may.audits().filter(release=found).first(),
        "counts": list(counts.items()),
        "outcome": outcome,
        "withheld": may.withheld,
        "page": Paginator(rows, PAGE_SIZE).get_page(request.GET.get("page")),
        "is_running": found.queued_up_to is not None or counts[Recheck.Outcome.WAITING],
        "may_act": may.holds_in(Role.MAINTAINER, found.repository_id),
    }
    return render(request, "triage/release.html", context)
