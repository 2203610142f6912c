"""Serves a stand-in on the sandbox's loopback, with a record of what it was sent and what it answered."""

import logging
import re
import sys
import threading
import time
from collections.abc import Callable, Iterable
from functools import cache
from io import BytesIO
from typing import Any
from urllib.parse import unquote_plus

from reproductions.engine.stand_ins.in_sandbox import spoiling

PORT = 5000
MOST_CALLS = 200
LONGEST_TEXT = 30_000
REMOVAL = re.compile(
    r"DELETE |De(?:lete|register|tach)|Dis(?:able|associate)|Remove|Revoke|Terminate|Untag|\w+Deletion"
)
_NOT_FOUND = re.compile(r"(?i)Not ?Found|NoSuch|NonExistent|not ?exist")


class Recorder:
    """A WSGI application around the stand-in's. It answers one call at a time."""

    serve: Callable[[Any, Any], None]  # a connection that the proxy has accepted for one of the API's hosts
    environment: dict[str, str] = {}  # for Terraform

    def __init__(self, application: Any, patience: float, reset: Callable[[], None] = lambda: None) -> None:
        self.application, self.patience, self.reset = application, patience, reset
        self.calls: dict[int, dict[str, Any]] = {}
        self.seen: set[int] = set()
        self.last_news = time.monotonic()
        self.has_removed = False
        self.fault: dict[str, str] | None = None  # to be put into the answers to one call
        self.on_call: Callable[[str, str, bool], None] = lambda name, request, has_failed: None
        self.lock = threading.Lock()  # a stand-in need not be safe to share between threads

    def __call__(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        from werkzeug.wrappers import Request, Response

        request = Request(environ)
        body = request.get_data()
        environ |= {"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))}
        sent = f"{unquote_plus(request.full_path)}\n{_text(body, 'urlencoded' in request.mimetype)}"
        action = re.search(r"\bAction=(\w+)|/operation/(\w+)", sent)
        target = request.headers.get("X-Amz-Target", "").rpartition(".")[2]
        name = target or (action and action[action.lastindex or 0]) or f"{request.method} {request.full_path}"

        @cache
        def own() -> Any:
            try:
                return Response.from_app(self.application, environ, buffered=True)
            except Exception:  # it does not know the service
                return Response("not implemented", 501)

        with self.lock:
            spoiled = self._spoiled(name, bool(action), own)
            response: Response = spoiled or own()
            answer = f"{_headers(response.headers)}{_text(response.get_data())}"
            sent += _headers(request.headers)
            self.note(name.rstrip("?")[:200], response.status_code, sent, answer, bool(spoiled))
        return response(environ, start_response)

    def _spoiled(self, name: str, wants_xml: bool, own: Callable[[], Any]) -> Any:
        """The answer with the step's fault in it, if that is for this call."""
        from werkzeug.wrappers import Response

        if not (self.fault and spoiling.is_meant(self.fault["call"], name)):
            return None
        if not (found := spoiling.spoiled(self.fault, wants_xml, lambda: (own().status_code, own().get_data()))):
            return None
        status, body = found
        is_its_own = self.fault["kind"] != "fail" and own().status_code == status
        kept = [it for it in (own().headers if is_its_own else ()) if not re.search("(?i)length|crc32|md5", it[0])]
        kind = "text/xml" if body.startswith(b"<") else "application/json"
        return Response(body, status, kept or [("Content-Type", kind)])

    def note(self, name: str, status: int, request: str, answer: str, is_spoiled: bool = False) -> None:
        """Keeps the newest calls, each with its last answer. One that was dropped is still no news."""
        if (key := hash((name, request))) not in self.seen:
            self.seen.add(key)
            self.last_news = time.monotonic()
        # A provider can ask many times over whether what it removed is still gone.
        self.has_removed |= status < 400 and bool(REMOVAL.match(name))
        is_gone = self.has_removed and (status == 404 or _NOT_FOUND.search(answer))
        self.on_call(name, request, status >= 400 and not is_gone)
        self.calls.pop(key, None)
        self.calls[key] = {"name": name, "status": status, "request": request, "answer": answer, "spoiled": is_spoiled}
        if len(self.calls) > MOST_CALLS:
            del self.calls[next(iter(self.calls))]

    def has_stalled(self) -> bool:
        return bool(self.calls) and time.monotonic() - self.last_news > self.patience

    def take(self) -> list[dict[str, Any]]:
        with self.lock:
            calls, self.calls, self.seen, self.has_removed = self.calls, {}, set(), False
        return list(calls.values())

    def empty(self) -> None:
        """Forgets all that was created."""
        with self.lock:
            self.reset()

    def listen(self) -> "Recorder":
        from werkzeug.serving import make_server

        # Standard output is the guest's channel, and nothing reads the rest.
        sys.stdout = sys.stderr
        logging.disable()
        server = make_server("127.0.0.1", PORT, self, threaded=True)
        self.serve = server.finish_request
        threading.Thread(target=server.serve_forever, daemon=True).start()
        return self


def _text(body: bytes, is_form: bool = False) -> str:
    text = body[:LONGEST_TEXT].decode(errors="replace").replace("\0", " ")
    return unquote_plus(text) if is_form else text


def _headers(headers: Any) -> str:
    """The headers as text, since some services carry fields in them, but for those that differ with each call."""
    skipped = r"(?i)authorization|date|user-agent|sdk-|request-?id|content-(?:length|sha)|accept|host|target|crc32"
    return "".join(f"\n{name}: {value}" for name, value in headers.items() if not re.search(skipped, name)) + "\n"
