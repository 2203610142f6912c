"""PostgreSQL, which lets anyone in. The record of its calls has only the statements that it refused."""

import socket
from typing import Any

from reproductions.engine.stand_ins.in_sandbox.servers import DISK, Servers, things_in

MOST_CALLS = 200
_FUNCTION = "CREATE FUNCTION %I.%I() RETURNS int LANGUAGE sql AS 'SELECT 1'"
OBJECTS = {
    "table": "CREATE TABLE %I.%I (id int)",
    "sequence": "CREATE SEQUENCE %I.%I",
    "function": _FUNCTION,
    "routine": _FUNCTION,
    "procedure": "CREATE PROCEDURE %I.%I() LANGUAGE sql AS 'SELECT 1'",
}
_ENTRY = "@entry@"  # starts each in the log
_SETTINGS = {
    "listen_addresses": "127.0.0.1",
    "unix_socket_directories": "",
    "dynamic_shared_memory_type": "mmap",
    "shared_buffers": "16MB",
    "max_wal_size": "64MB",
    "wal_level": "logical",
    "fsync": "off",
    "autovacuum": "off",
    "log_line_prefix": _ENTRY,
}


class Database(Servers):
    read = 0  # bytes of its log

    def take(self) -> list[dict[str, Any]]:
        news = (DISK / "postgres.log").read_bytes()[self.read :]
        self.read += len(news)
        calls: list[dict[str, Any]] = []
        for entry in news.decode(errors="replace").split(_ENTRY):
            level, _, text = entry.strip()[:10_000].partition(":  ")
            if level in ("ERROR", "FATAL"):
                calls.append({"name": "a connection", "status": 400, "request": "", "answer": text})
            elif level == "STATEMENT" and calls:
                calls[-1] |= {"name": " ".join(text.split()[:2]), "request": text}
        return calls[-MOST_CALLS:]


def start(patience: float, setup: dict[str, str], folders: dict[str, str]) -> Servers:
    database, programs, data = Database(), f"{folders['postgresql']}/bin", str(DISK / "data")
    database.run(f"{programs}/initdb", "-D", data, "-U", "postgres", "-A", "trust", "-N", "--no-locale", "-E", "UTF8")
    database.start(f"{programs}/postgres", "-D", data, *(f"--{name}={value}" for name, value in _SETTINGS.items()))
    database.wait_for("PostgreSQL", _takes_connections)
    database.run(f"{programs}/psql", "-X", "-h", "127.0.0.1", "-U", "postgres", given=_furnishing(setup))
    database.take()
    return database


def _takes_connections() -> bool:
    """Whether it has started. Until then it answers with an error."""
    greeting = (3 << 16).to_bytes(4) + b"user\0postgres\0\0"
    with socket.create_connection(("127.0.0.1", 5432), 5) as connection:
        connection.sendall((len(greeting) + 4).to_bytes(4) + greeting)
        return connection.recv(1) == b"R"


def _furnishing(setup: dict[str, str]) -> str:
    """The SQL that makes the setup's things, in the templates too, so that a new database has them."""

    def named(kind: str) -> list[str]:
        return [name for its_kind, _, name in things_in(setup) if its_kind == kind]

    makers = "".join(
        f"EXECUTE format({_literal(OBJECTS[type_])}, place, {_literal(name)}); "
        for _, type_, name in things_in(setup)
        if type_ in OBJECTS
    )
    inside = [*(_in_each_schema(makers) if makers else []), *(f"CREATE SCHEMA {_name(it)};" for it in named("schema"))]
    lines = [f"CREATE ROLE {_name(it)};" for it in named("role")]
    if inside:
        lines += ["UPDATE pg_database SET datallowconn = true;"]
        lines += [line for it in ("template0", "template1", "postgres") for line in (f"\\connect {it}", *inside)]
        lines += ["UPDATE pg_database SET datallowconn = false WHERE datname = 'template0';"]
    return "\n".join([*lines, *(f"CREATE DATABASE {_name(it)};" for it in named("database")), ""])


def _in_each_schema(makers: str) -> list[str]:
    """SQL that makes the objects in public now, and in each later schema, as the reporter's migrations would."""
    new = "SELECT nspname FROM pg_event_trigger_ddl_commands() JOIN pg_namespace n ON n.oid = objid"
    trigger = f"DECLARE place name; BEGIN FOR place IN {new} LOOP {makers} END LOOP; END"
    now = f"DECLARE place name = 'public'; BEGIN {makers} END"
    return [
        f"DO {_literal(now)};",
        "CREATE FUNCTION pg_catalog.assumed() RETURNS event_trigger SECURITY DEFINER LANGUAGE plpgsql",
        f"AS {_literal(trigger)};",
        "CREATE EVENT TRIGGER assumed ON ddl_command_end WHEN TAG IN ('CREATE SCHEMA') EXECUTE PROCEDURE assumed();",
    ]


def _name(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
