"""What a maintainer's own steps and symptom come to, whether they were typed on the page or sent to the API."""

from dataclasses import replace

from django.contrib.auth.models import User
from django.db import transaction

from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim, Symptom, SymptomKind
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.result import HITS
from reproductions.engine.model.scenario import FIRST, Scenario
from reproductions.engine.symptoms import SYMPTOMS
from reproductions.engine.terraform.console_errors import errors_in, panic_in
from reproductions.engine.terraform.console_plans import changes_in
from reproductions.engine.terraform.value_match import typed_values
from reproductions.models import Run
from triage.checks import follow_ups
from triage.issues import verdicts
from triage.models import Edit, Issue, Proposal


def has_a_log(issue: Issue) -> bool:
    return bool(issue.latest_run and issue.latest_run.recording_id)


def behind_the_verdict(issue: Issue) -> Edit | None:
    """The edit that was in force when the verdict's run began."""
    return issue.edits.exclude(run__gt=issue.run_id or 0).select_related("author").first()


def starting_point(issue: Issue, edit: Edit | None) -> Options:
    """What the editor opens with: that edit, or else what was last run."""
    assert issue.run
    return edit.chosen if edit and edit.chosen else automatic_steps(issue.run)


def automatic_steps(run: Run) -> Options:
    """The steps that the run ran, or else the configuration that was pasted."""
    if (result := run.outcome) and result.scenario:
        return Options(written=result.scenario, doubt=result.doubt, caveat=result.caveat, supplied=result.supplied)
    fragments = stored.load(Claim, run.claim).fragments
    return Options(written=Scenario({FIRST: "\n\n".join(it.text for it in fragments if it.post == 0)}, ()))


def save(issue: Issue, author: User, based_on: int, options: Options | None, release: str | None = None) -> bool:
    """Stores an edit and runs it. Gives False if someone has saved another since the one that this is based on.

    With no options, tfrepro chooses the steps again. The release is tried beside the verdict, not in its place.
    """
    with transaction.atomic():
        issue = Issue.objects.select_for_update().get(pk=issue.pk)
        latest = issue.edits.first()
        if based_on != (latest.number if latest else 0):
            return False
        if options and (proposal := _proposed(issue, options)):
            if latest and latest.options:
                _add(issue, author, based_on + 1, None)
            elif not release:
                verdicts.repeat(issue, proposal)
                issue.activities.create(author=author, text="ran the proposal again, since its steps were not changed")
        elif not (release and options and _is_as_last_run(issue, latest, options)):
            _add(issue, author, based_on + 1, options)
        if release:
            follow_ups.start(issue, Run.Kind.RELEASE, release, author)
    return True


def _proposed(issue: Issue, options: Options) -> Proposal | None:
    """The proposal whose hit these very steps gave. Saving them untouched does not make them a maintainer's."""
    if options.symptom or options.provider_version or options.cli_version:
        return None
    for run in issue.runs.filter(verdict__in=HITS).exclude(proposals=None):
        if _tidied(automatic_steps(run)).written == _tidied(options).written:
            return run.proposals.first()
    return None


def _is_as_last_run(issue: Issue, latest: Edit | None, options: Options) -> bool:
    return latest == behind_the_verdict(issue) and _tidied(options) == _tidied(starting_point(issue, latest))


def _tidied(options: Options) -> Options:
    """The options without the white space that a form adds."""
    assert options.written
    texts = {name: text.strip() for name, text in options.written.configurations.items()}
    return replace(options, written=replace(options.written, configurations=texts))


def _add(issue: Issue, author: User, number: int, options: Options | None) -> None:
    assert issue.latest_run
    edit = issue.edits.create(number=number, author=author, options=options and stored.dump(options))
    edit.run = verdicts.start(issue, verdicts.claim_of(issue), issue.latest_run.recording_id, edit.chosen)
    edit.save(update_fields=["run"])
    text = f"saved edit {number} of the steps" if options else "went back to automatic steps"
    issue.activities.create(author=author, text=text)


def changed_symptom(symptom: Symptom, kind: SymptomKind, output: str, attributes: list[str]) -> Symptom:
    if symptom.text and (symptom.kind, "", list(symptom.attributes)) == (kind, output, attributes):
        return symptom
    if kind == SymptomKind.WRONG_VALUE:
        is_kept = symptom.kind == kind and not output
        return symptom if is_kept else Symptom(kind, addresses=symptom.addresses, values=typed_values(output))
    if kind == SymptomKind.HANG:
        return symptom if symptom.kind == kind else Symptom(kind, addresses=symptom.addresses)
    if output:
        errors = tuple(errors_in(output)[:20]) or (Diagnostic(output),)
        symptom = Symptom(kind, errors, panic_in(output), changes=changes_in(output))
    edited = replace(symptom, kind=kind, attributes=tuple(attributes), values=())
    if kind == SymptomKind.CRASH:
        edited = replace(edited, errors=(), changes=())
    else:
        edited = replace(edited, panic=None, **({"changes": ()} if edited.is_failure else {"errors": ()}))  # type: ignore[arg-type]
    if kind in (SymptomKind.ERROR, SymptomKind.CRASH) and not edited.text:
        raise BadInput(f"Paste the {'panic' if kind == SymptomKind.CRASH else 'error'} to look for.")
    return edited


def options_for(start: Options, reported: Symptom | None, scenario: Scenario, symptom: Symptom | None) -> Options:
    """The options for these steps. A doubt about what was generated holds until a maintainer changes it."""
    if symptom:
        SYMPTOMS[symptom.kind].watching(scenario, symptom)  # which refuses steps that cannot show it
    texts = [{name: text.strip() for name, text in it.configurations.items()} for it in (scenario, start.written) if it]
    is_untouched = texts[1:] == texts[:1] and symptom == (start.symptom or reported or symptom)
    kept = start if is_untouched else Options()
    own_symptom = None if symptom == reported else symptom
    return Options(written=scenario, symptom=own_symptom, doubt=kept.doubt, caveat=kept.caveat, supplied=kept.supplied)
