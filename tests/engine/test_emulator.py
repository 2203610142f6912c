"""Whole reports that take the emulator."""

from dataclasses import replace

from reproductions.engine.host.config import Limits
from reproductions.engine.reproduce import reproduce
from tests.builders import AWS
from tests.reports import claim_of, report
from tests.scripted.runner import ScriptedRunner

TAGGED = """
provider "aws" {
  default_tags {
    tags = { Owner = "ops" }
  }
}
resource "aws_security_group" "it" {
  vpc_id = var.vpc_id
  tags   = { Name = "a", Owner = "ops" }
}
"""


def test_a_perpetual_diff_of_the_providers_own_is_reproduced_and_labelled(verdict):
    plan = '~ resource "aws_security_group" "it" {\n~ tags = {\n+ "Owner" = "ops"'
    result = verdict(AWS, TAGGED, plan, title="A diff")
    assert (result.verdict, result.method, result.emulated) == ("reproduced", "emulator", True)
    assert any("aws_vpc." in it and "was added" in it for it in result.assumptions)


def test_a_field_that_the_emulator_drops_does_not_pass_for_the_bug(verdict):
    config = 'resource "aws_customer_gateway" "it" {\n  bgp_asn = 65000\n  type = "ipsec.1"\n  device_name = "edge"\n}'
    result = verdict(AWS, config, '+ device_name = "edge" # forces replacement', title="It is replaced")
    assert result.verdict == "needs_cloud"
    assert "was sent to the emulator" in result.reason


def test_a_call_that_the_emulator_lacks_is_named(verdict):
    result = verdict(AWS, 'resource "aws_gamelift_alias" "it" {\n}', title="description has a diff on every plan")
    assert result.verdict == "needs_cloud"
    assert "CreateAlias" in result.reason


def test_a_wait_on_the_emulator_that_outlasts_the_limit_is_named():
    runner = ScriptedRunner(limits=replace(Limits(), patience=2))
    config = 'resource "aws_lb" "it" {\n  subnets = var.subnets\n}'
    result = reproduce(claim_of(report(AWS, config, title="subnets has a diff on every plan")), runner)
    assert result.verdict == "needs_cloud"
    assert "never gives" in result.reason
