"""Rehearsals make a search quicker, and plain Terraform has the last word even when they lie."""

from dataclasses import dataclass, field, replace

import pytest

from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.minimizing import minimize
from reproductions.engine.reproduce import reproduce
from tests.builders import AWS, AZUREAD, VISIBILITY, group, resource
from tests.processes import descendants
from tests.reports import claim_of, report

pytestmark = [pytest.mark.real, pytest.mark.full]


@dataclass
class Watched(TerraformRunner):
    """It can lie, by rehearsing a configuration with some text replaced."""

    cache: None = None
    lie: tuple[str, str] | None = None
    runs: list = field(default_factory=list)

    def run(self, scenario, toolchain):
        self.runs.append(("plain", scenario))
        return super().run(scenario, toolchain)

    def rehearse(self, scenario, toolchain, is_one_of_many=False):
        self.runs.append(("warm", scenario))
        texts = {name: text.replace(*self.lie or ("", "")) for name, text in scenario.configurations.items()}
        observation = super().rehearse(replace(scenario, configurations=texts), toolchain, is_one_of_many or self.lie)
        assert observation.is_warm
        return observation


@pytest.mark.parametrize(
    ("policy", "runs"),
    [("var.policy", ["warm", "warm", "plain"]), ('"{}"', ["plain", "warm"])],
    ids=["completed", "whole"],
)
def test_a_hit_on_a_large_provider_is_run_once_plainly(policy, runs):
    config = resource("aws_iam_role", "max_session_duration = 5", f"assume_role_policy = {policy}")
    error = "Error: expected max_session_duration to be in the range (3600 - 43200), got 5"
    result = reproduce(claim_of(report(AWS, config, error)), runner := Watched())
    assert result.verdict == "reproduced"
    assert [kind for kind, _ in runner.runs] == runs
    assert ("plain", result.scenario) in runner.runs
    assert descendants("terraform-provider-") == []


def visibility(value, *lines):
    return group("display_name = var.name", "security_enabled = true", f'visibility = "{value}"', *lines)


@pytest.mark.parametrize(
    ("value", "lie", "expected"),
    [
        ("Private", ("Private", "Secret"), "inconclusive"),  # a hit that is not there
        ("Secret", ("Secret", "Private"), "reproduced"),  # a clean run that is not
        ("Secret", ("security_enabled", "unknown_argument"), "reproduced"),  # an obstacle
    ],
)
def test_a_lying_rehearsal_does_not_change_the_result(value, lie, expected):
    claim = claim_of(report(AZUREAD, visibility(value), VISIBILITY))
    result = reproduce(claim, Watched(lie=lie))
    assert (result.verdict, result) == (expected, reproduce(claim, TerraformRunner(cache=None, warms=False)))


def test_a_repeat_that_fails_only_in_a_rehearsal_is_no_doubt():
    claim = claim_of(report(AZUREAD, visibility("Secret"), VISIBILITY))
    truth = reproduce(claim, TerraformRunner(cache=None, warms=False))

    class Forgetful(Watched):
        def rehearse(self, scenario, toolchain, is_one_of_many=False):
            self.lie = ("Secret", "Secret" if scenario == truth.scenario else "Private")
            return super().rehearse(scenario, toolchain)

    assert (truth.verdict, reproduce(claim, Forgetful())) == ("reproduced", truth)


def test_minimizing_gives_out_only_what_plain_terraform_has_shown():
    config = visibility("Secret", 'description = "d"', 'theme = "Blue"')

    class Fussy(Watched):
        def run(self, scenario, toolchain):
            """Plain Terraform loses the symptom with the theme, and rehearsals do not."""
            self.runs.append(("plain", scenario))
            text = scenario.configurations["step1"]
            text = text if "theme" in text else text.replace("Secret", "Private")
            return TerraformRunner.run(self, replace(scenario, configurations={"step1": text}), toolchain)

    told, runner = [], Fussy(lie=("", ""))
    found = minimize(claim_of(report(AZUREAD, config, VISIBILITY)), runner, so_far=told.append)
    texts = [it.result.scenario.configurations["step1"] for it in [*told, found]]
    assert all("theme" in text for text in texts)
    assert all(("plain", it.result.scenario) in runner.runs for it in told)
    assert "description" not in texts[-1]
