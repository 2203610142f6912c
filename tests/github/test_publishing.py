"""Only a finished check of a pull request's current build and commit is published. The results are made up."""

from datetime import timedelta
from pathlib import Path

import pytest
from django.utils import timezone

from reproductions import runs
from reproductions.models import Run
from tests.github.conftest import issue, let_time_pass, settle
from tests.github.helpers import open_pull, ours, preview, send, upload
from tests.github.test_likely import end
from tests.service.test_likely import REPRODUCED, gone_in, present_in
from triage.models import FixCheck, Issue

PROGRAM = Path("/bin/true").read_bytes()
FIXED, NOT_FIXED = gone_in("the supplied build", REPRODUCED), present_in("the supplied build", REPRODUCED)


def set_up(hub):
    hub.open_issue()
    end(hub, REPRODUCED)
    end(hub, present_in("2.5.0", REPRODUCED))
    open_pull(hub, 2, "Fixes #1")


def check(hub, client, result, build=b"a", **fields):
    upload(client, 2, PROGRAM + build, **fields)
    end(hub, result)


def queue_in_an_outage(hub, client):
    hub.trouble("GET", 503, times=99)
    send(client, preview(client, 2)[1] | {"words": "Looks good to me."}, 2)
    settle(hub)


@pytest.mark.parametrize("meanwhile", ["another build", "a commit", "a commit that is not delivered"])
def test_a_result_that_waited_is_not_posted_once_it_is_overtaken(hub, repository, maintainer, meanwhile):
    set_up(hub)
    check(hub, maintainer, FIXED)
    queue_in_an_outage(hub, maintainer)
    if meanwhile == "another build":
        check(hub, maintainer, NOT_FIXED, b"b")
    elif meanwhile == "a commit":
        open_pull(hub, 2, "Fixes #1", "b" * 40, "synchronize")
    else:
        hub.heads[2] = "b" * 40
    hub._troubles.clear()
    let_time_pass(hub)
    assert hub.writes == []
    page = maintainer.get(f"/reports/{issue(2).pk}/reply/").text
    assert "Looks good to me." in page and "Fix verified" not in page
    assert ("latest commit" in page) == (meanwhile != "another build")


def test_a_result_that_waited_and_still_holds_is_posted(hub, repository, maintainer):
    set_up(hub)
    check(hub, maintainer, FIXED)
    queue_in_an_outage(hub, maintainer)
    hub._troubles.clear()
    let_time_pass(hub)
    assert "#1: Fix verified." in ours(hub, 2)["body"]


@pytest.mark.parametrize("ending", ["failed", "cancelled", "of an earlier commit"])
def test_a_check_that_is_no_result_is_not_published(hub, automatic, maintainer, ending):
    set_up(hub)
    if ending == "of an earlier commit":
        check(hub, maintainer, FIXED, commit="c" * 40)
    else:
        upload(maintainer, 2, PROGRAM)
        run = runs.lease_next("a")
        runs.fail(run, "Not in /srv", retry=False) if ending == "failed" else runs.cancel(Run.objects.filter(pk=run.pk))
    settle(hub)
    assert hub.comments_on(2) == []
    assert "Review the reply" not in maintainer.get(issue(2).get_absolute_url()).text
    assert "Check a build" in maintainer.get(f"/reports/{issue(2).pk}/reply/").text


def test_a_posted_result_is_withdrawn_by_a_commit_and_not_by_a_failed_check(hub, automatic, maintainer):
    set_up(hub)
    check(hub, maintainer, FIXED)
    open_pull(hub, 2, "Fixes #1", "b" * 40, "synchronize")
    withdrawn = ours(hub, 2)["body"]
    assert "has changed since" in withdrawn and "Fix verified" not in withdrawn
    upload(maintainer, 2, PROGRAM + b"b")
    runs.fail(runs.lease_next("a"), "It is another provider.", retry=False)
    settle(hub)
    assert ours(hub, 2)["body"] == withdrawn


@pytest.mark.parametrize("is_pushed_to", [False, True])
def test_with_no_webhook_the_commit_is_asked_for(hub, repository, maintainer, is_pushed_to):
    set_up(hub)
    Issue.objects.update(head="")
    check(hub, maintainer, FIXED)
    FixCheck.objects.update(made_at=timezone.now() - timedelta(hours=1))
    hub.heads[2] = "b" * 40 if is_pushed_to else "a" * 40
    send(maintainer, preview(maintainer, 2)[1], 2)
    settle(hub)
    assert len(hub.comments_on(2)) == (not is_pushed_to)
    check(hub, maintainer, NOT_FIXED, b"b")
    send(maintainer, preview(maintainer, 2)[1], 2)
    settle(hub)
    assert f"of commit {hub.heads[2][:12]}" in ours(hub, 2)["body"]


def test_in_draft_mode_a_maintainer_can_withdraw_a_result_that_a_commit_overtook(hub, repository, maintainer):
    set_up(hub)
    check(hub, maintainer, FIXED)
    send(maintainer, preview(maintainer, 2)[1] | {"words": "Looks good to me."}, 2)
    settle(hub)
    open_pull(hub, 2, "Fixes #1", "b" * 40, "synchronize")
    assert "Review the reply" in maintainer.get(issue(2).get_absolute_url()).text
    send(maintainer, preview(maintainer, 2)[1], 2)
    settle(hub)
    assert "Looks good to me." in ours(hub, 2)["body"] and "Fix verified" not in ours(hub, 2)["body"]
