import re

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client
from django.urls import get_resolver

from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY, issue_event
from tests.service.audited import audited
from tests.service.conftest import filled, routes, take_in, work
from tests.service.helpers import person
from triage import repositories
from triage.deciding import decisions
from triage.models import Issue, Membership, Role
from triage.security import accounts

TITLE = "Ours alone"


def every_path(issue, **more):
    owner, name = LOCAL_REPOSITORY.split("/")
    own = (
        it
        for it in routes(get_resolver().url_patterns)
        if not re.match("/admin/.|/log|/webhooks|/healthz|/metrics|/api/", it)
    )
    audit = issue.repository.audits.get()
    more |= {"audit_pk": audit.pk, "finding_pk": audit.findings.get().pk}
    return {it: filled(it, pk=issue.pk, run_pk=issue.run_id, owner=owner, name=name, since=0, **more) for it in own}


@pytest.fixture
def issue(deliver, maintainer, transactional_db):
    deliver(issue_event(LOCAL_FILE.replace("Docs for", TITLE), number=1))
    work()
    issue = Issue.objects.get()
    audited(issue.repository)
    issue.repository.releases.create(tag="1", published_at=issue.received_at)
    maintainer.post(f"/reports/{issue.pk}/notes/", {"note": "Between us"})
    return issue


def test_no_route_shows_or_changes_an_issue_for_an_administrator_of_another_repository(issue, maintainer):
    stranger = person(repositories.register("acme/terraform-provider-local"), Role.ADMINISTRATOR)
    own = stranger.post("/try/", {"report": LOCAL_FILE, "provider": "hashicorp/local"})["Location"]
    work()
    batch = decisions.decide([issue], decisions.ACCEPT, None)
    for route, path in (every_path(issue, batch=batch) | {"own": own}).items():
        for response in (
            stranger.get(path, {"tab": "all"}),
            stranger.post(path, {"action": "decline", "issue": issue.pk}),
        ):
            assert not re.search(f"{TITLE}|{LOCAL_REPOSITORY}", response.getvalue().decode().replace(path, "")), path
            is_refused = response.status_code in (404, 405) or response.get("Location") == f"/reports/{issue.pk}/"
            assert is_refused or not re.search("<(?:int:pk|int:audit_pk|str:owner|owner)>", route), path
    assert Issue.objects.get(pk=issue.pk).decision == "accepted"
    assert "1 duplicate" not in Issue.objects.get(pk=issue.pk).assessment["points"]
    assert TITLE in maintainer.get(own).text
    assert stranger.get("/admin/").status_code == 302


def test_a_viewer_reads_all_but_notes_and_changes_nothing(issue, repository):
    viewer, activities = person(repository, Role.VIEWER), issue.activities.count()
    batch = decisions.decide([issue], decisions.ACCEPT, None)
    refused = set()
    for route, path in every_path(issue, batch=batch).items():
        shown, posted = viewer.get(path), viewer.post(path, {"action": "decline", "issue": issue.pk, "note": "a"})
        assert b"Between us" not in shown.getvalue()
        assert shown.status_code in (200, 204, 302, 403, 405), path
        refused |= {route.rpartition(">")[2]} if 403 in (shown.status_code, posted.status_code) else set()
    assert refused >= {
        "/run/",
        "/cancel/",
        "/facts/",
        "/notes/",
        "/logs/",
        "/remove/",
        "/decide/",
        "/steps/",
        "/reply/",
        "/follow-ups/",
        "/others/",
        "/audits/",
        "/import/",
        "/fix-check/",
        "/connect/app/",
        "/try/",
        "/status/",
        "/connect/",
        "/",
    }
    assert (Issue.objects.get().decision, issue.activities.count()) == ("accepted", activities + 1)


def test_only_an_administrator_gives_roles(issue, repository):
    path, colleague = repository.get_absolute_url(), person(repository, Role.MAINTAINER)
    assert "Between us" in colleague.get(issue.get_absolute_url()).text
    promotion = {"action": "member", "username": colleague.user.username, "role": Role.ADMINISTRATOR}
    assert colleague.post(path, promotion).status_code == 403
    administrator = person(repository, Role.ADMINISTRATOR)
    assert "no such account" in administrator.post(path, promotion | {"username": "nobody"}).text
    administrator.post(path, promotion)
    assert colleague.get(path).status_code == 200
    administrator.post(path, {"action": f"remove-{colleague.user.memberships.get().pk}"})
    assert colleague.get(issue.get_absolute_url()).status_code == 404


@pytest.mark.parametrize("path", ["/login/", "/admin/login/"])
def test_guessing_locks_the_password_but_not_a_link(maintainer, path):
    maintainer.post("/account/", {"new_password1": "a long one", "new_password2": "a long one"})
    assert Client().post(path, {"username": "admin", "password": "a long one"}).status_code == 302
    statuses = [
        Client().post(path, {"username": "admin", "password": it}).status_code for it in [*"abcde", "a long one"]
    ]
    assert statuses == [200] * 4 + [429] * 2
    assert Client().get(accounts.login_path(User.objects.get()))["Location"] == "/"


@pytest.mark.postgresql
def test_what_was_there_before_roles_is_still_seen_and_found(transactional_db, client):
    old = MigrationExecutor(connection).migrate([("triage", "0004_edits")]).apps
    repository = old.get_model("triage", "Repository").objects.create(full_name=LOCAL_REPOSITORY)
    for number, state in ((1, "open"), (2, "closed")):
        old.get_model("triage", "Issue").objects.create(
            repository=repository, number=number, state=state, title="Zebra"
        )
    user = User.objects.create_user("colleague")
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())
    take_in()
    client.force_login(user)
    assert client.get("/", {"q": "zebra"}).context["listing"].counts == {"decide": 1, "done": 1, "all": 2}
    assert Membership.objects.get().role == Role.MAINTAINER
