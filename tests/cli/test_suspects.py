from unittest.mock import Mock

import pytest

from reproductions.engine.model.errors import Fault
from tests.go_provider.history import BUGS, REPOSITORY, report
from tests.histories import Repository
from tests.reports import LOCAL_FILE
from tfrepro.cli import building

SCHEMA = 'func resourceLocalFile() {\n\tm := M{\n\t\t"content": {\n\t\t\tOptional: true,\n\t\t},\n\t}\n}\n'


def about(name, toy):
    return "suspects", str(report(name)), "--repository", REPOSITORY, "--source", str(toy.folder)


def test_the_releases_are_bisected_and_then_the_commits_ranked(commands, tmp_path):
    source, path = Repository.at(tmp_path / "source"), "provider/resource_local_file.go"
    source.commit("Start", {path: SCHEMA}, "v2.1.0")
    commit = source.commit("Want one (#7)", {path: ("true,", "true,\n\t\t\tExactlyOneOf: all,")}, "v2.2.0")
    text = LOCAL_FILE.replace("    filename", '    file_permission = "0600"\n    filename')
    found = commands.ask("suspects", "-", "--source", "source", stdin=text.encode())
    assert [(it["commit"], it["pull_request"]) for it in found["suspects"]] == [(commit, 7)]
    assert "code for content" in found["suspects"][0]["reason"]
    assert (found["began"]["confirmed"], found["bisection"]["first_bad"], found["fixes"]) == (True, "2.2.0", [])


def test_given_releases_are_printed_as_not_confirmed(commands, toy_history):
    status, printed, _ = commands.run(*about("crash", toy_history), "--bad", "v1.1.0", "--fixed", "1.2.0")
    assert status == 0
    assert "no run has confirmed them" in printed
    assert f"May have brought it in\n1. {toy_history.commits['bugs'][:10]} Tidy how" in printed
    assert f"May have fixed it\n1. {toy_history.commits['fix'][:10]} Undo" in printed
    assert "Changelog: provider: Values are handled more strictly (#13)" in printed
    assert f"https://github.com/{REPOSITORY}/blob/v1.1.0/internal/provider/resource_greeting.go#L" in printed


@pytest.mark.parametrize("form", [(), ("--json",)])
def test_a_fault_while_building_does_not_cost_the_suspects(commands, toy_history, monkeypatch, form):
    monkeypatch.setattr(building, "check_size", lambda *_: None)
    monkeypatch.setattr(building, "build_and_bisect", Mock(side_effect=Fault("The disk is full.")))
    status, printed, complaint = commands.run(*about("crash", toy_history), "--bad", "1.1.0", "--build", *form)
    assert status == 1 and "The disk is full." in printed + complaint
    assert toy_history.commits["bugs"][:10] in printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--good", "1.0.0"], "Give --bad"),
        (["--bad", "newest"], "not a version"),
        (["--source", "."], "not a git clone"),
        (["--source", "untagged"], "no tags"),
        (["--provider", "hashicorp/local"], "The clone is of terraform-provider-toy"),
    ],
)
def test_bad_input_is_refused_before_any_run(arguments, cause, commands, toy_history, tmp_path):
    Repository.at(tmp_path / "untagged").commit("Start")
    status, _, complaint = commands.run(*about("error", toy_history), *arguments)
    assert status == 2
    assert cause in complaint


@pytest.mark.real
@pytest.mark.full
@pytest.mark.parametrize("bug", BUGS)
def test_each_bug_of_the_toy_provider_is_taken_to_its_commit_and_its_fix(bug, commands, toy_history, toy_releases):
    found, known = commands.ask(*about(bug, toy_history)), toy_history.commits
    assert found["began"]["confirmed"] and found["fixed"]["confirmed"]
    # The replacement came with a commit that did not build, and its repair changed the same line.
    expected = {known["broken"], known["repair"]} if bug == "forced_replacement" else {known["bugs"]}
    assert {it["commit"] for it in found["suspects"][: len(expected)]} == expected
    assert found["fixes"][0]["commit"] == known["fix"]


@pytest.mark.real
@pytest.mark.full
def test_a_bug_in_the_toy_providers_new_resource_blames_nobody(commands, toy_history, toy_releases):
    found = commands.ask(*about("new_resource", toy_history))
    assert found["suspects"] == []
    assert "toy_slug was only added in 1.1.0" in found["summary"]
