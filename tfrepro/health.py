import shutil
from pathlib import Path

from django.contrib.auth.decorators import login_not_required
from django.db import Error, connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from reproductions import queues
from reproductions.models import Run

LEAST_ROOM = 1_000_000


@login_not_required
@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    workers = queues.workers()
    hung = [] if workers is None else queues.hung()
    all_work = {it.queue for it in workers or []} >= set(queues.TASKS) and not hung
    checks = {"database": database_works(), "redis": workers is not None, "workers": all_work}
    return JsonResponse({**checks, "hung": hung} if hung else checks, status=200 if all(checks.values()) else 503)


def database_works() -> bool:
    """Whether the database answers and has room. SQLite on a full disk still answers, and stores nothing."""
    try:
        Run.objects.exists()
    except Error:
        return False
    file = Path(connection.settings_dict["NAME"])
    return not (connection.vendor == "sqlite" and file.is_file() and shutil.disk_usage(file).free < LEAST_ROOM)
