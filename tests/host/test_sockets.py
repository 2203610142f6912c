"""A socket that fails in the sandbox is a fault to retry, and never a run to judge or store."""

import pytest

from reproductions.engine.host.run_cache import RunCache
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.host.workspace import Workspace
from reproductions.engine.model.errors import Fault, LastingFault
from reproductions.engine.model.observation import StepResult
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.scenario import Fixture, Scenario, Step
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.terraform.json_output import was_cut_short
from tests.builders import resource


@pytest.mark.real
def test_a_provider_that_cannot_make_its_socket_is_a_retried_fault(monkeypatch, tmp_path):
    too_long = "/tmp/" + "a" * 120  # for the path of a Unix socket
    runner, toolchain = (
        TerraformRunner(cache=RunCache(tmp_path / "runs")),
        Toolchain("terraform", "1.5.7", "hashicorp/random", "3.6.0"),
    )
    runner.schema(toolchain)
    run = Workspace._run
    monkeypatch.setattr(
        Workspace, "_run", lambda it, *words: (it.environment.update(TMPDIR=too_long), run(it, *words))[1]
    )
    scenario = Scenario({"step1": resource("random_pet")}, (Step("plan", fixtures=(Fixture(too_long, "folder"),)),))
    with pytest.raises(Fault) as raised:
        runner.run(scenario, toolchain)
    assert not isinstance(raised.value, LastingFault)
    assert list(tmp_path.glob("runs/*")) == []


@pytest.mark.parametrize(
    ("message", "is_ours"),
    [
        ("creating it: dial tcp 127.0.0.1:5000: socket: too many open files", True),
        ("retrieving identity: read tcp 127.0.0.1:58484->127.0.0.1:5000: use of closed network connection", True),
        ("rpc error: dial unix /tmp/plugin123: connect: no such file or directory", True),
        ("creating it: dial tcp 127.0.0.1:80: connect: connection refused", False),
        ('"socket": must be a path', False),
    ],
)
def test_it_is_ours_even_where_it_is_blamed_on_a_resource(message, is_ours):
    assert was_cut_short(StepResult("apply", 1, (Diagnostic(message, resource="a_b", line=1),))) == is_ours
