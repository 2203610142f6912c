"""Refuses what is too large or too frequent before its body is read, which the CSRF check would do for anyone."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from reproductions import builds
from triage.reading.thread import LARGEST_LOG
from triage.security import rate_limits

FROM_A_STRANGER = 100_000
FORM_FIELDS = 8_000_000  # room beside the files. A pasted report comes with its logs
TAKE_A_BUILD = {"fix-check", "audits", "repository-audits", "check_a_fix", "compare_a_candidate"}
_START_A_SIGN_IN = {"login", "github_login"}  # the admin's own form is a "login" too
_END_A_SIGN_IN = {"login", "github_callback", "login-link"}


class Gate(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: Callable[..., Any], *_: Any) -> HttpResponse | None:
        if cause := _too_large(request, view):
            return _refusal(request, 413, "That is too large", cause)
        if request.method == "POST" and _route(request) in _START_A_SIGN_IN:
            try:
                rate_limits.count_sign_in(request)
            except rate_limits.TooOften as error:
                return too_often(request, error)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return too_often(request, error) if isinstance(error, rate_limits.TooOften) else None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if _route(request) in _END_A_SIGN_IN and request.user.is_authenticated:
            rate_limits.remember(response, request.user.get_username(), request.is_secure())
        return response


def _route(request: HttpRequest) -> str | None:
    return request.resolver_match.url_name if request.resolver_match else None


def _too_large(request: HttpRequest, view: Callable[..., Any]) -> str | None:
    """Why the request is too large, if it is. Django reads no more than its stated length."""
    try:
        size = int(request.headers.get("Content-Length", ""))
    except ValueError:
        return None
    if size <= FROM_A_STRANGER or _route(request) == "webhook":  # which has a limit of its own
        return None
    # The API is exempt, and checks its token before it reads anything.
    if not (getattr(view, "csrf_exempt", False) or request.user.is_authenticated):
        return f"Sign in to send more than {FROM_A_STRANGER // 1000} kB."
    if _route(request) in TAKE_A_BUILD:
        largest, cause = builds.LARGEST, f"The build is larger than the limit of {builds.LARGEST // 10**9} GB."
    else:
        largest, cause = LARGEST_LOG, f"The upload is larger than the limit of {LARGEST_LOG // 10**6} MB."
    return cause if size > largest + FORM_FIELDS else None


def too_often(request: HttpRequest, error: rate_limits.TooOften) -> HttpResponse:
    response = _refusal(request, 429, "Too many tries", str(error))
    response["Retry-After"] = error.seconds
    return response


def _refusal(request: HttpRequest, status: int, title: str, cause: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": cause}, status=status)
    return render(request, "over_limit.html", {"title": title, "cause": cause}, status=status)
