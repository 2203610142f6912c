"""A person's own settings."""

from datetime import timedelta

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.forms import PasswordChangeForm, SetPasswordForm
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from reproductions.engine.model.errors import BadInput
from triage.pages.frame import KEYS_COOKIE, THEME_COOKIE, THEMES
from triage.security import accounts, token_budgets
from triage.security.access import Access

NEW_TOKEN_COOKIE = "tfrepro_new_token"


@never_cache
def account(request: HttpRequest) -> HttpResponse:
    user = Access.of(request).user
    if request.POST.get("theme") in THEMES:
        response = redirect("account")
        for name, value in ((THEME_COOKIE, request.POST["theme"]), (KEYS_COOKIE, request.POST.get("keys", "off"))):
            options = {"max_age": timedelta(days=365), "secure": settings.SESSION_COOKIE_SECURE}
            response.set_cookie(name, value[:10], httponly=True, samesite="Lax", **options)  # type: ignore[arg-type]
        messages.info(request, "Saved, for this browser.")
        return response
    if "make-token" in request.POST:
        try:
            return _show_once(_new_token(Access.of(request), request.POST))
        except BadInput as error:
            return _page(request, status=400, token_fault=str(error))
    if (revoked := request.POST.get("revoke-token", "")[:18]).isdecimal():
        accounts.tokens_of(user).filter(pk=revoked).delete()
        messages.info(request, "The token is revoked.")
        return redirect("account")
    if (form := _password_form(user, request.POST if request.method == "POST" else None)).is_valid():
        update_session_auth_hash(request, form.save())
        messages.info(request, "Your password is set.")
        return redirect("account")
    return _page(request, status=400 if form.is_bound else 200, form=form)


def _new_token(may: Access, data: QueryDict) -> str:
    if data["make-token"] != "scoped":
        return accounts.create_token(may.user, data.get("token-name", ""))
    if not (repositories := [may.repository(name) for name in data.getlist("repository")]):
        raise BadInput("Tick at least one repository.")
    minutes = int(text) if (text := data.get("minutes", "")[:9]).isdecimal() else 0
    return accounts.create_token(may.user, data.get("token-name", ""), repositories, minutes)


def _show_once(token: str) -> HttpResponse:
    """Shows a token after a redirect, so a reload makes no other. It goes in a cookie, since sessions are stored."""
    response, secure = redirect("account"), settings.SESSION_COOKIE_SECURE
    response.set_cookie(NEW_TOKEN_COOKIE, token, 60, path=response["Location"], secure=secure, httponly=True)
    return response


def _password_form(user: User, data: QueryDict | None) -> "SetPasswordForm[User]":
    form = (PasswordChangeForm if user.has_usable_password() else SetPasswordForm)(user, data, label_suffix="")
    for field in form.fields.values():
        field.help_text = ""
        field.widget.attrs.pop("autofocus", None)
    return form


def _page(request: HttpRequest, status: int = 200, **more: object) -> HttpResponse:
    user, token = Access.of(request).user, request.COOKIES.get(NEW_TOKEN_COOKIE)
    context = {
        "token": token if token and accounts.user_of_token(token) == user else None,
        "form": _password_form(user, None),
        "themes": THEMES,
        "memberships": user.memberships.select_related("repository"),
        "tokens": [(it, token_budgets.minutes_left(it)) for it in accounts.tokens_of(user)],
        "repositories": Access.of(request).repositories().order_by("full_name"),
        "minutes": accounts.SCOPED_MINUTES,
    }
    response = render(request, "triage/account.html", context | more, status=status)
    if token:
        response.delete_cookie(NEW_TOKEN_COOKIE, request.path)
    return response
