"""Commands on a file. They need no server, database or Redis."""

import os
import re
from pathlib import Path

import click

from reproductions.engine import export, ladder, stored
from reproductions.engine.errors import BadInput
from reproductions.engine.host.archives import ELF
from reproductions.engine.host.config import chosen_cli
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.pasted import clean
from reproductions.engine.types import Cli
from reproductions.engine.wording import headline
from tfrepro.cli.inputs import FILE, is_same_file, read_bytes, takes_report, thread_in
from tfrepro.cli.terminal import print_fields, print_json, progress_on_terminal
from triage.reading.likeness import duplicates_among, likeness_of
from triage.reading.passage import place_name
from triage.reading.report import Given, Report
from triage.reading.report import read as read_thread

_REPORT = (
    """REPORT is a Markdown issue under a "# title" line, a plain-text thread, GitHub's issue JSON, or - for stdin."""
)


@click.command(epilog=_REPORT)
@takes_report()
def read(report: Report, as_json: bool) -> None:
    """Print the facts in a report."""
    summary, snippets = report.summary(), report.typed_snippets()
    if as_json:
        print_json(summary | {"snippets": snippets})
        return
    kinds = [f"{it['kind']} {it['purpose']}".strip() + f" ({place_name(it['post'], it['line'])})" for it in snippets]
    leaks = [f"{leak.value} ({place_name(leak.post, leak.line)})" for leak in report.leaks]
    print_fields(summary | {"places": None, "leaks": leaks, "snippets": kinds})


@click.command(epilog=_REPORT)
@takes_report(with_attachments=False)
@click.option("--among", type=FILE, metavar="DIR", required=True, help="A folder of reports: .md, .txt and .json.")
def duplicates(report: Report, as_json: bool, among: Path) -> None:
    """List the reports in a folder that may be the same as this one, best first."""
    if not among.is_dir():
        raise BadInput(f"{among} is not a folder.")
    others, skipped = {}, []
    for path in sorted(it for it in among.rglob("*") if it.suffix in (".md", ".txt", ".json") and it.is_file()):
        try:
            other = read_thread(thread := thread_in(path))
            other = other if other.facts.provider else read_thread(thread, Given(report.facts.provider))
        except BadInput as error:
            skipped.append(f"{path}: {error}")
            continue
        providers = {it.facts.provider.partition("/")[2] for it in (report, other) if it.facts.provider}
        if len(providers) < 2 and not is_same_file(path, click.get_current_context().params["path"]):
            others[str(path)] = likeness_of(other)
    candidates = duplicates_among(likeness_of(report), others)
    if as_json:
        rows = [{"report": it.key} | {k: v for k, v in vars(it).items() if k != "key"} for it in candidates]
        print_json({"candidates": rows, "skipped": skipped})
        return
    for line in [f"{it.key}\n  {it.reason} {it.advice}".rstrip() for it in candidates] or ["No report is like it."]:
        click.echo(clean(line))
    for line in skipped:
        click.echo(f"Skipped {clean(line)}", err=True)


@click.command(epilog=_REPORT)
@takes_report()
@click.option("--provider-version", metavar="VERSION", help="Reproduce, then give the verdict for this release.")
@click.option("--provider-binary", type=FILE, help="Reproduce, then give the verdict for this build.")
@click.option("--cli", type=click.Choice(["terraform", "opentofu"]), help="Default: the one that the report used.")
@click.option("--steps", type=FILE, metavar="DIR", help="Run DIR/step1 as written, in place of the report's HCL.")
@click.option("--out", type=FILE, metavar="DIR", help="Write the configuration, and a script that repeats the run.")
def reproduce(
    report: Report,
    as_json: bool,
    provider_version: str | None,
    provider_binary: Path | None,
    cli: Cli | None,
    steps: Path | None,
    out: Path | None,
) -> None:
    """Try a report on the real provider, and print the verdict."""
    if provider_version and not re.fullmatch(r"v?\d+(\.\d+){1,2}", provider_version):
        raise BadInput(f"{provider_version!r} is not a version. Write it as 5.31.0.")
    if provider_binary and (read_bytes(provider_binary, len(ELF)) != ELF or not os.access(provider_binary, os.X_OK)):
        raise BadInput(f"{provider_binary} is not an executable Linux program.")
    if provider_binary and provider_version:
        raise BadInput("Give --provider-version or --provider-binary, not both.")
    if out:
        export.check_destination(out)
    binary = str(provider_binary.absolute()) if provider_binary else None
    options = ladder.Options(cli or chosen_cli(), provider_version, binary, export.read_steps(steps) if steps else None)
    with progress_on_terminal() as progress:
        result = ladder.reproduce(report.claim, TerraformRunner(progress), options)
    if out and result.files:
        export.write_steps(result, out)
    if as_json:
        print_json(stored.plain(result))
        return
    click.echo(click.style(headline(result), bold=True) + f"\n{clean(result.reason)}\n")
    saved = out and (out / "run.sh" if result.files else "nothing was run, so nothing was written")
    fields = {"reported": result.reported, "observed": result.evidence, "assumed": result.assumptions}
    print_fields(fields | {"ran_with": result.cli and f"{result.cli} {result.terraform_version}", "repeat": saved})


COMMANDS = [read, duplicates, reproduce]
