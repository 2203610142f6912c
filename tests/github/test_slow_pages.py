"""GitHub ends a request after ten seconds, which a full page of a large repository can take."""

import pytest

from tests.github.conftest import issue, let_time_pass, settle
from triage import github_jobs
from triage.github import paging, rounds
from triage.models import Comment, GitHubJob, Issue

NOTE = "# A note\n\nNothing much."


def import_all(repository):
    rounds.import_all(repository, lambda: None, lambda *_: None)


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(rounds.time, "sleep", lambda _: None)


@pytest.mark.parametrize("numbers_pages", [False, True])
def test_an_import_asks_for_less_and_skips_nothing(hub, repository, numbers_pages):
    hub.numbers_pages, hub.is_too_slow = numbers_pages, lambda path, start, size: start >= 100 and size > 25
    for number in range(1, 161):
        hub.add_old_issue(number, NOTE)
        hub.add_old_comment(number, "+1")
    import_all(repository)
    assert (Issue.objects.count(), Comment.objects.count()) == (160, 160)
    assert [it.query["per_page"] for it in hub.asked(r"/issues\?")] == ["100", "100", "50", "25", "25", "25"]


def test_pages_grow_again(hub, repository):
    for number in range(1, 121):
        hub.add_old_issue(number, NOTE)
    hub.numbers_pages = True
    hub.trouble(r"/issues\?", 504, times=4)
    import_all(repository)
    sizes = [int(it.query["per_page"]) for it in hub.asked(r"/issues\?") if it.status == 200]
    assert (Issue.objects.count(), sizes[0], sizes[-1], sizes) == (120, 1, 25, sorted(sizes))


def test_one_issues_comments_are_asked_for_in_smaller_pages_too(hub, repository):
    hub.open_issue(NOTE)
    settle(hub)
    for _ in range(60):
        hub.add_old_comment(1, "+1")
    hub.is_too_slow = lambda path, start, size: size > 25
    github_jobs.ask(github_jobs.Kind.THREAD, issue())
    let_time_pass(hub)
    assert (Comment.objects.count(), GitHubJob.objects.count()) == (60, 0)


@pytest.mark.parametrize(
    ("query", "size", "expected"),
    [
        ("per_page=100&page=3", 25, "per_page=25&page=9"),
        ("per_page=25&page=9", 100, "per_page=100&page=3"),
        ("per_page=25&page=10", 100, "per_page=25&page=10"),
        ("per_page=100&page=3&after=Y3Vy%3D", 50, "per_page=50&page=3&after=Y3Vy%3D"),
    ],
)
def test_a_page_of_another_size_starts_at_the_same_item(query, size, expected):
    assert paging.resized(f"/issues?{query}", size) == f"/issues?{expected}"
