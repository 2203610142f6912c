import math
import threading
import uuid
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.conf import settings

from reproductions.engine.host.sandbox import Sandbox
from reproductions.engine.host.store import Store
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.model.profile import profile_for
from reproductions.engine.reproduce import reproduce
from reproductions.engine.reproduce.budget import Budget
from tests import postgres
from tests.commands import Commands
from tests.model_server import model_server
from tests.reports import claim_of, report
from tests.scripted.runner import ScriptedRunner
from triage.security import rate_limits

pytest_plugins = ["tests.scripted.plugin", "tests.go_provider.fixtures"]


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also the tests marked full; on PostgreSQL, all that use it")


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[it for it in items if not _applies(it)])
    items[:] = filter(_applies, items)
    for item in items:
        if item.get_closest_marker("full") and not config.getoption("full"):
            item.add_marker(pytest.mark.skip(reason="It runs with --full."))


def _applies(item):
    if item.config.getoption("recordings") != "play" and item.get_closest_marker("real"):
        return False  # it has no recordings to look after
    if not settings.ON_POSTGRESQL:
        return True
    has_a_database = bool({"_django_db_helper", "new_database"} & _fixtures_of(item))
    return has_a_database and bool(item.config.getoption("full") or item.get_closest_marker("postgresql"))


def _fixtures_of(item):
    return {*item.fixturenames, *(["_django_db_helper"] if item.get_closest_marker("django_db") else [])}


@pytest.fixture(autouse=True)
def fresh_rates(monkeypatch):
    monkeypatch.setattr(rate_limits, "_windows", {})


@pytest.fixture(autouse=True)
def searches_by_tries_alone(monkeypatch):
    """Or a slow machine would record fewer tries than a fast one plays."""
    monkeypatch.setattr("reproductions.engine.reproduce.searching.Budget", lambda _: Budget(math.inf))


@pytest.fixture
def without_the_echo(monkeypatch):
    """For a test of what only a log settles, on google."""
    monkeypatch.setitem(vars(profile_for("hashicorp/google")), "stand_in", "")


@pytest.fixture(scope="session")
def postgresql():
    with postgres.running() as server:
        yield server


@pytest.fixture(scope="session")
def new_database(request):
    """Gives the variables that put an Install on an empty database of the kind under test."""
    if not settings.ON_POSTGRESQL:
        return dict
    server = request.getfixturevalue("postgresql")
    return lambda: {"DATABASE_URL": server.create(uuid.uuid4().hex)}


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    if settings.ON_POSTGRESQL:
        settings.DATABASES["default"]["PORT"] = request.getfixturevalue("postgresql").port


@pytest.fixture(scope="session")
def sandbox():
    return Sandbox.find()


@pytest.fixture(autouse=True)
def new_runner(request, monkeypatch):
    """The kind of runner that the test, the service and the command line get."""
    kind = TerraformRunner if request.node.get_closest_marker("real") else ScriptedRunner
    monkeypatch.setattr("reproductions.tasks.new_runner", kind)
    monkeypatch.setattr("tfrepro.runner.TerraformRunner", kind)
    return kind


@pytest.fixture
def runner(new_runner):
    with new_runner() as it:
        yield it


@pytest.fixture
def verdict(new_runner):
    def run(*arguments, options=None, **sections):
        return reproduce(claim_of(report(*arguments, **sections)), new_runner(), options)

    return run


@pytest.fixture
def commands(tmp_path):
    return Commands(tmp_path)


@pytest.fixture
def terraform_version(new_runner):
    return new_runner().releases("terraform", "terraform")[-1].version


@pytest.fixture(scope="session")
def terraform_binary():
    newest = TerraformRunner().releases("terraform", "terraform")[-1].version
    with Store.from_environment().binary("terraform", newest) as path:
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


@pytest.fixture
def model(monkeypatch):
    """A scripted language model, which is set as the install's."""
    with model_server() as server:
        for name, value in server.variables.items():
            monkeypatch.setenv(name, value)
        yield server
