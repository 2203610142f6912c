"""Lends our HTTP client to a library that cannot speak to a SOCKS proxy."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

from reproductions.engine.network.client import new_client

_ASKED = ("range", "if-none-match", "if-modified-since")
_ANSWERED = ("content-length", "content-encoding", "content-range", "etag", "last-modified", "cache-control")


def relay(base: str, failures: list[str]) -> str:
    """A loopback address that serves what is under `base`, for as long as this process lives."""
    client = new_client(base_url=base, follow_redirects=True, timeout=60)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            asked = {name: self.headers[name] for name in _ASKED if name in self.headers}
            asked["accept-encoding"] = self.headers.get("accept-encoding", "identity")
            try:
                with client.stream(self.command, f"/{self.path.lstrip('/')}", headers=asked) as response:
                    self.send_response_only(response.status_code)
                    for name in response.headers.keys() & _ANSWERED:
                        self.send_header(name, response.headers[name])
                    self.end_headers()
                    self.wfile.writelines(response.iter_raw())
            except (httpx.HTTPError, OSError) as error:
                failures.append(str(error))

        do_HEAD = do_GET

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/"
