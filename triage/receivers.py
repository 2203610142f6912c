"""What follows when a run ends or a row is deleted. Runs and users know nothing of issues, so these are signals."""

from collections.abc import Mapping
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models.signals import post_delete, pre_delete
from django.dispatch import receiver

from reproductions import erased_runs
from reproductions.models import Run, StoredRecording
from reproductions.runs import run_ended, secrets_found
from triage.checks import commits, fix_checks, rechecks
from triage.closing import cards
from triage.debug_logs import logs
from triage.erasing import indexes, values
from triage.issues import assessment, run_findings, verdicts
from triage.models import Closable, FixCheck, Issue, RepositoryAudit
from triage.proposing import standing
from triage.security import budgets, former_users, token_budgets


@receiver(run_ended)
def act_on_its_result(run: Run, **_: Any) -> None:
    for issue in run.issues.select_related("repository"):
        is_its_own, has_finished = issue.run_id == run.pk, run.state == Run.State.FINISHED
        if is_its_own and not has_finished:
            verdicts.keep_the_last(issue, run)
        if is_its_own or run.kind == Run.Kind.PROPOSAL:
            standing.reconsider(issue, has_a_new_verdict=is_its_own and has_finished)
        run_findings.index_and_queue(issue)
        commits.take_note(issue, run)
        if run.charged_to and issue.repository:
            budgets.enforce(issue.repository, run.charged_to)
    token_budgets.enforce(run)
    rechecks.settle(run)
    fix_checks.take_note(run)
    cards.queue(Closable.objects.filter(schema_run=run))
    pulls = FixCheck.objects.filter(build=run.build_id or 0).values_list("pull_request", flat=True)
    assessment.queue(Issue.objects.filter(pk__in=[*run.issues.values_list("pk", flat=True), *pulls]))


@receiver(secrets_found)
def mask_them(run: Run, masks: Mapping[str, str], **_: Any) -> None:
    if run.is_proposed:
        values.mask_in_a_proposal(run, masks)
        return
    for issue in run.issues.all():
        values.mask_in(issue, masks)


@receiver(pre_delete, sender=Issue)
def delete_its_runs(instance: Issue, **_: Any) -> None:
    instance.runs.all().delete()


@receiver(pre_delete, sender=Run)
def delete_its_stored_runs(instance: Run, **_: Any) -> None:
    erased_runs.record([instance])


@receiver(pre_delete, sender=StoredRecording)
def delete_the_stored_runs_that_replayed_it(instance: StoredRecording, **_: Any) -> None:
    erased_runs.record(instance.runs.only("created_at", "started_at", "ended_at"))


@receiver(post_delete, sender=Issue)
def delete_its_recordings_and_words(**_: Any) -> None:
    indexes.ask_to_compact()
    transaction.on_commit(logs.drop_unused_recordings)  # by when its logs have gone too


@receiver(post_delete, sender=RepositoryAudit)
def delete_its_run(instance: RepositoryAudit, **_: Any) -> None:
    Run.objects.filter(pk=instance.run_id).delete()


@receiver(post_delete, sender=Closable)
def delete_its_schema_run(instance: Closable, **_: Any) -> None:
    Run.objects.filter(pk=instance.schema_run_id or 0).delete()


@receiver(pre_delete, sender=User)
def keep_their_name(instance: User, **_: Any) -> None:
    former_users.keep_the_name(instance)
