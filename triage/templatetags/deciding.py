from typing import Any

from django import template
from django.http import HttpRequest

from triage.closing import closings
from triage.deciding import previews
from triage.deciding.staleness import Seen
from triage.mirroring import writes
from triage.models import GitHubJob, Issue, Write
from triage.security.access import Access

register = template.Library()


@register.filter
def as_seen(issue: Issue) -> str:
    return str(Seen.of(issue))


@register.simple_tag
def count_unsent(request: HttpRequest) -> int:
    return previews.waiting(Access.of(request)).count()


@register.inclusion_tag("triage/_writes.html")
def writes_to(issue: Issue, may_act: bool) -> dict[str, Any]:
    due = list(issue.writes.filter(state__in=Write.DUE))
    return {
        "issue": issue,
        "may_act": may_act,
        "preview": previews.Preview.of(issue),
        "to_do": writes.still_to_do(due),
        "job": due and issue.github_jobs.filter(kind=GitHubJob.Kind.WRITE).first(),
        "is_closed_by_us": closings.standing(issue),
    }


@register.filter
def named_by(issue: Issue, short_names: dict[int, str]) -> str:
    name = short_names.get(issue.repository_id or 0)
    return f"{name} #{issue.number}" if name else str(issue)
