"""The life of a run. A worker holds a lease on it, and every write checks that the lease is still that worker's."""

import logging
import uuid
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Case, F, Q, QuerySet, When
from django.db.models.functions import Now
from django.dispatch import Signal
from django.utils import timezone

from reproductions import queues, tentative
from reproductions.engine.model import stored
from reproductions.engine.model.building import Built, CommitSpan
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.commits import Suspects
from reproductions.engine.model.findings import Minimal, Span
from reproductions.engine.model.host_paths import without_host_paths
from reproductions.engine.model.observation import Observation
from reproductions.engine.model.options import Options
from reproductions.engine.model.outlines import Outlines, Question
from reproductions.engine.model.result import Result
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.searched import TriedSoFar
from reproductions.engine.model.text import without_error_numbers
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.reproduce.releases import SUPPLIED_BUILD
from reproductions.engine.verdicts.wording import account_of
from reproductions.models import Attempt, Run
from reproductions.outages import is_outage

logger = logging.getLogger(__name__)
State = Run.State
# triage.receivers acts on these two.
run_ended = Signal()  # sent in the transaction that finishes, fails or cancels it
secrets_found = Signal()  # sent before its first attempt, with the mask of each
# The second is longer than a source's outage is remembered.
RETRY_DELAYS = [timedelta(seconds=20), timedelta(minutes=6)]
MOST_TRIES = len(RETRY_DELAYS) + 1
_UNTIL_IT_HAS_ENDED = timedelta(days=36_500)
_UNLEASED: dict[str, Any] = {"lease": None, "lease_expires_at": None, "stage": "", "percent": None}


def request(claim: Claim, options: Options | None = None, **fields: Any) -> Run:
    """The claim's recording is stored apart, and named by `recording_id`. With `after`, call it in a transaction."""
    assert not claim.recording
    if (after := fields.get("after")) and Run.objects.filter(pk=after.pk, state__in=Run.ACTIVE).exists():
        fields["due_at"] = timezone.now() + _UNTIL_IT_HAS_ENDED
    run = Run.objects.create(claim=stored.dump(claim), options=options and stored.dump(options), **fields)
    # The sweep wakes a worker for the backlog, and thousands of messages would only fill Redis.
    if run.priority < Run.Priority.BACKLOG:
        queues.wake(queues.VERDICTS)
    return run


def ask(question: Question) -> Run:
    """About two schemas. A backlog asks for thousands, so they wait for every other run."""
    return Run.objects.create(claim=stored.dump(question), kind=Run.Kind.SCHEMAS, priority=Run.Priority.SCHEMAS)


def hold(runs: QuerySet[Run], until: datetime, because: str) -> None:
    runs.filter(state=State.QUEUED, due_at__lt=until).update(due_at=until, held_because=because)


def hurry(runs: QuerySet[Run]) -> int:
    """Moves waiting runs ahead of the backlog and past any budget, for a maintainer. Gives how many."""
    waiting = runs.filter(Q(priority__gte=Run.Priority.BACKLOG) | ~Q(held_because=""), state=State.QUEUED)
    queues.wake_if_empty(queues.VERDICTS)
    priority = Case(When(kind=Run.Kind.VERDICT, then=Run.Priority.NEW.value), default=Run.Priority.FOLLOW_UP.value)
    return waiting.update(priority=priority, due_at=Now(), held_because="", charged_to="")


def _due() -> QuerySet[Run]:
    return Run.objects.filter(state=State.QUEUED, due_at__lte=Now()).order_by("priority", "due_at", "pk")


def _held(run: Run) -> QuerySet[Run]:
    return Run.objects.filter(pk=run.pk, state=State.RUNNING, lease=run.lease)


def _lease_end() -> Any:
    """By the database's clock, which all workers share."""
    return Now() + timedelta(seconds=settings.LEASE_SECONDS)


def lease_next(worker: str, before: Run | None = None) -> Run | None:
    """Takes the most urgent run that is due. With `before`, only a verdict that is more urgent than that."""
    due = _due().filter(priority__lt=before.priority, kind=Run.Kind.VERDICT) if before else _due()
    for pk in due.values_list("pk", flat=True)[:10]:
        lease = uuid.uuid4()
        taken = {"worker": worker, "lease": lease, "lease_expires_at": _lease_end(), "started_at": Now()}
        taken |= {"state": State.RUNNING, "stage": "Starting", "held_because": ""}
        if _due().filter(pk=pk).update(tries=F("tries") + 1, **taken):
            return Run.objects.filter(pk=pk, lease=lease).first()
    return None


def renew(run: Run, stage: str, percent: int | None) -> bool:
    """False once the run was cancelled, or given to another worker."""
    return bool(_held(run).update(lease_expires_at=_lease_end(), stage=stage, percent=percent))


@transaction.atomic
def record(run: Run, scenario: Scenario, toolchain: Toolchain, observation: Observation) -> None:
    if _held(run).exists():
        toolchain = replace(toolchain, provider_binary=toolchain.provider_binary and SUPPLIED_BUILD)  # not its path
        documents = {"scenario": scenario, "toolchain": toolchain, "observation": observation}
        fields = {name: stored.dump(value) for name, value in documents.items()}
        summary, seconds = account_of(scenario, toolchain, observation), sum(it.seconds for it in observation.steps)
        Attempt.objects.create(run=run, summary=summary[:300], seconds=seconds, **fields)


def note_finding(run: Run, finding: Span | CommitSpan | Minimal | TriedSoFar) -> None:
    """The best so far, which a search keeps if it is cancelled."""
    _held(run).update(finding=stored.dump(finding))


def lock(run: Run) -> bool:
    """False if the lease is lost. Otherwise nobody can take it away until the transaction ends."""
    return _held(run).select_for_update().exists()


def advance(run: Run) -> None:
    """Resets the tries of long work that has made progress, so that only faults in a row add up to a failure."""
    run.tries = 1
    _held(run).update(tries=1, fault="")


def is_awaited(run: Run, by_equals: bool) -> bool:
    """Whether a more urgent run is due."""
    return _due().filter(priority__lt=run.priority + by_equals).exists()


@transaction.atomic
def _end(run: Run, state: str, **fields: Any) -> None:
    if _held(run).update(state=state, ended_at=Now(), **fields, **_UNLEASED):
        run = Run.objects.get(pk=run.pk)
        ending = {name: getattr(run, name) for name in ("kind", "state", "verdict", "seconds", "fault")}
        logger.info("Run ended", extra={"run": run.pk, **ending})
        _pass_on(run)
        run_ended.send(Run, run=run)


def _pass_on(ended: Run) -> None:
    """What waited for it starts if it has finished, and is otherwise cancelled."""
    if ended.state != State.FINISHED:
        cancel(ended.next_runs.all())
    elif ended.next_runs.filter(state=State.QUEUED).update(due_at=Now()):
        queues.wake(queues.VERDICTS)


def finish(run: Run, result: Result) -> None:
    found = {"verdict": result.verdict, "is_replayed": result.replayed, "result": stored.dump(result)}
    _end(run, State.FINISHED, fault="", is_tentative=tentative.is_tentative(result), **found)


def finish_audit(run: Run) -> None:
    _end(run, State.FINISHED, fault="")


def answer(run: Run, finding: Outlines | Suspects | CommitSpan | Built | None) -> None:
    """Finishes a run that gives no verdict."""
    _end(run, State.FINISHED, fault="", finding=finding and stored.dump(finding))


def fail(run: Run, fault: str, retry: bool) -> None:
    if fault != (shown := without_host_paths(fault)):
        logger.warning("A try failed: %s", fault, extra={"run": run.pk})
    fault = without_error_numbers(shown)
    if retry and run.tries < MOST_TRIES:
        _held(run).update(state=State.QUEUED, due_at=Now() + RETRY_DELAYS[run.tries - 1], fault=fault, **_UNLEASED)
        return
    try:
        _end(run, State.FAILED, fault=fault)
    except Exception as error:
        if is_outage(error):
            raise
        # Otherwise what goes wrong after each of its endings would keep it running for ever.
        logger.exception("Acting on a failed run failed", extra={"run": run.pk})
        if _held(run).update(state=State.FAILED, ended_at=Now(), fault=fault, **_UNLEASED):
            run.next_runs.filter(state=State.QUEUED).update(state=State.CANCELLED, ended_at=Now())


def postpone(run: Run, delay: timedelta, because: str) -> None:
    """The try does not count."""
    waiting = {"state": State.QUEUED, "due_at": Now() + delay, "held_because": because, "started_at": None}
    _held(run).update(tries=F("tries") - 1, **waiting, **_UNLEASED)


@transaction.atomic
def cancel(runs: QuerySet[Run]) -> int:
    active = Run.objects.filter(pk__in=list(runs.filter(state__in=Run.ACTIVE).values_list("pk", flat=True)))
    count = active.filter(state__in=Run.ACTIVE).update(state=State.CANCELLED, ended_at=Now(), **_UNLEASED)
    for run in active.filter(state=State.CANCELLED):
        _pass_on(run)
        run_ended.send(Run, run=run)
    return count


def restart(runs: QuerySet[Run]) -> None:
    """Takes them from their workers, and queues them again. The try does not count."""
    running = Run.objects.filter(pk__in=list(runs.values_list("pk", flat=True)), state=State.RUNNING)
    running.update(state=State.QUEUED, tries=F("tries") - 1, **_UNLEASED)


def give_way(run: Run) -> None:
    """Queues it again, behind the new issues."""
    _held(run).update(priority=Run.Priority.FOLLOW_UP)
    restart(_held(run))


def hand_back(worker: str) -> None:
    """Queues again the runs of a worker that was stopped on purpose."""
    restart(Run.objects.filter(state=State.RUNNING, worker=worker))


def extend_leases() -> None:
    """Renews every lease, after an outage of the database in which no worker could renew its own."""
    Run.objects.filter(state=State.RUNNING).update(lease_expires_at=_lease_end())


def sweep() -> None:
    """Frees the runs of dead workers, and wakes a worker for whatever is due."""
    expired = Run.objects.filter(state=State.RUNNING, lease_expires_at__lt=Now())
    if expired.exists():
        for run in expired.filter(tries__gte=MOST_TRIES):
            fail(run, f"Its worker died in the last of {MOST_TRIES} tries.", retry=False)
        expired.filter(tries__lt=MOST_TRIES).update(state=State.QUEUED, fault="Its worker died.", **_UNLEASED)
    if _due().exists():
        queues.wake_if_empty(queues.VERDICTS)
