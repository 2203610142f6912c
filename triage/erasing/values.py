"""Erases a value that a maintainer names from all the issues that they maintain, or one that a run found."""

import re
from collections.abc import Mapping
from functools import reduce
from itertools import chain
from operator import or_

from django.db import transaction
from django.db.models import Q, TextField
from django.db.models.functions import Cast
from django.forms import model_to_dict

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.text import clean
from reproductions.engine.secrets.masks import as_log_mask
from reproductions.models import Run
from triage.erasing import debug_logs, indexes, remembered, rows
from triage.erasing.eraser import MARK, Eraser, spellings
from triage.issues import queueing
from triage.models import Delivery, Dismissal, ErasedValue, Issue, Remark, Reply, Role
from triage.security.access import Access

SHORTEST, LONGEST, MOST_ISSUES = 6, 5000, 50
_REPLIES = [rows.Place(Reply, Reply.TEXTS), rows.Place(Remark, Remark.TEXTS, "reply__issue")]
_DISMISSALS = rows.Place(Dismissal, ("note",), "report")


def issues_with(may: Access, value: str) -> list[Issue]:
    """The user's issues that hold the value. Raises BadInput for one that cannot be erased."""
    eraser, mine = Eraser({(value := _checked(value)): MARK}), may.issues(Role.MAINTAINER)
    # An attempt has only what its run has, and there are gigabytes of them.
    places = [it for it in [*rows.PLACES, *_REPLIES] if it != rows.ATTEMPTS]
    likely = mine.filter(pk__in={pk for place in places for pk in _may_hold(place, value)})
    found = {it for it in mine.exclude(logs=None, traffic__recording=None).distinct() if debug_logs.hold(it, eraser)}
    for issue in likely.iterator():
        found |= {issue} if rows.holds(issue, eraser, places) else set()
        if len(found) > MOST_ISSUES:
            raise BadInput(f"More than {MOST_ISSUES} issues have that, so it is no secret. Give the whole value.")
    return sorted(found, key=lambda it: it.pk)


def erase(may: Access, value: str) -> list[Issue]:
    """Erases the value from all that the user maintains, and returns the issues that had it."""
    found, eraser = issues_with(may, value), Eraser({(value := _checked(value)): MARK})
    for issue in found:
        _erase_everywhere_in(issue, eraser)
        issue.activities.create(author=may.user, text="erased a value")
    _erase_beside_issues(Q(repository__in=may.repositories(Role.MAINTAINER)), Q(report__pasted_by=may.user), eraser)
    return found


def erase_again(issue: Issue, erased: ErasedValue) -> bool:
    """Erases a value that is known only by its hash from a restored issue, and returns whether that had it."""
    if issue.erased_values.filter(digest=erased.digest).exists():
        return False
    # It is remembered even if the issue does not have it yet, since a poll may bring it.
    issue.erased_values.create(**model_to_dict(erased, exclude=["id", "issue"]))
    texts = chain(rows.texts(issue, [*rows.PLACES, *_REPLIES]), debug_logs.texts(issue))
    if not (value := next(filter(None, (remembered.found_in(it, erased) for it in texts)), None)):
        return False
    if erased.mark != MARK:
        mask_in(issue, {value: erased.mark})
        return True
    _erase_everywhere_in(issue, eraser := Eraser({value: MARK}))
    _erase_beside_issues(Q(repository=issue.repository_id or 0), Q(report=issue), eraser)
    return True


def _erase_everywhere_in(issue: Issue, eraser: Eraser) -> None:
    debug_logs.erase_from_originals(issue, eraser)
    debug_logs.erase_from_recordings(issue, eraser)
    _erase_in(issue, eraser, eraser)


def _erase_beside_issues(repositories: Q, reports: Q, eraser: Eraser) -> None:
    """Erases from deliveries that belong to no issue yet, and from the notes on dismissed findings."""
    rows.erase_from(rows.DELIVERIES, Delivery.objects.filter(repositories, issue=None, is_pruned=False), eraser)
    rows.erase_from(_DISMISSALS, Dismissal.objects.filter(repositories | reports), eraser)


def mask_in(issue: Issue, masks: Mapping[str, str]) -> None:
    """Masks the secrets that only the provider's schema revealed. An original log keeps its secrets, sealed."""
    debug_logs.erase_from_recordings(issue, Eraser({value: as_log_mask(mask) for value, mask in masks.items()}))
    # A stranger can give a maintainer's published sentence as a password.
    said = "\n".join(Remark.objects.filter(reply__issue=issue, replaces="").values_list("text", flat=True))
    unsaid = {value: mask for value, mask in masks.items() if Eraser({value: mask}).text(said) == said}
    _erase_in(issue, Eraser(masks), Eraser(unsaid))


def mask_in_a_proposal(run: Run, masks: Mapping[str, str]) -> None:
    """Masks them in the proposal alone, or its author could erase an issue's words by giving them as a password."""
    copies = Run.objects.filter(Q(pk=run.pk) | Q(proposals__runs=run)).distinct()
    if rows.erase_from(rows.Place(Run, ("options",)), copies, Eraser(masks)):
        indexes.ask_to_compact()


@transaction.atomic
def _erase_in(issue: Issue, eraser: Eraser, in_prose: Eraser) -> None:
    remembered.add(issue, eraser.values)
    rows.erase(issue, eraser, in_prose)
    queueing.for_reading(Issue.objects.filter(pk=issue.pk), can_wait=issue.can_wait)


def _checked(value: str) -> str:
    if not SHORTEST <= len(value := clean(value).strip()) <= LONGEST:
        raise BadInput(f"A value to erase has {SHORTEST} to {LONGEST:,} characters.")
    if value.upper() in MARK or not re.search("[A-Za-z0-9]{2}", value):
        raise BadInput("That is no secret. Give the value itself.")
    return value


def _may_hold(place: rows.Place, value: str) -> list[int]:
    """The ids of issues whose rows have the longest stretch of a spelling that JSON does not escape."""
    needles = {max(re.findall("[A-Za-z0-9]+", it), key=len)[:20] for it in spellings(value)}
    texts = {f"{name}_text": Cast(name, TextField()) for name in place.fields}
    match = reduce(or_, (Q(**{f"{name}__icontains": needle}) for name in texts for needle in needles))
    return list(place.model._default_manager.alias(**texts).filter(match).values_list(place.to_issue, flat=True))
