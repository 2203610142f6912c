"""A database that is down, busy or full is no fault of the work that met it."""

import logging
import time
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from django.db import Error, InterfaceError, OperationalError, connection

logger = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")
RETRY_SECONDS = 1
_SQLITE = ("SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY")
_POSTGRESQL = ("08", "40", "53", "57P", "58")  # connection, deadlock, resources, shutdown, input and output


def is_outage(error: BaseException) -> bool:
    """Whether the database is away. An error about the statement itself would only happen again."""
    if not isinstance(error, OperationalError | InterfaceError):
        return False
    code = getattr(error.__cause__, "sqlite_errorname", None) or getattr(error.__cause__, "sqlstate", None)
    return not code or code.startswith(_SQLITE + _POSTGRESQL)  # a lost connection has no code


def patiently(write: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
    """Tries until the database takes it. For a whole transaction, which may safely be made twice."""
    has_warned = False
    while True:
        try:
            return write(*arguments, **options)
        except Error as error:
            if not is_outage(error) or connection.in_atomic_block:
                raise
            if not has_warned:
                logger.warning("Waiting for the database: %s", error)
            has_warned = True
        connection.close()
        time.sleep(RETRY_SECONDS)
