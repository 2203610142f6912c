"""Minimizations of whole reports."""

import textwrap

import pytest

from reproductions.engine.minimizing import minimize
from reproductions.engine.minimizing.layout import tidy
from reproductions.engine.model import stored
from reproductions.engine.model.findings import Minimal
from reproductions.engine.model.options import Options
from reproductions.engine.model.scenario import Scenario, Step
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.terraform.hcl.tree import parse
from tests.builders import (
    AZUREAD,
    CLOUDFLARE,
    CONFLICT,
    KUBERNETES,
    NICKNAME,
    NO_CHANGES,
    VISIBILITY,
    WITH_POOLS,
    group,
    local_file,
    replaced,
    resource,
    steps_of,
)
from tests.reports import LOCAL_FILE, claim_of, report


@pytest.fixture
def minimal(runner):
    return lambda *arguments, **sections: minimize(claim_of(report(*arguments, **sections)), runner)


def body(found, name="step1"):
    """Without the block that names the provider."""
    return found.result.scenario.configurations[name].partition("\n}\n\n")[2]


def keys(found, name="step1"):
    return [it.key for block in parse(body(found, name)) if block.name != "variable" for it in block.children]


APPLICATION = """
resource "azuread_application" "app_N" {
  display_name     = "${local.prefix}-N" # one for each team
  sign_in_audience = "AzureADMyOrg"
  tags             = ["team-N", var.stage]
  api {
    requested_access_token_version = 2
  }
  web {
    homepage_url = "https://example.com/N"
  }
}
resource "azuread_group" "team_N" {
  display_name     = azuread_application.app_N.display_name
  security_enabled = true
  visibility       = "Private"
}
"""
FAULTY = """
variable "stage" {
  type    = string
  default = "test"
}
locals {
  prefix = "acme-${var.stage}"
  teams  = { sales = { visibility = "Secret", theme = "Blue" } }
}
resource "azuread_group" "faulty" {
  for_each         = local.teams
  display_name     = "${azuread_application.app_1.display_name}-${each.key}"
  description      = azuread_group.team_2.display_name
  security_enabled = true
  theme            = each.value.theme
  visibility       = var.stage == "prod" ? "Private" : each.value.visibility
}
"""


def test_150_lines_shrink_to_the_faulty_resource_and_what_it_requires(runner, terraform_version):
    config, told = "".join(APPLICATION.replace("N", str(it)) for it in range(9)) + FAULTY, []
    found = minimize(claim_of(report(AZUREAD, config, VISIBILITY)), runner, so_far=told.append)
    assert body(found) == textwrap.dedent("""\
        resource "azuread_group" "faulty" {
          display_name     = "acme-test-1-sales"
          security_enabled = true
          visibility       = "Secret"
        }
        """)
    assert found.lines_before > 150
    assert (found.lines_after, found.result.verdict) == (10, "reproduced")
    text = found.result.scenario.configurations["step1"]
    assert runner.formatted(text, Toolchain("terraform", terraform_version, "hashicorp/azuread", "2.32.0")) == text
    sizes = [it.lines_after for it in told]
    assert (sizes, len(told)) == (sorted(sizes, reverse=True), found.probes + 2)
    assert stored.load(Minimal, stored.dump(found)) == found == told[-1]


def test_a_required_value_that_takes_another_resource_becomes_a_marked_placeholder(minimal):
    other = resource("azuread_application", 'display_name = "a"')
    lines = ("display_name = azuread_application.it.object_id", "mail_enabled = true", 'mail_nickname = "a.b"')
    found = minimal(AZUREAD, other + group(*lines), NICKNAME)
    assert [it.address for it in parse(body(found))] == ["azuread_group.g"]
    assert "# assumed: placeholder" in body(found)
    assert any(it.startswith("azuread_group.g.display_name is") for it in found.result.assumptions)


def test_it_does_not_slip_to_the_same_error_for_a_rightful_reason(minimal):
    """Without `content`, the error is still given, and is no longer wrong."""
    config = local_file("content = local.text", 'file_permission = "0600"') + "locals {\n  text = null\n}\n"
    error = 'Error: Invalid combination of arguments\n\n"content": one of `content,content_base64,sensitive_content,source` must be specified'  # noqa: E501
    found = minimal("local 2.2.2", config, error)
    assert keys(found) == ["filename", "content", "text"]


def test_an_error_in_the_providers_own_words_keeps_the_arguments_that_could_make_it_wrong(minimal):
    config = resource("random_integer", "min = 9", "max = 5", 'seed = "a"') + resource("random_pet")
    said = "The minimum (min) value needs to be smaller than or equal to maximum (max) value."
    error = f"Error: Create Random Integer Error\n\n  with random_integer.it,\n\n{said}"
    assert keys(minimal("random 3.6.0", config, error, "A problem", "terraform apply")) == ["min", "max", "seed"]


def test_both_sides_of_a_conflict_stay(minimal):
    found = minimal("local 2.2.2", local_file('content = "a"', 'source = "b"', 'file_permission = "0600"'), CONFLICT)
    assert keys(found) == ["filename", "content", "source"]


def test_a_missing_diff_keeps_its_edit_its_control_and_its_contrast(minimal):
    config = WITH_POOLS.replace("zone_id", 'description = "d"\n  proxied = true\n  zone_id')
    found = minimal(CLOUDFLARE, config, NO_CHANGES, "A problem", "1. Apply\n2. Remove the last pop_pools block")
    assert [role for *_, role in steps_of(found.result)] == ["setup", "control", "test", "contrast"]
    assert set(keys(found)) - set(keys(found, "step2")) == {"pop_pools"}
    assert not {"description", "proxied"} & {*keys(found), *keys(found, "step2"), *keys(found, "contrast")}


def test_a_replacement_keeps_the_sort_of_resource_that_was_reported(minimal):
    config = resource("kubernetes_secret", 'metadata {\n    name = "b"\n  }', 'type = "custom"', 'data = { a = "b" }')
    plan = replaced("kubernetes_secret", '~ metadata {\n ~ name = "a" -> "b"')
    found = minimal(KUBERNETES, config, plan, "A problem", "Apply, then edit the name")
    assert (keys(found), keys(found, "step2")) == (["metadata", "type"],) * 2


def test_a_maintainers_steps_are_cut_to_the_one_that_crashes(runner):
    classes = [f"{it} = false" for it in ("lower", "upper", "numeric", "special")]
    first = resource("random_pet", "length = 2")
    second = first + resource("random_string", "length = 8", "keepers = { pet = random_pet.it.id }", *classes)
    steps = (Step("apply", role="setup"), Step("plan", role="control"), Step("plan", "step2"), Step("apply", "step2"))
    claim = claim_of(report("random 3.6.0", second, "panic: crypto/rand: argument to Int is <= 0"))
    found = minimize(claim, runner, Options(written=Scenario({"step1": first, "step2": second}, steps)))
    assert steps_of(found.result) == [("apply", "step1", "test")]
    assert keys(found) == ["length", "lower", "upper", "numeric", "special"]


def test_a_dynamic_block_becomes_the_one_block_that_is_refused(minimal):
    config = """
        resource "azuread_application" "it" {
          display_name = "a"
          dynamic "required_resource_access" {
            for_each = ["one"]
            content {
              resource_app_id = required_resource_access.value
              dynamic "resource_access" {
                for_each = [{ kind = "Role" }, { kind = "Rule" }, { kind = "Scope" }]
                iterator = it
                content {
                  id   = "00000000-0000-0000-0000-000000000001"
                  type = it.value.kind
                }
              }
            }
          }
        }
    """
    error = "Error: expected required_resource_access.0.resource_access.1.type to be one of [Role Scope], got Rule"
    text = body(minimal(AZUREAD, config, error))
    assert 'type = "Rule"' in text
    assert 'resource_app_id = "one"' in text
    assert "dynamic" not in text


def test_the_budget_ends_it_with_the_reproduction_as_it_was(runner):
    found = minimize(claim_of(LOCAL_FILE), runner, Options(minutes=0))
    assert (found.result.verdict, found.probes, found.lines_after) == ("reproduced", 0, found.lines_before)
    assert "time limit" in found.summary


def test_what_does_not_reproduce_is_not_minimized(runner):
    found = minimize(claim_of(LOCAL_FILE.replace("v2.2.2", "v2.1.0")), runner)
    assert (found.result.verdict, found.probes) == ("not_reproduced", 0)


def test_tidying_leaves_the_text_of_strings_and_heredocs_alone():
    kept = 'resource "a" "b" {\n  c = <<-E\n  # kept, ]\n\n  E\n  d = ["# kept , ]", var.used] # assumed: why\n}\n'
    messy = kept.replace("used]", "used, /* gone */ ]") + '# gone\nvariable "used" {}\nvariable "unused" {}\n'
    assert tidy(messy) == f'{kept}\nvariable "used" {{}}\n'


def test_no_value_is_made_up_that_would_rightly_be_refused_in_the_same_words(runner):
    config = 'resource "tls_private_key" "k" {\n  algorithm = "ECDSA"\n  ecdsa_curve = "P224"\n}\n'
    config += 'data "tls_public_key" "p" {\n  private_key_openssh = tls_private_key.k.private_key_openssh\n}'
    error = "Error: Unable to parse private key\n\n  with data.tls_public_key.p,\n\nfailed to parse openssh private key: ssh: no key found"  # noqa: E501
    claim = claim_of(report("tls 4.0.4", config, error, title="It cannot read what it made", steps="terraform apply"))
    result = minimize(claim, runner).result
    assert result.verdict == "reproduced"
    assert "tls_private_key.k.private_key_openssh" in result.scenario.configurations["step1"]
