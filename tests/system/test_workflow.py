"""The GitHub Actions workflow in the docs."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from reproductions.engine.host import programs
from reproductions.engine.host.store import Store
from tests.reports import LOCAL_REPOSITORY, WRITABLE_LOCAL_FILE, issue_event
from tests.system.install import Install

pytestmark = [pytest.mark.real, pytest.mark.full]

PAGE = Path(__file__).parents[2] / "docs/reference/actions.md"
WORKFLOW = re.search(r"(?s)```yaml\n(name: Check the fix.*?)```", PAGE.read_text())[1]


def test_actionlint_passes_it():
    actionlint = next(programs.copies("actionlint", "actionlint"))
    done = subprocess.run([actionlint, "-"], input=WORKFLOW, text=True, capture_output=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_its_last_step_passes_for_a_fix_and_fails_without_one(tmp_path):
    script = yaml.safe_load(WORKFLOW)["jobs"]["check"]["steps"][-1]["run"].replace("sleep 5", "sleep 0.5")
    tools = os.pathsep.join(str(next(programs.copies(it, it)).parent) for it in ("jq", "curl"))
    with Install(tmp_path).serving() as install:
        install.deliver(issue_event(WRITABLE_LOCAL_FILE, number=1))
        install.deliver(issue_event("# Fix it\n\nCloses #1", number=2, pull_request={}))
        install.result(1)
        given = {"URL": str(install.web.base_url), "TOKEN": install.ask("token", "create")["token"], "NUMBER": "2"}
        given |= {"COMMIT": "a" * 40, "GITHUB_REPOSITORY": LOCAL_REPOSITORY, "PATH": f"{os.environ['PATH']}:{tools}"}
        for version, status, words in (("2.1.0", 0, "#1: Fix verified."), ("2.2.3", 1, "#1: Still reproduces.")):
            with Store.from_environment().binary("hashicorp/local", version) as built:
                shutil.copy(built, tmp_path / "provider")
            command = ["bash", "-eo", "pipefail", "-c", script]
            done = subprocess.run(command, cwd=tmp_path, env=given, text=True, capture_output=True, timeout=300)
            assert done.returncode == status, done.stdout + done.stderr
            assert words in done.stdout, done.stdout + done.stderr
