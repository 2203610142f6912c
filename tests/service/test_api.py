import io
import re
import zipfile

import pytest
from django.contrib.auth.models import User
from django.test import Client

from tests.reports import LOCAL_ERROR, LOCAL_FILE, LOCAL_REPOSITORY, issue_event
from tests.service.conftest import filled, take_in, work
from tests.service.helpers import Api
from triage import repositories
from triage.models import GitHubJob, Issue, Repository, Role
from triage.security import accounts

API = f"/api/repositories/{LOCAL_REPOSITORY}/issues"
BARE = 'resource "local_file" "a" {\n  filename = "a"\n}'


@pytest.fixture
def api(transactional_db):
    return Api(accounts.user_named(None))


def test_the_api_gives_facts_at_once_and_the_result_when_there_is_one(deliver, transactional_db):
    deliver(issue_event())
    api = Client(headers={"Authorization": f"Bearer {accounts.create_token(accounts.user_named(None))}"})
    issue = api.get(f"{API}/7").json()
    assert (issue["number"], issue["state"], issue["facts"]["kind"], issue["result"]) == (7, "open", "bug", None)
    work()
    listing = api.get(API).json()
    assert (listing["count"], listing["items"][0]["result"]["verdict"]) == (1, "reproduced")
    assert api.get(f"{API}?page=2").json()["items"] == []
    missing = [f"{API}/8", f"{API}/{10**30}", "/api/repositories/a/b/issues"]
    assert [api.get(path).status_code for path in missing] == [404] * 3
    assert [api.get(f"{API}?page={page}").status_code for page in ("x", 0, 10**30)] == [422] * 3
    User.objects.update(is_active=False)
    assert api.get(API).status_code == 401


def test_a_submitted_report_gets_its_verdict_logs_and_folder(api):
    submitted = api.send("post", "/reports", {"report": LOCAL_FILE}, expect=201)
    assert (submitted["is_busy"], submitted["result"], submitted["number"]) == (True, None, None)
    work()
    report = api.send("get", path := f"/reports/{submitted['id']}")
    assert (report["is_busy"], report["result"]["verdict"], report["labels"]["bug"]) == (
        False,
        "reproduced",
        "It is a bug report.",
    )
    run = f"{path}/runs/{report['run']['id']}"
    assert "must be" in api.send("get", f"{run}/attempts")["items"][-1]["observation"]["steps"][0]["log"]
    assert any(
        it.endswith("step1/main.tf")
        for it in zipfile.ZipFile(io.BytesIO(api.get(f"/api{run}/download").getvalue())).namelist()
    )
    assert [it["kind"] for it in api.send("get", f"{path}/thread")["snippets"]] == ["configuration", "error"]
    assert [api.send("get", "/reports", {"q": f"verdict:{it}"})["count"] for it in ("reproduced", "none")] == [1, 0]
    assert api.send("get", "/overview")["charts"]["Backlog by verdict"]["Reproduced"] == 1

    other = api.send("post", f"{path}/follow-ups", {"kind": "release", "version": "2.1.0"})["id"]
    cancelled = api.send("post", f"{path}/follow-ups", {"kind": "bisect"})["id"]
    api.send("post", f"{path}/cancel?run={cancelled}")
    work()
    assert api.send("get", f"{path}/runs/{other}")["result"]["verdict"] == "not_reproduced"
    assert [it["state"] for it in api.send("get", f"{path}/runs")["items"]] == ["cancelled", *["finished"] * 3]
    assert api.send("get", path)["result"]["verdict"] == "reproduced"


def test_a_scenario_needs_no_report_and_can_be_replaced(api):
    scenario = {"configurations": {"step1": BARE}, "symptom": {"kind": "error", "output": LOCAL_ERROR}}
    given = {"provider": "hashicorp/local", "provider_version": "2.2.2", "scenario": scenario}
    path = f"/reports/{api.send('post', '/reports', given)['id']}"
    work()
    result = api.send("get", path)["result"]
    assert (result["verdict"], result["provider_version"], result["substituted"]) == ("reproduced", "2.2.2", False)
    steps = [{"action": "validate"}, {"action": "plan"}]
    api.send("put", f"{path}/scenario", {"configurations": {"step1": BARE}, "steps": steps, "compare_with": "2.1.0"})
    work()
    result = api.send("get", path)["result"]
    assert (result["verdict"], result["established_on"]) == ("not_reproduced", "2.2.2")
    api.send("delete", f"{path}/scenario")
    work()
    assert api.send("get", path)["result"]["scenario"] is None


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({}, 400, "The report is empty"),
        ({"report": "a\0b"}, 400, "binary"),
        ({"report": "a", "provider": "../x"}, 400, "not a provider source"),
        ({"report": "a", "provider_version": "new"}, 400, "Write it as 5.31.0"),
        ({"report": "a", "provder": "a/b"}, 422, "provder"),
        ({"scenario": {"configurations": {"step1": BARE}}}, 400, "needs a symptom and a provider"),
        ({"report": "a", "scenario": {"configurations": {"../a": BARE}}}, 400, "no name for a configuration"),
        ({"report": "a", "scenario": {"configurations": {"step1": "a {"}}}, 400, "cannot be read"),
        ({"report": "a", "scenario": {"configurations": {"a": BARE}, "steps": [{"action": "sh"}]}}, 422, "validate"),
        ("{", 400, "Cannot parse"),
    ],
)
def test_a_bad_submission_names_the_cause_and_stores_nothing(api, body, status, cause):
    assert cause in str(api.send("post", "/reports", body, expect=status)["detail"])
    assert not Issue.objects.exists()


def test_deciding_undoing_noting_correcting_and_replying(api, deliver):
    for number in (7, 8):
        deliver(issue_event("# It fails\n\nError: no", number=number))
    work()
    path = f"/reports/{Issue.objects.get(number=8).pk}"
    api.send("post", f"{path}/decision", {"decision": "assign", "assignee": "admin"})
    undo = api.send("post", f"{path}/decision", {"decision": "duplicate", "original": "#7"})["undo"]
    assert [api.send("get", path)[it] for it in ("tab", "assignee", "duplicate_of")] == [
        "done",
        "admin",
        Issue.objects.get(number=7).pk,
    ]
    assert api.send("post", f"/undo/{undo}") == {"undone": 1}
    api.send("post", f"{path}/notes", {"note": "Between us"})
    assert "no fact" in api.send("patch", f"{path}/facts", {"correct": {"colour": 1}}, expect=400)["detail"]
    api.send("patch", f"{path}/facts", {"correct": {"provider_version": "v2.2.3", "symptom": "crash"}})
    work()
    assert api.send("get", path)["facts"]["provider_version"] == "2.2.3"
    assert "Between us" in [it["note"] for it in api.send("get", f"{path}/timeline")["items"]]
    draft = api.send("get", f"{path}/reply")
    api.send("post", f"{path}/reply", {"digest": "stale"}, expect=400)
    assert not GitHubJob.objects.exists()
    assert (draft["state"], api.send("post", f"{path}/reply", {"digest": draft["digest"]})["state"]) == (
        "draft",
        "sending",
    )


def test_a_repository_is_connected_set_up_and_staffed(api):
    hook = api.send("post", "/repositories", {"repository": LOCAL_REPOSITORY}, expect=201)
    assert hook["webhook_secret"] == Repository.objects.get().webhook_secret
    api.send("post", "/repositories", {"repository": LOCAL_REPOSITORY.upper()}, expect=400)
    changed = api.send("patch", path := f"/repositories/{LOCAL_REPOSITORY}", {"reply_mode": "automatic"})
    assert (changed["reply_mode"], changed["provider"], [changed]) == (
        "automatic",
        "hashicorp/local",
        api.send("get", "/repositories"),
    )
    assert api.send("post", f"{path}/webhook-secret") != hook
    assert api.send("post", f"{path}/import")["is_running"]
    User.objects.create_user("colleague")
    api.send("put", f"{path}/members/colleague", {"role": "viewer"})
    assert api.send("get", f"{path}/members") == [{"user": "colleague", "role": "viewer", "follows_github": False}]
    api.send("delete", f"{path}/members/colleague")
    assert api.send("get", f"{path}/members") == []
    assert "GitHub" in [it["name"] for it in api.send("get", "/status")["checks"]]


BODIES = {
    "closable": {"issues": [{"id": 1, "seen": "a"}]},
    "decision": {"decision": "accept"},
    "notes": {"note": "a"},
    "{note_pk}": {"note": "a"},
    "thread": {"title": "a", "posts": ["a"]},
    "erase": {"value": "Between us"},
    "reply": {"digest": "a"},
    "writes": {"digest": "a"},
    "follow-ups": {"kind": "bisect"},
    "build": {"commit": "a" * 40},
    "scenario": {"configurations": {"step1": BARE}},
    "proposals": {"configurations": {"step1": BARE}},
    "{user}": {"role": "administrator"},
    "repositories": {"repository": "a/b"},
    "audits": {"kind": "last-block"},
}


@pytest.mark.parametrize("who", ["viewer", "stranger"])
def test_every_operation_is_held_to_the_roles(api, deliver, repository, who):
    deliver(issue_event(number=1))
    issue, user = Issue.objects.get(), User.objects.create_user("1")
    api.send("post", f"/reports/{issue.pk}/notes", {"note": "Between us"})
    (repository if who == "viewer" else repositories.register("a/other")).memberships.create(
        user=user, role=Role.VIEWER
    )
    theirs, names = Api(user), dict(zip(("owner", "name"), repository.owner_and_name, strict=True))
    operations = [(it, route) for route, methods in api.send("get", "/openapi.json")["paths"].items() for it in methods]
    assert len(operations) > 35
    for method, route in operations:
        path = filled(route.replace("{", "<").replace("}", ">"), pk=issue.pk, run_pk=issue.run_id, token_id=0, **names)
        body = {"data": BODIES.get(route.rpartition("/")[2], {}), "content_type": "application/json"}
        takes_a_file = method == "post" and route.endswith(("fix-check", "logs", "candidate"))
        upload = {"data": {"binary": io.BytesIO(b"a"), "log": io.BytesIO(b"a")}} if takes_a_file else None
        response = getattr(theirs, method)(path, **upload or body)
        assert b"Between us" not in response.content
        if who == "stranger":
            assert LOCAL_REPOSITORY not in response.text and issue.title not in response.text
            assert response.status_code == 404 or not re.search("{pk}|{owner}", route), route
        elif method != "get":
            assert response.status_code in (403, 404) or response.json() == {"undone": 0}, route
    take_in()
    assert (issue.activities.count(), issue.runs.count()) == (1, 1)


def test_a_token_is_made_on_the_page_and_revoked_there_or_by_itself(maintainer):
    tokens = [
        re.search(r"tfr_\w+", maintainer.post("/account/", {"make-token": "", "token-name": it}, follow=True).text)[0]
        for it in "ab"
    ]
    first, second = (Client(headers={"Authorization": f"Bearer {it}"}) for it in tokens)
    assert "tfr_" not in maintainer.get("/account/").text
    a, b = first.get("/api/tokens").json()
    maintainer.post("/account/", {"revoke-token": a["id"]})
    assert (a["name"], first.get("/api/tokens").status_code) == ("a", 401)
    assert [second.delete(f"/api/tokens/{b['id']}").status_code for _ in range(2)] == [204, 401]
    assert maintainer.get("/api/tokens").status_code == 401  # a session is not a token


def test_input_of_the_wrong_shape_is_refused_in_plain_words(api):
    detail = api.send("post", "/closable", {"issues": [{"id": "x"}]}, expect=422)["detail"]
    assert detail == "issues.0.id: it must be a whole number. issues.0.seen: it is missing."
    assert api.get(f"{API}?page=0").json() == {"detail": "page: it must be at least 1."}
