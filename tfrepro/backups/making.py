"""Makes a backup, of the database as it stands: it is not migrated first."""

from pathlib import Path

from django.conf import settings
from django.utils import timezone

from reproductions.engine.errors import BadInput
from tfrepro import schema
from tfrepro.backups import file, tables
from tfrepro.home import home


def back_up(path: Path) -> int:
    """Gives the number of rows."""
    path = path.resolve()
    if not path.parent.is_dir():
        raise BadInput(f"There is no folder {path.parent}.")
    if path.exists() and not path.is_file():
        raise BadInput(f"{path} is not a plain file.")
    if path.parent == home().resolve() and path.name.startswith(("tfrepro.sqlite3", "secret-key", "credentials-key")):
        raise BadInput(f"{path} is one of the install's own files.")
    with tables.snapshot():
        schema.refuse_a_newer_database()
        if not (migrations := schema.applied()):
            raise BadInput(
                "The database is empty, so there is no install to back up. Check TFREPRO_HOME and DATABASE_URL."
            )
        header = file.Header(made_at=timezone.now(), migrations=migrations, credentials_key=settings.CREDENTIALS_KEY())
        return file.write(path, header, tables.dump(tables.models_at(migrations)))
