"""Mirrors in Terraform's own two layouts: a folder, and the network mirror protocol."""

import base64
import hashlib
import zipfile
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urljoin

from reproductions.engine.host.config import PLATFORM
from reproductions.engine.host.sources.base import (
    Offer,
    OnBytes,
    binary_name,
    download,
    get,
    get_if_there,
    is_named,
    is_provider,
    shown,
)
from reproductions.engine.model.errors import Fault


@dataclass(frozen=True)
class FolderMirror:
    """Binaries in a local folder. It has no checksums, so it is as trustworthy as whoever may write to it."""

    folder: Path
    registry_host: str

    @property
    def name(self) -> str:
        return str(self.folder)

    def carries(self, program: str) -> bool:
        return True

    def offers(self, program: str) -> list[Offer]:
        if not self.folder.is_dir():
            raise Fault("not a folder")
        home = self.folder / self.registry_host / program if is_provider(program) else self.folder / program
        name = binary_name(program)
        packed = {path.name.split("_")[1]: path for path in home.glob(f"{name}_*_{PLATFORM}.zip")}
        # The program is larger than any signature or note that lies beside it.
        files = sorted((it for it in home.glob(f"*/{PLATFORM}/*") if it.is_file()), key=lambda it: it.stat().st_size)
        unpacked = {path.parts[-3]: path for path in files if is_named(path.name, name)}
        return [Offer(version, url=str(path)) for version, path in (packed | unpacked).items()]

    def fetch(self, program: str, offer: Offer, scratch: Path, on_bytes: OnBytes) -> Path:
        return Path(offer.url)


@dataclass(frozen=True)
class NetworkMirror:
    url: str
    registry_host: str

    @property
    def name(self) -> str:
        return f"{shown(self.url).rstrip('/')}/{self.registry_host}"

    def carries(self, program: str) -> bool:
        return is_provider(program)

    def _document(self, program: str, name: str) -> str:
        return f"{self.url.rstrip('/')}/{self.registry_host}/{program}/{name}.json"

    def offers(self, program: str) -> list[Offer]:
        index = get_if_there(self._document(program, "index")) if self.carries(program) else None
        return [Offer(version) for version in index.json()["versions"]] if index else []

    def fetch(self, program: str, offer: Offer, scratch: Path, on_bytes: OnBytes) -> Path:
        reply = get(self._document(program, offer.version))
        archive = reply.json()["archives"][PLATFORM]
        if not archive.get("hashes"):
            raise Fault(f"The mirror gives no checksum for {program} {offer.version}")
        # The protocol sends credentials with its JSON requests only.
        url = urljoin(str(reply.url.copy_with(userinfo=b"")), archive["url"])
        path = download(url, scratch, on_bytes, sha256=None)
        if not any(it(path) in archive["hashes"] for it in (_zh, _h1)):
            raise Fault(f"Checksum mismatch for {program} {offer.version}")
        return path


def _zh(archive: Path) -> str:
    with archive.open("rb") as file:
        return f"zh:{hashlib.file_digest(file, 'sha256').hexdigest()}"


def _h1(archive: Path) -> str:
    """Terraform's h1 hash of a zip. It covers the files inside, so the zip is opened before it is verified."""
    listing = hashlib.sha256()
    try:
        with zipfile.ZipFile(archive) as contents:
            for name in sorted(name for name in contents.namelist() if not name.endswith("/")):
                with contents.open(name) as member:
                    digest = hashlib.file_digest(member, "sha256").hexdigest()  # type: ignore[call-overload]
                listing.update(f"{digest}  {name}\n".encode())
    except Exception as error:  # each of a zip's methods of compression has errors of its own
        raise Fault(f"The archive is damaged ({error})") from None
    return f"h1:{base64.b64encode(listing.digest()).decode()}"
