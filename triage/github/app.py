"""The GitHub App: making it from a manifest, signing as it, and finding where it is installed."""

import time
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import partial
from typing import Any
from urllib.parse import quote

import jwt
from django.urls import reverse
from django.utils import timezone
from pydantic import BaseModel

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.profile import source_of_repository
from triage import github_jobs, repositories
from triage.github import limits
from triage.github.client import GitHub
from triage.github.errors import Refused
from triage.ingest import repository_sync
from triage.ingest.payloads import Id, Moment, RepositoryData, Text, parsed
from triage.models import Connection, Quota, Repository

PERMISSIONS = {"metadata": "read", "contents": "read", "issues": "write", "pull_requests": "write"}
EVENTS = ["issues", "issue_comment", "pull_request", "release", "repository"]
RENEWAL_MARGIN = timedelta(minutes=5)


class _Made(BaseModel):
    id: Id
    slug: Text
    html_url: Text
    pem: str
    client_id: Text = ""
    client_secret: Text = ""
    webhook_secret: Text = ""


class _Installation(BaseModel):
    id: Id
    repository_selection: str = "all"
    suspended_at: Any = None


class _Token(BaseModel):
    token: str
    expires_at: Moment


_tokens: dict[tuple[int | None, int], _Token] = {}  # in memory alone: they last an hour


def manifest(address: str, is_public: bool) -> dict[str, Any]:
    """The App's manifest. It has no webhook without a public address, since GitHub refuses one that it cannot reach."""
    hook = {"hook_attributes": {"url": address + reverse("webhook"), "active": True}, "default_events": EVENTS}
    return {
        "name": "tfrepro",
        "description": "Reproduces bug reports on the real provider, and answers on the issue.",
        "url": address,
        "redirect_url": address + reverse("app-made"),
        "setup_url": address + reverse("app-installed"),
        "setup_on_update": True,
        "callback_urls": [address + reverse("github_callback")],
        "public": False,
        "default_permissions": PERMISSIONS,
        **(hook if is_public else {}),
    }


def adopt(connection: Connection, code: str) -> None:
    """Stores the new App's keys, which GitHub gives once, for the code that it sent the browser back with."""
    github = GitHub(connection.site, "making the App", limits=limits)
    made = parsed(_Made, github.exchange_for(f"/app-manifests/{quote(code, safe='')}/conversions"))
    connection.app_id, connection.app_slug, connection.app_url = made.id, made.slug[:100], made.html_url[:500]
    connection.private_key, connection.webhook_secret = made.pem, made.webhook_secret
    connection.client_id, connection.client_secret = made.client_id[:100], made.client_secret
    connection.save()
    Repository.objects.update(installation_id=None)
    Quota.objects.filter(identity=Quota.APP).delete()


def adopt_key(connection: Connection, key: str) -> None:
    """Stores a private key in place of one that was revoked or lost, if GitHub takes it."""
    connection.private_key = key
    try:
        github = _as_the_app(connection, "a new key")
    except (jwt.PyJWTError, ValueError, TypeError, AttributeError):
        raise BadInput("That is not a private key. Paste the whole .pem file that GitHub gave.") from None
    github.get("/app/installations?per_page=1")
    connection.save()
    Quota.objects.filter(identity__in=[Quota.APP, "a new key"]).delete()


def _as_the_app(connection: Connection, identity: str = Quota.APP) -> GitHub:
    now = int(time.time())
    claims = {"iat": now - 60, "exp": now + 9 * 60, "iss": str(connection.app_id)}
    signed = jwt.encode(claims, connection.private_key, "RS256")
    return GitHub(connection.site, identity, lambda _: signed, limits=limits)


def as_installation(connection: Connection, installation: int) -> GitHub:
    token = partial(_token, connection, installation)
    return GitHub(
        connection.site, f"the App's installation {installation}", token, f"{connection.app_slug}[bot]", limits=limits
    )


def _token(connection: Connection, installation: int, was_refused: bool) -> str:
    key = (connection.app_id, installation)
    if was_refused or key not in _tokens or _expires_soon(_tokens[key].expires_at):
        try:
            granted = _as_the_app(connection).exchange_for(f"/app/installations/{installation}/access_tokens")
        except Refused as refusal:
            if refusal.status in (403, 404):
                Repository.objects.filter(installation_id=installation).update(installation_id=None)
            # With no status, so that nobody takes it for an answer about an issue.
            raise Refused(f"The App was uninstalled or suspended, or its key was revoked. {refusal}") from None
        _tokens[key] = parsed(_Token, granted)
    return _tokens[key].token


def _expires_soon(moment: datetime) -> bool:
    return moment - RENEWAL_MARGIN < timezone.now()


def find_installation(repository: Repository) -> None:
    connection = Connection.current()
    if repository.installation_id or not connection.app_id:
        return
    try:
        found = parsed(_Installation, _as_the_app(connection).get(f"{repository.path}/installation").data)
    except Refused as refusal:
        if refusal.status != 404 and not connection.has_token:
            raise
        return
    if not found.suspended_at:
        _installed(repository, found.id)


def _installed(repository: Repository, installation: int) -> None:
    repository.installation_id = installation
    repository.save(update_fields=["installation_id"])
    github_jobs.retry(repository.github_jobs.all())


def _reachable(connection: Connection) -> Iterator[tuple[_Installation, RepositoryData]]:
    for installation in [parsed(_Installation, it) for it in _as_the_app(connection).all("/app/installations")]:
        if not installation.suspended_at:
            listed = as_installation(connection, installation.id).all("/installation/repositories", "repositories")
            yield from ((installation, parsed(RepositoryData, it)) for it in listed)


def check_installations() -> None:
    """Registers each repository that was picked for the App. Of a whole account's, only the providers."""
    connection = Connection.current()
    reached = []
    for installation, data in list(_reachable(connection)) if connection.app_id else []:
        known = Repository.objects.filter(github_id=data.id or 0).first()
        known = known or Repository.objects.filter(full_name__iexact=data.full_name).first()
        is_wanted = installation.repository_selection == "selected" or source_of_repository(data.full_name)
        if (known and known.github_id in (None, data.id)) or (is_wanted and not known):
            repository = known or repositories.register(data.full_name)
            repository_sync.store(repository, data, connection.site)
            if repository.installation_id != installation.id:
                _installed(repository, installation.id)
            reached.append(repository.pk)
    Repository.objects.exclude(pk__in=reached).update(installation_id=None)
