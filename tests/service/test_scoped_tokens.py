"""A token that can only read and propose, in some repositories and for so long."""

import re
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from reproductions import runs
from reproductions.models import Run
from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY
from tests.service.conftest import all_that_is_stored, take_in
from tests.service.helpers import Api, person
from tests.service.test_proposals import CONFIGURATION, HIT, MISS, end, issue, propose, unsettled  # noqa: F401
from tests.service.test_routes import METHODS, OF_A_ROW, TITLE, ask, paths, stored  # noqa: F401
from triage import repositories
from triage.models import Credential, Issue, Role
from triage.security import accounts

pytestmark = pytest.mark.django_db(transaction=True)

BODY = {"configurations": {"step1": CONFIGURATION}}
OF_A_REPORT = ["", "/thread", "/brief", "/proposals", "/runs"]
OF_A_REPORT += [f"/runs/<run_pk>{it}" for it in ("", "/attempts", "/download", "/acceptance-test")]
OPEN_TO_IT = {
    *(("GET", it) for it in ("/api/reports", "/api/repositories")),
    *(("GET", f"/api/repositories/<owner>/<name>{it}") for it in ("", "/issues", "/issues/<number>")),
    *(("GET", f"/api/reports/<pk>{it}") for it in OF_A_REPORT),
    *(("POST", f"/api/reports/<pk>{it}") for it in ("/proposals", "/follow-ups")),
}
NOT_BY_TOKEN = ("/api/", "/api/docs", "/api/openapi.json", "/api/<rest>")


def scoped(repository, user=None, **more):
    return Api(user or accounts.user_named(None), repositories=[repository], **more)


def api_routes(paths):  # noqa: F811
    found = {it: path for it, path in paths.items() if it.startswith("/api/") and not it.startswith("/api/(")}
    return [(method, it, path) for it, path in found.items() if it not in NOT_BY_TOKEN for method in METHODS]


def test_even_a_superusers_is_refused_by_every_route_but_the_named_few(paths, repository):  # noqa: F811
    agent, before = scoped(repository), stored()
    assert {(method, route) for method, route, _ in api_routes(paths)} > OPEN_TO_IT
    for method, route, path in api_routes(paths):
        if (method, route) not in OPEN_TO_IT:
            assert ask(agent, method, route, path).status_code in (403, 405), (method, route)
    assert agent.get("/").status_code == 302
    assert stored() == before
    Issue.objects.update(had_an_upload=False)  # an issue with an upload is withheld from it
    answers = {it: ask(agent, *it, paths[it[1]]).status_code for it in OPEN_TO_IT}
    assert {it: status for it, status in answers.items() if status >= 300} == {}


def test_it_sees_no_other_repository_and_no_pasted_report(paths):  # noqa: F811
    agent = scoped(repositories.register("acme/terraform-provider-local"))
    pasted = Api(accounts.user_named(None)).send("post", "/reports", {"report": LOCAL_FILE})["id"]
    before = stored()
    for method, route in OPEN_TO_IT:
        response = ask(agent, method, route, paths[route])
        assert response.status_code == (404 if OF_A_ROW.search(route) else 200), route
        assert not re.search(f"{TITLE}|{LOCAL_REPOSITORY}", response.text)
    assert agent.send("get", "/reports")["count"] == 0
    agent.send("get", f"/reports/{pasted}", expect=404)
    assert stored() == before


def test_it_never_has_more_than_its_user(repository, unsettled):  # noqa: F811
    user, path = person(repository, Role.MAINTAINER).user, f"/reports/{issue().pk}"
    agent = scoped(repository, user)
    end(propose(agent), HIT)
    user.memberships.update(role=Role.VIEWER)
    agent.send("get", f"{path}/brief")
    agent.send("post", f"{path}/proposals", BODY, 403)
    agent.send("post", f"{path}/follow-ups", {"kind": "bisect"}, 403)
    user.memberships.all().delete()
    agent.send("get", f"{path}/brief", expect=404)


def test_losing_its_last_repository_does_not_unscope_it(repository):
    agent = scoped(other := repositories.register("acme/terraform-provider-local"))
    other.delete()
    assert agent.send("get", "/repositories") == []
    agent.send("get", "/status", expect=403)


def test_it_searches_only_from_a_hit_and_within_its_minutes(repository, unsettled):  # noqa: F811
    agent, path = scoped(repository, minutes=5), f"/reports/{issue().pk}/follow-ups"
    agent.send("post", path, {"kind": "bisect"}, 400)
    end(propose(agent), HIT)
    agent.send("post", path, {"kind": "release", "version": "2.2.3"}, 403)
    search = Run.objects.get(pk=agent.send("post", path, {"kind": "bisect"}, 202)["id"])
    assert search.is_proposed and 4 < search.options["minutes"] < 5
    assert agent.send("post", path, {"kind": "bisect"}, 202)["id"] == search.pk
    agent.send("post", path, {"kind": "minimize"}, 429)


def test_a_burst_cannot_overrun_its_budget(repository, unsettled):  # noqa: F811
    agent, path = scoped(repository, minutes=3), f"/reports/{issue().pk}/proposals"
    first, *behind = [propose(agent) for _ in range(3)]
    assert "have not ended" in agent.send("post", path, BODY, 429)["detail"]
    leased = runs.lease_next("test")
    Run.objects.filter(pk=first.pk).update(started_at=F("started_at") - timedelta(minutes=4))
    runs.finish(leased, MISS)
    take_in()
    assert runs.lease_next("test") is None and "3 minutes" in Run.objects.get(pk=behind[0].pk).held_because
    refused = agent.post(f"/api{path}", BODY, "application/json")
    assert refused.status_code == 429 and "has used them until 20" in refused.json()["detail"]
    assert 23 * 3600 < int(refused["Retry-After"]) < 24 * 3600
    runs.cancel(Run.objects.all())
    Run.objects.filter(pk=first.pk).update(started_at=F("started_at") - timedelta(days=1))
    propose(agent)


def test_the_account_page_makes_and_shows_one(maintainer, repository):
    form = {"make-token": "scoped", "token-name": "An agent", "minutes": "30"}
    assert "Tick at least one" in maintainer.post("/account/", form).text
    assert "1 to" in maintainer.post("/account/", form | {"repository": LOCAL_REPOSITORY, "minutes": "x"}).text
    assert not Credential.objects.exists()
    page = maintainer.post("/account/", form | {"repository": LOCAL_REPOSITORY}, follow=True).text
    assert f"proposes in {LOCAL_REPOSITORY}. 30 of its 30 minutes" in page
    assert accounts.token_of(re.search(r"tfr_\w+", page)[0]).is_scoped
    [listed, own] = Api(accounts.user_named(None)).send("get", "/tokens")
    assert (listed["minutes"], listed["repositories"], own["minutes"]) == (30, [LOCAL_REPOSITORY], None)


def test_the_admin_makes_one_and_stores_no_secret(maintainer, repository):
    form, path = {"user": accounts.user_named(None).pk, "minutes": 5}, "/admin/triage/credential/add/"
    assert "Name the repositories" in maintainer.post(path, form).text
    made = maintainer.post(path, form | {"repositories": repository.pk})
    kept = all_that_is_stored() + str(maintainer.session.items())
    token = re.search(r"tfr_\w+", maintainer.get(made["Location"]).text)[0]
    assert token not in kept and Credential.objects.get().minutes == 5
    assert len(Client(headers={"Authorization": f"Bearer {token}"}).get("/api/repositories").json()) == 1
