"""Doubts and assumptions are values. Code looks at their kind, and only a result turns them into sentences."""

from dataclasses import dataclass
from enum import Enum


class Wording(Enum):
    """A kind of statement. Its value is its text, which can be reworded without changing any verdict."""

    def __call__(self, *details: object) -> "Statement":
        return Statement(self, details)


@dataclass(frozen=True)
class Statement:
    kind: Wording
    details: tuple[object, ...] = ()

    def __str__(self) -> str:
        return str(self.kind.value).format(*self.details)

    @property
    def sentence(self) -> str:
        """Its text with a full stop, and with a capital unless it starts with a name."""
        text = str(self)
        text = text if self._starts_with_a_name else text[:1].upper() + text[1:]
        return text if text.endswith((".", "!", "?")) else f"{text}."

    @property
    def _starts_with_a_name(self) -> bool:
        if self.kind.value.startswith("{}") and isinstance(first := self.details[0], Statement):
            return first._starts_with_a_name
        return bool(self.kind.value.startswith(("{", "tfrepro")))
