"""The file: gzipped lines of JSON. A header, then each table's name and its rows, then the number of rows."""

import base64
import gzip
import json
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import IO, Any, Literal
from uuid import UUID

from pydantic import BaseModel, Field

from reproductions.engine.host.files import move_into_place
from reproductions.engine.model.errors import BadInput
from tfrepro import migration_state

FORMAT = 2
_OPENING = b'{"kind":"tfrepro backup",'
_LONGEST_LINE = 2**28  # several times the largest row, which is a log's


class Header(BaseModel):
    kind: Literal["tfrepro backup"] = "tfrepro backup"
    format: int = FORMAT
    made_at: datetime
    migrations: list[migration_state.Migration]
    key_id: str = Field(default="", pattern="^[0-9a-f]*$")  # it becomes part of a file's name
    credentials_key: str = Field(default="", exclude=True)  # format 1 held the key itself


class Table(BaseModel):
    table: str
    columns: list[str]


Line = Table | list[Any]  # a row is of the last table that was named


def write(path: Path, header: Header, lines: Iterable[Line]) -> int:
    """Writes the file, whole or not at all and for its owner alone, and returns the number of rows."""
    with tempfile.TemporaryDirectory(prefix=".tfrepro-backup-", dir=path.parent) as folder:
        (unfinished := Path(folder, "backup")).touch(0o600)
        rows = 0
        with gzip.open(unfinished, "wt", compresslevel=3, encoding="utf-8") as file:
            print(header.model_dump_json(), file=file)
            for line in lines:
                rows += isinstance(line, list)
                print(line.model_dump_json() if isinstance(line, Table) else json.dumps(line, default=_text), file=file)
            print(rows, file=file)
        move_into_place(unfinished, path)
    return rows


def _text(value: object) -> str:
    """A value as its field's to_python() reads it. Django's encoder drops microseconds, which order the queues."""
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    if isinstance(value, date | UUID):
        return str(value)
    raise TypeError(f"A backup cannot hold a {type(value).__name__}.")


@contextmanager
def opened(path: Path) -> Iterator[tuple[Header, Iterator[Line]]]:
    """Yields the header and the lines. Unless the file is whole, the lines raise BadInput before they end."""
    with gzip.open(path) as file:
        yield _header(path, file), _lines(path, file)  # type: ignore[arg-type]


def checked(path: Path) -> Header:
    with opened(path) as (header, lines):
        for _ in lines:
            pass
    return header


def _header(path: Path, file: IO[bytes]) -> Header:
    with _reading(path):
        if not _begins_as_a_backup(file):
            raise BadInput(f"{path} is not a tfrepro backup.")
        fields = json.loads(_OPENING + file.readline(2**20))
        if fields.get("format") not in (1, FORMAT):
            raise BadInput(f"{path} is in format {fields.get('format')}, which needs a newer tfrepro.")
        header = Header.model_validate(fields)
    if name := migration_state.unknown(header.migrations):
        raise BadInput(f"{path} needs a newer tfrepro: this one has no migration {name}.")
    return header


def _begins_as_a_backup(file: IO[bytes]) -> bool:
    try:
        return file.read(len(_OPENING)) == _OPENING
    except gzip.BadGzipFile:
        return False


def _lines(path: Path, file: IO[bytes]) -> Iterator[Line]:
    rows = 0
    with _reading(path):
        while not isinstance(line := json.loads(file.readline(_LONGEST_LINE)), int):
            rows += isinstance(line, list)
            yield line if isinstance(line, list) else Table.model_validate(line)
        if file.read(1) or line != rows:  # reading past the end has gzip check its sum
            raise ValueError


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (EOFError, zlib.error, gzip.BadGzipFile, ValueError, RecursionError):
        raise BadInput(f"{path} is damaged or cut short.") from None
