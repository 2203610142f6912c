"""Vault in dev mode: unsealed, in memory, and with a root token."""

from functools import partial
from http.client import HTTPConnection

from reproductions.engine.stand_ins.in_sandbox.forwarder import Forwarder
from reproductions.engine.stand_ins.in_sandbox.recorder import Recorder
from reproductions.engine.stand_ins.in_sandbox.servers import Servers

TOKEN = "offline"
_PORT = 8200


def start(patience: float, setup: dict[str, str], folders: dict[str, str]) -> Recorder:
    servers, connect = Servers(), partial(HTTPConnection, "127.0.0.1", _PORT)
    flags = ["-dev", "-dev-no-store-token", f"-dev-root-token-id={TOKEN}", f"-dev-listen-address=127.0.0.1:{_PORT}"]
    servers.start(f"{folders['vault']}/bin/vault", "server", *flags, "-log-level=error")

    def is_ready() -> bool:
        """The engine at secret/ is the last thing that it sets up."""
        connection = connect(timeout=5)
        connection.request("GET", "/v1/secret/config", headers={"X-Vault-Token": TOKEN})
        return connection.getresponse().status == 200

    servers.wait_for("Vault", is_ready)
    return Forwarder(servers, connect, patience).listen()
