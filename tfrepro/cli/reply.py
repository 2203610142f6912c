"""The reply to a report's reporter. It needs no server, database or Redis, and posts nothing."""

import json
import tomllib
from dataclasses import replace
from pathlib import Path
from time import monotonic

import click
from pydantic import ValidationError

from reproductions.engine import bisecting
from reproductions.engine import reproduce as engine
from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import BadInput, Fault
from reproductions.engine.model.findings import Span
from reproductions.engine.model.options import Options
from reproductions.engine.model.result import Origin, Result
from reproductions.engine.model.runner import Progress
from reproductions.engine.model.text import clean
from reproductions.engine.model.toolchain import Cli
from reproductions.engine.reproduce.releases import LATEST
from reproductions.engine.verdicts.wording import has_it, headline
from tfrepro.cli.inputs import FILE, REPORT_HELP, takes_report
from tfrepro.cli.options import cli_option, options_from, terraform_option
from tfrepro.cli.terminal import print_json, progress_on_terminal
from tfrepro.input_files import text_in
from tfrepro.runner import new_runner
from triage.reading.report import Report
from triage.replying import drafting
from triage.replying.drafting import reports, templates

MINUTES = 5


@click.command(epilog=REPORT_HELP)
@takes_report()
@terraform_option
@cli_option()
@click.option(
    "--minutes",
    type=float,
    default=MINUTES,
    show_default=True,
    help="If the symptom appears, try other releases for this many minutes. With 0, try none.",
)
@click.option(
    "--result", "saved", type=FILE, help="Run nothing, and use this output of reproduce --json or bisect --json."
)
@click.option("--templates", "own", type=FILE, help="A TOML file with your own wording for the replies.")
def reply(
    report: Report,
    as_json: bool,
    cli: Cli | None,
    terraform_version: str | None,
    minutes: float,
    saved: Path | None,
    own: Path | None,
) -> None:
    """Try a report, and print the reply to its reporter. Nothing is posted."""
    if not minutes >= 0:
        raise BadInput(f"--minutes must be 0 or more, not {minutes:g}.")
    wording = _templates(own) if own else {}
    options = replace(options_from(cli, None, None, terraform_version=terraform_version), minutes=minutes)
    result, others, span = _stored(saved) if saved else _found(report.claim, options)
    material = reports.material_of(report, result, others, span)
    draft, waits = drafting.compose(material, wording), result.origin == Origin.PROPOSAL
    why = "It quotes a proposal, so a maintainer has to read it first." if waits and draft.body else ""
    why = why or ("" if draft.body else f"There is nothing to tell the reporter. {headline(result)} {result.reason}")
    labels = reports.labels_for(report, material, draft)
    if as_json:
        answer = {"post": not why, "body": draft.body, "labels": labels, "situation": draft.situation}
        print_json(answer | {"why_not": why, "verdict": result.verdict, "reason": result.reason})
        return
    if draft.body:
        click.echo(draft.body)
    for line in filter(None, [why, f"Labels: {', '.join(labels)}" if labels else ""]):
        click.echo(clean(line), err=True)


def _found(claim: Claim, options: Options) -> tuple[Result, list[Result], Span | None]:
    with progress_on_terminal() as progress:
        result = engine.reproduce(claim, new_runner(progress), options)
        if not (result.verdict.is_a_hit and options.minutes):
            return result, [], None
        return result, *_elsewhere(claim, options, progress)


def _elsewhere(claim: Claim, options: Options, progress: Progress) -> tuple[list[Result], Span | None]:
    """The newest release first, since that says whether to upgrade. A fault here takes nothing from what is known."""
    others, spans, started = list[Result](), list[Span](), monotonic()
    try:
        others.append(engine.reproduce(claim, new_runner(progress), replace(options, provider_version=LATEST)))
        if (left := options.minutes - (monotonic() - started) / 60) > 0:
            # Where it began no longer matters to the reporter once it is gone.
            options = replace(options, minutes=left, only_the_fix=has_it(others[0]) is False)
            spans.append(bisecting.bisect(claim, new_runner(progress), options, spans.append))
    except Fault as fault:
        click.echo(f"tfrepro: Not all of the other releases were tried. {clean(str(fault))}", err=True)
    return others, spans[-1] if spans else None


def _stored(path: Path) -> tuple[Result, list[Result], Span | None]:
    try:
        document = {"format": stored.FORMAT, **json.loads(text_in(path, "The result"))}
        span = stored.load(Span, document) if "releases" in document else None
        return span.result if span else stored.load(Result, document), [], span
    except (ValidationError, ValueError, TypeError, RecursionError):
        raise BadInput(f"{path} is not what tfrepro reproduce --json or tfrepro bisect --json prints.") from None


def _templates(path: Path) -> dict[str, str]:
    try:
        document = tomllib.loads(text_in(path, "The templates file"))
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"{path} is not valid TOML: {error}.") from None
    found = {}
    for name, text in document.items():
        try:
            if not isinstance(text, str):
                raise BadInput("A template is a string.")
            found[name] = templates.checked(name, text)
        except BadInput as error:
            raise BadInput(f"{path}, {name[:40]}: {error}") from None
    return found


COMMANDS = [reply]
