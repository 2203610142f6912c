"""Who may come in. There is no default password: the first administrator signs in by link."""

import hashlib
import secrets
from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.models import User
from django.contrib.auth.views import LoginView
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.text import clean
from triage.models import Connection, Credential, Repository
from triage.security import rate_limits

LINK_LIFETIME = timedelta(hours=1)
SCOPED_MINUTES, MOST_MINUTES = 60, 10**6


@transaction.atomic
def user_named(name: str | None) -> User:
    """The active user of that name, or else the first administrator, who is made if there is none."""
    active = User.objects.filter(is_active=True).order_by("pk")
    if not active.filter(is_superuser=True).exists():
        is_taken = User.objects.filter(username="admin").exists()
        User.objects.create_superuser(f"admin-{secrets.token_hex(2)}" if is_taken else "admin", password=None)
    if user := (active.filter(username=name) if name else active.filter(is_superuser=True)).first():
        return user
    raise BadInput(f"There is no active user named {name!r}.")


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _issue(user: User, purpose: str, prefix: str = "", name: str = "") -> str:
    secret = prefix + secrets.token_hex(24)
    Credential.objects.create(user=user, purpose=purpose, digest=_digest(secret), name=clean(name)[:100])
    return secret


def _matching(secret: str, purpose: str) -> QuerySet[Credential]:
    return Credential.objects.filter(digest=_digest(secret), purpose=purpose, user__is_active=True)


@transaction.atomic
def create_token(
    user: User, name: str = "", repositories: Collection[Repository] = (), minutes: int | None = None
) -> str:
    """Makes a token. With repositories, it can only read and propose there, for so many minutes of runs a day."""
    check_scope(repositories, minutes)
    secret = _issue(user, Credential.Purpose.TOKEN, "tfr_", name)
    if repositories:
        token = Credential.objects.get(digest=_digest(secret))
        token.minutes = minutes or SCOPED_MINUTES
        token.save(update_fields=["minutes"])
        token.repositories.set(repositories)
    return secret


def check_scope(repositories: Collection[Repository], minutes: int | None) -> None:
    if minutes is not None and not repositories:
        raise BadInput("Only a scoped token has minutes. Name the repositories that it is for.")
    if minutes is not None and not 1 <= minutes <= MOST_MINUTES:
        raise BadInput(f"A token can have 1 to {MOST_MINUTES:,} minutes a day.")


def tokens_of(user: User) -> QuerySet[Credential]:
    own = Credential.objects.filter(user=user, purpose=Credential.Purpose.TOKEN)
    return own.prefetch_related("repositories").order_by("pk")


def token_of(secret: str) -> Credential | None:
    return _matching(secret, Credential.Purpose.TOKEN).select_related("user").first()


def user_of_token(secret: str) -> User | None:
    return found.user if (found := token_of(secret)) else None


def own_address(request: HttpRequest) -> str:
    return settings.PUBLIC_URL or request.build_absolute_uri("/").rstrip("/")


def login_path(user: User) -> str:
    Credential.objects.filter(purpose=Credential.Purpose.LOGIN, created_at__lt=timezone.now() - LINK_LIFETIME).delete()
    return reverse("login-link", args=[_issue(user, Credential.Purpose.LOGIN)])


def letting_forms_go_to(origin: str, response: HttpResponse) -> HttpResponse:
    """Lets the page's forms redirect to that origin, which the content security policy would forbid."""
    response._csp_update = {"form-action": [origin]}  # type: ignore[attr-defined]
    return response


class SignIn(LoginView):
    def render_to_response(self, context: dict[str, Any], **options: Any) -> HttpResponse:
        connection = Connection.current()
        response = super().render_to_response(context | {"offers_github": connection.allows_sign_in}, **options)
        return letting_forms_go_to(connection.site.web, response) if connection.allows_sign_in else response


@login_not_required
@require_GET
@never_cache
def use_link(request: HttpRequest, secret: str) -> HttpResponse:
    link = _matching(secret, Credential.Purpose.LOGIN).filter(created_at__gte=timezone.now() - LINK_LIFETIME).first()
    # Of two requests at once, only the one that deletes the link is let in.
    if link and link.delete()[0]:
        login(request, link.user, "django.contrib.auth.backends.ModelBackend")
    elif not request.user.is_authenticated:
        rate_limits.count_wrong_secret()
        messages.error(request, "That sign-in link was already used, or is over an hour old.")
        return redirect("login")
    return redirect("inbox")
