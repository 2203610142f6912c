"""An open page follows the work, and keeps what its reader is doing."""

import sys
from dataclasses import replace
from pathlib import Path

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from reproductions.engine.model.result import Result, Verdict
from reproductions.models import Run
from tests.reports import LOCAL_REPOSITORY, issue_event, signed
from tests.service.conftest import take_in
from tests.service.helpers import Api, file
from tests.service.test_likely import REPRODUCED
from tests.service.test_proposals import HIT, INCONCLUSIVE, end, propose
from tests.system.browsing import faults_of_access, heading
from triage import github_jobs, repositories
from triage.checks import fix_checks
from triage.models import GitHubJob, Issue, Reply
from triage.security import accounts
from triage.security.access import Access


@pytest.fixture
def ran(desk, client):
    desk.repository = repositories.register(LOCAL_REPOSITORY)

    def to(result):
        body, headers = signed(issue_event(), desk.repository.webhook_secret)
        client.generic("POST", "/webhooks/github/", body, "application/json", headers=headers)
        take_in()
        end(Run.objects.get(), result)
        return Issue.objects.get()

    return to


def test_a_proposal_shows_on_an_idle_page_and_then_gives_the_verdict(desk, ran):
    page = desk.page
    page.goto(ran(INCONCLUSIVE).get_absolute_url())
    desk.type("v 2 . 3")
    run = propose(Api(accounts.user_named(None)))
    expect(page.get_by_text("A proposal by admin")).to_be_visible()
    desk.type(". 0")
    expect(page.get_by_label("Provider release")).to_have_value("2.3.0")
    end(run, HIT)
    heading(page, "Reproduced")
    assert faults_of_access(page) == []
    desk.go("Enter")
    heading(page, "The run on 2.3.0")


def test_a_reply_is_followed_from_sending_to_sent(desk, ran):
    github_jobs.ask(GitHubJob.Kind.REPLY, issue := ran(REPRODUCED))
    desk.page.goto(issue.get_absolute_url())
    expect(desk.page.locator("#facts")).to_contain_text("Sending")
    desk.page.get_by_text("Upload one").click()
    Reply.objects.update(comment_id=1, sent_at=timezone.now())
    GitHubJob.objects.all().delete()
    Issue.objects.update(state="closed")
    expect(desk.page.locator("#facts")).not_to_contain_text("Sending")
    expect(desk.page.locator("#standing")).to_contain_text("Closed")
    expect(desk.page.get_by_role("button", name="Upload and run")).to_be_visible()
    expect(desk.page.get_by_text("Upload one")).to_be_focused()


def test_a_pull_requests_card_follows_its_check_and_cancel_returns_to_it(desk, ran):
    ran(REPRODUCED)
    pull = Issue.objects.create(repository=desk.repository, number=8, body="Closes #7", is_pull_request=True)
    take_in()
    end(Issue.objects.get(number=8).run, Result(Verdict.NOT_APPLICABLE, "It is a pull request."))
    desk.page.goto(pull.get_absolute_url())
    build = file(Path(sys.executable).read_bytes()[:4096], "terraform-provider-local")
    fix_checks.start(Access(accounts.user_named(None)), Issue.objects.get(number=8), build, "a" * 40, "")
    heading(desk.page, "Queued")
    Issue.objects.filter(number=8).update(head="b" * 40)
    expect(desk.page.get_by_text("for an earlier commit")).to_be_visible()
    desk.page.get_by_role("button", name="Cancel").click()
    heading(desk.page, "The run was cancelled")
    assert desk.page.url.endswith("/issues/8/")


def test_a_release_lists_each_issue_as_its_run_ends(desk, ran):
    ran(REPRODUCED)
    release = desk.repository.releases.create(tag="v2.9.0", published_at=timezone.now())
    desk.page.goto(release.get_absolute_url())
    desk.page.get_by_role("button", name="Re-check the backlog").click()
    expect(desk.page.get_by_role("button", name="Stop")).to_be_visible()
    take_in()
    gone = replace(REPRODUCED, verdict=Verdict.NOT_REPRODUCED, provider_version="2.9.0", established_on="2.2.2")
    end(release.rechecks.get().run, gone)
    expect(desk.page.locator(".rows")).to_contain_text("Last seen before on")
    expect(desk.page.get_by_role("button", name="Re-check the rest")).to_be_visible()


def test_status_follows_the_queue(desk):
    with desk.page.expect_response(lambda it: "hx-request" in it.request.headers):  # which has no news
        desk.page.goto("/status/")
    desk.page.get_by_role("link", name="Connect a repository").focus()
    expect(desk.page.locator("#offline")).to_be_hidden()
    Run.objects.create(claim={})
    expect(desk.page.locator("#status")).to_contain_text("1 queued")
    expect(desk.page.get_by_role("link", name="Connect a repository")).to_be_focused()
