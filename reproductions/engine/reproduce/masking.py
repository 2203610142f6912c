"""The last masking, by the release's own schema. It comes first, so nothing that a run leaves holds a secret."""

import json
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from reproductions.engine.model.claim import Claim, Event
from reproductions.engine.model.options import Options
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.recording import Recording
from reproductions.engine.model.runner import Erasing, Progress
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.secrets import by_schema
from reproductions.engine.secrets.literals import Span
from reproductions.engine.secrets.masks import MASK, Masks, as_log_mask
from reproductions.engine.secrets.spellings import is_distinct
from reproductions.engine.secrets.usable import usable

_TOLD = (
    *("symptom", "history", "unread_steps", "unexplained", "mentions"),
    *("fixtures", "tampering", "expected", "quotations"),
)


def masked_by(schema: Schema, claim: Claim, options: Options, progress: Progress) -> tuple[Claim, Options]:
    """The two as they are to be run. A caller that has stored them is told what to erase."""
    claim, options, masks = _hidden(schema, claim, options)
    if masks.given:
        history = tuple(_told_of(event, masks) for event in claim.history)
        claim, options = _repeats_hidden(replace(claim, history=history), options, masks)
        distinct = {value: mask for value, mask in masks.given.items() if is_distinct(value, "password")}
        if distinct and isinstance(progress, Erasing):
            progress.erase(distinct)
    run = {name: _mapped(getattr(claim, name), usable) for name in ("fragments", "history", "recorded")}
    given = {name: _mapped(getattr(options, name), usable) for name in ("written", "proposal", "recorded")}
    return replace(claim, **run), replace(options, **given)


def _hidden(schema: Schema, claim: Claim, options: Options) -> tuple[Claim, Options, Masks]:
    """In the configurations and states. The lines that errors quote only add to the secrets that are known."""
    steps = options.written.steps if options.written else ()
    errors = claim.symptom.errors if claim.symptom else ()
    resources = [*claim.resources, *(it.resource for it in errors if it.resource)]
    states = [*claim.recorded, *options.recorded, *(it for step in steps for it in step.recorded)]
    texts = [
        *((fragment.text, resources) for fragment in claim.fragments),
        *((text, resources) for text in (options.proposal.configurations.values() if options.proposal else ())),
        *((error.code, [error.resource]) for error in errors if error.resource),
        *(
            (json.dumps(it.attributes, ensure_ascii=False), [it.resource] if it.resource else resources)
            for it in states
        ),
    ]
    masks = Masks([*(text for text, _ in texts), repr(claim.history), repr(claim.symptom)])
    found = by_schema.secrets_in(texts, schema, profile_for(claim.provider or ""))
    hidden = {text: masks.hide(text, spans) for (text, _), spans in zip(texts, found, strict=True)}
    fragments = tuple(replace(it, text=masks.chase(hidden[it.text])) for it in claim.fragments)

    def masked(scenario: Scenario | None) -> Scenario | None:
        given = scenario.configurations.items() if scenario else ()
        return scenario and replace(scenario, configurations={name: masks.chase(hidden[it]) for name, it in given})

    # Written configurations are the claim's fragments.
    options = replace(options, written=masked(options.written), proposal=masked(options.proposal))
    return replace(claim, fragments=fragments), options, masks


def _told_of(event: Event, masks: Masks) -> Event:
    """The event with both of its values masked, if either is a secret."""
    if not (event.is_edit and {event.old, event.new} & masks.given.keys()):
        return event
    old, new = (it and masks.hide(it, [Span(0, len(it), "secret")]) for it in (event.old, event.new))
    return replace(event, old=old, new=new)


def _repeats_hidden(claim: Claim, options: Options, masks: Masks) -> tuple[Claim, Options]:
    """Masks the known secrets wherever else they appear. A plain word is only masked where it is a whole value."""

    def as_a_value(text: str) -> str:
        return masks.given.get(json.dumps(text, ensure_ascii=False)[1:-1]) or masks.chase(text)

    told = {name: _mapped(getattr(claim, name), masks.in_prose) for name in _TOLD}
    claim = replace(claim, **told, recorded=_mapped(claim.recorded, as_a_value))
    written = options.written and replace(options.written, steps=_mapped(options.written.steps, masks.chase))
    symptom, recorded = _mapped(options.symptom, masks.in_prose), _mapped(options.recorded, as_a_value)
    options = replace(options, written=written, symptom=symptom, recorded=recorded)
    return replace(claim, recording=log_without(claim.recording, masks.given)), options


def log_without(recording: Recording | None, secrets: Mapping[str, str]) -> Recording | None:
    """The secrets come with their masks, as `Erasing` is told them."""
    masks = Masks([])
    for written, mask in secrets.items():
        masks.learn(written, mask)
    changed = secrets and _mapped(recording, lambda text: MASK.sub(lambda it: as_log_mask(it[0]), masks.chase(text)))
    return changed or recording


def _mapped(value: Any, change: Callable[[str], str]) -> Any:
    """With every text in it changed, but for the keys of maps."""
    if type(value) is str:
        return change(value)
    if type(value) in (tuple, list):
        return type(value)(_mapped(it, change) for it in value)
    if isinstance(value, dict):
        return {key: _mapped(it, change) for key, it in value.items()}
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{it.name: _mapped(getattr(value, it.name), change) for it in fields(value) if it.init})
    return value
