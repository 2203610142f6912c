"""reproduce.sh and its files. All that comes from a report is quoted, or is in a file with a name of ours."""

import re
import textwrap
from dataclasses import replace
from pathlib import Path
from shlex import join, quote

from reproductions.engine.export.plain.checks import checks_of
from reproductions.engine.export.plain.run import FOLDER, PlainRun, is_for_terraform_0_11
from reproductions.engine.model.result import SETTLED
from reproductions.engine.model.scenario import Step
from reproductions.engine.model.text import clean, one_line
from reproductions.engine.terraform import offline

NAME = "reproduce.sh"
_WARNINGS = {
    "--on-my-account": "These steps use the account that you are signed in to, and can create things that cost money.",
    "--write-anywhere": "These steps may write files outside the scratch folder.",
}
_ANY_RELEASE = "9999"
_VERBS = {"synthesise": "start from a made-up state for"}


def files_of(run: PlainRun) -> dict[str, str]:
    files = {run.path_of(name): text for name, text in run.configurations.items()}
    if run.is_on_an_account:
        files[f"{FOLDER}/mask.awk"] = _own("mask.awk")
    else:
        settings = {name: _offline_settings(run, text) for name, text in run.configurations.items()}
        files |= {f"{FOLDER}/{name}.offline.tf": text for name, text in settings.items() if text}
    checks, ending = checks_of(run)
    states, paragraphs = iter(run.result.states), []
    for number, (step, check) in enumerate(zip(run.steps, checks, strict=True), 1):
        lines = [f"step {number} {quote(title_of(step))}"]
        for index, fixture in enumerate(step.fixtures, 1):
            value = fixture.value
            if fixture.kind in ("text", "base64"):
                value = f"step{number}-file{index}"
                files[f"{FOLDER}/{value}"] = fixture.value
            lines.append(join(["lay", fixture.kind, f"./{fixture.path}", *filter(None, [value])]))
        lines.append(join(["use", step.configuration, *filter(None, [step.release])]))
        if step.action == "synthesise":
            files[f"{FOLDER}/step{number}-state.json"] = next(states) + "\n"
            lines.append(f"lay text ./terraform.tfstate step{number}-state.json")
        else:
            lines += [*_commands(run, step), *check.lines]
        paragraphs.append("\n".join(f"  {it}" for it in lines))
    values = {"settings": _settings(run), "steps": "\n\n".join([*paragraphs, f"  {ending}"])}
    return {NAME: re.sub(r"@(settings|steps)@", lambda it: values[it[1]], _own(NAME))} | files


def title_of(step: Step) -> str:
    what = f"{step.address} with {step.configuration}" if step.address else step.configuration
    parts = [_VERBS.get(step.action, step.action), what, step.release and f"on release {step.release}"]
    parts.append("on a copy of the state, as a change outside Terraform" if step.elsewhere else None)
    return textwrap.shorten(one_line(clean(" ".join(filter(None, parts)))), 200)


def _own(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _settings(run: PlainRun) -> str:
    settings = {
        "source": run.profile.source,
        "name": run.profile.local_name,
        "version": run.version,
        "program": run.program,
        "other_program": "terraform" if run.program == "tofu" else "tofu",
        "has_sources": "no" if is_for_terraform_0_11(run.result) else "yes",
        "is_whole": "no" if run.gaps else "yes",
        "is_trusted": "yes" if _is_trusted(run) else "no",
        "needs": run.consent,
        "warning": _WARNINGS.get(run.consent, ""),
    }
    return "\n".join(f"{name}={quote(value)}" for name, value in settings.items())


def _is_trusted(run: PlainRun) -> bool:
    """Whether our run found that these steps test the claim, or a real API is there to settle it."""
    result = run.result
    is_settled = result.verdict in SETTLED or result.established_on
    return bool(is_settled or run.is_on_an_account)


def _offline_settings(run: PlainRun, configuration: str) -> str:
    profile = replace(run.profile, settings=run.profile.settings | run.profile.plain_settings)
    return offline.overrides(configuration, profile, run.version or _ANY_RELEASE, None, {})


def _commands(run: PlainRun, step: Step) -> list[str]:
    address, flags = quote(step.address or ""), []
    if step.action != "validate":
        # One call at a time, so that each answer in a debug log can be paired with its request.
        flags = ["-parallelism=1"] if run.is_on_an_account else ["-input=false"]
        flags += ["-refresh=false"] if run.is_synthetic else []
    if step.action in ("apply", "destroy"):
        flags += [] if run.is_on_an_account else ["-auto-approve"]
        flags += [f"-target={address}"] if step.address else []
    commands = [" ".join(["run", step.action, *flags])]
    if step.action == "import":
        forget = f"tf state rm -- {address} >/dev/null 2>&1"
        commands = [f"id={_import_id(step)}", forget, f'{commands[0]} -- {address} "$id"']
    if step.elsewhere:
        return ['cp terraform.tfstate "$scratch/own"', *commands, 'mv "$scratch/own" terraform.tfstate']
    return commands


def _import_id(step: Step) -> str:
    """The id as one word of the shell's, with each `{attribute}` read from the state."""
    parts = enumerate(re.split(r"\{(\w+)\}", step.import_id or "{id}"))
    return "".join(f'"$(value_of {quote(f"{step.address}.{it}")})"' if at % 2 else quote(it) for at, it in parts if it)
