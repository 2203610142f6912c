"""What every page has around it."""

from typing import Any

from django.http import HttpRequest

from triage.access import Access
from triage.models import Role

THEMES = ("system", "light", "dark")
THEME_COOKIE, KEYS_COOKIE = "tfrepro_theme", "tfrepro_keys"


def context(request: HttpRequest) -> dict[str, Any]:
    theme = request.COOKIES.get(THEME_COOKIE)
    frame = {"theme": theme if theme in THEMES else "system", "uses_keys": request.COOKIES.get(KEYS_COOKIE) != "off"}
    if not (hasattr(request, "user") and request.user.is_authenticated):
        return frame
    may = Access.of(request)
    return frame | {
        "maintains": may.holds_anywhere(Role.MAINTAINER),
        "administers": may.holds_anywhere(Role.ADMINISTRATOR),
        # Called only by the frame's template, so that a fragment does not use it up.
        "take_undo": lambda: request.session.pop("undo", None),
    }
