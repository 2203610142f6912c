"""The two kinds that validate can show: empty-values and false-requires."""

from reproductions.engine.audits.fields import Field
from reproductions.engine.audits.make_valid import is_demand, is_rivalry, is_too_many, named_in, refused_by, settle
from reproductions.engine.audits.min_config import Draft, Subject
from reproductions.engine.audits.probes import UNKNOWN_INPUT, Inquiry, ask
from reproductions.engine.audits.survey import NO_CONFIGURATION, Clean, Outcome, Survey, lead, skip
from reproductions.engine.audits.types import Skip
from reproductions.engine.model.printed import Diagnostic

JUNK = '"@ junk!"'
# By type: what a validator should refuse, and the empty value. A range that starts at 0 takes 1 too, and has no hole.
_PAIRS = {"string": (JUNK, '""'), "number": ("1", "0")}


def empty_values(subject: Subject) -> Inquiry[list[Outcome]]:
    return Survey(lambda field: bool(_pair(field)), unknowns=True).of(subject, _lets_empty_through)


def false_requires(subject: Subject) -> Inquiry[list[Outcome]]:
    return Survey(lambda field: field.type == "bool" and not field.is_required, unknowns=True).of(subject, _demands)


def _pair(field: Field) -> tuple[str, ...]:
    match field.type:
        case ["list" | "set", str(element)]:
            return tuple(f"[{it}]" for it in _PAIRS.get(element, ()))
    return _PAIRS.get(str(field.type), ())


def _lets_empty_through(draft: Draft, field: Field) -> Inquiry[Outcome]:
    junk, empty = _pair(field)
    control = yield from settle(draft.with_(field, junk), field, unknowns=True, is_pinned=True)
    if control.answer.is_clean:
        return _unless_hidden(control.draft, field)
    refusals = [it for it in control.answer.errors if _may_refuse(it, control.draft, field)]
    if not refusals:
        return skip(draft.subject, field, control.answer)
    test = control.draft.with_(field, empty)
    answer = yield from ask(test.probe)
    if answer.is_clean:
        evidence = f"{field.name} = {empty} is accepted, and {junk} is refused: {control.answer.words}"
        return lead(field.dotted, evidence, test.probe, control.draft.probe)
    is_refused = any(_may_refuse(it, test, field) for it in answer.errors)
    # The same error for both may be about neither value: a list needs more elements, or it points at no value.
    is_its_own = "item minimum" not in answer.words and any(refused_by(it, test) is field for it in answer.errors)
    takes_another = draft.values.get(field.path, UNKNOWN_INPUT) != UNKNOWN_INPUT
    is_telling = is_its_own or takes_another or answer.gist != control.answer.gist
    return Clean() if is_refused and is_telling else skip(draft.subject, field, answer)


def _may_refuse(error: Diagnostic, draft: Draft, field: Field) -> bool:
    return not (is_demand(error) or is_rivalry(error)) and refused_by(error, draft) in (field, None)


def _demands(draft: Draft, field: Field) -> Inquiry[Outcome]:
    control, test = draft.without(field), draft.with_(field, "false")
    unset, answer = yield [control.probe, test.probe]
    if answer.is_clean:
        return _unless_hidden(test, field)
    if unset.is_clean and any(_wants_another(it, test) for it in answer.errors):
        evidence = f"It is valid without {field.name}, and with {field.name} = false it is not: {answer.words}"
        return lead(field.dotted, evidence, test.probe, control.probe)
    # The SDK looks at conflicts after demands, but stops before them if it has more than one of a group.
    only_conflicts = answer.errors and all("conflicts with" in it.message for it in answer.errors)
    return Clean() if only_conflicts else skip(draft.subject, field, answer)


def _wants_another(error: Diagnostic, draft: Draft) -> bool:
    """Whether the error demands an unset argument, and is not about a flag that must be true or is one too many."""
    named = named_in(error, draft)
    present = [it for it in named if it.path in draft.values]
    return is_demand(error) and len(present) < len(named) and not is_too_many(error, present)


def _unless_hidden(draft: Draft, field: Field) -> Outcome:
    if not draft.has_unknown_around(field):
        return Clean()
    detail = "Another value in its block had to be left unknown, and then the block may not be validated."
    return Skip(draft.subject.resource, field.dotted, NO_CONFIGURATION, detail)
