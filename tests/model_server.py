"""A language model's server on loopback. It speaks OpenAI's and Anthropic's protocols, and says what it is told."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.builders import resource
from tests.engine.test_proposals import NO_CLASSES
from tests.reports import report

KEY = "key-of-the-model-4f9a1c"
SILENCE = object()
ERROR = "Error: illegal base64 data at input byte 4"
# Its configuration is not the one that fails.
UNSETTLED = report(
    "local 2.2.2",
    'resource "local_file" "a" {\n  filename = "a.txt"\n  content  = "hello"\n}',
    ERROR,
    title="local_file fails on what our other module encodes",
    steps="terraform apply",
)


def hcl(arguments):
    return f'```hcl\nresource "local_file" "a" {{\n  filename = "a.txt"\n  {arguments}\n}}\n```'


MISS = hcl('content_base64 = "aGVsbG8="')
# These two are for CRASH, which has no configuration, and which no one argument sets off.
NEAR, HIT = (f"```hcl\n{resource('random_string', *it)}\n```" for it in (NO_CLASSES[:2], NO_CLASSES))


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._send(200, {"object": "list", "data": [{"id": it} for it in self.server.names], "has_more": False})

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(body)
        self.server.headers.append({name.lower(): value for name, value in self.headers.items()})
        answer = self.server.answers.pop(0) if self.server.answers else 500
        if answer is SILENCE:
            self.server.stopping.wait()
        elif isinstance(answer, int):
            self._send(answer, {"error": {"type": "error", "message": f"Refused: {self.headers}"}})
        elif not isinstance(answer, str):
            self._send(200, answer)
        elif self.path.startswith("/v1/messages"):
            message = {"type": "message", "role": "assistant", "content": [{"type": "text", "text": answer}]}
            usage = {"input_tokens": 900, "output_tokens": 100}
            self._send(200, {"id": "1", "model": body["model"], "stop_reason": "end_turn", "usage": usage} | message)
        else:
            assert self.path == "/v1/chat/completions"
            choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": answer}}
            usage = {"prompt_tokens": 900, "completion_tokens": 100, "total_tokens": 1000}
            about = {"id": "1", "object": "chat.completion", "created": 1, "model": body["model"]}
            self._send(200, about | {"choices": [choice], "usage": usage})

    def _send(self, status, document):
        body = document if isinstance(document, bytes) else json.dumps(document).encode()
        with suppress(OSError):
            self.send_response(status)
            self.send_header("Content-Type", "text/html" if body is document else "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def model_server(tls=None):
    """Each of its `answers` is a text, a status, a whole body or SILENCE. It keeps the `requests` and `headers`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True) if tls else server.socket
        server.answers, server.requests, server.headers, server.names = [], [], [], ["scripted"]
        server.url, server.stopping = f"http{'s' * bool(tls)}://127.0.0.1:{server.server_port}", threading.Event()
        server.variables = {
            "TFREPRO_MODEL": "openai:scripted",
            "TFREPRO_MODEL_URL": server.url,
            "TFREPRO_MODEL_KEY": KEY,
            "NO_PROXY": "127.0.0.1",
            "no_proxy": "127.0.0.1",
        }
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.stopping.set()
            server.shutdown()
