"""A plan takes any id, and an apply only one that exists. This adds the resources that a draft leans on."""

import re
from fnmatch import fnmatchcase

from reproductions.engine.drafts.draft import Draft, Placeholder
from reproductions.engine.drafts.fixtures import fixtures_for
from reproductions.engine.drafts.prepare import required_lines
from reproductions.engine.model.assumptions import Completed
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform import values
from reproductions.engine.terraform.hcl.literals import elements, is_literal
from reproductions.engine.terraform.hcl.references import Reference, arguments, undeclared
from reproductions.engine.terraform.hcl.tree import Edit, Item, marked, parse
from reproductions.engine.terraform.leanings import is_leaning

DEEPEST = 4


def add_dependencies(draft: Draft, schema: Schema) -> None:
    """Declares the resources that the draft refers to and lacks.

    Names follow from what they stand for, so that two drafts of one proposal get the same resources.
    """
    for _ in range(0 if draft.as_written else DEEPEST):
        draft.edit(_pointing_at_what_exists(draft, schema))
        wanted = dict.fromkeys(it.address for it in undeclared(draft.items) if _can_be_declared(it, draft, schema))
        if not wanted:
            break
        start = draft.items[-1].start
        draft.edit([Edit(start, start, "".join(_companion(address, draft, schema) for address in wanted))])
        draft.cover_references(schema)
        draft.fixtures = tuple(dict.fromkeys([*draft.fixtures, *fixtures_for(draft.items, draft.profile, ())]))


def _can_be_declared(reference: Reference, draft: Draft, schema: Schema) -> bool:
    if is_leaning(reference.argument, draft.profile):
        return False  # the stand-in makes it, of the type that the argument needs
    is_plain = re.match(r"\w+\.[\w-]+\.[a-z]", reference.text) and reference.address not in draft.left_out
    is_ours = draft.placeholders.get(reference.text, Placeholder("")).origin == "invented"
    return bool(is_plain) and is_ours and reference.names[0] in schema.get("resource_schemas", {})


def _pointing_at_what_exists(draft: Draft, schema: Schema) -> list[Edit]:
    edits, missing = [], list(undeclared(draft.items))
    for argument in (it for it in arguments(draft.items) if it.resource and not is_leaning(it, draft.profile)):
        names = [f"{argument.resource}.{name}" for name in (argument.name, argument.name.removesuffix("s"))]
        known = (draft.must_exist | draft.profile.existing).items()
        found = (it for glob, it in known if any(fnmatchcase(name, glob) for name in names))
        if not (existing := next(found, None)) or existing.partition(".")[0] == argument.resource:
            continue
        parts = elements(argument.value) or [argument.value]
        own = {it.text: it for it in missing if it.argument is argument and not _can_be_declared(it, draft, schema)}
        pointed = [_pointer(part, existing, draft, own) for part in parts]
        if pointed != parts:
            value = f"[{', '.join(pointed)}]" if elements(argument.value) else pointed[0]
            edits.append(Edit(argument.value_start, argument.end, marked(value, "it must exist")))
    return edits


def _pointer(part: str, existing: str, draft: Draft, missing: dict[str, Reference]) -> str:
    part_itself = part.removeprefix('"${').removesuffix('}"')
    placeholder = draft.placeholders.get(part_itself) if part_itself in missing else None
    written = placeholder.value if placeholder else part
    if written in ("null", '""', "[]") or not (placeholder or (is_literal(part) and part.startswith('"'))):
        return part
    resource, _, attribute = existing.partition(".")
    name = "assumed_" + "_".join(re.findall(r"[A-Za-z0-9]+", part.removeprefix("assumed.")))[-60:]
    if written.startswith("["):
        return f"[{resource}.{name}_1.{attribute}, {resource}.{name}_2.{attribute}]"
    return f"{resource}.{name}.{attribute}"


def usual_body(draft: Draft, address: str) -> list[Item]:
    """What the profile gives a resource of that type. Each value that varies is a placeholder."""

    def invented(line: re.Match[str]) -> str:
        return f"{line[1]}{line[2]} = {draft.invent(Placeholder(line[3]), f'{address}.{line[2]}')}"

    body = draft.profile.companion(address.partition(".")[0])
    return parse(values.filled(re.sub(r"(?m)^( *)(\w+) = (.*\{(?:n|word)\b.*)", invented, body), 0, False) + "\n")


def _companion(address: str, draft: Draft, schema: Schema) -> str:
    resource, _, name = address.partition(".")
    lines = [item.text.replace("\n", "\n  " if item.is_block else "\n") for item in usual_body(draft, address)]
    given = {re.split(r"\W", line)[0] for line in lines}
    added = dict(draft.added)
    lines += required_lines(draft, schemas.of_resource(schema, resource) or {}, given, address)
    draft.added = added  # that is for what we put into the reporter's own resources
    draft.companions.add(address)
    draft.notes.append(Completed.DEPENDENCY(address))
    header = marked(f'resource "{resource}" "{name}" {{', "an apply needs it")
    return "".join([f"{header}\n", *(f"  {line}\n" for line in lines), "}\n\n"])
