"""State files: one synthesised from a plan, with no API, and the little that is read from a real one."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from reproductions.engine.model.printed import UNKNOWN, Path
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.scenario import Recorded, Step
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform import values
from reproductions.engine.terraform.changes import with_unknowns
from reproductions.engine.terraform.hcl.references import resources_behind
from reproductions.engine.terraform.hcl.tree import parse

_ALWAYS_INVENTED = {("id",), ("arn",)}


def attributes_in(text: str | None) -> dict[str, dict[str, Any]]:
    """Returns a state's attributes by address. An apply can overwrite the file with anything."""
    found = {}
    with suppress(ValueError, KeyError, TypeError, AttributeError):
        for resource in json.loads(text or "{}").get("resources", []):
            for instance in resource["instances"] if resource["mode"] == "managed" else []:
                index = f"[{json.dumps(instance['index_key'])}]" if "index_key" in instance else ""
                found[f"{resource['type']}.{resource['name']}{index}"] = dict(instance["attributes"])
    return found


def document(resources: list[dict[str, Any]]) -> str:
    head = {"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised"}
    return json.dumps(head | {"resources": resources})


@dataclass
class Synthesis:
    """Resources join one layer at a time, so that the references of the next layer hold their ids."""

    step: Step
    configuration: str
    schema: Schema
    profile: Profile
    resources: dict[str, dict[str, Any]] = field(default_factory=dict)
    invented: dict[Path, None] = field(default_factory=dict)
    count: int = 0

    def add_layer(self, plan: dict[str, Any]) -> bool:
        """Whether resources are still waiting."""
        creating = [it for it in plan.get("resource_changes", []) if it["change"]["actions"] == ["create"]]
        creating = [it for it in creating if it["type"] in self.schema.get("resource_schemas", {})]
        pending = {f"{it['type']}.{it['name']}" for it in creating}
        items = parse(self.configuration)
        waiting = {it.address for it in items if it.address in pending and resources_behind(it, items) & pending}
        for change in creating:
            if (address := f"{change['type']}.{change['name']}") not in waiting:
                name = change["provider_name"]  # Terraform 0.12 has only the short one
                provider = f'provider["{name}"]' if "/" in name else f"provider.{name}"
                resource = {"mode": "managed", "type": change["type"], "name": change["name"], "provider": provider}
                self.resources.setdefault(address, resource | {"instances": []})
                self.resources[address]["instances"].append(self.instance(change))
        return bool(waiting) and waiting != pending

    def text(self) -> str:
        return document(list(self.resources.values()))

    def instance(self, change: dict[str, Any]) -> dict[str, Any]:
        resource, planned = change["type"], change["change"]
        block, version = schemas.of_resource(self.schema, resource) or {}, schemas.version_of(self.schema, resource)
        invented: list[Path] = []
        attributes = self._known(change, block, with_unknowns(planned["after"], planned["after_unknown"]), (), invented)
        given: dict[str, Any] = {}
        for recorded in self._recorded(change, block):
            given |= recorded.attributes
            if recorded.schema_version not in (None, version):
                attributes, version = {"id": attributes.get("id")}, recorded.schema_version or 0
        self.invented |= dict.fromkeys((resource, *path) for path in invented if path[0] not in given)
        instance = {"schema_version": version, "attributes": attributes | given}
        instance["sensitive_attributes"] = list(_sensitive_paths(planned.get("after_sensitive"), []))
        return instance | ({"index_key": change["index"]} if "index" in change else {})

    def _recorded(self, change: dict[str, Any], block: schemas.Block) -> list[Recorded]:
        own = [it for it in self.step.recorded if it.resource == change["type"]]
        loose = [
            it for it in self.step.recorded if not it.resource and all(schemas.has(block, n) for n in it.attributes)
        ]
        return ([it for it in own if it.name == change["name"]] or own)[:1] or loose

    def _known(self, change: dict[str, Any], block: schemas.Block, value: Any, path: Path, invented: list[Path]) -> Any:
        if isinstance(value, list):
            return [self._known(change, block, it, path, invented) for it in value if it != UNKNOWN]
        if not isinstance(value, dict):
            return None if value == UNKNOWN else value
        known = {}
        for name, inner in value.items():
            described = block.get("attributes", {}).get(name) or block.get("block_types", {}).get(name, {})
            if inner == UNKNOWN:
                invented.append((*path, name))
                known[name] = self._invent(change, (*path, name), described)
            else:
                inner_block = schemas.nested(block, name) or described.get("nested_type", {})
                known[name] = self._known(change, inner_block, inner, (*path, name), invented)
        return known

    def _invent(self, change: dict[str, Any], path: Path, described: dict[str, Any]) -> Any:
        """Returns a value for an attribute that the plan leaves unknown.

        Empty values disturb a plan least. Only what the configuration refers to needs more.
        """
        kind = [described["nesting_mode"], None] if "block" in described else values.type_of(described)
        reference = rf"\b{re.escape(change['type'])}\.{re.escape(change['name'])}(?:\[[^\]]*\]|\.\*)?\.{path[0]}\b"
        is_output = described.get("computed") and not described.get("optional")
        if path in _ALWAYS_INVENTED or re.search(reference, self.configuration) or (self.step.filled and is_output):
            return self._example([f"{change['type']}_{path[-1]}"], kind)
        return [] if kind[0] in ("list", "set") else {} if kind[0] == "map" else None

    def _example(self, names: list[str], kind: Any) -> Any:
        match kind:
            case "string":
                self.count += 1
                text = values.filled(values.guess(names, kind, self.profile), self.count + 20, self.step.filled)
                return text.strip('"') if text.startswith('"') else "{}"
            case "number" | "bool":
                return 1 if kind == "number" else True
            case ["list" | "set", element]:
                return [self._example(names, element)] if element else []
            case ["map", element]:
                return {"example": self._example(names, element)}
            case ["object", fields, *_]:
                return {name: self._example([name], it) for name, it in fields.items()}
        return None


def _sensitive_paths(marks: Any, path: list[dict[str, Any]]) -> Iterator[list[dict[str, Any]]]:
    """Yields the marked paths as a state lists them. Without them it plans an update in which nothing differs."""
    if marks is True:
        yield path
    elif isinstance(marks, dict):
        for name, inner in marks.items():
            yield from _sensitive_paths(inner, [*path, {"type": "get_attr", "value": name}])
    elif isinstance(marks, list):
        for index, inner in enumerate(marks):
            yield from _sensitive_paths(inner, [*path, {"type": "index", "value": {"value": index, "type": "number"}}])
