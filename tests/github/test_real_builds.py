"""The service on the toy provider, with real git, Go and Terraform."""

import pytest

from reproductions import source_tasks
from reproductions.engine.host.building import GoBuilder
from tests.github.conftest import issue, poll, settle
from tests.github.helpers import ours, push
from tests.go_provider import history
from tests.service.helpers import Api
from triage import repositories
from triage.security import accounts

pytestmark = [pytest.mark.full, pytest.mark.real]


@pytest.fixture
def commits(hub, toy_history, toy_releases, own_clones, tmp_path, monkeypatch):
    """Of a connected repository, whose first issue is a crash that has been reproduced."""
    # The stand-in's port is new each time, and would give each test a cold cache of its own.
    monkeypatch.setattr(
        source_tasks,
        "new_builder",
        lambda clone, _, *more, **named: GoBuilder(clone, history.REPOSITORY, *more, **named),
    )
    toy_history.git("clone", "--bare", ".", tmp_path / "toy")
    hub.name, hub.source, hub.roles["maintainer"] = history.REPOSITORY, tmp_path / "toy", "write"
    repository = repositories.register(history.REPOSITORY, reply_mode="automatic")
    repository.bisects_commits = True
    repository.save()
    poll(hub)
    hub.open_issue(history.report("crash").read_text())
    settle(hub)
    assert issue().run.verdict == "reproduced"
    return toy_history.commits


@pytest.mark.parametrize(("role", "said"), [("fix", "Fix verified"), ("before_fix", "Still reproduces")])
def test_a_pull_request_is_built_and_checked(hub, commits, role, said):
    push(hub, 2, commits[role])
    hub.comment(2, f"/tfrepro check {commits[role]}", "maintainer")
    settle(hub)
    assert f"#1: {said}." in ours(hub, 2)["body"] and commits[role][:12] in ours(hub, 2)["body"]


def test_a_pull_request_that_does_not_compile_gives_the_compilers_words(hub, commits):
    push(hub, 2, commits["broken"])
    api, path = Api(accounts.user_named(None)), f"/reports/{issue(2).pk}/fix-check"
    api.send("post", f"{path}/build", {"commit": commits["broken"]}, 202)
    settle(hub)
    found = api.send("get", path)
    assert "undefined: stringplanmodifier.RequiresReplacement" in found["building"]["output"]
    assert ([it["outcome"] for it in found["issues"]], hub.comments_on(2)) == (["unchecked"], [])


def test_bisecting_names_the_suspects_and_then_the_commits(hub, commits, maintainer):
    hub.comment(1, "/tfrepro bisect", "maintainer")
    settle(hub)
    suspected, found = issue().runs.get(kind="suspects").suspects, issue().runs.get(kind="commits").commits
    assert (suspected.suspects[0].commit, suspected.fixes[0].commit) == (commits["bugs"], commits["fix"])
    assert (found.first_bad_commit, found.first_fixed_commit) == (commits["bugs"], commits["fix"])
    page = maintainer.get(issue().get_absolute_url()).text
    assert f"{hub.url}/{hub.name}/blob/v1.1.0/internal/provider/resource_greeting.go#L40" in page
    assert "The commit that brought it in" in page
