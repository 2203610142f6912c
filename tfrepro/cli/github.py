"""GitHub for a command: the environment says where it is, and nothing is stored."""

import os
from datetime import UTC, datetime

import click
import httpx

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.text import clean
from tfrepro import credentials
from triage.github import one_issue
from triage.github.client import GitHub, is_a_limit
from triage.github.errors import Wait
from triage.github_hosts import Site
from triage.reading.report import Given
from triage.reading.thread import Thread

_TOKEN = "TFREPRO_GITHUB_TOKEN"


class _GivingUp:
    """A command makes a handful of requests, and a limit can last an hour."""

    def before(self, identity: str, is_a_write: bool) -> None:
        pass

    def after(self, identity: str, status: int, headers: httpx.Headers, message: str) -> None:
        if is_a_limit(status, headers, message):
            remedy = "Try again later." if identity == _TOKEN else f"Set {_TOKEN}, or try again later."
            raise Wait(f"GitHub's rate limit for {identity} is reached. {remedy}", datetime.now(UTC))


def client() -> GitHub:
    try:
        site = Site.at(os.environ.get("TFREPRO_GITHUB_API", ""))
    except BadInput as error:
        raise BadInput(f"TFREPRO_GITHUB_API cannot be used. {error}") from None
    if token := credentials.github_token():
        return GitHub(site, _TOKEN, lambda _: token, limits=_GivingUp())
    return GitHub(site, limits=_GivingUp())


def thread_at(reference: str, given: Given) -> Thread:
    github = client()
    thread = one_issue.thread_at(github, one_issue.path_of(reference, github.site))
    return one_issue.with_linked_files(github, thread, given, lambda it: click.echo(f"tfrepro: {clean(it)}", err=True))
