"""Private notes. Only its author can change one; an administrator can also delete it."""

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.shortcuts import get_object_or_404

from triage.erasing import indexes
from triage.models import Activity, Issue, Role
from triage.security.access import Access
from triage.security.masking import masked_document


def leave(issue: Issue, author: User, text: str) -> Activity:
    last = issue.activities.last()
    if last and (last.author, last.note) == (author, masked_document(text)):  # a double click
        return last
    return issue.activities.create(author=author, text="left a private note", note=text)


def found(may: Access, pk: int, note_pk: int) -> Activity:
    return get_object_or_404(may.issue(Role.MAINTAINER, pk=pk).activities.exclude(note=""), pk=note_pk)


def edit(may: Access, note: Activity, text: str) -> Activity:
    if note.author != may.user:
        raise PermissionDenied("Only its author can change a note.")
    note.text, note.note = "left a private note, and edited it", text
    note.save(update_fields=["text", "note"])
    indexes.ask_to_compact()
    return note


def delete(may: Access, note: Activity) -> None:
    if not (note.author == may.user or may.holds(Role.ADMINISTRATOR, note.issue)):
        raise PermissionDenied("Only its author or an administrator can delete a note.")
    note.delete()
    indexes.ask_to_compact()
    note.issue.activities.create(author=may.user, text="deleted a private note")
