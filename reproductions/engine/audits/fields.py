"""A resource type's schema as a tree, in which arguments, blocks and nested attributes are all fields."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from reproductions.engine.model.printed import Path
from reproductions.engine.terraform import schema as schemas

# The SDKs add these to a resource type, whatever it is for.
_NOT_THE_PROVIDERS = (("id",), ("timeouts",))


@dataclass(frozen=True, eq=False)
class Field:
    path: Path
    described: dict[str, Any]
    is_settable: bool = True

    @property
    def name(self) -> str:
        return self.path[-1]

    @property
    def dotted(self) -> str:
        return ".".join(self.path)

    @property
    def is_required(self) -> bool:
        return bool(self.described.get("required") or self.described.get("min_items"))

    @property
    def is_computed(self) -> bool:
        """False for a block, since a schema does not say."""
        return bool(self.described.get("computed"))

    @property
    def is_block(self) -> bool:
        """Whether it can be written as one."""
        return self._inside is not None and "nested_type" not in self.described

    @property
    def is_value(self) -> bool:
        return self._inside is None

    @property
    def type(self) -> Any:
        """Of a value."""
        return self.described.get("type") if self.is_value else None

    @property
    def nesting(self) -> str:
        """How it holds its parts: single, list, set or map."""
        kind = self.described.get("type")
        mode = self.described.get("nested_type", self.described).get("nesting_mode") or (kind and kind[0])
        return mode if mode in ("list", "set", "map") else "single"

    @cached_property
    def _inside(self) -> schemas.Block | None:
        inside = self.described.get("block", self.described.get("nested_type"))
        return schemas.nested({"attributes": {"": self.described}}, "") if inside is None else dict(inside)

    @cached_property
    def children(self) -> dict[str, "Field"]:
        inside = self._inside or {}
        return {
            name: Field(path, it, self.is_settable and bool("block" in it or it.get("required") or it.get("optional")))
            for name, it in (inside.get("attributes", {}) | inside.get("block_types", {})).items()
            if (path := (*self.path, name)) not in _NOT_THE_PROVIDERS or it.get("required")
        }

    @property
    def arguments(self) -> list["Field"]:
        return [it for it in self.children.values() if it.is_settable]

    def at(self, path: Path) -> "Field | None":
        found: Field | None = self
        for name in path:
            found = found and found.children.get(name)
        return found

    def walk(self) -> Iterator["Field"]:
        """Itself, and all that can be set inside it."""
        yield self
        for child in self.arguments:
            yield from child.walk()


def root_of(block: schemas.Block) -> Field:
    return Field((), {"block": block})
