"""Takes out of a configuration what cannot run offline. This is tidying: the sandbox is the boundary."""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from fnmatch import fnmatchcase

from packaging.version import Version

from reproductions.engine.model.profile import Profile
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform.hcl.literals import element_spans
from reproductions.engine.terraform.hcl.references import arguments, references_in
from reproductions.engine.terraform.hcl.scan import quoted
from reproductions.engine.terraform.hcl.tree import Edit, Item, edited, marked, parse, walk
from reproductions.engine.terraform.schema import has

_CONSTRAINT = re.compile(r'(?:^|\bversion"?\s*[=:]\s*)"([^"]*)"')
_LEFT_OUT = {
    "terraform": "its backend and version constraints are replaced",
    "module": "its source is not in the report",
    "provider": "it is replaced by offline settings",
    "moved": "it needs a state",
    "removed": "it needs a state",
    "import": "an import is a step of its own",
    "check": "it does not affect the provider",
}


def why_left_out(block: Item, profile: Profile, targets: Collection[str]) -> str | None:
    """Returns why a top-level block cannot be run, or None."""
    resource = block.resource
    if not resource or resource in targets or resource == "terraform_data":
        return _LEFT_OUT.get(block.name)
    if not profile.owns(resource):
        return "it belongs to another provider"
    if block.name != "resource" and not profile.reads_offline(block.labels[0]):
        return "it calls the API"
    return None


def parts_left_out(block: Item, addresses: set[str]) -> list[tuple[Item, str]]:
    """Returns the parts of a top-level block that cannot be run, each with the reason."""
    reasons = {
        ("provisioner",): "it would run commands",
        ("connection",): "it would run commands",
        ("provider",): "there is one provider configuration",
        ("lifecycle", "precondition"): "it does not affect the provider",
        ("lifecycle", "postcondition"): "it does not affect the provider",
        ("lifecycle", "prevent_destroy"): "it would hide the plan",
    }
    for item in (it for it in walk(block.children) if it.name in ("depends_on", "replace_triggered_by")):
        if not set(re.findall(r"(?<![\w.])(?:data\.)?\w+\.[\w-]+", item.value)) <= addresses:
            reasons[item.path] = "it names what is not in the report"
    if block.resource:
        return [(item, reasons[item.path]) for item in walk(block.children) if item.path in reasons]
    old_type = block.child("type") if block.name == "variable" else None
    return [(old_type, "a quoted type is Terraform 0.11 syntax")] if old_type and old_type.value[0] == '"' else []


def provider_block(blocks: list[Item], profile: Profile, on_path: Collection[str], schema: Schema) -> str:
    """The reporter's provider block, without how it signs in and where it connects, unless the symptom names that."""
    theirs = [block for block in blocks if block.name == "provider" and block.labels[:1] == (profile.local_name,)]
    default = min(theirs, key=lambda block: block.child("alias") is not None, default=None)
    given = default.children if default else []
    named = (item for item in given if item.key in profile.keep or any(it.key in on_path for it in walk([item])))
    kept = list(dict.fromkeys([*named, *(item for item in given if _changes_behaviour(item, profile, schema))]))
    # An override file cannot supply a required argument.
    required = {name for name, it in schema["provider"]["block"].get("attributes", {}).items() if it.get("required")}
    missing = (name for name in profile.settings if name in required - {item.key for item in kept})
    lines = [*(item.text for item in kept), *(marked(f"{it} = {profile.settings[it]}", "offline") for it in missing)]
    return "".join([f'provider "{profile.local_name}" {{\n', *(f"  {line}\n" for line in lines), "}\n"])


def _changes_behaviour(setting: Item, profile: Profile, schema: Schema) -> bool:
    """Whether it is a plain setting with the reporter's own value. A made-up one would act in another way."""
    described = schema["provider"]["block"]
    if not has(described, setting.key) or setting.key in (*profile.settings, *profile.blocks):
        return False
    is_secret = described.get("attributes", {}).get(setting.key, {}).get("sensitive")
    return not (is_secret or connects(setting, profile) or any(map(references_in, arguments([setting]))))


def connects(setting: Item, profile: Profile) -> bool:
    """Whether it says how the provider signs in, or where it connects."""
    return any(fnmatchcase(it.key, pattern) for it in walk([setting]) for pattern in profile.connection)


def overrides(
    configuration: str, profile: Profile, release: str, schema: Schema | None, of_a_stand_in: dict[str, str]
) -> str:
    """An override file with what each provider block still needs, as far as this release knows the settings."""
    blocks = [it for it in parse(configuration) if it.name == "provider" and it.labels[:1] == (profile.local_name,)]
    by_alias = {None: None} | {named.value if (named := it.child("alias")) else None: it for it in blocks}
    own = {name: f"{name} = {value}" for name, value in profile.settings.items()}
    own |= {name: f"{name} {{\n{body}}}" for name, body in profile.blocks.items()}

    def is_known(name: str) -> bool:
        is_too_early = Version(release) < Version(profile.since.get(name, "0"))
        return not is_too_early and (not schema or has(schema["provider"]["block"], name))

    text = ""
    for alias, block in by_alias.items():
        given = {item.key for item in block.children} if block else set()
        wanted = {name: line for name, line in own.items() if name not in given}
        wanted |= {name: f"{name} = {value}" for name, value in of_a_stand_in.items()}
        if lines := [line for name, line in wanted.items() if is_known(name)]:
            body = "".join(f"  {line}\n" for line in [*([f"alias = {alias}"] if alias else []), *lines])
            text += f'provider "{profile.local_name}" {{\n{body}}}\n'
    return text


def for_terraform_0_11(configuration: str) -> str:
    """Rewrites it for Terraform 0.11, which has no provider sources, and expressions only inside strings."""
    blocks = parse(configuration)
    edits = [edit for it in arguments(blocks) for edit in _interpolated(it.value, it.value_start)]
    return edited(configuration, [*edits, *(Edit(it.start, it.end, "") for it in blocks if it.name == "terraform")])


def _interpolated(value: str, at: int) -> list[Edit]:
    if value.startswith("["):
        return [it for start, end in element_spans(value) or [] for it in _interpolated(value[start:end], at + start)]
    if not re.match(r"[a-z][\w-]*[.(]", value):
        return []
    if literal := re.fullmatch(r"jsonencode\(([{\[].*)\)", value):  # 0.11 cannot write an object
        with suppress(ValueError):
            document = json.loads(re.sub(r"(?<=[{,]) (\w+) =", r'"\1":', literal[1]))
            return [Edit(at, at + len(value), quoted(json.dumps(document)))]
    return [Edit(at, at + len(value), '"${' + value + '}"')]


def required_providers(profile: Profile, version: str | None) -> str:
    pin = f', version = "{version}"' if version else ""
    entry = f'{profile.local_name} = {{ source = "{profile.source}"{pin} }}'
    return f"terraform {{\n  required_providers {{\n    {entry}\n  }}\n}}\n"


def pinned_to(text: str, profile: Profile, version: str) -> str:
    """The text, with the release that is run in place of any other that it requires."""
    blocks = (block.child("required_providers") for block in parse(text) if block.name == "terraform")
    entries = filter(None, (block.child(profile.local_name) for block in blocks if block))
    pins = ((entry.value_start, pin) for entry in entries for pin in _CONSTRAINT.finditer(entry.value))
    return edited(text, [Edit(start + pin.start(1), start + pin.end(1), version) for start, pin in pins])
