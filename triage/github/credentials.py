"""Which credentials a repository is reached with: the App, else a token, else none."""

import re

from django.conf import settings

from reproductions.engine.model.errors import BadInput
from triage.github import app, limits
from triage.github.client import GitHub
from triage.github.errors import Refused
from triage.ingest.payloads import UserData, parsed
from triage.models import Connection, Quota, Repository


def client_for(repository: Repository) -> GitHub:
    connection = Connection.current()
    if connection.app_id and repository.installation_id:
        return app.as_installation(connection, repository.installation_id)
    if token := settings.GITHUB_TOKEN or connection.token:
        return GitHub(connection.site, Quota.TOKEN, lambda _: token, limits=limits)
    return GitHub(connection.site, limits=limits)


def login_of(github: GitHub) -> str:
    """The login that the credentials write as. It is empty for a token that has no user, such as a workflow's."""
    try:
        return github.login or parsed(UserData, github.get("/user").data).login
    except Refused as refusal:
        if refusal.status not in (403, 404):
            raise
        return ""


def adopt_token(connection: Connection, token: str) -> None:
    """Stores the token, if GitHub takes it."""
    if not re.fullmatch(r"[!-~]{1,2000}", token):
        raise BadInput("That is not a token: it has a space, or another character that no token has.")
    connection.token_login = login_of(GitHub(connection.site, "a new token", lambda _: token, limits=limits))[:100]
    connection.token = token
    connection.save()
    Quota.objects.filter(identity__in=[Quota.TOKEN, "a new token"]).delete()
