"""The configurations that a thread could mean, likeliest first."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, product

from reproductions.engine.drafts import marks
from reproductions.engine.model.assumptions import Assumed, Assumption, Completed
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.doubts import Doubt, Unproven
from reproductions.engine.model.printed import Diagnostic, Path
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform import values
from reproductions.engine.terraform.hcl.references import INPUTS
from reproductions.engine.terraform.hcl.repair import OverLimit, Repaired, repair, within_limits
from reproductions.engine.terraform.hcl.scan import TOP_LEVEL, mask, quoted
from reproductions.engine.terraform.hcl.tree import Edit, Item, Unparsable, addition, edited, marked, parse, walk
from reproductions.engine.terraform.messages import (
    Refusal,
    assigned_in,
    is_unknown_to_schema,
    names_in,
    refusal_in,
    reported_value,
)
from reproductions.engine.terraform.names import resolve

MOST_FRAGMENTS = 20
TFVARS = "module.tfvars"


@dataclass(frozen=True)
class Candidate:
    text: str
    notes: list[Assumption] = field(default_factory=list)
    partial: bool = False
    given: frozenset[str] | None = None  # see Draft
    from_error: bool = False
    post: int | None = None  # where it is a version of that post's configuration


@dataclass
class Pasted:
    """All the HCL of one post."""

    blocks: list[Item] = field(default_factory=list)
    loose: list[list[Item]] = field(default_factory=list)  # arguments and inner blocks, by fragment
    notes: list[Assumption] = field(default_factory=list)
    partial: bool = False
    since: dict[str, int] = field(default_factory=dict)  # by address: the first version that has it

    def add(self, repaired: Repaired) -> None:
        items = parse(repaired.text)
        earlier = Counter(it.address for it in self.blocks)
        version = max((earlier[item.address] for item in items if item.resource), default=0)
        self.since = {item.address: version for item in items if item.name == "resource"} | self.since
        self.blocks += [item for item in items if TOP_LEVEL.match(item.text)]
        if loose := [item for item in items if not TOP_LEVEL.match(item.text)]:
            self.loose.append(loose)
        self.notes += map(Assumed.REPAIRED, repaired.notes)
        self.partial |= repaired.partial


def pasted_in(claim: Claim) -> tuple[dict[int, Pasted], list[str]]:
    """The HCL of each post, and the lines that kept any fragment from being read."""
    posts: dict[int, Pasted] = {}
    broken = []
    for fragment in claim.fragments[:MOST_FRAGMENTS]:
        pasted = posts.setdefault(fragment.post, Pasted())
        try:
            pasted.add(repair(fragment.text))
        except OverLimit as error:
            broken.append(f"since {error}.")
            pasted.partial = True
        except Unparsable as error:
            lines = fragment.text.strip("\n").split("\n")
            broken.append(f"near line {error.line}: {lines[min(error.line, len(lines)) - 1].strip()[:120]}")
    return posts, broken


def beyond_limits(claim: Claim) -> Doubt | None:
    """What of the thread's HCL is never run, and so could hold the cause."""
    try:
        for fragment in claim.fragments[:MOST_FRAGMENTS]:
            within_limits(fragment.text)
    except OverLimit as error:
        return Unproven.OVER_A_LIMIT(error)
    return Unproven.TOO_MANY_PIECES(MOST_FRAGMENTS) if claim.fragments[MOST_FRAGMENTS:] else None


def candidates(claim: Claim, schema: Schema, profile: Profile) -> Iterator[Candidate]:
    posts, _ = pasted_in(claim)
    errors = claim.symptom.errors if claim.symptom else ()
    named = [error.resource for error in errors if error.resource] or list(claim.resources)
    types = [it for name in named for it in dict.fromkeys([name, f"data.{name}"]) if schemas.of_resource(schema, it)]
    for number, post in posts.items():
        notes = [*([Assumed.FROM_COMMENT(number)] if number else []), *post.notes]
        wholes = [Candidate(text, notes, post.partial, post=number) for text in _versions(post)]
        yield from wholes
        for loose in post.loose:
            merged = (it for whole in wholes[:1] for it in _merged(whole, loose, schema))
            wrapped = (it for resource in types for it in _wrapped(resource, loose, claim, schema, profile))
            if found := next(merged, None) or next(wrapped, None):
                context = "" if found.given is None else "".join(_versions(post)[:1])
                yield replace(found, text=found.text + context, notes=list(dict.fromkeys(notes + found.notes)))
    for resource in types[:1] if not posts and claim.is_told_by_plan else []:
        yield scaffold(resource, "", set(), Assumed.FROM_PLAN(resource))
    for error, resource in product(errors, types):
        built = _from_quoted_line(resource, error.code, claim, schema, profile) if assigned_in(error.code) else iter(())
        if (refusal := refusal_in(error)) and _value_is_an_input(refusal, error, resource, posts.get(0), claim):
            built = chain(_from_refusal(resource, refusal, claim, schema), built)
        yield from (replace(candidate, from_error=True) for candidate in built)


def _value_is_an_input(refusal: Refusal, error: Diagnostic, resource: str, post: Pasted | None, claim: Claim) -> bool:
    """Whether the refused value came from a variable or the like.

    If the reporter did not write the refused value, the bug is in where it came from, and not in the refusal.
    """
    items = [*post.blocks, *chain(*post.loose)] if post else []
    arguments = [it for it in walk(items) if it.name == refusal.path[-1] and it.resource in (resource, None)]
    written = [it.value for it in arguments] + ([error.code.partition("=")[2]] if assigned_in(error.code) else [])
    if written:
        roots = [set(re.findall(r"(?<![\w.])([a-z]\w*)\.[a-z]", mask(value))) for value in written]
        return all(found and found <= INPUTS for found in roots)
    is_shown_without_it = post is not None and not post.partial and any(it.resource == resource for it in items)
    return refusal.value != "" and not is_shown_without_it and not (claim.symptom and claim.symptom.needs_history)


def _versions(post: Pasted) -> list[str]:
    """The configurations in a post. An address that is pasted twice is a before and an after, in either order."""
    by_address: dict[object, list[Item]] = {}
    for block in post.blocks:
        names = tuple(child.name for child in block.children) if block.name == "locals" else ()
        alias = block.child("alias") if block.name == "provider" else None
        by_address.setdefault((block.address, names, alias), []).append(block)
    count = max(map(len, by_address.values()), default=0)
    inputs = "".join(f"{item.text}\n" for loose in post.loose for item in loose if not item.is_block)
    # Loose arguments may be a .tfvars file. As a module's inputs they give variables their values, and are dropped.
    suffix = f'\nmodule "tfvars" {{\n{inputs}}}\n' if inputs else ""
    return [
        "\n".join(
            f"{same[min(index, len(same) - 1)].text}\n"
            for same in by_address.values()
            if post.since.get(same[0].address, 0) <= index
        )
        + suffix
        for index in range(count)
    ]


def _home(block: schemas.Block, names: set[str]) -> Path | None:
    """The shallowest block that knows all the names."""
    known = set(schemas.paths(block))
    homes = [path[:-1] for path in known if path[-1] in names and all((*path[:-1], name) in known for name in names)]
    return min(homes, key=lambda home: (len(home), home), default=None)


def nest(path: Path, code: str) -> str:
    for name in reversed(path):
        code = f"{name} {{\n{textwrap.indent(code, '  ')}\n}}"
    return code


def _code(loose: list[Item]) -> str:
    """The lines, dedented unless there is a heredoc, whose indentation is part of its value."""
    code = "\n".join(item.indent + item.text for item in loose)
    return code if "<<" in code else textwrap.dedent(code)


def _merged(whole: Candidate, loose: list[Item], schema: Schema) -> Iterator[Candidate]:
    """The fragment in place of the same parts of a resource that the post also gives."""
    names = {item.key for item in loose}
    for resource in (block for block in parse(whole.text) if block.resource):
        block_schema = schemas.inside(schema, resource)
        holders = [it.path for it in walk([resource]) if it.is_block and names <= {c.key for c in it.body.children}]
        home = holders[0] if len(set(holders)) == 1 else _home(block_schema or {}, names)
        if block_schema is None or home is None or "<<" in _code(loose):
            continue
        holder = resource
        while home and (inner := holder.child(home[0])) and inner.is_block:
            holder, home = inner.body, home[1:]
        replaced = [Edit(item.start, item.end, "") for item in holder.children if not home and item.key in names]
        code = marked("", marks.FROM_SNIPPET) + "\n" + nest(home, _code(loose))
        note = Completed.MERGED(", ".join(sorted(names)), resource.address)
        yield replace(whole, text=edited(whole.text, [*replaced, addition(holder, code)]), notes=[note])


def scaffold(resource: str, code: str, given: set[str], note: Assumption) -> Candidate:
    mode, _, name = resource.rpartition(".")
    header = marked(f'{mode or "resource"} "{name}" "example" {{', "the report gives no whole resource")
    body = code if "<<" in code else textwrap.indent(code, "  ")
    return Candidate(f"{header}\n{body}\n}}\n", [note], True, frozenset(given))


def _wrapped(resource: str, loose: list[Item], claim: Claim, schema: Schema, profile: Profile) -> Iterator[Candidate]:
    block, names = schemas.of_resource(schema, resource) or {}, {item.key for item in loose}
    given = {item.key for item in walk(loose)}
    note = Assumed.WRAPPED(", ".join(sorted(names)), resource)
    errors = claim.symptom.errors if claim.symptom else ()
    unsupported = {name for error in errors if is_unknown_to_schema(error) for name in names_in(error)}
    if (home := _home(block, names)) is not None or names <= unsupported:
        yield scaffold(resource, nest(home or (), _code(loose)), given, note)
    # Some arguments hold JSON, and a snippet can be a part of that.
    for name, template in profile.placeholders.items():
        if "jsonencode(" in template and schemas.has(block, name) and resolve(claim.mentions, [name]):
            start, _, rest = values.filled(template, 0, False).partition("{")
            inner = textwrap.indent(f"{_code(loose)}\n{rest.strip()}", "  ")
            if not any(item.is_block for item in loose):
                yield scaffold(resource, f"{name} = {start}{{\n{inner}", given | {name}, note)


def _from_quoted_line(resource: str, code: str, claim: Claim, schema: Schema, profile: Profile) -> Iterator[Candidate]:
    """Candidates that are built around the line of configuration that an error quotes."""
    if all(mask(code).count(a) == mask(code).count(b) for a, b in ("{}", "[]", "()")) and "<<" not in code:
        try:
            yield from _wrapped(resource, parse(code + "\n"), claim, schema, profile)
        except Unparsable:
            return


def _from_refusal(resource: str, refusal: Refusal, claim: Claim, schema: Schema) -> Iterator[Candidate]:
    """A candidate that is built from the argument and the value in a validator's message."""
    block = schemas.of_resource(schema, resource) or {}
    if (value := reported_value(refusal, claim)) is None:
        return
    matching = [path for path in schemas.paths(block) if path[-len(refusal.path) :] == refusal.path]
    if path := min(matching, key=len, default=None):
        for name in path[:-1]:
            block = schemas.nested(block, name) or {}
        code = marked(
            f"{path[-1]} = {literal(value, block.get('attributes', {}).get(path[-1], {}))}", marks.FROM_REPORT
        )
        note = Assumed.FROM_ERROR(resource, ".".join(path), quoted(value))
        yield scaffold(resource, nest(path[:-1], code), {path[-1]}, note)


def literal(value: str, argument: dict[str, object]) -> str:
    kind = argument.get("type")
    is_list = isinstance(kind, list) and kind[0] in ("list", "set")
    is_number = "number" in str(kind) and re.fullmatch(r"-?\d+(\.\d+)?", value)
    scalar = value if is_number else quoted(value)
    return f"[{scalar}]" if is_list else scalar
