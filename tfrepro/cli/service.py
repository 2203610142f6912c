"""Commands on an install. Each imports what it needs after Django is set up, which commands on a file never pay for."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

import click

from reproductions.engine.errors import BadInput, Fault
from reproductions.engine.host.catalogue import configured_sources
from reproductions.engine.host.config import Limits, cache_limit, chosen_cli
from reproductions.engine.host.files import locked
from tfrepro.cli.inputs import FILE, text_in
from tfrepro.cli.terminal import json_option, print_fields, print_json, progress_on_terminal
from tfrepro.home import home
from triage.reading.labels import rules_in

user_option = click.option("--user", help="Default: the first administrator.")
concurrency_option = click.option(
    "--concurrency", type=click.IntRange(1, 64), default=1, show_default=True, help="How many runs go at once."
)


def set_up(migrating: bool = True) -> None:
    import django
    from django.core.exceptions import ImproperlyConfigured

    os.environ["DJANGO_SETTINGS_MODULE"] = "tfrepro.settings"
    try:
        django.setup()
    except ImproperlyConfigured as error:
        raise Fault(f"{error}. For PostgreSQL, install tfrepro with its `postgres` extra.") from None
    if migrating:
        migrate()


def migrate() -> None:
    from django.core.management import call_command

    from tfrepro import schema

    with using_the_database(), locked(home() / "migrate.lock"):
        schema.refuse_a_newer_database()
        call_command("migrate", verbosity=0, skip_checks=True)


@contextmanager
def using_the_database() -> Iterator[None]:
    from django.db import Error

    try:
        yield
    except Error as error:
        raise Fault(f"The database cannot be used: {error}") from None


def warn_of_a_wrong_key() -> None:
    """As on a worker's machine, whose data folder has a key of its own."""
    from django.db import Error

    from triage import vault
    from triage.models import Repository

    try:
        with suppress(Error):  # a backup is also made of tables that are not migrated
            for sealed in Repository.objects.values_list("sealed_webhook_secret", flat=True):
                vault.unseal(sealed)
    except vault.WrongKey:
        warning = "The key here does not open all stored credentials. Use the data folder and settings of `serve`."
        click.echo(f"Warning: {warning}", err=True)


def _check_settings() -> None:
    """A bad value is better refused now than in every run."""
    Limits.from_environment()
    cache_limit()
    configured_sources(chosen_cli() or "terraform")


def _warn_of_faults() -> None:
    from reproductions import queues

    if os.geteuid() == 0:
        click.echo("Warning: tfrepro is running as root, which it does not need.", err=True)
    if fault := queues.fault():
        click.echo(f"Warning: {fault}", err=True)


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one.")
@click.option("--host", default="127.0.0.1", show_default=True, help="The IPv4 address to listen on.")
@click.option("--link/--no-link", default=True, help="Whether to print a sign-in link, which a journal would keep.")
@concurrency_option
def serve(port: int, host: str, link: bool, concurrency: int) -> None:
    """Start Redis, the workers and the web server, and print a sign-in link."""
    _check_settings()
    set_up(migrating=False)
    from django.conf import settings

    from tfrepro import supervisor
    from triage import accounts, errands
    from triage.models import Errand

    with supervisor.sole_server(host, port) as listener:
        migrate()  # only now, or a newer release that is refused would have changed the tables under the older
        address = settings.PUBLIC_URL or f"http://127.0.0.1:{listener.getsockname()[1]}"

        def announce() -> None:
            _warn_of_faults()
            if link:
                path = accounts.login_path(accounts.user_named(None))
                click.echo(f"tfrepro is running. Sign in with this link, which works once:\n\n  {address}{path}\n")
            else:
                click.echo(f"tfrepro is running at {address}. `tfrepro login-link` gives a way in.")
            click.echo("Ctrl+C stops it.")

        click.echo(f"Starting, with data in {home()}", err=True)
        errands.retry(Errand.objects.all())  # the credentials may have changed
        workers = [*supervisor.worker_children(concurrency), supervisor.github_child()]
        children = [*supervisor.redis_child(), *workers, supervisor.web_child(listener)]
        supervisor.supervise(children, announce)


@click.command()
@concurrency_option
def worker(concurrency: int) -> None:
    """Start workers alone, for an install that is served elsewhere."""
    _check_settings()
    set_up(migrating=False)
    from reproductions import queues
    from tfrepro import schema, supervisor

    if queues.workers() is None and not os.environ.get("REDIS_URL"):
        raise BadInput("There is no Redis to join. Set REDIS_URL and DATABASE_URL, or start `tfrepro serve` here.")
    with using_the_database():
        schema.require_a_current_database()

    def announce() -> None:
        _warn_of_faults()
        click.echo("The workers are running. Ctrl+C stops them.")

    with schema.stopping_if_outgrown():
        supervisor.supervise(supervisor.worker_children(concurrency), announce)


@click.command()
@json_option
def doctor(as_json: bool) -> None:
    """Check the sandbox, sources, database, Redis and disk. Exits with 1 if any has a fault."""
    _check_settings()
    set_up(migrating=False)
    from tfrepro.doctor import checks

    found = []
    for check in checks():
        found.append(check)
        if not as_json:
            colour = {"ok": "green", "warning": "yellow", "fault": "red"}[check.status]
            click.echo(f"{click.style(check.status.ljust(8), fg=colour)}{check.name.ljust(10)}{check.detail}")
    if as_json:
        print_json({"checks": [asdict(check) for check in found]})
    sys.exit(1 if any(check.status == "fault" for check in found) else 0)


@click.group()
def repository() -> None:
    """The repositories whose issues are accepted."""


@repository.command("add")
@click.argument("name", metavar="OWNER/NAME")
@click.option("--provider", metavar="SOURCE", help="Default: the one that the repository's name implies.")
@click.option("--require-log/--no-require-log", default=None, help="Whether a bug report must have a full debug log.")
@click.option("--labeler", type=FILE, multiple=True, help="A labeler file to take label rules from.")
@click.option("--replies", type=click.Choice(["off", "draft", "automatic"]), help="Default: draft.")
@json_option
def add_repository(
    name: str, provider: str | None, require_log: bool | None, labeler: list[Path], replies: str | None, as_json: bool
) -> None:
    """Register a repository, and print its webhook's path and secret. Adding it again keeps the secret."""
    set_up()
    from django.urls import reverse

    from triage import repositories

    rules = [rule for path in labeler for rule in rules_in(text_in(path, "The labeler file"))]
    warn_of_a_wrong_key()
    added = repositories.register(name, provider, require_log, rules, replies)
    fields = {"repository": added.full_name, "provider": added.provider or None}
    (print_json if as_json else print_fields)(
        fields | {"webhook_path": reverse("webhook"), "webhook_secret": added.webhook_secret}
    )


@click.command("import")
@click.argument("name", metavar="OWNER/NAME")
@json_option
def import_issues(name: str, as_json: bool) -> None:
    """Import a repository's issues, pull requests and comments, or catch up. If it is stopped, run it again."""
    set_up()
    from triage import repositories, syncing
    from triage.github import rounds
    from triage.github.errors import Refused, Unavailable
    from triage.models import Repository

    is_new = not Repository.objects.filter(full_name__iexact=name).exists()
    added = repositories.register(name)

    def on_wait(why: str, seconds: float) -> None:
        click.echo(f"{why} Waiting {seconds:,.0f} s.", err=True)

    with progress_on_terminal() as progress:

        def on_page() -> None:
            done = syncing.import_progress(added)
            progress(f"Stored {done.issues:,} issues and pull requests, and {done.comments:,} comments")

        try:
            rounds.import_all(added, on_page, on_wait)
        except (Refused, Unavailable) as error:
            if is_new and not added.issues.exists():
                added.delete()
            if isinstance(error, Refused):
                raise BadInput(str(error)) from None
            raise Fault(f"{error} What was stored is kept: run this again to go on.") from None
    done = syncing.import_progress(added)
    if as_json:
        print_json(
            {"repository": added.full_name, "issues": done.issues, "comments": done.comments, "skipped": done.skipped}
        )
    else:
        click.echo(f"{added} now has {done.issues:,} issues and pull requests, and {done.comments:,} comments.")
        click.echo(f"{done.skipped:,} were malformed, and skipped.\n" * bool(done.skipped), nl=False)
        click.echo("`tfrepro serve` reads them, and runs the open ones after any new issue.")


@click.group()
def token() -> None:
    """Tokens for the API."""


@token.command("create")
@user_option
@click.option("--name", default="", help="What it is for.")
@json_option
def create_token(user: str | None, name: str, as_json: bool) -> None:
    """Print a new token. It is not shown again."""
    set_up()
    from triage import accounts

    (print_json if as_json else print_fields)({"token": accounts.create_token(accounts.user_named(user), name)})


@click.command("login-link")
@user_option
@json_option
def login_link(user: str | None, as_json: bool) -> None:
    """Print the path of a one-time sign-in link."""
    set_up()
    from triage import accounts

    (print_json if as_json else print_fields)({"path": accounts.login_path(accounts.user_named(user))})


COMMANDS = [serve, worker, doctor, repository, import_issues, token, login_link]
