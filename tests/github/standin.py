"""A loopback GitHub. What the client does against GitHub's rules is kept as a violation, which fails the test."""

import hashlib
import json
import re
import threading
import time
import traceback
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from tests.github import contract, sources  # noqa: F401
from tests.github.routes import PAGES, REST, Refusal, Service


@dataclass
class Request:
    method: str
    path: str
    query: dict
    headers: dict
    body: bytes
    status: int = 0
    at: float = field(default_factory=time.time)

    @property
    def token(self):
        return self.headers.get("Authorization", "").partition(" ")[2]


@dataclass
class Trouble:
    pattern: str
    status: int  # 0 hangs up
    times: int
    after_doing_it: bool
    headers: dict
    message: str
    then: object


class StandIn(Service):
    def __init__(self, url):
        super().__init__(url)
        self.requests, self.violations, self._troubles = [], [], []
        self.quota, self.window, self._reset, self._remaining, self._closed_until = 5000, 3600, 0, 0, 0
        self.longest_list, self.cuts_silently = None, False  # in pages
        self.numbers_pages, self.is_too_slow = False, lambda path, start, size: False
        self._lock = threading.Lock()

    def trouble(self, pattern, status, times=1, after_doing_it=False, headers=None, message="Trouble", then=None):
        """For the next requests whose method and address match. `then` is called in place of answering."""
        self._troubles.append(Trouble(pattern, status, times, after_doing_it, headers or {}, message, then))

    def spend_the_quota(self):
        """As another program with the same token would."""
        self._remaining, self._reset = 0, int(time.time()) + self.window

    def asked(self, pattern):
        return [it for it in self.requests if re.search(pattern, f"{it.method} {it.path}?{urlencode(it.query)}")]

    @property
    def writes(self):
        return self.asked("^(?:POST|PATCH|PUT|DELETE) /repo")

    def answer(self, request):
        with self._lock:
            self.requests.append(request)
            trouble = next((it for it in self._troubles if it.times and request in self.asked(it.pattern)[-1:]), None)
            try:
                answer = self._answer(request) if not trouble or trouble.after_doing_it else None
            except Exception:
                self.violations.append(f"{request.method} {request.path}: {traceback.format_exc()}")
                answer = 500, {}, b""
            if trouble:
                trouble.times -= 1
                answer = trouble.status, trouble.headers, json.dumps({"message": trouble.message}).encode()
                self._closed_until = time.time() + int(trouble.headers.get("retry-after", 0))
            request.status = answer[0]
        if trouble and trouble.then:
            trouble.then()
        return answer

    def _answer(self, request):
        for method, pattern, page in PAGES:
            if method == request.method and (found := re.fullmatch(pattern, request.path)):
                return page(self, request, *found.groups())
        if request.path != "/user":  # allauth's own client asks for that too
            assert request.headers["Accept"] == "application/vnd.github+json"
            assert request.headers["X-GitHub-Api-Version"] == "2022-11-28"
            assert request.headers["User-Agent"].startswith("tfrepro/")
        assert time.time() >= self._closed_until, "asked while told to wait"
        if time.time() >= self._reset:
            self._reset, self._remaining = int(time.time()) + self.window, self.quota
        try:
            if not self._remaining:
                self._closed_until = self._reset
                raise Refusal(403, "API rate limit exceeded")
            status, headers, content = self._rest(request)
        except Refusal as refusal:
            status, headers, content = refusal.status, refusal.headers, json.dumps({"message": str(refusal)}).encode()
        if request.method == "GET" and status == 200:
            headers["ETag"] = f'W/"{hashlib.sha256(content).hexdigest()}"'
            status, content = (304, b"") if request.headers.get("If-None-Match") == headers["ETag"] else (200, content)
        self._remaining -= bool(self._remaining and status != 304)
        limits = {"limit": self.quota, "remaining": self._remaining, "reset": self._reset}
        return status, headers | {f"x-ratelimit-{name}": str(value) for name, value in limits.items()}, content

    def _rest(self, request):
        path, query = request.path.replace(f"/repositories/{self.id}", f"/repos/{self.name}", 1), dict(request.query)
        if old := next((it for it in self.former_names if f"{path}/".startswith(f"/repos/{it}/")), None):
            new = f"{self.url}{path.replace(f'/repos/{old}', f'/repositories/{self.id}')}?{urlencode(query)}"
            raise Refusal(301 if request.method == "GET" else 307, "Moved Permanently", {"Location": new})
        assert self.numbers_pages or "page" not in query, "a page's address must come from the Link header"
        start = int(query.pop("after", "0")) + (int(query.pop("page", "1")) - 1) * int(query.get("per_page", 30))
        for method, template, route in REST:
            operation = contract.operation(method, template)
            if method == request.method and (found := operation.pattern.fullmatch(path)):
                operation.check_request(query, body := json.loads(request.body) if request.body else None)
                status, values = self.call(route, request, {k: unquote(v) for k, v in found.groupdict().items()}, body)
                headers = {}
                if status == 204:
                    return status, headers, b""
                if isinstance(values, list) and method == "GET":
                    values, headers = self._page(values, path, query, start)
                return status, headers, json.dumps(operation.answer(status, values)).encode()
        raise AssertionError("no such route")

    def _page(self, items, path, query, start):
        end = start + (size := min(int(query.get("per_page", 30)), 100))
        if self.is_too_slow(path, start, size):
            raise Refusal(502, "Server Error")
        if self.longest_list and start >= self.longest_list * size:
            raise Refusal(422, "Pagination is limited for this resource.")
        items = items[: self.longest_list * size] if self.cuts_silently else items
        path = path.replace(f"/repos/{self.name}", f"/repositories/{self.id}")
        place = {"page": end // size + 1} if self.numbers_pages else {"after": end}
        link = {"Link": f'<{self.url}{path}?{urlencode(query | place)}>; rel="next"'}
        return [it() if callable(it) else it for it in items[start:end]], link if end < len(items) else {}


@contextmanager
def running(tls=None):
    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            parts, body = urlsplit(self.path), self.rfile.read(int(self.headers.get("Content-Length", 0)))
            request = Request(self.command, parts.path, dict(parse_qsl(parts.query)), self.headers, body)
            status, headers, content = hub.answer(request)
            if status:
                self.send_response(status)
                for name, value in (
                    {"Content-Type": "application/json", "Content-Length": len(content)} | headers
                ).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(content)

        do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = answer

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *_: None  # a client that was killed, or gave up
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        hub = StandIn(f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield hub
        finally:
            server.shutdown()
    assert not hub.violations, hub.violations[0]
