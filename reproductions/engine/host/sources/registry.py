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
from reproductions.engine.model.errors import Fault, Unverified

REGISTRY_HOSTS = {"terraform": "registry.terraform.io", "opentofu": "registry.opentofu.org"}


@dataclass(frozen=True)
class Registry:
    """The provider registry protocol."""

    url: str
    allow_unsigned: bool = False  # OpenTofu's registry has no key for some providers

    @property
    def name(self) -> str:
        return shown(self.url)

    def carries(self, program: str) -> bool:
        return is_provider(program)

    def _base(self) -> str:
        discovery = get(urljoin(self.url, "/.well-known/terraform.json"))
        return urljoin(str(discovery.url), str(discovery.json()["providers.v1"])).rstrip("/")

    def offers(self, program: str) -> list[Offer]:
        listing = get_if_there(f"{self._base()}/{program}/versions") if self.carries(program) else None
        releases = listing.json()["versions"] if listing else []
        return [Offer(release["version"]) for release in releases if _runs_here(release.get("platforms"))]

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
    signature_suffixes: tuple[str, ...]
    key_url: str
    fingerprint: str
    key: str = ""  # as it is shipped, since the page that gives it has turned programs away

    @property
    def name(self) -> str:
        return self.index_url

    def carries(self, program: str) -> bool:
        return program == self.program

    def offers(self, program: str) -> list[Offer]:
        if not self.carries(program):
            return []
        versions = get(self.index_url).json()["versions"]
        if isinstance(versions, list):  # OpenTofu's
            return [Offer(entry["id"]) for entry in versions]
        return [Offer(version) for version, entry in versions.items() if _runs_here(entry.get("builds"))]

    def fetch(self, program: str, offer: Offer, scratch: Path, on_bytes: OnBytes) -> Path:
        folder, stem = self.folder_url.format(version=offer.version), f"{binary_name(program)}_{offer.version}"
        sums = self._signed(f"{folder}/{stem}_SHA256SUMS")
        filename = f"{stem}_{PLATFORM}.zip"
        return download(f"{folder}/{filename}", scratch, on_bytes, listed_sha256(sums, filename))

    def _signed(self, url: str) -> bytes:
        sums, signatures = get(url).content, []
        for suffix in self.signature_suffixes:
            if reply := get_if_there(url + suffix):
                signatures.append(reply.content)
                if self.key and self._verifies(sums, reply.content, self.key):
                    return sums
        key = get(self.key_url).text  # which may have a newer subkey
        if not any(self._verifies(sums, signature, key) for signature in signatures):
            raise Unverified(f"{shown(url)} has no valid GPG signature by the key {self.fingerprint}")
        return sums

    def _verifies(self, sums: bytes, signature: bytes, key: str) -> bool:
        try:
            check_signature(sums, signature, [key], self.fingerprint)
        except Unverified:
            return False
        return True


def _runs_here(platforms: list[dict[str, str]] | None) -> bool:
    return not platforms or any((it.get("os"), it.get("arch")) == ("linux", ARCH) for it in platforms)


RELEASE_SITES = {
    "terraform": ReleaseSite(
        program="terraform",
        index_url="https://releases.hashicorp.com/terraform/index.json",
        folder_url="https://releases.hashicorp.com/terraform/{version}",
        # Releases from before April 2021 have the first by a revoked key, and were signed again.
        signature_suffixes=(".sig", ".72D7468F.sig"),
        key_url="https://www.hashicorp.com/.well-known/pgp-key.txt",
        fingerprint="C874011F0AB405110D02105534365D9472D7468F",
        key=Path(__file__).with_name("hashicorp.asc").read_text(),
    ),
    "opentofu": ReleaseSite(
        program="opentofu",
        index_url="https://get.opentofu.org/tofu/api.json",
        folder_url="https://github.com/opentofu/opentofu/releases/download/v{version}",
        signature_suffixes=(".gpgsig",),
        key_url="https://get.opentofu.org/opentofu.asc",
        fingerprint="E3E6E43D84CB852EADB0051D0C0AF313E5FD9F80",
    ),
}
