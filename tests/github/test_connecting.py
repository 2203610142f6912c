"""Tokens, the App, and signing in with GitHub."""

from datetime import timedelta

import httpx
import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client
from django.utils import timezone

from tests.github.conftest import NO_CONFIGURATION, issue, make_the_app, poll, settle
from tests.github.routes import APP_SECRETS, APP_SLUG, INSTALLATION, TOKEN
from tests.github.world import USER_IDS
from tests.reports import LOCAL_REPOSITORY, issue_event, signed
from triage import repositories
from triage.models import Connection, Delivery, GitHubJob, Issue, Membership, Repository, Role
from triage.security import encryption

HOOK_SECRET = APP_SECRETS["webhook_secret"]


def everything_stored():
    with connection.cursor() as cursor:
        return repr(
            [cursor.execute(f'SELECT * FROM "{it}"').fetchall() for it in connection.introspection.table_names()]
        )


@pytest.fixture
def installed(hub, maintainer, settings):
    settings.PUBLIC_URL = "http://testserver"
    make_the_app(maintainer, hub, settings)
    hub.install()
    settle(hub, secret=HOOK_SECRET)
    return repositories.register(LOCAL_REPOSITORY, reply_mode="automatic")


def test_a_token_is_checked_before_it_is_stored_and_is_stored_encrypted(hub, repository, maintainer, settings):
    settings.GITHUB_TOKEN = ""
    for wrong, cause in (("wrong", "Bad credentials"), ("two words", "not a token"), (" ", "Paste the token")):
        response = maintainer.post("/connect/", {"action": "token", "token": wrong})
        assert response.status_code == 400
        assert cause in response.text
        assert not Connection.current().has_token
    assert "token-owner" in maintainer.post("/connect/", {"action": "token", "token": f" {TOKEN}\n"}, follow=True).text
    poll(hub)
    assert hub.requests[-1].token == TOKEN
    assert TOKEN not in everything_stored() and repository.webhook_secret not in everything_stored()


def test_credentials_stay_with_the_github_that_they_are_for(hub, maintainer, settings):
    settings.GITHUB_API = settings.GITHUB_TOKEN = ""
    maintainer.post("/connect/", {"action": "site", "site": hub.url})
    maintainer.post("/connect/", {"action": "token", "token": TOKEN})
    assert Connection.current().token == TOKEN
    maintainer.post("/connect/", {"action": "site", "site": "http://127.0.0.1:9/api/v3"})
    assert (Connection.current().api, Connection.current().token) == ("http://127.0.0.1:9/api/v3", "")


def test_the_app_is_made_installed_and_answers_under_its_own_name(hub, installed):
    assert hub.manifest["hook_attributes"]["url"] == "http://testserver/webhooks/github/"
    assert (installed.installation_id, installed.github_id) == (INSTALLATION, 4242)
    hub.gists["1234"] = {"log.txt": "Error: It broke"}
    hub.open_issue(f"{NO_CONFIGURATION}\n\nhttps://gist.github.com/a/1234")
    settle(hub, secret=HOOK_SECRET)
    assert (len(hub.comments_on(1, f"{APP_SLUG}[bot]")), issue().attachments.get().log) == (1, "Error: It broke")
    assert len(hub.asked("access_tokens")) == 1
    stored = everything_stored()
    assert not any(it in stored for it in ("PRIVATE KEY", "ghs_", HOOK_SECRET, APP_SECRETS["client_secret"]))


def test_with_no_public_address_the_app_has_no_webhook_and_is_found_by_asking(hub, maintainer, settings):
    assert not {"hook_attributes", "default_events"} & set(make_the_app(maintainer, hub, settings))
    maintainer.get(httpx.get(f"{hub.url}/apps/{APP_SLUG}/installations/new").headers["location"])
    poll(hub)
    assert Repository.objects.get().installation_id == INSTALLATION
    body, headers = signed(issue_event(), "")
    assert Client().post("/webhooks/github/", body, "application/json", headers=headers).status_code == 403


def test_an_answer_from_github_that_was_not_begun_here_makes_no_app(hub, maintainer):
    maintainer.post("/connect/", {"action": "app"})
    assert maintainer.get("/connect/app/", {"code": "a", "state": "guessed"}).status_code == 400
    assert hub.requests == []


def test_an_installations_token_is_renewed_before_it_expires_and_when_it_is_refused(hub, installed):
    hub.logins.clear()
    hub.token_lifetime = timedelta(minutes=1)
    poll(hub)
    assert (sum(it.status == 401 for it in hub.requests), GitHubJob.objects.count()) == (1, 0)
    assert len(hub.asked("access_tokens")) > 3


def test_a_reply_outlasts_the_app_being_uninstalled(hub, installed):
    hub.install(False)
    hub.open_issue(NO_CONFIGURATION)
    settle(hub, secret=HOOK_SECRET)
    assert (issue().repository.installation_id, hub.comments) == (None, {})
    assert "no token or App" in GitHubJob.objects.get().fault
    hub.install()
    settle(hub, secret=HOOK_SECRET)
    assert len(hub.comments) == 1


def test_what_the_app_hears_from_other_repositories_is_not_kept(hub, installed):
    hub.name, hub.id = "acme/secret-plans", 5
    hub.open_issue(NO_CONFIGURATION)
    settle(hub, secret=HOOK_SECRET)
    assert (Issue.objects.count(), Delivery.objects.get(event="issues").payload) == (0, "{}")


def signed_in_as(hub, login):
    hub.browsing_as, browser = login, Client()
    there = browser.post("/login/github/")["Location"]
    browser.page = browser.get(httpx.get(there).headers["location"], follow=True)
    return browser


@pytest.fixture
def sign_in(installed, maintainer):
    assert Client().post("/login/github/")["Location"] == "/login/"
    maintainer.post("/connect/", {"action": "allow-sign-in"})


@pytest.mark.parametrize(
    ("permission", "is_private", "role"),
    [
        ("admin", False, Role.ADMINISTRATOR),
        ("write", False, Role.MAINTAINER),
        ("triage", False, Role.MAINTAINER),
        ("read", True, Role.VIEWER),
        ("read", False, None),
        ("", True, None),
    ],
)
def test_an_account_and_its_role_follow_the_permission(hub, sign_in, permission, is_private, role):
    hub.roles["octo"], hub.is_private = permission, is_private
    poll(hub)
    browser = signed_in_as(hub, "octo")
    assert [(str(it.user), it.role) for it in Membership.objects.all()] == [("octo", role)] * bool(role)
    assert (browser.get("/").status_code, User.objects.count()) == ((200, 2) if role else (302, 1))
    assert role or "octo has no role" in browser.page.text
    assert "ghu_" not in everything_stored()


def test_a_github_login_does_not_take_the_account_of_the_same_name(hub, sign_in):
    hub.roles["admin"] = "triage"
    users = {signed_in_as(hub, "admin").page.context["user"] for _ in range(2)}
    assert [(it.is_superuser, it.username[:6]) for it in users] == [(False, "admin-")]


@pytest.mark.parametrize("how", ["removed", "login taken by another", "github unreachable"])
def test_access_ends_with_the_permission(hub, sign_in, installed, how):
    hub.roles["octo"] = "admin"
    browser = signed_in_as(hub, "octo")
    assert browser.get(installed.get_absolute_url()).status_code == 200
    Membership.objects.update(checked_at=timezone.now() - timedelta(hours=25 if how == "github unreachable" else 2))
    {
        "removed": hub.roles.clear,
        "login taken by another": lambda: USER_IDS.update(octo=USER_IDS["octo"] + 1000),
        "github unreachable": lambda: hub.trouble("", 503, times=99),
    }[how]()
    poll(hub)
    assert browser.get(installed.get_absolute_url()).status_code == 404


def test_there_is_no_other_way_to_sign_up(hub, sign_in):
    assert Client().post("/accounts/signup/", {"username": "a"}).status_code == 404
    assert "did not confirm" in Client().get("/login/github/callback/", {"code": "a", "state": "b"}, follow=True).text
    hub.trouble("permission", 503)
    assert "could not be checked" in signed_in_as(hub, "octo").page.text
    assert User.objects.count() == 1


def test_a_lost_key_is_named_and_a_new_secret_mends_it(hub, repository, maintainer):
    Repository.objects.update(sealed_webhook_secret=encryption.seal("a")[:-8] + "AAAAAAA=")
    assert "encrypted with another key" in maintainer.get("/status/").text
    body, headers = signed(issue_event(), "a")
    assert Client().post("/webhooks/github/", body, "application/json", headers=headers).status_code == 403
    maintainer.post(repository.get_absolute_url(), {"action": "secret"})
    assert "another key" not in maintainer.get("/status/").text


@pytest.mark.postgresql
def test_a_secret_from_before_encryption_still_signs(transactional_db):
    old = MigrationExecutor(connection).migrate([("triage", "0007_secret_replaced_at")]).apps
    old.get_model("triage", "Repository").objects.create(full_name=LOCAL_REPOSITORY, webhook_secret="the old secret")
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())
    body, headers = signed(issue_event(), "the old secret")
    assert Client().post("/webhooks/github/", body, "application/json", headers=headers).status_code == 202
    assert "the old secret" not in everything_stored()
