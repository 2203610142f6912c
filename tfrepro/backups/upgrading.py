"""Brings an old backup up to date: loads it into the tables of its own day, migrates them, and backs them up again.

A process of its own, on a scratch data folder, because migrations work on the default database.
"""

import sys
from pathlib import Path

import django
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from reproductions.engine.model.errors import BadInput


def upgrade(old: Path, new: Path) -> None:
    from tfrepro import migration_state
    from tfrepro.backups import file, making, restoring, tables

    if migration_state.applied():
        raise BadInput("Upgrading takes an empty database.")
    with file.opened(old) as (header, lines):
        MigrationExecutor(connection).migrate(_latest(migration_state.current().intersection(header.migrations)))
        with restoring.refusing_bad_rows(), transaction.atomic():
            tables.replace(tables.models_at(header.migrations), lines)
    call_command("migrate", verbosity=0, skip_checks=True)
    making.back_up(new)


def _latest(migrations: set[tuple[str, str]]) -> list[tuple[str, str]]:
    """The migrations that no other depends on. Given an earlier one as a target, Django would go back to it."""
    graph = MigrationExecutor(connection).loader.graph
    return sorted(it for it in migrations if not any(child.key in migrations for child in graph.node_map[it].children))


if __name__ == "__main__":
    django.setup()
    try:
        upgrade(*map(Path, sys.argv[1:]))
    except BadInput as error:
        print(*str(error).split(), file=sys.stderr)
        sys.exit(2)
