import json
import re
from datetime import timedelta
from functools import partial
from html import unescape

import httpx
import pytest
from django.test import Client
from django.utils import timezone

from reproductions import runs, tasks
from reproductions.engine.host.store import Store
from tests.github import building, pulls, standin  # noqa: F401
from tests.github.routes import TOKEN
from tests.reports import LOCAL_REPOSITORY, report, signed
from tests.service.conftest import maintainer, take_in  # noqa: F401
from triage import github_jobs, repositories
from triage.github import app, worker
from triage.models import Connection, GitHubJob, Issue, Quota, Reply, Repository

# It needs information, which takes no Terraform to say: with no error quoted, there is nothing to search for.
NO_CONFIGURATION = report("local 2.2.2", title="local_file fails", actual="It broke.")


@pytest.fixture
def hub(settings, transactional_db):
    with standin.running() as running:
        settings.GITHUB_API, settings.GITHUB_TOKEN = running.url, TOKEN
        settings.GITHUB_SECONDS_BETWEEN_WRITES = 0
        app._tokens.clear()
        yield running


@pytest.fixture
def repository(hub):
    return repositories.register(LOCAL_REPOSITORY)


@pytest.fixture
def automatic(hub):
    return repositories.register(LOCAL_REPOSITORY, reply_mode="automatic")


@pytest.fixture
def own_clones(monkeypatch, tmp_path):
    """Or each test would leave one in the shared cache."""

    class OwnStore(Store):
        @classmethod
        def from_environment(cls):
            shared = Store.from_environment()
            return cls(shared.catalogue, tmp_path / "clones", shared.limit)

    monkeypatch.setattr("reproductions.engine.host.fetching.Store", OwnStore)
    return tmp_path / "clones"


@pytest.fixture
def source(hub, automatic, own_clones, tmp_path, monkeypatch):
    """Of a repository that has been polled. Its builder is scripted."""
    repositories.register(automatic.full_name, "hashicorp/random")
    it = building.served_by(hub, tmp_path / "source")
    monkeypatch.setattr("reproductions.source_tasks.new_builder", partial(building.ScriptedBuilder, it))
    hub.roles["maintainer"] = "write"
    poll(hub)
    return it


def settle(hub, run=True, secret=None):
    """Delivers what GitHub has to tell, and does every worker's part, until nothing is due."""
    while True:
        for event, payload in hub.deliveries():
            body, headers = signed(payload, secret or Repository.objects.get().webhook_secret, event)
            assert Client().post("/webhooks/github/", body, "application/json", headers=headers).status_code == 202
        take_in()
        if worker.do_next():
            continue
        if not (leased := run and runs.lease_next("verdicts@test")):
            return
        tasks.execute(leased)


def poll(hub, run=False):
    """With every delivery missed."""
    hub.undelivered.clear()
    Repository.objects.update(next_poll_at=timezone.now())
    github_jobs.sweep()
    settle(hub, run)


def let_time_pass(hub):
    Quota.objects.exclude(paused_until=None).update(paused_until=timezone.now())
    Reply.objects.exclude(posting_at=None).update(posting_at=timezone.now() - timedelta(hours=1))
    GitHubJob.objects.exclude(due_at=None).update(due_at=timezone.now())
    settle(hub)


def issue(number=1):
    return Issue.objects.get(number=number)


def timeline(number=1):
    return list(issue(number).activities.values_list("text", flat=True))


def make_the_app(client, hub, settings):
    """As a browser would."""
    settings.GITHUB_TOKEN = ""
    page = client.post("/connect/", {"action": "app", "organisation": "acme"}).text
    target, manifest = (unescape(it) for it in re.search(r'action="(http[^"]+)".*\n.*value="([^"]+)"', page).groups())
    back = httpx.post(target, data={"manifest": manifest}).headers["location"]
    assert client.get(back)["Location"] == "/connect/"
    assert Connection.current().app_id
    return json.loads(manifest)
