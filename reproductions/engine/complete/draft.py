"""A configuration on its way to running: the reporter's text, and what stands in for the parts that it lacks."""

import re
from dataclasses import dataclass, field
from typing import Literal

from reproductions.engine import policy
from reproductions.engine.complete import values
from reproductions.engine.complete.references import Reference, undeclared, undeclared_behind
from reproductions.engine.hcl.repair import UNREADABLE
from reproductions.engine.hcl.tree import Edit, Item, Unparsable, addition, edited, marked, parse
from reproductions.engine.profile import Profile
from reproductions.engine.types import Schema

# A value that we write ourselves is a reference to "assumed.N" until it is rendered.
OURS = "assumed"
_WHY = {"invented": "placeholder", "reported": "the value in the report", "trigger": "tried as the trigger"}


@dataclass
class Placeholder:
    value: str
    origin: Literal["invented", "reported", "trigger"] = "invented"
    tried: list[str] = field(default_factory=list)


@dataclass
class Draft:
    text: str  # it ends with the provider block
    profile: Profile
    targets: frozenset[str]  # the resource types that the report is about
    on_path: frozenset[str]  # the arguments that the symptom names: their values are never changed
    given: frozenset[str] | None = None  # all that the reporter wrote, when the resource around it is ours
    from_error: bool = False  # the report's error is all that it is built from
    partial: bool = False  # the reporter's own configuration had more than this
    notes: list[str] = field(default_factory=list)
    placeholders: dict[str, Placeholder] = field(default_factory=dict)  # by reference
    added: dict[str, bool] = field(default_factory=dict)  # what we put in, with whether each is a block
    only_presence_matters: bool = False  # the symptom is about which arguments are set, whatever their values
    as_written: bool = False  # nothing may be changed or added

    @property
    def items(self) -> list[Item]:
        return parse(self.text)

    @property
    def subjects(self) -> list[Item]:
        return [block for block in self.items if block.resource in self.targets]

    def edit(self, edits: list[Edit]) -> bool:
        """Edits that would leave it unparsable are refused."""
        try:
            parse(text := edited(self.text, edits))
        except Unparsable:
            return False
        self.text = text
        return True

    def invent(self, placeholder: Placeholder) -> str:
        reference = f"{OURS}.v{len(self.placeholders)}"
        self.placeholders[reference] = placeholder
        return reference

    def cover_references(self, schema: Schema) -> None:
        """Gives each undeclared reference a placeholder. A use as a whole value tells its type best."""
        for reference in sorted(undeclared(self.items), key=lambda reference: not reference.is_whole_value):
            if reference.text not in self.placeholders:
                self.placeholders[reference.text] = Placeholder(values.for_reference(reference, schema, self.profile))

    def invented_behind(self, item: Item) -> list[Reference]:
        behind = (ref for ref in undeclared_behind(item, self.items) if ref.text in self.placeholders)
        return [reference for reference in behind if self.placeholders[reference.text].origin == "invented"]

    def render(self, schema: Schema, version: str, second_set: bool = False) -> tuple[str, list[str]]:
        """The file to run, whose lines are numbered as the draft's are, and all the assumptions in it."""
        if self.as_written:
            return self.text, []
        numbers = {reference: number for number, reference in enumerate(self.placeholders)}
        edits, declarations, notes = [], {}, list(self.notes)
        for reference in undeclared(self.items):
            placeholder = self.placeholders[reference.text]
            value = values.filled(placeholder.value, numbers[reference.text], second_set)
            shown = "a value that is unknown until apply" if value == values.UNKNOWN else value
            why = _WHY[placeholder.origin]
            if reference.names[0] in (OURS, UNREADABLE):
                name, place = value, ".".join([reference.argument.address, *reference.argument.path])
            else:
                name, place = _declared_name(reference, value), reference.text
                declarations[name] = marked(value, f"{why} for {place}")
                edits += _mark_rewritten(reference.argument) if name != reference.text else []
            notes.append(f"{place} is {shown} ({why}).")
            edits.append(Edit(reference.start, reference.end, name + "\n" * reference.text.count("\n")))
        if settings := policy.offline_settings(self.items[-1], self.profile, schema):
            edits.append(addition(self.items[-1], "\n".join(settings)))
        if settings or self.profile.environment:
            notes.append("The provider has offline settings and made-up credentials.")
        parts = [edited(self.text, edits), *_declarations(declarations)]
        if any(values.UNKNOWN in part for part in parts):
            parts.append(marked('resource "terraform_data" "unknown" {}', "gives a value unknown until apply") + "\n")
        parts.append(policy.required_providers(self.profile, version))
        return "\n".join(parts), list(dict.fromkeys(notes))


def _mark_rewritten(argument: Item) -> list[Edit]:
    """A comment cannot follow the end of a heredoc."""
    return (
        []
        if "<<" in argument.value
        else [Edit(argument.end, argument.end, " " + marked("", "refers to a placeholder"))]
    )


def _declared_name(reference: Reference, value: str) -> str:
    """A variable stays one where it can, since validate treats every variable as unknown."""
    is_plain = re.fullmatch(r"(var|local)\.[\w-]+", reference.text)
    if is_plain and (is_plain[1] == "local" or not re.search(r"\w\(", value)):
        return reference.text
    return "local.assumed_" + "_".join(re.findall(r"\w+", reference.text.replace("*", "all")))


def _declarations(declarations: dict[str, str]) -> list[str]:
    blocks, local_values = [], ""
    for reference, value in declarations.items():
        kind, _, name = reference.partition(".")
        if kind == "var":
            blocks.append(f'variable "{name}" {{\n  default = {value}\n}}\n')
        else:
            local_values += f"  {name} = {value}\n"
    return [*blocks, f"locals {{\n{local_values}}}\n"] if local_values else blocks
