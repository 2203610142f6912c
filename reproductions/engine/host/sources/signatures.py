"""The signed checksum lists that publishers put beside their releases."""

import base64
import re
import subprocess
import tempfile
from pathlib import Path

from reproductions.engine.host import programs
from reproductions.engine.model.errors import Fault, Unverified


def check_signature(sums: bytes, signature: bytes, keys: list[str], fingerprint: str | None = None) -> None:
    """Raises Unverified unless one of the keys signed the checksums.

    It uses gpgv, since Sequoia refuses the SHA-1 self-signatures and extended expiry dates that publishers have.
    """
    with tempfile.TemporaryDirectory() as folder:
        for name, content in {
            "keys.gpg": b"".join(map(_unarmoured, keys)),
            "signature": signature,
            "sums": sums,
        }.items():
            Path(folder, name).write_bytes(content)
        options = ["--homedir", folder, "--status-fd", "1", "--keyring", "./keys.gpg"]
        command = [str(next(programs.copies("gpgv", "gnupg"))), *options, "signature", "sums"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    # Its exit status would also refuse a key that has expired since, which Terraform accepts.
    signers = re.findall(r"(?m)^\[GNUPG:\] VALIDSIG .* (\w+)$", done.stdout)
    if "REVKEYSIG" in done.stdout or not (fingerprint.upper() in signers if fingerprint else signers):
        cause = (
            "it is not by the pinned key, or that is revoked" if signers else done.stderr.strip().rpartition("\n")[2]
        )
        raise Unverified(f"The GPG signature of the checksums does not verify ({cause})")


def _unarmoured(key: str) -> bytes:
    """The key in binary, as gpgv wants it. Armour is base64, between headers and a checksum that starts with "="."""
    blocks = re.findall(r"(?s)-----BEGIN PGP PUBLIC KEY BLOCK-----(.*?)-----END", key)
    lines = ([line.strip() for line in block.splitlines()] for block in blocks)
    return b"".join(base64.b64decode("".join(it for it in block if re.fullmatch(r"[\w+/]+=*", it))) for block in lines)


def listed_sha256(sums: bytes, filename: str) -> str:
    for line in sums.decode(errors="replace").splitlines():
        digest, _, name = line.partition(" ")
        if name.strip(" *") == filename:
            return digest.lower()
    raise Fault(f"The signed checksums do not list {filename}")
