"""Fetches what a thread links, and stores it."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from reproductions.engine.model.errors import BadInput
from triage.debug_logs import logs
from triage.erasing import remembered
from triage.github.client import GitHub
from triage.github.errors import Refused, Unavailable, Wait
from triage.github.linked_files import files_at
from triage.issues import queueing
from triage.models import Issue
from triage.reading import archives

PATIENCE = timedelta(days=1)


def fetch_next(github: GitHub, issue: Issue) -> bool:
    """Fetches one linked file, and gives whether there are more."""
    due = issue.attachments.filter(is_due=True)
    if not (attachment := due.order_by("fault", "pk").first()):
        return False
    row = due.filter(pk=attachment.pk, url=attachment.url)
    try:
        files = [(name, remembered.taken_out_of_file(issue, data)) for name, data in files_at(github, attachment.url)]
        configuration, log = archives.evidence_in(files)
    except (Refused, BadInput) as error:
        row.update(is_due=False, fault=str(error))
    except (Unavailable, Wait) as error:
        if isinstance(error, Unavailable) and attachment.fault and attachment.created_at < timezone.now() - PATIENCE:
            row.update(is_due=False, fault=str(error))
            queueing.for_assessment(Issue.objects.filter(pk=issue.pk))
        # With a fault, it no longer keeps a maintainer from replying.
        if due.filter(fault="").update(fault=str(error)):
            queueing.for_assessment(Issue.objects.filter(pk=issue.pk))
        raise
    else:
        arrivals, log_fault = logs.among(archives.logs_among(files))
        texts = {"configuration": configuration, "log": log, "log_fault": log_fault}
        with transaction.atomic():
            is_news = any(text != getattr(attachment, name) for name, text in texts.items())
            if row.update(is_due=False, fault="", **texts) and (logs.renew(attachment, arrivals) or is_news):
                Issue.objects.filter(pk=issue.pk, changed_by="").update(changed_by=attachment.author)
                queueing.for_reading(Issue.objects.filter(pk=issue.pk), can_wait=issue.can_wait)
    queueing.for_assessment(Issue.objects.filter(pk=issue.pk))
    return due.exists()
