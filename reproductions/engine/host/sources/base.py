"""What every source offers, and the HTTP that they share."""

import hashlib
import ipaddress
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import httpx

from reproductions.engine.host.config import GB
from reproductions.engine.model.errors import BadInput, Fault, Unreachable
from reproductions.engine.network.client import new_client

OnBytes = Callable[[int, int], None]
LARGEST_FILE = 4 * GB
# Connecting is quick or hopeless, and the next source is waiting.
TIMEOUT = httpx.Timeout(60, connect=4)
PAUSES = (1, 3)  # in seconds, before a busy source is asked again


@dataclass(frozen=True)
class Offer:
    version: str
    published: str | None = None
    url: str = ""
    sha256: str = ""


class Source(Protocol):
    @property
    def name(self) -> str: ...

    def carries(self, program: str) -> bool:
        """Whether it could have the program at all, which is known without asking it."""

    def offers(self, program: str) -> list[Offer]:
        """The source's releases of the program, if any. Raises Fault when it cannot say."""

    def fetch(self, program: str, offer: Offer, scratch: Path, on_bytes: OnBytes) -> Path:
        """A verified archive that holds the binary, or the binary itself."""


def is_provider(program: str) -> bool:
    return "/" in program


def binary_name(program: str) -> str:
    if is_provider(program):
        return f"terraform-provider-{program.partition('/')[2]}"
    return {"terraform": "terraform", "opentofu": "tofu"}[program]


def is_named(file: str, name: str) -> bool:
    """Whether the file has that name. As in Terraform, anything may follow it after an underscore or a dot."""
    return file == name or file.startswith((f"{name}_", f"{name}."))


def _refuse_plain_http(request: httpx.Request) -> None:
    """Refuses HTTP beyond loopback, on redirects too: checksums that travel in the clear prove nothing."""
    try:
        loopback = request.url.host == "localhost" or ipaddress.ip_address(request.url.host).is_loopback
    except ValueError:
        loopback = False
    if request.url.scheme != "https" and not loopback:
        raise Fault(f"Refusing {shown(request.url)}: binaries are fetched only over https")


def checked_url(url: str) -> str:
    with suppress(httpx.InvalidURL):
        if httpx.URL(url).scheme in ("http", "https") and httpx.URL(url).host:
            return url
    raise BadInput("TFREPRO_SOURCES or TFREPRO_REGISTRY holds a URL that is not valid.")


def shown(url: httpx.URL | str) -> str:
    """The address without its credentials and query, since faults end up on pages."""
    return str(httpx.URL(url).copy_with(userinfo=b"", query=None))


@contextmanager
def _response(url: str) -> Iterator[httpx.Response]:
    hooks = {"request": [_refuse_plain_http]}
    try:
        with new_client(timeout=TIMEOUT, follow_redirects=True, event_hooks=hooks) as client:
            for pause in (*PAUSES, None):
                with client.stream("GET", url) as response:
                    if pause is None or not (response.is_server_error or response.status_code == 429):
                        yield response
                        return
                time.sleep(pause)
    except httpx.HTTPStatusError as error:
        raise Fault(f"{shown(url)} answered {error.response.status_code}") from None
    except httpx.InvalidURL as error:
        raise Fault(f"The source gave an invalid URL ({error})") from None
    except httpx.HTTPError as error:
        raise Unreachable(f"{shown(url)} failed: {error or type(error).__name__}") from None


def get(url: str) -> httpx.Response:
    with _response(url) as response:
        response.raise_for_status().read()
        return response


def get_if_there(url: str) -> httpx.Response | None:
    with _response(url) as response:
        if response.status_code == httpx.codes.NOT_FOUND:
            return None
        response.raise_for_status().read()
        return response


def download(url: str, scratch: Path, on_bytes: OnBytes, sha256: str | None) -> Path:
    """Downloads a file and checks its SHA-256. Without one, the caller verifies the file in its own way."""
    target, digest = scratch / "archive", hashlib.sha256()
    with _response(url) as response, target.open("wb") as file:
        total = int(response.raise_for_status().headers.get("content-length", 0))
        for chunk in response.iter_bytes(1 << 18):
            file.write(chunk)
            digest.update(chunk)
            on_bytes(file.tell(), total)
            if file.tell() > LARGEST_FILE:
                raise Fault(f"{shown(url)} is larger than any release")
    if sha256 is not None and digest.hexdigest() != sha256.lower():
        raise Fault(f"Checksum mismatch for {shown(url)}: expected {sha256}, got {digest.hexdigest()}")
    return target
