"""Reads the issues that are marked `needs_reading`. The control worker calls `read` for each that is `waiting`."""

from dataclasses import replace

from django.db import transaction
from django.db.models import QuerySet

from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.result import Verdict
from reproductions.models import Run
from triage import retries
from triage.debug_logs import log_selection, logs
from triage.erasing import edited_out
from triage.issues import attachments, duplicate_search, verdicts
from triage.models import Issue, Snippet, Traffic
from triage.pipeline import assessment
from triage.proposing import standing
from triage.reading.report import Given

MOST_SNIPPETS = 200


def waiting() -> QuerySet[Issue]:
    return Issue.objects.filter(needs_reading=True).order_by("can_wait", "reading_tries", "pk")


def read(issue: Issue) -> None:
    """Stores the thread's facts and claim, queues its assessment, and starts a run if the claim is news."""
    # An edit that arrives meanwhile moves the revision on, and then this reading is dropped.
    row = Issue.objects.filter(pk=issue.pk, revision=issue.revision, needs_reading=True)
    if issue.state == Issue.State.DELETED:
        row.update(needs_reading=False)
        return
    if issue.reading_tries >= retries.MOST:
        row.update(needs_reading=False, reading_fault=issue.reading_fault or retries.DIED)
        return
    with retries.counted(row, "reading_tries", issue.reading_tries, lambda fault: row.update(reading_fault=fault)):
        thread = issue.thread()
        with transaction.atomic():
            attachments.match_links(issue, thread)
        reading = log_selection.read_with_logs(issue, thread, _given(issue))
        summary = {"format": stored.FORMAT, **reading.report.summary()}
        with transaction.atomic():
            if row.update(needs_reading=False, reading_fault="", facts=summary):
                duplicate_search.index_words(issue, thread)
                edited_out.from_runs(issue, thread, reading.report.claim)
                _store(Issue.objects.get(pk=issue.pk), reading)


def _given(issue: Issue) -> Given:
    corrections = {correction.fact: correction.value["value"] for correction in issue.corrections.all()}
    if repository := issue.repository:
        return Given(repository.provider or None, repository.requires_log, corrections)
    return Given(issue.provider or None, corrections=corrections)


def _store(issue: Issue, reading: log_selection.Reading) -> None:
    report, before = reading.report, Traffic.objects.filter(issue=issue).values_list("recording", flat=True).first()
    claim, recording = replace(report.claim, recording=None), log_selection.store(issue, reading)
    issue.snippets.all().delete()
    for fields in report.typed_snippets()[:MOST_SNIPPETS]:
        Snippet.objects.create(issue=issue, **fields | {"details": {"format": stored.FORMAT, **fields["details"]}})
    assessment.index_and_queue(issue, report)
    # A comment that adds no evidence starts nothing. Closed issues of the backlog are only there to be matched.
    is_archived = issue.state == Issue.State.CLOSED and not issue.stirred_at
    is_due = _is_news(claim, recording, issue.latest_run) if issue.latest_run else not is_archived
    if is_due or issue.needs_run:
        chosen = edit.chosen if (edit := issue.edits.first()) else None
        if not (is_due or chosen) and (proposal := standing.behind_the_verdict(issue)):
            verdicts.repeat(issue, proposal)
        else:
            verdicts.start(issue, claim, recording, chosen, is_asked_for=issue.needs_run)
    elif issue.run and not issue.can_wait and issue.changed_by and issue.stirred_at:
        verdicts.charge(
            issue, Run.objects.filter(pk=issue.run.pk, state=Run.State.QUEUED, priority=Run.Priority.BACKLOG)
        )
    standing.reconsider(issue)  # for one that ended while the thread waited to be read
    Issue.objects.filter(pk=issue.pk).update(changed_by="")
    if before and before != recording:
        logs.drop_unused_recordings()


def _is_news(claim: Claim, recording: str | None, run: Run) -> bool:
    """Whether a run could now end otherwise. One more unexplained line only unsettles a clean run."""
    before = stored.load(Claim, run.claim)
    if (
        set(before.unexplained) <= set(claim.unexplained)
        and run.verdict != Verdict.NOT_REPRODUCED
        and not run.is_active
    ):
        claim = replace(claim, unexplained=before.unexplained)
    return (before, run.recording_id) != (claim, recording)
