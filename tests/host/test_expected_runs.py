"""A hit's second run, made beside the first."""

import threading
from dataclasses import replace

import pytest

from reproductions.engine.host import terraform
from reproductions.engine.host.launcher import Launcher
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.reproduce import reproduce
from tests.builders import resource
from tests.processes import descendants
from tests.reports import LOCAL_FILE, claim_of

pytestmark = pytest.mark.real

VALID, WRONG, ALSO_WRONG = (Scenario({"step1": resource("random_pet", it)}) for it in ("", "one = 1", "two = 2"))


@pytest.fixture
def random(terraform_version):
    return Toolchain("terraform", terraform_version, "hashicorp/random", "3.6.0")


@pytest.fixture
def runner(random):
    with TerraformRunner(cache=None) as runner:
        runner.schema(random)
        yield runner


@pytest.fixture
def sandboxes(monkeypatch, runner):
    """For each that is opened, whether that was in the background."""
    opened, real = [], Launcher.open

    def noted(*arguments, **more):
        opened.append(threading.current_thread() is not threading.main_thread())
        return real(*arguments, **more)

    monkeypatch.setattr(Launcher, "open", noted)
    return opened


def test_a_validators_error_is_confirmed_by_two_runs_at_once(runner, sandboxes):
    attempts = []
    runner.on_attempt = lambda *run: attempts.append((len(sandboxes), run[2]))
    assert reproduce(claim_of(LOCAL_FILE), runner).verdict == "reproduced"
    (opened_by_first, first), (opened_by_second, second) = attempts
    assert (sandboxes.count(True), opened_by_second) == (1, opened_by_first)
    assert first is not second


def test_the_expected_run_is_given_once_and_for_its_own_scenario(runner, random, sandboxes):
    runner.expect(ALSO_WRONG, random)
    runs = [runner.run(it, random) for it in (WRONG, ALSO_WRONG, ALSO_WRONG)]
    assert ['"two"' in it.last.errors[0].detail for it in runs] == [False, True, True]
    assert sorted(sandboxes) == [False, False, True]


@pytest.mark.parametrize(("scenario", "release"), [(WRONG, "3.6.0"), (ALSO_WRONG, "3.4.1")])
def test_another_run_is_not_given_the_expected_one(runner, random, sandboxes, scenario, release):
    runner.schema(other := replace(random, provider_version=release))
    runner.expect(ALSO_WRONG, random)
    runner.run(WRONG, random)
    sandboxes.clear()
    runner.run(scenario, other)
    assert sandboxes == [False]


def test_a_first_step_that_passes_is_not_taken_for_the_whole_run(runner, random):
    runner.expect(VALID, random)
    runner.run(WRONG, random)
    assert [it.action for it in runner.run(VALID, random).steps] == ["validate", "plan"]


def test_a_large_provider_is_not_run_twice_at_once(runner, random, sandboxes, monkeypatch):
    monkeypatch.setattr(terraform, "LARGEST_TWIN", 1000)
    runner.expect(WRONG, random)
    runner.run(WRONG, random)
    assert sandboxes == [False]


def test_cancelling_ends_both_runs(random):
    def cancel(stage, *_):
        if stage.startswith("Validating"):
            raise KeyboardInterrupt

    runner, threads = TerraformRunner(cancel, cache=None), threading.active_count()
    runner.schema(random)
    runner.expect(WRONG, random)
    with pytest.raises(KeyboardInterrupt):
        runner.run(WRONG, random)
    assert (threading.active_count(), descendants("bwrap")) == (threads, [])
