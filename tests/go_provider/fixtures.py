"""The toy provider's history and its three releases, for any test."""

import hashlib
import os
import subprocess
import tempfile
from pathlib import Path

import pytest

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
    """It is kept in the cache under the hash of the history, since compiling takes minutes."""
    key = hashlib.sha256(toy.commits["v1.2.0"].encode()).hexdigest()[:16]
    mirror = cache_folder() / "tests" / f"toy-{key}"
    for release in history.RELEASES:
        home = mirror / "registry.terraform.io" / history.PROVIDER / release / PLATFORM
        if not (binary := home / f"terraform-provider-toy_v{release}").exists():
            home.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=mirror.parent) as scratch:
                _build(toy, release, Path(scratch)).replace(binary)
    return mirror


def _build(toy, release, scratch):
    toy.git("clone", "--branch", f"v{release}", ".", scratch / "tree")
    command = ["go", "build", "-trimpath", "-buildvcs=false", "-o", scratch / "provider", "."]
    subprocess.run(command, cwd=scratch / "tree", env=os.environ | {"CGO_ENABLED": "0"}, check=True)
    return scratch / "provider"
