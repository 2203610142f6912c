import socket

import pytest

from reproductions.engine.host.catalogue import Catalogue
from reproductions.engine.host.config import GB
from reproductions.engine.host.sources.registry import Registry
from reproductions.engine.host.store import Store


@pytest.fixture
def store_of(tmp_path):
    return lambda *sources, limit=GB: Store(Catalogue(list(sources), tmp_path / "listings"), tmp_path / "bin", limit)


@pytest.fixture
def dead_registry():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield Registry(f"http://127.0.0.1:{unheard.getsockname()[1]}")
