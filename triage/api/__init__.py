"""The REST API. It does what the pages do, through the same functions and with the same roles."""

from typing import Any

from csp.constants import UNSAFE_INLINE
from csp.decorators import csp_update
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import PermissionDenied, RequestDataTooBig
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import re_path
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI, Swagger
from ninja.errors import ValidationError

from reproductions.engine.model import stored
from reproductions.engine.model.errors import BadInput
from triage.api import audits, checks, closable, install, logs, mirroring, model, proposals, reports, repositories, runs
from triage.api.auth import Bearer
from triage.security import middleware, rate_limits

MOST_FAULTS_TOLD = 5

api = NinjaAPI(
    title="tfrepro",
    version="1",
    description="Make a token on your account's page, or with `tfrepro token create`, and give it under Authorize.",
    auth=Bearer(),
    urls_namespace="api",
    docs=Swagger(settings={"validatorUrl": None}),
    docs_decorator=csp_update({"img-src": ["'self'", "data:"], "style-src": ["'self'", UNSAFE_INLINE]}),
)
for _module in (repositories, reports, mirroring, runs, proposals, model, logs, checks, closable, audits, install):
    api.add_router("", _module.router)


def _answering(status: int, detail: str = "") -> Any:
    def answer(request: HttpRequest, error: Exception) -> HttpResponse:
        return api.create_response(request, {"detail": detail or str(error)}, status=status)

    return answer


api.add_exception_handler(BadInput, _answering(400))
api.add_exception_handler(PermissionDenied, _answering(403))
api.add_exception_handler(Http404, _answering(404, "There is no such thing, or this token's user may not see it."))
api.add_exception_handler(RequestDataTooBig, _answering(413, "The request is larger than 25 MB."))
api.exception_handler(rate_limits.TooOften)(middleware.too_often)


@api.exception_handler(ValidationError)
def _wrong_shape(request: HttpRequest, error: ValidationError) -> HttpResponse:
    faults = []
    for fault in error.errors[:MOST_FAULTS_TOLD]:
        source, *place = fault["loc"]
        place = place[1:] if source == "body" else place  # past the name of our own parameter
        faults.append(f"{'.'.join(map(str, place)) or 'The body'}: {stored.in_plain_words(fault).rstrip('.')}.")
    return api.create_response(request, {"detail": " ".join(faults)}, status=422)


@csrf_exempt
def _no_such_route(request: HttpRequest, rest: str) -> HttpResponse:
    return api.create_response(request, {"detail": "There is no such route. /api/docs lists them."}, status=404)


urls = api.urls
urls[0].append(re_path("(?P<rest>.+)", _no_such_route))
for _route in urls[0]:
    assert _route.callback
    login_not_required(_route.callback)  # the token signs in, not a session
