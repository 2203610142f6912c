"""breaking-changes: what two schemas show to be removed, required or of another type, with a run that fails by it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from reproductions.engine.audits.fields import Field
from reproductions.engine.audits.make_valid import settle
from reproductions.engine.audits.min_config import Draft, Subject
from reproductions.engine.audits.probes import Inquiry, Probe, together
from reproductions.engine.audits.state_shape import state_shape
from reproductions.engine.audits.survey import TOO_MANY_CHANGES, Clean, Lead, Outcome, lead, on_release
from reproductions.engine.audits.types import Finding, Skip
from reproductions.engine.judges import state_hints
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.messages import names_in

PROVIDER = "provider"  # stands for the provider block among the resource types
MOST_CHANGES = 100  # in one resource type


@dataclass(frozen=True)
class _Change:
    old: Subject
    new: Subject
    field: Field  # as it was, unless it is newly required
    sort: str
    words: str

    @property
    def as_schemas_show(self) -> Lead:
        evidence = f"{self.words} The schemas show this, and no configuration that was tried fails by it."
        return Lead(Finding(self.old.resource, self.field.dotted, evidence, self.sort, "providers schema -json"), ())


def breaking_changes(pairs: list[tuple[Subject, Subject]]) -> Inquiry[list[Outcome]]:
    """What breaks between each pair of releases. A type that is gone has an empty root on the later release."""
    outcomes: list[Outcome] = []
    changes: list[_Change] = []
    for old, new in pairs:
        compared = list(_compared(old, new, old.root, new.root))
        own = sorted(filter(None, compared), key=lambda it: len(it.field.path))
        changes += own[:MOST_CHANGES]
        outcomes.append(Clean(len(compared) - len(own)))
        if rest := own[MOST_CHANGES:]:
            outcomes.append(Skip(old.resource, "", TOO_MANY_CHANGES, count=len(rest)))
    outcomes += [it.as_schemas_show for it in changes if it.old.resource == PROVIDER]
    changes = [it for it in changes if it.old.resource != PROVIDER]
    # One release after the other, since only one provider is warm at a time.
    uses = yield from together(map(_uses, changes))
    outcomes += yield from together(map(_shown, changes, uses))
    stored = [
        (old, new) for old, new in pairs if new.root.described and not re.match(rf"{PROVIDER}$|.*\.", old.resource)
    ]
    for found in (yield from together(state_shape(*pair) for pair in stored)):
        outcomes += [_of_state(it) for it in found if not isinstance(it, Clean)]
    return outcomes


def _of_state(outcome: Lead | Skip) -> Outcome:
    return replace(outcome, finding=replace(outcome.finding, sort="state")) if isinstance(outcome, Lead) else outcome


def _compared(old: Subject, new: Subject, was: Field, now: Field | None) -> Iterator[_Change | None]:
    """None for each field that is as it was."""
    if not (now and now.described):
        yield _Change(old, new, was, "removed", f"It is in {old.release}, and not in {new.release}.")
    elif was.is_settable and not now.is_settable:
        yield _Change(old, new, was, "removed", f"It can be set in {old.release}, and only read in {new.release}.")
    else:
        if was.path:
            before, after = _type(was, was.is_settable), _type(now, was.is_settable)
            words = f"It was {before} in {old.release}, and is {after} in {new.release}."
            yield None if before == after else _Change(old, new, was, "type", words)
        if not (was.is_value or now.is_value):
            yield from _compared_inside(old, new, was, now)


def _compared_inside(old: Subject, new: Subject, was: Field, now: Field) -> Iterator[_Change | None]:
    for name, child in was.children.items():
        yield from _compared(old, new, child, now.children.get(name))
    required = {it.name for it in was.arguments if it.is_required}
    for child in now.arguments if was.is_settable else ():
        if child.is_required and child.name not in required:
            yield _Change(old, new, child, "required", f"It is required in {new.release}, and not in {old.release}.")


def _type(field: Field, is_written: bool) -> str:
    """Its type in words. Blocks and objects are written differently, and read alike."""
    if field.is_value:
        return state_hints.in_words(field.type)
    objects = "blocks" if field.is_block and is_written else "objects"
    return f"a single {objects[:-1]}" if field.nesting == "single" else f"a {field.nesting} of {objects}"


def _uses(change: _Change) -> Inquiry[list[Probe]]:
    """Configurations for the earlier release that depend on what changed: one sets it, and one refers to it."""
    old, field = change.old, change.field
    kept = old.root.at(field.path[:-1]) if change.sort == "required" else field if field.is_settable else None
    found = yield from settle(Draft(old).with_(kept or old.root), kept or old.root, unknowns=True)
    draft = found.draft.without(field) if change.sort == "required" else found.draft
    probes = [draft.probe] if kept else []
    if field.path and change.sort != "required":
        base = yield from settle(Draft(old).with_(old.root), old.root, unknowns=True)
        probes.append(replace(base.draft.probe, reference=_reference(old.root, field)))
    answers = yield probes
    return [probe for probe, answer in zip(probes, answers, strict=True) if answer.is_clean]


def _reference(root: Field, field: Field) -> str:
    text, holder = "{}", root
    for name in field.path:
        holder = holder.children[name]
        forms = {"list": "@[0]", "set": "tolist(@)[0]", "map": '@["example"]'}
        text = forms.get(holder.nesting, "@").replace("@", f"{text}.{name}")
    return text


def _is_about(name: str, error: Diagnostic) -> bool:
    """Whether the error names the argument. A bare word will not do, since "type" and "value" are also English."""
    is_marked = re.search(rf"\bBlock (?:\S+\.)?{name}\b|\bthe (?:\S+\.)?{name} attribute", one_line(error.message))
    return name in names_in(error) or bool(is_marked or re.search(rf"\b{name}\b", error.code))


def _shown(change: _Change, uses: list[Probe]) -> Inquiry[Outcome]:
    tests = [on_release(it, change.new) for it in uses]
    name = change.field.name if change.field.path else change.old.resource.removeprefix("data.")
    for control, test, answer in zip(uses, tests, (yield tests), strict=True):
        # Other changes to the same type can fail it too.
        for error in (it for it in answer.errors if _is_about(name, it)):
            evidence = f"{change.words} {one_line(error.message)[:600]}"
            return lead(change.field.dotted, evidence, test, control, sort=change.sort)
    return change.as_schemas_show
