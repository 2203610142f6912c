"""Whether the install is well, and the remedy for each fault."""

import re
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Min, Q, Sum
from django.utils import timezone
from django.utils.timesince import timesince

from reproductions import queues
from reproductions.models import Run
from triage.models import Connection, GitHubJob, Issue, Role
from triage.operations import lost_key
from triage.proposing.asking.settings import Model, chosen_model
from triage.proposing.consulting import consultations, limits
from triage.security.access import Access

LONG_WAIT = timedelta(minutes=30)
MOST_WAITING = 2000
_UNKNOWN = "No worker that runs Terraform is there to ask."


@dataclass(frozen=True)
class Check:
    name: str
    detail: str
    remedy: str = ""
    is_known: bool = True


def checks(may: Access) -> list[Check]:
    present = queues.workers()
    runners = [worker for worker in present or [] if worker.queue == queues.VERDICTS]
    found = [_workers(present), _sandbox(runners), _queue(), _cache(runners), _failures(may), _github(may, present)]
    if (faults := queues.failing_addresses()) is not None:
        found.append(_notifications(faults))
    return [*found, _model(model)] if (model := chosen_model()) else found


@dataclass
class Waiting:
    """Jobs that wait for one reason."""

    first: GitHubJob
    count: int = 0


def waiting(may: Access) -> list[Waiting]:
    groups: dict[object, Waiting] = {}
    held_up = (
        may.github_jobs().exclude(fault="").select_related("repository", "issue__repository").order_by("rank", "pk")
    )
    for job in held_up.defer("issue__body", "issue__facts")[:MOST_WAITING]:
        key = (job.kind, job.repository_id, job.due_at is None, re.sub(r"/\d+", "", job.fault))
        groups.setdefault(key, Waiting(job)).count += 1
    return list(groups.values())


def _github(may: Access, present: list[queues.Worker] | None) -> Check:
    connection, queued = Connection.current(), may.github_jobs()
    ways = [f"the App {connection.app_slug}"] if connection.app_id else []
    if connection.has_token:
        ways.append("a token")
    how = " or ".join(ways) or "no credentials, which is enough to read public repositories"
    detail = f"For {connection}, tfrepro uses {how}. {queued.count() or 'Nothing'} waiting."
    if remedies := lost_key.to_enter_again(may.repositories(Role.ADMINISTRATOR)):
        return Check("GitHub", "Credentials were encrypted with another key.", " ".join([*remedies, lost_key.IF_FOUND]))
    if not any(worker.queue == queues.GITHUB for worker in present or []):
        return Check("GitHub", detail, "The worker that talks to GitHub does not answer. `tfrepro serve` replaces it.")
    return Check("GitHub", detail, "It is held up for the reasons below." if queued.exclude(fault="").exists() else "")


def _notifications(faults: list[str]) -> Check:
    remedy = "Its news waits, and is tried again. Check the address, and test it with `tfrepro notify`."
    return Check("Notifications", " ".join(faults) or "No message has failed.", remedy if faults else "")


def _model(model: Model) -> Check:
    calls = limits.calls_of_the_day()
    used, tokens = calls.count(), calls.aggregate(Sum("tokens"))["tokens__sum"] or 0
    detail = f"{used} of {model.calls_a_day} calls to {model} in the last 24 hours, with {tokens:,} tokens."
    detail += f" {consultations.under_way().count() or 'Nothing'} waiting."
    if used >= model.calls_a_day:
        return Check("Model", detail, "The budget is used up, so reports wait. `TFREPRO_MODEL_CALLS` sets it.")
    last = calls.exclude(is_answered=False, fault="").last()
    return Check("Model", detail, f"{last.fault} Run `tfrepro doctor`." if last and not last.is_answered else "")


def _workers(present: list[queues.Worker] | None) -> Check:
    if present is None:
        return Check(
            "Workers",
            "Redis does not answer.",
            "tfrepro replaces its own within two minutes. If `REDIS_URL` is set, check that one.",
        )
    detail = ", ".join(sorted(worker.name for worker in present)) or "None is running."
    if hung := queues.about_the_hung():
        return Check("Workers", detail, hung)
    return Check("Workers", detail, "" if queues.all_served(present) else "Start `tfrepro serve` or `tfrepro worker`.")


def _sandbox(runners: list[queues.Worker]) -> Check:
    if broken := [worker for worker in runners if worker.sandbox_fault]:
        return Check("Sandbox", f"It does not start on {', '.join(it.name for it in broken)}.", broken[0].sandbox_fault)
    return Check("Sandbox", "It starts on every worker." if runners else _UNKNOWN, is_known=bool(runners))


def _queue() -> Check:
    counts = dict(Run.objects.filter(state__in=Run.ACTIVE).order_by().values_list("state").annotate(Count("pk")))
    unread = Issue.objects.filter(needs_reading=True).count()
    detail = f"{counts.get('running', 0)} running, {counts.get('queued', 0)} queued, {unread} to be read."
    queued = Run.objects.filter(state=Run.State.QUEUED)
    if backlog := queued.filter(priority__gte=Run.Priority.BACKLOG).count():
        detail += f" {backlog} of the queued are backlog, which goes last."
    if held := queued.exclude(held_because="").filter(due_at__gt=timezone.now()).count():
        detail += f" {held} wait for a budget, or for a release to be on offer."
    due = queued.filter(due_at__lte=timezone.now()).exclude(priority__gte=Run.Priority.BACKLOG)
    if not (oldest := due.aggregate(Min("due_at"))["due_at__min"]):
        return Check("Queue", detail)
    remedy = "Raise `--concurrency`, or add a `tfrepro worker`." if timezone.now() - oldest > LONG_WAIT else ""
    return Check("Queue", f"{detail} The oldest has waited {timesince(oldest)}.", remedy)


def _cache(runners: list[queues.Worker]) -> Check:
    if full := [worker for worker in runners if worker.cache_fault]:
        return Check("Cache", f"There is no room on {full[0].name}.", full[0].cache_fault)
    usage = {worker.machine: worker.cache for worker in runners}
    detail = " ".join((f"{machine}: " if len(usage) > 1 else "") + text for machine, text in sorted(usage.items()))
    return Check("Cache", detail or _UNKNOWN, is_known=bool(runners))


def _failures(may: Access) -> Check:
    failed = Q(run__state=Run.State.FAILED) | Q(stopped_run__state=Run.State.FAILED)
    count = may.issues().filter(failed, state=Issue.State.OPEN).count()
    remedy = "Filter the inbox by `run:failed`. Each gives its cause, and they can be run again together."
    return Check("Failed runs", f"{count or 'None'} among the open issues.", remedy if count else "")
