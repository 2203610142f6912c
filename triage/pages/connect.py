"""The guided page that connects GitHub: credentials, a repository, and signing in."""

import json
import re
import secrets
from collections.abc import Callable
from urllib.parse import urlencode

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_GET

from reproductions.engine.model.errors import BadInput, Fault
from triage import github_jobs, repositories
from triage.github import app, credentials
from triage.github_hosts import Site
from triage.ingest import reach
from triage.models import Connection, GitHubJob, Membership, Repository
from triage.pages.repository import show_secret_once
from triage.security.access import Access
from triage.security.accounts import letting_forms_go_to, own_address


class RepositoryForm(forms.ModelForm[Repository]):
    class Meta:
        model = Repository
        fields = ["full_name", "provider"]
        labels = {"full_name": "Repository"}
        help_texts = {"full_name": "As on GitHub: OWNER/NAME."}

    def clean_full_name(self) -> str:
        """Takes OWNER/NAME, or the repository's address."""
        return re.sub(r"^https?://[^/]+/([^/]+/[^/?#]+?)(?:\.git)?(?:[/?#].*)?$", r"\1", self.cleaned_data["full_name"])


@never_cache
@sensitive_post_parameters()
def connect(request: HttpRequest) -> HttpResponse:
    Access.of(request).require_superuser()
    if step := _STEPS.get(request.POST.get("action", "")):
        try:
            return step(request, Connection.current()) or redirect("connect")
        except (BadInput, Fault) as error:
            return _page(request, status=400, refusal=str(error))
    form = RepositoryForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_valid():
        repositories.save(form.instance)
        return show_secret_once(request, form.instance)
    return _page(request, status=400 if form.is_bound else 200, form=form)


def _page(request: HttpRequest, status: int = 200, **more: object) -> HttpResponse:
    context = {
        "connection": (connection := Connection.current()),
        "token_fault": reach.token_fault(connection),
        "app_fault": reach.app_fault(connection),
        "form": RepositoryForm(label_suffix=""),
        "repositories": [(it, reach.reach_of(it, connection)) for it in Repository.objects.all()],
        "is_looking": GitHubJob.objects.filter(kind=GitHubJob.Kind.INSTALLATIONS).first(),
        "address": own_address(request),
        "is_public": bool(settings.PUBLIC_URL),
        "has_fixed_site": bool(settings.GITHUB_API),
        "has_fixed_token": bool(settings.GITHUB_TOKEN),
    }
    return render(request, "triage/connect.html", context | more, status=status)


def _choose_site(request: HttpRequest, connection: Connection) -> None:
    site = Site.at(request.POST.get("site", ""))
    if site != connection.site and (settings.GITHUB_API or settings.GITHUB_TOKEN):
        raise BadInput("TFREPRO_GITHUB_API or TFREPRO_GITHUB_TOKEN is set, so the address is set there too.")
    if site != connection.site and Repository.objects.exclude(github_id=None).exists():
        raise BadInput(f"An install follows one GitHub, and this one has repositories from {connection}.")
    Connection.objects.get_or_create(api=site.api)[0].save()
    _reconnected(request, f"tfrepro now talks to {site.host}.")


def _save_token(request: HttpRequest, connection: Connection) -> None:
    if not (token := request.POST.get("token", "").strip()):
        raise BadInput("Paste the token first.")
    credentials.adopt_token(connection, token)
    _reconnected(request, "GitHub took the token. It is stored encrypted.")


def _forget_token(request: HttpRequest, connection: Connection) -> None:
    connection.token = connection.token_login = ""
    connection.save()
    _reconnected(request, "The token is forgotten. Revoke it on GitHub too.")


def _make_app(request: HttpRequest, connection: Connection) -> HttpResponse:
    if not re.fullmatch(r"[\w-]{0,39}", owner := request.POST.get("organisation", "").strip(), re.ASCII):
        raise BadInput("Give the organisation's name as it stands in its address on GitHub.")
    request.session["app_state"] = state = secrets.token_hex(16)
    web, manifest = connection.site.web, app.manifest(own_address(request), bool(settings.PUBLIC_URL))
    manifest["name"] = f"tfrepro {owner or secrets.token_hex(3)}"[:34]  # no two Apps on a GitHub share one
    context = {
        "target": f"{web}{f'/organizations/{owner}' if owner else ''}/settings/apps/new?{urlencode({'state': state})}",
        "manifest": json.dumps(manifest),
        "permissions": manifest["default_permissions"],
        "has_webhook": "hook_attributes" in manifest,
    }
    return letting_forms_go_to(web, render(request, "triage/make_app.html", context))


def _save_app_key(request: HttpRequest, connection: Connection) -> None:
    if not connection.app_id:
        raise BadInput("There is no App. Make one first.")
    app.adopt_key(connection, request.POST.get("key", "").strip())
    _reconnected(request, "GitHub took the key. It is stored encrypted.")


def _forget_app(request: HttpRequest, connection: Connection) -> None:
    connection.app_id, connection.app_slug, connection.app_url = None, "", ""
    connection.private_key = connection.webhook_secret = connection.client_id = connection.client_secret = ""
    _stop_sign_in(request, connection)
    Repository.objects.update(installation_id=None)
    _reconnected(request, "The App is forgotten. Delete it on GitHub too.")


def _allow_sign_in(request: HttpRequest, connection: Connection) -> None:
    client_id, secret = (request.POST.get(name, "").strip() for name in ("client_id", "client_secret"))
    if client_id or secret:
        if not (re.fullmatch(r"[!-~]{1,100}", client_id) and re.fullmatch(r"[!-~]{1,200}", secret)):
            raise BadInput("Give both the OAuth app's client id and its secret.")
        connection.client_id, connection.client_secret = client_id, secret
    if not (connection.client_id and (connection.app_id or connection.has_token)):
        raise BadInput("Signing in takes the App, or else a token and an OAuth app.")
    connection.allows_sign_in = True
    connection.save()


def _stop_sign_in(_: HttpRequest, connection: Connection) -> None:
    connection.allows_sign_in = False
    connection.save()
    Membership.objects.exclude(checked_at=None).delete()


_STEPS: dict[str, Callable[[HttpRequest, Connection], HttpResponse | None]] = {
    "site": _choose_site,
    "token": _save_token,
    "forget-token": _forget_token,
    "app": _make_app,
    "app-key": _save_app_key,
    "forget-app": _forget_app,
    "allow-sign-in": _allow_sign_in,
    "stop-sign-in": _stop_sign_in,
}


def _reconnected(request: HttpRequest, news: str) -> None:
    github_jobs.retry(GitHubJob.objects.all())
    Repository.objects.update(next_poll_at=timezone.now())
    messages.info(request, news)


@never_cache
@require_GET
def app_made(request: HttpRequest) -> HttpResponse:
    Access.of(request).require_superuser()
    state = request.session.get("app_state")
    if not (state and constant_time_compare(state, request.GET.get("state", "")) and request.GET.get("code")):
        return _page(request, status=400, refusal="That answer from GitHub is not for an App that was begun here.")
    try:
        app.adopt(Connection.current(), request.GET["code"][:200])
    except (BadInput, Fault) as error:
        return _page(request, status=400, refusal=f"{error} Reloading this page tries again, for up to an hour.")
    del request.session["app_state"]
    _reconnected(request, "The App is made, and its key is stored encrypted. Now install it.")
    return redirect("connect")


@require_GET
def app_installed(request: HttpRequest) -> HttpResponse:
    """Asks GitHub where the App is installed, since anyone could have written the id that this address carries."""
    Access.of(request).require_superuser()
    github_jobs.ask(github_jobs.Kind.INSTALLATIONS)
    return redirect(f"{reverse('connect')}#repositories")
