"""Sign in with GitHub. Only someone whom GitHub gives a role in a registered repository gets an account."""

import json
import secrets
from typing import Any

import httpx
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialApp, SocialLogin
from allauth.socialaccount.providers.github.provider import GitHubProvider
from allauth.socialaccount.providers.github.views import GitHubOAuth2Adapter
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView, OAuth2LoginView
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from reproductions.engine.model.errors import BadInput, Fault
from reproductions.engine.network.client import new_client
from triage.github import people
from triage.github.client import SILENCE_SECONDS
from triage.github.credentials import client_for
from triage.github.errors import Refused
from triage.models import Connection, Repository, Role
from triage.security.accounts import own_address


def _turned_away(request: HttpRequest, why: str) -> HttpResponse:
    messages.error(request, why)
    return redirect("login")


class _Flow(GitHubOAuth2Adapter):  # type: ignore[misc]
    """allauth takes GitHub's address from the settings, and ours can change while the server runs."""

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        site = Connection.current().site
        self.authorize_url = f"{site.web}/login/oauth/authorize"
        self.access_token_url = f"{site.web}/login/oauth/access_token"
        self.profile_url = f"{site.api}/user"

    def get_callback_url(self, request: HttpRequest, app: SocialApp) -> str:
        return own_address(request) + reverse("github_callback")


class _Provider(GitHubProvider):  # type: ignore[misc]
    oauth2_adapter_class = _Flow

    def extract_uid(self, data: dict[str, Any]) -> str:
        return people.uid_of(Connection.current().site, data["id"])

    def extract_extra_data(self, data: dict[str, Any]) -> dict[str, Any]:
        return {"id": data["id"], "login": data["login"]}


class Accounts(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def get_provider(self, request: HttpRequest, provider: str, client_id: str | None = None) -> _Provider:
        """The provider, made from the connection, since allauth's own table would keep the secret in the clear."""
        connection = Connection.current()
        return _Provider(
            request, SocialApp(provider="github", client_id=connection.client_id, secret=connection.client_secret)
        )

    def get_requests_session(self) -> httpx.Client:
        """Our client, for the proxy and the certificates. allauth uses only what httpx shares with requests."""
        return new_client(timeout=SILENCE_SECONDS)

    def is_open_for_signup(self, request: HttpRequest, sociallogin: SocialLogin) -> bool:
        return False

    def on_authentication_error(self, request: HttpRequest, *_: Any, **__: Any) -> None:
        raise ImmediateHttpResponse(_turned_away(request, "GitHub did not confirm the sign-in. Try again."))

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        sociallogin.state["process"] = "login"  # never a link to whoever is signed in
        login, account_id = (sociallogin.account.extra_data[name] for name in ("login", "id"))
        roles = {repository: _role(repository, login, account_id) for repository in Repository.objects.all()}
        with transaction.atomic():
            if not sociallogin.is_existing and any(roles.values()):
                # An account of the same name here is someone else's.
                is_taken = User.objects.filter(username__iexact=login).exists()
                sociallogin.user = User.objects.create_user(f"{login}-{secrets.token_hex(2)}" if is_taken else login)
                sociallogin.save(request)
            for repository, role in roles.items() if sociallogin.is_existing else ():
                people.grant(sociallogin.user, repository, role)
        user = sociallogin.user
        if not (sociallogin.is_existing and user.is_active and (user.is_superuser or user.memberships.exists())):
            why = f"{login} has no role in a repository here. It takes triage permission on GitHub, or more."
            raise ImmediateHttpResponse(_turned_away(request, why))


def _role(repository: Repository, login: str, account_id: int) -> Role | None:
    try:
        return people.role_of(client_for(repository), repository, login, account_id)
    except Refused:
        return None


def _offered(view: Any) -> Any:
    @login_not_required
    def checked(request: HttpRequest) -> HttpResponse:
        if not Connection.current().allows_sign_in or (view is _start and request.method != "POST"):
            return redirect("login")
        try:
            response: HttpResponse = view(request)
        except (Fault, BadInput) as error:
            return _turned_away(request, f"Your permissions could not be checked. {error}")
        except (httpx.HTTPError, json.JSONDecodeError) as error:
            return _turned_away(request, f"GitHub did not confirm the sign-in ({error}). Try again.")
        return response

    return checked


_start = OAuth2LoginView.adapter_view(_Flow)
start, callback = _offered(_start), _offered(OAuth2CallbackView.adapter_view(_Flow))
