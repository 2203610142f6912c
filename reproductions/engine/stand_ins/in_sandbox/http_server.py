"""Starts a real server that speaks HTTP, and records the provider's calls to it."""

from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from typing import TypedDict

from reproductions.engine.stand_ins.in_sandbox.forwarder import Forwarder
from reproductions.engine.stand_ins.in_sandbox.recorder import Recorder
from reproductions.engine.stand_ins.in_sandbox.servers import Servers


class Server(TypedDict):
    """As `HttpServer` describes it."""

    package: str
    command: list[str]
    port: int
    ready: str


def start(patience: float, setup: dict[str, str], folders: dict[str, str], server: Server) -> Recorder:
    return forwarded(started(server, folders), server, patience)


def started(server: Server, folders: dict[str, str]) -> Servers:
    """Runs the server, and returns once it is ready."""
    servers, (program, *arguments) = Servers(), server["command"]
    servers.start(f"{folders[server['package']]}/bin/{program}", *arguments)
    servers.wait_for(program, lambda: status_of(server, "GET", server["ready"]) == 200)
    return servers


def forwarded(servers: Servers, server: Server, patience: float) -> Recorder:
    return Forwarder(servers, partial(HTTPConnection, "127.0.0.1", server["port"]), patience).listen()


def status_of(server: Server, method: str, path: str, body: str = "", headers: dict[str, str] | None = None) -> int:
    with closing(HTTPConnection("127.0.0.1", server["port"], timeout=60)) as connection:
        connection.request(method, path, body, headers or {})
        return connection.getresponse().status
