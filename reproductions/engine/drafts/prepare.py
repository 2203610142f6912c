"""All the completion that needs only the schema, before anything is run."""

import re
from contextlib import suppress
from itertools import islice

from reproductions.engine.drafts.candidates import TFVARS, Candidate, candidates, literal, nest
from reproductions.engine.drafts.charts import stand_in_for_charts
from reproductions.engine.drafts.draft import Draft, Placeholder
from reproductions.engine.drafts.fixtures import fixtures_for, path_arguments
from reproductions.engine.drafts.syntax import match_to_schema
from reproductions.engine.model.assumptions import Completed, Dropped
from reproductions.engine.model.claim import Claim, Symptom, SymptomKind
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.printed import UNKNOWN, Diagnostic
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform import offline, values
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.consistency import names_blamed_by
from reproductions.engine.terraform.hcl.literals import is_literal
from reproductions.engine.terraform.hcl.references import (
    MADE_UP_FOR_EACH,
    declaration,
    references_in,
    undeclared_behind,
)
from reproductions.engine.terraform.hcl.repair import within_limits
from reproductions.engine.terraform.hcl.scan import quoted
from reproductions.engine.terraform.hcl.tree import (
    Edit,
    Item,
    Unparsable,
    addition,
    marked,
    parse,
    removal,
    replacement,
    walk,
)
from reproductions.engine.terraform.messages import (
    REDACTION,
    is_about_absence,
    is_about_presence,
    is_unknown_to_schema,
    names_in,
    refusal_in,
    reported_value,
)
from reproductions.engine.terraform.names import resolve

MOST_DRAFTS = 6


def drafts_for(claim: Claim, schema: Schema, profile: Profile) -> list[Draft]:
    """The thread's configurations, likeliest first. Those of one post share their placeholders."""
    found: dict[str, Draft] = {}
    by_post: dict[int, dict[str, Placeholder]] = {}
    for candidate in islice(candidates(claim, schema, profile), 5 * MOST_DRAFTS):
        shared = {} if candidate.post is None else by_post.setdefault(candidate.post, {})
        with suppress(Unparsable):  # pieces that parse alone, but not together
            if draft := prepare(candidate, claim, schema, profile, shared):
                found.setdefault(draft.text, draft)
    return list(found.values())[:MOST_DRAFTS]


def targets_in(blocks: list[Item], claim: Claim, profile: Profile) -> frozenset[str]:
    """The resource types that the report is about, of those in a configuration."""
    present = {block.resource for block in blocks if block.resource and profile.owns(block.resource)}
    if blamed := {error.resource for error in (claim.symptom.errors if claim.symptom else ()) if error.resource}:
        return frozenset(present & blamed)
    named = {name.rpartition(".")[2] for name in claim.resources}
    affected = {resource for resource in present if resource.rpartition(".")[2] in named}
    # A data source that has the name of the affected resource is only its neighbour.
    return frozenset({resource for resource in affected or present if "." not in resource} or affected or present)


def prepare(
    candidate: Candidate, claim: Claim, schema: Schema, profile: Profile, placeholders: dict[str, Placeholder]
) -> Draft | None:
    """The candidate as a draft that can be run. None when it holds nothing that the report is about."""
    blocks = parse(candidate.text)
    errors = claim.symptom.errors if claim.symptom else ()
    targets = targets_in(blocks, claim, profile)
    if not targets and (any(error.resource for error in errors) or "provider" not in candidate.text):
        return None
    draft = Draft(
        "", profile, targets, _on_path(blocks, claim), candidate.given, candidate.from_error, candidate.partial
    )
    draft.notes += candidate.notes
    draft.placeholders, draft.post = placeholders, candidate.post
    draft.hints = _hints(blocks, claim)
    is_wrong_plan = bool(claim.symptom and not claim.symptom.is_failure)
    draft.only_presence_matters = is_wrong_plan or (bool(errors) and all(map(is_about_presence, errors)))
    _keep_what_runs_offline(draft, blocks, schema)
    _have_the_provider_configured(draft, schema)
    _pass_inputs(draft, blocks)
    _give_instances(draft)
    if not any(map(is_unknown_to_schema, errors)):
        match_to_schema(draft, schema)
        _put_in_place(draft, schema)
    add_required(draft, schema, {name for error in errors if is_about_absence(error) for name in names_in(error)})
    _name_files(draft, claim)
    stand_in_for_charts(draft, claim)
    draft.cover_references(schema)
    for error in errors:
        _use_reported_value(draft, error, claim, schema)
    return draft


def as_written(text: str, claim: Claim, profile: Profile) -> Draft:
    try:
        blocks = parse(within_limits(text))
    except Unparsable as error:
        raise BadInput(f"The configuration cannot be read: {error}.") from None
    # Without this, Terraform would look for the provider in HashiCorp's namespace.
    text += "" if "required_providers" in text else f"\n{offline.required_providers(profile, None)}"
    targets = targets_in(blocks, claim, profile)
    if claim.symptom and claim.symptom.is_failure:  # a lookup that someone wrote on purpose is no mere neighbour
        targets |= {f"data.{it}" for it in targets} & {block.resource or "" for block in blocks}
    draft = Draft(text, profile, targets, _on_path(blocks, claim), as_written=True)
    draft.fixtures = fixtures_for(blocks, profile, claim.fixtures)
    stand_in_for_charts(draft, claim)
    return draft


def _on_path(blocks: list[Item], claim: Claim) -> frozenset[str]:
    """The arguments that a maintainer, the errors or the pasted plan name, or else the title."""
    symptom = claim.symptom or Symptom(SymptomKind.ERROR)
    named = {name for error in symptom.errors for name in names_blamed_by(error)}
    named |= {name for path in symptom.attributes for name in path.split(".")}
    for change in symptom.changes:
        paths = change.forced_by or [it.path for it in change.differences if it.after != UNKNOWN]
        named |= {name for path in paths for name in path}
    if named:
        return frozenset(named)
    titled = (mention for mention in claim.mentions if mention.in_title and mention.is_code)
    return frozenset(resolve(titled, (item.key for item in walk(blocks) if item.resource)))


def _hints(blocks: list[Item], claim: Claim) -> dict[str, str]:
    """Earlier values, from lines that are commented out and from the pasted plan."""
    hints: dict[str, str] = {}
    for block in (it for it in blocks if it.resource):
        pasted = [it for it in (claim.symptom.changes if claim.symptom else ()) if it.resource == block.resource]
        shown = [(".".join(it.path), it.before or "") for change in pasted for it in change.differences]
        commented = re.findall(r'(?m)^ *(?:#|//) *(\w+) *= *("[^"\n]*"|\w+)', block.text)
        usable = (it for it in shown + commented if is_literal(it[1]) and not REDACTION.search(it[1]))
        hints |= {f"{block.address}.{name}": value for name, value in usable if value not in ("{}", "null")}
    return hints


def _name_files(draft: Draft, claim: Claim) -> None:
    """Makes up each path that rests on an undeclared value, and the files at all paths."""
    unnamed = [it for it, _ in path_arguments(draft.items, draft.profile) if undeclared_behind(it, draft.items)]
    if unnamed := [it for it in unnamed if not (draft.only_presence_matters and it.key in draft.on_path)]:
        draft.notes += [Completed.PATH(it.key, it.address) for it in unnamed]
        draft.added |= dict.fromkeys((it.key for it in unnamed), False)
        draft.edit([replacement(it, quoted(f"{it.top.labels[1]}-{it.key}"), "a made-up path") for it in unnamed])
    draft.fixtures = fixtures_for(draft.items, draft.profile, claim.fixtures)


def _keep_what_runs_offline(draft: Draft, blocks: list[Item], schema: Schema) -> None:
    kept = []
    for block in blocks:
        if not (reason := offline.why_left_out(block, draft.profile, draft.targets)):
            kept.append(block.text)
        elif block.address != TFVARS:
            name = block.address if block.labels else f"The {block.name} block"
            is_harmless = block.name in ("terraform", "provider", "check")
            draft.notes.append(
                Completed.SET_ASIDE(block.name, reason) if is_harmless else Dropped.LEFT_OUT(name, reason)
            )
            kept.append(marked("", f"{name} left out: {reason}"))
    in_resources = {item.key for item in walk(blocks) if item.resource}
    draft.text = "\n\n".join(
        [*kept, offline.provider_block(blocks, draft.profile, draft.on_path - in_resources, schema)]
    )
    addresses = {block.address for block in draft.items}
    left_out = [part for block in draft.items for part in offline.parts_left_out(block, addresses)]
    draft.notes += [Dropped.PART_LEFT_OUT(item.name, item.address, reason) for item, reason in left_out]
    draft.edit([removal(item, f"{item.name} left out: {reason}") for item, reason in left_out])


def _have_the_provider_configured(draft: Draft, schema: Schema) -> None:
    """Adds a resource if there is none. Terraform neither checks nor configures a provider that no resource uses."""
    if any(draft.profile.owns(block.resource or "") for block in draft.items):
        return
    if resource := min(schema.get("resource_schemas", ()), key=lambda name: (len(name), name), default=None):
        header = marked(f'resource "{resource}" "example" {{', "so that the provider is configured")
        draft.edit([Edit(draft.items[-1].start, draft.items[-1].start, f"{header}\n}}\n\n")])
        draft.companions.add(f"{resource}.example")
        draft.notes.append(Completed.BLOCK(f"{resource}.example", "so that the provider is configured"))


def _pass_inputs(draft: Draft, blocks: list[Item]) -> None:
    """A module's inputs become its variables' defaults. A variable that gets no value is left to a placeholder."""
    inputs = (item for block in blocks if block.name == "module" for item in block.children if not item.is_block)
    used = {it.name: it.value for it in inputs if f"var.{it.name}" in draft.text and not references_in(it)}
    declared = {block.labels[0]: block for block in draft.items if block.name == "variable" and block.labels}
    edits = [
        Edit(it.start, it.end, "") for name, it in declared.items() if name not in used and not it.child("default")
    ]
    for name, value in used.items():
        draft.notes.append(Completed.PASSED_IN(f"var.{name}"))
        if not (block := declared.get(name)):
            start = draft.items[-1].start
            edits.append(Edit(start, start, f'variable "{name}" {{\n  default = {value}\n}}\n\n'))
        elif default := block.child("default"):
            edits.append(Edit(default.start, default.end, f"default = {value}"))
        else:
            edits.append(addition(block, f"default = {value}"))
    draft.edit(edits)


def _give_instances(draft: Draft) -> None:
    """A count or for_each that rests on nothing but undeclared values gives one instance."""
    edits = []
    for item in walk(draft.items):
        repeats = item.parent and (item.parent.is_dynamic or (item.parent is item.top and item.resource))
        if item.name not in ("count", "for_each") or not repeats or not undeclared_behind(item, draft.items):
            continue
        sources = [declaration(reference, draft.items) for reference in references_in(item)]
        if item.name == "for_each" and any(it and not undeclared_behind(it, draft.items) for it in sources):
            continue
        edits.append(replacement(item, "1" if item.name == "count" else MADE_UP_FOR_EACH, "one instance"))
        draft.notes.append(Completed.ONE_INSTANCE(item.name, item.address, "its value is not in the report"))
    draft.edit(edits)
    # An inner for_each over the outer one's element has just lost its value.
    if any(edit.text.startswith(MADE_UP_FOR_EACH) for edit in edits):
        _give_instances(draft)


def _put_in_place(draft: Draft, schema: Schema) -> None:
    """Moves a block to where the schema has it. A fragment often leaves out the blocks in between."""
    edits = []
    for item in (it for it in walk(draft.subjects) if it.is_block and schemas.is_described(it) and draft.partial):
        block = schemas.around(schema, item)
        homes = [it[:-1] for it in schemas.paths(block, 2) if it[-1] == item.key] if block else []
        if (
            len(homes) == 1
            and homes[0]
            and item.parent
            and not item.parent.child(homes[0][0])
            and "<<" not in item.text
        ):
            edits.append(Edit(item.start, item.end, nest(homes[0], item.text)))
            draft.notes.append(Completed.MOVED(item.key, item.address, ".".join(homes[0])))
    draft.edit(edits)


def add_required(draft: Draft, schema: Schema, missed_on_purpose: set[str]) -> None:
    edits = []
    for block in (item for item in walk(draft.items) if item.is_block and item.resource):
        described = schemas.inside(schema, block) if block is block.top or schemas.is_described(block) else None
        present = {child.key for child in block.body.children}
        skipped = present | (missed_on_purpose if block.resource in draft.targets else set())
        if described and (lines := required_lines(draft, described, skipped, block.place)):
            edits.append(addition(block.body, "\n".join(lines)))
    draft.edit(edits)


def required_lines(draft: Draft, block: schemas.Block, skipped: set[str], place: str) -> list[str]:
    names = [name for name, it in block.get("attributes", {}).items() if it.get("required")]
    names += [name for name, it in block.get("block_types", {}).items() if it.get("min_items")]
    return [line for name in names if name not in skipped for line in lines_for(draft, block, name, place)]


def lines_for(draft: Draft, block: schemas.Block, name: str, place: str) -> list[str]:
    """An argument with a placeholder, or a block with all that it requires."""
    draft.added[name] = name in block.get("block_types", {})
    if inner := block.get("block_types", {}).get(name):
        draft.notes.append(Completed.BLOCK(f"{place}.{name}", "required"))
        body = [f"  {line}" for line in required_lines(draft, inner["block"], set(), f"{place}.{name}")]
        return [marked(f"{name} {{", "required"), *body, "}"]
    value = values.guess([name], values.type_of(block["attributes"][name]), draft.profile)
    value = draft.hints.get(f"{place}.{name}", value)
    return [marked(f"{name} = {draft.invent(Placeholder(value), f'{place}.{name}')}", "required")]


def _use_reported_value(draft: Draft, error: Diagnostic, claim: Claim, schema: Schema) -> None:
    """Gives the undeclared input behind a refused argument the value that the error quotes."""
    refusal = refusal_in(error)
    if not refusal or (value := reported_value(refusal, claim)) is None:
        return
    for item in walk(draft.subjects):
        if not item.is_block and item.path[-len(refusal.path) :] == refusal.path:
            for reference in draft.invented_behind(item):
                if reference.is_whole_value and not draft.profile.owns(reference.address):
                    written = literal(value, schemas.argument(schema, item))
                    draft.placeholders[reference.text] = Placeholder(written, "reported")
