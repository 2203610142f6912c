"""What the pages say when GitHub no longer lets tfrepro in, and the ways back."""

import re
from datetime import timedelta

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

from reproductions.models import Run
from tests.github import routes
from tests.github.conftest import NO_CONFIGURATION, issue, make_the_app, poll, settle
from tests.github.routes import TOKEN, TOKEN_OWNER
from tests.reports import LOCAL_REPOSITORY
from triage import github_jobs, repositories
from triage.github import rounds
from triage.github.errors import Refused
from triage.ingest import imports
from triage.models import Connection, Delivery, GitHubJob, Issue, Repository, Role
from triage.security import encryption


def badges(text):
    return re.findall(r'class="badge[^"]*">([^<]+)', text)


def standing(client):
    """Of the one repository, on Status."""
    row = client.get("/status/").text.partition('id="repositories"')[2]
    return badges(row)[0], row


def pem(key):
    form = serialization.PrivateFormat.TraditionalOpenSSL
    return key.private_bytes(serialization.Encoding.PEM, form, serialization.NoEncryption()).decode()


@pytest.fixture
def installed(hub, maintainer, settings):
    make_the_app(maintainer, hub, settings)
    hub.install()
    repository = repositories.register(LOCAL_REPOSITORY)
    poll(hub)
    assert standing(maintainer)[0] == "Fine"
    return repository


def test_a_revoked_token_is_said_to_be_and_a_new_one_mends_it(hub, repository, maintainer, settings):
    settings.GITHUB_TOKEN = ""
    maintainer.post("/connect/", {"action": "token", "token": TOKEN})
    poll(hub)
    assert standing(maintainer)[0] == "Fine"
    hub.logins = {"second": TOKEN_OWNER}
    poll(hub)
    page = maintainer.get("/connect/").text
    assert (standing(maintainer)[0], badges(page), 'name="token"' in page) == ("Fault", ["Fault", "Fault"], True)
    assert "is reached" not in maintainer.get(repository.get_absolute_url()).text
    maintainer.post("/connect/", {"action": "token", "token": "second"})
    settle(hub)
    assert (standing(maintainer)[0], badges(maintainer.get("/connect/").text)) == ("Fine", ["Given"])


def test_forgetting_a_revoked_token_mends_a_public_repository(hub, repository, maintainer, settings):
    settings.GITHUB_TOKEN = ""
    maintainer.post("/connect/", {"action": "token", "token": TOKEN})
    hub.logins = {}
    poll(hub)
    maintainer.post("/connect/", {"action": "forget-token"})
    settle(hub)
    assert standing(maintainer)[0] == "Fine"


def test_a_refused_reply_shows_a_revoked_token_from_the_environment_before_any_poll(
    hub, automatic, maintainer, settings
):
    poll(hub)
    hub.logins = {"second": TOKEN_OWNER}
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    badge, row = standing(maintainer)
    assert (badge, "TFREPRO_GITHUB_TOKEN" in row) == ("Fault", True)
    assert badges(maintainer.get("/connect/").text)[0] == "Fault"
    settings.GITHUB_TOKEN = "second"
    github_jobs.retry(GitHubJob.objects.all())  # as a restart does
    settle(hub)
    assert (standing(maintainer)[0], len(hub.comments)) == ("Fine", 1)


def test_a_token_that_was_restored_without_its_key_is_asked_for_again(hub, repository, maintainer, settings):
    settings.GITHUB_TOKEN = ""
    maintainer.post("/connect/", {"action": "token", "token": TOKEN})
    poll(hub)
    Connection.objects.update(sealed_token=encryption.seal(TOKEN)[:-8] + "AAAAAAA=")
    assert (standing(maintainer)[0], "Given" in badges(maintainer.get("/connect/").text)) == ("Fault", False)
    maintainer.post("/connect/", {"action": "token", "token": TOKEN})
    assert standing(maintainer)[0] == "Fine"


@pytest.mark.parametrize("way", ["page", "environment", "app"])
def test_credentials_end_the_anonymous_pace(hub, repository, maintainer, settings, way):
    settings.GITHUB_TOKEN = ""
    poll(hub)
    if way == "page":
        maintainer.post("/connect/", {"action": "token", "token": TOKEN})
    elif way == "app":
        make_the_app(maintainer, hub, settings)
        hub.install()
        maintainer.get("/connect/installed/")
    else:
        settings.GITHUB_TOKEN = TOKEN
    hub.undelivered.clear()
    settle(hub)
    hub.open_issue(NO_CONFIGURATION)
    hub.undelivered.clear()
    Repository.objects.update(polled_at=timezone.now() - timedelta(seconds=settings.POLL_SECONDS))
    github_jobs.sweep()
    settle(hub, run=False)
    assert Issue.objects.count() == 1


def test_an_app_that_is_suspended_or_uninstalled_is_no_longer_fine(hub, installed, maintainer):
    hub.is_installed, hub.logins = False, {}
    poll(hub)
    assert standing(maintainer)[0] == "Fault"
    maintainer.post("/status/", {"retry": ""})
    settle(hub)
    badge, row = standing(maintainer)
    assert (badge, "not installed on it, or is suspended" in row, hub.requests[-1].status) == ("Fault", True, 304)
    hub.is_installed = True
    poll(hub)
    assert standing(maintainer)[0] == "Fine"


def test_an_apps_revoked_key_can_be_replaced(hub, installed, maintainer, monkeypatch):
    old, new = routes.app_key(), rsa.generate_private_key(65537, 2048)
    monkeypatch.setattr(routes, "app_key", lambda: new)
    hub.logins.clear()
    poll(hub)
    assert (standing(maintainer)[0], badges(maintainer.get("/connect/").text)[0]) == ("Fault", "Fault")
    for wrong, cause in ((pem(old), "answered 401"), ("a key", "not a private key")):
        response = maintainer.post("/connect/", {"action": "app-key", "key": wrong})
        assert (response.status_code, cause in response.text, "BEGIN RSA" in response.text) == (400, True, False)
    maintainer.post("/connect/", {"action": "app-key", "key": pem(new).replace("\n", "\r\n")})
    settle(hub)
    assert (standing(maintainer)[0], badges(maintainer.get("/connect/").text)) == ("Fine", ["Made"])


def test_a_repository_that_does_not_exist_is_not_reached_and_not_importing(hub, maintainer):
    repository = repositories.register("acme/terraform-provider-typo")
    address = repository.get_absolute_url()
    assert "is reached" not in maintainer.get(address).text
    maintainer.post(address, {"action": "import"})
    settle(hub)
    page = maintainer.get(address).text
    assert ("is reached" in page, "Importing" in page, "every 2s" in page) == (False, False, False)
    assert "GitHub has no repository" in page
    assert (standing(maintainer)[0], imports.import_progress(repository).is_running) == ("Fault", False)


def test_an_import_that_was_refused_goes_on_once_the_repository_is_seen_again(hub, repository, maintainer, settings):
    settings.GITHUB_TOKEN = ""
    hub.add_old_issue(1, NO_CONFIGURATION)
    poll(hub)
    hub.is_private = True
    with pytest.raises(Refused):
        rounds.import_all(repository, lambda: None, lambda *_: None)
    repository.refresh_from_db()
    assert (standing(maintainer)[0], imports.import_progress(repository).is_running) == ("Fault", False)
    hub.is_private = False
    poll(hub)
    assert (standing(maintainer)[0], Issue.objects.count()) == ("Fine", 1)


def test_an_outage_is_neither_fine_nor_a_fault_of_the_credentials(hub, repository, maintainer):
    poll(hub)
    hub.trouble("", 503)
    poll(hub)
    assert (standing(maintainer)[0], badges(maintainer.get("/connect/").text)[0]) == ("Waiting", "Given")


@pytest.mark.postgresql
def test_removing_a_repository_says_what_goes_and_takes_its_name(hub, repository, maintainer):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    maintainer.post(f"/reports/{issue().pk}/notes/", {"text": "Ours"})
    other, address = repositories.register("acme/other"), repository.get_absolute_url()
    assert 'value="remove"' in maintainer.get(address).text
    asked = maintainer.post(address, {"action": "remove"}).text
    assert "1 issue or pull request" in asked and "1 run" in asked and "Nothing on GitHub" in asked
    assert maintainer.post(address, {"action": "remove", "name": "acme/other"}).status_code == 400

    repositories.give_role(repository, user := User.objects.create_user("ann"), Role.ADMINISTRATOR)
    (browser := Client()).force_login(user)
    assert browser.post(address, {"action": "remove", "name": str(repository)}).status_code == 403
    assert Issue.objects.count() == 1

    assert "is removed" in maintainer.post(address, {"action": "remove", "name": str(repository)}, follow=True).text
    assert list(Repository.objects.all()) == [other]
    assert [it.objects.count() for it in (Issue, Run, Delivery, GitHubJob)] == [0, 0, 0, 0]
    assert hub.writes == []
