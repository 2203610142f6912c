"""What every page has around it."""

import time
from typing import Any

from django.http import HttpRequest

from triage.models import Role
from triage.security.access import Access

THEMES = ("system", "light", "dark")
UNDO_SECONDS = 300
THEME_COOKIE, KEYS_COOKIE = "tfrepro_theme", "tfrepro_keys"


def context(request: HttpRequest) -> dict[str, Any]:
    theme = request.COOKIES.get(THEME_COOKIE)
    frame = {"theme": theme if theme in THEMES else "system", "uses_keys": request.COOKIES.get(KEYS_COOKIE) != "off"}
    if not (hasattr(request, "user") and request.user.is_authenticated):
        return frame
    may, undo = Access.of(request), request.session.get("undo")
    return frame | {
        "maintains": may.holds_anywhere(Role.MAINTAINER),
        "administers": may.holds_anywhere(Role.ADMINISTRATOR),
        "undo": undo if undo and time.time() - undo["at"] < UNDO_SECONDS else None,
    }
