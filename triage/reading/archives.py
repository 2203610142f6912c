"""From a linked file, which may be an archive, to a configuration and a log. Nothing is written to disk."""

import gzip
import io
import re
import tarfile
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import IO, Literal

from reproductions.engine.model.archive_errors import if_damaged
from reproductions.engine.model.decoding import log_pieces, text_of
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.text import clean
from reproductions.engine.terraform.console_margins import LOG_LINE
from reproductions.engine.terraform.hcl.repair import LARGEST
from triage.reading import log_secrets
from triage.reading.secrets import masked
from triage.reading.thread import LARGEST_LOG, ends_of, log_ends

File = tuple[str, bytes]
MOST_FILES = 300
_START = 5 * LARGEST  # bytes, which in any encoding are more than the largest configuration
_BLOCK = re.compile(
    r'(?m)^(?:(?:resource|data) +"[\w-]+" +"[\w-]+"|(?:provider|variable|module) +"[\w-]+"|terraform) *\{'
)
_OUTPUT = re.compile(r"(?m)^[│╷]|^Error: |^panic: |Terraform will perform")
_IGNORED = re.compile(
    r"(?i)(?:^|/)(?:__MACOSX|\.terraform|\.git)/|(?:^|/)\._|\.(?:lock\.hcl|md|tfstate|backup|sh|go|py|png|jpg)$"
)


def unpacked(name: str, data: bytes) -> list[File]:
    """Returns the files in the data, whose format its first bytes tell. An archive inside another is left alone."""
    with if_damaged(lambda _: BadInput("It is an archive that is damaged, encrypted or of an unusual kind.")):
        if data.startswith(b"PK\x03\x04"):
            return list(_within_limits(_zipped(data)))
        if data.startswith(b"\x1f\x8b"):
            [(name, data)] = _within_limits([(name.removesuffix(".gz"), gzip.GzipFile(fileobj=io.BytesIO(data)))])  # type: ignore[list-item]
        if data[257:262] == b"ustar":
            return list(_within_limits(_tarred(data)))
    return [(name, data)]


def _zipped(data: bytes) -> Iterator[tuple[str, IO[bytes]]]:
    if data.count(b"PK\x01\x02") > 20 * MOST_FILES:  # before its whole index is loaded
        raise BadInput(f"It holds more than {MOST_FILES} files.")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for entry in archive.infolist():
            # The other methods unpack a whole chunk at once, however little is asked for.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError(entry.compress_type)
            if not entry.filename.endswith("/") and not _IGNORED.search(entry.filename):
                yield entry.filename, archive.open(entry)


def _tarred(data: bytes) -> Iterator[tuple[str, IO[bytes]]]:
    with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as archive:
        for entry in archive:
            if entry.isfile() and not _IGNORED.search(entry.name) and (file := archive.extractfile(entry)):
                yield entry.name, file


def _within_limits(files: Iterable[tuple[str, IO[bytes]]]) -> Iterator[File]:
    """Reads each file, and refuses too many or too much. The sizes that an archive states are not believed."""
    room = LARGEST_LOG
    for count, (name, file) in enumerate(files):
        if count == MOST_FILES:
            raise BadInput(f"It holds more than {MOST_FILES} files.")
        data = file.read(room + 1)
        if (room := room - len(data)) < 0:
            raise BadInput(f"It unpacks to more than the limit of {LARGEST_LOG // 10**6} MB.")
        yield name, data


def evidence_in(files: list[File]) -> tuple[str, str]:
    """The configuration and the logs' ends, masked together. Of several folders, the topmost is the root module."""
    folders: dict[tuple[str, ...], list[str]] = {}
    values, logs = list[tuple[tuple[str, ...], str]](), list[str]()
    for name, data in sorted(files):
        folder = PurePosixPath(name).parent.parts
        match _kind(name, data):
            case "values":
                values.append((folder, text_of(data[:_START])))
            case "configuration":
                folders.setdefault(folder, []).append(text_of(data[:_START]))
            case "log":
                logs.append(ends_of(io.BytesIO(data)))
    root = min(folders, key=len, default=None)
    texts = [*folders[root], *(text for folder, text in values if folder == root)] if root is not None else []
    if sum(map(len, texts)) > LARGEST and not logs:
        raise BadInput(f"Its configuration is larger than the limit of {LARGEST // 1000} kB.")
    configuration = clean("\n\n".join(it.strip() for it in texts)) if sum(map(len, texts)) <= LARGEST else ""
    configuration, log = masked([configuration, log_ends("\n".join(logs))])
    if not (configuration.strip() or log.strip()):
        raise BadInput("It holds no configuration and no log.")
    return configuration, log_secrets.hidden_as_leaks(log)


def logs_among(files: list[File]) -> list[File]:
    return [(name, data) for name, data in files if _kind(name, data) == "log"]


def _kind(name: str, data: bytes) -> Literal["values", "configuration", "log"] | None:
    text = "".join(log_pieces(io.BytesIO(data[:_START])))
    if ("\0" in text[:10_000] and not LOG_LINE.search(text)) or _IGNORED.search(name):
        return None
    if re.search(r"\.tfvars(?:\.txt)?$", name):
        return "values"
    return "configuration" if re.search(r"\.tf(?:\.txt)?$", name) or _is_configuration(text[:LARGEST]) else "log"


def _is_configuration(text: str) -> bool:
    return bool(_BLOCK.search(text)) and not LOG_LINE.search(text) and not _OUTPUT.search(text)
