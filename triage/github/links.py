"""Fetches what a thread links. A gist is asked for by its id, and a file only from GitHub's own hosts."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from pydantic import BaseModel

from reproductions.engine.model.errors import BadInput
from triage.debug_logs import logs
from triage.erasing import remembered
from triage.github.client import GitHub
from triage.github.errors import Refused, Unavailable, Wait
from triage.ingest import archives
from triage.ingest.payloads import parsed
from triage.issues import assessment, intake
from triage.models import Attachment, Issue

LARGEST_DOWNLOAD = 26_500_000  # GitHub takes files of 25 MiB
PATIENCE = timedelta(days=1)
MOST_LARGE_FILES = 2  # of one gist


class _GistFile(BaseModel):
    content: str | None = None
    truncated: bool = False
    raw_url: str = ""
    encoding: str | None = None


class _Gist(BaseModel):
    files: dict[str, _GistFile | None]


def fetch_next(github: GitHub, issue: Issue) -> bool:
    """Whether there are more."""
    due = issue.attachments.filter(is_due=True)
    if not (attachment := due.order_by("fault", "pk").first()):
        return False
    row = due.filter(pk=attachment.pk, url=attachment.url)
    try:
        files = [(name, remembered.taken_out_of_file(issue, data)) for name, data in _files(github, attachment)]
        configuration, log = archives.evidence_in(files)
    except (Refused, BadInput) as error:
        row.update(is_due=False, fault=str(error))
    except (Unavailable, Wait) as error:
        if isinstance(error, Unavailable) and attachment.fault and attachment.created_at < timezone.now() - PATIENCE:
            row.update(is_due=False, fault=str(error))
            assessment.queue(Issue.objects.filter(pk=issue.pk))
        # With a fault, it no longer keeps a maintainer from replying.
        if due.filter(fault="").update(fault=str(error)):
            assessment.queue(Issue.objects.filter(pk=issue.pk))
        raise
    else:
        arrivals, log_fault = logs.among(archives.logs_among(files))
        texts = {"configuration": configuration, "log": log, "log_fault": log_fault}
        with transaction.atomic():
            is_news = any(text != getattr(attachment, name) for name, text in texts.items())
            if row.update(is_due=False, fault="", **texts) and (logs.renew(attachment, arrivals) or is_news):
                Issue.objects.filter(pk=issue.pk, changed_by="").update(changed_by=attachment.author)
                intake.queue_reading(Issue.objects.filter(pk=issue.pk), can_wait=issue.can_wait)
    assessment.queue(Issue.objects.filter(pk=issue.pk))
    return due.exists()


def _files(github: GitHub, attachment: Attachment) -> list[archives.File]:
    if not (gist := github.site.gist_in(attachment.url)):
        return archives.unpacked(attachment.name, github.download(attachment.url, LARGEST_DOWNLOAD))
    try:
        listed = {name: it for name, it in _gist(github, gist).files.items() if it and it.encoding != "base64"}
    except (Refused, Wait) as error:
        if isinstance(error, Refused) and error.status not in (401, 403):
            raise
        return _from_its_archive(github, gist, error)
    large = [name for name, it in listed.items() if it.truncated or it.content is None][:MOST_LARGE_FILES]
    files = [(name, github.download(listed[name].raw_url, LARGEST_DOWNLOAD)) for name in large]
    whole = ((name, it.content) for name, it in listed.items() if it.content and not it.truncated)
    return files + [(name, content.encode(errors="replace")) for name, content in whole]


def _gist(github: GitHub, gist: str) -> _Gist:
    try:
        return parsed(_Gist, github.get(f"/gists/{gist}").data)
    except Refused as refusal:
        if refusal.status in (404, 410):
            raise Refused("The gist is gone.", refusal.status) from None
        # An App may not read gists at all, but anyone may who has the link.
        if refusal.status in (401, 403) and not github.is_anonymous:
            return _gist(GitHub(github.site), gist)
        raise


def _from_its_archive(github: GitHub, gist: str, error: Refused | Wait) -> list[archives.File]:
    """The API rations anonymous requests, and at times refuses them. A download counts against no such limit."""
    try:
        return archives.unpacked("gist.tar.gz", github.download(github.site.gist_archive(gist), LARGEST_DOWNLOAD))
    except Refused as refusal:
        if not refusal.status:  # it is too large, or leads elsewhere
            raise
        if isinstance(error, Wait):
            raise error from None
        raise Unavailable(f"GitHub refuses to give the gist for now ({error.status}).") from None
