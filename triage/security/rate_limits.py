"""How often one may ask. Addresses are not looked at, since behind a proxy every request comes from one."""

import math
import threading
import time
from typing import Any

from django.http import HttpRequest, HttpResponse

# In a minute.
API_REQUESTS = 3000  # by one user
SIGN_INS = 60  # from all browsers that are not known, and from each user's known ones
WRONG_SECRETS = 300  # links and tokens, by all. A right one is never refused, so using this up locks nobody out

MINUTE = 60
KNOWN_COOKIE, KNOWN_SECONDS = "tfrepro_known", 365 * 24 * 3600

# In memory, since there is one web process. Only users have a window of their own, so strangers cannot fill it.
_windows: dict[tuple[str, str], tuple[float, int]] = {}
_lock = threading.Lock()


class TooOften(Exception):
    def __init__(self, cause: str, seconds: int) -> None:
        super().__init__(f"{cause} Try again in {seconds} s.")
        self.seconds = seconds


def _count(cause: str, who: str, most: int) -> None:
    with _lock:
        now = time.monotonic()
        end, count = _windows.get((cause, who), (now, 0))
        end, count = _windows[cause, who] = (end, count + 1) if now < end else (now + MINUTE, 1)
    if count > most:
        raise TooOften(cause, math.ceil(end - now))


def count_api_request(username: str) -> None:
    _count(f"The limit is {API_REQUESTS} API requests a minute for each user.", username, API_REQUESTS)


def count_wrong_secret() -> None:
    _count("That link or token is wrong, and too many wrong ones have been tried.", "", WRONG_SECRETS)


def count_sign_in(request: HttpRequest) -> None:
    cause = "There have been too many sign-ins. A one-time link, from tfrepro login-link, still works."
    _count(cause, _known_as(request), SIGN_INS)


def remember(response: HttpResponse, username: str, is_secure: bool) -> None:
    """A browser that has signed in is told from strangers' ones, so that their tries cannot lock it out."""
    response.set_signed_cookie(
        KNOWN_COOKIE, username.encode().hex(), max_age=KNOWN_SECONDS, secure=is_secure, httponly=True, samesite="Lax"
    )


def _known_as(request: HttpRequest) -> str:
    return bytes.fromhex(request.get_signed_cookie(KNOWN_COOKIE, "", max_age=KNOWN_SECONDS) or "").decode()


def is_own_browser(request: HttpRequest, credentials: dict[str, Any] | None) -> bool:
    """Whether this browser has signed in to the account before, so that django-axes does not lock it out."""
    return bool(name := _known_as(request)) and name == (credentials or {}).get("username")
