"""Google's REST APIs, by the conventions that they share. No rule is about one kind of object."""

import base64
import hashlib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from reproductions.engine.stand_ins.in_sandbox.echo import discovery
from reproductions.engine.stand_ins.in_sandbox.echo.discovery import Method, Shape, camel
from reproductions.engine.stand_ins.in_sandbox.echo.google_store import Place, Store
from reproductions.engine.stand_ins.in_sandbox.echo.objects import IGNORED, Answer, Asked, Json, Lore, merge

_STANDARD = {"GET": "get", "POST": "create", "PUT": "update", "PATCH": "patch", "DELETE": "delete"}
_NOT_AN_ID = ("requestId", "projectId")


@dataclass
class Google:
    documents: Path
    lore: Lore
    store: Store = field(init=False)
    operations: dict[str, Json] = field(default_factory=dict)
    policies: dict[tuple[str, ...], Json] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.store = Store(self.lore)

    def answer(self, asked: Asked) -> Answer:
        root, path = discovery.split_at_version(asked.segments)
        # A host can start with a region, and the oldest is shared.
        name = asked.host.partition(".")[0].rpartition("-")[2]
        name = root[0] if name == "www" and root else name
        service = discovery.service(self.documents, self.lore.services.get(name, name), "".join(root[-1:]))
        last, colon, verb = path[-1].rpartition(":") if path else ("", "", "")
        if colon and verb.isalpha() and (service.find(asked.method, (*path[:-1], last), verb) or not service.methods):
            path = (*path[:-1], last)
        else:
            verb = ""
        place = Place(service, "/".join([asked.host, *(it for it in root if it != "upload")]), path)
        if operation := next((self.operations[it] for it in path[-2:] if it in self.operations), None):
            return Answer(operation)
        method = service.find(asked.method, path, verb) or Method(
            verb or _STANDARD[asked.method], asked.method, (), verb
        )
        answer = self._answer(method, place, replace(asked, body=method.request.conformed(asked.body)))
        if answer.status == 200 and method.response.is_operation and asked.method != "GET":
            return replace(answer, body=self._operation(method.response, place, answer.body))
        return answer

    def _answer(self, method: Method, place: Place, asked: Asked) -> Answer:
        if method.name in ("getIamPolicy", "setIamPolicy"):
            key = (place if method.verb else place.parent).key
            if method.name == "setIamPolicy":
                self.policies[key] = asked.body.get("policy", asked.body)
            return Answer({"version": 1, "etag": "ZWNobw=="} | self.policies.get(key, {}))
        if method.name == "list":
            return self._list(method, place, asked.query)
        if method.name.startswith(("create", "insert")) and not method.verb:
            return self._create(method, place, asked)
        if method.verb or (method.name not in _STANDARD.values() and (asked.method == "POST" or not place.reader)):
            return self._act(method, place, asked)
        if len(place.path) % 2 and "name" in asked.query:
            place = place / asked.query["name"]
        if (thing := self.store.get(place)) is None:
            is_a_creation = asked.method == "PUT" or asked.query.get("allowMissing") == "true"
            return (
                Answer(self.store.put(place, _unwrapped(method, place, asked.body)))
                if is_a_creation
                else _absent(place)
            )
        if asked.method == "DELETE":
            self.store.remove(place)
            return Answer({})
        return Answer(thing) if asked.method == "GET" else self._update(method, place, thing, asked)

    def _list(self, method: Method, place: Place, query: dict[str, str]) -> Answer:
        lists = [name for name, it in method.response.fields.items() if it.element.name]
        name = next((it for it in (place.path[-1], "items", *lists) if it in lists), "items")
        found = [
            it for it in self.store.inside(place) if all(it.get(key, value) == value for key, value in query.items())
        ]
        return Answer({name: found} if found else {})

    def _create(self, method: Method, place: Place, asked: Asked) -> Answer:
        if asked.method == "PUT":
            return Answer(self.store.put(place, asked.body))
        if {"additions", "deletions"} <= set(method.request.fields):
            self._change_a_sibling(method.request.fields["additions"].element, place.parent, asked.body)
        body = _unwrapped(method, place / "any", asked.body)
        given = {camel(key): it for key, it in (asked.query | ({} if body is asked.body else asked.body)).items()}
        ids = [it for key, it in given.items() if (key.endswith("Id") or key == "name") and key not in _NOT_AN_ID]
        if any(ids):  # the API then makes the name
            body = {key: it for key, it in body.items() if key != "name"}
        reader = (place / "any").reader
        ids += [_found_in(body, reader.parameter if reader else "name"), _found_in(body, "name")]
        name = next((it for it in ids if it and isinstance(it, str)), None) or self.store.next_id(place)
        if asked.content:
            digest = base64.b64encode(hashlib.md5(asked.content, usedforsecurity=False).digest()).decode()
            body = body | {"md5Hash": digest, "size": str(len(asked.content))}
        return Answer(self.store.put(place / (name if asked.content else name.rpartition("/")[2]), body))

    def _change_a_sibling(self, shape: Shape, parent: Place, change: Json) -> None:
        """Applies a change that lists what goes from and comes to another collection."""
        collection = parent.collection_of(shape) or parent
        for gone in change.get("deletions") or []:
            self.store.remove(collection / f"{gone.get('name')} {gone.get('type')}")
        for new in change.get("additions") or []:
            self.store.put(collection / f"{new.get('name')} {new.get('type')}", new)

    def _update(self, method: Method, place: Place, thing: Json, asked: Asked) -> Answer:
        body, query = _unwrapped(method, place, asked.body), {camel(key): it for key, it in asked.query.items()}
        mask = query.get("updateMask") or asked.body.get("updateMask")
        if body is asked.body and method.request.name not in ("", place.shape.name) and place.shape.name:
            return Answer(thing, headers=IGNORED)  # it is no object, but a request to do something
        if mask and mask != "*":
            for path in str(mask).split(","):
                _copy(body, thing, path.strip().split("."), place.shape)
        elif asked.method == "PUT" or mask:
            thing = body
        else:
            merge(thing, body)
        return Answer(self.store.put(place, thing))

    def _act(self, method: Method, place: Place, asked: Asked) -> Answer:
        """Answers a custom method. What it does is known only where its name or its fields say so."""
        target, name, body = place if method.verb else place.parent, method.name, asked.body
        if name.startswith("batch") and (ids := next((it for key, it in body.items() if key.endswith("Ids")), None)):
            one = replace(method, name=name.removeprefix("batch").lower())
            return [self._act(one, place / str(it), replace(asked, body={})) for it in ids][-1]
        if name.startswith("add") and (collection := target.collection_of(method.response)):
            return Answer(self.store.put(collection / self.store.next_id(collection), body))
        if asked.method == "GET" or name.startswith(("get", "list", "test")):
            whole = self.store.get(place) or (self.store.get(target) if name == "access" else None)
            return Answer(whole or {})
        if (thing := self.store.get(target)) is None:
            return Answer({}, headers=IGNORED if body else {})
        fields, part = target.shape.fields, name[3:4].lower() + name[4:]
        states = [
            it for it in fields.get("state", Shape()).own.get("enum", []) if it.lower() in (f"{name}d", f"{name}ed")
        ]
        given = {key: it for key, it in (asked.query | body).items() if key in fields}
        if states:
            thing["state"] = states[0]
        elif name.startswith("set") and part in fields and fields[part].name == method.request.name != "":
            thing[part] = body
        elif name.startswith(("set", "resize", "expand")) and given:
            thing |= {key: None for key in method.request.fields if key == part} | given
        else:
            return Answer(thing, headers=IGNORED)
        return Answer(self.store.put(target, thing))

    def _operation(self, shape: Shape, place: Place, thing: Json) -> Json:
        """An operation that is done. The older APIs have a kind of their own, with a link in place of the result."""
        name = f"operation-{len(self.operations) + 1}"
        if "done" in shape.fields:
            done = {"name": "/".join([*place.path[:4], "operations", name]), "done": True, "response": thing}
            done["metadata"] = {"target": thing.get("name", "")}
        else:
            done = {"name": name, "status": "DONE", "targetLink": thing.get("selfLink", place.link)}
            done |= {"selfLink": f"https://{place.root}/operations/{name}", "targetId": thing.get("id", "1")}
        return self.operations.setdefault(name, done)


def _absent(place: Place) -> Answer:
    message = f"The resource '{'/'.join(place.path)}' was not found"
    return Answer({"error": {"code": 404, "message": message, "status": "NOT_FOUND"}}, 404)


def _unwrapped(method: Method, place: Place, body: Json) -> Json:
    """The object in a request, which some hold in one of their fields."""
    if method.request.name == place.shape.name:
        return body
    holder = next((name for name, it in method.request.fields.items() if it.name == place.shape.name != ""), None)
    return dict(body.get(holder) or {}) if holder else body


def _found_in(body: Json, name: str) -> Any:
    """The field's value, at the top or in an object that says which one this is."""
    inner = (it for key, it in body.items() if isinstance(it, dict) and key.endswith(("Reference", "metadata")))
    return next((it[name] for it in (body, *inner) if name in it), None)


def _copy(source: Json, thing: Json, path: list[str], shape: Shape) -> None:
    """Copies one path of a mask. What the mask names and the request lacks is cleared."""
    name = path[0] if shape.element.own else camel(path[0])
    value = source.get(name)
    if len(path) > 1 and isinstance(value or thing.get(name), dict):
        _copy(value or {}, thing.setdefault(name, {}), path[1:], shape.fields.get(name, Shape()))
    else:
        thing[name] = value
