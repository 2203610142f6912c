"""A loopback webhook and a loopback mail server, for notices."""

import json
import socket
import threading
from contextlib import contextmanager
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from aiosmtpd.controller import Controller

SECRET = "hunter2hunter2"


@contextmanager
def webhook():
    """It keeps what it takes, and answers with its `status`."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            payload = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            hook.tries += 1
            hook.taken += [payload] * (hook.status == 200)
            self.send_response(hook.status)
            self.end_headers()
            self.wfile.write(b"ok" if hook.status == 200 else self.path.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        host = f"127.0.0.1:{server.server_port}"
        hook = SimpleNamespace(host=host, url=f"json://{host}/{SECRET}", status=200, tries=0, taken=[])
        hook.titles = lambda: [it["title"] for it in hook.taken]
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield hook
        finally:
            server.shutdown()


@contextmanager
def mail_server():
    class Handler:
        async def handle_DATA(self, _server, _session, envelope):
            box.taken.append((envelope.rcpt_tos, message_from_bytes(envelope.content, policy=policy.default)))
            return "250 OK"

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    box = SimpleNamespace(url=f"mailto://127.0.0.1:{port}?from=tfrepro@example.com&to=team@example.com", taken=[])
    (controller := Controller(Handler(), "127.0.0.1", port, server_hostname="localhost", ready_timeout=60)).start()
    try:
        yield box
    finally:
        controller.stop()
