from django import template

from triage.issues.staleness import Seen
from triage.models import Issue

register = template.Library()


@register.filter
def as_seen(issue: Issue) -> str:
    return str(Seen.of(issue))


@register.filter
def named_by(issue: Issue, short_names: dict[int, str]) -> str:
    name = short_names.get(issue.repository_id or 0)
    return f"{name} #{issue.number}" if name else str(issue)
