"""What a maintainer's own steps and symptom come to, whether they were typed on the page or sent to the API."""

from dataclasses import replace

from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim, Symptom, SymptomKind
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.scenario import FIRST, Scenario
from reproductions.engine.terraform.console_errors import errors_in, panic_in
from reproductions.engine.terraform.console_plans import changes_in
from triage.models import Edit, Issue


def starting_point(issue: Issue, edit: Edit | None) -> Options:
    """That edit, else what was last run, else what was pasted."""
    assert issue.run
    if edit and edit.chosen:
        return edit.chosen
    if (result := issue.run.outcome) and result.scenario:
        return Options(written=result.scenario, doubt=result.doubt, caveat=result.caveat, supplied=result.supplied)
    fragments = stored.load(Claim, issue.run.claim).fragments
    return Options(written=Scenario({FIRST: "\n\n".join(it.text for it in fragments if it.post == 0)}, ()))


def changed_symptom(symptom: Symptom, kind: SymptomKind, output: str, attributes: list[str]) -> Symptom:
    if output:
        errors = tuple(errors_in(output)[:20]) or (Diagnostic(output),)
        symptom = Symptom(kind, errors, panic_in(output), changes=changes_in(output))
    edited = replace(symptom, kind=kind, attributes=tuple(attributes))
    if kind == SymptomKind.CRASH:
        edited = replace(edited, errors=(), changes=())
    else:
        edited = replace(edited, panic=None, **({"changes": ()} if edited.is_failure else {"errors": ()}))  # type: ignore[arg-type]
    if kind in (SymptomKind.ERROR, SymptomKind.CRASH) and not edited.text:
        raise BadInput(f"Paste the {'panic' if kind == SymptomKind.CRASH else 'error'} to look for.")
    return edited


def options_for(start: Options, reported: Symptom | None, scenario: Scenario, symptom: Symptom | None) -> Options:
    """A doubt about what was generated holds until a maintainer changes it."""
    texts = [{name: text.strip() for name, text in it.configurations.items()} for it in (scenario, start.written) if it]
    is_untouched = texts[1:] == texts[:1] and symptom == (start.symptom or reported or symptom)
    kept = start if is_untouched else Options()
    own_symptom = None if symptom == reported else symptom
    return Options(written=scenario, symptom=own_symptom, doubt=kept.doubt, caveat=kept.caveat, supplied=kept.supplied)
