"""The Status page."""

from django.contrib import messages
from django.db.models import Count, F, Max, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from triage import github_jobs
from triage.ingest import reach
from triage.models import Connection, Role
from triage.operations import status
from triage.security.access import Access


def status_page(request: HttpRequest) -> HttpResponse:
    (may := Access.of(request)).require_anywhere(Role.ADMINISTRATOR)
    if "retry" in request.POST:
        messages.info(request, f"{github_jobs.retry(may.github_jobs())} will be tried again.")
        return redirect("status")
    failed = Count("deliveries", filter=~Q(deliveries__fault=""))
    repositories = may.repositories(Role.ADMINISTRATOR).annotate(last=Max("deliveries__received_at"), failed=failed)
    repositories = repositories.annotate(awaits_secret=Q(secret_replaced_at__gt=F("last")))
    connection = Connection.current()
    context = {
        "checks": [*status.checks(may), *_refused_credentials(connection)],
        "waiting": status.waiting(may),
        "repositories": [(it, reach.reach_of(it, connection)) for it in repositories],
    }
    return render(request, "triage/status.html", context)


def _refused_credentials(connection: Connection) -> list[status.Check]:
    faults = {"App": reach.app_fault(connection), "Token": reach.token_fault(connection)}
    remedy = "Nothing is read or sent with it meanwhile. Credentials are on the Connect page."
    return [status.Check(name, fault, remedy) for name, fault in faults.items() if fault]
