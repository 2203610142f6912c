"""The objects that Google's echo holds, each with the fields that only the API sets."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from reproductions.engine.stand_ins.in_sandbox.echo.discovery import Method, Service, Shape
from reproductions.engine.stand_ins.in_sandbox.echo.objects import (
    MOMENT,
    Json,
    Lore,
    blanks_of,
    fit,
    lay_under,
    without_nulls,
)


@dataclass(frozen=True)
class Place:
    """Of an object or a collection."""

    service: Service
    root: str  # the host, and the path up to the version
    path: tuple[str, ...]

    def __truediv__(self, name: str) -> "Place":
        return replace(self, path=(*self.path, name))

    def __str__(self) -> str:
        return "/".join(self.key)

    @property
    def parent(self) -> "Place":
        return replace(self, path=self.path[:-1])

    @property
    def key(self) -> tuple[str, ...]:
        """What it is stored under, which is the same in every version of the API."""
        host, *rest = self.root.split("/")
        return (rest[0] if host.startswith("www.") and rest else host.partition(".")[0].rpartition("-")[2], *self.path)

    @property
    def link(self) -> str:
        return f"https://{self.root}/{'/'.join(self.path)}"

    @cached_property
    def reader(self) -> Method | None:
        return self.service.find("GET", self.path)

    @property
    def shape(self) -> Shape:
        return self.reader.response if self.reader else Shape()

    @property
    def is_always_there(self) -> bool:
        """Whether it can be read, and neither made nor deleted."""
        makers = (self.service.find("POST", self.path[:-1]), self.service.find("POST", self.path))
        is_made = any(it and it.name in ("create", "insert") and it.pattern[-1] in self.path[-2:] for it in makers)
        return bool(self.reader) and not (is_made or self.service.find("DELETE", self.path))

    def collection_of(self, shape: Shape) -> "Place | None":
        """The one below this object that holds such objects."""
        readers = (it for it in self.service.methods if it.name == "get" and it.response.name == shape.name != "")
        depth = len(self.path)
        below = (it.pattern for it in readers if len(it.pattern) > depth)
        return next((self / it[depth] for it in below if fit(it[:depth], self.path) is not None), None)


@dataclass
class Store:
    lore: Lore
    things: dict[tuple[str, ...], Json] = field(default_factory=dict)
    numbers: dict[tuple[str, ...], int] = field(default_factory=dict)

    def get(self, place: Place) -> Json | None:
        if key := self._key_of(place):
            # Some children are also a list in their parent.
            listed = {name: self.inside(place / name) for name, it in place.shape.fields.items() if it.element.name}
            return self.things[key] | {name: it for name, it in listed.items() if it}
        is_there = place.key not in self.numbers and (place.is_always_there or self.lore.exists(str(place)))
        return self.put(place, {}) if is_there else None

    def inside(self, collection: Place) -> list[Json]:
        return [it for key, it in self.things.items() if _is_at(key[:-1], collection.key)]

    def next_id(self, collection: Place) -> str:
        return str(1 + sum(key[:-1] == collection.key for key in self.numbers))

    def remove(self, place: Place) -> None:
        gone = self._key_of(place) or place.key
        self.things = {key: it for key, it in self.things.items() if key[: len(gone)] != gone}

    def put(self, place: Place, sent: Json) -> Json:
        key, thing = self._key_of(place), without_nulls(sent)
        place = replace(place, path=key[1:]) if key else place
        number = self.numbers.setdefault(place.key, len(self.numbers) + 1)
        blanks = blanks_of(place.path) | {
            "n": str(number),
            "path": "/".join(place.path),
            "root": f"https://{place.root}",
        }
        blanks |= {
            "link": place.link,
            "$": thing,
            "id": place.path[-1] if place.path[-1].isdigit() else f"{10**15 + number}",
        }
        defaults = self.lore.defaults_at(str(place), blanks)
        if key and "name" in self.things[key]:
            thing["name"] = self.things[key]["name"]
        elif "name" in defaults:  # the API names it
            place, thing["name"] = place.parent / defaults["name"].rpartition("/")[2], defaults["name"]
            self.numbers[place.key] = number
        elif "name" in place.shape.fields or not place.reader:
            is_full = not place.reader or place.reader.takes_a_full_name
            thing.setdefault("name", blanks["path"] if is_full else place.path[-1])
        old = self.things.get(place.key, {})
        lay_under(thing, {name: old[name] for name, it in place.shape.fields.items() if it.is_output and name in old})
        lay_under(thing, defaults)
        self.lore.complete(thing, str(place), blanks)
        made_up = {name: self._made_up(place.shape.name, name, it, blanks) for name, it in place.shape.fields.items()}
        lay_under(thing, without_nulls(made_up))
        self.things[place.key] = thing
        if not old:
            self._put_children(place, thing, blanks)
        return dict(thing)

    def _put_children(self, place: Place, thing: Json, blanks: Json) -> None:
        """Stores the children that were sent inside it, or else those that the API makes."""
        children = {
            f"{name}/{child.get('name')}": child
            for name, part in place.shape.fields.items()
            if name in thing and part.element.name == (place / name / "any").shape.name != ""
            for child in thing.pop(name)
        }
        for below, child in (children or self.lore.children_at(str(place), blanks)).items():
            self.put(replace(place, path=(*place.path, *below.split("/"))), child)

    def _key_of(self, place: Place) -> tuple[str, ...] | None:
        if place.path[-1:] == ("latest",):
            place = place.parent / str(int(self.next_id(place.parent)) - 1)
        own = (key for key, it in self.things.items() if place.key in (key, (*key[:-1], it.get("id"))))
        return next(own, None) or next((key for key in self.things if _is_at(key, place.key)), None)

    def _made_up(self, model: str, name: str, part: Shape, blanks: Json) -> Any:
        if name == "kind":
            return part.own.get("default")
        if not (
            part.is_output or name in ("selfLink", "id", "state", "status") or name.lower().endswith("fingerprint")
        ):
            return None
        if name == "status" and part.fields:
            return _hollow(part)
        if "enum" in part.own:
            return self.lore.state(part.own["enum"]) if name in ("state", "status", "lifecycleState") else None
        if part.own.get("format") in ("google-datetime", "date-time"):
            return MOMENT if name.startswith(("creat", "update", "timeCreated")) else None
        return self.lore.value(model, name, blanks) if part.own.get("type") == "string" else None


def _hollow(shape: Shape, depth: int = 3) -> Json:
    """An object with only the empty objects inside it, which a provider takes for granted."""
    inner = {name: it for name, it in shape.fields.items() if it.fields and "error" not in name.lower()}
    return {name: _hollow(it, depth - 1) for name, it in inner.items()} if depth else {}


def _is_at(key: tuple[str, ...], wanted: tuple[str, ...]) -> bool:
    """Whether the key is the wanted one, in which a hyphen stands for any parent."""
    return len(key) == len(wanted) and all(theirs in (ours, "-") for ours, theirs in zip(key, wanted, strict=True))
