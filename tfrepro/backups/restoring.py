"""Puts a backup in place of an install's data, in one transaction."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, connection, transaction

from reproductions import database, runs
from reproductions.engine.model.errors import BadInput, Fault
from reproductions.models import Run
from tfrepro import migration_state
from tfrepro.backups import file, tables, withdrawn
from tfrepro.home import home
from triage.models import Connection, Credential, Issue, Repository
from triage.security import encryption


@dataclass(frozen=True)
class Restored:
    rows: int
    withdrawn: list[str]  # what the backup has, and the install had since revoked or erased


def restore(path: Path, header: file.Header, key: str | None, may_replace: bool) -> Restored:
    """Replaces the install's data with the backup's.

    The install keeps its own keys, so one that is serving need not be restarted. With no key, what is encrypted is
    stored as it is, for the day that the key is found.
    """
    _refuse_to_lose_data(may_replace)
    key = key or settings.CREDENTIALS_KEY()
    with _up_to_date(path, header, key) as current, file.opened(current) as (_, lines), refusing_bad_rows():
        return _load(lines, header.made_at, key, may_replace)


def _load(lines: Iterator[file.Line], made_at: datetime, key: str, may_replace: bool) -> Restored:
    models = tables.models_at(migration_state.current())
    with database.control_turn(wait=True), transaction.atomic():
        if connection.vendor == "postgresql":  # where a lone statement does not wait for a transaction
            with connection.cursor() as cursor:
                cursor.execute(f"LOCK TABLE {', '.join(models)} IN SHARE ROW EXCLUSIVE MODE")
        _refuse_to_lose_data(may_replace)
        before = withdrawn.Before.now(made_at)
        rows = tables.replace(models, lines, partial(encryption.resealed, old_key=key))
        for worker in set(Run.objects.filter(state=Run.State.RUNNING).values_list("worker", flat=True)):
            runs.hand_back(worker)
        return Restored(rows, withdrawn.withdraw_again(before))


@contextmanager
def refusing_bad_rows() -> Iterator[None]:
    try:
        yield
    except (DataError, IntegrityError, ValidationError, ValueError, TypeError, OverflowError) as error:
        raise BadInput(f"The backup has a row that this database cannot hold: {error}") from None


def _refuse_to_lose_data(may_replace: bool) -> None:
    """Raises BadInput if the install holds more than the administrator that `serve` makes by itself."""
    has_data = (
        any(it.objects.exists() for it in (Repository, Issue, Run, Connection))
        or Credential.objects.filter(purpose=Credential.Purpose.TOKEN).exists()
        or User.objects.exclude(username="admin", password__startswith=UNUSABLE_PASSWORD_PREFIX).exists()
    )
    if has_data and not may_replace:
        raise BadInput("This install holds data, which a restore would delete. Back it up, then add --replace.")


@contextmanager
def _up_to_date(path: Path, header: file.Header, key: str) -> Iterator[Path]:
    if migration_state.current() <= set(header.migrations):
        yield path
        return
    with tempfile.TemporaryDirectory(prefix="restoring-", dir=home()) as folder:
        scratch = {"TFREPRO_HOME": folder, "TFREPRO_CREDENTIALS_KEY": key, "DATABASE_URL": ""}
        command = [sys.executable, "-P", "-m", "tfrepro.backups.upgrading", str(path), f"{folder}/backup"]
        done = subprocess.run(command, env=os.environ | scratch, capture_output=True, text=True)
        if done.returncode:
            cause = done.stderr.strip().rpartition("\n")[2] or f"It ended with status {done.returncode}."
            raise (BadInput if done.returncode == 2 else Fault)(f"The backup could not be brought up to date. {cause}")
        yield Path(folder, "backup")
