"""Takes out of a configuration what cannot run offline. This is tidying: the sandbox is the boundary."""

from collections.abc import Collection

from reproductions.engine.hcl.tree import Item, marked, walk
from reproductions.engine.profile import Profile
from reproductions.engine.schema import has
from reproductions.engine.types import Schema

_LEFT_OUT = {
    "terraform": "its backend and version constraints are replaced",
    "module": "its source is not in the report",
    "provider": "it is replaced by offline settings",
    "moved": "it needs a state",
    "removed": "it needs a state",
    "import": "it needs the API",
    "check": "it does not affect the provider",
}


def why_left_out(block: Item, profile: Profile, targets: Collection[str]) -> str | None:
    """For a top-level block."""
    resource = block.resource
    if not resource or resource in targets or resource == "terraform_data":
        return _LEFT_OUT.get(block.name)
    if not profile.owns(resource):
        return "it belongs to another provider"
    if block.name != "resource" and not profile.reads_offline(block.labels[0]):
        return "it calls the API"
    return None


def parts_left_out(block: Item) -> list[tuple[Item, str]]:
    """For the inside of a top-level block."""
    reasons = {
        ("provisioner",): "it would run commands",
        ("connection",): "it would run commands",
        ("provider",): "there is one provider configuration",
        ("depends_on",): "order does not matter in a plan",
        ("lifecycle", "precondition"): "it does not affect the provider",
        ("lifecycle", "postcondition"): "it does not affect the provider",
        ("lifecycle", "replace_triggered_by"): "it needs a state",
    }
    if block.resource:
        return [(item, reasons[item.path]) for item in walk(block.children) if item.path in reasons]
    old_type = block.child("type") if block.name == "variable" else None
    return [(old_type, "a quoted type is Terraform 0.11 syntax")] if old_type and old_type.value[0] == '"' else []


def provider_block(blocks: list[Item], profile: Profile, on_path: Collection[str]) -> str:
    """Of the reporter's provider block, only what changes behaviour or is named in the symptom."""
    theirs = [block for block in blocks if block.name == "provider" and block.labels[:1] == (profile.local_name,)]
    default = min(theirs, key=lambda block: block.child("alias") is not None, default=None)
    given = default.children if default else []
    kept = [item for item in given if item.key in profile.keep or any(it.key in on_path for it in walk([item]))]
    return "".join([f'provider "{profile.local_name}" {{\n', *(f"  {item.text}\n" for item in kept), "}\n"])


def offline_settings(provider: Item, profile: Profile, schema: Schema) -> list[str]:
    """Lines that the provider block still needs, as far as this release knows them."""
    known = schema["provider"]["block"]
    lines = []
    for name, value in profile.settings.items():
        if has(known, name) and not provider.child(name):
            lines.append(marked(f"{name} = {value}", "offline"))
    for name, body in profile.blocks.items():
        if has(known, name) and not provider.child(name):
            lines += [marked(f"{name} {{", "offline"), *(f"  {line}" for line in body.splitlines()), "}"]
    return lines


def required_providers(profile: Profile, version: str | None) -> str:
    pin = f', version = "{version}"' if version else ""
    entry = f'{profile.local_name} = {{ source = "{profile.source}"{pin} }}'
    return f"terraform {{\n  required_providers {{\n    {entry}\n  }}\n}}\n"
