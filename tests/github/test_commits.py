"""From a bisection's releases to commits, in the service. Git is real, and the compiler is scripted."""

import time

import pytest

from reproductions import runs
from reproductions.engine.model.findings import Span
from reproductions.models import Run
from tests.github.building import NO_SUCH_NAME, RESOURCE
from tests.github.conftest import NO_CONFIGURATION, issue, poll, settle
from tests.github.helpers import ours
from tests.github.test_fixes import CRASH
from tests.service.helpers import Api
from triage.checks import follow_ups
from triage.models import Repository
from triage.security import accounts

pytestmark = pytest.mark.usefixtures("crash")


@pytest.fixture
def crash(hub, source):
    hub.open_issue(CRASH)
    settle(hub)


@pytest.fixture
def api(db):
    return Api(accounts.user_named(None))


@pytest.fixture
def switched_on(api, hub, source):
    assert api.send("patch", f"/repositories/{hub.name}", {"bisects_commits": True})["bisects_commits"]


def page(client):
    return client.get(issue().get_absolute_url()).text


def click(client, kind):
    return client.post(f"/reports/{issue().pk}/follow-ups/", {"kind": kind}, follow=True).text


def bisected(priority=Run.Priority.FOLLOW_UP, **releases):
    follow_ups.request(issue(), issue().run, Run.Kind.BISECT, None, priority=priority)
    end_bisecting(runs.lease_next("a"), **releases)


def end_bisecting(run, **releases):
    """With a made-up result. test_real_builds.py bisects the releases too."""
    found = {"first_bad": "3.6.0", "last_bad": "3.6.0", "first_fixed": "3.6.1"} | releases
    runs.note_finding(run, Span(issue().run.outcome, **found))
    runs.finish(run, issue().run.outcome)


def test_a_bisection_gets_its_suspects_unasked_which_are_not_built_or_posted(hub, source, maintainer, api):
    hub.comment(1, "/tfrepro bisect", "maintainer")
    settle(hub, run=False)
    end_bisecting(runs.lease_next("a"))
    settle(hub)
    fix, shown = source.commits["fix"], page(maintainer)
    for part in (f"{hub.url}/{hub.name}/commit/{fix}", f"{hub.url}/{hub.name}/pull/10", "only suspects"):
        assert part in shown
    assert "&lt;script&gt;string" in shown and "Refuse &lt;i&gt;no" in shown and "<script>string" not in shown
    assert "Find the suspects" not in shown and "Bisect the commits" not in shown
    [found] = (it["suspects"] for it in api.send("get", f"/reports/{issue().pk}/runs")["items"] if it["suspects"])
    assert (found["fixes"][0]["commit"], found["fixes"][0]["pull_request"]) == (fix, 10)
    assert source.built == [] and fix[:7] not in ours(hub)["body"] and "#10" not in ours(hub)["body"]
    assert "Bisecting commits is off" in click(maintainer, "commits")


def test_the_backlog_fetches_no_source_until_someone_asks(hub, source, maintainer):
    bisected(Run.Priority.BACKLOG)
    settle(hub)
    assert hub.asked("upload-pack") == [] and "Find the suspects" in page(maintainer)
    click(maintainer, "suspects")
    settle(hub)
    assert source.commits["fix"][:10] in page(maintainer) and issue().runs.filter(kind="bisect").count() == 1


def test_a_resource_that_is_new_in_the_first_bad_release_blames_nobody(hub, source, maintainer):
    source.clone.git("checkout", "--detach", "v3.6.0")
    source.clone.commit("Before there were strings", {RESOURCE: None}, "v3.5.1")
    source.clone.git("checkout", "main")
    bisected(first_fixed=None)
    settle(hub)
    assert "random_string was only added in 3.6.0" in page(maintainer) and "/commit/" not in page(maintainer)


def test_a_private_repository_is_told_what_to_do_instead(hub, source, maintainer):
    hub.is_private = True
    poll(hub)
    bisected()
    settle(hub)
    assert "is private" in page(maintainer) and "<code>tfrepro suspects</code>" in page(maintainer)
    assert "is private" in click(maintainer, "suspects") and not Run.objects.filter(kind="suspects").exists()


def test_another_providers_issue_is_not_held_against_this_source(hub, source):
    Repository.objects.update(provider="hashicorp/local")
    bisected()
    assert not Run.objects.filter(kind="suspects").exists()


@pytest.mark.postgresql
def test_the_command_goes_on_to_the_commit_where_that_is_switched_on(hub, source, maintainer, switched_on):
    hub.comment(1, "/tfrepro bisect", "maintainer")
    settle(hub, run=False)
    assert "It starts once the releases have been bisected." in page(maintainer)
    releases = runs.lease_next("one")
    assert (releases.kind, runs.lease_next("another")) == ("bisect", None)
    end_bisecting(releases)
    settle(hub)
    run = issue().runs.get(kind="commits")
    assert run.commits.first_fixed_commit == source.commits["fix"] and all(trusted for _, trusted in source.built)
    assert "The commit that fixed it" in page(maintainer) and source.commits["fix"][:7] not in ours(hub)["body"]
    assert source.commits["fix"][:10] in maintainer.get(f"/reports/{issue().pk}/runs/{run.pk}/").text
    assert issue().runs.get(kind="suspects").ended_at < run.started_at and "Bisect the commits" not in page(maintainer)
    assert issue().run.verdict == "reproduced"


def test_a_commit_that_does_not_build_is_skipped_and_leaves_a_range(hub, source, maintainer, switched_on):
    source.clone.git("reset", "--hard", source.commits["broken"])
    source.commit("fix", "Finish tidying, and check", "3.6.1", {RESOURCE: ("pick", "choose")})
    source.clone.git("tag", "--force", "v3.6.1")
    bisected()
    assert "Bisect the commits" in page(maintainer)
    click(maintainer, "commits")
    assert "Bisect the commits" not in click(maintainer, "commits")
    settle(hub)
    found = issue().runs.get(kind="commits").commits
    assert [it.commit for it in found.fixed.candidates] == [source.commits[it] for it in ("broken", "fix")]
    assert (found.first_fixed_commit, found.fixed.candidates[0].reason) == (None, NO_SUCH_NAME)
    shown = page(maintainer)
    assert "The range that fixed it" in shown and "Skipped: it does not build" in shown and "<b>chars" not in shown


def test_a_new_issue_goes_between_two_builds_and_cancelling_keeps_what_was_found(hub, source, maintainer, switched_on):
    bisected()
    settle(hub)
    click(maintainer, "commits")

    def meanwhile(progress):
        if len(source.built) == 1:
            hub.open_issue(NO_CONFIGURATION)
            settle(hub, run=False)
        elif len(source.built) == 3:
            assert issue(2).run.verdict == "needs_information"
            maintainer.post(f"/reports/{issue().pk}/cancel/")
            for _ in range(600):  # a build goes on until its progress tells it to stop
                progress("Building")
                time.sleep(0.1)

    source.while_building = meanwhile
    settle(hub)
    run = issue().runs.get(kind="commits")
    assert (run.state, len(source.built)) == ("cancelled", 3)
    assert (run.commits.builds, run.commits.first_fixed_commit) == (2, None)


def test_cancelling_the_releases_bisection_cancels_what_waited_for_it(hub, api, switched_on):
    waiting = api.send("post", f"/reports/{issue().pk}/follow-ups", {"kind": "commits"}, 202)
    runs.cancel(Run.objects.filter(kind="bisect"))
    assert Run.objects.get(pk=waiting["id"]).state == "cancelled"


def test_a_provider_that_is_too_large_is_refused_before_any_build(hub, source, maintainer, switched_on):
    source.is_too_large = True
    bisected()
    click(maintainer, "commits")
    settle(hub)
    run = issue().runs.get(kind="commits")
    assert (run.state, run.tries, run.attempts.count(), source.built) == ("failed", 1, 0, [])
    assert "would need about 9.0 GB" in page(maintainer)


def test_a_scoped_token_builds_nothing(hub, source, switched_on):
    agent = Api(accounts.user_named(None), repositories=[Repository.objects.get()], minutes=60)
    for kind, status in (("commits", 403), ("suspects", 403), ("bisect", 202)):
        agent.send("post", f"/reports/{issue().pk}/follow-ups", {"kind": kind}, status)
    assert not Run.objects.filter(kind="commits").exists()
