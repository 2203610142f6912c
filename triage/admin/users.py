from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import UserChangeForm
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest

from triage.security import former_users

LAST = "The install needs one active superuser. Make another first."


def _are_the_last(users: list[User]) -> bool:
    administrators = User.objects.filter(is_superuser=True, is_active=True)
    return administrators.exists() and not administrators.exclude(pk__in=[it.pk for it in users]).exists()


class KeepsAnAdministrator(UserChangeForm[User]):
    def clean(self) -> dict[str, Any] | None:
        stays = self.cleaned_data.get("is_active") and self.cleaned_data.get("is_superuser")
        if not stays and _are_the_last([self.instance]):
            raise ValidationError(LAST)
        return super().clean()


admin.site.unregister(User)


@admin.register(User)
class AccountAdmin(UserAdmin[User]):
    form = KeepsAnAdministrator

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return former_users.left_out(super().get_queryset(request))

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        deleted, counts, permissions, protected = super().get_deleted_objects(objs, request)
        return deleted, counts, permissions, [*protected, *([LAST] if _are_the_last(list(objs)) else [])]
