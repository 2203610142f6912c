"""How a database's migrations, or a backup's, stand to this release's."""

import os
import signal
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from django.db import Error, connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from reproductions.engine.model.errors import Fault

Migration = tuple[str, str]  # its app and its name
WATCH_SECONDS = 5


def applied() -> list[Migration]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def unknown(migrations: Iterable[Migration]) -> str | None:
    """The name of one that only a newer release has."""
    loader = MigrationLoader(None)
    known = {*loader.disk_migrations, *(tuple(old) for it in loader.disk_migrations.values() for old in it.replaces)}
    return next((".".join(it) for it in migrations if it not in known), None)


def current() -> set[Migration]:
    return set(MigrationLoader(None).graph.nodes)


def pending() -> set[Migration]:
    return current().difference(applied())


def refuse_a_newer_database() -> None:
    if name := unknown(applied()):
        raise Fault(f"The database is newer than this tfrepro, which has no migration {name}. Upgrade tfrepro here.")


def require_a_current_database() -> None:
    """Raises Fault unless the database is migrated for this release. A worker leaves migrating to `serve`."""
    refuse_a_newer_database()
    if pending():
        raise Fault(
            "The database is not migrated for this tfrepro. "
            "Check DATABASE_URL, and start `tfrepro serve` of the same release on it first."
        )


@contextmanager
def stopping_if_outgrown() -> Iterator[None]:
    """Sends this process SIGTERM once a newer release has migrated the database, or old code would fail runs."""
    ended, outgrown, known = threading.Event(), threading.Event(), set(applied())

    def watch() -> None:
        while not outgrown.is_set() and not ended.wait(WATCH_SECONDS):
            with suppress(Error):
                if not known.issuperset(applied()):
                    outgrown.set()
                    os.kill(os.getpid(), signal.SIGTERM)
            connection.close()

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        ended.set()
    if outgrown.is_set():
        raise Fault("A newer tfrepro has migrated the database, so the workers have stopped. Upgrade tfrepro here.")
