"""Rows out of a database and into one, by the models of a given migration state.

Not dumpdata and loaddata, which know only the newest models, save a row at a time, and fire signals.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.db import Error, connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import BinaryField, Model

from reproductions.engine.model.errors import BadInput
from tfrepro.backups.file import Line, Table
from tfrepro.migration_state import Migration
from triage.security.encryption import PREFIX

_BATCH_ROWS, _BATCH_CHARACTERS = 500, 2**22
Reseal = Callable[[Any], Any]


def models_at(migrations: Iterable[Migration]) -> dict[str, type[Model]]:
    """The models as those migrations left them, by their tables' names."""
    loader = MigrationLoader(None)
    state = loader.project_state([it for it in migrations if it in loader.graph.nodes])
    models = state.apps.get_models(include_auto_created=True)
    return {it._meta.db_table: it for it in models if it._meta.managed and not it._meta.proxy}


@contextmanager
def snapshot() -> Iterator[None]:
    """Reads the database as of one moment. atomic() would keep every writer waiting."""
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
    try:
        yield
    finally:
        with suppress(Error), connection.cursor() as cursor:
            cursor.execute("ROLLBACK")


def dump(models: dict[str, type[Model]]) -> Iterator[Line]:
    for name, model in sorted(models.items()):
        fields = _fields(model)
        yield Table(table=name, columns=list(fields))
        size = 1 if any(isinstance(it, BinaryField) for it in fields.values()) else 20
        rows = model._base_manager.order_by("pk").values_list(*(it.attname for it in fields.values()))
        yield from map(list, rows.iterator(size))


def _fields(model: type[Model]) -> dict[str, Any]:
    return {str(it.column): it for it in model._meta.local_concrete_fields}


def replace(models: dict[str, type[Model]], lines: Iterable[Line], reseal: Reseal = lambda it: it) -> int:
    """Replaces all rows, and returns their number. Call it in a transaction, at whose end references are checked."""
    quoted, missing, count = connection.ops.quote_name, set(models), 0
    with connection.cursor() as cursor:
        for name in models:
            cursor.execute(f"DELETE FROM {quoted(name)}")  # TRUNCATE would stop readers, and empty a backup under way
        for table, rows in _batches(lines):
            known = _fields(models[table.table]) if table.table in models else {}
            if not known or sorted(known) != sorted(table.columns):
                raise BadInput(f"The backup's table {table.table} is not as its migrations say.")
            fields = [known[it] for it in table.columns]
            columns, places = ", ".join(map(quoted, table.columns)), ", ".join(["%s"] * len(fields))
            values = [[_prepared(*it, reseal) for it in zip(fields, row, strict=True)] for row in rows]
            cursor.executemany(f"INSERT INTO {quoted(table.table)} ({columns}) VALUES ({places})", values)
            missing.discard(table.table)
            count += len(rows)
    if missing:
        raise BadInput(f"The backup has no table {min(missing)}.")
    if connection.vendor == "postgresql":
        _advance_sequences(models)
    return count


def _batches(lines: Iterable[Line]) -> Iterator[tuple[Table, list[list[Any]]]]:
    table, rows, size = None, list[list[Any]](), 0
    for line in lines:
        if isinstance(line, list):
            rows.append(line)
            size += sum(len(it if isinstance(it, str) else repr(it)) for it in line)
        if isinstance(line, Table) or len(rows) >= _BATCH_ROWS or size >= _BATCH_CHARACTERS:
            yield from [(table, rows)] if table else []
            table, rows, size = line if isinstance(line, Table) else table, [], 0
    yield from [(table, rows)] if table else []


def _prepared(field: Any, value: Any, reseal: Reseal) -> Any:
    value = field.to_python(value)
    return field.get_db_prep_save(reseal(value) if field.name.startswith(PREFIX) else value, connection)


def _advance_sequences(models: dict[str, type[Model]]) -> None:
    """Moves each id sequence past the restored rows, and never back, since no rollback would undo that."""
    with connection.cursor() as cursor:
        for name, model in models.items():
            if (key := model._meta.auto_field) and key.model is model:
                cursor.execute(
                    f"SELECT setval(it, greatest(nextval(it), (SELECT max({key.column}) FROM {name}))) "
                    "FROM pg_get_serial_sequence(%s, %s) AS it",
                    [name, key.column],
                )
