"""The values that reach an attribute which a provider's schema marks as sensitive or write-only."""

import re
from collections.abc import Sequence
from typing import Any

from reproductions.engine.model.profile import Profile
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.secrets import flow
from reproductions.engine.secrets.literals import Findings, Span
from reproductions.engine.secrets.names import sign_of_marked
from reproductions.engine.secrets.outline import Node, outline, under
from reproductions.engine.terraform.schema import Block, of_resource

# Some providers mark these too. They open nothing, and a mask would not pass their validators.
_ORDINARY = re.compile(r"(?:^|_)(?<!^secret_)(?:id|names?|username|user|type|mode|fingerprint)(?:_wo)?$")


def is_sensitive(name: str, attribute: dict[str, Any]) -> bool:
    return bool(attribute.get("sensitive") or attribute.get("write_only")) and not _ORDINARY.search(name)


def inner_blocks(block: Block) -> dict[str, Block]:
    """Nested blocks, and attributes that have attributes of their own."""
    nested = {name: it["nested_type"] for name, it in block.get("attributes", {}).items() if "nested_type" in it}
    return nested | {name: it["block"] for name, it in block.get("block_types", {}).items()}


def secrets_in(texts: Sequence[tuple[str, Sequence[str]]], schema: Schema, profile: Profile) -> list[list[Span]]:
    """Returns the spans that the schema marks as sensitive.

    For each text, which comes with the resource types that its arguments outside any block may belong to.
    """
    outlined = [(Findings(text), outline(text)) for text, _ in texts]
    for (findings, top), (_, resources) in zip(outlined, texts, strict=True):
        for node in top:
            _take(findings, node, _described(node, schema, profile))
        if loose := [node for node in top if not node.labels and node.key not in ("locals", "terraform")]:
            body = Node(objects=[loose, *(entries for node in loose if not node.key for entries in node.objects)])
            for resource in filter(profile.owns, resources):
                _take(findings, body, of_resource(schema, resource))
    flow.follow(outlined)
    return [findings.spans for findings, _ in outlined]


def _described(node: Node, schema: Schema, profile: Profile) -> Block | None:
    if (node.key, *node.labels) == ("provider", profile.local_name):
        return dict(schema.get("provider", {}).get("block", {}))
    if len(node.labels) == 2 and profile.owns(node.labels[0]):
        return of_resource(schema, f"{node.key}.{node.labels[0]}".removeprefix("resource."))
    return None


def _take(findings: Findings, body: Node, block: Block | None) -> None:
    if not block:
        return
    attributes, inner = block.get("attributes", {}), inner_blocks(block)
    for name in dict.fromkeys(it.labels[0] if it.labels else it.key for it in body.children):
        if is_sensitive(name, attributes.get(name, {})):
            findings.take(under([body], [name]), sign_of_marked(name))
        elif name in inner:
            for node in under([body], [name]):
                # In a map of objects, the keys are the user's own.
                for it in node.children if inner[name].get("nesting_mode") == "map" else [node]:
                    _take(findings, it, inner[name])
