"""Which proxy the environment names for an address. httpx's own reading fails on `socks://`, IPv6 and ranges."""

import re
from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.parse import SplitResult, urlsplit
from urllib.request import getproxies_environment

# A SOCKS proxy looks names up itself, since the machines behind one often cannot.
_SCHEMES = {"http": "http", "https": "https", "socks": "socks5h", "socks5": "socks5h", "socks5h": "socks5h"}


class UnusableProxy(Exception):
    """A proxy variable is malformed. The message leaves its value out, which may hold a password."""


def proxy_for(url: str) -> str | None:
    target, given = urlsplit(url), getproxies_environment()
    kind = next((it for it in (target.scheme, "all") if given.get(it, "").strip()), None)
    if not kind or any(_covers(entry, target) for entry in re.findall(r"[^\s,]+", given.get("no", "").lower())):
        return None
    address = given[kind].strip()
    with suppress(ValueError, KeyError):
        proxy = urlsplit(address if "://" in address else f"http://{address}")
        if proxy.hostname and proxy.port != 0:
            return f"{_SCHEMES[proxy.scheme]}://{proxy.netloc}"
    raise UnusableProxy(
        f"{kind.upper()}_PROXY is not the address of an HTTP or SOCKS 5 proxy. Write it as http://HOST:PORT or "
        "socks5://HOST:PORT, and percent-encode a password"
    )


def _covers(entry: str, target: SplitResult) -> bool:
    """An entry of NO_PROXY: `*`, a range, or an address or a domain, with or without a port."""
    host, entry = target.hostname or "", entry.rpartition("://")[2].rstrip("/")
    if with_port := re.fullmatch(r"(\[.*\]|[^:]*):([0-9]{1,5})", entry):
        if int(with_port[2]) != (target.port or (443 if target.scheme == "https" else 80)):
            return False
        entry = with_port[1]
    if entry == "*":
        return True
    try:
        address = ip_address(host)
    except ValueError:
        return f".{host.rstrip('.')}".endswith(f".{entry.lstrip('*').strip('.')}")
    with suppress(ValueError):
        return address in ip_network(re.sub(r"[][]", "", entry), strict=False)
    return False
