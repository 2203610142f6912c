"""The commands that look at a provider itself, with no report."""

import re
import sys
from collections import Counter
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import click

from reproductions.engine.audits.auditor import begin
from reproductions.engine.audits.types import PROVIDER_FAILED, Audit, Finding, Kind, Part, Skip
from reproductions.engine.export import steps_folder
from reproductions.engine.host.config import chosen_cli
from reproductions.engine.model import stored
from reproductions.engine.model.errors import BadInput, Fault
from reproductions.engine.model.text import clean
from reproductions.engine.model.toolchain import Cli
from reproductions.engine.reproduce.releases import LATEST, SUPPLIED_BUILD
from tfrepro.cli.inputs import FILE, checked_binary, stacked
from tfrepro.cli.options import cli_option
from tfrepro.cli.terminal import json_option, print_json, progress_on_terminal
from tfrepro.runner import new_runner

FOUND = 3  # the exit status for --fail-on-findings
_KINDS = "\b\nKIND is one of:\n" + "\n".join(f"  {it:17} {it.description}" for it in Kind)
_options = stacked(
    click.option(
        "--resource", "pattern", default="*", metavar="PATTERN", help="Only these resource types, as in 'aws_s3_*'."
    ),
    click.option("--provider-binary", type=FILE, help="Look at this build, in place of a release."),
    click.option(
        "--except",
        "accepted",
        multiple=True,
        metavar="PATTERN",
        help="Leave out findings whose RESOURCE.PATH matches this glob. Can be repeated.",
    ),
    click.option(
        "--fail-on-findings",
        is_flag=True,
        help=f"Exit with status {FOUND} if there is a finding, if the provider crashed, or if all was skipped.",
    ),
    click.option(
        "--out", type=FILE, metavar="DIR", help="Write each finding's configuration and state, and one that passes."
    ),
    cli_option("terraform"),
    json_option,
)


@click.command(epilog=_KINDS)
@click.argument("kind")
@click.argument("provider")
@click.argument("version", required=False)
@click.option("--from", "earlier", metavar="VERSION", help="The earlier release to compare it with.")
@_options
def audit(kind: str, **given: Any) -> None:
    """Look for a whole class of bug in a release of PROVIDER, by default the latest."""
    if kind not in list(Kind):
        raise BadInput(f"{kind!r} is not a kind of audit. The kinds are {', '.join(Kind)}.")
    _run(Kind(kind), **given)


@click.command()
@click.argument("provider")
@click.argument("earlier")
@click.argument("version", required=False)
@_options
def compare(**given: Any) -> None:
    """List what breaks between the release EARLIER and a later one, by default the latest, or a build."""
    _run(Kind.BREAKING_CHANGES, **given)


def _run(
    kind: Kind,
    provider: str,
    version: str | None,
    earlier: str | None,
    pattern: str,
    provider_binary: Path | None,
    accepted: tuple[str, ...],
    fail_on_findings: bool,
    out: Path | None,
    cli: Cli | None,
    as_json: bool,
) -> None:
    if provider_binary and version:
        raise BadInput("Give a version or --provider-binary, not both.")
    if out:
        steps_folder.check_destination(out)
    binary = checked_binary(provider_binary) if provider_binary else None
    asked = Audit(kind, provider, version or LATEST, earlier, pattern, binary, cli or chosen_cli() or "terraform")
    done, whole, stop = _audited(asked)
    found = [it for it in whole.findings if not _is_accepted(it, accepted)]
    excepted, whole = len(whole.findings) - len(found), replace(whole, findings=tuple(found))
    if out:
        for it in found:
            _write(it, out / re.sub(r"[^\w.-]|^\.", "_", f"{it.place}-{it.sort}".rstrip("-")))
    if as_json and not stop:
        print_json(_as_json(done, whole) | {"excepted": excepted})
    elif not as_json:
        _print(done, whole, excepted)
    if stop:
        raise Fault(f"The audit stopped after {len(whole.resources)} resource types. {stop}")
    if fail_on_findings and found:
        sys.exit(FOUND)
    if fail_on_findings and (why := _why_unchecked(whole, accepted)):
        click.echo(f"{clean(why)} To accept that, name what was skipped with --except.", err=True)
        sys.exit(FOUND)


def _is_accepted(it: Finding | Skip, accepted: tuple[str, ...]) -> bool:
    return any(fnmatchcase(it.place, glob) for glob in accepted)


def _why_unchecked(whole: Part, accepted: tuple[str, ...]) -> str:
    """Why an audit with no findings must not pass a gate. Other skips do not count: large providers all have some."""
    skips = [it for it in whole.skips if not _is_accepted(it, accepted)]
    if failed := next((it for it in skips if it.reason == PROVIDER_FAILED), None):
        return f"{failed.reason}, so {failed.place} was not checked."
    return "Everything was skipped, so nothing was checked." if skips and not whole.checked else ""


def _audited(asked: Audit) -> tuple[Audit, Part, str]:
    """Runs the audit, and returns it with its findings and, if it stopped early, why."""
    whole, types = Part(), 0
    with progress_on_terminal() as show:

        def progress(stage: str, done: int = 0, total: int = 0) -> None:
            if types:
                stage, done, total = f"Probing, with {len(whole.findings)} found", len(whole.resources), types
            show(stage, done, total)

        with new_runner(progress) as runner:
            auditor = begin(asked, runner)
            types = len(auditor.resources)
            try:
                for part in auditor.parts():
                    whole += part
            except (Fault, KeyboardInterrupt) as error:
                if not whole.resources:
                    raise
                return auditor.audit, whole, str(error) or "It was interrupted."
    return auditor.audit, whole, ""


def _as_json(done: Audit, whole: Part) -> dict[str, Any]:
    about = {"kind": done.kind, "provider": done.provider, "version": None if done.binary else done.version}
    return about | {"from": done.earlier, **stored.plain(whole), "skipped": whole.skipped}


def _print(done: Audit, whole: Part, excepted: int) -> None:
    for it in whole.findings:
        sort = f"  ({it.sort})" if it.sort else ""
        click.echo(f"{click.style(clean(it.place), bold=True)}{sort}\n  {clean(it.evidence)}\n")
    release = " to ".join(filter(None, (done.earlier, SUPPLIED_BUILD if done.binary else done.version)))
    counts = f"{len(whole.findings)} found, {whole.checked} checked and {whole.skipped} skipped"
    click.echo(f"{done.kind} in {done.provider} {release}: {counts}, in {len(whole.resources)} resource types.")
    if excepted:
        click.echo(f"{excepted} more left out by --except.")
    reasons: Counter[str] = Counter()
    for skip in whole.skips:
        reasons[skip.reason] += skip.count
    if reasons:
        click.echo("What was skipped is not known to be clean. --json lists it.")
    for reason, count in reasons.most_common():
        click.echo(f"{count:8}  {reason}")


def _write(finding: Finding, folder: Path) -> None:
    files = {"finding.txt": f"{finding.evidence}\n\nterraform {finding.command}\n"}
    for prefix, text in (("", finding.configuration), ("control/", finding.control)):
        files |= {f"{prefix}main.tf": text, f"{prefix}terraform.tfstate": text and finding.state}
    steps_folder.write_files({name: text for name, text in files.items() if text}, folder)


COMMANDS = [audit, compare]
