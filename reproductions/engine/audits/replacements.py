"""replacements: which edits force replacement, and where that differs between two releases."""

from dataclasses import dataclass, field
from functools import partial

from reproductions.engine.audits.fields import Field
from reproductions.engine.audits.make_valid import settle
from reproductions.engine.audits.min_config import Draft, Subject
from reproductions.engine.audits.priors import prior_of
from reproductions.engine.audits.probes import Answer, Inquiry, Probe, ask, gathered, together
from reproductions.engine.audits.survey import Clean, Outcome, Survey, lead, skip
from reproductions.engine.audits.types import Skip
from reproductions.engine.audits.validators import JUNK
from reproductions.engine.terraform.changes import are_related
from reproductions.engine.terraform.hcl import literals
from reproductions.engine.terraform.values import choices_in

MOST_VARIANTS = 12
Edits = dict[str, tuple[Draft, Draft]]  # before and after, by what is done


@dataclass(frozen=True)
class _Edit:
    test: Probe
    control: Probe
    forces: bool
    is_ignored: bool  # whether it plans nothing at all


@dataclass
class _Tried:
    """The edits of one field, by their description."""

    path: str
    edits: dict[str, _Edit] = field(default_factory=dict)
    skips: list[Skip] = field(default_factory=list)

    @property
    def forcing(self) -> list[str]:
        return [name for name, it in self.edits.items() if it.forces]


def replacements(subject: Subject) -> Inquiry[list[Outcome]]:
    return [it if isinstance(it, Skip) else _outcome(it) for it in (yield from _survey(subject))]


def changed_replacements(pairs: list[tuple[Subject, Subject]]) -> Inquiry[list[Outcome]]:
    """The edits on which two releases differ. They take turns, since only one provider is warm at a time."""
    then = yield from together(_survey(old) for old, _ in pairs)
    now = yield from together(_survey(new) for _, new in pairs)
    outcomes: list[Outcome] = []
    for (old, new), before, after in zip(pairs, then, now, strict=True):
        known = {it.path: it for it in before if isinstance(it, _Tried)}
        outcomes += [it if isinstance(it, Skip) else _compared(known.get(it.path), it, old, new) for it in after]
    return outcomes


def _outcome(tried: _Tried) -> Outcome:
    if not tried.forcing:
        return tried.skips[0] if tried.skips else Clean()
    edit = tried.edits[tried.forcing[0]]
    evidence = f"Replacement is forced by {'; '.join(tried.forcing)}."
    return lead(tried.path, evidence, edit.test, edit.control, *_probes(tried, tried.forcing))


def _compared(before: _Tried | None, after: _Tried, old: Subject, new: Subject) -> Outcome:
    shared = [name for name in after.edits if before and name in before.edits]
    if not (before and shared):
        return next(iter(after.skips), Skip(new.resource, after.path, "It could not be edited on the earlier release"))
    changed = [name for name in shared if before.edits[name].forces != after.edits[name].forces]
    if not changed:
        return next(iter([*after.skips, *before.skips]), Clean())
    sentences = [
        f"Replacement is forced on {on.release}, and not on {off.release}, by {'; '.join(names)}."
        for on, off, tried in ((new, old, after), (old, new, before))
        if (names := [name for name in changed if name in tried.forcing])
    ]
    edit, others = after.edits[changed[0]], [*_probes(before, changed), *_probes(after, changed)]
    return lead(after.path, " ".join(sentences), edit.test, edit.control, *others, sort="changed")


def _probes(tried: _Tried, names: list[str]) -> list[Probe]:
    return [probe for name in names for probe in (tried.edits[name].test, tried.edits[name].control)]


def _survey(subject: Subject) -> Inquiry[list[_Tried | Skip]]:
    variants = yield from _variants(subject)
    return (
        yield from Survey(lambda field: field.is_value or not field.is_required).of(subject, partial(_try_in, variants))
    )


def _variants(subject: Subject) -> Inquiry[dict[str, Draft]]:
    """A draft for each value of a choice that forces replacement, since other rules often depend on it."""
    base = yield from settle(Draft(subject).with_(subject.root), subject.root)
    strings = [it for it in subject.root.arguments if it.type == "string" and base.answer.is_clean]
    return dict((yield from gathered(_sorts(base.draft, it) for it in strings))[:MOST_VARIANTS])


def _sorts(draft: Draft, field: Field) -> Inquiry[list[tuple[str, Draft]]]:
    refused = yield from ask(draft.with_(field, JUNK).probe)
    choices = next(filter(None, map(choices_in, refused.errors)), [])
    if not 1 < len(choices) <= MOST_VARIANTS or not (yield from _try(draft, field)).forcing:
        return []
    found = yield from together(settle(draft.with_(field, it), field, is_pinned=True) for it in choices)
    return [(f"{field.name} = {it.draft.values[field.path]}", it.draft) for it in found if it.answer.is_clean]


def _try_in(variants: dict[str, Draft], draft: Draft, field: Field) -> Inquiry[_Tried]:
    tried = yield from _try(draft, field)
    if len(field.path) > 1 or (tried.edits and len(tried.forcing) == len(tried.edits)):
        return tried
    others = {name: it for name, it in variants.items() if not name.startswith(f"{field.name} =")}
    plainly = tried.forcing
    for name, found in zip(others, (yield from together(_try(it, field) for it in others.values())), strict=True):
        tried.edits |= {f"{edit} when {name}": it for edit, it in found.edits.items() if edit not in plainly}
    return tried


def _try(draft: Draft, field: Field) -> Inquiry[_Tried]:
    tried = _Tried(field.dotted)
    found = yield from settle(draft.with_(field), field)
    if found.answer.is_clean:
        found = yield from settle(found.draft, field, "plan")
    if not found.answer.is_clean:
        return _Tried(field.dotted, skips=[skip(draft.subject, field, found.answer)])
    edits = yield from _changes(found.draft, field)
    if field.is_value and not edits:
        tried.skips.append(Skip(draft.subject.resource, field.dotted, "No second valid value was found"))
    lacking = found.draft.without(field)
    # Where the API would give a value, a made-up state has none, and setting one would look like a change.
    if not (field.is_required or field.is_computed) and (yield from ask(lacking.probe)).is_clean:
        edits["removing it"] = found.draft, lacking
        edits["adding it"] = lacking, found.draft
    elif not field.is_value:
        tried.skips.append(Skip(draft.subject.resource, field.dotted, "It cannot be added or removed by itself"))
    results = yield from together(_edit(*pair, field) for pair in edits.values())
    tried.edits = {name: it for name, it in zip(edits, results, strict=True) if isinstance(it, _Edit)}
    tried.skips += [it for it in results if isinstance(it, Skip)]
    # A schema does not say which blocks the API fills in. They are those whose removal changes nothing.
    if (removal := tried.edits.get("removing it")) and removal.is_ignored:
        tried.edits.pop("adding it", None)
    # The provider may ignore these values alone, and replace for others.
    if (chief := tried.edits.get("changing it" if field.is_value else "removing it")) and chief.is_ignored:
        tried.skips.append(Skip(draft.subject.resource, field.dotted, "The edit plans no change"))
    return tried


def _changes(draft: Draft, field: Field) -> Inquiry[Edits]:
    value = draft.values[field.path]
    if not field.is_value or not (varied := literals.varied(value)):
        return {}
    found = yield from settle(draft.with_(field, varied), field, avoid=value)
    other = draft.with_(field, found.draft.values[field.path])
    if not found.answer.is_clean or other.values != found.draft.values or other.values == draft.values:
        return {}
    edits = {"changing it": (draft, other)}
    if field.nesting != "single" and (parts := literals.elements(value)):
        last = (literals.elements(other.values[field.path]) or parts)[-1]
        longer = draft.with_(field, literals.joined(value, [*parts, f"other_{last}" if value[0] == "{" else last]))
        if (yield from ask(longer.probe)).is_clean:
            edits |= {"adding an element": (draft, longer), "removing an element": (longer, draft)}
    return edits


def _edit(before: Draft, after: Draft, field: Field) -> Inquiry[_Edit | Skip]:
    if isinstance(prior := (yield from prior_of(before, field)), Skip):
        return prior
    answer = yield from ask(prior.then(after))
    if not answer.planned:
        return skip(before.subject, field, answer, "The edit is refused")
    forces = bool(answer.change and answer.change.action == "replace")
    if forces and not _is_forced_by(field, answer):
        return skip(before.subject, field, answer, "Something else forces replacement, perhaps the made-up state")
    return _Edit(prior.then(after), prior.control, forces, answer.is_empty_plan)


def _is_forced_by(field: Field, answer: Answer) -> bool:
    return any(are_related(it, field.path) for it in (answer.change.forced_by if answer.change else ()))
