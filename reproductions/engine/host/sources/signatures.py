"""The signed checksum lists that publishers put beside their releases."""

from pysequoia import Cert, Sig, verify

from reproductions.engine.errors import Fault


def check_signature(sums: bytes, signature: bytes, keys: list[str], fingerprint: str | None = None) -> None:
    try:
        certificates = [cert for key in keys for cert in Cert.split_bytes(key.encode())]
        trusted = [cert for cert in certificates if not fingerprint or cert.fingerprint == fingerprint.lower()]
        verify(bytes=sums, store=lambda _: trusted, signature=Sig.from_bytes(signature))
    except RuntimeError as error:
        cause = str(error).partition("\n")[0]
        raise Fault(f"The GPG signature of the checksums does not verify ({cause})") from None


def listed_sha256(sums: bytes, filename: str) -> str:
    for line in sums.decode(errors="replace").splitlines():
        digest, _, name = line.partition(" ")
        if name.strip(" *") == filename:
            return digest.lower()
    raise Fault(f"The signed checksums do not list {filename}")
