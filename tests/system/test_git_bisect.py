"""Real `git bisect run` on the toy provider, with `tfrepro repeat --exit-code` as its judge."""

import re
import shlex
import subprocess
import sys

import pytest

from tests.go_provider import history
from tests.system.install import Install

pytestmark = [pytest.mark.real, pytest.mark.full]

# In place of `go build`, which the machine may lack. A commit that does not build leaves no binary.
BUILD = f"""
import shutil
from pathlib import Path
from reproductions.engine.host.building import GoBuilder
from reproductions.engine.host.clone import open_clone

Path("../provider").unlink(missing_ok=True)
with open_clone(Path.cwd()) as clone, GoBuilder(clone, {history.REPOSITORY!r}, is_trusted=True).build("HEAD") as built:
    if built.binary:
        shutil.copy(built.binary, "../provider")
"""


@pytest.fixture
def bisect(tmp_path, toy_history, toy_releases):
    """Gives git's own log, as pairs of a word and a commit's role. It starts at the commit that does not build."""
    install, roles = Install(tmp_path), {commit: role for role, commit in toy_history.commits.items()}
    toy_history.git("clone", ".", tmp_path / "clone")

    def git(*arguments):
        command = ["git", *arguments]
        return subprocess.run(command, cwd=tmp_path / "clone", env=install.environment, capture_output=True, text=True)

    def run(bug):
        found = install.ask("reproduce", history.report(bug), "--repository", history.REPOSITORY, "--out", "saved")
        assert found["verdict"] == "reproduced", found["reason"]
        repeat = [str(install.program), "repeat", "../saved", "--exit-code", "--provider-binary", "../provider"]
        line = f"{shlex.join([sys.executable, '-c', BUILD])} || exit 128; {shlex.join(repeat)}"
        git("bisect", "start", "v1.1.0", "v1.0.0").check_returncode()
        git("checkout", toy_history.commits["broken"]).check_returncode()
        done = git("bisect", "run", "sh", "-c", line)
        said = re.findall(r"(?m)^# ([a-z ']+): \[(\w{40})\]", git("bisect", "log").stdout)
        return [(word.replace("'", ""), roles[commit]) for word, commit in said], done.stdout + done.stderr

    return run


def test_it_finds_the_commit_and_skips_the_one_that_does_not_build(bisect):
    log, output = bisect("crash")
    assert ("skip", "broken") in log and ("good", "other_resource") in log, output
    assert log[-1] == ("first bad commit", "bugs"), output


def test_a_bug_that_came_with_a_commit_that_does_not_build_is_left_as_a_range(bisect):
    log, output = bisect("forced_replacement")
    assert {role for word, role in log if word == "possible first bad commit"} == {"broken", "repair"}, output
