"""A report means the same when it was typed or copied in another way."""

import re

import pytest

from tests.reports import claim_of, fenced
from triage.reading.steps import from_line

FORM = "# It fails\n\n### Terraform Vault Provider Version\n\n5.8.0\n\n### Vault Server Version\n\n1.19\n"


@pytest.mark.parametrize("heading", [r"### \1", r"**\1**", r"\1"])
def test_a_servers_field_is_not_the_providers(heading):
    claim = claim_of(re.sub("### (.*)", heading, FORM), "hashicorp/vault")
    assert (claim.provider_version, claim.server_version) == ("5.8.0", "1.19")


@pytest.mark.parametrize("heading", ["### Steps to Reproduce", "**Steps to Reproduce**"])
def test_a_heading_ends_a_fence_that_was_left_open(heading):
    claim = claim_of(f'# It fails\n\n```\nresource "a_b" "c" {{}}\n\n{heading}\n\n1. Remove `tags`\n', "hashicorp/aws")
    assert [(it.kind, it.is_listed) for it in claim.history] == [("remove", True)]


@pytest.mark.parametrize("apostrophe", ["'", "’"])
def test_an_apostrophe_can_be_curly(apostrophe):
    assert (
        claim_of(f"# It fails\n\nThe provider (I{apostrophe}m on 6.7.0)", "hashicorp/aws").provider_version == "6.7.0"
    )


@pytest.mark.parametrize("margin", ["", "    "])
def test_an_empty_plan_can_have_a_margin(margin):
    plan = fenced(f"{margin}No changes. Your infrastructure matches the configuration.")
    claim = claim_of(f"# A change to `content` is not detected\n\n### Actual Behavior\n\n{plan}", "hashicorp/local")
    assert claim.symptom.plan_is_empty


@pytest.mark.parametrize(
    ("line", "old"),
    [
        ("change `size` `main.tf` to `2`", None),
        ("change `size` from `small` to `2`", "small"),
        ("change `1` to `2`", "1"),
    ],
)
def test_a_name_in_a_maintainers_step_is_not_its_old_value(line, old):
    assert [(it.old, it.new) for it in from_line(line)] == [(old, "2")]


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("Change `engine_version` from `5.0.6` to `6.x`", "change"),
        ("Upgrade the engine_version to 6.x", "change"),
        ("Change `version` to 6.x", "upgrade"),
        ("Move from 5.x to 6.x", "upgrade"),
    ],
)
def test_a_series_can_be_an_arguments_value(line, kind):
    assert [it.kind for it in from_line(line)] == [kind]
