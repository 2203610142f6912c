"""Audits as work: the real engine, on small providers."""

from contextlib import suppress
from datetime import timedelta

import pytest
from django.utils import timezone

from reproductions import audits as progress
from reproductions import builds, runs, tasks
from reproductions.engine.audits import auditor
from reproductions.engine.audits.types import Kind, Part
from reproductions.engine.host.store import Store
from reproductions.engine.model.errors import Fault
from reproductions.lease import LeaseLost
from reproductions.models import AuditFinding, BuildPart, Run
from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY, claim_of, issue_event, report
from tests.service.audited import FINDING, leased
from tests.service.conftest import work
from tests.service.helpers import PAST, Api, expire, person
from triage import repositories
from triage.auditing import audits
from triage.models import Issue, RepositoryAudit, Role
from triage.security import accounts

API = f"/repositories/{LOCAL_REPOSITORY}/audits"
REPLACED = report(
    "random 3.6.0",
    'resource "random_pet" "a" {\n  length = 2\n}',
    """
    # random_pet.a must be replaced
    -/+ resource "random_pet" "a" {
          ~ length    = 2 -> 3 # forces replacement
        }
    """,
    title="Changing the length of a random_pet forces replacement",
    steps="1. terraform apply\n2. Change `length` to 3\n3. terraform plan",
)


class Killed(BaseException):
    """Nothing in a worker handles it."""


@pytest.fixture
def api(transactional_db):
    return Api(accounts.user_named(None))


@pytest.fixture
def of_random(repository, transactional_db):
    return repositories.register(LOCAL_REPOSITORY, "hashicorp/random")


@pytest.fixture
def start(of_random, monkeypatch):
    """Starts an audit that has a part for each of its three resource types."""
    monkeypatch.setitem(auditor._PART, Kind.REPLACEMENTS, 1)
    given = {"kind": "replacements", "version": "3.6.0", "pattern": "random_[iu]*"}
    return lambda **other: audits.start(of_random, accounts.user_named(None), given | other)


@pytest.fixture
def after_each_part(monkeypatch):
    def arrange(happening, keep=progress.keep):
        monkeypatch.setattr(progress, "keep", lambda run, part: (keep(run, part), happening()))

    return arrange


def raising(error):
    def happening():
        raise error

    return happening


def fresh(audit):
    return RepositoryAudit.objects.get(pk=audit.pk)


def outcome(audit):
    it = fresh(audit)
    rows = (sorted(map(str, it.findings.all())), sorted(map(str, it.skips.all())))
    return it.run.state, it.done, it.total, it.checked, it.skipped, it.found, *rows


def publish(deliver, tag, action="published", at=None, **more):
    release = {"tag_name": tag, "published_at": (at or timezone.now()).isoformat(), **more}
    deliver({"action": action, "release": release, "repository": issue_event()["repository"]}, event="release")


def test_an_audit_started_on_the_page_ends_in_findings_with_their_evidence(maintainer, transactional_db):
    repositories.register("cloudflare/terraform-provider-cloudflare")
    given = {"kind": "last-block", "pattern": "*_load_balancer"}
    page = maintainer.post("/r/cloudflare/terraform-provider-cloudflare/audits/", given)["Location"]
    assert "Queued" in maintainer.get(page).text
    work()
    shown = maintainer.get(page)
    assert "Last block in cloudflare 2.8.0" in shown.text and "may be intended" in shown.text
    [found] = [it for it in shown.context["findings"] if it.finding.place == "cloudflare_load_balancer.pop_pools"]
    text = maintainer.get(f"{page}findings/{found.pk}/").text
    assert all(it in text for it in ("Evidence", "Minimal configuration", "<h2>Control", "<h2>State"))
    assert "- [ ] `cloudflare_load_balancer.pop_pools`: " in maintainer.get(f"{page}checklist.md").text


@pytest.mark.parametrize("interruption", [Killed(), Fault("A download failed.")], ids=["killed", "fault"])
def test_an_audit_that_is_interrupted_after_every_part_loses_and_doubles_nothing(start, after_each_part, interruption):
    whole = start()
    work()
    assert outcome(whole)[:3] == ("finished", 3, 3) and "random_id.byte_length" in outcome(whole)[6]
    audit, done = start(), []
    after_each_part(raising(interruption))
    while run := runs.lease_next("a"):
        with suppress(Killed):
            tasks.execute(run)
        done.append(fresh(audit).done)
        expire()
        Run.objects.update(due_at=PAST)
    assert (done, outcome(audit)) == ([1, 2, 3, 3], outcome(whole))


def test_a_part_is_stored_whole_and_only_under_the_lease(repository, monkeypatch):
    audit, first = leased(repository)
    expire()
    second, part = runs.lease_next("b"), Part(("local_file",), (FINDING,), 1)
    with pytest.raises(LeaseLost):
        progress.keep(first, part)
    monkeypatch.setattr("reproductions.models.AuditSkip.objects.bulk_create", lambda _: raising(Killed())())
    with pytest.raises(Killed):
        progress.keep(second, part)
    assert (progress.done(second), fresh(audit).found, AuditFinding.objects.count()) == (set(), 0, 0)


def test_it_gives_way_to_a_verdict_and_goes_on_with_the_release_that_it_began_on(start, after_each_part, monkeypatch):
    audit, verdicts = start(version="latest", pattern="random_i*"), []
    after_each_part(
        lambda: verdicts or verdicts.append(runs.request(claim_of(LOCAL_FILE), priority=Run.Priority.BACKLOG))
    )
    tasks.execute(runs.lease_next("a"))
    paused = fresh(audit)
    assert (paused.run.state, paused.run.tries, paused.done) == ("queued", 0, 1)
    assert runs.lease_next("b") == verdicts[0]
    asked = []
    monkeypatch.setattr(tasks, "begin", lambda it, runner: asked.append(it.version) or auditor.begin(it, runner))
    work()
    assert (fresh(audit).done, asked) == (paused.total, [paused.subject.version]) and asked != ["latest"]


def test_audits_take_turns(start, monkeypatch):
    monkeypatch.setattr(tasks, "TURN_SECONDS", 0)
    long, short = start(), start(pattern="random_id")
    for _ in range(2):
        tasks.execute(runs.lease_next("a"))
    assert [outcome(it)[:2] for it in (long, short)] == [("queued", 1), ("finished", 1)]


def test_a_cancelled_audit_stops_and_keeps_what_it_found(start, after_each_part):
    audit = start()
    after_each_part(lambda: audits.cancel(audit))
    work()
    assert outcome(audit)[:3] == ("cancelled", 1, 3) and fresh(audit).found > 0


@pytest.mark.parametrize(
    ("given", "cause"),
    [({"version": "2.2.99"}, "2.2.99"), ({"version": "2.2.2", "pattern": "aws_*"}, "matches 'aws_*'")],
)
def test_what_the_provider_does_not_have_fails_it_at_once_with_the_cause(api, repository, given, cause):
    path = f"/audits/{api.send('post', API, {'kind': 'empty-values'} | given)['id']}"
    work()
    audit = api.send("get", path)
    assert audit["state"] == "failed"
    assert audit["is_busy"] is False
    assert cause in audit["fault"]


@pytest.mark.real
def test_faults_with_no_progress_fail_it_in_the_end(start, monkeypatch, tmp_path):
    monkeypatch.setenv("TFREPRO_SOURCES", str(tmp_path / "unmounted"))
    audit, states = start(), []
    for _ in range(runs.MOST_TRIES):
        work()
        Run.objects.update(due_at=PAST)
        states.append(fresh(audit).run.state)
    assert states == ["queued", "queued", "failed"]


def test_a_new_release_is_compared_once_and_a_dismissal_holds_on_later_ones(api, of_random, deliver, maintainer):
    for action in ("published", "released", "edited"):
        publish(deliver, "v3.0.0", action)
    work()
    [audit] = api.send("get", API)["items"]
    assert (audit["kind"], audit["earlier"], audit["version"]) == ("breaking-changes", "2.3.0", "3.0.0")
    assert audit["path"] in maintainer.get(of_random.releases.get().get_absolute_url()).text
    [found] = api.send("get", f"/audits/{audit['id']}/findings", {"q": "random_id.b64", "sort": "removed"})["items"]
    api.send("put", f"/audits/{audit['id']}/findings/{found['id']}/dismissal", {"note": "Deprecated for years"})

    later = api.send("post", API, {"kind": "breaking-changes", "version": "3.1.0", "earlier": "2.3.0"})["id"]
    work()
    [again] = api.send("get", f"/audits/{later}/findings", {"dismissed": True})["items"]
    assert (again["path"], again["dismissal"]["note"]) == ("b64", "Deprecated for years")
    assert "b64" not in api.get(f"/api/audits/{later}/checklist").text


def test_old_releases_and_previews_are_not_compared_and_one_not_yet_offered_is_waited_for(of_random, deliver):
    publish(deliver, "v3.0.0", "edited", at=timezone.now() - timedelta(hours=1))  # before it was connected
    publish(deliver, "v3.1.0", prerelease=True)
    publish(deliver, "nightly")
    publish(deliver, "v99.0.0")
    work()
    run = RepositoryAudit.objects.get().run
    assert (run.state, run.tries, run.held_because) == ("queued", 0, "No source offers 99.0.0 yet.")
    Run.objects.update(created_at=timezone.now() - timedelta(days=8), due_at=PAST)
    work()
    assert "99.0.0" in Run.objects.get(state="failed").fault


def test_a_candidate_is_compared_with_a_release_and_then_deleted(api, of_random):
    with Store.from_environment().binary("hashicorp/random", "3.0.0") as binary, binary.open("rb") as file:
        started = api.post(f"/api{API}/candidate", {"binary": file, "earlier": "2.3.0"}).json()
    builds.sweep()
    work()
    builds.sweep()
    audit = api.send("get", path := f"/audits/{started['id']}")
    assert (audit["state"], audit["version"], len(audit["sha256"])) == ("finished", None, 64)
    assert ("b64", "removed") in [(it["path"], it["sort"]) for it in api.send("get", f"{path}/findings")["items"]]
    assert (BuildPart.objects.count(), RepositoryAudit.objects.get().subject.binary) == (0, None)
    assert "Upload it again" in api.send("post", f"{path}/run", expect=400)["detail"]


def test_others_are_found_from_a_reproduced_issue_and_go_when_it_does(api, of_random, deliver, maintainer):
    deliver(issue_event(REPLACED))
    issue = Issue.objects.get()
    assert "reproduced issue" in api.send("post", f"/reports/{issue.pk}/others", expect=400)["detail"]
    work()
    assert "Find others like this" in maintainer.get(issue.get_absolute_url()).text
    page = maintainer.post(f"/reports/{issue.pk}/others/")["Location"]
    work()
    audit = RepositoryAudit.objects.get()
    assert (audit.kind, audit.subject.version) == ("replacements", "3.6.0")
    assert "random_pet" in audit.subject.example
    linked = {
        it["resource"]: it["issues"]
        for it in api.send("get", f"/audits/{audit.pk}/findings", {"q": ".length"})["items"]
    }
    assert (linked["random_pet"], linked["random_string"]) == ([7], [])
    assert page in maintainer.get(issue.get_absolute_url()).text
    deliver(issue_event(action="deleted"))
    assert (Run.objects.count(), AuditFinding.objects.count()) == (0, 0)


def test_an_audit_from_a_pasted_report_is_its_owners_alone(repository, transactional_db):
    owner, colleague = (person(repository, Role.MAINTAINER) for _ in range(2))
    pasted = owner.post("/try/", {"report": REPLACED})["Location"]
    work()
    page = owner.post(f"{pasted}others/")["Location"]
    work()
    owner.post(f"{page}findings/{AuditFinding.objects.earliest('pk').pk}/")
    assert dict(owner.get(page).context["tabs"])["dismissed"] == 1
    assert colleague.get(page).status_code == 404
    assert page not in colleague.get("/audits/").text
