"""A pull request's latest commit is learnt even when no delivery tells of it. The results are made up."""

import pytest

from reproductions import runs
from tests.github.conftest import issue, let_time_pass, poll
from tests.github.helpers import open_pull, ours, upload
from tests.github.test_publishing import FIXED, NOT_FIXED, PROGRAM, check, set_up
from triage.models import Issue


def push_unannounced(hub):
    hub.heads[2], hub.issues[2]["updated_at"] = "b" * 40, hub.now()


def test_a_build_of_a_commit_whose_delivery_was_lost_is_published(hub, automatic, maintainer):
    set_up(hub)
    push_unannounced(hub)
    check(hub, maintainer, FIXED, commit="b" * 40)
    assert "Fix verified" in ours(hub, 2)["body"]


@pytest.mark.parametrize("has_a_webhook", [True, False])
def test_a_poll_withdraws_a_result_that_a_commit_overtook(hub, automatic, maintainer, has_a_webhook):
    set_up(hub)
    if not has_a_webhook:
        Issue.objects.update(head="")
    check(hub, maintainer, FIXED)
    poll(hub)
    assert "Fix verified" in ours(hub, 2)["body"]
    push_unannounced(hub)
    poll(hub)
    assert "has changed since" in ours(hub, 2)["body"]
    assert "earlier commit" in maintainer.get(issue(2).get_absolute_url()).text


def test_a_check_that_fails_does_not_keep_an_overtaken_result_posted(hub, automatic, maintainer):
    set_up(hub)
    check(hub, maintainer, FIXED)
    hub.trouble("GET", 503, times=99)
    open_pull(hub, 2, "Fixes #1", "b" * 40, "synchronize")
    upload(maintainer, 2, PROGRAM + b"b")
    runs.fail(runs.lease_next("a"), "It is another provider.", retry=False)
    hub._troubles.clear()
    let_time_pass(hub)
    assert "has changed since" in ours(hub, 2)["body"]
    check(hub, maintainer, NOT_FIXED, b"c")
    assert "Still reproduces" in ours(hub, 2)["body"]
