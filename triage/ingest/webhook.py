"""GitHub's deliveries: check the signature, store, answer. The control worker does the rest, in `deliveries`."""

import hashlib
import hmac
import json
import logging
from typing import Any
from urllib.parse import parse_qs

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import RequestDataTooBig
from django.db import IntegrityError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from reproductions import queues
from triage.ingest import deliveries, repository_sync
from triage.models import Connection, Delivery, Repository
from triage.security.encryption import WrongKey

logger = logging.getLogger(__name__)


class Refused(Exception):
    def __init__(self, status: int, cause: str) -> None:
        super().__init__(cause)
        self.status = status


@login_not_required
@csrf_exempt
@require_POST
def receive(request: HttpRequest) -> JsonResponse:
    try:
        signers, is_the_app = _signers(request)
        text, payload = _payload(request)
        event, guid = (_header(request, name) for name in ("X-GitHub-Event", "X-GitHub-Delivery"))
        repository = _repository(signers, is_the_app, payload, event)
    except Refused as refusal:
        return JsonResponse({"error": str(refusal)}, status=refusal.status)
    is_new = _store(Delivery(repository=repository, guid=guid, event=event, payload=text))
    return JsonResponse({"delivery": guid, "new": is_new}, status=202)


def _store(delivery: Delivery) -> bool:
    """Stores it, and gives whether it is new.

    In no transaction, which on PostgreSQL would wait its turn, while GitHub gives up after ten seconds.
    """
    earlier = Delivery.objects.filter(repository=delivery.repository_id, guid=delivery.guid)
    if earlier.exists():
        # A redelivery keeps its id, and is how a person retries one that failed.
        deliveries.queue(earlier.exclude(fault=""))
        return False
    try:
        delivery.save()
    except IntegrityError:
        if earlier.exists():  # it came twice at once
            return False
        raise
    logger.info("Delivery stored", extra={"delivery": delivery.guid})
    queues.wake_if_empty(queues.CONTROL)
    return True


def _signers(request: HttpRequest) -> tuple[list[Repository], bool]:
    """The repositories that the body's signature speaks for, and whether it is the App's. It is not parsed before."""
    if not (signature := request.headers.get("X-Hub-Signature-256", "").encode()):
        raise Refused(401, "The X-Hub-Signature-256 header is missing. Give the webhook its secret.")
    try:
        body = request.body
    except RequestDataTooBig:
        raise Refused(413, "The payload is larger than 25 MB.") from None

    def signed_by(holder: Repository | Connection) -> bool:
        try:
            secret = holder.webhook_secret.encode()
        except WrongKey:
            return False
        digest = hmac.new(secret, body, hashlib.sha256).hexdigest()
        return bool(secret) and hmac.compare_digest(f"sha256={digest}".encode(), signature)

    registered = list(Repository.objects.order_by())
    if signers := list(filter(signed_by, registered)):
        return signers, False
    if signed_by(Connection.current()):
        return registered, True
    raise Refused(403, "The signature matches neither a registered repository's secret nor the App's.")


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


def _repository(signers: list[Repository], is_the_app: bool, payload: dict[str, Any], event: str) -> Repository | None:
    """The repository that the payload names, if its own secret or the App's signed it.

    One repository's secret is no licence to speak for another. An organisation's ping names none.
    """
    named = payload.get("repository")
    if not isinstance(named, dict):
        if event in deliveries.ABOUT_AN_ISSUE:
            raise Refused(400, "The payload names no repository.")
        return None if is_the_app else signers[0]
    github_id, name = named.get("id"), str(named.get("full_name", ""))
    has_id = isinstance(github_id, int) and 0 < github_id < 2**63
    for repository in signers:
        # Names change, so once the id is bound it decides.
        if has_id and repository.github_id:
            if repository.github_id == github_id:
                repository_sync.rename(repository, name)
                return repository
        elif repository.full_name.lower() == name.lower():
            Repository.objects.filter(pk=repository.pk).update(github_id=github_id if has_id else repository.github_id)
            return repository
    if is_the_app:
        return None
    raise Refused(403, "The payload is about another repository than the one whose secret signed it.")
