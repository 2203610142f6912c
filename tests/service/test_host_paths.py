"""Nothing that a run leaves tells where this machine keeps its files."""

import pytest

from reproductions import runs
from reproductions.engine.model.host_paths import without_host_paths
from reproductions.engine.model.observation import Observation, StepResult
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.toolchain import Toolchain
from reproductions.models import Run
from tests.reports import issue_event
from tests.service.conftest import all_that_is_stored


def test_neither_a_build_nor_a_fault_names_a_folder(deliver, tmp_path):
    deliver(issue_event())
    run = runs.lease_next("verdicts@test")
    toolchain = Toolchain("terraform", "1.5.7", "hashicorp/local", "2.2.2", f"{tmp_path}/provider")
    runs.record(run, Scenario(), toolchain, Observation((StepResult("plan", 0),)))
    runs.fail(run, str(OSError(28, "No space left on device", f"{tmp_path}/a.zip")), retry=False)
    assert tmp_path.name not in all_that_is_stored()
    assert Run.objects.get().fault == "No space left on device: '…/a.zip'"


@pytest.mark.parametrize(
    "text",
    [
        "https://example.com/usr/lib/a answered 404",
        "bwrap: cannot open /proc/sys/user/max_user_namespaces",
        "open /tmp/project/environments/main/a.txt: no such file",
        "hashicorp/local/usr/lib",
    ],
)
def test_other_paths_are_left(text):
    assert without_host_paths(text) == text
