"""What a provider takes for the cluster: the API server behind the recorder, with a chart repository beside it."""

import re
import threading
from collections.abc import Iterable
from io import BytesIO
from typing import Any

from werkzeug.wrappers import Request, Response

from reproductions.engine.stand_ins.in_sandbox import chart
from reproductions.engine.stand_ins.in_sandbox.forwarder import Forwarder
from reproductions.engine.stand_ins.in_sandbox.kube_api import SIGNED_IN, Api, Object
from reproductions.engine.stand_ins.in_sandbox.servers import Servers

NAMESPACES = "/api/v1/namespaces"
_IN_A_NAMESPACE = re.compile(r"/apis?/(?:[^/]+/){1,2}namespaces/([a-z0-9-]+)/(?!status|finalize)")
# Descriptions of the API run to megabytes, and say nothing of the report.
_DESCRIPTION = re.compile(
    r"/openapi/.*|/version|/api(?:/v1)?|/apis(?:/[^/]+){0,2}|/apis/[^/]+/[^/]+/customresourcedefinitions"
)
_NO_ACCOUNT = re.compile(r'serviceaccount "([^"]+)" not found')


class Front(Forwarder):
    """The cluster starts empty, so the namespaces and service accounts that the reporter's had are made on demand."""

    def __init__(
        self, servers: Servers, api: Api, patience: float, charts: dict[str, bytes], objects: dict[str, Object]
    ) -> None:
        """The objects are bodies, by a collection's name. In those collections all that is asked for exists."""
        super().__init__(servers, api.connect, patience, SIGNED_IN)
        self.api, self.charts, self.objects = api, charts, objects
        self.supplied: set[tuple[str, str]] = set()  # each a collection and a name
        self.supplying = threading.Lock()

    def __call__(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        request = Request(environ)
        if request.path.startswith(f"{chart.FOLDER}/"):
            file = self.charts.get(request.path.rpartition("/")[2])
            return Response(file, 200 if file else 404)(environ, start_response)
        if not self.is_endless(request):
            environ["HTTP_ACCEPT"] = "application/json"  # a client reads that too, where it would rather have protobuf
        body = request.get_data()
        environ |= {"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))}
        collection, _, last = request.path.rpartition("/")
        least = self.objects.get(collection.rpartition("/")[2])
        if (least is not None or request.method in ("POST", "PATCH")) and (
            inside := _IN_A_NAMESPACE.match(request.path)
        ):
            self.supply(NAMESPACES, inside[1])
        if least is not None:
            self.supply(collection, last, least)
        if request.method == "POST" and (name := self._handed_over(request.path, body)):
            path = f"{request.path}/{name}"
            environ |= {"REQUEST_METHOD": "PUT", "PATH_INFO": path, "RAW_URI": path}
        return super().__call__(environ, start_response)

    def is_endless(self, request: Request) -> bool:
        is_a_watch = request.args.get("watch") in ("true", "1")
        return request.method == "GET" and (is_a_watch or bool(_DESCRIPTION.fullmatch(request.path)))

    def supply(self, collection: str, name: str, body: Object | None = None) -> None:
        with self.supplying:
            if self.api.get(f"{collection}/{name}"):
                return
            if self.api.call("POST", collection, {"metadata": {"name": name}, **(body or {})}):
                self.supplied.add((collection, name))
                if collection == NAMESPACES:
                    account = f"{NAMESPACES}/{name}/serviceaccounts/default"
                    self.servers.wait_for("A namespace", lambda: self.api.get(account))

    def supply_an_account(self, path: str, event: Object) -> None:
        """Makes the service account for want of which a controller could not create its pod."""
        if missing := _NO_ACCOUNT.search(event.get("message", "")):
            self.supply(f"{NAMESPACES}/{event['metadata']['namespace']}/serviceaccounts", missing[1])

    def _handed_over(self, collection: str, body: bytes) -> str | None:
        """The name of what we made too early, if the configuration now creates that itself."""
        with self.supplying:
            for name in [name for its_own, name in self.supplied if its_own == collection]:
                in_json, in_protobuf = f'"name":"{name}"', f"\n{chr(len(name))}{name}"
                if in_json.encode() in body or in_protobuf.encode() in body:
                    self.supplied.remove((collection, name))
                    return name
        return None
