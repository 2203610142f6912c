"""Commands that let someone in."""

import click

from tfrepro.cli.install import set_up
from tfrepro.cli.terminal import json_option, print_fields, print_json

user_option = click.option("--user", help="Default: the first administrator.")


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
    from triage.security import accounts

    (print_json if as_json else print_fields)({"token": accounts.create_token(accounts.user_named(user), name)})


@click.command("login-link")
@user_option
@json_option
def login_link(user: str | None, as_json: bool) -> None:
    """Print the path of a one-time sign-in link."""
    set_up()
    from triage.security import accounts

    (print_json if as_json else print_fields)({"path": accounts.login_path(accounts.user_named(user))})


COMMANDS = [token, login_link]
