"""Keeps each open issue's reasons up to date. The control worker does that, and approving does it once more."""

import logging
from dataclasses import replace

from django.db import transaction
from django.db.models import Q, QuerySet

from reproductions import queues
from reproductions.engine.model import stored
from reproductions.outages import is_outage
from triage.closing import asking, closings, gathering, words
from triage.closing.reasons import Kind, Reason, reasons_for
from triage.models import ChangelogEntry, Closable, Issue, Release, Tag
from triage.reading import endings
from triage.replying import comment, replies

logger = logging.getLogger(__name__)
RESTS_ON = "rests_on"  # a tag's key, for the numbers of other issues and pull requests


def queue(rows: QuerySet[Closable]) -> None:
    if rows.filter(is_due=False, issue__state=Issue.State.OPEN).update(is_due=True):
        queues.wake_if_empty(queues.CONTROL)


def waiting() -> QuerySet[Closable]:
    return Closable.objects.filter(is_due=True).order_by("pk")


def reasons_of(row: Closable) -> list[Reason]:
    return [stored.load(Reason, it) for it in row.found]


def take_up(row: Closable) -> None:
    """Refreshes one that was due. One that cannot be worked out has no reason, and does not hold up the others."""
    Closable.objects.filter(pk=row.pk).update(is_due=False)
    try:
        refresh(Issue.objects.get(pk=row.pk))
    except Exception as error:
        if is_outage(error):
            raise
        logger.exception("Finding the reasons to close failed", extra={"issue": row.pk})
        Closable.objects.filter(pk=row.pk).update(kind="", found=[], comment="")


def refresh_and_queue_others(issue: Issue) -> None:
    """Refreshes its reasons, and queues the issues whose reasons rest on it."""
    refresh(issue)
    queue_those_resting_on(issue)


def queue_those_resting_on(issue: Issue) -> None:
    is_a_revert = issue.is_merged and endings.is_a_revert(issue.title)
    resting = Tag.objects.filter(Q() if is_a_revert else Q(value=str(issue.number)), key=RESTS_ON)
    beside = Closable.objects.filter(issue__repository=issue.repository_id or 0)
    queue(beside.filter(issue__in=resting.values("issue")))
    if issue.is_pull_request and (closes := (issue.facts or {}).get("closes")):
        queue(beside.filter(issue__number__in=closes))


@transaction.atomic
def refresh(issue: Issue) -> Closable | None:
    if not issue.repository_id or issue.is_pull_request:
        return None
    if issue.state != Issue.State.OPEN:
        for row in Closable.objects.filter(issue=issue).exclude(kind=""):
            # Its reasons stay, for `reopened`. Their quotations would outlive an edit of the thread.
            row.found, row.kind, row.comment = [it | {"evidence": ""} for it in row.found], "", ""
            row.save()
        return None
    row, _ = Closable.objects.get_or_create(issue=issue)
    found = _reasons(issue, row) if gathering.is_settled(issue) else []
    before = row.kind, row.is_kept
    new = [it for it in found if it.kind not in row.kept_despite.split()]
    found = new + [it for it in found if it not in new]
    row.found, row.kind, row.is_kept = list(map(stored.dump, found)), found[0].kind if found else "", not new
    row.comment, row.is_due = _comment(issue, found[0]) if found else "", False
    row.save()
    if (row.kind, row.is_kept) != before:
        queue_those_resting_on(issue)
    return row


def _reasons(issue: Issue, row: Closable) -> list[Reason]:
    gathered, published = gathering.Gathering(issue, row.was_reopened), gathering.newest_release(issue)
    known = gathered.known(published)
    issue.tags.filter(key=RESTS_ON).delete()
    Tag.objects.bulk_create(Tag(issue=issue, key=RESTS_ON, value=str(it)) for it in gathered.rests_on)
    if known.runs.is_still_there:
        closings.call_off(issue, "A run has shown it on the newest release since that was approved.")
    if asking.find_the_fix(issue, known):
        return []  # until the reporter can be told which release it was
    return reasons_for(replace(known, outlines=asking.outlines(row, known, published)))


def _comment(issue: Issue, reason: Reason) -> str:
    """The closing comment: from the repository's templates, unless the reporter has been sent those very words."""
    if reason.kind in (Kind.FIXED, Kind.DUPLICATE):
        drafted = comment.for_closing(issue, reason.number)
        if drafted and drafted not in replies.of(issue).body:
            return drafted
    return words.comment(reason)


def keep(rows: QuerySet[Closable]) -> None:
    """Takes them off the list until they have a reason of another kind."""
    for row in rows:
        kinds = {*row.kept_despite.split(), *(it.kind for it in reasons_of(row))}
        Closable.objects.filter(pk=row.pk).update(kept_despite=" ".join(sorted(kinds)), is_kept=True)


def reopened(issue: Issue) -> None:
    """Keeps an issue open that a person reopened, since they knew what it was closed for."""
    if not issue.is_pull_request:
        Closable.objects.update_or_create(issue=issue, defaults={"was_reopened": True})
        keep(Closable.objects.filter(issue=issue))


def released(release: Release, notes: str, is_new: bool) -> None:
    is_full = release.version and not release.is_prerelease
    found = endings.entries_in(notes, str(release.repository), release.version) if is_full else []
    had = set(release.entries.values_list("number", "is_a_revert"))
    if is_changed := had != {(it.number, it.is_a_revert) for it in found}:
        release.entries.all().delete()
        ChangelogEntry.objects.bulk_create(
            ChangelogEntry(release=release, number=it.number, text=it.quote, is_a_revert=it.is_a_revert) for it in found
        )
    if is_new or is_changed:
        queue(Closable.objects.filter(issue__repository=release.repository_id))
