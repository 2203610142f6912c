"""Commands that start the service, and check what it needs."""

import os
import sys
from dataclasses import asdict

import click

from reproductions.engine.host.catalogue import configured_sources
from reproductions.engine.host.config import Limits, cache_limit, chosen_cli, is_on
from reproductions.engine.model.errors import BadInput, Fault
from tfrepro import credentials
from tfrepro.cli.install import migrate, set_up, using_the_database, warn_of_a_wrong_key
from tfrepro.cli.terminal import json_option, print_json
from tfrepro.home import home
from tfrepro.notifying import addresses
from triage.proposing.asking.settings import chosen_endpoint, chosen_model

concurrency_option = click.option(
    "--concurrency", type=click.IntRange(1, 64), default=1, show_default=True, help="How many runs go at once."
)


def _check_settings() -> None:
    """A bad value is better refused now than in every run."""
    Limits.from_environment()
    cache_limit()
    is_on("TFREPRO_WARM")
    is_on("TFREPRO_RUN_CACHE")
    credentials.key()
    chosen_model()
    configured_sources(chosen_cli() or "terraform")


def _prints_to_a_journal() -> bool:
    """Whether standard output is systemd's journal, which JOURNAL_STREAM names by its device and inode."""
    output = os.fstat(1)
    return os.environ.get("JOURNAL_STREAM") == f"{output.st_dev}:{output.st_ino}"


def _warn_of_faults() -> None:
    from reproductions import queues

    if os.geteuid() == 0:
        click.echo("Warning: tfrepro is running as root, which it does not need.", err=True)
    if fault := queues.fault():
        click.echo(f"Warning: {fault}", err=True)


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="The port. 0 takes a free one."
)
@click.option("--host", default="127.0.0.1", show_default=True, help="The IPv4 address to listen on.")
@click.option(
    "--link/--no-link",
    default=lambda: not _prints_to_a_journal(),
    help="Whether to print a sign-in link. Default: yes, unless the output goes to systemd's journal.",
)
@concurrency_option
def serve(port: int, host: str, link: bool, concurrency: int) -> None:
    """Start Redis, the workers and the web server, and print a sign-in link."""
    _check_settings()
    chosen_endpoint()
    addresses.given()
    set_up(migrating=False)
    from django.conf import settings

    from tfrepro.serving import children, supervisor
    from triage import github_jobs
    from triage.models import GitHubJob
    from triage.security import accounts

    with supervisor.sole_server(host, port) as listener:
        migrate(is_serve=True)  # only now, or one that is refused would have changed the tables under an older
        address = settings.PUBLIC_URL or f"http://127.0.0.1:{listener.getsockname()[1]}"

        def announce() -> None:
            _warn_of_faults()
            warn_of_a_wrong_key()
            if link:
                path = accounts.login_path(accounts.user_named(None))
                click.echo(f"tfrepro is running. Sign in with this link, which works once:\n\n  {address}{path}\n")
            else:
                click.echo(f"tfrepro is running at {address}. To sign in, run `tfrepro login-link`.")
            click.echo("Ctrl+C stops it.")

        click.echo(f"Starting, with data in {home()}", err=True)
        github_jobs.retry(GitHubJob.objects.all())  # the credentials may have changed
        workers = [*children.workers(concurrency), children.github_worker(), *children.model_worker()]
        others = [children.web_server(listener), children.sweeper(), *children.notifier()]
        supervisor.supervise([*children.redis(), *workers, *others], announce)


@click.command()
@concurrency_option
def worker(concurrency: int) -> None:
    """Start more workers for a service on another machine. They need its DATABASE_URL and REDIS_URL."""
    _check_settings()
    set_up(migrating=False)
    from reproductions import queues
    from tfrepro import migration_state
    from tfrepro.serving import children, supervisor

    if queues.workers() is None and not os.environ.get("REDIS_URL"):
        raise BadInput("There is no Redis to join. Set REDIS_URL and DATABASE_URL, or start `tfrepro serve` here.")
    with using_the_database():
        migration_state.require_a_current_database()

    def announce() -> None:
        _warn_of_faults()
        click.echo("The workers are running. Ctrl+C stops them.")

    with migration_state.stopping_if_outgrown():
        supervisor.supervise([*children.workers(concurrency), children.sweeper()], announce)


@click.command()
@json_option
def doctor(as_json: bool) -> None:
    """Check the sandbox, sources, database, Redis, running service and disk. Exits with 1 if any has a fault."""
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


@click.command()
def notify() -> None:
    """Send a test to each address in TFREPRO_NOTIFY. Exits with 1 if any does not take it."""
    if not (given := addresses.given()):
        raise BadInput("No address gets notifications. Set TFREPRO_NOTIFY to an address, such as a Slack webhook's.")
    has_failed = False
    for address in given:
        try:
            address.send(addresses.Notice((), "A test from tfrepro", "Its notices will arrive here."))
            click.echo(f"{address.name} took it.")
        except Fault as error:
            has_failed = True
            click.echo(str(error))
    sys.exit(int(has_failed))


COMMANDS = [serve, worker, doctor, notify]
