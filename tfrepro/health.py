from django.contrib.auth.decorators import login_not_required
from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from reproductions import queues
from reproductions.models import Run


@login_not_required
@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    try:
        Run.objects.exists()
        database = True
    except DatabaseError:
        database = False
    workers = queues.workers()
    checks = {"database": database, "redis": workers is not None, "workers": queues.all_served(workers or [])}
    return JsonResponse(checks, status=200 if all(checks.values()) else 503)
