"""The definitions of the custom resources in a scenario: the thread's own, or else made up from what it shows."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from reproductions.engine.model.claim import Claim
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.stand_ins import shapes
from reproductions.engine.terraform import documents
from reproductions.engine.terraform.hcl.tree import parse

Object = dict[str, Any]
MOST = 10
_KIND, _API = "CustomResourceDefinition", "apiextensions.k8s.io/v1"
_MADE_UP = "made-up"  # a label
_BUILT_IN = re.compile(
    r"[a-z]+|(?:admissionregistration|apiextensions|apiregistration|authentication|authorization|certificates"
    r"|coordination|discovery|events|(?:flowcontrol|internal)\.apiserver|networking|node|rbac\.authorization|resource"
    r"|scheduling|storage|storagemigration)\.k8s\.io"
)


def needed(claim: Claim, scenario: Scenario, profile: Profile) -> list[Object]:
    """The definitions to serve, but for the kinds that the configuration defines itself."""
    manifests = list(manifests_in(scenario, profile))
    pasted = [it for text in claim.documents for it in documents.in_yaml(text)]
    own, theirs = ({_defines(it): it for it in among if it.get("kind") == _KIND} for among in (manifests, pasted))
    uses: dict[tuple[str, str], list[Object]] = {}
    for manifest in manifests:
        group = manifest["apiVersion"].rpartition("/")[0]
        if group and not is_built_in(group) and (group, manifest["kind"]) not in own:
            uses.setdefault((group, manifest["kind"]), []).append(manifest)
    hints = [*shapes.printed_types(claim.symptom.text if claim.symptom else ""), *shapes.excerpts(pasted)]
    return [_whole(theirs.get(name)) or _made_up(*name, uses[name], hints) for name in list(uses)[:MOST]]


def served_in(setup: dict[str, str]) -> dict[str, bool]:
    """Whether each kind's definition is made up."""
    served = json.loads(setup.get("crds", "[]"))
    return {it["spec"]["names"]["kind"]: _MADE_UP in it["metadata"].get("labels", ()) for it in served}


def plural_of(kind: str) -> str:
    return re.sub(r"(?<![aeiou])ys$", "ies", re.sub(r"(s|x|ch)s$", r"\1es", f"{kind.lower()}s"))


def is_built_in(group: str) -> bool:
    return bool(_BUILT_IN.fullmatch(group))


def is_defined_by(scenario: Scenario, profile: Profile, error: str) -> bool:
    """Whether the configuration itself defines the kind that the error names."""
    defined = (_defines(it) for it in manifests_in(scenario, profile) if it["kind"] == _KIND)
    return any(all(part in error for part in names) for names in defined if names)


def manifests_in(scenario: Scenario, profile: Profile) -> Iterator[Object]:
    blocks = (block for text in scenario.configurations.values() for block in parse(text) if block.resource)
    arguments = (it for block in blocks for it in block.children if f"{block.resource}.{it.name}" in profile.manifests)
    for value in map(documents.value_of, arguments):
        if isinstance(value, dict) and all(isinstance(value.get(key), str) for key in ("apiVersion", "kind")):
            yield value


def _defines(definition: Object) -> tuple[str, str] | None:
    with suppress(LookupError, TypeError):
        return str(definition["spec"]["group"]), str(definition["spec"]["names"]["kind"])
    return None


def _whole(pasted: Object | None) -> Object | None:
    """The pasted definition if it is whole, without what needs its operator or the reporter's cluster."""
    with suppress(LookupError, TypeError, ValueError):
        if pasted and pasted["apiVersion"] == _API and all(it["schema"] for it in pasted["spec"]["versions"]):
            spec = {key: pasted["spec"][key] for key in ("group", "names", "scope", "versions")}
            return _definition(json.loads(json.dumps(spec, default=str)), {})
    return None


def _definition(spec: Object, labels: dict[str, str]) -> Object:
    name, approval = f"{spec['names']['plural']}.{spec['group']}", {"api-approved.kubernetes.io": "unapproved"}
    metadata = {"name": name, "labels": labels, "annotations": approval}  # a group under k8s.io needs that
    return {"apiVersion": _API, "kind": _KIND, "metadata": metadata, "spec": spec}


def _made_up(group: str, kind: str, manifests: list[Object], hints: list[Object]) -> Object:
    schema: Object = {"type": "object", "properties": {}}
    for manifest in manifests:
        own = {key: it for key, it in manifest.items() if key not in ("apiVersion", "kind", "metadata")}
        schema = shapes.merged(schema, shapes.of_value(own))
    for hint in hints:
        schema = shapes.with_hint(schema, hint)
    usual = {"apiVersion": {"type": "string"}, "kind": {"type": "string"}, "metadata": {"type": "object"}}
    described = {"openAPIV3Schema": {"type": "object", "properties": schema.get("properties", {}) | usual}}
    names = dict.fromkeys(it["apiVersion"].rpartition("/")[2] for it in manifests)
    versions = [{"name": it, "served": True, "storage": not at, "schema": described} for at, it in enumerate(names)]
    is_namespaced = any(not isinstance(it := each.get("metadata"), dict) or "namespace" in it for each in manifests)
    spec = {"group": group, "names": {"kind": kind, "plural": plural_of(kind)}, "versions": versions}
    return _definition(spec | {"scope": "Namespaced" if is_namespaced else "Cluster"}, {_MADE_UP: "true"})
