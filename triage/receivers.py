"""What follows when a run ends or a row changes. Runs and users know nothing of issues, so these are signals."""

from collections.abc import Mapping
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models.signals import post_delete, post_save, pre_delete
from django.dispatch import receiver

from reproductions import erased_runs
from reproductions.models import Run, StoredRecording
from reproductions.runs import run_ended, secrets_found
from triage.debug_logs import logs
from triage.deciding import decisions
from triage.erasing import indexes, values
from triage.models import Closable, Credential, Issue, Membership, Repository, RepositoryAudit
from triage.pipeline import after_run
from triage.security import access_changes, former_users


@receiver(run_ended)
def act_on_its_result(run: Run, **_: Any) -> None:
    after_run.act_on(run)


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


@receiver(pre_delete, sender=Issue)
def note_its_duplicates(instance: Issue, **_: Any) -> None:
    vars(instance)["orphans"] = list(instance.duplicates.only("pk"))


@receiver(post_delete, sender=Issue)
def release_its_duplicates(instance: Issue, **_: Any) -> None:
    """Puts them back to be decided. Only now is it known which of them were not deleted along with it."""
    if orphans := vars(instance).pop("orphans"):
        decisions.decide(orphans, decisions.RELEASE, None)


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


@receiver([post_save, pre_delete], sender=User)
@receiver([post_save, pre_delete], sender=Membership)
def record_the_change(instance: User | Membership, **how: Any) -> None:
    origin = how.get("origin")
    goes_with_its_repository = getattr(origin, "model", type(origin)) is Repository  # which a restore is meant to undo
    if not (how.get("created") or how.get("update_fields") == {"last_login"} or goes_with_its_repository):
        access_changes.record(instance)


@receiver(pre_delete, sender=Credential)
def record_the_revocation(instance: Credential, **_: Any) -> None:
    access_changes.record(instance)
