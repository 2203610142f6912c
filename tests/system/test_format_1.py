"""What format 1 stored opens, and runs again. Commit 4378544 wrote these files, so never make them again."""

import shutil
from pathlib import Path

import pytest

from tests.system.install import Install, eventually

pytestmark = pytest.mark.real

STORED = Path(__file__).with_name("format-1")


def test_stored_results_open_and_can_be_followed_up(tmp_path, new_database):
    install = Install(tmp_path, **new_database())
    install.ask("restore", STORED / "two-reports.backup")
    with install.serving(has_a_repository=False):
        upgrade, replay = (install.web.get(f"/api/reports/{pk}").json() for pk in (1, 2))
        assert [(it["result"]["verdict"], it["result"]["method"]) for it in (upgrade, replay)] == [
            ("reproduced", "upgrade"),
            ("reproduced", "replay"),
        ]
        assert (upgrade["facts"]["terraform_version"], upgrade["facts"]["state_from"]) == ("1.5.7", "3.1.0")
        [limit] = replay["result"]["limits"]
        assert limit.startswith("That shows that the provider sends the very request")

        install.web.get(install.link).raise_for_status()
        for page in ("1/", "1/facts/", "1/steps/", "1/reply/", "1/runs/3/", "2/", "2/calls/", "2/runs/2/"):
            assert install.web.get(f"/reports/{page}").status_code == 200, page

        run = install.web.post("/api/reports/1/follow-ups", json={"kind": "release", "version": "3.4.2"}).json()
        result = eventually(lambda: install.web.get(f"/api/reports/1/runs/{run['id']}").json()["result"])
        assert (result["verdict"], result["provider_version"]) == ("not_reproduced", "3.4.2")


def test_a_folder_of_steps_is_repeated(tmp_path):
    shutil.copytree(STORED / "steps", tmp_path / "steps")
    result = Install(tmp_path).ask("repeat", "steps")
    assert (result["verdict"], result["method"], result["provider_version"]) == ("reproduced", "upgrade", "3.4.1")


def test_a_folder_of_steps_suits_git_bisect_and_its_own_script_still_runs(tmp_path):
    shutil.copytree(STORED / "steps", tmp_path / "steps")
    install = Install(tmp_path)
    assert install.run("repeat", "steps", "--exit-code")[0] == 1
    install.environment["TFREPRO"], install.program = str(install.program), "sh"
    status, stdout, _ = install.run("steps/run.sh", "--exit-code", "--provider-version", "3.4.2")
    assert (status, stdout.split(" after ")[0]) == (0, "Not reproduced")
