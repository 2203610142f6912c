"""Vault in dev mode: unsealed, in memory, and with a root token."""

import json
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from urllib.parse import quote

from reproductions.engine.stand_ins.in_sandbox.forwarder import Forwarder
from reproductions.engine.stand_ins.in_sandbox.recorder import Recorder
from reproductions.engine.stand_ins.in_sandbox.servers import Servers, things_in

_TOKEN, _PORT = "offline", 8200
_TABLES = {"mount": "mounts", "auth": "auth"}
_connect = partial(HTTPConnection, "127.0.0.1", _PORT)


def start(patience: float, setup: dict[str, str], folders: dict[str, str]) -> Recorder:
    servers = Servers()
    flags = ["-dev", "-dev-no-store-token", f"-dev-root-token-id={_TOKEN}", f"-dev-listen-address=127.0.0.1:{_PORT}"]
    servers.start(f"{folders['vault']}/bin/vault", "server", *flags, "-log-level=error")
    # Dev mode ends its start by mounting an engine at secret/, where a configuration may want its own.
    servers.wait_for("Vault", lambda: _status("GET", "secret/config") == 200)
    servers.wait_for("Vault", lambda: _status("DELETE", "sys/mounts/secret") == 204)
    for kind, type_, path in things_in(setup):
        if kind in _TABLES and _status("POST", f"sys/{_TABLES[kind]}/{path}", type=type_) == 204 and type_ == "kv-v2":
            servers.wait_for("Vault", partial(_is_upgraded, path))
    return Forwarder(servers, _connect, patience).listen()


def _is_upgraded(path: str) -> bool:
    """A new versioned engine refuses calls for a moment."""
    return _status("GET", f"{path}/config") != 400


def _status(method: str, path: str, **body: str) -> int:
    with closing(_connect(timeout=60)) as connection:
        connection.request(method, quote(f"/v1/{path}"), json.dumps(body), {"X-Vault-Token": _TOKEN})
        return connection.getresponse().status
