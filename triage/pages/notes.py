"""Adding, changing and deleting a private note."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from triage.editing import notes
from triage.models import Role
from triage.pages.forms import NoteForm
from triage.pages.issue import render_issue
from triage.pages.posting import takes_a_form
from triage.security.access import Access


@takes_a_form
def add_note(request: HttpRequest, pk: int) -> HttpResponse:
    may = Access.of(request)
    issue, form = may.issue(Role.MAINTAINER, pk=pk), NoteForm(request.POST)
    if not form.is_valid():
        return render_issue(request, issue, status=400, note_form=form)
    notes.leave(issue, may.user, form.cleaned_data["note"])
    return redirect(f"{issue.get_absolute_url()}#timeline")


def change_note(request: HttpRequest, pk: int, note_pk: int) -> HttpResponse:
    may = Access.of(request)
    note = notes.found(may, pk, note_pk)
    form = NoteForm(request.POST if request.method == "POST" else None, initial={"note": note.note})
    if "delete" in request.POST:
        notes.delete(may, note)
    elif form.is_valid():
        notes.edit(may, note, form.cleaned_data["note"])
    else:
        context = {"issue": note.issue, "note": note, "form": form}
        return render(request, "triage/note.html", context, status=400 if form.is_bound else 200)
    return redirect(f"{note.issue.get_absolute_url()}#timeline")
