"""Moves an issue here by what people did on GitHub. These decisions have no author, and so write nothing back."""

from dataclasses import replace
from uuid import uuid4

from django.contrib.auth.models import User

from triage.deciding import decisions
from triage.deciding.decisions import Choice
from triage.mirroring import logins, writes
from triage.mirroring.writes import CLOSED, Subject
from triage.models import DecisionMapping, Issue, Label, Role, Write
from triage.security.access import Access

Decision, Kind, Reason = Issue.Decision, Write.Kind, Issue.CloseReason
_CHOICES: dict[str, Choice] = {
    "": decisions.REOPEN,
    Decision.ACCEPTED: decisions.ACCEPT,
    Decision.DECLINED: decisions.DECLINE,
    Decision.ASKED: decisions.ASK,
    # GitHub does not say of which.
    Decision.DUPLICATE: Choice("marked it as a duplicate", decisions.REOPEN.fields | {"decision": Decision.DUPLICATE}),
}


def follow(issue: Issue, changed: set[Subject], mapping: DecisionMapping | None = None) -> None:
    """Decides a locked issue by the labels, assignees and closing that people changed on GitHub."""
    if not changed or issue.is_pull_request or not issue.repository:
        return
    mapping, shown = mapping or DecisionMapping.of(issue.repository), writes.shown_on(issue)
    found = _decision(issue, mapping, changed, shown)
    if found and found[0] != issue.decision:
        _record(issue, _CHOICES[found[0]], found[1])
    if any(kind == Kind.ASSIGNEE for kind, _ in changed):
        _follow_assignees(issue, mapping, changed, shown)


def _record(issue: Issue, choice: Choice, why: str) -> None:
    decisions.record(issue, replace(choice, text=f"{choice.text}, because {why} on GitHub"), None, uuid4())


def _decision(
    issue: Issue, mapping: DecisionMapping, changed: set[Subject], shown: set[Subject]
) -> tuple[str, str] | None:
    """The decision that these changes mean, if any, with the reason for it."""
    by_replies = issue.our_labels.filter(state__in=[Label.State.ADDING, Label.State.ADDED])
    if not mapping.pk:  # the repository is from an earlier release, and nobody has said what its labels mean
        changed = {it for it in changed if it[0] != Kind.LABEL}
    present = shown - {(Kind.LABEL, it.lower()) for it in by_replies.values_list("name", flat=True)}

    def first_among(subjects: set[Subject], labels: dict[str, str] = mapping.labels) -> tuple[str, str] | None:
        return next(((it, name) for it, name in labels.items() if (Kind.LABEL, name.lower()) in subjects), None)

    added = first_among(changed & present, mapping.labels | {"": mapping.triage_label})
    if CLOSED in changed & shown and issue.close_reason in (Reason.DUPLICATE, Reason.NOT_PLANNED):
        # Many close a duplicate as not planned, and say the rest with a label.
        is_a_duplicate = Decision.DUPLICATE in (issue.close_reason, issue.decision, added and added[0])
        why = f"it was closed as {issue.get_close_reason_display().lower()}"
        return Decision.DUPLICATE if is_a_duplicate else Decision.DECLINED, why
    if added:
        return added[0], f"it got the label “{added[1]}”"
    if CLOSED in changed - shown:
        return "", "it was reopened"
    if (own := mapping.labels.get(issue.decision)) and (Kind.LABEL, own.lower()) in changed - shown:
        return (first_among(present) or ("",))[0], f"it lost the label “{own}”"
    return None


def _follow_assignees(issue: Issue, mapping: DecisionMapping, changed: set[Subject], shown: set[Subject]) -> None:
    """Follows a change of assignees on GitHub.

    GitHub can have several, and people with no account here. Ours stays for as long as they are one of them.
    """
    subjects = {pk: (Kind.ASSIGNEE, login.lower()) for pk, login in logins.by_account(mapping).items()}
    if (own := subjects.get(issue.assignee_id or 0)) in shown:
        return
    candidates = shown if own in changed else shown & changed
    known = User.objects.filter(pk__in=[pk for pk, it in subjects.items() if it in candidates], is_active=True)
    user = next((it for it in known.order_by("pk") if Access(it).holds(Role.MAINTAINER, issue)), None)
    if user or own in changed:
        _record(issue, decisions.assign(user), "that was done")
