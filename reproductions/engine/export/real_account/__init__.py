"""A run as files for plain Terraform on a maintainer's own account. They write a debug log to be replayed."""

import posixpath
import re
from dataclasses import replace
from pathlib import Path
from shlex import quote

from reproductions.engine.model.profile import Profile, profile_for
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.scenario import Fixture, Scenario, Step
from reproductions.engine.terraform import offline
from reproductions.engine.terraform.hcl.tree import Edit, Item, edited, parse

FOLDER = "on-your-account"
_HARMLESS_BLOCKS = ("variable", "locals", "output")
_READ_BY_TERRAFORM = re.compile(r"(?i)\.(?:tf|tofu|terraform)|terraform\.d")


def is_offered(result: Result) -> bool:
    is_run = result.verdict == Verdict.NEEDS_CLOUD and result.scenario
    return bool(is_run and result.provider and profile_for(result.provider).needs_api)


def files_of(result: Result) -> dict[str, str]:
    """By their paths in a folder of steps."""
    scenario, version = result.scenario, result.provider_version or ""
    assert scenario and result.provider
    profile, steps = profile_for(result.provider), _real_steps(scenario)
    pin = version if version[:1].isdigit() else None  # a supplied build is in no registry
    files = {
        f"{it.configuration}.tf": _without_reach(scenario.configurations[it.configuration], profile, it.release or pin)
        for it in steps
    }
    program, title = ("tofu", "OpenTofu") if result.cli == "opentofu" else ("terraform", "Terraform")
    script = "\n".join(line for step in steps for line in _commands(step))
    listed = "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))
    files |= {
        "run.sh": _filled("run.sh", program=program, steps=script),
        "mask.awk": _filled("mask.awk"),
        "README.md": _filled("README.md", title=title, provider=f"{profile.source} {pin or ''}".strip(), steps=listed),
    }
    return {f"{FOLDER}/{name}": text for name, text in files.items()}


def _filled(name: str, **values: str) -> str:
    return re.sub(r"@(\w+)@", lambda it: values[it[1]], Path(__file__).with_name(name).read_text(encoding="utf-8"))


def _real_steps(scenario: Scenario) -> list[Step]:
    """With an apply for a synthesised state, and with one added if the run ended at a first plan."""
    given = [replace(it, spoil=None) for it in scenario.steps]
    if not scenario.has_state:
        return [replace(given[0], action="apply"), replace(given[0], action="plan", fixtures=())]
    kept = (it for it in given if it.action != "validate" and it.role != "contrast")
    steps = [replace(it, action="apply") if it.action == "synthesise" else it for it in kept]
    return [*steps, replace(steps[-1], action="apply", fixtures=())] if scenario.is_synthetic else steps


def _without_reach(configuration: str, profile: Profile, version: str | None) -> str:
    """A stranger wrote it, so it may run no command, load no other code, and send credentials nowhere else."""
    blocks, cuts = parse(configuration), []
    for block in blocks:
        if block.name == "provider" and block.labels[:1] == (profile.local_name,):
            cuts += [it for it in block.children if _is_a_connection(it, profile)]
        elif block.resource and (profile.owns(block.resource) or block.resource == "terraform_data"):
            cuts += [it for it in block.children if it.key in ("provisioner", "connection", *profile.runs_commands)]
        elif block.name not in _HARMLESS_BLOCKS:
            cuts.append(block)
    text = edited(configuration, (Edit(it.start, _end_of_line(it), "") for it in cuts))
    needed = [f"{name} {{}}" for name, body in profile.blocks.items() if not body]
    for block in (it for it in parse(text) if it.name == "provider"):
        lines = "".join(f"\n  {it}" for it in needed if not block.child(it.split()[0]))
        text = text.replace(block.text, block.text.replace("{", "{" + lines, 1))
    return f"{text.strip()}\n\n{offline.required_providers(profile, version)}"


def _is_a_connection(setting: Item, profile: Profile) -> bool:
    is_ours = setting.value == profile.settings.get(setting.key)
    is_replaced = setting.key in (*profile.settings, *profile.blocks) and setting.key not in profile.keep
    return is_ours or is_replaced or offline.connects(setting, profile)


def _end_of_line(item: Item) -> int:
    """A mark goes with what it marks."""
    mark = re.match(r" *#.*", item.document[item.end :])
    return item.end + (mark.end() if mark else 0)


def _commands(step: Step) -> list[str]:
    address = quote(step.address or "")
    if step.action == "import":
        forget = f'"$terraform" state rm -- {address} || true'
        commands = [f"id={_import_id(step)}", forget, f'logged import -- {address} "$id"']
    else:
        commands = [f"logged {step.action}" + (f" -target={address}" if step.address else "")]
    if step.role == "failing":
        commands[-1] += " || true"
    if step.elsewhere:
        commands = ["cp terraform.tfstate own.state", *commands, "mv own.state terraform.tfstate"]
    return [*map(_laid, step.fixtures), f"use {quote(step.configuration)}", *commands]


def _import_id(step: Step) -> str:
    """As one word of the shell's. Every second part names an attribute."""
    parts = enumerate(re.split(r"\{(\w+)\}", step.import_id or "{id}"))
    return "".join(f'"$(value_of {quote(f"{step.address}.{it}")})"' if at % 2 else quote(it) for at, it in parts if it)


def _laid(fixture: Fixture) -> str:
    """Outside the sandbox, only plain files are made, in the working folder, and none that Terraform would load."""
    path = posixpath.normpath(fixture.path)
    if path.startswith(("/", "..")) or _READ_BY_TERRAFORM.search(path) or fixture.kind not in ("text", "base64"):
        return f"echo {quote(f'The report also has the file {path}, which this script does not make or change.')}"
    decoded = " | base64 -d" if fixture.kind == "base64" else ""
    folder, file = quote(f"./{posixpath.dirname(path)}"), quote(f"./{path}")
    return f"mkdir -p {folder} && printf %s {quote(fixture.value)}{decoded} >{file}"
