"""Where a GitHub is: github.com, a data-residency tenant or an Enterprise Server, and which addresses are its own."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from reproductions.engine.model.errors import BadInput

PUBLIC_API = "https://api.github.com"
_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
# Named one by one: anyone can own another S3 bucket, and camo.githubusercontent.com is a proxy to anywhere.
_PUBLIC_STORAGE = (
    "objects.githubusercontent.com",
    "gist.githubusercontent.com",
    "github-production-repository-file-5c1aeb.s3.amazonaws.com",
    "github-production-user-asset-6210df.s3.amazonaws.com",
)
_SUBDOMAINS = ("codeload", "gist", "media", "objects", "raw")
_ADDRESS = re.compile(r"(?:(https?)://)?([a-z0-9.-]{1,200}|\[::1\])(:[0-9]{1,5})?((?:/[\w.-]+)*)/*", re.I | re.A)
_ATTACHMENT = r"/(?:user-attachments|[\w.-]{1,40}/[\w.-]{1,100})/files/[0-9]{1,20}/[\w.%+~-]{1,250}"
_GIST = r"(?:/[\w-]{1,40})?/([0-9a-f]{20,40}|[0-9]{1,9})(?:/.*)?"


def origin_of(url: str) -> str:
    """Whatever stands before the path, so that a name or a port that is not expected never compares equal."""
    return re.split(r"(?<![:/])[/?#]", url, maxsplit=1)[0].lower()


@dataclass(frozen=True)
class Site:
    api: str = PUBLIC_API

    @classmethod
    def at(cls, address: str) -> "Site":
        """From the address of its API, or of its pages."""
        if len(address) > 150 or not (found := _ADDRESS.fullmatch(address.strip() or PUBLIC_API)):
            raise BadInput(
                f"{address!r} is not the address of a GitHub. Write it as https://github.example.com/api/v3."
            )
        scheme, host, port, path = (found[1] or "https").lower(), found[2].lower(), found[3] or "", found[4]
        if scheme != "https" and host not in _LOOPBACK:
            raise BadInput(f"GitHub's address must start with https://, and {address!r} does not.")
        if re.fullmatch(r"(?:api\.)?(?:github\.com|[\w-]+\.ghe\.com)", host):
            return cls(f"https://api.{host.removeprefix('api.')}")
        return cls(f"{scheme}://{host}{port}{path or ('' if host in _LOOPBACK else '/api/v3')}")

    @property
    def web(self) -> str:
        origin = origin_of(self.api)
        return origin.replace("://api.", "://", 1) if origin == self.api else origin

    @property
    def host(self) -> str:
        return urlsplit(self.web).netloc

    @property
    def is_enterprise_server(self) -> bool:
        return self.api.endswith("/api/v3")

    def serves_files_at(self, url: str) -> bool:
        own = [self.web, *(self.web.replace("://", f"://{name}.") for name in _SUBDOMAINS)]
        storage = [f"https://{host}" for host in _PUBLIC_STORAGE] if self.api == PUBLIC_API else []
        return origin_of(url) in own + storage

    def gist_in(self, url: str) -> str | None:
        """Its id, which is all that is taken from the link."""
        hosts = rf"gist\.{re.escape(self.host)}|{re.escape(self.host)}/gist"
        if not (self.is_enterprise_server or self.host.endswith(".ghe.com")):
            hosts += r"|gist\.github(?:usercontent)?\.com"
        found = re.fullmatch(rf"https?://(?:{hosts}){_GIST}", url, re.ASCII)
        return found[1] if found else None

    def gist_archive(self, gist: str) -> str:
        host = "https://codeload.github.com" if self.api == PUBLIC_API else f"{self.web}/codeload"
        return f"{host}/gist/{gist}/tar.gz/HEAD"

    def is_attachment(self, url: str) -> bool:
        return bool(re.fullmatch(re.escape(self.web) + _ATTACHMENT, url, re.ASCII))
