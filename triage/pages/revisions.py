"""An issue's edits, each with how it differs from what was there before."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from reproductions.engine.model import stored
from reproductions.engine.model.options import Options
from reproductions.engine.model.scenario import Step
from reproductions.models import Run
from triage.editing import edits
from triage.models import Edit, Issue
from triage.pages.evidence import changed_lines

MOST_SHOWN = 20


@dataclass(frozen=True)
class Revision:
    edit: Edit
    lines: list[tuple[str, str]]


def of(issue: Issue) -> list[Revision]:
    found = list(issue.edits.select_related("author", "run")[: MOST_SHOWN + 1])
    return [
        Revision(edit, changed_lines(_before(issue, edit, earlier), _as_text(edit.chosen)) if edit.chosen else [])
        for edit, earlier in zip(found[:MOST_SHOWN], [*found[1:], None], strict=False)
    ]


def _before(issue: Issue, edit: Edit, earlier: Edit | None) -> str:
    if earlier and earlier.chosen:
        return _as_text(earlier.chosen)
    verdicts = issue.runs.filter(kind=Run.Kind.VERDICT, pk__lt=edit.run_id or 0).order_by("pk")
    run = verdicts.exclude(result=None).last() or verdicts.last()
    return _as_text(edits.automatic_steps(run)) if run else ""


def _as_text(options: Options) -> str:
    scenario, symptom = options.written, options.symptom
    assert scenario
    lines = [line for number, step in enumerate(scenario.steps, 1) for line in _step_lines(number, step)]
    if scenario.emulated:
        lines.append("Against what stands in for the API")
    lines += [f"Its {name}: {value}" for name, value in scenario.setup.items()]
    if scenario.replayed:
        lines.append("Against the debug log")
    lines += [f"Symptom: {symptom.kind} {' '.join(symptom.attributes)}", symptom.text] if symptom else []
    versions = {"Provider": options.provider_version, "Terraform": options.cli_version}
    lines += [f"{name} {version}" for name, version in versions.items() if version]
    return "\n".join([*lines, *(f"# {name}\n{text.strip()}" for name, text in scenario.configurations.items())])


def _step_lines(number: int, step: Step) -> Iterator[str]:
    yield f"Step {number}: {step}"
    for name, value in stored.plain(step).items():
        if value and name not in ("action", "configuration", "role", "release", "address", "elsewhere"):
            for it in value if isinstance(value, list) else [value]:
                yield f"  {name}: {json.dumps(it, ensure_ascii=False)}"
