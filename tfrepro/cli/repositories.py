"""Commands on repositories."""

from pathlib import Path

import click

from reproductions.engine.model.errors import BadInput, Fault
from tfrepro.cli.inputs import FILE
from tfrepro.cli.install import set_up, warn_of_a_wrong_key
from tfrepro.cli.terminal import json_option, print_fields, print_json, progress_on_terminal
from tfrepro.input_files import text_in
from triage.reading.labels import rules_in


@click.group()
def repository() -> None:
    """Add a repository whose issues the service is to read."""


@repository.command("add")
@click.argument("name", metavar="OWNER/NAME")
@click.option("--provider", metavar="SOURCE", help="Its provider, such as hashicorp/aws. Default: from its name.")
@click.option("--require-log/--no-require-log", default=None, help="Whether a bug report must have a full debug log.")
@click.option("--labeler", type=FILE, multiple=True, help="A GitHub labeler file, in YAML, to take label rules from.")
@click.option("--replies", type=click.Choice(["off", "draft", "automatic"]), help="How to reply. Default: draft.")
@json_option
def add_repository(
    name: str, provider: str | None, require_log: bool | None, labeler: list[Path], replies: str | None, as_json: bool
) -> None:
    """Register a repository, and print its webhook's path and secret. Adding it again keeps the secret."""
    set_up()
    from django.urls import reverse

    from triage import repositories
    from triage.security import encryption

    rules = [rule for path in labeler for rule in rules_in(text_in(path, "The labeler file"))]
    warn_of_a_wrong_key()
    added = repositories.register(name, provider, require_log, rules, replies)
    fields = {"repository": added.full_name, "provider": added.provider or None}
    secret = added.webhook_secret if encryption.opens(added.sealed_webhook_secret) else None  # as was warned of
    (print_json if as_json else print_fields)(fields | {"webhook_path": reverse("webhook"), "webhook_secret": secret})


@click.command("import")
@click.argument("name", metavar="OWNER/NAME")
@json_option
def import_issues(name: str, as_json: bool) -> None:
    """Import a repository's issues, pull requests and comments, or catch up. If it is stopped, run it again."""
    set_up()
    from triage import repositories
    from triage.github import rounds
    from triage.github.errors import Refused, Unavailable
    from triage.ingest import imports
    from triage.models import Repository

    is_new = not Repository.objects.filter(full_name__iexact=name).exists()
    added = repositories.register(name)

    def on_wait(why: str, seconds: float) -> None:
        click.echo(f"{why} Waiting {seconds:,.0f} s.", err=True)

    with progress_on_terminal() as progress:

        def on_page() -> None:
            done = imports.import_progress(added)
            progress(f"Stored {done.issues:,} issues and pull requests, and {done.comments:,} comments")

        try:
            rounds.import_all(added, on_page, on_wait)
        except (Refused, Unavailable) as error:
            if is_new and not added.issues.exists():
                added.delete()
            if isinstance(error, Refused):
                raise BadInput(str(error)) from None
            raise Fault(f"{error} What was stored is kept: run this again to go on.") from None
    done = imports.import_progress(added)
    if as_json:
        print_json(
            {"repository": added.full_name, "issues": done.issues, "comments": done.comments, "skipped": done.skipped}
        )
    else:
        click.echo(f"{added} now has {done.issues:,} issues and pull requests, and {done.comments:,} comments.")
        if done.skipped:
            click.echo(f"{done.skipped:,} were malformed, and skipped.")
        click.echo("`tfrepro serve` reads them, and runs the open ones after any new issue.")


COMMANDS = [repository, import_issues]
