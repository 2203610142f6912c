"""A person's own settings."""

from datetime import timedelta

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.forms import PasswordChangeForm, SetPasswordForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from triage.access import Access
from triage.pages.frame import KEYS_COOKIE, THEME_COOKIE, THEMES


def account(request: HttpRequest) -> HttpResponse:
    user = Access.of(request).user
    if request.POST.get("theme") in THEMES:
        response = redirect("account")
        for name, value in ((THEME_COOKIE, request.POST["theme"]), (KEYS_COOKIE, request.POST.get("keys", "off"))):
            options = {"max_age": timedelta(days=365), "secure": settings.SESSION_COOKIE_SECURE}
            response.set_cookie(name, value[:10], httponly=True, samesite="Lax", **options)  # type: ignore[arg-type]
        messages.info(request, "Saved, for this browser.")
        return response
    kind = PasswordChangeForm if user.has_usable_password() else SetPasswordForm
    form = kind(user, request.POST if request.method == "POST" else None, label_suffix="")
    for field in form.fields.values():
        field.help_text = ""
        field.widget.attrs.pop("autofocus", None)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.info(request, "Your password is set.")
        return redirect("account")
    context = {"form": form, "themes": THEMES, "memberships": user.memberships.select_related("repository")}
    return render(request, "triage/account.html", context, status=400 if form.is_bound else 200)
