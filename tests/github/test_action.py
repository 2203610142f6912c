"""The GitHub Action: its workflow, and its steps against the loopback GitHub. No test here may touch the database."""

import itertools
import json
import re
import shutil
import subprocess

import pytest

from reproductions.engine.host import programs
from reproductions.engine.model.errors import BadInput, Fault
from tests.github.conftest import NO_CONFIGURATION
from tests.github.routes import TOKEN
from tests.github.test_one_issue import FIRST, hub  # noqa: F401
from tests.github.workflow import FILE, WORKFLOW, Run, value_of
from tests.reports import LOCAL_FILE
from tfrepro import action

# ruff: noqa: F811


def said(hub, by=None):
    return [it["body"].partition("\n")[2] for it in hub.comments_on(1, by)]


@pytest.fixture
def run(hub, tmp_path):
    """For the last thing that happened on GitHub."""
    count = itertools.count()
    return lambda **inputs: Run(hub, tmp_path / str(next(count)), *list(hub.deliveries())[-1], **inputs)


@pytest.fixture
def post(hub, tmp_path):
    def post(**fields):
        (file := tmp_path / "draft.json").write_text(json.dumps({"post": True, "body": "Hi", "labels": []} | fields))
        action.post.callback(FIRST, file)

    hub.logins[TOKEN] = action.AUTHOR
    hub.open_issue()
    return post


@pytest.mark.real
@pytest.mark.full
def test_an_event_becomes_a_draft_and_then_one_comment_that_is_kept_up(hub, run, tmp_path):
    hub.open_issue(NO_CONFIGURATION.replace("fails", 'fails "; touch $(touch shell) ${{ github.token }}', 1))
    drafted = run()
    assert drafted.jobs == {"draft": True} and not hub.writes, drafted.log
    hub.comment(1, "Any news?")
    assert (asked := run(post=True)).jobs == {"draft": True, "post": True}, asked.log
    [question] = said(hub, action.AUTHOR)
    assert "`local_file`" in question and question in drafted.summary

    hub.edit_issue(1, LOCAL_FILE)
    assert (answered := run(post=True)).jobs == {"draft": True, "post": True}, answered.log
    [answer] = said(hub, action.AUTHOR)
    assert "2.2.2" in answer and answer != question and answer in answered.summary
    assert [(it.method, it.token) for it in hub.writes] == [("POST", "token-of-post"), ("PATCH", "token-of-post")]
    assert not [*tmp_path.glob("*/*/shell"), *tmp_path.glob("*/home")]


@pytest.mark.real
def test_nothing_is_posted_when_the_draft_fails(hub, run):
    hub.open_issue()
    hub.trouble("/comments", 503)
    failed = run(post=True)
    assert failed.jobs == {"draft": False} and "GitHub answered 503" in failed.log


@pytest.mark.real
@pytest.mark.full
def test_the_schedule_fetches_releases_and_reads_no_issue(hub, tmp_path):
    scheduled = Run(hub, tmp_path, "schedule", {}, post=True)
    assert scheduled.jobs == {"cache": True} and not hub.requests, scheduled.log
    assert re.findall(r"Fetched (\S+)", scheduled.log) == ["terraform", *["hashicorp/local"] * 3]


def test_only_an_open_issue_and_its_reporters_comments_start_it(hub):
    def starts():
        event = list(hub.deliveries())[-1][1]
        return bool(value_of(WORKFLOW["jobs"]["draft"]["if"], {"github": {"event": event}}))

    hub.open_issue()
    assert starts()
    hub.comment(1, "+1", "someone")
    assert not starts()
    hub.comment(1, "Here it is")
    assert starts()
    hub.close_issue(1)
    hub.comment(1, "Thanks")
    assert not starts()


def test_a_strangers_comment_with_our_mark_is_left_alone_and_the_same_words_are_not_written_twice(hub, post):
    hub.comment(1, f"{action.MARK} -->\nMine", "someone")
    post()
    post()
    assert said(hub) == ["Mine", "Hi"]
    assert len(hub.writes) == 1


def test_with_nothing_to_say_no_comment_is_made_and_an_earlier_one_is_withdrawn(hub, post):
    post(post=False, body="")
    assert not hub.writes
    post(body="Your host db.corp is wrong.")
    post(post=False, body="")
    assert said(hub) == ["We have nothing more to ask or to add for now. Thank you!"]


def test_a_comment_that_a_maintainer_has_edited_is_not_overwritten(hub, post):
    post(body="Your host db.corp is wrong.\n")
    post(body="Your host db.corp is\r\nslow.")
    [ours] = hub.comments_on(1)
    hub.edit_comment(ours["id"], ours["body"].replace("db.corp ", ""), "maintainer")
    post(body="Your host db.corp is down.")
    assert said(hub) == ["Your host is\r\nslow."]


def test_a_post_that_got_no_answer_is_not_repeated_by_the_next_run(hub, post):
    hub.trouble("POST", 0, after_doing_it=True)
    with pytest.raises(Fault):
        post()
    post()
    assert len(hub.comments_on(1)) == 1


def test_a_missing_permission_and_a_wrong_draft_are_named(hub, post):
    hub.trouble("POST", 403, message="Resource not accessible by integration")
    with pytest.raises(Fault, match="issues: write"):
        post()
    for fields in ({"post": "no"}, {"body": "a" * 65_536}):
        with pytest.raises(BadInput, match="The draft is not"):
            post(**fields)


def test_the_job_that_runs_a_report_cannot_write_and_no_expression_holds_its_text():
    draft = WORKFLOW["jobs"]["draft"]
    assert set(draft["permissions"].values()) == {"read"}
    assert not [it for it in draft["steps"] if re.match(r"actions/cache(/save)?@", it.get("uses", ""))]
    assert not [it for job in WORKFLOW["jobs"].values() for it in job["steps"] if "${{" in it.get("run", "")]
    used = set(re.findall(r"github\.event\.([\w.]+)", FILE.read_text()))
    assert used == {"issue.number", "issue.state", "issue.pull_request", "issue.user.id", "comment", "comment.user.id"}


@pytest.mark.real
@pytest.mark.full
def test_actionlint_passes_it_and_both_callers_in_the_docs(tmp_path):
    page = FILE.parents[2] / "docs/reference/actions.md"
    drafting, ending, _ = re.findall(r"(?s)```yaml\n(.*?)```", page.read_text())
    drafting = re.sub(r"OWNER/tfrepro(.*)@main", r".\1", drafting)  # so that its inputs are checked
    (tmp_path / ".git").mkdir()
    (folder := tmp_path / ".github/workflows").mkdir(parents=True)
    shutil.copy(FILE, folder)
    (folder / "drafting.yml").write_text(drafting)
    (folder / "posting.yml").write_text("".join(drafting.splitlines(keepends=True)[:-1]) + ending)
    actionlint, shellcheck = (next(programs.copies(it, it)) for it in ("actionlint", "shellcheck"))
    done = subprocess.run([actionlint, "-shellcheck", shellcheck], cwd=tmp_path, text=True, capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr
