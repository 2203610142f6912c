"""Changing what decisions mean in a repository, and what follows for the issues that it has."""

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q

from reproductions.engine.model.errors import BadInput
from triage.deciding import following
from triage.mirroring import outgoing, writes
from triage.models import Activity, DecisionMapping, Issue, Repository, Write


def save(mapping: DecisionMapping) -> None:
    try:
        mapping.full_clean()
    except ValidationError as error:
        raise BadInput(" ".join(f"{name}: {faults[0]}" for name, faults in error.message_dict.items())) from None
    with transaction.atomic():
        mapping.save()
        if mapping.mode == mapping.Mode.OFF:
            unsent = Write.objects.filter(is_for_a_decision=True, state__in=Write.UNSENT)
            for issue in mapping.repository.issues.select_for_update().filter(pk__in=unsent.values("issue")):
                writes.drop(issue, unsent.filter(issue=issue), "Decisions no longer reach GitHub.")
    _follow_labels(mapping)


def _follow_labels(mapping: DecisionMapping) -> None:
    """Decides, by their labels, the open issues that were never decided here."""
    labelled = Q(pk__in=[])
    for name in mapping.labels.values():
        labelled |= Q(github_labels__icontains=name)
    decided = Activity.objects.filter(change__after__has_key="decision").values("issue")
    undecided = mapping.repository.issues.filter(labelled, tab=Issue.Tab.DECIDE).exclude(pk__in=decided)
    for pk in list(undecided.values_list("pk", flat=True)):
        with transaction.atomic():  # one at a time, so that a large backlog holds nothing up
            if issue := undecided.select_for_update().filter(pk=pk).first():
                following.follow(issue, {it for it in writes.shown_on(issue) if it[0] == Write.Kind.LABEL}, mapping)


def hold_earlier_decisions(repository: Repository, author: User) -> int:
    """Holds for a preview the decisions that GitHub does not show, and gives for how many issues."""
    made = Activity.objects.filter(issue__repository=repository, issue__state=Issue.State.OPEN)
    found = set()
    for field in ("decision", "assignee_id"):
        last = dict(made.filter(change__after__has_key=field).order_by("pk").values_list("issue", "pk"))
        for pk in last.values():
            with transaction.atomic():
                activity = Activity.objects.get(pk=pk)
                issue = Issue.objects.select_for_update().get(pk=activity.issue_id)
                if not (activity.author_id and activity.change and activity.batch and getattr(issue, field)):
                    continue
                if issue.writes.filter(batch=activity.batch).exclude(state=Write.State.DROPPED).exists():
                    continue
                if outgoing.mirror(issue, activity.change["before"], author, activity.batch, hold=True):
                    found.add(issue.pk)
    return len(found)
