"""Changes a proposal by what Terraform printed, so that its next run gets further."""

from dataclasses import replace
from itertools import product

from reproductions.engine.drafts import from_a_server
from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.edits import altered
from reproductions.engine.drafts.fix_errors import mend, placed
from reproductions.engine.drafts.missing import add_what_is_missing, says_not_found
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.assumptions import Completed
from reproductions.engine.model.claim import Symptom
from reproductions.engine.model.doubts import NeedsApi
from reproductions.engine.model.observation import StepResult
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.scenario import CONTRAST
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform.hcl.tree import item_at, replacement, walk


def by_errors(proposal: Proposal, outcome: Outcome, schema: Schema) -> bool:
    """Whether anything was changed. The schema is that of the release on which the last step ran."""
    if outcome.hits or outcome.fault:
        return False
    for step, result in zip(outcome.scenario.steps, outcome.observation.steps, strict=False):
        if step.role == "contrast" and not (result.changes or outcome.is_absent):
            return _another_contrast(proposal, result, schema)
    if outcome.scenario.has_state and outcome.doubt:
        return False
    if not outcome.observation.clean:
        if _plan_on_the_stand_in(proposal, outcome) or _fill_in(proposal, outcome):
            return True
        if _replace_hidden_names(proposal, outcome) or _add_what_is_missing(proposal, outcome, schema):
            return True
        return _mend_with_twins(proposal, outcome.last_step.configuration, outcome.observation.last.errors, schema)
    return not outcome.scenario.has_state and _switch_on(proposal.tested, outcome.observation.last)


def by_the_report(proposal: Proposal, outcome: Outcome, symptom: Symptom) -> bool:
    """Replaces names of ours in a real server's error with those in the reported error."""
    if outcome.hits or outcome.doubt or not (outcome.stand_in and outcome.stand_in.method == "server"):
        return False
    draft = proposal.drafts[outcome.last_step.configuration]
    pairs = product(outcome.observation.last.errors, symptom.errors)
    return any(from_a_server.use_reported_names(draft, *pair) for pair in pairs)


def _fill_in(proposal: Proposal, outcome: Outcome) -> bool:
    errors = outcome.observation.last.errors if outcome.scenario.emulated else ()
    lacking = {it.resource for it in errors if it.resource and proposal.profile.asks_for_more(it.message)}
    filled = [from_a_server.fill_in(draft, it) for draft in proposal.drafts.values() for it in sorted(lacking)]
    return any(filled)


def _replace_hidden_names(proposal: Proposal, outcome: Outcome) -> bool:
    errors = outcome.observation.last.errors if outcome.method == "server" else ()
    replaced = [from_a_server.replace_hidden_names(draft, it) for draft in proposal.drafts.values() for it in errors]
    return any(replaced)


def _plan_on_the_stand_in(proposal: Proposal, outcome: Outcome) -> bool:
    """Moves a first plan that asks the API onto the stand-in. A data source is left to a search."""
    was_refused = outcome.cause is not None and outcome.cause.kind == NeedsApi.REFUSED_CALL
    looks_up = any(it.name == "data" for it in proposal.tested.subjects)
    asks = (was_refused and not looks_up) or (proposal.tested.asks_to_plan and outcome.last_step.action == "plan")
    if not (asks and proposal.profile.stand_in) or proposal.emulated or outcome.scenario.has_state:
        return False
    proposal.emulated = True
    return True


def _add_what_is_missing(proposal: Proposal, outcome: Outcome, schema: Schema) -> bool:
    """Adds a resource that the reporter's account had, and that the empty stand-in says is not there."""
    last = outcome.observation.last
    failed = [call for call in last.calls if call.status >= 400]
    if not (outcome.scenario.emulated and outcome.failed_at_once and failed and says_not_found(failed[-1].answer)):
        return False
    resource = next((it.resource for it in last.errors if it.resource), None)
    added = [add_what_is_missing(it, resource, failed[-1].answer, schema) for it in proposal.drafts.values()]
    return any(added)


def _another_contrast(proposal: Proposal, result: StepResult, schema: Schema) -> bool:
    contrast, first = proposal.drafts[CONTRAST], proposal.drafts[proposal.steps[0].configuration]
    if result.errors and mend(contrast, result.errors, schema) and altered(first.subjects, contrast.subjects):
        return True
    if not proposal.spare_contrasts:
        return False
    proposal.drafts[CONTRAST] = proposal.spare_contrasts.pop(0)
    return True


def _mend_with_twins(proposal: Proposal, name: str, errors: tuple[Diagnostic, ...], schema: Schema) -> bool:
    """The other versions get the same mends, or the plan would show those as edits."""
    failed, release = proposal.drafts[name], proposal.release_of(name)
    errors = tuple(placed(failed, it) for it in errors)
    twins = [it for other, it in proposal.drafts.items() if other != name and proposal.release_of(other) == release]
    moved = [(twin, tuple(filter(None, (_in_twin(error, failed, twin) for error in errors)))) for twin in twins]

    def edited() -> set[str]:
        return {item.place for twin in twins for item in altered(failed.subjects, twin.subjects)}

    text, before = failed.text, edited()
    if not mend(failed, errors, schema):
        return False
    for twin, own in moved if failed.text != text else []:
        mend(twin, own, schema, only_edits=True)
    return before <= edited()  # a mend that undoes the edit leaves nothing to test


def _in_twin(error: Diagnostic, draft: Draft, twin: Draft) -> Diagnostic | None:
    if not (item := item_at(draft.items, error.line) if error.line else None):
        return None
    same = (it for it in walk(twin.items) if it.place == item.place and (it.is_block or it.value == item.value))
    return next((replace(error, line=it.line) for it in same), None)


def _switch_on(draft: Draft, plan: StepResult) -> bool:
    """Sets `count` to 1 where a variable's default gives no instance. The reporter's resource existed."""
    counts = (block.child("count") for block in draft.subjects if block.resource not in plan.planned)
    switches = [count for count in counts if count and "var." in count.value and not draft.as_written]
    draft.notes += [Completed.ONE_INSTANCE("count", it.address, "its variable's default gives none") for it in switches]
    return bool(switches) and draft.edit([replacement(count, "1", "one instance") for count in switches])
