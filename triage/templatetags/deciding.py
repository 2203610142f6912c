from django import template

from triage.issues.staleness import Seen
from triage.models import Issue

register = template.Library()


@register.filter
def as_seen(issue: Issue) -> str:
    return str(Seen.of(issue))
