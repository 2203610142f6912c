"""What speaks for one commit: each sign has a weight, and says itself in plain words."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from posixpath import basename, dirname

from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.commits import Hunk
from reproductions.engine.suspects import go
from reproductions.engine.suspects.clues import Clues
from reproductions.engine.suspects.involved import Involved, Role, words_the_error
from reproductions.engine.terraform.names import resolve, words_in

# The weights say only which sign tells more. A line tells more than its function, and that more than its file.
PANICKING_LINE, PANICKING_FUNCTION, CALLER = 6, 6, 3
ERRORS_LINE, ERRORS_FUNCTION = 6, 3
ATTRIBUTES_LINE, ATTRIBUTES_BLOCK = 5, 4
OWN_FILE, MECHANISM, MESSAGE = 2, 1.5, 1.5
TENFOLD = 1.5  # for ten times as many lines of the resource's own
# How sure it is that the symptom is about an attribute.
BLAMED, MENTIONED, ENCLOSING, CONFIGURED = 1, 0.7, 0.5, 0.2
ONE_WORD = 0.7  # such a name is also that of other things

_CONSTANTS = ("", "_attr", "_field")  # how the constant for an attribute's name can start
_VALIDATION = ("validation", r"Validat|validat|ConflictsWith|OneOf|RequiredWith|Required:|(?:Max|Min)Items")
_PLANNING = ("what is planned", r"DiffSuppress|StateFunc|Computed:|Default|PlanModif|planmodifier|CustomizeDiff")
_MECHANISMS = {
    SymptomKind.FORCED_REPLACEMENT: ("what forces a replacement", r"ForceNew|RequiresReplace"),
    SymptomKind.PERPETUAL_DIFF: _PLANNING,
    SymptomKind.MISSING_DIFF: _PLANNING,
    SymptomKind.INCONSISTENT_RESULT: _PLANNING,
}


@dataclass(frozen=True)
class Sign:
    kind: str  # of each kind, only the heaviest counts
    weight: float
    changes: str = ""  # what, to follow "It changes"
    named: str = ""  # or else what the commit's message names


@dataclass(frozen=True)
class Edit:
    """One line that was added or removed."""

    path: str
    name: str  # of the declaration
    text: str
    is_added: bool
    around: tuple[str, ...]


def edits_in(hunks: Iterable[Hunk]) -> list[Edit]:
    """Without lines that have no effect, or that only went to another file."""
    edits = [it for hunk in hunks for mark in "+-" for it in _side(hunk, mark)]
    paths = {(it.name, it.text, it.is_added): it.path for it in edits}
    return [it for it in edits if paths.get((it.name, it.text, not it.is_added), it.path) == it.path]


def _side(hunk: Hunk, mark: str) -> Iterator[Edit]:
    marked = [it for it in hunk.lines if it[0] in (mark, " ")]
    lines = list(go.laid_out(it[1:] for it in marked))
    for whole, line, name, around in zip(marked, lines, go.names_of(lines), go.around(lines), strict=True):
        if whole[0] == mark and name and go.has_effect(line):
            yield Edit(hunk.path, name, line.strip(), mark == "+", around)


def heaviest(signs: Iterable[Sign]) -> list[Sign]:
    """One of each kind, the heaviest first."""
    kinds: dict[str, Sign] = {}
    for sign in sorted(signs, key=lambda it: -it.weight):
        kinds.setdefault(sign.kind, sign)
    return list(kinds.values())


@dataclass(frozen=True)
class Reader:
    """Reads the signs in a commit."""

    clues: Clues
    involved: Involved
    panicking_line: str  # its text, if it is known
    is_for_a_fix: bool

    def in_code(self, edits: Iterable[Edit]) -> Iterator[Sign]:
        own_lines = 0
        for edit in edits:
            if role := self.involved.roles.get((dirname(edit.path), edit.name)):
                own_lines += bool(role.resource and not role.steps)
                yield from self._of_the_place(edit, role)
                yield from self._of_the_line(edit, role)
        # The more lines change, the likelier a bug among them. A fix is as often one line.
        if own_lines and not self.is_for_a_fix:
            yield Sign("size", TENFOLD * math.log10(own_lines))

    def in_message(self, message: str) -> Iterator[Sign]:
        words = _spelled(message)
        for resource in self.clues.resources:
            rest = (name := resource.rpartition(".")[2]).partition("_")[2]
            if _spelled(rest if "_" in rest else name) in words:
                yield Sign("resource named", MESSAGE, named="the resource")
        for spelling, (name, sureness) in self._attributes.items():
            if sureness > CONFIGURED and spelling in words:
                yield Sign("attribute named", MESSAGE * sureness, named=name)
        if self.clues.panic and re.search(r"(?i)panic|crash", message):
            yield Sign("crash named", MESSAGE, named="a crash")

    def _of_the_place(self, edit: Edit, role: Role) -> Iterator[Sign]:
        if role.frame == 0:
            yield Sign("frame", PANICKING_FUNCTION, f"{edit.name}, where it panics")
        elif role.frame:
            yield Sign("frame", CALLER / role.frame, f"{edit.name}, which is in the panic's stack trace")
        if role.words_the_error:
            yield Sign("error", ERRORS_FUNCTION, f"{edit.name}, which gives the error")
        if role.resource and role.steps and not role.is_a_type:
            yield Sign("place", OWN_FILE / 2**role.steps, f"{edit.name}, which {role.resource} uses")
        elif role.resource and not role.steps:
            yield Sign("place", OWN_FILE, f"the code of {role.resource} in {basename(edit.path)}")

    def _of_the_line(self, edit: Edit, role: Role) -> Iterator[Sign]:
        if role.frame == 0 and edit.text == self.panicking_line:
            yield Sign("line", PANICKING_LINE, "the line that panics")
        if words_the_error(edit.text, self.clues.message):
            yield Sign("error", ERRORS_LINE, "a line with the error's words")
        line, around = _names_in(edit.text), " ".join([_spelled(edit.name), *map(_names_in, edit.around[1:])])
        wholes, most = set(line.split()), 0.0
        for spelling, (name, sureness) in self._attributes.items():
            # One word is a part of many other names, so it must be a whole one: "name", Name or AttrName.
            is_in_the_line = spelling in line if "_" in name else any(it + spelling in wholes for it in _CONSTANTS)
            if is_in_the_line or spelling in around:
                # A block that starts with the attribute's quoted name is its schema.
                is_its_own = is_in_the_line or any(f'"{name}":' in it for it in edit.around[-2:])
                weight = (ATTRIBUTES_LINE if is_its_own else ATTRIBUTES_BLOCK) * sureness
                which = ", which the configuration sets" if sureness <= CONFIGURED else ""
                yield Sign("attribute", weight, f"code for {name}{which}")
                most = max(most, sureness)
        mechanism = _VALIDATION if self.clues.is_a_refusal else self.clues.kind and _MECHANISMS.get(self.clues.kind)
        if mechanism and re.search(mechanism[1], edit.text):
            yield Sign("mechanism", MECHANISM * (0.5 + most) / 2**role.steps, mechanism[0])

    @cached_property
    def _attributes(self) -> dict[str, tuple[str, float]]:
        """By spelling, each with how sure it is that the symptom is about it."""
        clues, known = self.clues, sorted({*self.clues.configured, *self.involved.names})
        tiers: list[tuple[Sequence[str], float]] = [
            (clues.configured, CONFIGURED),
            ([name for path in clues.blamed for name in path], ENCLOSING),
            (resolve(clues.mentions, known), MENTIONED),
            ([path[-1] for path in clues.blamed], BLAMED),
        ]
        types = {it.rpartition(".")[2] for it in clues.resources}
        return {
            _spelled(name): (name, sureness * (1 if "_" in name else ONE_WORD))
            for names, sureness in tiers
            for name in names
            # The words of the resource's own name are in all of its code.
            if words_in(name) and not any(_spelled(name) in _spelled(it) and sureness < BLAMED for it in types)
            if name not in types and ("_" in name or name in known)
        }


@lru_cache(maxsize=1024)
def _names_in(code: str) -> str:
    """Spelled. A plain word outside quotes is a local variable, which says nothing of an attribute."""
    names = (it for it in re.findall(r"\w+", go.without_strings(code)) if not it.islower())
    return " ".join(map(_spelled, [*go.strings_in(code), *names]))


def _spelled(text: str) -> str:
    """The same for max_sizes, MaxSize and "max size", and with a mark at each end of a word."""
    return f"_{'_'.join(it.removesuffix('s') for it in words_in(text))}_"
