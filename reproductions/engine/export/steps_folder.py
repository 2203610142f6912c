"""A run as a folder: a main.tf for each configuration, steps.json, and the scripts that repeat it."""

import hashlib
import json
import os
import re
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from reproductions.engine.export import plain
from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.decoding import text_of
from reproductions.engine.model.errors import BadInput, Fault
from reproductions.engine.model.options import Options
from reproductions.engine.model.profile import checked_source
from reproductions.engine.model.recording import Recording
from reproductions.engine.model.result import Result
from reproductions.engine.model.scenario import FIRST, Scenario, Step
from reproductions.engine.model.text import unfenced, without_remarks
from reproductions.engine.model.toolchain import Cli
from reproductions.engine.stand_ins import setups
from reproductions.engine.terraform.hcl.repair import LARGEST

MANIFEST, RECORDING = "steps.json", "recording.json"
LARGEST_RECORDING = 64_000_000
T = TypeVar("T")
MOST_STEPS, MOST_CONFIGURATIONS = 30, 10
_SCRIPT = """#!/bin/sh
# Repeats the run in tfrepro's sandbox, with no network and no credentials. steps.json lists the steps.
command -v "${TFREPRO:-tfrepro}" >/dev/null || echo "This script needs tfrepro. reproduce.sh needs only Terraform." >&2
exec "${TFREPRO:-tfrepro}" repeat "$(dirname "$0")" "$@"
"""
_VERSION = re.compile(r"\d{1,4}(?:\.\d{1,4}){1,2}", re.ASCII)


@dataclass(frozen=True)
class Manifest:
    """Beside a report, which names the provider and the symptom, only the steps are needed."""

    provider: str = ""
    reproduce_on: str = ""  # a release
    symptom: Symptom | None = None
    steps: tuple[Step, ...] = ()
    emulated: bool = False
    resources: tuple[str, ...] = ()
    compare_with: str | None = None
    cli: Cli = "terraform"
    cli_version: str | None = None
    substituted: bool = False  # reproduce_on is not the reported version
    doubt: str = ""  # this and the next hold while the configurations have the digest
    caveat: str = ""
    digest: str = ""
    replayed: bool = False
    supplied: str = ""  # what made it only likely, which also holds while they have the digest
    setup: dict[str, str] = field(default_factory=dict)


def files_of(result: Result, recording: Recording | None = None) -> dict[str, str]:
    """The folder's files, by path. Fixtures stay data in the manifest, so that a report never names a file here."""
    scenario, version = result.scenario, result.provider_version or ""
    assert scenario and result.provider and result.symptom
    other = version if result.established_on and _VERSION.fullmatch(version) else None
    manifest = Manifest(
        result.provider,
        result.established_on or version,
        result.symptom,
        scenario.steps,
        scenario.emulated,
        result.resources,
        other,
        result.cli or "terraform",
        result.terraform_version,
        result.substituted and not result.established_on,
        result.doubt,
        result.caveat,
        _digest(scenario),
        scenario.replayed,
        result.supplied,
        scenario.setup,
    )
    files = {f"{name}/main.tf": text for name, text in scenario.configurations.items()}
    if scenario.replayed and recording:
        files[RECORDING] = json.dumps(stored.dump(recording), indent=1) + "\n"
    files |= plain.files_of(result)
    return files | {MANIFEST: json.dumps(stored.dump(manifest), indent=2) + "\n", "run.sh": _SCRIPT}


def _digest(scenario: Scenario) -> str:
    return hashlib.sha256(json.dumps(scenario.configurations, sort_keys=True).encode()).hexdigest()[:16]


def with_steps(options: Options, folder: Path) -> Options:
    scenario = read_scenario(folder)
    if scenario.steps and (manifest := _manifest(folder)).digest == _digest(scenario):
        options = replace(options, doubt=manifest.doubt, caveat=manifest.caveat, supplied=manifest.supplied)
    return replace(options, written=scenario)


def check_destination(folder: Path) -> None:
    parent = next(it for it in folder.absolute().parents if it.exists())
    if not (folder.exists() or (parent.is_dir() and os.access(parent, os.W_OK))):
        raise BadInput(f"{folder} cannot be made, because {parent} is not a folder that you may write to.")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise BadInput(f"{folder} is not an empty folder, and nothing in it will be overwritten.")


def write_steps(result: Result, folder: Path, recording: Recording | None = None) -> None:
    write_files(files_of(result, recording), folder)
    for script in folder.glob("*.sh"):
        script.chmod(0o755)


def write_files(files: dict[str, str], folder: Path) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def read_scenario(folder: Path) -> Scenario:
    """The folder's scenario. With no steps.json it has no steps, and they are chosen as for a report."""
    if (folder / MANIFEST).exists():
        manifest = _manifest(folder)
        names = [checked_name(name) for name in dict.fromkeys(step.configuration for step in manifest.steps)]
        scenario = Scenario({}, manifest.steps, manifest.emulated, manifest.replayed, manifest.setup)
        if unused := [it.name for it in sorted(folder.glob("step*/")) if it.is_dir() and it.name not in names]:
            raise BadInput(f"No step in {folder / MANIFEST} uses {unused[0]}. Add one, or delete {MANIFEST}.")
    else:
        numbered = sorted(
            (int(it.name[4:]), it.name)
            for it in folder.glob("step*")
            if re.fullmatch(r"step\d{1,3}", it.name, re.ASCII)
        )
        names = [name for _, name in numbered] or [FIRST]
        names, scenario = names + (["contrast"] if (folder / "contrast").is_dir() else []), Scenario({}, ())
    return checked(replace(scenario, configurations={name: _configuration(folder, name) for name in names}))


def read_state(folder: Path) -> str:
    """The text of a state file beside the first configuration, if there is one."""
    found = [
        it
        for pattern in ("*.tfstate", "state.json")
        for place in (folder / FIRST, folder)
        for it in place.glob(pattern)
    ]
    return _text(found[0]) if found else ""


def read_whole(folder: Path) -> tuple[Claim, Options]:
    """All that repeats a run, with no report."""
    if not folder.is_dir():
        raise BadInput(f"{folder} is not a folder.")
    if not (folder / MANIFEST).exists():
        raise BadInput(f"{folder} has no {MANIFEST}. Give it to `tfrepro reproduce REPORT --steps` instead.")
    it = _manifest(folder)
    if absent := [name for name in ("provider", "reproduce_on", "symptom") if not getattr(it, name)]:
        remedy = "Add it, or give the folder to `tfrepro reproduce REPORT --steps`."
        raise BadInput(f'{folder / MANIFEST} has no "{absent[0]}". {remedy}')
    for version in filter(None, (it.compare_with, it.cli_version)):
        checked_version(version)
    claim = Claim(
        checked_source(it.provider),
        it.symptom,
        provider_version=checked_version(it.reproduce_on),
        resources=it.resources,
    )
    claim = replace(claim, version_stated=not it.substituted, recording=read_recording(folder))
    return claim, with_steps(Options(it.cli, it.cli_version, it.compare_with), folder)


def read_recording(folder: Path) -> Recording | None:
    return _document(Recording, folder / RECORDING, LARGEST_RECORDING)[0] if (folder / RECORDING).exists() else None


def checked(scenario: Scenario) -> Scenario:
    if scenario.emulated and scenario.replayed:
        raise BadInput("Steps are run against what stands in for the API or the debug log, not both.")
    if len(scenario.steps) > MOST_STEPS or len(scenario.configurations) > MOST_CONFIGURATIONS:
        raise BadInput(f"The limits are {MOST_STEPS} steps and {MOST_CONFIGURATIONS} configurations.")
    if sum(len(name + value) for name, value in scenario.setup.items()) > LARGEST:
        raise BadInput(f"The setup is larger than the limit of {LARGEST // 1000} kB.")
    if re.search("[\ud800-\udfff]", json.dumps(asdict(scenario), ensure_ascii=False)):
        raise BadInput(r"A step or a configuration holds half of a character, such as \ud800. Remove it.")
    setups.check(scenario.setup)
    for number, step in enumerate(scenario.steps, 1):
        if checked_name(step.configuration) not in scenario.configurations:
            raise BadInput(f"Step {number} uses the configuration {step.configuration}, which is empty.")
        for fixture in step.fixtures:
            pattern = {"mode": r"[0-7]{3,4}", "base64": r"(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/=]{4})?"}.get(
                fixture.kind
            )
            if pattern and not re.fullmatch(pattern, fixture.value):
                raise BadInput(f"In step {number}, the value for {fixture.path} is not a valid {fixture.kind}.")
        if step.action == "import" and not step.address:
            raise BadInput(f"Step {number} is an import with no address.")
        if step.action in ("apply", "import", "destroy") and scenario.is_synthetic and not scenario.replayed:
            raise BadInput(f"Step {number} cannot {step.action} in a scenario whose state is synthesised.")
    steps = [replace(it, release=checked_version(it.release)) if it.release else it for it in scenario.steps]
    if steps and not any(step.role == "test" for step in steps):
        raise BadInput("No step is a test, so the symptom would not be looked for.")
    return replace(scenario, steps=tuple(steps))


def checked_version(text: str) -> str:
    if not _VERSION.fullmatch(version := text.strip().removeprefix("v")):
        raise BadInput(f"{text!r} is not a version. Write it as 5.31.0.")
    return version


def checked_name(name: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", name):
        raise BadInput(f"{name!r} is no name for a configuration. Use lower-case letters and digits, as in step2.")
    return name


def _document(kind: type[T], file: Path, most: int = 20 * LARGEST) -> tuple[T, dict[str, Any]]:
    try:
        if not isinstance(document := json.loads(without_remarks(unfenced(_text(file, most)))), dict):
            raise ValueError("it is not a JSON object.")
        # A person who writes one leaves the format out.
        return stored.load(kind, {"format": stored.FORMAT} | document), document
    except ValidationError as error:
        raise BadInput(f"{file} is wrong at {stored.first_fault(error)}.") from None
    except (ValueError, TypeError, RecursionError, Fault) as error:
        raise BadInput(f"{file} cannot be read: {error}") from None


def _manifest(folder: Path) -> Manifest:
    manifest, document = _document(Manifest, folder / MANIFEST)
    if unknown := {key for step in document.get("steps", ()) for key in step} - set(vars(Step("plan"))):
        raise BadInput(f"A step in {folder / MANIFEST} has the unknown key {min(unknown)}.")
    if not manifest.steps:
        raise BadInput(f"{folder / MANIFEST} has no steps.")
    return manifest


def _configuration(folder: Path, name: str) -> str:
    if not (files := sorted((folder / name).glob("*.tf"))):
        raise BadInput(f"{folder} has no {name} folder with .tf files.")
    if sum(file.stat().st_size for file in files) > LARGEST:
        raise BadInput(f"The configuration in {folder / name} is larger than the limit of {LARGEST // 1000} kB.")
    if variables := next((folder / name).glob("*.tfvars*"), None):
        raise BadInput(f"{variables} would not be used. Give its values as the variables' defaults.")
    if not (text := "\n".join(map(_text, files))).strip():
        raise BadInput(f"The configuration in {folder / name} is empty.")
    return text


def _text(file: Path, most: int = 20 * LARGEST) -> str:
    try:
        with file.open("rb") as opened:
            text = text_of(opened.read(most))
    except OSError as error:
        raise BadInput(f"{file} cannot be read: {error.strerror}.") from None
    if "\0" in text:
        raise BadInput(f"{file} is binary, not text.")
    return re.sub(r"\r\n?", "\n", text)
