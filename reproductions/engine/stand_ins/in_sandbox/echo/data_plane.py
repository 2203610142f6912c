"""Hosts that a resource has to itself, such as a vault's. No package describes them, so a PUT is all that counts."""

from dataclasses import dataclass, field

from reproductions.engine.stand_ins.in_sandbox.echo.azure import absent
from reproductions.engine.stand_ins.in_sandbox.echo.objects import (
    IGNORED,
    Answer,
    Asked,
    Json,
    Lore,
    blanks_of,
    lay_under,
    merge,
    without_nulls,
)

_VERSION = "ec" + "0" * 30  # the one version of every object
_XML = {"Content-Type": "application/xml"}


@dataclass
class DataPlane:
    lore: Lore
    things: dict[str, Json | bytes] = field(default_factory=dict)

    def answer(self, asked: Asked) -> Answer:
        path = tuple(it for it in asked.segments if it != _VERSION)
        place = "/".join([asked.host, *path]) + (f"?{asked.query['comp']}" if "comp" in asked.query else "")
        is_json = "api-version" in asked.query
        if asked.method == "PUT":
            is_new, self.things[place] = place not in self.things, asked.body if is_json else asked.content
            if not is_json:
                return Answer(b"", 202 if not path else 201 if is_new and "comp" not in asked.query else 200, IGNORED)
        if asked.method == "DELETE":
            return Answer({}) if self.things.pop(place, None) is not None and is_json else Answer(b"", 202)
        if asked.method == "POST":
            return Answer({}, headers=IGNORED)
        # What is there has each of its parts, such as its metadata, from the start.
        if not ({place, place.partition("?")[0]} & self.things.keys() or self.lore.exists(place)):
            return absent(path)
        thing = self.things.get(place, {} if is_json else b"")
        if isinstance(thing, bytes):
            return Answer(thing or b"<Empty/>", headers=_XML)
        merge(thing, asked.body if asked.method == "PATCH" else {})
        blanks = blanks_of((asked.host, *path)) | {"link": f"https://{place}/{_VERSION}"}
        lay_under(thing := without_nulls(thing), self.lore.defaults_at(place, blanks))
        return Answer(thing)
