"""The newest release, re-checks on each release, and checks of a pull request's build."""

import io
import re
import zipfile
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest
from django.contrib.auth.models import User
from django.utils import timezone
from packaging.version import Version

from reproductions import builds, runs, tasks
from reproductions.engine.model.result import Result, Verdict
from reproductions.models import Build, BuildPart, Run
from tests.builders import resource
from tests.github.conftest import NO_CONFIGURATION, issue, poll, settle
from tests.github.helpers import binary, open_pull, upload
from tests.github.routes import TOKEN_OWNER
from tests.reports import LOCAL_FILE, report
from tests.scripted.runner import ScriptedRunner
from triage import repositories
from triage.checks import follow_ups
from triage.models import Issue, Recheck, Role

NO_CLASSES = resource(
    "random_string", "length = 4", *(f"{it} = false" for it in ("lower", "upper", "numeric", "special"))
)
CRASH = report(
    "random 3.6.0", NO_CLASSES, "panic: crypto/rand: argument to Int is <= 0", steps="terraform apply"
)  # until 3.6.1


@pytest.fixture
def of_random(automatic):
    return repositories.register(automatic.full_name, "hashicorp/random")


def said(hub, number=1):
    [only] = hub.comments_on(number, TOKEN_OWNER)
    return only["body"]


def test_what_is_reproduced_is_run_on_the_newest_release_unasked(hub, of_random, maintainer):
    hub.open_issue(CRASH)
    settle(hub)
    newest = issue().runs.get(kind="latest")
    assert (newest.has_it, newest.charged_to, issue().run.verdict) == (False, "reporter", "reproduced")
    assert re.search(r"This (is fixed|no longer happens) in 3\S+ Please upgrade", said(hub))
    assert f"Gone in {newest.outcome.provider_version}." in maintainer.get(issue().get_absolute_url()).text
    assert "func TestAccString_issue1" in maintainer.get(f"/reports/{issue().pk}/runs/{issue().run_id}/test.go").text


def test_a_release_that_is_said_to_fix_it_is_tried(hub, automatic):
    hub.open_issue(LOCAL_FILE)
    hub.comment(1, "This functionality has been released in v2.2.3 of the Terraform Local Provider.", "github-actions")
    settle(hub)
    assert "although a fix was announced for 2.2.3." in said(hub) and "Happens on 2.2.2, 2.2.3, " in said(hub)


def test_a_release_rechecks_the_backlog_last_and_proposes_closing_what_it_fixed(hub, of_random, maintainer):
    hub.open_issue(CRASH)
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    hub.publish("v3.6.1")
    hub.publish("v2.9.9")  # for an older major version
    hub.open_issue(NO_CONFIGURATION, "another")
    poll(hub)
    assert (Recheck.objects.get().outcome, runs.lease_next("a")) == ("waiting", issue(3).run)
    settle(hub)
    poll(hub, run=True)
    found = Recheck.objects.get()
    assert (found.outcome, found.compared_with, hub.issues[1]["state"]) == ("fixed", "3.6.0", "open")
    page = maintainer.get(found.release.get_absolute_url()).text
    assert "Last seen before on 3.6.0" in page and f"/reports/{issue().pk}/reply/?closing=completed" in page
    bars = {it.name: it.count for it in maintainer.get("/overview/").context["charts"][-1].bars}
    assert (bars["Fixed here"], sum(bars.values())) == (1, 1)

    hub.publish("v3.6.2")
    settle(hub)
    assert [(it.outcome, it.compared_with) for it in Recheck.objects.order_by("pk")][1:] == [("still_gone", "3.6.1")]


def test_a_symptom_that_was_gone_and_shows_again_came_back_even_on_a_closed_issue(hub, automatic):
    hub.open_issue(LOCAL_FILE.replace("v2.2.2", "v2.2.0"))
    settle(hub)
    follow_ups.start(issue(), "release", "2.2.1")
    clean = Result(Verdict.NOT_REPRODUCED, "It ran clean.", provider_version="2.2.1", established_on="2.2.0")
    runs.finish(runs.lease_next("a"), clean)  # no release of a small provider has a regression of its own fix
    hub.close_issue(1)
    settle(hub)
    Issue.objects.update(updated_at=timezone.now() - timedelta(days=400))
    for tag in ("v2.2.2", "v2.2.3"):
        hub.publish(tag)
        settle(hub)
    assert [(it.outcome, it.compared_with) for it in Recheck.objects.order_by("pk")] == [
        ("came_back", "2.2.1"),
        ("present", "2.2.2"),
    ]
    assert "It went away in 2.2.1, but is back in 2.2.2." in said(hub)


def offer_up_to(monkeypatch, newest, real=ScriptedRunner.releases):
    """With no dates, as a registry gives them."""

    def releases(runner, program, cli):
        found = [replace(it, published=None) for it in real(runner, program, cli)]
        return [it for it in found if program == cli or Version(it.version) <= Version(newest)]

    monkeypatch.setattr(ScriptedRunner, "releases", releases)


@pytest.mark.parametrize("text", [CRASH, CRASH.replace(" v3.6.0", "")], ids=["version", "no version"])
def test_the_release_that_fixes_it_is_told_once(hub, of_random, monkeypatch, text):
    offer_up_to(monkeypatch, "3.6.0")
    hub.open_issue(text)
    settle(hub)
    offer_up_to(monkeypatch, "3.6.2")
    hub.comment(1, "This functionality has been released in v3.6.1 of the Terraform Random Provider.", "github-actions")
    hub.publish("v3.6.1")
    settle(hub)
    writes = len(hub.writes)
    hub.publish("v3.6.2")
    settle(hub)
    assert [it.outcome for it in Recheck.objects.order_by("pk")] == ["fixed", "still_gone"]
    assert "This is fixed in 3.6.1. Please upgrade" in said(hub)
    assert len(hub.writes) == writes


def test_a_release_that_no_source_offers_yet_is_waited_for_and_then_given_up(hub, repository):
    hub.open_issue(LOCAL_FILE)
    settle(hub)
    for tag in ("v98.0.0", "v99.0.0"):
        hub.publish(tag)
        settle(hub)
    run = Recheck.objects.get().run
    assert (run.state, run.tries, run.held_because) == ("queued", 0, "No source offers 99.0.0 yet.")
    Run.objects.filter(pk=run.pk).update(created_at=timezone.now() - timedelta(days=8), due_at=timezone.now())
    settle(hub)
    assert Recheck.objects.get().outcome == "unknown"


def test_a_search_stops_between_probes_for_a_new_issue(hub, repository):
    hub.open_issue(LOCAL_FILE)
    settle(hub)
    follow_ups.start(issue(), "bisect")
    search = runs.lease_next("a")
    hub.open_issue(NO_CONFIGURATION)
    settle(hub, run=False)
    tasks.execute(search)
    search.refresh_from_db()
    assert search.span.last_good == "2.1.0"
    assert issue(2).run.ended_at < search.attempts.last().created_at


def test_a_build_is_checked_against_what_the_pull_request_closes(hub, of_random, maintainer, monkeypatch, tmp_path):
    monkeypatch.setattr("reproductions.engine.host.builds.cache_folder", lambda: tmp_path)  # other tests use the cache
    monkeypatch.setattr(builds, "PART", 1_000_000)
    hub.open_issue(CRASH)
    hub.open_issue(CRASH.replace("3.6.0", "3.6.2"))
    open_pull(hub, 3, "Closes #1. Closes #2. Closes #99.")
    assert "#99, which it also closes, has no run here" in maintainer.get(issue(3).get_absolute_url()).text
    upload(maintainer, 3, binary("hashicorp/random", "3.6.0"))
    settle(hub)
    assert "#1: Still reproduces." in said(hub, 3)

    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as archive:
        archive.writestr("terraform-provider-random_v9", binary("hashicorp/random", "3.6.1"))
    upload(maintainer, 3, zipped.getvalue())
    builds.sweep()
    settle(hub)
    # The second never showed the symptom, so the build cannot be said to fix it.
    assert "#1: Fix verified." in said(hub, 3) and "#2: Could not be checked." in said(hub, 3)
    assert (hub.issues[3]["labels"], issue().run.verdict) == ([], "reproduced")
    page = maintainer.get(issue(3).get_absolute_url()).text
    assert "Fix verified" in page and "earlier commit" not in page
    open_pull(hub, 3, "Closes #1.", "b" * 40, "synchronize")
    assert "earlier commit" in maintainer.get(issue(3).get_absolute_url()).text
    assert "has changed since" in said(hub, 3)
    builds.sweep()
    assert (BuildPart.objects.count(), list(tmp_path.glob("tfrepro-scratch-*/provider"))) == (0, [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"MZ" + bytes(99), "a program for Windows"),
        (b"\xcf\xfa\xed\xfe" + bytes(99), "a program for macOS"),
        (b"\x7fELF" + bytes(14) + b"\x28\x00", "a program for arm"),
        (b"#!/bin/sh\necho hello, this is a script\n", "not a Linux program"),
        (b"PK\x03\x04", "damaged"),
    ],
)
def test_what_cannot_be_a_provider_is_refused_at_once(hub, repository, maintainer, content, cause):
    hub.open_issue(NO_CONFIGURATION)
    open_pull(hub, 2, "Fixes #1")
    assert cause in upload(maintainer, 2, content).text
    assert not Build.objects.exists()


@pytest.mark.real
def test_another_program_fails_the_run_and_verifies_nothing(hub, repository, maintainer):
    hub.open_issue(LOCAL_FILE)
    open_pull(hub, 2, "Fixes #1")
    for content in (Path("/bin/true").read_bytes(), binary("hashicorp/random", "3.6.0")):
        upload(maintainer, 2, content)
        settle(hub)
    assert [(it.state, it.tries, it.fix) for it in Run.objects.filter(kind="fix")] == [("failed", 1, "unchecked")] * 2


def test_only_a_maintainer_may_supply_a_build(hub, repository, client):
    hub.open_issue(NO_CONFIGURATION)
    open_pull(hub, 2, "Fixes #1")
    client.force_login(repository.memberships.create(user=User.objects.create_user("a"), role=Role.VIEWER).user)
    assert (upload(client, 2, b"\x7fELF").status_code, Build.objects.count()) == (403, 0)
