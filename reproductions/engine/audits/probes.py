"""An inquiry is a generator: it yields probes, and is sent their answers. So thousands can share each Terraform run."""

import re
from collections.abc import Generator, Iterable
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from reproductions.engine.model.printed import Change, Diagnostic
from reproductions.engine.model.text import one_line
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.terraform import changes

NAME = "example"
UNKNOWN_INPUT = "var.unknown"  # validate takes a variable as unknown, which every validator lets through
VARIABLE = 'variable "unknown" {}\n'
T = TypeVar("T")


@dataclass(frozen=True)
class Probe:
    """One resource, to validate or plan."""

    toolchain: Toolchain
    resource: str
    body: str | None  # None when it is only in the state
    command: Literal["validate", "plan"] = "validate"
    prior: str = ""  # its instance in the state, as JSON
    reference: str = ""  # an expression, in which {} stands for its address

    def text(self, name: str = NAME) -> str:
        address = f"{self.resource}.{name}"
        if self.body is None:
            return f"# {address} is only in the state.\n"
        mode, _, kind = self.resource.rpartition(".")
        local = f"\nlocals {{\n  {name} = {self.reference.format(address)}\n}}\n" if self.reference else ""
        return f'{mode or "resource"} "{kind}" "{name}" {{\n{self.body}}}\n{local}'


@dataclass(frozen=True)
class Answer:
    errors: tuple[Diagnostic, ...] = ()  # their lines count from the probe's first
    planned: dict[str, Any] | None = None  # its entry in the plan
    failure: str = ""  # why there is no answer

    @property
    def is_clean(self) -> bool:
        return not (self.errors or self.failure)

    @property
    def change(self) -> Change | None:
        return next(iter(changes.in_plan({"resource_changes": [self.planned] if self.planned else []})), None)

    @property
    def is_empty_plan(self) -> bool:
        return self.is_clean and self.planned is not None and not self.change

    @property
    def words(self) -> str:
        told = self.failure or " ".join(dict.fromkeys(it.message for it in self.errors[:3])) or str(self.change or "")
        return one_line(told)[:600]

    @property
    def gist(self) -> object:
        """What two runs must agree on. A provider lists names in any order."""
        said = frozenset(re.findall(r"\w+", " ".join(it.message for it in self.errors)))
        return self.failure, said, (change := self.change) and (change.action, frozenset(change.forced_by))


Inquiry = Generator[list[Probe], list[Answer], T]


def ask(probe: Probe) -> Inquiry[Answer]:
    [answer] = yield [probe]
    return answer


def together(inquiries: Iterable[Inquiry[T]]) -> Inquiry[list[T]]:
    """Takes each a step further in every round."""
    running = dict(enumerate(inquiries))
    replies: dict[int, Any] = dict.fromkeys(running)
    results: dict[int, T] = {}
    while True:
        asked = {}
        for index, reply in replies.items():
            try:
                asked[index] = running[index].send(reply)
            except StopIteration as end:
                results[index] = end.value
        if not asked:
            return [results[index] for index in running]
        answers = iter((yield [probe for probes in asked.values() for probe in probes]))
        replies = {index: [next(answers) for _ in probes] for index, probes in asked.items()}


def gathered(inquiries: Iterable[Inquiry[list[T]]]) -> Inquiry[list[T]]:
    return [it for results in (yield from together(inquiries)) for it in results]
