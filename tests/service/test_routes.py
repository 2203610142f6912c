"""Every route in the URL map, so that a new one cannot be forgotten."""

import json
import re

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import get_resolver

from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY, issue_event
from tests.service.audited import audited
from tests.service.conftest import filled, routes, work
from tests.service.helpers import person
from tests.service.logged import log_of
from triage import repositories
from triage.deciding import decisions
from triage.models import Issue, Role

METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")
TITLE = "Ours alone"
PUBLIC = {"/healthz", "/login/", "/admin/login/", "/webhooks/github/", "/api/", "/api/docs", "/api/openapi.json"}
OF_A_ROW = re.compile(r"<(?:\w+:)?(?:pk|audit_pk|owner)>")
# These need a row that is costly to make, and go through the same check as their neighbours.
WITHOUT_A_ROW = ("/on/<str:version>/", "/reply", "/reply/", "/fix-check", "/set-aside/")
# By a route's last part. The API refuses a malformed body before it looks at who sent it, which would prove nothing.
BODIES = {
    "<user>": {"role": "viewer"},
    "notes": {"note": "a"},
    "<note_pk>": {"note": "a"},
    "thread": {"title": "a", "posts": ["a"]},
    "erase": {"value": TITLE},
    "decision": {"decision": "decline"},
    "reply": {"digest": "a"},
    "writes": {"digest": "a"},
    "follow-ups": {"kind": "bisect"},
    "build": {"commit": "a" * 40},
    "scenario": {"configurations": {"step1": "locals {}"}},
    "proposals": {"configurations": {"step1": "locals {}"}},
    "audits": {"kind": "breaking-changes"},
}
FILES = {"logs": "log", "fix-check": "binary", "candidate": "binary"}


@pytest.fixture
def paths(deliver, repository, transactional_db):
    """By route, naming real rows."""
    deliver(issue_event(LOCAL_FILE.replace("Docs for", TITLE), number=1))
    work()
    issue, audit = Issue.objects.get(), audited(repository)
    repository.releases.create(tag="1", published_at=issue.received_at)
    log = SimpleUploadedFile("debug.log", log_of().encode())
    person(repository, Role.MAINTAINER).post(f"/reports/{issue.pk}/logs/", {"log": log})
    values = dict(zip(("owner", "name"), repository.owner_and_name, strict=True))
    values |= {"pk": issue.pk, "run_pk": issue.run_id, "log_pk": issue.logs.get().pk, "since": 0, "token_id": 0}
    values |= {"proposal_pk": 0}
    values |= {"audit_pk": audit.pk} | dict.fromkeys(("finding", "finding_pk"), audit.findings.get().pk)
    values |= {"note_pk": issue.activities.create(text="left a private note", note="a").pk}
    values |= {"batch": decisions.decide([issue], decisions.ACCEPT, None)}
    return {
        it: filled(re.sub(r"\(\?P(<\w+>)[^)]*\)|[$^]", r"\1", it), **values)
        for it in routes(get_resolver().url_patterns)
    }


def stored():
    ours = [it for app in ("triage", "reproductions") for it in apps.get_app_config(app).get_models()]
    return {it: list(it.objects.order_by("pk").values_list()) for it in ours}


def ask(client, method, route, path):
    last = route.rpartition("/")[2]
    if method == "POST" and last in FILES:
        return client.post(path, {FILES[last]: SimpleUploadedFile("a", b"a")})
    return client.generic(method, f"{path}?tab=all", json.dumps(BODIES.get(last, {})), "application/json")


def test_every_route_but_the_named_few_turns_the_anonymous_away(paths, settings):
    settings.METRICS_TOKEN, before, anonymous = "a-token-for-the-scraper", stored(), Client()
    assert len(paths) > 150
    for route in paths.keys() - PUBLIC:
        responses = [anonymous.generic(method, paths[route]) for method in METHODS]
        answers = {re.sub(r"^(/admin)?/login/.*", "401", it.get("Location", str(it.status_code))) for it in responses}
        assert answers - {"405"} == {"404" if route.startswith("/api/(") else "401"}, route
    assert stored() == before


def test_no_route_shows_or_changes_anything_for_an_administrator_of_another_repository(paths, repository):
    owner = person(repository, Role.ADMINISTRATOR)
    stranger = person(repositories.register("acme/terraform-provider-local"), Role.ADMINISTRATOR)
    before = stored()
    for route, path in paths.items():
        for method in METHODS:
            stranger.force_login(stranger.user)  # one of the routes signs out
            response = ask(stranger, method, route, path)
            text = response.getvalue().decode(errors="replace").replace(path, "")
            assert not re.search(f"{TITLE}|{LOCAL_REPOSITORY}", text), (method, route)
            if route.startswith("/admin/") and route not in PUBLIC:
                assert response.status_code == 302, (method, route)
            elif OF_A_ROW.search(route):
                is_sent_on = response.get("Location") == paths["/reports/<int:pk>/"]
                assert response.status_code in (404, 405) or is_sent_on, (method, route)
    assert stored() == before
    # Or a 404 would prove nothing.
    missing = [it for it, path in paths.items() if OF_A_ROW.search(it) and owner.get(path).status_code == 404]
    assert [it for it in missing if not it.endswith(WITHOUT_A_ROW)] == []
