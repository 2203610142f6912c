"""Makes a backup, of the database as it stands: it is not migrated first."""

from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from reproductions.engine.model.errors import BadInput
from tfrepro import migration_state
from tfrepro.backups import file, keys, tables
from tfrepro.backups.withheld import without_secrets
from tfrepro.home import home


def back_up(path: Path) -> int:
    """Writes the backup, and returns its number of rows."""
    path = path.resolve()
    if not path.parent.is_dir():
        raise BadInput(f"There is no folder {path.parent}.")
    if path.exists() and not path.is_file():
        raise BadInput(f"{path} is not a plain file.")
    if _is_the_installs(path):
        raise BadInput(f"{path} is one of the install's own files.")
    with tables.snapshot():
        migration_state.refuse_a_newer_database()
        if not (migrations := migration_state.applied()):
            raise BadInput(
                "The database is empty, so there is no install to back up. Check TFREPRO_HOME and DATABASE_URL."
            )
        key_id = keys.id_of(settings.CREDENTIALS_KEY())
        if path.name == keys.file_name(key_id):
            raise BadInput(f"{path} is the name of the key's file.")
        _refuse_to_overwrite(path, key_id)
        header = file.Header(made_at=timezone.now(), migrations=migrations, key_id=key_id)
        return file.write(path, header, without_secrets(tables.dump(tables.models_at(migrations))))


def _refuse_to_overwrite(path: Path, key_id: str) -> None:
    """Refuses a file that is not this install's backup, so that a new install cannot replace a lost one's."""
    if not (path.exists() and path.stat().st_size):
        return
    with suppress(BadInput), file.opened(path) as (header, _):
        if key_id in (header.key_id, keys.id_of(header.credentials_key)):
            return
    raise BadInput(f"{path} exists, and is not a backup of this install. Choose another name, or move that file away.")


def _is_the_installs(path: Path) -> bool:
    """Whether it is the database, a key, a socket or a lock."""
    database = Path(connection.settings_dict["NAME"]).resolve()
    if connection.vendor == "sqlite" and str(path) in (f"{database}{it}" for it in ("", "-wal", "-shm")):
        return True
    return path.parent == home().resolve() and path.name.endswith((".sqlite3", "-key", ".lock", ".sock"))
