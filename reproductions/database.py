"""Makes PostgreSQL keep the promises that SQLite does, so that the rest of the code is written once."""

import fcntl
import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from pathlib import Path
from typing import Any

from django.db import Error, connection, models
from django.db.models.fields.json import KeyTransform
from django.db.models.functions import Cast

WRITER_LOCK, CONTROL_LOCK = 0x7466_0001, 0x7466_0002
# A machine that is lost while it holds a lock must not hold it for ever. The second is above the control task's limit.
_SILENCE_IN_A_TRANSACTION, _SILENCE_IN_CONTROL = "30s", "90s"
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def prepare(connection: Any, **_: Any) -> None:
    if connection.vendor == "postgresql" and _execute not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _execute)


def _execute(execute: Callable[..., Any], sql: str, parameters: Any, many: bool, context: dict[str, Any]) -> Any:
    """Transactions take turns, as with SQLite's IMMEDIATE: what one has read stays true, and no two deadlock.

    They are short, since reading and running are done outside them. A lone statement, such as a lease's, takes no turn.
    """
    database = context["connection"]
    if database.in_atomic_block and database.connection.info.transaction_status.name == "IDLE":
        with database.wrap_database_errors:
            database.connection.execute(
                f"SET LOCAL idle_in_transaction_session_timeout = '{_SILENCE_IN_A_TRANSACTION}';"
                f"SELECT pg_advisory_xact_lock({WRITER_LOCK})"
            )
    return execute(sql, _storable(parameters), many, context)


def _storable(value: Any) -> Any:
    """PostgreSQL refuses NUL and half a surrogate pair, in text and in JSON, even to look them up."""
    if isinstance(value, str):
        return _UNSTORABLE.sub("\ufffd", value) if _UNSTORABLE.search(value) else value
    if isinstance(value, list | tuple):
        return [_storable(it) for it in value]
    if isinstance(value, dict):
        return {_storable(key): _storable(it) for key, it in value.items()}
    if type(value).__name__ == "Jsonb":  # by name, since psycopg is optional
        value = copy(value)
        value.obj = _storable(value.obj)
    return value


class OrderedJSONField(models.JSONField):
    """Stored as text, because jsonb sorts keys, and a scenario's configurations are in order."""

    def get_internal_type(self) -> str:
        return "TextField"

    def get_db_prep_value(self, value: Any, connection: Any, prepared: bool = False) -> str:
        return json.dumps(_storable(value))

    def get_transform(self, name: str) -> Any:
        return lambda column: KeyTransform(name, Cast(column, models.JSONField()))


@contextmanager
def control_turn(wait: bool = False) -> Iterator[bool]:
    """Whether this process is now the only one, on any machine, that has it. It ends with the process."""
    with (_advisory_lock if connection.vendor == "postgresql" else _file_lock)(wait) as is_ours:
        yield is_ours


@contextmanager
def _advisory_lock(wait: bool) -> Iterator[bool]:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT pg_{'' if wait else 'try_'}advisory_lock({CONTROL_LOCK})")
        if is_ours := wait or cursor.fetchone()[0]:
            cursor.execute(f"SET idle_session_timeout = '{_SILENCE_IN_CONTROL}'")
    try:
        yield is_ours
    finally:
        if is_ours:
            with suppress(Error), connection.cursor() as cursor:  # a connection that is lost holds nothing
                cursor.execute(f"RESET idle_session_timeout; SELECT pg_advisory_unlock({CONTROL_LOCK})")


@contextmanager
def _file_lock(wait: bool) -> Iterator[bool]:
    if connection.is_in_memory_db():  # type: ignore[attr-defined]
        yield True
        return
    with Path(connection.settings_dict["NAME"]).with_name("control.lock").open("a") as file:
        is_ours = False
        with suppress(BlockingIOError):
            fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
            is_ours = True
        yield is_ours
