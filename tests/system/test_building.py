"""`suspects --build` on the toy provider, with real Go, Terraform and git."""

import pytest

from tests.go_provider.history import report

pytestmark = [pytest.mark.real, pytest.mark.full, pytest.mark.usefixtures("toy_releases")]


@pytest.fixture
def arguments(toy_history):
    return lambda bug: ("suspects", str(report(bug)), "--source", str(toy_history.folder), "--build")


@pytest.mark.parametrize("bug", ["error", "crash"])
def test_the_commit_and_its_fix_are_named(commands, arguments, toy_history, bug):
    found, commits = commands.ask(*arguments(bug)), toy_history.commits
    assert (found["first_bad_commit"], found["first_fixed_commit"]) == (commits["bugs"], commits["fix"])
    # Of the 13 commits, those that change only the docs are not built.
    assert found["build"]["builds"] <= 6


def test_a_commit_that_does_not_build_gives_a_range(commands, arguments, toy_history):
    found, commits = commands.ask(*arguments("forced_replacement")), toy_history.commits
    broken, repair = found["build"]["began"]["candidates"]
    assert (found["first_bad_commit"], found["first_fixed_commit"]) == (None, commits["fix"])
    assert [(it["commit"], it["state"]) for it in (broken, repair)] == [
        (commits["broken"], "unbuildable"),
        (commits["repair"], "seen"),
    ]
    assert "undefined: stringplanmodifier.RequiresReplacement" in broken["reason"]


def test_a_resource_that_is_new_blames_nobody(commands, arguments):
    found = commands.ask(*arguments("new_resource"))
    assert (found["first_bad_commit"], found["build"]["builds"]) == (None, 0)


def test_releases_that_are_wrongly_given_name_no_commit(commands, arguments):
    status, printed, _ = commands.run(*arguments("error"), "--bad", "1.2.0")
    assert status == 0
    assert "No commit is named for where it began: v1.1.0, built from its source, has the symptom" in printed
