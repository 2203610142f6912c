"""The configuration that a search starts from: the reporter's, or else one built from whatever the thread has."""

import re
from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import replace
from difflib import get_close_matches
from itertools import chain, combinations

from reproductions.engine.drafts import edits
from reproductions.engine.drafts.candidates import scaffold
from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.prepare import drafts_for, prepare
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.printed import Path
from reproductions.engine.model.searched import Searched
from reproductions.engine.proposers.context import Context
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform import values
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.error_match import resource_of
from reproductions.engine.terraform.hcl.literals import is_literal
from reproductions.engine.terraform.hcl.tree import Item
from reproductions.engine.terraform.messages import REDACTION
from reproductions.engine.terraform.names import words_in

MOST_LINES = 20
_ASSIGNMENT = re.compile(r'\b([a-z][a-z0-9_]{1,60}) *= *("[^"\n]*"|-?[\d.]+|true|false|null|\[\]|\{\})')


def types_blamed(claim: Claim, symptom: Symptom) -> list[str]:
    """By the output, and then by the rest of the thread. A data source's starts with "data."."""
    quoted = [*map(resource_of, symptom.errors), *(it.resource for it in symptom.changes)]
    return list(dict.fromkeys(filter(None, quoted))) or list(claim.resources)


def types_to_search(context: Context) -> list[str]:
    """Those that are blamed and that the release has, or else the one that the frames or the report's words mean."""
    schema, panic = context.schema, context.symptom.panic
    blamed = types_blamed(context.claim, context.symptom)
    if known := [it for name in blamed for it in (name, f"data.{name}") if schemas.of_resource(schema, it)]:
        return [it for it in known if it in blamed or it.removeprefix("data.") not in known]
    types = {it.partition("_")[2].replace("_", ""): it for it in schemas.types_in(schema)}
    said = [*(it.rpartition(".")[2].partition("_")[2] for it in blamed), *context.claim.resource_words]
    said = [*_runs_of_words(panic.frames if panic else ()), *(it.replace("_", "") for it in said)]
    mistyped = (it for name in said[:1] if blamed for it in get_close_matches(name, types, cutoff=0.9))
    name = next(chain((types[it] for it in said if it in types), (types[it] for it in mistyped)), None)
    return [] if not name else [name if schemas.of_resource(schema, name) else f"data.{name}"]


def _runs_of_words(frames: Iterable[str]) -> list[str]:
    """The longest first. Both box.resourceClusterCreate and resourceAcmeBoxClusterCreate have "boxcluster"."""
    functions = (it.rpartition("/")[2] for it in frames if "terraform-provider-" in it)
    each = ([it for it in words_in(name) if it not in ("resource", "data", "source")][:12] for name in functions)
    runs = ("".join(words[start:end]) for words in each for start, end in combinations(range(len(words) + 1), 2))
    return sorted(runs, key=len, reverse=True)


def draft_of(context: Context, resource: str) -> Draft | None:
    """One whose only target is that type."""
    if not schemas.of_resource(context.schema, resource):
        return None
    drafts = drafts_for(_about(resource, context), context.schema, context.profile)
    pasted = next((it for it in drafts if resource in it.targets), None)
    return _for_a_search(pasted, resource) if pasted else bare(context, resource)


def bare(context: Context, resource: str) -> Draft:
    """With its required arguments, what the profile knows that it needs, and the thread's loose lines."""
    body = values.filled(context.profile.companion(resource), 0, False)
    candidate = scaffold(resource, body.strip(), set(), Searched.FROM_NAME(resource))
    candidate = replace(candidate, given=None, from_error=True)
    built = prepare(candidate, _about(resource, context), context.schema, context.profile, {})
    assert built
    return _for_a_search(_with_loose_lines(built, context), resource)


def _about(resource: str, context: Context) -> Claim:
    """The claim, as if it were about that resource.

    Completion keeps only what the symptom is on, and a lookup needs the resource beside its data source.
    """
    errors = tuple(replace(it, resource=None) for it in context.symptom.errors)
    return replace(context.claim, resources=(resource,), symptom=replace(context.symptom, errors=errors))


def _for_a_search(draft: Draft, resource: str) -> Draft:
    return replace(deepcopy(draft), targets=frozenset([resource]), for_a_state=True)


def is_ours(draft: Draft) -> bool:
    return draft.from_error or draft.given is not None


def subject(draft: Draft, symptom: Symptom) -> Item:
    return max(draft.subjects, key=lambda block: block.address in symptom.addresses)


def values_in_the_thread(context: Context, name: str) -> list[str]:
    """The thread's values for an argument, as HCL: from the plan, the errors, and lines that need not be valid."""
    changes = (it for change in context.symptom.changes for it in change.differences if it.path[-1] == name)
    found = [value for it in changes for value in (it.after, it.before) if value]
    broken = (it for error in context.symptom.errors if (it := inconsistency_in(error)) and it.path[-1:] == (name,))
    found += filter(None, (it.difference.after for it in broken))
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
