"""Whole reports of a request that the API refused, and of a crash on an answer."""

import json
from dataclasses import replace

import pytest

from reproductions.engine.export import acceptance
from reproductions.engine.minimizing import minimize
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from reproductions.engine.model.searched import Effort
from reproductions.engine.reproduce import reproduce
from tests.builders import AWS, resource
from tests.reports import claim_of, report
from tests.scripted.runner import ScriptedRunner

REFUSED = (
    "Error: error creating ECR repository: InvalidParameterException: imageTagMutability is not supported here.\n"
    "\tstatus code: 400, request id: 1"
)
REPOSITORY = resource("aws_ecr_repository", 'name = "images"')
ROLE = resource("aws_iam_role", 'name = "worker"', "assume_role_policy = var.policy")


def panic(line=284):
    return (
        "panic: runtime error: invalid memory address or nil pointer dereference\n\ngoroutine 1 [running]:\n"
        "github.com/terraform-providers/terraform-provider-aws/aws.resourceAwsIamRoleRead(0xc000dd2800)\n"
        f"\t/src/terraform-provider-aws/aws/resource_aws_iam_role.go:{line} +0xe5a\n"
    )


def test_a_field_that_the_provider_adds_is_shown_beside_the_error(commands):
    text = report(AWS, REPOSITORY, REFUSED, steps="terraform apply").encode()
    status, printed, _ = commands.run("reproduce", "-", "--out", "saved", stdin=text)
    assert (status, printed.partition("\n")[0]) == (0, "Likely on aws 3.38.0: it sends what the API refused.")
    assert "Sent      CreateRepository" in printed
    assert '"imageTagMutability": "MUTABLE",  # <- refused' in printed
    assert "The error itself was not seen" in printed
    again = commands.ask("repeat", "saved")
    assert (again["verdict"], again["is_a_request"]) == ("likely", True)


@pytest.mark.parametrize(("makes_the_call", "right"), [(True, "not_reproduced"), (False, "needs_cloud")])
def test_another_release_is_clean_only_if_its_request_is_seen_without_the_field(makes_the_call, right):
    class Changed(ScriptedRunner):
        def run(self, scenario, toolchain):
            seen = super().run(scenario, toolchain)
            if toolchain.provider_version == "3.38.0":
                return seen
            return replace(seen, steps=tuple(replace(it, calls=self.changed(it.calls)) for it in seen.steps))

        def changed(self, calls):
            without = (replace(it, request=it.request.replace('"imageTagMutability":"MUTABLE",', "")) for it in calls)
            return tuple(it for it in without if makes_the_call or it.name != "CreateRepository")

    claim = claim_of(report(AWS, REPOSITORY, REFUSED, steps="terraform apply"))
    result = reproduce(claim, Changed(), Options(provider_version="3.37.0"))
    assert (result.verdict, bool(result.supplied)) == (right, True), result.reason


def test_the_reporters_own_value_shows_no_fault(verdict):
    config = resource("aws_ecr_repository", 'name = "images"', 'image_tag_mutability = "IMMUTABLE"')
    result = verdict(AWS, config, REFUSED, steps="terraform apply")
    assert (result.verdict, result.tried) == ("needs_cloud", ())
    assert "sends imageTagMutability as the configuration has it" in result.reason


def test_a_search_supplies_the_update_and_secrets_stay_masked(verdict):
    secret = "k8Jq2vXw9ZpL4tRm7YbN"
    config = resource("aws_ssm_parameter", 'name = "db"', 'type = "String"', f'value = "{secret}"')
    error = "Error: error updating SSM parameter: ValidationException: AllowedPattern is not supported here."
    result = verdict(AWS, config, error, steps="terraform apply")
    assert (result.verdict, result.origin, result.is_a_request) == ("likely", "rule", True)
    assert '"Value"' in result.evidence
    assert secret not in repr(result)


def test_a_crash_on_a_missing_field_is_likely_and_names_the_one_fault(verdict):
    result = verdict(AWS, ROLE, panic())
    assert (result.verdict, result.is_a_request) == ("likely", False)
    assert "GetRoleResult.Role.CreateDate left out of the answer to GetRole" in result.supplied
    assert sum(bool(it.spoil) for it in result.scenario.steps) == 1
    with pytest.raises(BadInput, match="cannot express a spoiled answer"):
        acceptance.go_test(result)


def test_the_same_function_crashing_on_another_line_is_no_hit(verdict):
    result = verdict(AWS, ROLE, panic(384), options=Options(effort=Effort(tries=7)))
    assert result.verdict == "needs_cloud"
    assert any("and the report has" in it.saw for it in result.tried)


def test_the_fault_stays_through_a_comparison_and_a_minimization(verdict, runner):
    other = verdict(AWS, ROLE, panic(), options=Options(provider_version="3.37.0"))
    assert (other.verdict, other.established_on) == ("likely", "3.38.0")
    smallest = minimize(claim_of(report(AWS, ROLE, panic())), runner).result
    assert (smallest.verdict, smallest.scenario.steps[-1].spoil.kind) == ("likely", "drop")


@pytest.mark.parametrize(
    ("printed", "spoil", "said"),
    [
        (panic(), {"call": "GetUser", "kind": "fail", "value": "404"}, "never asked for the altered API answer"),
        (
            "Error: Error reading IAM Role (worker): AccessDenied: tfrepro made this call fail",
            {"call": "GetRole", "kind": "fail", "value": "403"},
            "only a panic with a stack trace",
        ),
        (
            '~ resource "aws_iam_role" "it" {\n+ path = "/"',
            {"call": "GetRole", "kind": "drop", "field": "GetRoleResult.Role.Path"},
            "only a panic with a stack trace",
        ),
    ],
)
def test_an_error_that_comes_back_or_a_diff_is_never_a_hit(commands, printed, spoil, said):
    policy = 'jsonencode({ Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = "*" }] })'
    (commands.folder / "step1").mkdir()
    (commands.folder / "step1/main.tf").write_text(ROLE.replace("var.policy", policy))
    steps = [{"action": "apply"}, {"action": "plan", "spoil": spoil}]
    (commands.folder / "steps.json").write_text(json.dumps({"emulated": True, "steps": steps}))
    result = commands.ask("reproduce", "-", "--steps", ".", stdin=report(AWS, ROLE, printed).encode())
    assert result["verdict"] == "inconclusive"
    assert said in result["reason"]
