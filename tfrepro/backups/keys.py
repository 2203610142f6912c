"""The key to a backup's credentials and original logs, which is kept in a file of its own."""

import hashlib
import hmac
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from reproductions.engine.host.files import write_atomically
from reproductions.engine.model.errors import BadInput
from tfrepro import credentials, home
from tfrepro.backups.file import Header

_LONGEST = 10_000


def id_of(key: str) -> str:
    """Not the key's plain hash, which is what encrypts."""
    return hmac.new(key.encode(), b"The id of a tfrepro key", hashlib.sha256).hexdigest()[:16]


def file_name(key_id: str) -> str:
    """By the key, so that one file serves a renamed backup and every later one, and never replaces another key."""
    return f"tfrepro-{key_id}.key"


def save(folder: Path) -> Path | None:
    """None for a key from the environment, which is never written."""
    if credentials.key():
        return None
    key = home.credentials_key()
    write_atomically(path := folder / file_name(id_of(key)), f"{key}\n", mode=0o600)
    return path


def read(path: Path) -> str:
    """Whatever the file holds, since one that is no key is only a wrong key."""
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
    folders = [backup.parent, backup.resolve().parent, *filter(None, [named])]
    for path in [*(it / name for it in folders), home.credentials_key_file()]:
        with suppress(BadInput):
            yield read(path)
