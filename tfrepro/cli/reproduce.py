"""Commands that run Terraform. They need no server, database or Redis."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from reproductions.engine import reproduce as engine
from reproductions.engine.export import plain, steps_folder
from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.options import Options
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.runner import Erasing
from reproductions.engine.model.searched import LONGER
from reproductions.engine.model.text import clean
from reproductions.engine.model.toolchain import Cli
from reproductions.engine.reproduce.masking import log_without
from reproductions.engine.verdicts import wording
from reproductions.engine.verdicts.wording import headline
from tfrepro.cli.inputs import REPORT_HELP, takes_report
from tfrepro.cli.options import claim_for, cli_option, options_from, out_option, steps_option, version_options
from tfrepro.cli.terminal import print_fields, print_json, progress_on_terminal
from tfrepro.runner import new_runner
from triage.proposing.asking.settings import chosen_endpoint
from triage.reading.report import Report
from triage.reading.thread import Thread


@click.command(epilog=REPORT_HELP)
@takes_report()
@version_options
@cli_option()
@steps_option
@out_option
@click.option(
    "--longer",
    is_flag=True,
    help=f"If the report's steps do not show the symptom, try up to {LONGER.tries} variations of them, "
    f"for up to {LONGER.minutes} minutes.",
)
def reproduce(
    report: Report, as_json: bool, cli: Cli | None, steps: Path | None, out: Path | None, longer: bool, **versions: Any
) -> None:
    """Try a report on the real provider, and print the verdict."""
    options = options_from(cli, steps, **versions)
    options = replace(options, effort=LONGER) if longer else options
    if out:
        steps_folder.check_destination(out)
    run_and_print(claim_for(report, steps), options, as_json, out, None if options.given else report.thread)


def run_and_print(
    claim: Claim, options: Options, as_json: bool, out: Path | None = None, thread: Thread | None = None
) -> Result:
    """Runs the claim and prints the result. With the thread, the model is asked too, if one is set."""
    endpoint, calls = chosen_endpoint() if thread else None, list[str]()
    secrets: dict[str, str] = {}
    with progress_on_terminal() as progress:

        def run(options: Options) -> Result:
            return engine.reproduce(claim, new_runner(Erasing(progress, secrets.update)), options)

        result = run(options)
        if thread and endpoint:
            from tfrepro.cli.asking import with_the_model

            result, calls = with_the_model(endpoint, thread, claim, options, result, run, progress)
    if out and result.scenario:
        steps_folder.write_steps(result, out, log_without(claim.recording, secrets))
    if as_json:
        print_json(stored.plain(result) | ({"model_calls": calls} if calls else {}))
        return result
    if options.provider_binary:
        click.secho(f"{wording.fix_headline(result)}. ", bold=True, nl=False)
    print_result(result, out)
    if calls:
        click.echo()
        print_fields({"model": [f"{number}. {it}" for number, it in enumerate(calls, 1)]})
    return result


def print_result(result: Result, out: Path | None) -> None:
    click.echo(click.style(headline(result), bold=True) + f"\n{clean(result.reason)}\n")
    has_steps = result.scenario and result.scenario.has_state
    steps = [f"{n}. {it}" for n, it in enumerate(result.scenario.steps, 1)] if result.scenario and has_steps else []
    saved = out and (out / plain.README if result.scenario else "nothing was run, so nothing was written")
    seen = "sent" if result.is_a_request else "observed"
    fields = {"reported": result.reported, seen: result.evidence, "hint": result.hint, "steps": steps}
    ran_with = result.cli and f"{result.cli} {result.terraform_version}"
    tried = [] if result.verdict.is_a_hit else [f"{it.what} {it.saw}" for it in result.tried]
    print_fields(fields | {"assumed": result.assumptions, "tried": tried, "ran_with": ran_with, "saved": saved})
    if result.feedback:
        click.echo(f"\n{clean(result.feedback)}")
        return
    if result.can_search_longer:
        click.echo("\nThe search stopped at its limit. Run again with --longer to try more.")
    if plain.is_settled_by_an_account(result):
        how = "follow" if out else "save the run with --out DIR, and follow"
        click.echo(f"\nTo settle it on your own cloud account, {how} {out or 'DIR'}/{plain.README}.")
    if result.scenario and result.verdict in (Verdict.INCONCLUSIVE, Verdict.LIKELY):
        click.echo("\nTo settle it, save the run with --out DIR, edit its steps, and give them back with --steps DIR.")


COMMANDS = [reproduce]
