"""What a deleted user did stays under their name, which an account that cannot sign in then carries."""

from django.contrib.auth.models import User
from django.db.models import SET_NULL, ManyToOneRel, QuerySet

ENDING = " (deleted)"  # no real account's name has a space


def keep_the_name(user: User) -> None:
    if user.username.endswith(ENDING):
        return
    relations = (it for it in User._meta.get_fields(include_hidden=True) if isinstance(it, ManyToOneRel))
    for field in (it.field for it in relations if it.on_delete is SET_NULL and it.field.name != "assignee"):
        if (rows := field.model._base_manager.filter(**{field.name: user})).exists():
            rows.update(**{field.name: _in_place_of(user)})


def _in_place_of(user: User) -> User:
    name = user.username[: 150 - len(ENDING)] + ENDING
    return User.objects.get_or_create(username=name, defaults={"is_active": False, "password": "!"})[0]


def left_out(users: QuerySet[User]) -> QuerySet[User]:
    return users.exclude(username__endswith=ENDING, is_active=False)
