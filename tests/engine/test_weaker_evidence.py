"""What counts although the emulator or the report falls short, and how much."""

import pytest

from reproductions.engine.model.options import Options
from reproductions.engine.model.searched import Effort
from tests.builders import AWS, block, resource

RESULT = """Error: Provider produced inconsistent result after apply

When applying changes to aws_cognito_user_pool_client.it, provider "registry.terraform.io/hashicorp/aws" produced an
unexpected new value: .read_attributes: was cty.SetValEmpty(cty.String), but now null."""


def group_and_rule(inline):
    ports = ['protocol = "tcp"', "from_port = 22", "to_port = 22"]
    ingress = ["ingress {", *ports, 'cidr_blocks = ["10.1.0.0/16"]', "}"] if inline else []
    rule = ['type = "ingress"', "security_group_id = aws_security_group.web.id", 'cidr_blocks = ["192.0.2.7/32"]']
    return block("aws_security_group", "web", *ingress) + resource("aws_security_group_rule", *rule, *ports)


@pytest.mark.parametrize(("inline", "expected"), [(True, "likely"), (False, "needs_cloud")])
def test_a_neighbour_that_keeps_undoing_the_resource_is_likely_its_diff(verdict, inline, expected):
    told = {"title": "aws_security_group_rule has a perpetual diff", "actual": "Every plan shows a change."}
    result = verdict(AWS, group_and_rule(inline), steps="terraform apply", **told)
    assert result.verdict == expected, result.reason


def test_what_the_emulator_says_is_not_there_is_added(verdict):
    config = resource("aws_cloudwatch_event_target", 'rule = "nightly"', 'arn = "arn:aws:sqs:us-east-1:123456789012:q"')
    told = {"title": "aws_cloudwatch_event_target has a perpetual diff", "actual": "Every plan shows a change."}
    result = verdict(AWS, config, steps="terraform apply", **told)
    assert 'resource "aws_cloudwatch_event_rule"' in result.scenario.configurations["step1"]
    assert result.reason.startswith("It did not appear against the emulator")


def test_an_empty_set_that_comes_back_null_is_the_providers_fault_on_any_api(verdict):
    result = verdict("aws 4.61.0", error=RESULT, steps="terraform apply")
    assert result.verdict == "reproduced", result.reason
    assert "read_attributes = []" in result.tried[-1].what


def table(*more):
    arguments = ['name = "items"', 'hash_key = "id"', 'billing_mode = "PAY_PER_REQUEST"']
    return resource("aws_dynamodb_table", *arguments, *more)


UNMATCHED = "Error: all indexes must match a defined attribute. Unmatched indexes:"


def test_a_first_plan_that_asks_the_api_is_made_on_the_emulator(verdict):
    result = verdict("aws 6.30.0", table(), f'{UNMATCHED} ["id"]')
    assert (result.verdict, result.scenario.emulated) == ("reproduced", True), result.reason


@pytest.mark.parametrize(("config", "end"), [(table(), ' [""]'), (table("..."), "")])
def test_an_error_that_ends_otherwise_or_is_cut_beside_a_part_of_a_configuration_is_no_hit(verdict, config, end):
    result = verdict("aws 6.30.0", config, UNMATCHED + end, options=Options(effort=Effort(0)))
    assert not result.verdict.is_a_hit and result.scenario.emulated, result.reason


def test_a_neighbours_diff_is_not_that_of_an_attribute_that_the_report_names(verdict):
    told = {
        "title": "aws_security_group_rule has a perpetual diff on `to_port`",
        "actual": "Every plan shows a change.",
    }
    assert not verdict(AWS, group_and_rule(True), steps="terraform apply", **told).verdict.is_a_hit


def test_a_validator_that_reads_other_arguments_is_not_settled_by_a_part_of_them(verdict):
    error = (
        "Error: Invalid Attribute Value\n\nAttribute length value must be at least sum of min_upper + min_lower, got: 4"
    )
    assert verdict("random 3.6.0", resource("random_string", "length = 4", "..."), error).verdict == "inconclusive"


def test_a_key_of_ours_in_place_of_a_hidden_one_settles_nothing(verdict):
    subject = ["subject {", 'common_name = "a"', "}"]
    config = resource("tls_cert_request", 'key_algorithm = "RSA"', 'private_key_pem = "<my key>"', *subject)
    result = verdict("tls 3.1.0", config, "Error: no PEM block found in private_key_pem", steps="1. terraform apply")
    assert result.verdict == "inconclusive", result.reason


@pytest.mark.parametrize(("blamed", "is_a_hit"), [("random_integer", True), ("random_shuffle", False)])
def test_an_error_with_no_address_is_about_the_type_in_the_title(verdict, blamed, is_a_hit):
    error = "Error: The minimum (minVal) value needs to be smaller than or equal to maximum (maxVal) value."
    config = resource("random_integer", "min = 2", "max = 1")
    result = verdict("random 3.7.2", config, error, title=f"{blamed} fails", steps="terraform apply")
    assert result.verdict.is_a_hit == is_a_hit, result.reason
