"""Commands that let someone in."""

import click

from reproductions.engine.model.errors import BadInput
from tfrepro.cli.install import set_up
from tfrepro.cli.terminal import json_option, print_fields, print_json

user_option = click.option("--user", help="The account that it is for. Default: the first administrator.")


@click.group()
def token() -> None:
    """Create a token for the API."""


@token.command("create")
@user_option
@click.option("--name", default="", help="What it is for.")
@click.option(
    "--repository",
    "names",
    metavar="OWNER/NAME",
    multiple=True,
    help="Limit the token to reading and proposing scenarios in this repository. Can be repeated.",
)
@click.option("--minutes", type=int, help="With --repository: the minutes of runs that it may use a day. Default: 60.")
@json_option
def create_token(user: str | None, name: str, names: tuple[str, ...], minutes: int | None, as_json: bool) -> None:
    """Print a new token. It is not shown again."""
    set_up()
    from triage.security import accounts
    from triage.security.access import Access

    may, repositories = Access(accounts.user_named(user)), []
    for it in names:
        if not (found := may.repositories().filter(full_name__iexact=it).first()):
            raise BadInput(f"{it} is not connected, or {may.user} has no role in it.")
        repositories.append(found)
    (print_json if as_json else print_fields)({"token": accounts.create_token(may.user, name, repositories, minutes)})


@click.command("login-link")
@user_option
@json_option
def login_link(user: str | None, as_json: bool) -> None:
    """Print the path of a one-time sign-in link."""
    set_up()
    from django.conf import settings

    from triage.security import accounts

    (print_json if as_json else print_fields)({"path": accounts.login_path(accounts.user_named(user))})
    if not as_json:
        address = settings.PUBLIC_URL or "the service's address, such as http://127.0.0.1:8000"
        click.echo(f"It works once, within an hour. In your browser, put it after {address}", err=True)


COMMANDS = [token, login_link]
