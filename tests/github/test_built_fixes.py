"""A pull request is built from its source and checked. Git is real, and the compiler is scripted."""

import pytest

from reproductions import builds, runs, tasks
from reproductions.engine.model.errors import Fault
from reproductions.models import Build, BuildPart, Run
from tests.github.building import NO_SUCH_NAME
from tests.github.conftest import issue, let_time_pass, poll, settle, timeline
from tests.github.helpers import binary, open_pull, ours, push, upload
from tests.github.test_fixes import CRASH
from tests.service.helpers import Api, person
from triage.models import FixCheck, Repository, Role
from triage.security import accounts

pytestmark = pytest.mark.usefixtures("crash")


@pytest.fixture
def crash(hub, source):
    hub.open_issue(CRASH)
    settle(hub)


def click(client, commit, number=2):
    return client.post(f"/reports/{issue(number).pk}/fix-check/", {"build": "", "commit": commit}, follow=True)


def page(client, number=2):
    return client.get(issue(number).get_absolute_url()).text


@pytest.mark.postgresql
def test_a_click_builds_the_head_once_for_all_that_it_closes(hub, source, maintainer):
    hub.open_issue(CRASH)
    push(hub, 3, source.commits["fix"], "Fixes #1. Fixes #2.")
    assert f'value="{source.commits["fix"]}"' in page(maintainer, 3) and source.built == []
    click(maintainer, source.commits["fix"], 3)
    assert "Queued to be built" in click(maintainer, source.commits["fix"], 3).text
    building = runs.lease_next("one")
    assert (building.kind, runs.lease_next("another"), FixCheck.objects.count()) == ("build", None, 1)
    builds.sweep()
    tasks.execute(building)
    builds.sweep()
    settle(hub)
    assert source.built == [("last", True), ("fix", False)]
    assert "#1: Fix verified." in ours(hub, 3)["body"] and "#2: Fix verified." in ours(hub, 3)["body"]
    assert "Fix verified" in page(maintainer, 3)
    builds.sweep()
    assert not BuildPart.objects.exists()


def test_a_command_names_its_commit_and_a_later_push_withdraws_the_result_and_builds_nothing(hub, source):
    push(hub, 2, source.commits["innocent"])
    hub.comment(2, "/tfrepro check", "maintainer")
    settle(hub)
    assert f"/tfrepro check {source.commits['innocent']}" in timeline(2)[-1] and not Build.objects.exists()
    hub.comment(2, f"/tfrepro check {source.commits['innocent']}", "maintainer")
    settle(hub)
    assert "#1: Still reproduces." in ours(hub, 2)["body"]
    assert FixCheck.objects.get().commit == source.commits["innocent"]
    push(hub, 2, source.commits["fix"], action="synchronize")
    assert "has changed since" in ours(hub, 2)["body"] and source.built == [("last", True), ("innocent", False)]


def test_a_stranger_a_viewer_and_a_scoped_token_start_nothing(hub, source):
    push(hub, 2, source.commits["fix"])
    hub.comment(2, f"/tfrepro check {(head := source.commits['fix'])}", "author")
    settle(hub)
    assert click(person(Repository.objects.get(), Role.VIEWER), head).status_code == 403
    agent = Api(accounts.user_named(None), repositories=[Repository.objects.get()], minutes=60)
    agent.send("post", f"/reports/{issue(2).pk}/fix-check/build", {"commit": head}, 403)
    assert not Build.objects.exists() and hub.asked("upload-pack") == []


@pytest.mark.parametrize("is_delivered", [True, False])
def test_a_commit_that_was_pushed_after_the_one_that_was_seen_is_not_built(hub, source, maintainer, is_delivered):
    push(hub, 2, source.commits["innocent"])
    if is_delivered:
        push(hub, 2, source.commits["fix"], action="synchronize")
    else:
        source.clone.git("update-ref", "refs/pull/2/head", source.commits["fix"])
    click(maintainer, source.commits["innocent"])
    settle(hub)
    assert f"latest commit is {source.commits['fix'][:7]}, not {source.commits['innocent'][:7]}" in page(maintainer)
    assert (source.built, hub.comments_on(2)) == ([], [])
    assert not Run.objects.filter(state__in=Run.ACTIVE).exists()


def test_a_head_that_does_not_compile_is_said_so_and_not_published(hub, source, maintainer):
    push(hub, 2, source.commits["broken"])
    api, path = Api(accounts.user_named(None)), f"/reports/{issue(2).pk}/fix-check"
    assert api.send("post", f"{path}/build", {"commit": source.commits["broken"]}, 202)["is_busy"]
    settle(hub)
    found = api.send("get", path)
    assert (found["is_busy"], found["building"]["output"], found["sha256"]) == (False, NO_SUCH_NAME, "")
    assert [(it["outcome"], it["summary"][:19]) for it in found["issues"]] == [("unchecked", "Could not be built.")]
    assert "Could not be built" in page(maintainer) and "undefined: &lt;b&gt;chars" in page(maintainer)
    assert hub.comments_on(2) == [] and "Review the reply" not in page(maintainer)
    for run in Run.objects.filter(build__isnull=False):
        assert "does not compile" in maintainer.get(f"/reports/{run.issues.get().pk}/runs/{run.pk}/").text


def test_a_provider_that_is_too_large_is_refused_with_no_retry(hub, source, maintainer):
    push(hub, 2, source.commits["fix"])
    source.is_too_large = True
    click(maintainer, source.commits["fix"])
    settle(hub)
    assert "would need about 9.0 GB" in page(maintainer) and Run.objects.get(kind="build").state == "failed"


def test_a_build_that_is_cancelled_stores_nothing_and_runs_nothing(hub, source, maintainer):
    push(hub, 2, source.commits["fix"])
    click(maintainer, source.commits["fix"])
    cancel = {"run": Run.objects.get(kind="build").pk}
    source.while_building = lambda _: maintainer.post(f"/reports/{issue(2).pk}/cancel/", cancel)
    settle(hub)
    assert [it.state for it in Build.objects.get().runs.all()] == ["cancelled"] * 2
    assert not BuildPart.objects.exists() and "The build was cancelled" in page(maintainer)


def test_a_default_branch_that_fails_does_not_stop_the_check(hub, source, maintainer):
    def fail_once(_):
        if len(source.built) == 1:
            raise Fault("Could not download the source's Go modules.")

    push(hub, 2, source.commits["fix"])
    source.while_building = fail_once
    click(maintainer, source.commits["fix"])
    settle(hub)
    assert "#1: Fix verified." in ours(hub, 2)["body"] and Run.objects.get(kind="build").tries == 1


def test_a_fetch_that_fails_is_tried_again(hub, source, maintainer):
    push(hub, 2, source.commits["fix"])
    hub.trouble("info/refs", 503)
    click(maintainer, source.commits["fix"])
    settle(hub)
    assert "Could not fetch" in page(maintainer)
    Run.objects.filter(kind="build").update(due_at=issue().received_at)
    let_time_pass(hub)
    assert "#1: Fix verified." in ours(hub, 2)["body"]


def test_only_a_full_hash_names_a_commit(hub, source, maintainer):
    push(hub, 2, source.commits["fix"])
    for commit in ("", "main", source.commits["fix"][:7], source.commits["fix"][:39], "--upload-pack=x", "a" * 65):
        assert "Give the hash of the commit" in click(maintainer, commit).text and not Build.objects.exists()


def test_a_private_repository_is_told_to_upload(hub, source, maintainer):
    hub.is_private = True
    open_pull(hub, 2, "Fixes #1")
    poll(hub)
    assert "is private, and the workers have no credentials" in page(maintainer)
    assert "Build and check" not in page(maintainer) and "Upload a build instead" in click(maintainer, "a" * 40).text
    upload(maintainer, 2, binary("hashicorp/random", "3.6.1"))
    settle(hub)
    assert "#1: Fix verified." in ours(hub, 2)["body"] and hub.asked("upload-pack") == []
