"""Whether the install is well, and the remedy for each fault."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, F, Max, Min, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.timesince import timesince
from django.views.decorators.http import require_safe

from reproductions import queues
from reproductions.models import Run
from triage.access import Access
from triage.models import Issue, Role

LONG_WAIT = timedelta(minutes=30)
_UNKNOWN = "No worker that runs Terraform is there to ask."


@dataclass(frozen=True)
class Check:
    name: str
    detail: str
    remedy: str = ""
    is_known: bool = True


@require_safe
def status(request: HttpRequest) -> HttpResponse:
    (may := Access.of(request)).require_anywhere(Role.ADMINISTRATOR)
    present = queues.workers()
    runners = [worker for worker in present or [] if worker.queue == queues.VERDICTS]
    failed = Count("deliveries", filter=~Q(deliveries__fault=""))
    repositories = may.repositories(Role.ADMINISTRATOR).annotate(last=Max("deliveries__received_at"), failed=failed)
    repositories = repositories.annotate(awaits_secret=Q(secret_replaced_at__gt=F("last")))
    checks = [_workers(present), _sandbox(runners), _queue(), _cache(runners), _failures(may)]
    return render(request, "triage/status.html", {"checks": checks, "repositories": repositories})


def _workers(present: list[queues.Worker] | None) -> Check:
    if present is None:
        return Check("Workers", "Redis does not answer.", "Start `tfrepro serve`, or check `REDIS_URL`.")
    detail = ", ".join(sorted(worker.name for worker in present)) or "None is running."
    return Check("Workers", detail, "" if queues.all_served(present) else "Start `tfrepro serve` or `tfrepro worker`.")


def _sandbox(runners: list[queues.Worker]) -> Check:
    if broken := [worker for worker in runners if worker.sandbox_fault]:
        return Check("Sandbox", f"It does not start on {', '.join(it.name for it in broken)}.", broken[0].sandbox_fault)
    return Check("Sandbox", "It starts on every worker." if runners else _UNKNOWN, is_known=bool(runners))


def _queue() -> Check:
    counts = dict(Run.objects.filter(state__in=Run.ACTIVE).order_by().values_list("state").annotate(Count("pk")))
    unread = Issue.objects.filter(needs_reading=True).count()
    detail = f"{counts.get('running', 0)} running, {counts.get('queued', 0)} queued, {unread} to be read."
    due = Run.objects.filter(state=Run.State.QUEUED, due_at__lte=timezone.now())
    if not (oldest := due.aggregate(Min("due_at"))["due_at__min"]):
        return Check("Queue", detail)
    remedy = "Raise `--concurrency`, or add a `tfrepro worker`." if timezone.now() - oldest > LONG_WAIT else ""
    return Check("Queue", f"{detail} The oldest has waited {timesince(oldest)}.", remedy)


def _cache(runners: list[queues.Worker]) -> Check:
    if full := [worker for worker in runners if worker.cache_fault]:
        return Check("Cache", f"There is no room on {full[0].name}.", full[0].cache_fault)
    return Check("Cache", " ".join(dict.fromkeys(it.cache for it in runners)) or _UNKNOWN, is_known=bool(runners))


def _failures(may: Access) -> Check:
    count = may.issues().filter(state=Issue.State.OPEN, run__state=Run.State.FAILED).count()
    remedy = "Filter the inbox by `run:failed`. Each gives its cause, and they can be run again together."
    return Check("Failed runs", f"{count or 'None'} among the open issues.", remedy if count else "")
