"""A stand-in's packages, from a loopback server in conda-forge's place."""

import hashlib
import io
import re
import tarfile
from dataclasses import replace

import pytest

from reproductions.engine.host.packages import PackageStore, digest_of_package
from reproductions.engine.host.sources.conda import CondaPackages
from reproductions.engine.model.errors import Fault, NoStandIn
from tests.host.publishers import put
from tfrepro.doctor import checks


@pytest.fixture
def offering(site, tmp_path, monkeypatch):
    monkeypatch.setenv("TFREPRO_CACHE", str(tmp_path / "cache"))

    def offer(files_by_version, **changes):
        builds = []
        for version, files in files_by_version.items():
            with tarfile.open(fileobj=(archive := io.BytesIO()), mode="w:bz2") as contents:
                for name, content in files.items():
                    entry = tarfile.TarInfo(name)
                    entry.size = len(content)
                    contents.addfile(entry, io.BytesIO(content))
            put(site.folder, f"{version}.tar.bz2", archive.getvalue())
            url = f"{site.url}/{version}.tar.bz2"
            sha256 = hashlib.sha256(archive.getvalue()).hexdigest()
            builds.append({"version": version, "build": 0, "url": url, "sha256": sha256, "published": None} | changes)
        monkeypatch.setattr(CondaPackages, "_builds", lambda *_: builds)
        return PackageStore.of()

    return offer


def test_a_package_is_fetched_once_and_again_if_a_file_has_gone(offering, site):
    store = offering({"17.2": {"bin/server": b"one", "share/data": b"two", "info/index.json": b"{}"}})
    for _ in range(2):
        with store.binary("server", "17.2") as folder:
            assert sorted(it.name for it in folder.rglob("*")) == ["bin", "data", "server", "share"]
    assert len(site.requests) == 1
    (folder / "share" / "data").unlink()
    with store.binary("server", "17.2") as folder:
        assert (folder / "share" / "data").read_bytes() == b"two"


def test_packages_count_against_the_cap_and_stay_while_in_use(offering):
    store = replace(offering({f"1.{it}": {"bin/server": bytes(1000 + it)} for it in range(3)}), limit=1500)
    with store.binary("server", "1.0") as first, store.binary("server", "1.1") as second:
        assert list(store.sizes().values()) == [1000, 1001]
        assert digest_of_package(first) != digest_of_package(second)
    with store.binary("server", "1.2"):
        assert list(store.sizes().values()) == [1002]


@pytest.mark.parametrize(
    ("files", "changes", "cause"),
    [({"bin/server": b"a"}, {"sha256": "0" * 64}, "Checksum mismatch"), ({"../out": b"a"}, {}, "leads out")],
)
def test_a_bad_package_is_refused_and_leaves_nothing(offering, files, changes, cause):
    store = offering({"1.0": files}, **changes)
    with pytest.raises(Fault, match=cause), store.binary("server", "1.0"):
        pass
    assert not store.sizes()


def test_an_install_without_conda_forge_does_not_ask_it(monkeypatch, tmp_path):
    monkeypatch.setenv("TFREPRO_SOURCES", str(tmp_path))
    with pytest.raises(NoStandIn, match="TFREPRO_SOURCES"):
        PackageStore.of()
    check = next(it for it in checks() if it.name == "stand-ins")
    assert check.status == "warning"
    assert re.search(r"Ready .*moto.*Unavailable: .*vault.*TFREPRO_SOURCES leaves out", check.detail)
    assert next(it for it in checks() if it.name == "go").status == "warning"
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "need git" in next(it for it in checks() if it.name == "go").detail
