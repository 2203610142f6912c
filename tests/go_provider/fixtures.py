"""The toy provider's history and its three releases, for any test."""

from pathlib import Path

import pytest

from reproductions.engine.host.building import GoBuilder
from reproductions.engine.host.clone import open_clone
from reproductions.engine.host.config import PLATFORM, cache_folder
from tests.go_provider import history


@pytest.fixture(scope="session")
def toy_history(tmp_path_factory):
    """Shared, so clone it before you check anything out."""
    return history.make(tmp_path_factory.mktemp("toy"))


@pytest.fixture(scope="session")
def toy_mirror(toy_history):
    return mirror_of(toy_history)


@pytest.fixture
def toy_releases(toy_mirror, monkeypatch):
    """Makes the releases available to a test that is marked real."""
    monkeypatch.setenv("TFREPRO_SOURCES", f"{toy_mirror},conda-forge")
    return toy_mirror


def mirror_of(toy):
    """It is kept in the cache under the last commit's hash, which covers all the source, since compiling is slow."""
    mirror = cache_folder() / "tests" / f"toy-{toy.commits['v1.2.0'][:16]}"
    for release in history.RELEASES:
        home = mirror / "registry.terraform.io" / history.PROVIDER / release / PLATFORM
        if not (binary := home / f"terraform-provider-toy_v{release}").exists():
            with open_clone(toy.folder) as clone:
                builder = GoBuilder(clone, history.REPOSITORY, is_trusted=True)
                with builder.build(toy.commits[f"v{release}"]) as built:
                    assert not built.failure, built.failure
                    home.mkdir(parents=True, exist_ok=True)
                    Path(built.binary).replace(binary)
    return mirror
