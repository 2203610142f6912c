"""What an issue's open page asks for, to learn of work that began or ended after it was shown.

Each part has a mark, made of a few values and not of its HTML, since an idle page asks every few seconds.
"""

from django.db.models import Max, QuerySet

from triage.checks import fix_checks
from triage.models import Issue
from triage.pages.display import mark_of
from triage.security.access import Access


def closing(may: Access, issue: Issue) -> QuerySet[Issue]:
    """The pull requests that say that they close it."""
    beside = may.issues().filter(repository=issue.repository, is_pull_request=True)
    return beside.filter(tags__key="closes", tags__value=str(issue.number))


def findings_mark(may: Access, issue: Issue) -> str:
    """A digest that changes when work on the issue begins. From then on, that work's own card follows it."""
    seen: list[object] = [issue.revision, issue.is_busy, issue.run_id, issue.runs.aggregate(Max("pk"))]
    if fix_checks.is_checkable(issue):
        check, (closed, absent) = issue.fix_checks.first(), fix_checks.closed_by(may, issue)
        seen += [check and (check.pk, check.commit, check.is_outdated), absent]
        seen += [(it.pk, it.run.state, it.run.verdict) for it in closed if it.run]
    return mark_of(seen)


def side_mark(may: Access, issue: Issue) -> str:
    """A digest of the side column, the issue's standing and its timeline."""
    row = Issue.objects.filter(pk=issue.pk)
    lists = [
        row.values_list("reply__state", "reply__sent_at", "reply__comment_id"),
        issue.github_jobs.order_by("pk").values_list("pk", "fault", "tries"),
        issue.attachments.values_list("pk", "is_due", "fault"),
        closing(may, issue).order_by("pk").values_list("pk", "state", "is_merged", "revision", "needs_reading"),
    ]
    latest = issue.activities.aggregate(Max("pk")), issue.runs.aggregate(Max("ended_at"))
    own = issue.state, issue.is_merged, issue.github_labels, issue.assessment, issue.needs_reading
    return mark_of([own, latest, *map(list, lists)])


MARKS = {"findings": findings_mark, "side": side_mark}
