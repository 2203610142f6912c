"""Commands on a debug log. They need no server, sandbox or network."""

import sys
from contextlib import nullcontext
from dataclasses import asdict
from itertools import chain
from pathlib import Path

import click

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.recording import Exchange
from reproductions.engine.model.text import clean
from tfrepro.cli.inputs import FILE, is_same_file, opened_log
from tfrepro.cli.terminal import json_option, print_json
from triage.reading.logs import culprit, path_of, recording_in
from triage.reading.logs.masks import LogMasks
from triage.reading.logs.scrubbing import scrubbed

LOG_HELP = "LOG is the output of a run with TF_LOG=DEBUG, or - for stdin."
MOST_SHOWN = 4000
_OMISSIONS = {"limit": "cut by the provider", "redacted": "left out by the provider", "binary": "is binary"}


@click.command(epilog=LOG_HELP)
@click.argument("path", metavar="LOG", type=FILE)
@click.option("--out", type=FILE, metavar="FILE", help="Where to write it, in place of stdout.")
def scrub(path: Path, out: Path | None) -> None:
    """Mask the secrets in a debug log, and keep it replayable."""
    masks, out = LogMasks(), None if out == Path("-") else out
    with opened_log(path) as stream:
        if out and is_same_file(Path("/dev/stdin") if path == Path("-") else path, out):
            raise BadInput(f"{out} is the log itself. Give --out another name.")
        pieces = scrubbed(stream, masks)
        first = next(pieces)  # so that no file is made for what is no log
        try:
            opened = out.open("wb") if out else nullcontext(sys.stdout.buffer)
        except OSError as error:
            raise BadInput(f"Cannot write {out}: {error.strerror}.") from None
        with opened as file:
            file.writelines(piece.encode() for piece in chain([first], pieces))
            file.flush()
    counts = ", ".join(f"{kind} ({count})" for kind, count in masks.kinds.most_common())
    click.echo(f"Masked: {counts}." if counts else "Found no secrets.", err=True)
    click.echo(
        "Look it over before you share it. Names, ids and secrets of an unknown shape are still in it.", err=True
    )


@click.command(epilog=LOG_HELP)
@click.argument("path", metavar="LOG", type=FILE)
@json_option
def calls(path: Path, as_json: bool) -> None:
    """List the API calls in a debug log, and mark the one that it failed on."""
    with opened_log(path) as stream:
        recording = recording_in(stream)
    failing, why = culprit(recording, None) or (None, "")
    if as_json:
        rows = [asdict(it) | {"is_failing": index == failing} for index, it in enumerate(recording.exchanges)]
        print_json({"calls": rows, "why": why, "releases": recording.releases, "left_out": recording.left_out})
        return
    click.echo(f"  {'Line':>7}  Status  {'Time':>9}  Method   Call")
    for index, exchange in enumerate(recording.exchanges):
        click.echo(clean(f"{'>' if index == failing else ' '} {_row(exchange)}"))
    if recording.left_out:
        click.echo(f"\n{recording.left_out} earlier calls are left out.")
    if failing is not None:
        body = recording.exchanges[failing].response_body
        more = "\n... --json prints all of it." if len(body) > MOST_SHOWN else ""
        click.echo(clean(f"\n> {why}\n\n{body[:MOST_SHOWN]}{more}"))


def _row(exchange: Exchange) -> str:
    time = "" if exchange.milliseconds is None else f"{exchange.milliseconds} ms"
    flaws = {
        "pairing guessed": exchange.is_guessed,
        "request cut": exchange.is_request_cut,
        "response cut": exchange.is_response_cut,
    }
    if exchange.omitted:
        part = "response" if exchange.is_response_cut else "request"
        flaws |= {f"{part} cut": False, f"{part} {_OMISSIONS[exchange.omitted]}": True}
    notes = "".join(f" ({flaw})" for flaw, applies in flaws.items() if applies)
    call = f"{path_of(exchange)} {exchange.operation}".strip()
    return f"{exchange.line:>7}  {exchange.status or 'none':<6}  {time:>9}  {exchange.method:<7}  {call}{notes}"


COMMANDS = [scrub, calls]
