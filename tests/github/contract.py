"""GitHub's published schemas, fetched from npm into the cache. The stand-in and the client are both held to them."""

import json
import os
import re
import subprocess
import tarfile
import tempfile
from functools import cache
from pathlib import Path

from jsonschema import Draft7Validator
from jsonschema.exceptions import best_match

from reproductions.engine.host import programs
from reproductions.engine.host.config import cache_folder
from reproductions.engine.host.files import write_atomically

REST = ("@octokit/openapi@24.0.0", "package/generated/api.github.com.json")
WEBHOOKS = ("@octokit/webhooks-schemas@7.6.1", "package/schema.json")
_BLANK = {"string": "", "integer": 0, "number": 0, "boolean": False, "array": [], "null": None}


@cache
def _document(package, member):
    path = cache_folder() / "schemas-of-github" / f"{package.partition('/')[2]}.json"
    if not path.exists():
        npm = next(programs.copies("npm", "nodejs"))
        environment = os.environ | {"PATH": f"{npm.parent}{os.pathsep}{os.environ['PATH']}"}
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([npm, "pack", "--silent", package], cwd=folder, env=environment, check=True)
            with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
                write_atomically(path, archive.extractfile(member).read().decode())
    return json.loads(path.read_text(), object_hook=_as_json_schema)


def _as_json_schema(node):
    """OpenAPI 3.0 has its own word for null. A nested $schema would change what references are relative to."""
    node.pop("$schema", None)
    return {"anyOf": [node | {"nullable": False}, {"type": "null"}]} if node.get("nullable") is True else node


class Schema:
    def __init__(self, document, schema):
        self.document, self.schema = document, schema
        shared = {name: document[name] for name in ("components", "definitions") if name in document}
        self._validator = Draft7Validator({"allOf": [schema], **shared})

    def check(self, value):
        if error := best_match(self._validator.iter_errors(value)):
            raise AssertionError(f"{error.json_path}: {error.message[:300]}")

    def completed(self, values):
        """With blanks for whatever else is required. A name that the schema lacks is an error."""
        self.check(whole := self._filled([self.schema], values))
        return whole

    def resolved(self, schema):
        while "$ref" in schema:
            path, schema = schema["$ref"].split("/")[1:], self.document
            for name in path:
                schema = schema[name]
        return schema

    def _parts(self, schema, value):
        schema = self.resolved(schema)
        parts = [schema, *(part for it in schema.get("allOf", []) for part in self._parts(it, value))]
        if choices := [self._parts(it, value) for it in schema.get("oneOf", schema.get("anyOf", []))]:
            kind = {dict: "object", list: "array", str: "string"}.get(type(value), "null" if value is ... else "")
            parts += next((it for it in choices if any(kind in _types(part) for part in it)), choices[0])
        return parts

    def _filled(self, schemas, value=...):
        parts = [part for it in schemas for part in self._parts(it, value)]
        if isinstance(value, list):
            return [self._filled([it["items"] for it in parts if "items" in it], item) for item in value]
        if value is ...:
            if options := next((it["enum"] for it in reversed(parts) if "enum" in it), None):
                return None if None in options else options[0]
            stated = [_types(it) for it in parts if "type" in it]
            types = [name for name in stated[0] if all(name in it for it in stated)] if stated else ["null"]
            if "null" in types or types[0] != "object":
                return None if "null" in types else _BLANK[types[0]]
            value = {}
        if not isinstance(value, dict):
            return value
        filled = {}
        for name in dict.fromkeys([*value, *(name for it in parts for name in it.get("required", []))]):
            own = [it["properties"][name] for it in parts if name in it.get("properties", {})]
            own = own or [
                it["additionalProperties"] for it in parts if isinstance(it.get("additionalProperties"), dict)
            ]
            assert own, f"GitHub's schema has no {name} here"
            filled[name] = self._filled(own, value.get(name, ...))
        return filled


def _types(schema):
    stated = schema.get("type", [])
    return [stated] if isinstance(stated, str) else stated


@cache
def event(name, action):
    return Schema(_document(*WEBHOOKS), {"$ref": f"#/definitions/{name}${action}"})


class Operation:
    def __init__(self, method, template):
        self.document = _document(*REST)
        self.described = self.document["paths"][template][method.lower()]
        self.pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", template))
        self._answers = {}

    def _schema(self, holder):
        holder = Schema(self.document, {}).resolved(holder)
        return Schema(self.document, holder["content"]["application/json"]["schema"])

    def check_request(self, query, body):
        resolved = Schema(self.document, {}).resolved
        known = {it["name"]: it["schema"] for it in map(resolved, self.described.get("parameters", []))}
        for name, value in query.items():
            Schema(self.document, known[name]).check(int(value) if value.isdecimal() else value)
        if body is not None or self.described.get("requestBody", {}).get("required"):
            self._schema(self.described["requestBody"]).check(body)

    def answer(self, status, values):
        if status not in self._answers:
            self._answers[status] = self._schema(self.described["responses"][str(status)])
        return self._answers[status].completed(values)


operation = cache(Operation)
