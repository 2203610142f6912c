"""A company's network on loopback: its own certificate authority, and a proxy that speaks HTTP and SOCKS 5."""

import ipaddress
import os
import select
import socket
import ssl
import threading
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from socketserver import StreamRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

PEM = serialization.Encoding.PEM


def _certificate(name, key, issuer, issuers_key, extension):
    subject, issuer = (x509.Name.from_rfc4514_string(f"CN={it}") for it in (name, issuer))
    now, day = datetime.now(UTC), timedelta(days=1)
    builder = x509.CertificateBuilder(
        issuer, subject, key.public_key(), x509.random_serial_number(), now - day, now + day
    )
    return builder.add_extension(extension, critical=False).sign(issuers_key, hashes.SHA256()).public_bytes(PEM)


def authority(folder):
    """The file of a new authority's certificate, and a server's context with one that it gave to 127.0.0.1."""
    root, key = ec.generate_private_key(ec.SECP256R1()), ec.generate_private_key(ec.SECP256R1())
    names = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    private = key.private_bytes(PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (folder / "ca.pem").write_bytes(_certificate("Acme", root, "Acme", root, x509.BasicConstraints(True, None)))
    (folder / "server.pem").write_bytes(private + _certificate("server", key, "Acme", root, names))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "server.pem")
    return folder / "ca.pem", context


def install(certificate, monkeypatch):
    """As the system's store, with no variable that names it. Only root could change the real one."""
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"):
        monkeypatch.delenv(name, raising=False)
    paths = ssl.get_default_verify_paths()._replace(cafile=str(certificate))
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: paths)
    monkeypatch.setattr(ssl.SSLContext, "set_default_verify_paths", lambda it: it.load_verify_locations(certificate))


def set_proxies(monkeypatch, **variables):
    for name in [it for it in os.environ if it.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)


class _Proxy(StreamRequestHandler):
    rbufsize = 0

    def handle(self):
        first = self.rfile.read(1)
        host, port, answer, request = self._socks() if first == b"\x05" else self._http(first)
        self.server.asked.append(f"{host}:{port}")
        if host == "refused.localhost":
            self.request.sendall(b"HTTP/1.1 403 Forbidden\r\n\r\n")
        if host != "127.0.0.1":  # nothing leaves the machine
            return
        with socket.create_connection((host, port)) as far, suppress(OSError):
            self.request.sendall(answer)
            far.sendall(request)
            ends = {self.request: far, far: self.request}
            while data := (ready := select.select(list(ends), [], [])[0][0]).recv(1 << 16):
                ends[ready].sendall(data)

    def _socks(self):
        has_a_password = 2 in self.rfile.read(self.rfile.read(1)[0])
        self.request.sendall(b"\x05\x02" if has_a_password else b"\x05\x00")
        if has_a_password:
            self.request.recv(513)
            self.request.sendall(b"\x01\x00")
        is_a_name = self.rfile.read(4)[3] == 3
        host = self.rfile.read(self.rfile.read(1)[0]).decode() if is_a_name else socket.inet_ntoa(self.rfile.read(4))
        return host, int.from_bytes(self.rfile.read(2)), b"\x05\x00\x00\x01" + bytes(6), b""

    def _http(self, first):
        method, target, _ = (first + self.rfile.readline()).decode().split()
        headers = b"".join(iter(self.rfile.readline, b"\r\n"))
        if method == "CONNECT":
            host, _, port = target.rpartition(":")
            return host, int(port), b"HTTP/1.1 200 OK\r\n\r\n", b""
        url = urlsplit(target)
        return url.hostname, url.port, b"", f"{method} {url.path}?{url.query} HTTP/1.1\r\n".encode() + headers + b"\r\n"


@contextmanager
def proxy():
    """With its `address`, and each HOST:PORT that it was `asked` for."""
    with ThreadingTCPServer(("127.0.0.1", 0), _Proxy) as server:
        server.daemon_threads, server.asked, server.address = True, [], f"127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
