"""What is run, and what is said, when one of several sources fails or differs from the others."""

import hashlib
from dataclasses import replace
from datetime import date

import pytest

from reproductions.engine.bisecting import bisect
from reproductions.engine.host import catalogue
from reproductions.engine.host.config import ARCH, PLATFORM
from reproductions.engine.host.sources import base
from reproductions.engine.host.sources.conda import CondaForge
from reproductions.engine.host.sources.mirror import FolderMirror, NetworkMirror
from reproductions.engine.host.sources.registry import RELEASE_SITES
from reproductions.engine.host.sources.signatures import _unarmoured
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import Fault, LastingFault, Unreachable
from reproductions.engine.model.options import Options
from reproductions.engine.reproduce import reproduce
from reproductions.engine.reproduce.releases import choices
from tests.host.publishers import HOST, KEY, OTHER_KEY, PROVIDER, TINY, fetch, publish, publish_files, put, zipped
from tests.reports import LOCAL_FILE, claim_of

pytestmark = pytest.mark.real
LOCAL = "hashicorp/local"


@pytest.fixture
def use(monkeypatch):
    return lambda *sources: monkeypatch.setattr("reproductions.engine.host.store.configured_sources", lambda _: sources)


@pytest.fixture
def own_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("TFREPRO_CACHE", str(tmp_path / "cache"))


def refuse(site, monkeypatch, status, times):
    handler, left = site.RequestHandlerClass.func, iter(range(times))
    serve = handler.do_GET
    monkeypatch.setattr(handler, "do_GET", lambda it: serve(it) if next(left, None) is None else it.send_error(status))
    monkeypatch.setattr(base, "PAUSES", (0, 0))


@pytest.mark.parametrize(
    ("facts", "options"),
    [
        ({"provider_version": "2.99.0"}, {}),
        ({"provider_version": None}, {}),
        ({"upgraded_from": "2.1.77"}, {}),
        ({}, {"provider_version": "latest"}),
        ({}, {"provider_version": "2.99.0"}),
    ],
)
def test_a_failed_source_is_a_retried_fault_where_it_could_change_the_release(use, dead_registry, facts, options):
    use(dead_registry, CondaForge())
    with pytest.raises(Fault, match=f"{dead_registry.url}.*TFREPRO_SOURCES=conda-forge") as fault:
        reproduce(replace(claim_of(LOCAL_FILE, LOCAL), **facts), TerraformRunner(), Options(**options))
    assert not isinstance(fault.value, LastingFault)


def test_the_reported_release_is_run_from_another_source_but_not_bisected(use, dead_registry):
    use(dead_registry, replace(RELEASE_SITES["terraform"], index_url=dead_registry.url), CondaForge())
    result = reproduce(claim := claim_of(LOCAL_FILE, LOCAL), TerraformRunner())
    assert (result.verdict, result.substituted) == ("reproduced", False)
    with pytest.raises(Fault, match="Could not list"):
        bisect(claim, TerraformRunner(), Options(), lambda _: None)


@pytest.mark.parametrize("status", [429, 502])
def test_a_passing_refusal_is_tried_again_at_once(site, store_of, monkeypatch, status):
    refuse(site, monkeypatch, status, times=2)
    assert fetch(store_of(publish(site))) == TINY


def test_an_old_listing_does_not_pass_for_the_whole(site, use, own_cache, monkeypatch):
    use(publish(site))
    TerraformRunner().releases(PROVIDER, "terraform")
    refuse(site, monkeypatch, 429, times=99)
    monkeypatch.setattr(catalogue, "LISTING_SECONDS", 0)
    with pytest.raises(Fault, match="answered 429"):
        TerraformRunner().releases(PROVIDER, "terraform")


def test_a_folders_old_terraform_does_not_stand_in_for_a_site_that_is_down(tmp_path, use, own_cache, dead_registry):
    put(tmp_path, f"mirror/terraform/terraform_0.13.0_{PLATFORM}.zip", zipped("terraform", TINY))
    put(tmp_path / "mirror" / HOST / LOCAL, f"2.2.2/{PLATFORM}/terraform-provider-local", TINY)
    use(replace(RELEASE_SITES["terraform"], index_url=dead_registry.url), FolderMirror(tmp_path / "mirror", HOST))
    with pytest.raises(Fault, match="Could not list the releases of terraform"):
        reproduce(claim_of(LOCAL_FILE, LOCAL), TerraformRunner())


def test_a_source_that_could_add_nothing_may_be_down(site, use, own_cache, dead_registry, monkeypatch):
    def down(*_):
        raise Unreachable("down")

    monkeypatch.setattr(CondaForge, "offers", down)
    monkeypatch.setattr(CondaForge, "carries", lambda *_: True)
    use(publish(site), replace(RELEASE_SITES["terraform"], index_url=dead_registry.url), CondaForge())
    with pytest.raises(Fault):
        TerraformRunner().releases("terraform", "terraform")
    assert [it.version for it in TerraformRunner().releases(PROVIDER, "terraform")] == ["1.0.0"]


def test_conda_forges_dates_do_not_hide_the_releases_that_it_lacks(site, use):
    put(site.folder, f"{HOST}/{LOCAL}/index.json", {"versions": {"2.2.2": {}, "2.2.3": {}, "77.0.0": {}}})
    use(NetworkMirror(site.url, HOST), CondaForge())
    releases = TerraformRunner().releases(LOCAL, "terraform")
    [new] = choices(Claim(LOCAL, None, filed=date.today()), releases)
    assert new.version == "77.0.0"
    [old] = choices(Claim(LOCAL, None, filed=next(it.published for it in releases if it.version == "2.2.2")), releases)
    assert old.version.startswith("2.2.")
    assert "when the report was filed" not in f"{new.note} {old.note}"


@pytest.fixture
def release_site(site):
    """With a key of ours in place of HashiCorp's, and no page that gives it."""
    put(site.folder, "index.json", {"versions": {"0.12.6": {}}})
    places = {
        "index_url": f"{site.url}/index.json",
        "folder_url": site.url + "/{version}",
        "key_url": f"{site.url}/key",
    }
    certificate = KEY.extract_certificate()
    return replace(RELEASE_SITES["terraform"], fingerprint=certificate.fingerprint, key=str(certificate), **places)


def test_the_key_that_is_shipped_is_the_pinned_one():
    site = RELEASE_SITES["terraform"]
    packet = _unarmoured(site.key)
    assert hashlib.sha1(packet[: 3 + int.from_bytes(packet[1:3])]).hexdigest().upper() == site.fingerprint


def test_the_key_is_asked_for_only_when_the_shipped_one_does_not_verify(site, store_of, release_site):
    publish_files(site.folder / "0.12.6", "terraform_0.12.6", zipped("terraform", TINY))
    outdated = replace(release_site, key=str(OTHER_KEY.extract_certificate()))
    with pytest.raises(Fault, match="/key answered 404"):
        fetch(store_of(outdated), "0.12.6", "terraform")
    site.requests.clear()
    assert fetch(store_of(release_site), "0.12.6", "terraform") == TINY
    assert "/key" not in site.requests


def test_an_old_release_is_verified_by_its_second_signature(site, store_of, release_site):
    folder, stem, archive = site.folder / "0.12.6", "terraform_0.12.6", zipped("terraform", TINY)
    publish_files(folder, stem, archive)
    (folder / f"{stem}_SHA256SUMS.sig").rename(folder / f"{stem}_SHA256SUMS.72D7468F.sig")
    publish_files(folder, stem, archive, OTHER_KEY)
    assert fetch(store_of(release_site), "0.12.6", "terraform") == TINY


def test_a_reported_terraform_with_no_valid_signature_is_left_untried(site, use, release_site, terraform_version):
    put(site.folder, "key", release_site.key.encode())
    use(release_site, CondaForge())
    claim = replace(claim_of(LOCAL_FILE, LOCAL), provider_version="2.5.1", cli_version="0.12.99")
    put(site.folder, "index.json", {"versions": {"0.12.99": {}}})
    publish_files(site.folder / "0.12.99", "terraform_0.12.99", zipped("terraform", TINY), OTHER_KEY)
    result = reproduce(claim, TerraformRunner())
    assert "/0.12.99/terraform_0.12.99_SHA256SUMS" in site.requests
    assert result.terraform_version == terraform_version


def test_a_terraform_that_was_not_built_for_this_machine_is_not_on_offer(site, release_site):
    builds = {"0.9.0": [{"os": "darwin", "arch": ARCH}], "1.9.0": [{"os": "linux", "arch": ARCH}]}
    put(site.folder, "index.json", {"versions": {version: {"builds": it} for version, it in builds.items()}})
    assert [it.version for it in release_site.offers("terraform")] == ["1.9.0"]


@pytest.mark.parametrize("ending", ["", "_v1.0.0_x5", "_linux_amd64", ".linux-amd64"])
def test_a_providers_file_may_have_any_name_that_terraform_takes(tmp_path, store_of, ending):
    home, name = tmp_path / "mirror" / HOST / PROVIDER, f"terraform-provider-local{ending}"
    put(home, f"terraform-provider-local_1.0.0_{PLATFORM}.zip", zipped(name, TINY))
    others = {"terraform-provider-local-helper": TINY + b"other", "terraform-provider-local_z.sig": b"text"}
    for file, content in {name: TINY, **others}.items():
        put(home, f"2.0.0/{PLATFORM}/{file}", content)
    store = store_of(FolderMirror(tmp_path / "mirror", HOST))
    assert fetch(store) == fetch(store, "2.0.0") == TINY
