"""Which faults are worth putting into a step's answers: those that the frames or the error point at come first."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from reproductions.engine.judges.refused.sent import body_of_answer, spelling
from reproductions.engine.model.claim import Symptom
from reproductions.engine.model.observation import Call
from reproductions.engine.model.printed import Panic, Path
from reproductions.engine.model.spoil import Spoil
from reproductions.engine.stand_ins.in_sandbox.spoiling import fields_in, without_values
from reproductions.engine.terraform.decoding import Undecoded, undecoded_in
from reproductions.engine.terraform.error_match import top_frame
from reproductions.engine.terraform.names import words_in

MOST_CALLS, MOST_FIELDS, FIRST_DROPS, SHORTEST_IN_A_FRAME = 5, 24, 16, 4
_STATUSES = ("403", "404")  # an SDK would retry a server's error for minutes
_VALUES = ("{}", '"made-up"', "true", "1", "[{}]", '["made-up"]')
_NOT_A_THING = {"flatten", "resource", "data", "source", "read", "create", "update", "delete", "func", "rm", "arm"}


@dataclass(frozen=True)
class _Answer:
    call: str  # as a fault names it
    fields: dict[Path, bool]  # with whether each holds others

    def inside(self, holder: Path) -> list[Path]:
        return [it for it in self.fields if it and it[:-1] == holder]

    @property
    def objects(self) -> list[Path]:
        """The one with the most in it is the resource, whatever the API wraps it in."""
        return sorted((it for it in self.fields if self.fields[it]), key=lambda it: -len(self.inside(it)))


def faults_for(symptom: Symptom, resource: str, calls: tuple[Call, ...], configuration: str) -> list[Spoil]:
    own = set(words_in(resource)[1:])
    ranked = sorted(calls, key=lambda it: (-len(own & set(words_in(it.name.replace("s/", "/")))), -len(it.answer)))
    named = {pattern_of(it.name, configuration): it for it in reversed(ranked) if it.status < 400}
    answers = [_Answer(name, fields_in(body_of_answer(call))) for name, call in reversed(named.items())]
    if symptom.panic:
        return list(dict.fromkeys(_of_a_panic(symptom.panic, resource, answers)))
    fields = filter(None, map(undecoded_in, symptom.errors))
    return list(dict.fromkeys(it for field in fields for answer in answers[:2] for it in _of_a_field(field, answer)))


def is_named_by(panic: Panic, spoil: Spoil) -> bool:
    """Whether the function that crashed is named after the field, or after what holds it."""
    return any(_is_in_the_frame(it, panic) for it in spoil.field.split(".")[-2:])


def _is_in_the_frame(key: str, panic: Panic) -> bool:
    """Whether the panic's function is named after the object, as flattenClusterNetworkProfile is."""
    function = spelling(re.sub(r"\.func\d.*", "", top_frame(panic) or ""))
    return len(spelling(key)) >= SHORTEST_IN_A_FRAME and function.endswith(spelling(key))


def _of_a_panic(panic: Panic, resource: str, answers: list[_Answer]) -> Iterator[Spoil]:
    pointed_at = [(it, path) for it in answers for path in it.fields if path and _is_in_the_frame(path[-1], panic)]
    for answer, path in sorted(pointed_at, key=lambda it: -len(it[1][-1])):
        yield from (Spoil(answer.call, "drop", ".".join(it)) for it in [*answer.inside(path), path])
    function = top_frame(panic) or ""
    if "flatten" in function.lower():
        words = [it for it in words_in(function) if it not in _NOT_A_THING and it not in resource and it.isalpha()]
        for answer in answers[:1] if words and not pointed_at else ():
            yield from _added(answer, answer.objects[:1], "_".join(words), ("{}", "[{}]"))
        if pointed_at:
            return
    denied, lost = ([Spoil(it.call, "fail", value=status) for it in answers[:MOST_CALLS]] for status in _STATUSES)
    drops = [it for answer in answers[:MOST_CALLS] for it in _drops(answer)]
    # A read bears most drops, so many go in one run. A call that fails ends it.
    first = drops[:FIRST_DROPS] if step_of(panic) == "Read" else []
    yield from [*first, *denied, *lost, *drops]


def _drops(answer: _Answer) -> list[Spoil]:
    """A spoil that drops each field.

    Objects go first, as a pointer to one is what is most often nil. What wraps the resource goes last.
    """
    wrappers = {main[:depth] for main in answer.objects[:1] for depth in range(len(main) + 1)}
    inner = sorted((it for it in answer.fields if it not in wrappers), key=lambda it: (not answer.fields[it], len(it)))
    return [Spoil(answer.call, "drop", ".".join(it)) for it in [*inner[:MOST_FIELDS], *sorted(wrappers)] if it]


def step_of(panic: Panic | None) -> str:
    """In which part of a resource's life the frames say that it crashed."""
    functions = (it.rpartition("/")[2] for it in (panic.frames if panic else ()) if "terraform-provider-" in it)
    return next((found[0] for it in functions if (found := re.search("Read|Create|Update|Delete", it))), "Read")


def _of_a_field(field: Undecoded, answer: _Answer) -> Iterator[Spoil]:
    *around, name = field.path
    holders = [it for it in answer.objects if around and it and spelling(around[-1]) in map(spelling, it[-2:])]
    holders = holders[:1] or answer.objects[:1]
    there = [
        it for it in answer.fields if it and spelling(it[-1]) == spelling(name) and (it[:-1] in holders or not around)
    ]
    if field.value:
        for path in there[:2] or [(*it, name) for it in holders]:
            yield Spoil(answer.call, "set", ".".join(path), field.value)
    elif there:
        yield from (Spoil(answer.call, "drop", ".".join(it)) for it in [there[0], *answer.inside(there[0])])
    else:
        yield from _added(answer, holders, name, _VALUES)


def _added(answer: _Answer, holders: list[Path], name: str, values: tuple[str, ...]) -> Iterator[Spoil]:
    """Spoils that add the field, spelled as the answer's other fields are."""
    keys, pascal = [it[-1] for it in answer.fields if it], "".join(it.capitalize() for it in name.split("_"))
    styles = {pascal: r"[A-Z].*", pascal[:1].lower() + pascal[1:]: r"[a-z]+[A-Z].*", name: r"[a-z]+_.*"}
    key = max(styles, key=lambda style: sum(bool(re.fullmatch(styles[style], it)) for it in keys))
    yield from (Spoil(answer.call, "set", ".".join((*it, key)), value) for it in holders for value in values)


def pattern_of(name: str, configuration: str) -> str:
    """A call's name with wildcards.

    Names and ids differ from run to run, and the start of a path from release to release.
    """
    method, _, target = name.partition(" ")
    if not target:
        return name
    path, mark, keys = without_values(target).partition("?")
    values = " ".join(re.findall(r'=[^"\n]*"([^\n]*)"', configuration))
    names = set(re.findall(r"(?<![\w/])\w+(?![\w/])", values))
    parts = [it if re.fullmatch(r"[A-Za-z:]+", it) and it not in names else "*" for it in path.split("/")[1:][-2:]]
    return f"{method} /{'/'.join(parts)}{mark}{keys}"
