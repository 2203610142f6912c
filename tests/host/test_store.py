"""The publishers cannot be reached from tests, so a loopback server speaks their protocols, with a real binary."""

import base64
import hashlib
import io
import os
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from reproductions.engine import reproduce
from reproductions.engine.host import catalogue, scratch
from reproductions.engine.host.catalogue import configured_sources
from reproductions.engine.host.config import PLATFORM
from reproductions.engine.host.files import PARTIAL
from reproductions.engine.host.sources.conda import CondaForge
from reproductions.engine.host.sources.mirror import FolderMirror, NetworkMirror
from reproductions.engine.host.sources.registry import RELEASE_SITES, Registry
from reproductions.engine.host.sources.signatures import check_signature
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.model.errors import BadInput, Fault
from tests.host.publishers import HOST, KEY, OTHER_KEY, PROVIDER, TINY, fetch, publish, publish_files, put, zipped
from tests.reports import LOCAL_FILE, claim_of

pytestmark = pytest.mark.real


def test_a_real_provider_from_a_registry_reproduces_a_report(site, local_binary, monkeypatch):
    registry = publish(site, ["2.2.2"], local_binary.read_bytes())
    monkeypatch.setattr("reproductions.engine.host.store.configured_sources", lambda _: [registry, CondaForge()])
    seen = []
    result = reproduce.reproduce(claim_of(LOCAL_FILE, PROVIDER), TerraformRunner(lambda *update: seen.append(update)))
    assert (result.verdict, result.provider, result.substituted) == ("reproduced", PROVIDER, False)
    _, done, total = [update for update in seen if update[0] == "Downloading local 2.2.2"][-1]
    assert done == total > local_binary.stat().st_size


def test_only_final_releases_for_this_platform_are_on_offer(site, store_of):
    store = store_of(publish(site, ["1.0.0", "1.1.0"]))
    assert set(store.catalogue.listing(PROVIDER).offers) == {"1.0.0", "1.1.0"}
    assert store.catalogue.listing("acme/unknown").offers == {}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"signer": OTHER_KEY}, "GPG signature"),
        ({"signing_keys": {"gpg_public_keys": []}}, "GPG signature"),
        ({"shasum": "0" * 64}, "disagree"),
        ({"filename": "other.zip"}, "do not list other.zip"),
        ({"download_url": "/files/terraform-provider-local_1.0.0_SHA256SUMS"}, "Checksum mismatch"),
        ({"download_url": "/missing.zip"}, "answered 404"),
        # A name for loopback that the check does not know, so that nothing leaves if it fails.
        ({"download_url": "http://mirror.localhost:9/file.zip"}, "only over https"),
        ({"binary": b"#!/bin/sh"}, "no Linux program"),
        ({"shasum": None}, "Could not fetch"),
    ],
)
def test_a_release_that_does_not_verify_is_refused_and_leaves_nothing(site, store_of, changes, cause):
    store = store_of(publish(site, **changes))
    with pytest.raises(Fault, match=cause):
        fetch(store)
    assert sum(store.sizes().values()) == 0


def test_a_signature_holds_after_its_keys_expiry_was_extended():
    key, signature = (Path(__file__).with_name(f"extended-key.{it}").read_bytes() for it in ("asc", "sig"))
    check_signature(b"sums\n", signature, [key.decode()])
    with pytest.raises(Fault, match="BAD signature"):
        check_signature(b"other", signature, [key.decode()])


def test_damaged_files_in_the_cache_are_made_again(site, store_of):
    store = store_of(publish(site))
    with store.binary(PROVIDER, "1.0.0") as path:
        for damaged in (path, *store.catalogue.folder.iterdir()):
            damaged.write_bytes(b"")
    assert fetch(store) == TINY


def test_credentials_in_a_sources_address_stay_out_of_its_faults(site, store_of):
    with pytest.raises(Fault, match="answered 404") as fault:
        fetch(store_of(Registry(site.url.replace("//", "//ann:hunter2@"))))
    assert "hunter2" not in str(fault.value)


def test_opentofus_registry_may_list_no_key(site, store_of):
    registry = publish(site, signing_keys={"gpg_public_keys": None})
    assert fetch(store_of(replace(registry, allow_unsigned=True))) == TINY


@pytest.mark.parametrize(
    ("program", "binary", "versions"),
    [("terraform", "terraform", {"1.9.0": {}}), ("opentofu", "tofu", [{"id": "1.9.0"}])],
)
def test_a_release_site_is_held_to_the_pinned_key(site, store_of, program, binary, versions):
    put(site.folder, "index.json", {"versions": versions})
    put(site.folder, "key", str(KEY.extract_certificate()).encode())
    publish_files(site.folder / "1.9.0", f"{binary}_1.9.0", zipped(binary, TINY))
    places = {
        "index_url": f"{site.url}/index.json",
        "folder_url": site.url + "/{version}",
        "key_url": f"{site.url}/key",
    }
    source = replace(RELEASE_SITES[program], signature_suffixes=(".sig",), **places)
    with pytest.raises(Fault, match="GPG signature"):
        fetch(store_of(source), "1.9.0", program)
    assert fetch(store_of(replace(source, fingerprint=KEY.extract_certificate().fingerprint)), "1.9.0", program) == TINY


def test_a_network_mirror_is_held_to_its_hashes(site, store_of):
    files = {"../LICENSE": b"text", "terraform-provider-local": TINY}
    lines = "".join(f"{hashlib.sha256(content).hexdigest()}  {name}\n" for name, content in files.items())
    h1 = "h1:" + base64.b64encode(hashlib.sha256(lines.encode()).digest()).decode()
    home = site.folder / HOST / PROVIDER
    put(home, "index.json", {"versions": {"1.0.0": {}, "2.0.0": {}, "3.0.0": {}}})
    put(home, "it.zip", zipped("terraform-provider-local", TINY))
    for version, hashes in {"1.0.0": [h1], "2.0.0": ["h1:wrong"], "3.0.0": []}.items():
        put(home, f"{version}.json", {"archives": {PLATFORM: {"url": "it.zip", "hashes": hashes}}})
    store = store_of(NetworkMirror(site.url, HOST))
    assert fetch(store) == TINY
    for version, cause in {"2.0.0": "Checksum mismatch", "3.0.0": "no checksum"}.items():
        with pytest.raises(Fault, match=cause):
            fetch(store, version)


def test_a_folder_mirror_may_be_packed_or_unpacked(tmp_path, store_of):
    home = tmp_path / "mirror" / HOST / PROVIDER
    put(home, f"terraform-provider-local_1.0.0_{PLATFORM}.zip", zipped("terraform-provider-local_v1.0.0", TINY))
    put(home, f"2.0.0/{PLATFORM}/terraform-provider-local_v2.0.0_x5", TINY + b"2")
    store = store_of(FolderMirror(tmp_path / "mirror", HOST))
    assert (fetch(store), fetch(store, "2.0.0")) == (TINY, TINY + b"2")


def test_a_failed_download_falls_to_the_next_source(site, tmp_path, store_of):
    put(tmp_path / "mirror" / HOST / PROVIDER, f"1.0.0/{PLATFORM}/terraform-provider-local", TINY + b"mirror")
    store = store_of(publish(site, download_url="/missing.zip"), FolderMirror(tmp_path / "mirror", HOST))
    assert fetch(store).endswith(b"mirror")


def test_a_release_is_fetched_from_another_source_while_one_is_down(site, store_of, dead_registry):
    assert fetch(store_of(dead_registry, publish(site))) == TINY


def test_an_outage_is_a_fault_and_is_remembered_for_a_while(site, store_of, monkeypatch):
    store = store_of(publish(site))
    with monkeypatch.context() as outage, pytest.raises(Fault, match="failed"):
        outage.setattr(site, "verify_request", lambda *_: False)
        store.catalogue.listing(PROVIDER)
    with pytest.raises(Fault, match="failed"):
        store.catalogue.listing(PROVIDER)
    assert site.requests == []
    monkeypatch.setattr(catalogue, "OUTAGE_SECONDS", 0)
    assert fetch(store) == TINY


def test_one_providers_bad_listing_does_not_shut_out_the_others(site, store_of):
    store = store_of(publish(site))
    put(site.folder, "v1/providers/acme/broken/versions", b"<html>")
    with pytest.raises(Fault, match="malformed"):
        store.catalogue.listing("acme/broken")
    assert fetch(store) == TINY


def test_a_stored_binary_is_used_while_its_source_is_down(site, store_of, monkeypatch):
    fetch(store := store_of(publish(site)))
    put(site.folder, ".well-known/terraform.json", b"<html>")
    monkeypatch.setattr(catalogue, "LISTING_SECONDS", 0)
    assert fetch(store) == TINY


def test_users_at_once_share_one_download(site, store_of):
    store = store_of(publish(site, binary=TINY * 5000))
    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(lambda _: fetch(store), range(6))) == {TINY * 5000}
    assert sum(path.endswith(".zip") for path in site.requests) == 1


def test_the_least_recently_used_is_evicted_but_never_one_in_use(site, store_of):
    store = store_of(publish(site, ["1.0.0", "2.0.0", "3.0.0", "4.0.0"]), limit=2.5 * len(TINY))

    def kept():
        return sorted(entry.name.split("-")[3][0] for entry in store.sizes())

    for version in ("1.0.0", "2.0.0", "1.0.0", "3.0.0"):
        fetch(store, version)
    assert kept() == ["1", "3"]
    with store.binary(PROVIDER, "1.0.0"):
        fetch(store, "3.0.0")
        fetch(store, "4.0.0")
        assert kept() == ["1", "4"]


def test_conda_forge_does_not_hand_a_fork_the_originals_binary():
    assert CondaForge().offers("acme/local") == []
    assert "2.2.2" in {offer.version for offer in CondaForge().offers("hashicorp/local")}


def test_sources_come_in_the_order_given(monkeypatch):
    monkeypatch.setenv("TFREPRO_SOURCES", "/srv/mirror, conda-forge,https://mirror.example.com/,registry")
    kinds = [type(source) for source in configured_sources("terraform")]
    assert kinds[:4] == [FolderMirror, CondaForge, NetworkMirror, Registry]
    monkeypatch.setenv("TFREPRO_SOURCES", "condaforge")
    with pytest.raises(BadInput, match="condaforge"):
        configured_sources("terraform")


@pytest.mark.parametrize("place", [54, -84, -5], ids=["data", "method", "end"])
def test_a_network_mirrors_damaged_zip_falls_to_the_next_source(site, tmp_path, store_of, place):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("terraform-provider-local", TINY)
    whole, home = buffer.getvalue(), site.folder / HOST / PROVIDER
    package = {"url": "it.zip", "hashes": [f"zh:{hashlib.sha256(whole).hexdigest()}"]}
    put(home, "index.json", {"versions": {"1.0.0": {}}})
    put(home, "1.0.0.json", {"archives": {PLATFORM: package}})
    put(home, "it.zip", whole[:place] + b"\xff" * 4 + whole[place + 4 :])
    put(tmp_path / "mirror" / HOST / PROVIDER, f"1.0.0/{PLATFORM}/terraform-provider-local", TINY + b"mirror")
    assert fetch(store_of(NetworkMirror(site.url, HOST), FolderMirror(tmp_path / "mirror", HOST))).endswith(b"mirror")


def test_what_a_killed_process_left_is_cleared_and_what_is_in_use_is_not(tmp_path):
    old, new = (f"binaries/entry/.{it}{PARTIAL}" for it in ("old", "new"))
    with scratch.scratch_folder(tmp_path) as in_use:
        for name in (f"{scratch.PREFIX}dead/archive", old, new):
            put(tmp_path, name, b"half")
        os.utime(tmp_path / old, (0, 0))
        scratch.tidy(tmp_path)
        assert {*tmp_path.glob(f"{scratch.PREFIX}*"), *tmp_path.glob("binaries/*/*")} == {in_use, tmp_path / new}
    assert not in_use.exists()
