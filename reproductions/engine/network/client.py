"""The one set-up for HTTP: the system's certificate authorities, and the environment's proxy."""

import socket
import ssl
import struct
from importlib.metadata import version
from typing import Any

import httpx
import truststore
from socksio import SOCKSError

from reproductions.engine.model.text import without_error_numbers
from reproductions.engine.network.proxies import UnusableProxy, proxy_for

SOCKS_SECONDS = 20
_UNTRUSTED = (
    "If your network has a certificate authority of its own, add it to the system's store, or name it in SSL_CERT_FILE"
)


def new_client(**options: Any) -> httpx.Client:
    headers = {"User-Agent": f"tfrepro/{version('tfrepro')}"}
    return httpx.Client(transport=_Routes(), trust_env=False, headers=headers, **options)


class _Routes(httpx.BaseTransport):
    """Picks the proxy for each request, since a redirect can need another. A failure says what to check."""

    def __init__(self) -> None:
        self._by_proxy: dict[str | None, httpx.HTTPTransport] = {}

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        try:
            proxy = proxy_for(str(request.url))
        except UnusableProxy as error:
            raise httpx.ProxyError(str(error)) from None
        if proxy not in self._by_proxy:
            self._by_proxy[proxy] = _transport(proxy)
        request.extensions = {**request.extensions, "trace": _limit_the_handshake}
        try:
            return self._by_proxy[proxy].handle_request(request)
        except (httpx.TransportError, SOCKSError) as error:
            kind = httpx.ProxyError if isinstance(error, SOCKSError) else type(error)
            raise kind(explained(error, proxy, request.url.host)) from None

    def close(self) -> None:
        for transport in self._by_proxy.values():
            transport.close()


def explained(error: Exception, proxy: str | None, host: str = "this host") -> str:
    """Describes a failed connection, with the proxy that it went through and any known remedy."""
    said = without_error_numbers(str(error)).rstrip(".") or type(error).__name__
    said += f", through the proxy {httpx.URL(proxy).netloc.decode()}" if proxy else ""
    if isinstance(error, httpx.ProxyError) and said.startswith("403"):
        return f"{said}. Have the proxy allow {host}"
    return said + (f". {_UNTRUSTED}" if "CERTIFICATE_VERIFY_FAILED" in said else "")


def _limit_the_handshake(event: str, details: dict[str, Any]) -> None:
    """Sets a time-out on the SOCKS handshake, for which httpcore would wait for ever."""
    if event == "socks.connect_tcp.complete":
        connection = details["return_value"].get_extra_info("socket")
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVTIMEO, struct.pack("ll", SOCKS_SECONDS, 0))


def _transport(proxy: str | None) -> httpx.HTTPTransport:
    through = httpx.Proxy(proxy, ssl_context=trust() if proxy.startswith("https:") else None) if proxy else None
    return httpx.HTTPTransport(verify=trust(), proxy=through)


def trust() -> ssl.SSLContext:
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
