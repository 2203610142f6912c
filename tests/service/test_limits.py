"""The limits in docs/reference/limits.md that the service holds. The small rates here stand for the real ones."""

import io
import re
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import get_resolver

from reproductions import builds
from reproductions.engine.model.errors import BadInput
from reproductions.models import Build
from tests.builders import DEEP, VALID
from tests.reports import LOCAL_FILE, issue_event
from tests.service.conftest import filled, routes
from triage.models import Attachment, Comment, Issue
from triage.pages.editor_form import ConfigurationForm
from triage.security import accounts, middleware, rate_limits

MB = 10**6


@pytest.fixture(autouse=True)
def clock(monkeypatch, db):
    now = SimpleNamespace(value=time.monotonic())
    monkeypatch.setattr(rate_limits, "time", SimpleNamespace(monotonic=lambda: now.value))
    for name in ("API_REQUESTS", "SIGN_INS", "WRONG_SECRETS"):
        monkeypatch.setattr(rate_limits, name, 3)
    return now


def with_token(user=None):
    return Client(headers={"Authorization": f"Bearer {accounts.create_token(user or accounts.user_named(None))}"})


def upload(client, path, size):
    """The answer to a form that states this size, and whether any of it was read."""
    body = io.BytesIO(b'--b\r\nContent-Disposition: form-data; name="other"; filename="a"\r\n\r\na\r\n--b--\r\n')
    client.cookies["tfrepro_csrf"] = "a" * 32
    client.handler.enforce_csrf_checks = True
    stated = {"CONTENT_TYPE": "multipart/form-data; boundary=b", "CONTENT_LENGTH": str(size), "wsgi.input": body}
    return client.request(REQUEST_METHOD="POST", PATH_INFO=path, HTTP_X_CSRFTOKEN="a" * 32, **stated), body.tell() > 0


@pytest.mark.parametrize("path", ["/try/", "/reports/1/fix-check/", "/login/", "/admin/login/", "/healthz"])
def test_a_strangers_upload_is_refused_unread(client, path):
    response, was_read = upload(client, path, MB)
    assert (response.status_code, was_read) == (413, False)
    assert "Sign in to send more than 100 kB" in response.text


def test_the_api_reads_no_upload_without_a_token(client):
    response, was_read = upload(client, "/api/reports/1/fix-check", 1000 * MB)
    assert (response.status_code, was_read) == (401, False)


@pytest.mark.parametrize(
    ("path", "largest", "limit"),
    [
        ("/try/", 64 * MB, "64 MB"),
        ("/reports/1/logs/", 64 * MB, "64 MB"),
        ("/api/reports/1/logs", 64 * MB, "64 MB"),
        ("/reports/1/fix-check/", 2000 * MB, "2 GB"),
        ("/r/a/b/audits/", 2000 * MB, "2 GB"),
        ("/api/reports/1/fix-check", 2000 * MB, "2 GB"),
        ("/api/repositories/a/b/audits/candidate", 2000 * MB, "2 GB"),
    ],
)
def test_an_upload_is_read_only_within_its_routes_limit(maintainer, path, largest, limit):
    client = with_token() if path.startswith("/api/") else maintainer
    response, was_read = upload(client, path, largest)
    assert was_read and response.status_code != 413
    response, was_read = upload(client, path, largest + 10 * MB)
    assert (response.status_code, was_read) == (413, False)
    assert f"limit of {limit}" in response.text


def test_every_route_that_is_named_as_taking_a_build_exists():
    resolver = get_resolver()
    assert middleware.TAKE_A_BUILD.issubset({*resolver.reverse_dict, *resolver.namespace_dict["api"][1].reverse_dict})


def test_each_user_has_a_rate_in_the_api(clock):
    api, colleague = with_token(), with_token(User.objects.create_user("colleague"))
    assert [api.get("/api/tokens").status_code for _ in range(4)] == [200, 200, 200, 429]
    clock.value += 20.5
    refused = with_token().get("/api/repositories")
    assert (refused.status_code, refused["Retry-After"]) == (429, "40")
    assert "3 API requests a minute" in refused.json()["detail"]
    assert colleague.get("/api/tokens").status_code == 200
    clock.value += 40
    assert api.get("/api/tokens").status_code == 200


def test_wrong_links_and_tokens_are_slowed_and_right_ones_never(client):
    stranger = Client(headers={"Authorization": "Bearer tfr_wrong"})
    answers = [stranger.get(path) for path in ["/api/tokens", "/login/wrong/"] * 2 + ["/api/tokens"]]
    assert [it.status_code for it in answers] == [401, 302, 401, 429, 429]
    assert [it["Retry-After"] for it in answers[3:]] == ["60", "60"]
    assert with_token().get("/api/tokens").status_code == 200
    assert client.get(accounts.login_path(accounts.user_named(None)))["Location"] == "/"


@pytest.fixture
def known(client):
    """A browser that has signed in, and out."""
    (user := accounts.user_named(None)).set_password("a long one")
    user.save()
    client.get(accounts.login_path(user))
    client.post("/logout/")
    return client


def test_strangers_share_one_rate_of_sign_ins_which_spares_a_known_browser(known):
    paths = ["/login/", "/admin/login/", "/login/github/"]
    assert [Client().post(path).status_code for path in paths * 2] == [200, 200, 302, 429, 429, 429]
    forged = Client()
    forged.cookies[rate_limits.KNOWN_COOKIE] = b"admin".hex()
    assert "too many sign-ins" in forged.post("/login/").text
    assert known.post("/login/", {"username": "admin", "password": "a long one"}).status_code == 302
    assert [known.post("/login/github/").status_code for _ in range(3)] == [302, 302, 429]


def test_a_strangers_guesses_do_not_lock_an_account_out_of_its_own_browser(known, monkeypatch):
    monkeypatch.setattr(rate_limits, "SIGN_INS", 60)
    User.objects.create_user("colleague", password="a long one")
    for name, status in (("colleague", 429), ("admin", 302)):
        guesses = [Client().post("/login/", {"username": name, "password": it}).status_code for it in "abcde"]
        assert guesses[-1] == 429
        assert known.post("/login/", {"username": name, "password": "a long one"}).status_code == status


def test_signed_deliveries_have_no_rate(deliver):
    wrong = [deliver(issue_event(), secret="wrong").status_code for _ in range(5)]
    large = issue_event() | {"padding": "a" * MB}
    assert wrong + [deliver(large).status_code for _ in range(5)] == [403] * 5 + [202] * 5


def scenario(text=VALID, steps=1):
    return {
        "report": LOCAL_FILE,
        "scenario": {"configurations": {"step1": text}, "steps": [{"action": "plan"}] * steps},
    }


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (lambda: {"report": "a" * 27 * MB}, 413, "larger than 25 MB"),
        (lambda: scenario(DEEP), 400, "deeper than the limit of 40"),
        (lambda: scenario(VALID * 2000), 400, "larger than the limit of 100 kB"),
        (lambda: scenario(steps=31), 400, "30 steps"),
    ],
)
def test_the_api_names_the_limit(body, status, cause):
    response = with_token().post("/api/reports", body(), "application/json")
    assert response.status_code == status and cause in response.json()["detail"]


def test_the_editor_refuses_deep_nesting():
    assert "deeper than the limit of 40" in ConfigurationForm({"text": DEEP}).errors["text"][0]


def test_a_fifth_file_and_a_long_filter_are_refused(maintainer):
    assert "4 files at once" in maintainer.post("/try/", {"log": [io.BytesIO(b"a") for _ in range(5)]}).text
    for query in ("a" * 501, "a " * 21):
        assert "500 characters and 20 terms" in with_token().get("/api/reports", {"q": query}).text


def test_a_build_that_unpacks_beyond_the_limit_leaves_nothing(monkeypatch):
    monkeypatch.setattr(builds, "PART", 1000)
    monkeypatch.setattr(builds, "LARGEST", 1500)
    with pytest.raises(BadInput, match="larger than the limit"), Path(sys.executable).open("rb") as program:
        builds.store("a", program)
    assert not Build.objects.exists()


def test_a_thread_has_ten_links_fetched_and_three_hundred_comments_shown(deliver, maintainer):
    deliver(issue_event(LOCAL_FILE + "".join(f"\nhttps://gist.github.com/a/{n:032}" for n in range(11))))
    assert Attachment.objects.count() == 10
    issue = Issue.objects.get()
    Comment.objects.bulk_create(Comment(issue=issue, github_id=n, body="a") for n in range(302))
    assert "2 later comments were read" in maintainer.get(issue.get_absolute_url()).text


@pytest.mark.parametrize("name", ["pk", "audit_pk"])
def test_an_id_too_large_for_the_database_is_not_found(maintainer, monkeypatch, name):
    monkeypatch.setattr(rate_limits, "API_REQUESTS", 3000)
    maintainer.defaults |= with_token().defaults
    paths = [filled(it, **{name: 2**64}) for it in routes(get_resolver().url_patterns) if re.search(f"[<:]{name}>", it)]
    statuses = {send(path).status_code for path in paths for send in (maintainer.get, maintainer.post)}
    assert 404 in statuses and max(statuses) < 500
