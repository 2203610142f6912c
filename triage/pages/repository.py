"""A repository's settings, people, webhook and import."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from triage import repositories
from triage.ingest import imports
from triage.ingest.reach import reach_of
from triage.models import Connection, Repository, Role
from triage.security.access import Access
from triage.security.accounts import own_address


class SettingsForm(forms.ModelForm[Repository]):
    class Meta:
        model = Repository
        fields = [
            "reply_mode",
            "provider",
            "minutes_per_author",
            "minutes_in_all",
            "requires_log",
            "model_consent",
            "bisects_commits",
        ]
        labels = {
            "requires_log": "Ask every bug report for a full debug log",
            "model_consent": "Send unsettled reports to the language model, even if the repository is private",
            "bisects_commits": "Let maintainers bisect commits",
        }
        help_texts = {
            "requires_log": "",
            "model_consent": "Only if TFREPRO_MODEL is set. Secrets are masked first.",
            "bisects_commits": "Each commit is built from source, which takes minutes. The repository must be public.",
            "reply_mode": "The backlog is never answered unasked, and closing is always yours.",
        }


class MemberForm(forms.Form):
    username = forms.CharField(label="Name of an account")
    role = forms.TypedChoiceField(choices=Role.choices, coerce=int, initial=Role.MAINTAINER)

    def clean_username(self) -> User:
        if not (user := User.objects.filter(username=self.cleaned_data["username"], is_active=True).first()):
            raise forms.ValidationError("There is no such account. A superuser can make one in the admin, under Users.")
        return user


@never_cache
def repository_settings(request: HttpRequest, owner: str, name: str) -> HttpResponse:
    may = Access.of(request)
    repository, action = may.repository(f"{owner}/{name}", Role.ADMINISTRATOR), request.POST.get("action", "")
    if action == "secret":
        repositories.replace_secret(repository)
        return show_secret_once(request, repository)
    if action == "remove":
        may.require_superuser()
        return _remove(request, repository)
    if action == "import":
        imports.ask_for_import(repository)
    elif action == "save":
        form = SettingsForm(request.POST, instance=Repository.objects.get(pk=repository.pk), label_suffix="")
        if not form.is_valid():
            return _settings_page(request, repository, status=400, form=form)
        repositories.save(form.instance)
        messages.info(request, "Saved.")
    elif action == "member":
        if not (member := MemberForm(request.POST, label_suffix="")).is_valid():
            return _settings_page(request, repository, status=400, member_form=member)
        repositories.give_role(repository, member.cleaned_data["username"], member.cleaned_data["role"])
    elif action.startswith("remove-") and action[7:25].isdecimal():
        repository.memberships.filter(pk=action[7:25]).delete()
    else:
        return _settings_page(request, repository)
    still_may = Access(may.user).holds_in(Role.ADMINISTRATOR, repository.pk)
    return redirect(repository if still_may else "inbox")


def _remove(request: HttpRequest, repository: Repository) -> HttpResponse:
    typed = request.POST.get("name")
    if typed and typed.strip().lower() == repository.full_name.lower():
        repositories.remove(repository)
        messages.info(request, f"{repository} is removed.")
        return redirect("status")
    context = {"repository": repository, "held": repositories.holdings(repository), "is_wrong": typed is not None}
    return render(request, "triage/remove_repository.html", context, status=200 if typed is None else 400)


@require_safe
def import_progress(request: HttpRequest, owner: str, name: str) -> HttpResponse:
    repository = Access.of(request).repository(f"{owner}/{name}", Role.ADMINISTRATOR)
    return render(
        request, "triage/_import.html", {"repository": repository, "imported": imports.import_progress(repository)}
    )


def show_secret_once(request: HttpRequest, repository: Repository) -> HttpResponse:
    """Shows the webhook's secret after a redirect, so that reloading the page does not make another."""
    request.session["new_secret_of"] = repository.pk
    return redirect(repository)


def _settings_page(request: HttpRequest, repository: Repository, status: int = 200, **more: object) -> HttpResponse:
    context = {
        "secret": request.session.pop("new_secret_of", None) == repository.pk and repository.webhook_secret,
        "repository": repository,
        "webhook_address": own_address(request) + reverse("webhook"),
        "connection": (connection := Connection.current()),
        "imported": imports.import_progress(repository),
        "reach": reach_of(repository, connection),
        "release": repository.releases.filter(is_prerelease=False).first(),
        "is_public": bool(settings.PUBLIC_URL),
        "last_delivery": repository.deliveries.defer("payload").order_by("-pk").first(),
        "memberships": repository.memberships.select_related("user").order_by("-role", "user__username"),
        "form": SettingsForm(instance=repository, label_suffix=""),
        "member_form": MemberForm(label_suffix=""),
    }
    return render(request, "triage/repository.html", context | more, status=status)
