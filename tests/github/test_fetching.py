"""The clone of a connected repository, fetched by real git from the stand-in."""

import threading

import psutil
import pytest

from reproductions.engine.host.fetching import fetched
from reproductions.engine.host.store import Store
from reproductions.engine.model.errors import BadInput, Fault, LastingFault
from reproductions.lease import LeaseLost
from tests import histories
from tests.github import standin
from tests.github.conftest import poll, settle
from tests.github.routes import TOKEN
from triage.models import Repository


@pytest.fixture
def origin(hub, tmp_path, monkeypatch):
    monkeypatch.setenv("TFREPRO_CACHE", str(tmp_path / "cache"))
    made = histories.Repository.at(tmp_path / "origin")
    made.commit("First", {"main.go": "package main\n"}, "v1.0.0")
    hub.source, made.address = made.path, f"{hub.url}/{hub.name}"
    return made


def test_tags_follow_the_repository_and_a_pull_request_is_fetched_only_by_name(origin):
    with fetched(origin.address) as clone:
        assert clone.tag("1.0.0") == "v1.0.0"
    second = origin.commit("Second", tag="v1.1.0")
    origin.git("tag", "--delete", "v1.0.0")
    origin.git("checkout", "--detach")
    origin.git("update-ref", "refs/pull/7/head", pushed := origin.commit("From a fork"))
    origin.git("checkout", "main")
    with fetched(origin.address) as clone:
        assert clone.commit("v1.1.0").id == clone.commit("HEAD").id == second
        for gone in ("v1.0.0", pushed):
            with pytest.raises(BadInput):
                clone.commit(gone)
    with fetched(origin.address, ref="refs/pull/7/head") as clone:
        assert (clone.commit("refs/pull/7/head").id, clone.commit("v1.1.0").id) == (pushed, second)
    with pytest.raises(LastingFault, match="refs/pull/8/head"), fetched(origin.address, ref="refs/pull/8/head"):
        pass


def test_the_users_own_credentials_and_settings_are_not_used(hub, origin, tmp_path, monkeypatch):
    (tmp_path / ".netrc").write_text(f"machine 127.0.0.1 login me password {TOKEN}\n")
    (tmp_path / ".gitconfig").write_text(f"[http]\nextraHeader = Authorization: Bearer {TOKEN}\n")
    monkeypatch.setenv("HOME", str(tmp_path))
    hub.is_private = True
    with pytest.raises(LastingFault, match="without a sign-in"), fetched(origin.address):
        pass
    assert {it.token for it in hub.requests} == {""}


def test_a_redirect_is_not_followed(hub, origin):
    with standin.running() as elsewhere:
        hub.trouble("info/refs", 302, headers={"Location": f"{elsewhere.url}/a/b/info/refs?service=git-upload-pack"})
        with pytest.raises(Fault, match="302"), fetched(origin.address):
            pass
    assert elsewhere.requests == []


def test_a_fetch_stops_with_its_run_and_leaves_no_process(hub, origin):
    asked, stopped = threading.Event(), threading.Event()
    hub.trouble("info/refs", 503, then=lambda: (asked.set(), stopped.wait(60)))
    started = []

    def progress(*_):
        if asked.is_set():
            started.extend(it for it in psutil.Process().children(recursive=True) if it.name().startswith("git"))
            raise LeaseLost

    with pytest.raises(LeaseLost), fetched(origin.address, progress):
        pass
    psutil.wait_procs(started, timeout=10)
    left = [it for it in started if it.is_running() and it.status() != psutil.STATUS_ZOMBIE]
    stopped.set()
    assert len(started) > 1 and left == []


def test_it_is_in_the_capped_cache_and_outlives_a_fetch_that_was_killed(origin):
    with fetched(origin.address):
        [folder] = (store := Store.from_environment()).sizes()
        assert store.evict(at_least=1) == 0
    (folder / "refs/tags/v1.1.0.lock").touch()
    origin.commit("Second", tag="v1.1.0")
    with fetched(origin.address) as clone:
        assert clone.tag("1.1.0")
    assert store.evict(at_least=1) and not folder.exists()


def test_the_address_is_that_of_the_github_that_described_it(hub, repository, settings):
    assert repository.source == "" and "answered a poll" in repository.why_no_source
    poll(hub)
    hub.name = "stranger/terraform-provider-local"  # which only a delivery claims
    hub.open_issue()
    settle(hub, run=False)
    settings.GITHUB_API = ""  # as on another machine
    assert Repository.objects.get().source == f"{hub.url}/{repository.full_name}"
