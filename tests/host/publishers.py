"""Files that make a loopback server a registry or a release site."""

import hashlib
import io
import json
import zipfile

from pysequoia import SignatureMode, Tsk, sign

from reproductions.engine.host.config import ARCH, PLATFORM
from reproductions.engine.host.sources.registry import Registry

PROVIDER, HOST = "acme/local", "registry.terraform.io"
KEY, OTHER_KEY = Tsk.generate("publisher"), Tsk.generate("stranger")
TINY = b"\x7fELF" + bytes(996)


def zipped(name, content):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("../LICENSE", "text")
        archive.writestr(name, content)
    return buffer.getvalue()


def put(folder, name, content):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())


def publish_files(folder, stem, archive, signer=KEY):
    sums = f"{hashlib.sha256(archive).hexdigest()}  {stem}_{PLATFORM}.zip\n".encode()
    put(folder, f"{stem}_{PLATFORM}.zip", archive)
    put(folder, f"{stem}_SHA256SUMS", sums)
    put(folder, f"{stem}_SHA256SUMS.sig", sign(signer.signer(), sums, mode=SignatureMode.DETACHED, armor=False))


def publish(site, versions=("1.0.0",), binary=TINY, signer=KEY, **overrides):
    put(site.folder, ".well-known/terraform.json", {"providers.v1": "/v1/providers/"})
    listed = [{"version": version, "platforms": [{"os": "linux", "arch": ARCH}]} for version in versions]
    odd = [{"version": "v9.0.0-alpha1"}, {"version": "8.0.0", "platforms": [{"os": "windows", "arch": ARCH}]}]
    put(site.folder, f"v1/providers/{PROVIDER}/versions", {"versions": listed + odd})
    for version in versions:
        stem, archive = f"terraform-provider-local_{version}", zipped(f"terraform-provider-local_v{version}_x5", binary)
        publish_files(site.folder / "files", stem, archive, signer)
        package = {
            "filename": f"{stem}_{PLATFORM}.zip",
            "download_url": f"/files/{stem}_{PLATFORM}.zip",
            "shasums_url": f"{site.url}/files/{stem}_SHA256SUMS",
            "shasums_signature_url": f"/files/{stem}_SHA256SUMS.sig",
            "shasum": hashlib.sha256(archive).hexdigest(),
            "signing_keys": {"gpg_public_keys": [{"ascii_armor": str(KEY.extract_certificate())}]},
        }
        put(site.folder, f"v1/providers/{PROVIDER}/{version}/download/linux/{ARCH}", package | overrides)
    return Registry(site.url)


def fetch(store, version="1.0.0", program=PROVIDER):
    with store.binary(program, version) as path:
        return path.read_bytes()
