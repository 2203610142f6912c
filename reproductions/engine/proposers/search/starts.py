"""The configuration that a search starts from: the reporter's, or else one built from whatever the thread has."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

from reproductions.engine.drafts import edits
from reproductions.engine.drafts.candidates import scaffold
from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.prepare import drafts_for, prepare
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.printed import Path
from reproductions.engine.model.searched import Searched
from reproductions.engine.proposers.context import Context
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.error_match import resource_of
from reproductions.engine.terraform.hcl.literals import is_literal
from reproductions.engine.terraform.hcl.tree import Item
from reproductions.engine.terraform.messages import REDACTION

MOST_LINES = 20
_ASSIGNMENT = re.compile(r'\b([a-z][a-z0-9_]{1,60}) *= *("[^"\n]*"|-?[\d.]+|true|false|null|\[\]|\{\})')


def types_blamed(claim: Claim, symptom: Symptom) -> list[str]:
    """By the output, and then by the rest of the thread. A data source's starts with "data."."""
    quoted = [*map(resource_of, symptom.errors), *(it.resource for it in symptom.changes)]
    return list(dict.fromkeys(filter(None, quoted))) or list(claim.resources)


def draft_of(context: Context, resource: str) -> Draft | None:
    """One whose only target is that type."""
    if not schemas.of_resource(context.schema, resource):
        return None
    # Completion keeps only what the symptom is on, and a lookup needs the resource beside its data source.
    errors = tuple(replace(it, resource=None) for it in context.symptom.errors)
    claim = replace(context.claim, resources=(resource,), symptom=replace(context.symptom, errors=errors))
    pasted = (it for it in drafts_for(claim, context.schema, context.profile) if resource in it.targets)
    if not (draft := next(pasted, None)):
        candidate = scaffold(resource, "", set(), Searched.FROM_NAME(resource))
        built = prepare(replace(candidate, given=None, from_error=True), claim, context.schema, context.profile, {})
        assert built
        draft = _with_loose_lines(built, context)
    return replace(deepcopy(draft), targets=frozenset([resource]), for_a_state=True)


def is_ours(draft: Draft) -> bool:
    return draft.from_error or draft.given is not None


def subject(draft: Draft, symptom: Symptom) -> Item:
    return max(draft.subjects, key=lambda block: block.address in symptom.addresses)


def values_in_the_thread(context: Context, name: str) -> list[str]:
    """As HCL. They are taken from lines that need not be valid, and from the plan and the steps."""
    changes = (it for change in context.symptom.changes for it in change.differences if it.path[-1] == name)
    found = [value for it in changes for value in (it.after, it.before) if value]
    found += [value for other, value in _assignments(context) if other == name]
    return [it for it in dict.fromkeys(found) if is_literal(it) and not REDACTION.search(it)]


def _assignments(context: Context) -> Iterator[tuple[str, str]]:
    texts = [*(it.code for it in context.symptom.errors), *(it.text for it in context.claim.fragments)]
    return (it for text in texts for it in _ASSIGNMENT.findall(text[:20_000]))


def _with_loose_lines(draft: Draft, context: Context) -> Draft:
    settable: list[Path] = sorted(schemas.paths(schemas.inside(context.schema, draft.subjects[0]) or {}, 3), key=len)
    for name, value in list(dict(_assignments(context)).items())[:MOST_LINES]:
        path = next((it for it in settable if it[-1] == name), None)
        if path and is_literal(value) and not REDACTION.search(value):
            draft = edits.with_path(draft, draft.subjects[0].address, path, value, context.schema) or draft
    return draft
