"""GitHub behind a company's proxy and certificate authority."""

import httpx
import pytest
from django.test import Client

from reproductions.engine.host.fetching import fetched
from reproductions.engine.model.errors import Fault
from tests import company, histories
from tests.github import standin
from tests.github.conftest import NO_CONFIGURATION, issue, poll
from tests.github.routes import APP_SECRETS, TOKEN
from triage.models import Connection, GitHubJob, Membership


@pytest.fixture
def hub(settings, transactional_db, tmp_path, monkeypatch):
    certificate, context = company.authority(tmp_path)
    company.install(certificate, monkeypatch)
    with standin.running(context) as running, company.proxy() as running.proxy:
        settings.GITHUB_API, settings.GITHUB_TOKEN, running.certificate = running.url, TOKEN, certificate
        company.set_proxies(monkeypatch, ALL_PROXY=f"socks://{running.proxy.address}", NO_PROXY="[::1],fd00::/8")
        yield running


@pytest.fixture
def callback(hub, repository):
    """Where GitHub sends a maintainer's browser back to, with that browser."""
    connection = Connection.current()
    connection.client_id, connection.client_secret = APP_SECRETS["client_id"], APP_SECRETS["client_secret"]
    connection.allows_sign_in = True
    connection.save()
    hub.manifest, hub.roles["maintainer"] = {"callback_urls": ["http://testserver/login/github/callback/"]}, "write"
    browser, trust = Client(), httpx.create_ssl_context()
    trust.load_verify_locations(hub.certificate)
    there = browser.post("/login/github/")["Location"]
    return browser, httpx.get(there, verify=trust, trust_env=False).headers["location"]


def test_polls_and_linked_files_go_through(hub, repository):
    hub.open_issue(f"{NO_CONFIGURATION}\n\n{hub.attach('log.txt', b'Error: It broke')}")
    poll(hub)
    assert (issue().attachments.get().log, GitHubJob.objects.count()) == ("Error: It broke", 0)
    assert len(hub.proxy.asked) == len(hub.requests)


def test_the_source_is_fetched_through_the_proxy_and_only_from_a_trusted_server(hub, own_clones, tmp_path, monkeypatch):
    (origin := histories.Repository.at(tmp_path / "origin")).commit("First", tag="v1.0.0")
    hub.source, address = origin.path, f"{hub.url}/{hub.name}"
    with pytest.raises(Fault, match="certificate"), fetched(address):
        pass
    hub.proxy.asked.clear()
    monkeypatch.setenv("SSL_CERT_FILE", str(hub.certificate))
    with fetched(address) as clone:
        assert clone.versions() == ["1.0.0"] and hub.proxy.asked


def test_signing_in_goes_through(hub, callback):
    browser, address = callback
    browser.get(address)
    assert str(Membership.objects.get().user) == "maintainer"
    assert len(hub.proxy.asked) == len(hub.requests) - 1  # all but the browser's own


def test_a_sign_in_that_cannot_reach_github_says_why(hub, callback, monkeypatch):
    browser, address = callback
    company.set_proxies(monkeypatch, ALL_PROXY="socks4://127.0.0.1:9")
    assert "ALL_PROXY is not the address" in browser.get(address, follow=True).text
