from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest

from reproductions.engine.model.errors import BadInput
from triage.models import Credential
from triage.security import accounts


class TokenForm(forms.ModelForm[Credential]):
    class Meta:
        model = Credential
        fields = ["user", "name", "repositories", "minutes"]
        widgets = {"name": forms.TextInput}

    def clean(self) -> dict[str, Any] | None:
        data = self.cleaned_data
        if (user := data.get("user")) and not user.is_active:
            raise forms.ValidationError("That user is not active.")
        try:
            accounts.check_scope(data.get("repositories", ()), data.get("minutes"))
        except BadInput as error:
            raise forms.ValidationError(str(error)) from None
        return super().clean()


@admin.register(Credential)
class CredentialAdmin(admin.ModelAdmin[Credential]):
    """Adding one makes a token, and deleting one revokes it."""

    form = TokenForm
    list_display = ["__str__", "user", "created_at", "minutes"]
    list_filter = ["purpose"]
    search_fields = ["user__username"]
    autocomplete_fields = ["user", "repositories"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Credential, form: TokenForm, change: bool) -> None:
        secret = accounts.create_token(obj.user, obj.name, form.cleaned_data["repositories"], obj.minutes)
        made = accounts.token_of(secret)
        assert made
        obj.pk, obj.purpose = made.pk, made.purpose
        messages.warning(request, f"Copy it now. It is not shown again: {secret}")
