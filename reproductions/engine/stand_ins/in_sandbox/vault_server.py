"""Starts Vault, and mounts the engines that the configuration needs."""

import json
from functools import partial
from urllib.parse import quote

from reproductions.engine.stand_ins.in_sandbox.http_server import Server, forwarded, started, status_of
from reproductions.engine.stand_ins.in_sandbox.recorder import Recorder
from reproductions.engine.stand_ins.in_sandbox.servers import things_in

TOKEN = "offline"
_TABLES = {"mount": "mounts", "auth": "auth"}


def start(patience: float, setup: dict[str, str], folders: dict[str, str], server: Server) -> Recorder:
    def status(method: str, path: str, **body: str) -> int:
        return status_of(server, method, quote(f"/v1/{path}"), json.dumps(body), {"X-Vault-Token": TOKEN})

    def is_upgraded(path: str) -> bool:
        return status("GET", f"{path}/config") != 400  # a new versioned engine refuses calls for a moment

    servers = started(server, folders)
    # Dev mode ends its start by mounting an engine at secret/, where a configuration may want its own.
    servers.wait_for("Vault", lambda: status("GET", "secret/config") == 200)
    servers.wait_for("Vault", lambda: status("DELETE", "sys/mounts/secret") == 204)
    for kind, type_, path in things_in(setup):
        if kind in _TABLES and status("POST", f"sys/{_TABLES[kind]}/{path}", type=type_) == 204 and type_ == "kv-v2":
            servers.wait_for("Vault", partial(is_upgraded, path))
    return forwarded(servers, server, patience)
