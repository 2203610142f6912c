"""What a maintainer does to an issue's evidence and runs. Each leaves a line in its timeline."""

from collections.abc import Collection, Mapping, Sequence

from django.contrib.auth.models import User
from django.db import transaction

from reproductions import runs
from reproductions.engine.model import stored
from reproductions.engine.model.errors import BadInput
from triage.debug_logs import logs
from triage.issues import queueing
from triage.models import Correction, Issue, Log
from triage.reading import facts


@transaction.atomic
def add_logs(issue: Issue, author: User, arrivals: Sequence[logs.Arrival]) -> None:
    if issue.is_pull_request:
        raise BadInput("A pull request is not run. Give the log to the issue that it closes.")
    logs.keep(issue, arrivals, uploaded_by=author)
    issue.activities.create(author=author, text=f"uploaded {', '.join(it.log.name for it in arrivals)}")
    row = Issue.objects.filter(pk=issue.pk)
    row.filter(run=None).update(needs_run=True)  # or one from the closed backlog would only be read
    row.update(changed_by="")  # what a maintainer asks for comes from no budget
    queueing.for_reading(row)


@transaction.atomic
def remove_log(issue: Issue, author: User, log: Log) -> None:
    if log.attachment_id:
        raise BadInput("A linked log goes when its link does.")
    logs.remove(issue.logs.filter(pk=log.pk))
    issue.activities.create(author=author, text=f"removed {log.name}")
    queueing.for_reading(Issue.objects.filter(pk=issue.pk))


@transaction.atomic
def cancel(issue: Issue, author: User, run_id: int | None = None) -> bool:
    """Cancels that run, or else all of the issue's. Gives whether there was one to cancel."""
    if cancelled := runs.cancel(issue.runs.filter(pk=run_id) if run_id else issue.runs.all()):
        issue.activities.create(author=author, text="cancelled the run")
    return bool(cancelled)


@transaction.atomic
def correct(issue: Issue, author: User, values: Mapping[str, object], withdrawn: Collection[str] = ()) -> None:
    issue.corrections.filter(fact__in=withdrawn).delete()
    for fact, value in values.items():
        fields = {"value": {"format": stored.FORMAT, "value": value}, "author": author}
        Correction.objects.update_or_create(issue=issue, fact=fact, defaults=fields)
    for verb, names in (("corrected", list(values)), ("withdrew the correction of", list(withdrawn))):
        if names := [name.replace("_", " ") for name in names if name in facts.NAMES]:
            issue.activities.create(author=author, text=f"{verb} {', '.join(names)}")
    queueing.for_reading(Issue.objects.filter(pk=issue.pk))
