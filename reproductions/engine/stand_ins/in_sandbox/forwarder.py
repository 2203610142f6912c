"""Passes a provider's calls on to a real HTTP server in the sandbox, and records them."""

from collections.abc import Callable, Iterable
from http.client import HTTPConnection, HTTPException
from io import BytesIO
from typing import Any

from werkzeug.wrappers import Request, Response

from reproductions.engine.stand_ins.in_sandbox.recorder import Recorder
from reproductions.engine.stand_ins.in_sandbox.servers import Servers

_OF_ONE_CONNECTION = {"accept-encoding", "connection", "content-length", "date", "host", "server", "transfer-encoding"}
_ANSWER = "tfrepro.answer"


class Forwarder(Recorder):
    """Calls reach the server at once, as they would the reporter's. Only their recording is in turn."""

    def __init__(
        self,
        servers: Servers,
        connect: Callable[[], HTTPConnection],
        patience: float,
        headers: dict[str, str] | None = None,
    ) -> None:
        """The headers are added to each call."""
        super().__init__(lambda environ, start_response: environ[_ANSWER](environ, start_response), patience)
        self.servers, self.environment = servers, servers.environment
        self.connect, self.headers = connect, headers or {}

    def is_endless(self, request: Request) -> bool:
        """Whether the answer is a stream, which is passed on as it comes and is not recorded."""
        return False

    def __call__(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        request = Request(environ)
        body = request.get_data()
        connection = self.connect()
        try:
            connection.request(request.method, environ["RAW_URI"], body, _passed(request.headers) | self.headers)
            answer = connection.getresponse()
            headers = _passed(answer.headers)
            if self.is_endless(request):
                stream = Response(iter(answer.read1, b""), answer.status, headers)
                stream.call_on_close(connection.close)
                return stream(environ, start_response)
            response = Response(answer.read(), answer.status, headers)
        except (OSError, HTTPException) as error:
            response = Response(f"The server did not answer: {error}", 502)
        connection.close()
        environ |= {_ANSWER: response, "wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))}
        return super().__call__(environ, start_response)


def _passed(headers: Any) -> dict[str, str]:
    return {name: value for name, value in headers.items() if name.lower() not in _OF_ONE_CONNECTION}
