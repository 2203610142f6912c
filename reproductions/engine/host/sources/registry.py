"""The publishers' own channels: a provider registry, and the release sites of Terraform and OpenTofu."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urljoin

from reproductions.engine.host.config import ARCH, PLATFORM
from reproductions.engine.host.sources.base import (
    Offer,
    OnBytes,
    binary_name,
    download,
    get,
    get_if_there,
    is_provider,
    shown,
)
from reproductions.engine.host.sources.signatures import check_signature, listed_sha256
from reproductions.engine.model.errors import Fault

REGISTRY_HOSTS = {"terraform": "registry.terraform.io", "opentofu": "registry.opentofu.org"}


@dataclass(frozen=True)
class Registry:
    """The provider registry protocol."""

    url: str
    allow_unsigned: bool = False  # OpenTofu's registry has no key for some providers

    @property
    def name(self) -> str:
        return shown(self.url)

    def _base(self) -> str:
        discovery = get(urljoin(self.url, "/.well-known/terraform.json"))
        return urljoin(str(discovery.url), str(discovery.json()["providers.v1"])).rstrip("/")

    def offers(self, program: str) -> list[Offer]:
        listing = get_if_there(f"{self._base()}/{program}/versions") if is_provider(program) else None
        here = {"os": "linux", "arch": ARCH}
        releases = listing.json()["versions"] if listing else []
        return [Offer(release["version"]) for release in releases if here in (release.get("platforms") or [here])]

    def fetch(self, program: str, offer: Offer, scratch: Path, on_bytes: OnBytes) -> Path:
        reply = get(f"{self._base()}/{program}/{offer.version}/download/linux/{ARCH}")
        package, base = reply.json(), str(reply.url)
        sums = get(urljoin(base, package["shasums_url"])).content
        keys = [key["ascii_armor"] for key in (package.get("signing_keys") or {}).get("gpg_public_keys") or []]
        if keys or not self.allow_unsigned:
            check_signature(sums, get(urljoin(base, package["shasums_signature_url"])).content, keys)
        sha256 = listed_sha256(sums, package["filename"])
        if sha256 != package["shasum"].lower():
            raise Fault(f"The registry and the signed checksums disagree about {package['filename']}")
        return download(urljoin(base, package["download_url"]), scratch, on_bytes, sha256)


@dataclass(frozen=True)
class ReleaseSite:
    """Releases of the command-line program, signed by a key whose fingerprint is fixed here."""

    program: str
    index_url: str
    folder_url: str
    signature_suffix: str
    key_url: str
    fingerprint: str

    @property
    def name(self) -> str:
        return self.index_url

    def offers(self, program: str) -> list[Offer]:
        if program != self.program:
            return []
        # HashiCorp's index is keyed by version, and OpenTofu's is a list.
        versions = get(self.index_url).json()["versions"]
        return [Offer(entry if isinstance(entry, str) else entry["id"]) for entry in versions]

    def fetch(self, program: str, offer: Offer, scratch: Path, on_bytes: OnBytes) -> Path:
        folder, stem = self.folder_url.format(version=offer.version), f"{binary_name(program)}_{offer.version}"
        sums = get(f"{folder}/{stem}_SHA256SUMS").content
        signature = get(f"{folder}/{stem}_SHA256SUMS{self.signature_suffix}").content
        check_signature(sums, signature, [get(self.key_url).text], self.fingerprint)
        filename = f"{stem}_{PLATFORM}.zip"
        return download(f"{folder}/{filename}", scratch, on_bytes, listed_sha256(sums, filename))


RELEASE_SITES = {
    "terraform": ReleaseSite(
        program="terraform",
        index_url="https://releases.hashicorp.com/terraform/index.json",
        folder_url="https://releases.hashicorp.com/terraform/{version}",
        signature_suffix=".sig",
        key_url="https://www.hashicorp.com/.well-known/pgp-key.txt",
        fingerprint="C874011F0AB405110D02105534365D9472D7468F",
    ),
    "opentofu": ReleaseSite(
        program="opentofu",
        index_url="https://get.opentofu.org/tofu/api.json",
        folder_url="https://github.com/opentofu/opentofu/releases/download/v{version}",
        signature_suffix=".gpgsig",
        key_url="https://get.opentofu.org/opentofu.asc",
        fingerprint="E3E6E43D84CB852EADB0051D0C0AF313E5FD9F80",
    ),
}
