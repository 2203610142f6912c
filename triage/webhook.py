"""GitHub's deliveries: check the signature, store, answer. A worker does the rest."""

import hashlib
import hmac
import json
from typing import Any
from urllib.parse import parse_qs

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import RequestDataTooBig
from django.db import transaction
from django.http import HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from triage import events, intake, repositories
from triage.models import Delivery, Repository


class Refused(Exception):
    def __init__(self, status: int, cause: str) -> None:
        super().__init__(cause)
        self.status = status


@login_not_required
@csrf_exempt
@require_POST
def receive(request: HttpRequest) -> JsonResponse:
    try:
        signers = _signers(request)
        text, payload = _payload(request)
        event, guid = (_header(request, name) for name in ("X-GitHub-Event", "X-GitHub-Delivery"))
        with transaction.atomic():
            repository = _repository(signers, payload, event)
            fields = {"event": event, "payload": text}
            delivery, is_new = Delivery.objects.get_or_create(repository=repository, guid=guid, defaults=fields)
            # A redelivery keeps its id, and is how a person retries one that failed.
            if is_new or delivery.fault:
                intake.queue_deliveries(Delivery.objects.filter(pk=delivery.pk))
    except Refused as refusal:
        return JsonResponse({"error": str(refusal)}, status=refusal.status)
    return JsonResponse({"delivery": guid, "new": is_new}, status=202)


def _signers(request: HttpRequest) -> list[Repository]:
    """The repositories whose secret signed the body, which is not parsed before one has."""
    if not (signature := request.headers.get("X-Hub-Signature-256", "").encode()):
        raise Refused(401, "The X-Hub-Signature-256 header is missing. Give the webhook its secret.")
    try:
        body = request.body
    except RequestDataTooBig:
        raise Refused(413, "The payload is larger than 25 MB.") from None

    def signed_by(repository: Repository) -> bool:
        digest = hmac.new(repository.webhook_secret.encode(), body, hashlib.sha256).hexdigest()
        return hmac.compare_digest(f"sha256={digest}".encode(), signature)

    if signers := list(filter(signed_by, Repository.objects.all())):
        return signers
    raise Refused(403, "The signature matches no registered repository's secret.")


def _payload(request: HttpRequest) -> tuple[str, dict[str, Any]]:
    try:
        text = request.body.decode()
        if request.content_type == "application/x-www-form-urlencoded" and not text.startswith("{"):
            text = parse_qs(text, errors="strict", max_num_fields=10).get("payload", [""])[0]
        payload = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refused(400, f"The payload is not valid JSON: {error}.") from None
    if not isinstance(payload, dict):
        raise Refused(400, "The payload is not a JSON object.")
    return text, payload


def _header(request: HttpRequest, name: str) -> str:
    if not 0 < len(value := request.headers.get(name, "")) <= 100:
        raise Refused(400, f"The {name} header is missing or too long.")
    return value


def _repository(signers: list[Repository], payload: dict[str, Any], event: str) -> Repository:
    """One repository's secret is no licence to speak for another. An organisation's ping names none."""
    named = payload.get("repository")
    if not isinstance(named, dict):
        if event in events.MIRRORED:
            raise Refused(400, "The payload names no repository.")
        return signers[0]
    github_id, name = named.get("id"), str(named.get("full_name", ""))
    has_id = isinstance(github_id, int) and 0 < github_id < 2**63
    for repository in signers:
        # Names change, so once the id is bound it decides.
        if has_id and repository.github_id:
            if repository.github_id == github_id:
                repositories.rename(repository, name)
                return repository
        elif repository.full_name.lower() == name.lower():
            Repository.objects.filter(pk=repository.pk).update(github_id=github_id if has_id else repository.github_id)
            return repository
    raise Refused(403, "The payload is about another repository than the one whose secret signed it.")
