"""Taking a reproduction over: the editor and its revisions."""

from dataclasses import dataclass

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.options import Options
from triage.issues import edits, intake
from triage.models import Edit, Issue, Role
from triage.pages.editor_form import Editor
from triage.pages.evidence import changed_lines
from triage.security.access import Access

MOST_REVISIONS = 20


def edit_steps(request: HttpRequest, pk: int) -> HttpResponse:
    may = Access.of(request)
    if not (issue := may.issue(Role.MAINTAINER, pk=pk)).run:
        raise Http404("It has not been read yet.")
    claim, latest = stored.load(Claim, issue.run.claim), issue.edits.first()
    head, data = latest.number if latest else 0, request.POST.copy() if request.method == "POST" else None
    number = request.GET.get("from", "")
    earlier = get_object_or_404(issue.edits, number=number) if number.isdecimal() and len(number) < 9 else None
    start, conflict = edits.starting_point(issue, earlier or latest), None
    gives_back = "automatic" in request.POST
    editor = Editor(start, claim.symptom, head, None if gives_back else data, bool(issue.run.recording_id))
    if data is not None and (gives_back or (options := editor.options())):
        if data.get("based_on") == str(head) and intake.save_edit(
            issue, may.user, head, None if gives_back else options
        ):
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
        "revisions": _revisions(issue),
        "releases": dict.fromkeys(filter(None, named)),
        "result": issue.run.outcome,
        "conflict": conflict,
    }
    return render(request, "triage/edit.html", context, status=409 if conflict else 400 if data is not None else 200)


@dataclass(frozen=True)
class Revision:
    edit: Edit
    lines: list[tuple[str, str]]  # how it differs from what was there before


def _revisions(issue: Issue) -> list[Revision]:
    edits = list(issue.edits.select_related("author", "run")[:MOST_REVISIONS])
    texts = [_as_text(edit.chosen) if edit.options else None for edit in edits]
    revisions = []
    for edit, text, earlier in zip(edits, texts, [*texts[1:], None], strict=False):
        if text and not earlier:
            automatic = issue.runs.filter(pk__lt=edit.run_id or 0).exclude(result=None).order_by("-pk").first()
            earlier = _as_text(Options(written=automatic.outcome.scenario)) if automatic and automatic.outcome else ""
        revisions.append(Revision(edit, changed_lines(earlier or "", text) if text else []))
    return revisions


def _as_text(options: Options | None) -> str:
    scenario, symptom = options and options.written, options and options.symptom
    lines = [f"Step {number}: {step}" for number, step in enumerate(scenario.steps if scenario else (), 1)]
    if scenario and scenario.emulated:
        lines.append("Against the emulator")
    if scenario and scenario.replayed:
        lines.append("Against the debug log")
    lines += [f"Symptom: {symptom.kind} {' '.join(symptom.attributes)}", symptom.text] if symptom else []
    versions = {"Provider": options.provider_version, "Terraform": options.cli_version} if options else {}
    lines += [f"{name} {version}" for name, version in versions.items() if version]
    configurations = scenario.configurations if scenario else {}
    return "\n".join([*lines, *(f"# {name}\n{text.strip()}" for name, text in configurations.items())])
