"""Connecting a repository, and its settings and people."""

import re
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from triage import repositories
from triage.access import Access
from triage.models import Repository, Role, new_secret


class RepositoryForm(forms.ModelForm[Repository]):
    class Meta:
        model = Repository
        fields = ["full_name", "provider", "requires_log"]
        labels = {"full_name": "Repository", "requires_log": "Ask every bug report for a full debug log"}
        help_texts = {"full_name": "As on GitHub: OWNER/NAME.", "requires_log": ""}

    def clean_full_name(self) -> str:
        """Its address will do."""
        return re.sub(r"^https?://[^/]+/([^/]+/[^/?#]+?)(?:\.git)?(?:[/?#].*)?$", r"\1", self.cleaned_data["full_name"])


class MemberForm(forms.Form):
    username = forms.CharField(label="Name of an account")
    role = forms.TypedChoiceField(choices=Role.choices, coerce=int, initial=Role.MAINTAINER)

    def clean_username(self) -> User:
        if not (user := User.objects.filter(username=self.cleaned_data["username"], is_active=True).first()):
            raise forms.ValidationError("There is no such account. A superuser can make one in the admin, under Users.")
        return user


@never_cache
def connect(request: HttpRequest) -> HttpResponse:
    Access.of(request).require_superuser()
    form = RepositoryForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_valid():
        repositories.save(form.instance)
        return _show_secret_once(request, form.instance)
    return render(request, "triage/connect.html", {"form": form}, status=400 if form.is_bound else 200)


@never_cache
def repository_settings(request: HttpRequest, owner: str, name: str) -> HttpResponse:
    may = Access.of(request)
    repository, action = may.repository(f"{owner}/{name}", Role.ADMINISTRATOR), request.POST.get("action", "")
    if action == "secret":
        Repository.objects.filter(pk=repository.pk).update(
            webhook_secret=new_secret(), secret_replaced_at=timezone.now()
        )
        return _show_secret_once(request, repository)
    if action == "save":
        if not (form := _form(Repository.objects.get(pk=repository.pk), request.POST)).is_valid():
            return _settings_page(request, repository, status=400, form=form)
        repositories.save(form.instance)
        messages.info(request, "Saved.")
    elif action == "member":
        if not (member := MemberForm(request.POST, label_suffix="")).is_valid():
            return _settings_page(request, repository, status=400, member_form=member)
        role = {"role": member.cleaned_data["role"]}
        repository.memberships.update_or_create(user=member.cleaned_data["username"], defaults=role)
    elif action.startswith("remove-") and action[7:25].isdecimal():
        repository.memberships.filter(pk=action[7:25]).delete()
    else:
        return _settings_page(request, repository)
    still_may = Access(may.user).repositories(Role.ADMINISTRATOR).filter(pk=repository.pk).exists()
    return redirect(repository if still_may else "inbox")


def _show_secret_once(request: HttpRequest, repository: Repository) -> HttpResponse:
    """After a redirect, so that reloading the page does not make another."""
    request.session["new_secret_of"] = repository.pk
    return redirect(repository)


def _form(repository: Repository, data: Any = None) -> RepositoryForm:
    form = RepositoryForm(data, instance=repository, label_suffix="")
    del form.fields["full_name"]
    return form


def _settings_page(request: HttpRequest, repository: Repository, status: int = 200, **more: object) -> HttpResponse:
    context = {
        "secret": request.session.pop("new_secret_of", None) == repository.pk and repository.webhook_secret,
        "repository": repository,
        "webhook_address": (settings.PUBLIC_URL or request.build_absolute_uri("/").rstrip("/")) + reverse("webhook"),
        "is_public": bool(settings.PUBLIC_URL),
        "last_delivery": repository.deliveries.defer("payload").order_by("-pk").first(),
        "memberships": repository.memberships.select_related("user").order_by("-role", "user__username"),
        "form": _form(repository),
        "member_form": MemberForm(label_suffix=""),
    }
    return render(request, "triage/repository.html", context | more, status=status)
