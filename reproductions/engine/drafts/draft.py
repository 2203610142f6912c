"""A configuration on its way to running: the reporter's text, and what stands in for the parts that it lacks."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal

from reproductions.engine.drafts import marks
from reproductions.engine.model.assumptions import Assumed, Assumption, Completed, Dropped
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.scenario import Fixture
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform import offline, values
from reproductions.engine.terraform.hcl.references import Reference, undeclared, undeclared_behind
from reproductions.engine.terraform.hcl.repair import UNREADABLE
from reproductions.engine.terraform.hcl.tree import Edit, Item, Unparsable, edited, marked, parse

# A value that we write ourselves is a reference to "assumed.NAME" until it is rendered.
OURS = "assumed"
_WHY = {
    "invented": "placeholder",
    "reported": marks.REPORTED,
    "trigger": "tried as the trigger",
    "varied": "any other value",
    "logged": "from the debug log",
}


@dataclass
class Placeholder:
    value: str
    origin: Literal["invented", "reported", "trigger", "varied", "logged"] = "invented"
    tried: list[str] = field(default_factory=list)
    deferred: bool = False  # it is unknown in the plan, and has its value in the apply


@dataclass
class Draft:
    text: str  # it ends with the provider block
    profile: Profile
    targets: frozenset[str]  # the resource types that the report is about
    on_path: frozenset[str]  # the arguments that the symptom names: their values are never changed
    given: frozenset[str] | None = None  # all that the reporter wrote, when the resource around it is ours
    from_error: bool = False  # the report's error is all that it is built from
    partial: bool = False  # the reporter's own configuration had more than this
    notes: list[Assumption] = field(default_factory=list)
    placeholders: dict[str, Placeholder] = field(default_factory=dict)  # by reference
    added: dict[str, bool] = field(default_factory=dict)  # what we put in, with whether each is a block
    only_presence_matters: bool = False  # the symptom is about which arguments are set, whatever their values
    as_written: bool = False  # nothing may be changed or added
    for_a_state: bool = False  # so no value may stay unknown
    post: int | None = None  # that it is from
    fixtures: tuple[Fixture, ...] = ()
    companions: set[str] = field(default_factory=set)  # the addresses of resources that we added
    left_out: set[str] = field(default_factory=set)  # and of those that blocked a run
    must_exist: dict[str, str] = field(default_factory=dict)  # as a profile's `existing`, but learned from a run
    hints: dict[str, str] = field(default_factory=dict)  # by place: values that the report shows outside its HCL
    inventions: Counter[str] = field(default_factory=Counter)  # by place

    @property
    def items(self) -> list[Item]:
        return parse(self.text)

    @property
    def subjects(self) -> list[Item]:
        return [
            block for block in self.items if block.resource in self.targets and block.address not in self.companions
        ]

    @property
    def asks_to_plan(self) -> bool:
        """Whether even its first plan needs the stand-in."""
        return any(self.profile.asks_to_plan(block.resource) for block in self.items if block.resource)

    @property
    def dropped(self) -> Assumption | None:
        """The first part of the reporter's configuration that it lacks or has otherwise."""
        return next((note for note in self.notes if isinstance(note.kind, Dropped)), None)

    def edit(self, edits: list[Edit]) -> bool:
        """Makes the edits, unless they would leave it unparsable."""
        try:
            parse(text := edited(self.text, edits))
        except Unparsable:
            return False
        self.text = text
        return True

    def twin(self) -> "Draft":
        """Another version of the same configuration. They share placeholders, so that they differ only by edits."""
        copies = {
            name: getattr(self, name).copy() for name in ("notes", "added", "companions", "left_out", "inventions")
        }
        return replace(self, **copies)

    def invent(self, placeholder: Placeholder, place: str) -> str:
        """Adds a placeholder, and gives the reference to it. Twins get the same value at the same place."""
        self.inventions[place] += 1
        reference = f"{OURS}.{'_'.join(re.findall(r'[A-Za-z0-9]+', place))}_{self.inventions[place]}"
        self.placeholders.setdefault(reference, placeholder)
        return reference

    def cover_references(self, schema: Schema) -> None:
        """Gives each undeclared reference a placeholder. A use as a whole value tells its type best."""
        for reference in sorted(undeclared(self.items), key=lambda reference: not reference.is_whole_value):
            if reference.text not in self.placeholders:
                self.placeholders[reference.text] = Placeholder(values.for_reference(reference, schema, self.profile))

    def invented_behind(self, item: Item, origins: tuple[str, ...] = ("invented",)) -> list[Reference]:
        behind = (ref for ref in undeclared_behind(item, self.items) if ref.text in self.placeholders)
        return [reference for reference in behind if self.placeholders[reference.text].origin in origins]

    def render(self, version: str, second_set: bool = False) -> tuple[str, list[Assumption]]:
        """The file to run, whose lines are numbered as the draft's are, and all the assumptions in it."""
        if self.as_written:
            return offline.pinned_to(self._with_own_values(second_set), self.profile, version), []
        numbers = {reference: number for number, reference in enumerate(self.placeholders)}
        edits, declarations, notes, deferred = [], {}, list(self.notes), {}
        for reference in undeclared(self.items):
            placeholder = self.placeholders[reference.text]
            value = values.filled(placeholder.value, numbers[reference.text], second_set)
            shown = "a value that is unknown until apply" if value == values.UNKNOWN_UNTIL_APPLY else value
            why = _WHY[placeholder.origin]
            if placeholder.deferred:
                holder = f"later_{numbers[reference.text]}"
                deferred[holder] = f'resource "terraform_data" "{holder}" {{\n  input = {value}\n}}\n'
                value, shown = f"one([terraform_data.{holder}.output])", f"{value}, but not known until apply"
            if reference.names[0] in (OURS, UNREADABLE):
                name, place = value, reference.argument.place
            else:
                name, place = _declared_name(reference, value), reference.text
                declarations[name] = marked(value, f"{why} for {place}")
                edits += _mark_rewritten(reference.argument) if name != reference.text else []
            notes.append(Completed.VALUE(place, shown, why))
            edits.append(Edit(reference.start, reference.end, name + "\n" * reference.text.count("\n")))
        notes += [Assumed.MADE_UP_FILE(it.path) for it in self.fixtures if it.kind != "link"]
        notes += [Assumed.LINK(it.path, it.value) for it in self.fixtures if it.kind == "link"]
        if self.profile.settings or self.profile.environment:
            notes.append(Assumed.OFFLINE())
        parts = [edited(self.text, edits), *_declarations(declarations), *deferred.values()]
        if any(values.UNKNOWN_UNTIL_APPLY in part for part in parts):
            parts.append(marked('resource "terraform_data" "unknown" {}', "gives a value unknown until apply") + "\n")
        parts.append(offline.required_providers(self.profile, version))
        return "\n".join(parts), list(dict.fromkeys(notes))

    def _with_own_values(self, second_set: bool) -> str:
        """A maintainer's text, with values in place of the placeholders that our edits of it brought."""
        ours = (it for it in undeclared(self.items) if it.text in self.placeholders)
        filled = (Edit(it.start, it.end, values.filled(self.placeholders[it.text].value, 0, second_set)) for it in ours)
        return edited(self.text, filled)


def _mark_rewritten(argument: Item) -> list[Edit]:
    """The edit that marks the argument as assumed. None for a heredoc, whose end no comment can follow."""
    return (
        []
        if "<<" in argument.value
        else [Edit(argument.end, argument.end, " " + marked("", "refers to a placeholder"))]
    )


def _declared_name(reference: Reference, value: str) -> str:
    """The name under which a placeholder is declared.

    A variable stays one where it can, since validate treats every variable as unknown.
    """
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
