"""The data folder: database, keys and sockets."""

import fcntl
import hashlib
import os
import re
import secrets
from contextlib import AbstractContextManager
from pathlib import Path

import platformdirs

from reproductions.engine.host.files import locked, write_atomically
from reproductions.engine.model.errors import Fault
from tfrepro import credentials


def home() -> Path:
    folder = Path(os.environ.get("TFREPRO_HOME") or platformdirs.user_data_dir("tfrepro")).absolute()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def serving_lock() -> AbstractContextManager[None]:
    """The lock that `serve` holds. Entering it raises BlockingIOError while another process has it."""
    return locked(home() / "serve.lock", fcntl.LOCK_EX | fcntl.LOCK_NB)


def is_served() -> bool:
    try:
        with serving_lock():
            return False
    except BlockingIOError:
        return True


def secret_key() -> str:
    return _key(home() / "secret-key")


def credentials_key() -> str:
    return credentials.key() or _key(credentials_key_file())


def credentials_key_file() -> Path:
    return home() / "credentials-key"


def _key(path: Path) -> str:
    with locked(home() / "secret-key.lock"):
        if not path.exists():
            write_atomically(path, secrets.token_urlsafe(50), mode=0o600)
        return path.read_text().strip()


def database_file() -> Path:
    """The SQLite file, made for its owner alone, since others may be able to read the folder."""
    path = home() / "tfrepro.sqlite3"
    if not path.exists():
        path.touch(mode=0o600)
    return path


def redis_socket() -> Path:
    """The private Redis's socket: in the data folder, unless that path is too long or unfit for a URL."""
    path = home() / "redis.sock"
    if re.fullmatch(r"[\w./-]{1,100}", str(path), re.ASCII):
        return path
    return Path("/tmp", f"tfrepro-{hashlib.sha256(bytes(path)).hexdigest()[:16]}", path.name)


def make_socket_folder() -> None:
    folder = redis_socket().parent
    folder.mkdir(mode=0o700, exist_ok=True)
    if folder != home() and folder.lstat().st_uid != os.getuid():
        raise Fault(f"{folder} belongs to another user. Remove it, or set TFREPRO_HOME to a shorter path.")
