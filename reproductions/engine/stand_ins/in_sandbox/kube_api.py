"""A small client of the sandbox's Kubernetes API server."""

import json
import ssl
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPSConnection
from typing import Any

PORT = 6443
TOKEN = "offline"
SIGNED_IN = {"Authorization": f"Bearer {TOKEN}"}
Object = dict[str, Any]


class Api:
    def __init__(self, certificate: str) -> None:
        self.tls = ssl.create_default_context(cafile=certificate)

    def connect(self) -> HTTPSConnection:
        return HTTPSConnection("127.0.0.1", PORT, context=self.tls)

    def call(self, method: str, path: str, body: Object | None = None) -> bytes | None:
        """The answer, or None for a refusal."""
        kind = "application/merge-patch+json" if method == "PATCH" else "application/json"
        with closing(self.connect()) as connection:
            connection.request(method, path, json.dumps(body) if body else None, SIGNED_IN | {"Content-Type": kind})
            answer = connection.getresponse()
            return answer.read() if answer.status < 300 else None

    def get(self, path: str) -> Object:
        return dict(json.loads(self.call("GET", path) or "{}"))

    def watch(self, path: str) -> Iterator[Object]:
        """Each object that is there, and again after each change, until the server ends the watch."""
        with closing(self.connect()) as connection:
            connection.request("GET", f"{path}?watch=true", headers=SIGNED_IN)
            for event in map(json.loads, connection.getresponse()):
                if event.get("type") in ("ADDED", "MODIFIED"):
                    yield event["object"]
