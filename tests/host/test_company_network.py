"""Downloads behind a company's proxy and certificate authority."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from reproductions.engine.host.programs import ask_conda
from reproductions.engine.host.sources.base import Offer, get
from reproductions.engine.host.sources.conda import CondaForge
from reproductions.engine.model.errors import Fault
from reproductions.engine.network.proxies import proxy_for
from reproductions.engine.network.relay import relay
from tests import company
from tests.system.install import eventually
from tfrepro.serving import signs


@pytest.fixture
def proxy():
    with company.proxy() as running:
        yield running


@pytest.fixture
def page(site, tmp_path, monkeypatch):
    """An https address, whose certificate is from an authority in the system's store alone."""
    certificate, context = company.authority(tmp_path)
    company.install(certificate, monkeypatch)
    company.set_proxies(monkeypatch)
    site.socket = context.wrap_socket(site.socket, server_side=True)
    (site.folder / "page").write_text("Hello")
    return f"https://127.0.0.1:{site.server_port}/page"


def test_the_systems_authorities_are_trusted(page):
    assert get(page).text == "Hello"


def test_another_authority_is_not_until_it_is_named(page, tmp_path, monkeypatch):
    monkeypatch.undo()
    company.set_proxies(monkeypatch)
    with pytest.raises(Fault, match=r"certificate.*system's store.*SSL_CERT_FILE"):
        get(page)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    assert get(page).text == "Hello"


@pytest.mark.parametrize("variable", ["HTTPS_PROXY", "https_proxy", "ALL_PROXY"])
@pytest.mark.parametrize("scheme", ["", "http://", "socks://", "socks5://", "SOCKS5H://"])
def test_a_proxy_is_used(page, proxy, monkeypatch, variable, scheme):
    company.set_proxies(monkeypatch, **{variable: f"{scheme}{proxy.address}/"}, NO_PROXY="[::1],fd00::/8,.example.com")
    assert get(page).text == "Hello"
    assert proxy.asked == [page.split("/")[2]]


@pytest.mark.parametrize("exempt", ["*", "127.0.0.1", "::1, 127.0.0.0/8", "[::1]:80 127.0.0.1:{port}"])
def test_what_is_exempt_is_asked_directly(page, site, proxy, monkeypatch, exempt):
    company.set_proxies(monkeypatch, HTTPS_PROXY=proxy.address, NO_PROXY=exempt.format(port=site.server_port))
    assert (get(page).text, proxy.asked) == ("Hello", [])


@pytest.mark.parametrize(
    ("exempt", "url", "is_direct"),
    [
        ("example.com", "https://a.example.com/", True),
        (".example.com", "https://example.com/", True),
        ("*.Example.com", "https://a.b.example.com/", True),
        ("https://example.com", "https://example.com/", True),
        ("example.com", "https://bad-example.com/", False),
        ("example.com:443", "https://example.com/", True),
        ("example.com:8443", "https://example.com/", False),
        ("fd00::/8", "https://[fd12::1]/", True),
        ("[fd00::]/8", "https://[fd12::1]/", True),
        ("fd00::/8,10.0.0.0/8", "https://[fe80::1]/", False),
        ("[::1]", "https://[0:0:0:0:0:0:0:1]:8443/", True),
        ("10.1.2.3/8", "https://10.200.0.1/", True),
        ("0.0.1", "https://10.0.0.1/", False),
        (",,[,10.0.0.0/99,a:b,.", "https://example.com/", False),
    ],
)
def test_no_proxy_takes_names_ports_addresses_and_ranges(monkeypatch, exempt, url, is_direct):
    company.set_proxies(monkeypatch, ALL_PROXY="127.0.0.1:9", no_proxy=exempt)
    assert (proxy_for(url) is None) == is_direct


@pytest.mark.parametrize(
    "address", ["socks4://ann:hunter2@127.0.0.1:9", "http://ann:hunter2@127.0.0.1:port", "http://"]
)
def test_a_proxy_that_cannot_be_used_is_named_without_its_password(page, monkeypatch, address):
    company.set_proxies(monkeypatch, ALL_PROXY=address)
    with pytest.raises(Fault, match="ALL_PROXY") as fault:
        get(page)
    assert "hunter2" not in str(fault.value)


@pytest.mark.parametrize("scheme", ["http", "socks"])
def test_a_proxy_that_hangs_up_is_named(proxy, monkeypatch, scheme):
    company.set_proxies(monkeypatch, HTTPS_PROXY=f"{scheme}://ann:hunter2@{proxy.address}")
    with pytest.raises(Fault, match=f"through the proxy {proxy.address}") as fault:
        get("https://mirror.localhost:9/")
    assert "hunter2" not in str(fault.value)


def test_a_download_that_the_proxy_refuses_names_the_host_to_allow(proxy, monkeypatch, store_of):
    class Refused(CondaForge):
        def offers(self, program):
            return [Offer("1.0.0", url="https://refused.localhost/provider.zip")]

    company.set_proxies(monkeypatch, HTTPS_PROXY=proxy.address)
    remedies = r"403 Forbidden.*Have the proxy allow refused\.localhost\..*out of TFREPRO_SOURCES"
    with pytest.raises(Fault, match=remedies), store_of(Refused()).binary("hashicorp/local", "1.0.0"):
        pass


def test_a_silent_socks_proxy_is_given_up(monkeypatch):
    monkeypatch.setattr("reproductions.engine.network.client.SOCKS_SECONDS", 1)
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(Fault, match="through the proxy"):
        company.set_proxies(monkeypatch, ALL_PROXY=f"socks://127.0.0.1:{silent.getsockname()[1]}")
        get("https://127.0.0.1:9/")


def test_a_proxy_may_itself_speak_tls(page, site, proxy, monkeypatch):
    proxy.socket = site.socket.context.wrap_socket(proxy.socket, server_side=True)
    company.set_proxies(monkeypatch, HTTPS_PROXY=f"https://{proxy.address}")
    assert (get(page).text, len(proxy.asked)) == ("Hello", 1)


def test_the_relay_serves_a_channel_through_a_socks_proxy(page, proxy, monkeypatch):
    company.set_proxies(monkeypatch, ALL_PROXY=f"socks://{proxy.address}")
    address = relay(page.removesuffix("page"), failures := [])
    found, missing = (httpx.get(address + name, trust_env=False) for name in ("page", "other"))
    assert (found.text, missing.status_code, failures, len(proxy.asked)) == ("Hello", 404, [], 2)


@pytest.mark.parametrize("scheme", ["", "socks://"])
def test_conda_forge_is_asked_through_the_proxy(proxy, tmp_path, monkeypatch, scheme):
    monkeypatch.setenv("TFREPRO_CACHE", str(tmp_path))
    company.set_proxies(monkeypatch, ALL_PROXY=scheme + proxy.address, NO_PROXY="[::1],fd00::/8")
    with pytest.raises(Fault, match="conda-forge failed"):
        ask_conda("list", "terraform", timeout=120)
    assert proxy.asked and all(it.endswith(":443") and it[0].isalpha() for it in proxy.asked)


def test_a_wait_for_a_silent_conda_forge_does_not_look_like_a_hang(tmp_path, monkeypatch):
    monkeypatch.setenv("TFREPRO_CACHE", str(tmp_path))
    with ThreadPoolExecutor(1) as pool:
        thread = pool.submit(threading.get_native_id).result()
        with socket.create_server(("127.0.0.1", 0)) as silent:
            company.set_proxies(monkeypatch, HTTPS_PROXY=f"127.0.0.1:{silent.getsockname()[1]}")
            asked = pool.submit(ask_conda, "list", "terraform", timeout=120)
            with silent.accept()[0]:
                before = eventually(lambda: signs.wakings(thread))
                eventually(lambda: (signs.wakings(thread) or 0) > before + 1, 20)
        assert "conda-forge failed" in str(asked.exception())


def test_a_silent_conda_forge_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setenv("TFREPRO_CACHE", str(tmp_path))
    with socket.create_server(("127.0.0.1", 0)) as silent:
        company.set_proxies(monkeypatch, HTTPS_PROXY=f"127.0.0.1:{silent.getsockname()[1]}")
        with pytest.raises(Fault, match="did not answer in 1 s"):
            ask_conda("list", "terraform", timeout=1)
