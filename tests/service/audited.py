"""Audits with findings made to order, for what no small provider has: thousands of them, or hostile text."""

from dataclasses import replace
from datetime import timedelta

from reproductions import audits as progress
from reproductions import runs
from reproductions.engine.audits.types import Finding, Part, Skip
from reproductions.models import Run
from triage.auditing import audits
from triage.models import RepositoryAudit
from triage.security import accounts

FINDING = Finding("local_file", "content", 'It accepts "".', configuration='resource "local_file" "a" {}')
SKIP = Skip("local_file", "source", "no value fits it")


def leased(repository, total=1, **given):
    """The audit, and its run as a worker holds it once it has begun."""
    audit = audits.start(repository, accounts.user_named(None), {"kind": "empty-values", "version": "2.2.2"} | given)
    Run.objects.filter(pk=audit.run_id).update(priority=Run.Priority.NEW, due_at=audit.run.due_at - timedelta(days=1))
    run = runs.lease_next("a")
    assert run == audit.run
    progress.settle(run, audit.asked, total)
    return audit, run


def audited(repository, findings=(FINDING,), skips=(SKIP,), **given):
    audit, run = leased(repository, **given)
    progress.keep(run, Part(("local_file",), tuple(findings), len(findings), tuple(skips)))
    runs.finish_audit(run)
    return RepositoryAudit.objects.get(pk=audit.pk)


def many(count):
    return [replace(FINDING, path=f"argument_{number:04}") for number in range(count)]
