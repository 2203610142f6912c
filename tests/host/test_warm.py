"""The warm provider beside plain Terraform, and what is left of it afterwards."""

import subprocess
import sys
from dataclasses import replace

import psutil
import pytest

from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.model.scenario import Fixture, Scenario, Step
from reproductions.engine.model.toolchain import Toolchain
from tests.builders import resource
from tests.processes import descendants, kill

pytestmark = pytest.mark.real

PET = resource("random_pet", "length = 2")
PLAN = (Step("plan"),)


@pytest.fixture
def random(terraform_version):
    return Toolchain("terraform", terraform_version, "hashicorp/random", "3.6.0")


@pytest.fixture
def runner():
    with TerraformRunner(cache=None) as runner:
        yield runner


def run_warm(runner, toolchain, config=PET, steps=PLAN):
    return runner.run_warm(Scenario({"step1": config}, steps), toolchain)


def providers(of=None):
    return [it for it in descendants("terraform-provider-", of) if it.cmdline()[0].startswith("/programs")]


def test_one_process_gives_what_plain_terraform_gives_whichever_types_are_used(runner, random):
    configs = [PET, resource("random_string", "length = 0"), resource("random_strong"), resource("random_id", "a = 1")]
    warmed = [(run_warm(runner, random, config), *providers()) for config in configs]
    assert len({provider for _, provider in warmed}) == 1
    plain = [runner.run(Scenario({"step1": config}, PLAN), random) for config in configs]
    for (warm, _), it in zip(warmed, plain, strict=True):
        assert (warm.is_warm, it.is_warm) == (True, False)
        assert (set(warm.last.errors), warm.last.planned) == (set(it.last.errors), it.last.planned)
    assert plain[0].last.planned == ("random_pet",)
    assert 'Did you mean "random_string"' in plain[2].last.errors[0].detail
    assert providers() == []


def test_terraform_is_given_only_the_schemas_that_are_used(runner, random):
    with runner._warmed(Scenario({"step1": PET}), random) as workspace:
        schema = workspace.schema().stdout
    assert '"separator"' in schema
    assert '"random_string"' in schema
    assert '"min_upper"' not in schema


def test_no_file_or_state_is_left_for_the_next_run(runner, random):
    files = (Fixture("here"), Fixture("../../above/it"), Fixture("/tmp/top"))
    assert run_warm(runner, random, steps=(Step("apply", fixtures=files),)).clean
    absent = " && ".join(f'!fileexists("{it.path}")' for it in files)
    after = run_warm(runner, random, PET + f'locals {{\n  ok = regex("true", {absent})\n}}\n')
    assert (after.is_warm, after.last.errors, after.last.planned) == (True, (), ("random_pet",))


def test_runs_on_the_emulator_share_a_provider_and_nothing_that_they_create(runner, terraform_version):
    aws = Toolchain("terraform", terraform_version, "hashicorp/aws", "3.38.0")
    scenario = Scenario({"step1": resource("aws_iam_user", 'name = "only-one"')}, (Step("apply"),), emulated=True)
    runs = [(runner.run_warm(scenario, aws), *providers()) for _ in range(3)]
    assert [(it.is_warm, it.last.errors) for it, _ in runs] == [(True, ())] * 3
    assert all("CreateUser" in [call.name for call in it.last.calls] for it, _ in runs)
    assert len({provider for _, provider in runs}) == 1
    offline = runner.run_warm(replace(scenario, emulated=False), aws)
    assert (offline.is_warm, offline.clean, offline.last.calls) == (True, False, ())


def test_a_crash_is_run_again_plainly_and_ends_the_warm_runs(runner, random):
    classes = [f"{it} = false" for it in ("lower", "upper", "numeric", "special")]
    crashed = run_warm(runner, random, resource("random_string", "length = 8", *classes), (Step("apply"),))
    assert (crashed.is_warm, crashed.last.panic.message) == (False, "crypto/rand: argument to Int is <= 0")
    assert (run_warm(runner, random).is_warm, providers()) == (False, [])


def test_a_provider_that_dies_between_runs_gives_way_to_plain_terraform(runner, random):
    run_warm(runner, random)
    kill(providers())
    after = run_warm(runner, random)
    assert (after.is_warm, after.last.planned) == (False, ("random_pet",))


def test_what_one_process_cannot_be_is_run_plainly(runner, random):
    runs = [
        run_warm(runner, random, PET + 'provider "random" {\n  alias = "other"\n}\n'),
        run_warm(runner, random, steps=(Step("plan", release="3.1.0"),)),
        run_warm(runner, replace(random, cli_version="0.13.7")),
        run_warm(TerraformRunner(cache=None, warms=False), random),
    ]
    assert [(it.is_warm, it.clean) for it in runs] == [(False, True)] * 4


@pytest.mark.parametrize("is_forgotten", [False, True])
def test_nothing_is_left_of_a_runner_that_is_closed_or_forgotten(random, is_forgotten):
    runner = TerraformRunner(cache=None)
    run_warm(runner, random)
    [provider] = providers()
    if is_forgotten:
        del runner
    else:
        runner.close()
    assert psutil.wait_procs([provider], timeout=10)[1] == []


def test_nothing_is_left_of_a_warm_run_that_is_cancelled(random):
    seen = []

    def cancel(stage, *_):
        if stage.startswith("Planning"):
            seen.extend(providers())
            raise KeyboardInterrupt

    runner = TerraformRunner(cancel, cache=None)
    with pytest.raises(KeyboardInterrupt):
        run_warm(runner, random)
    assert (len(seen), psutil.wait_procs(seen, timeout=10)[1]) == (1, [])


def test_nothing_is_left_of_a_caller_that_is_killed(random):
    code = f"""
from tests.host.test_warm import *
runner = TerraformRunner(cache=None)
print(run_warm(runner, {random!r}).is_warm, flush=True)
input()
"""
    with subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as caller:
        assert caller.stdout.readline() == b"True\n"
        [provider] = providers(caller.pid)
        caller.kill()
        assert psutil.wait_procs([provider], timeout=10)[1] == []
