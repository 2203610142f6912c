"""Makes a backup, of the database as it stands: it is not migrated first."""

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
    """Gives the number of rows."""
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
        header = file.Header(made_at=timezone.now(), migrations=migrations, key_id=key_id)
        return file.write(path, header, without_secrets(tables.dump(tables.models_at(migrations))))


def _is_the_installs(path: Path) -> bool:
    """Its database, a key, or a lock, which would no longer keep a second `serve` out."""
    database = Path(connection.settings_dict["NAME"]).resolve()
    if connection.vendor == "sqlite" and str(path) in (f"{database}{it}" for it in ("", "-wal", "-shm")):
        return True
    return path.parent == home().resolve() and path.name.endswith((".sqlite3", "-key", ".lock", ".sock"))
