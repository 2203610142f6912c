import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from reproductions.engine.host.sandbox import Sandbox
from reproductions.engine.host.store import Store
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.ladder import reproduce
from tests.reports import claim_of, report


@pytest.fixture(scope="session")
def sandbox():
    return Sandbox.find()


@pytest.fixture
def runner():
    return TerraformRunner()


@pytest.fixture
def verdict(runner):
    def run(*arguments, options=None, **sections):
        return reproduce(claim_of(report(*arguments, **sections)), runner, options)

    return run


@pytest.fixture(scope="session")
def terraform_version():
    return TerraformRunner().releases("terraform", "terraform")[-1].version


@pytest.fixture(scope="session")
def terraform_binary(terraform_version):
    with Store.from_environment().binary("terraform", terraform_version) as path:
        yield path


@pytest.fixture(scope="session")
def local_binary():
    with Store.from_environment().binary("hashicorp/local", "2.2.2") as path:
        yield path


@pytest.fixture
def site(tmp_path):
    """A loopback web server for a folder, with the paths that it was asked for."""
    requests = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            requests.append(self.path)

    folder = tmp_path / "site"
    folder.mkdir()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.folder, server.requests, server.url = folder, requests, f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()
