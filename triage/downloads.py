"""The files that the pages and the API both give."""

import io
import zipfile

from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import get_object_or_404

from reproductions import recordings
from reproductions.engine.export import acceptance, steps_folder
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.result import Verdict
from reproductions.models import Run
from triage.debug_logs import logs
from triage.models import Issue, Role
from triage.security import encryption
from triage.security.access import Access


def go_test(issue: Issue, run: Run) -> HttpResponse:
    if not ((result := run.best) and result.verdict == Verdict.REPRODUCED):
        raise Http404("This run reproduced nothing.")
    test = acceptance.go_test(result, issue.title, issue.number)
    disposition = {"Content-Disposition": f'attachment; filename="{test.path.rpartition("/")[2]}"'}
    return HttpResponse(test.text, content_type="text/plain; charset=utf-8", headers=disposition)


def folder(issue: Issue, run: Run) -> FileResponse:
    if not ((result := run.best) and result.scenario):
        raise Http404("This run ran nothing.")
    recording = recordings.of(run) if result.scenario.replayed else None
    if result.scenario.replayed and not recording:
        raise Http404("The debug log that this run replayed has been removed.")
    top, buffer = f"tfrepro-{issue.number or issue.pk}", io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in steps_folder.files_of(result, recording).items():
            entry = zipfile.ZipInfo(f"{top}/{name}", run.created_at.timetuple()[:6])
            entry.external_attr = (0o100755 if name.endswith(".sh") else 0o100644) << 16
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED)
    buffer.seek(0)
    return FileResponse(buffer, as_attachment=True, filename=f"{top}.zip")


def original_log(may: Access, pk: int, log_pk: int) -> FileResponse:
    """A log with its secrets. It gets a name of ours, since a stranger's could end in .html or .bat."""
    issue = may.issue(Role.MAINTAINER, pk=pk)
    try:
        data = logs.original(get_object_or_404(issue.logs, pk=log_pk))
    except encryption.WrongKey as error:
        raise BadInput(f"The original cannot be opened. {error}") from None
    name, headers = f"tfrepro-{issue.number or issue.pk}-{log_pk}.log", {"Cache-Control": "no-store"}
    kind = "application/octet-stream"
    return FileResponse(io.BytesIO(data), as_attachment=True, filename=name, content_type=kind, headers=headers)
