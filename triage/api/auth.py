"""Signing in by token. A scoped one is refused by every route that does not ask for `SCOPED_TOO`."""

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from ninja.security import HttpBearer

from triage.security import accounts, rate_limits
from triage.security.access import Access


class Bearer(HttpBearer):
    def __init__(self, takes_scoped: bool = False) -> None:
        super().__init__()
        self.takes_scoped = takes_scoped

    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        if not (found := accounts.token_of(token)):
            rate_limits.count_wrong_secret()
            return None
        rate_limits.count_api_request(found.user.username)
        if found.is_scoped and not self.takes_scoped:
            raise PermissionDenied("This token can only read issues, propose, and bisect or minimize what was hit.")
        request.user = found.user
        vars(request)["access"] = Access(found.user, found)
        return found.user


SCOPED_TOO = Bearer(takes_scoped=True)
