"""The key to a backup's credentials and original logs, which is kept in a file of its own."""

import hashlib
import hmac
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import platformdirs

from reproductions.engine.host.files import write_atomically
from reproductions.engine.model.errors import BadInput
from tfrepro import credentials, home
from tfrepro.backups.file import Header

_LONGEST = 10_000


def id_of(key: str) -> str:
    """A public name for the key. It is not the key's plain hash, since that is what encrypts."""
    return hmac.new(key.encode(), b"The id of a tfrepro key", hashlib.sha256).hexdigest()[:16]


def file_name(key_id: str) -> str:
    """The name of the key's file. It has the key's id, so it serves all its backups and replaces no other key."""
    return f"tfrepro-{key_id}.key"


def usual_folder() -> Path:
    """A folder that is not copied with the backups, and not lost with the data folder."""
    return platformdirs.user_state_path("tfrepro")


def save(folder: Path | None) -> Path | None:
    """Copies the key to a file, and returns its path. A key from the environment is never written."""
    if credentials.key():
        return None
    key = home.credentials_key()
    path = (folder or usual_folder()).absolute() / file_name(id_of(key))
    try:
        write_atomically(path, f"{key}\n", mode=0o600)
    except OSError:
        if folder:
            raise
        return home.credentials_key_file()  # a service's user may have no home
    return path


def read(path: Path) -> str:
    """The file's text, unchecked: one that is no key is only a wrong key."""
    try:
        with path.open("rb") as file:
            return file.read(_LONGEST).decode(errors="replace").strip()
    except OSError as error:
        raise BadInput(f"The key file {path} cannot be read: {error.strerror}.") from None


def find(backup: Path, header: Header, named: Path | None) -> str | None:
    return header.credentials_key or next(
        (it for it in _at_hand(backup, header, named) if id_of(it) == header.key_id), None
    )


def _at_hand(backup: Path, header: Header, named: Path | None) -> Iterator[str]:
    name = file_name(header.key_id)
    if named and not named.is_dir():
        yield read(named)
    yield home.credentials_key()
    folders = [usual_folder(), backup.parent, backup.resolve().parent, *filter(None, [named])]
    for path in [*(it / name for it in folders), home.credentials_key_file()]:
        with suppress(BadInput):
            yield read(path)
