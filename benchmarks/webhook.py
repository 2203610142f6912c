"""The webhook's throughput against that of a bare view that inserts one row, on one gunicorn in one run.

Both get the same signed 9 kB payloads from eight connections, in alternating rounds. No worker runs, since it would
take processor time from whichever is measured while it catches up. Redis does, so waking a worker is paid for.
"""

import hashlib
import hmac
import http.client
import json
import os
import socket
import statistics
import sys
import tempfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import django

ROUNDS, REQUESTS, CONNECTIONS, REPOSITORIES = 5, 800, 8, 3
BODY = json.dumps(
    {
        "action": "opened",
        "issue": {"number": 1, "title": "A", "body": "word " * 1800},
        "repository": {"id": 1, "full_name": "a/0"},
    }
).encode()


def application() -> Any:
    """The real site, with the bare view beside it."""
    from tfrepro.wsgi import application  # noqa: I001

    from django.contrib.auth.decorators import login_not_required
    from django.http import HttpResponse
    from django.urls import path
    from django.views.decorators.csrf import csrf_exempt

    from tfrepro.urls import urlpatterns
    from triage.models import Delivery

    @login_not_required
    @csrf_exempt
    def bare(request: Any) -> HttpResponse:
        Delivery.objects.create(guid=uuid.uuid4().hex, event="bare", payload=request.body.decode())
        return HttpResponse(status=202)

    urlpatterns.insert(0, path("bare/", bare))
    return application


def burst(port: int, path: str, secret: str, bodies: list[bytes], event: str = "issues") -> tuple[float, list[str]]:
    """Requests a second, and the deliveries that were answered 2xx."""

    def send(first: int) -> list[str]:
        connection, accepted = http.client.HTTPConnection("127.0.0.1", port), []
        for body in bodies[first::CONNECTIONS]:
            guid, signature = uuid.uuid4().hex, "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()
            headers = {"X-GitHub-Event": event, "X-GitHub-Delivery": guid, "X-Hub-Signature-256": signature}
            connection.request("POST", path, body, headers | {"Content-Type": "application/json"})
            (response := connection.getresponse()).read()
            accepted += [guid] * (response.status // 100 == 2)
        return accepted

    began = time.perf_counter()
    with ThreadPoolExecutor(CONNECTIONS) as pool:
        accepted = [guid for some in pool.map(send, range(CONNECTIONS)) for guid in some]
    return len(accepted) / (time.perf_counter() - began), accepted


def main() -> None:
    django.setup()
    from django.core.management import call_command

    from tfrepro.serving import children
    from tfrepro.serving.preloader import Preloader
    from triage import repositories
    from triage.models import Delivery

    call_command("migrate", verbosity=0)
    secret = next(it.webhook_secret for it in [repositories.register(f"a/{n}") for n in range(REPOSITORIES)])
    with socket.create_server(("127.0.0.1", 0)) as listener:
        web, port = children.web_server(listener), listener.getsockname()[1]
        web.command[-1:] = [f"--pythonpath={Path(__file__).parent}", "webhook:application()"]
        both, preloader = [*children.redis(), web], Preloader()
        try:
            for child in both:
                child.start(preloader)
            bodies, paths = [BODY] * REQUESTS, ("/bare/", "/webhooks/github/")
            burst(port, "/bare/", secret, bodies)
            rounds = [[burst(port, path, secret, bodies) for path in paths] for _ in range(ROUNDS)]
        finally:
            for child in both:
                child.stop()
            preloader.close()
    accepted = {guid for _, (_, guids) in rounds for guid in guids}
    lost = accepted - set(Delivery.objects.values_list("guid", flat=True))
    bare, webhook = (statistics.median(it[side][0] for it in rounds) for side in (0, 1))
    print(f"bare view {bare:.0f}/s, webhook {webhook:.0f}/s: {webhook / bare:.2f} times (target: at least 0.5)")
    print(
        f"{len(accepted)} of {ROUNDS * REQUESTS} deliveries were answered 2xx, and {len(lost)} of those are not stored"
    )
    sys.exit(bool(lost))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("DATABASE_URL", None)
        os.environ.pop("REDIS_URL", None)
        os.environ |= {
            "TFREPRO_HOME": home,
            "TFREPRO_SOURCES": "conda-forge",
            "TFREPRO_GITHUB_API": "http://127.0.0.1:9",
        }
        os.environ["DJANGO_SETTINGS_MODULE"] = "tfrepro.settings"
        main()
