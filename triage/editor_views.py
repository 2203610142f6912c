"""Taking a reproduction over: the editor, and the download."""

import io
import zipfile

from django.contrib.auth.models import User
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from reproductions.engine import export, stored
from reproductions.engine.options import Options
from reproductions.engine.scenario import FIRST, Scenario
from reproductions.engine.types import Claim
from triage import intake
from triage.editor import Editor
from triage.models import Issue
from triage.views import shown_issues


def edit_steps(request: HttpRequest, pk: int) -> HttpResponse:
    issue = get_object_or_404(shown_issues().exclude(run=None), pk=pk)
    assert issue.run and isinstance(request.user, User)
    claim, latest = stored.load(Claim, issue.run.claim), issue.edits.first()
    head, data = latest.number if latest else 0, request.POST.copy() if request.method == "POST" else None
    editor = Editor(_starting_point(issue, claim, request.GET.get("from", "")), claim.symptom, head, data)
    conflict = None
    if data is not None:
        gives_back = "automatic" in data
        options = None if gives_back else editor.options()
        based_on = data.get("based_on", "")
        if options or gives_back:
            if based_on == str(head) and intake.save_edit(issue, request.user, head, options):
                return redirect(issue)
            # What was typed stays in the form, and saving it again is a choice made in sight of the other edit.
            conflict = issue.edits.first()
            data["based_on"] = str(conflict.number if conflict else 0)
    context = {
        "issue": issue,
        "editor": editor,
        "edits": issue.edits.select_related("author", "run")[:50],
        "conflict": conflict,
    }
    return render(request, "triage/edit.html", context, status=409 if conflict else 400 if data is not None else 200)


def _starting_point(issue: Issue, claim: Claim, number: str) -> Options:
    """An earlier edit if one is asked for, else the latest, else what was last run, else what was pasted."""
    edit = (
        get_object_or_404(issue.edits, number=number) if number.isdecimal() and len(number) < 9 else issue.edits.first()
    )
    if edit and edit.chosen:
        return edit.chosen
    if issue.run and (result := issue.run.outcome) and result.scenario:
        return Options(written=result.scenario, doubt=result.doubt)
    return Options(written=Scenario({FIRST: "\n\n".join(it.text for it in claim.fragments if it.post == 0)}, ()))


@require_safe
def download(request: HttpRequest, pk: int, run_pk: int) -> FileResponse:
    issue = get_object_or_404(shown_issues(), pk=pk)
    result = get_object_or_404(issue.runs, pk=run_pk).outcome
    if not (result and result.scenario):
        raise Http404("This run ran nothing.")
    folder, buffer = f"tfrepro-{issue.number or issue.pk}", io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in export.files_of(result).items():
            entry = zipfile.ZipInfo(
                f"{folder}/{name}", (issue.run.created_at if issue.run else issue.received_at).timetuple()[:6]
            )
            entry.external_attr = (0o100755 if name.endswith(".sh") else 0o100644) << 16
            archive.writestr(entry, text)
    buffer.seek(0)
    return FileResponse(buffer, as_attachment=True, filename=f"{folder}.zip")
