"""Commands that only read. They need no server, database or Redis."""

from pathlib import Path

import click

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.text import clean
from tfrepro.cli.inputs import FILE, REPORT_HELP, is_same_file, names_an_issue, takes_report
from tfrepro.cli.terminal import print_fields, print_json
from tfrepro.input_files import thread_in
from triage.reading.facts import worded
from triage.reading.likeness import duplicates_among, likeness_of
from triage.reading.passage import place_name
from triage.reading.report import Given, Report
from triage.reading.report import read as read_thread


@click.command(epilog=REPORT_HELP)
@takes_report()
def read(report: Report, as_json: bool) -> None:
    """Print the facts in a report."""
    summary, snippets = report.summary(), report.typed_snippets()
    if as_json:
        print_json(summary | {"snippets": snippets, "set_aside": report.set_aside})
        return
    kinds = [f"{it['kind']} {it['purpose']}".strip() + f" ({place_name(it['post'], it['line'])})" for it in snippets]
    leaks = [f"{leak.value} ({place_name(leak.post, leak.line)})" for leak in report.leaks]
    cues = [worded(it) for it in report.facts.cues]
    print_fields(summary | {"places": None, "cues": cues, "leaks": leaks, "snippets": kinds})


@click.command(epilog=REPORT_HELP)
@takes_report(with_attachments=False)
@click.option("--among", type=FILE, metavar="DIR", required=True, help="A folder of reports: .md, .txt and .json.")
def duplicates(report: Report, as_json: bool, among: Path) -> None:
    """List the reports in a folder that may be the same as this one, best first."""
    if not among.is_dir():
        raise BadInput(f"{among} is not a folder.")
    others, skipped = {}, []
    is_an_issue = names_an_issue(given := click.get_current_context().params["path"])
    for path in sorted(it for it in among.rglob("*") if it.suffix in (".md", ".txt", ".json") and it.is_file()):
        try:
            other = read_thread(thread := thread_in(path))
            other = other if other.facts.provider else read_thread(thread, Given(report.facts.provider))
        except BadInput as error:
            skipped.append(f"{path}: {error}")
            continue
        providers = {it.facts.provider.partition("/")[2] for it in (report, other) if it.facts.provider}
        if len(providers) < 2 and not (is_same_file(path, given) or (is_an_issue and _is_a_copy(other, report))):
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


def _is_a_copy(saved: Report, issue: Report) -> bool:
    """Whether the saved file is that issue: by its address, or by its text if the file has none."""
    file, own = saved.thread, issue.thread
    if file.number:
        return (file.repository, file.number) == (own.repository, own.number)
    words = file.posts[0].body.split()  # the issue's own may go on with what it links
    return file.title == own.title and own.posts[0].body.split()[: len(words)] == words


COMMANDS = [read, duplicates]
