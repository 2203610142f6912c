"""What Terraform prints, whether it was pasted in a report or seen in a run."""

from dataclasses import dataclass, field
from typing import Literal

Path = tuple[str, ...]  # names and map keys, with no indexes


UNKNOWN = "(known after apply)"


@dataclass(frozen=True)
class Diagnostic:
    """One error, whether pasted in a report or printed in a run."""

    summary: str
    detail: str = ""
    resource: str | None = None  # the type; a data source's starts with "data."
    line: int | None = None
    code: str = ""  # the line of configuration that it points at

    @property
    def message(self) -> str:
        return f"{self.summary}: {self.detail}" if self.detail else self.summary


@dataclass(frozen=True)
class Panic:
    message: str
    frames: tuple[str, ...] = ()  # functions, innermost first
    place: str = ""  # the file and line of the provider's own innermost frame
    places: tuple[str, ...] = field(default=(), compare=False)  # the same of each frame, or ""

    def __str__(self) -> str:
        return "\n".join([f"panic: {self.message}".strip(), *self.frames[:6]])


@dataclass(frozen=True)
class Difference:
    """One value that a plan changes. Values are written as HCL, and an absent one is None."""

    path: Path
    before: str | None = None
    after: str | None = None
    sensitive: bool = False

    @property
    def sign(self) -> str:
        return "+" if self.before is None else "-" if self.after is None else "~"

    def __str__(self) -> str:
        values = " -> ".join(value[:200] for value in (self.before, self.after) if value is not None)
        return f"{self.sign} {'.'.join(self.path)}{values and ' = '}{'(sensitive value)' if self.sensitive else values}"


@dataclass(frozen=True)
class Change:
    """What a plan does to one resource, whether it was pasted in a report or made in a run."""

    address: str = ""  # a pasted plan can start below it
    resource: str | None = None
    action: Literal["create", "update", "replace", "delete"] = "update"
    differences: tuple[Difference, ...] = ()
    forced_by: tuple[Path, ...] = ()

    @property
    def block(self) -> str:
        """The address without its index."""
        return self.address.partition("[")[0]

    @property
    def headline(self) -> str:
        return f"{self.address or 'It'} {'must be replaced' if self.action == 'replace' else f'will be {self.action}d'}"

    def __str__(self) -> str:
        forcing = [f"{'.'.join(path)} # forces replacement" for path in sorted(self.forced_by)]
        around = {it.path[:-1] for it in self.differences}
        hidden = (UNKNOWN, "(sensitive value)") if self.action == "replace" else ()
        known = [str(it) for it in self.differences if it.after not in hidden and it.path not in around]
        return "\n  ".join([self.headline, *forcing, *known[:20]])
