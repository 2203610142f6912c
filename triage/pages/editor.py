"""Taking a reproduction over: the editor."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from triage.editing import edits
from triage.issues import verdicts
from triage.models import Role
from triage.pages import revisions
from triage.pages.editor_form import Editor
from triage.security.access import Access


def edit_steps(request: HttpRequest, pk: int) -> HttpResponse:
    may = Access.of(request)
    if not (issue := may.issue(Role.MAINTAINER, pk=pk)).run:
        raise Http404("It has not been read yet.")
    claim, latest = verdicts.claim_of(issue), issue.edits.first()
    head, data = latest.number if latest else 0, request.POST.copy() if request.method == "POST" else None
    number = request.GET.get("from", "")
    earlier = get_object_or_404(issue.edits, number=number) if number.isdecimal() and len(number) < 9 else None
    start, conflict = edits.starting_point(issue, earlier or latest), None
    gives_back = "automatic" in request.POST
    editor = Editor(start, claim.symptom, head, None if gives_back else data, edits.has_a_log(issue))
    options = editor.options()
    if data is not None and (gives_back or options):
        if data.get("based_on") == str(head) and edits.save(issue, may.user, head, options, editor.other_release):
            return redirect(issue)
        # What was typed stays in the form, and saving it again is a choice made in sight of the other edit.
        conflict = issue.edits.first()
        data["based_on"] = str(conflict.number if conflict else 0)
    facts = issue.facts or {}
    named = [facts.get(it) for it in ("last_working", "provider_version", "released_in")] + facts.get(
        "also_failing", []
    )
    context = {
        "issue": issue,
        "editor": editor,
        "revisions": revisions.of(issue),
        "releases": dict.fromkeys(filter(None, named)),
        "result": issue.run.outcome,
        "conflict": conflict,
    }
    return render(request, "triage/edit.html", context, status=409 if conflict else 400 if data is not None else 200)
