"""What an audit's run has done so far. Each part is stored whole or not at all, and only under the run's lease."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import F, QuerySet

from reproductions import queues, runs
from reproductions.engine.audits.types import Audit, Finding, Part, Skip
from reproductions.engine.model import stored
from reproductions.engine.model.text import clean
from reproductions.lease import LeaseLost
from reproductions.models import AuditFinding, AuditPart, AuditRun, AuditSkip, Run

T = TypeVar("T", Finding, Skip)


def request(audit: Audit, **fields: Any) -> Run:
    """Call it in the transaction that makes the AuditRun. A supplied build is given as the run's `build`."""
    assert not audit.binary
    queues.wake_if_empty(queues.VERDICTS)
    return Run.objects.create(kind=Run.Kind.AUDIT, priority=Run.Priority.AUDIT, claim=stored.dump(audit), **fields)


def done(run: Run) -> set[str]:
    parts = AuditPart.objects.filter(audit__run=run).values_list("data", flat=True)
    return {resource for part in parts for resource in stored.load(Part, part).resources}


def settle(run: Run, audit: Audit, total: int) -> None:
    with _leased(run) as row:
        # The binary's path is this worker's alone.
        row.update(settled=stored.dump(replace(audit, binary=None)), total=total)


def keep(run: Run, part: Part) -> None:
    with _leased(run) as row:
        runs.advance(run)
        AuditPart.objects.create(audit=run.audit, data=stored.dump(replace(part, findings=(), skips=())))
        AuditFinding.objects.bulk_create(
            AuditFinding(audit=run.audit, resource=it.resource, path=it.path, sort=it.sort, data=stored.dump(it))
            for it in map(_cleaned, part.findings)
        )
        AuditSkip.objects.bulk_create(AuditSkip(audit=run.audit, **vars(it)) for it in map(_cleaned, part.skips))
        counts = {
            "done": len(part.resources),
            "checked": part.checked,
            "skipped": part.skipped,
            "found": len(part.findings),
        }
        row.update(**{name: F(name) + count for name, count in counts.items()})


@contextmanager
def _leased(run: Run) -> Iterator[QuerySet[AuditRun]]:
    with transaction.atomic():
        if not runs.lock(run):
            raise LeaseLost
        yield AuditRun.objects.filter(run=run)


def _cleaned(value: T) -> T:
    """Without the characters that cannot be stored. A provider can print anything, and PostgreSQL takes no NUL."""
    texts: dict[str, Any] = {name: clean(it) for name, it in vars(value).items() if isinstance(it, str)}
    return replace(value, **texts)
