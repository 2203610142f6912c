"""When the report's own steps show nothing, a quoted symptom is searched for."""

from dataclasses import replace

import pytest

from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.options import Options
from reproductions.engine.model.printed import Diagnostic, Panic
from reproductions.engine.model.searched import Effort
from reproductions.engine.proposers.search import suspects
from reproductions.engine.reproduce import reproduce
from reproductions.engine.terraform.hcl.tree import parse
from tests.builders import KEEPERS, replaced, resource
from tests.reports import claim_of, report

INVALID_PLAN = """Error: Provider produced invalid plan

Provider "registry.terraform.io/hashicorp/time" planned an invalid value for
module.keys.time_rotating.it.rotation_rfc3339: planned value cty.StringVal("0001-01-01T00:00:00Z")
does not match config value cty.UnknownVal(cty.String) nor prior value cty.StringVal("2023-02-01T00:00:00Z").

This is a bug in the provider, which should be reported in the provider's own issue tracker."""
_ECS = "github.com/hashicorp/terraform-provider-aws/internal/service/ecs"
EMPTY_BLOCK = f"""panic: interface conversion: interface {{}} is nil, not map[string]interface {{}}

goroutine 7 [running]:
{_ECS}.expandClusterConfigurationExecuteCommandConfiguration(0xc000000001, 0x1, 0x1, 0x1d)
\tinternal/service/ecs/cluster.go:581 +0x30d
{_ECS}.resourceClusterCreate(0xc000000002, 0x1, 0x1, 0x1d)
\tinternal/service/ecs/cluster.go:176 +0xee"""
FINAL_PLAN = """Error: Provider produced inconsistent final plan

When expanding the plan for module.app.{}.it to include new values learned so far during apply, provider
"registry.terraform.io/hashicorp/aws" produced an invalid new value for {}.

This is a bug in the provider, which should be reported in the provider's own issue tracker."""
INVERTED = """Error: Create Random Integer Error

  with random_integer.it,

The minimum (minVal) value needs to be smaller than or equal to maximum (maxVal) value."""


def test_a_crash_is_found_from_its_frames_and_the_resources_name(verdict):
    result = verdict("aws 3.74.1", error=EMPTY_BLOCK, title="aws_ecs_cluster crashes", steps="terraform apply")
    assert (result.verdict, result.origin) == ("reproduced", "rule"), result.reason
    assert "execute_command_configuration" in result.tried[-1].what and result.tried[-1].saw == "The symptom appeared."


@pytest.mark.parametrize(
    ("error", "title"),
    [
        (EMPTY_BLOCK, "It crashes"),
        (EMPTY_BLOCK, "aws_ecs_clustr crashes"),
        (
            EMPTY_BLOCK.replace("resourceClusterCreate", "create").replace("expandCluster", "expand"),
            "ECS cluster crash",
        ),
    ],
)
def test_the_resource_is_found_from_the_frames_or_the_reports_words(verdict, error, title):
    result = verdict("aws 3.74.1", error=error, title=title, steps="terraform apply", options=Options(effort=Effort(1)))
    assert result.tried[0].what.startswith("aws_ecs_cluster: ")


def test_a_final_plan_is_found_from_a_value_that_is_unknown_until_apply(verdict):
    what = '.subject_alternative_names: actual set element cty.StringVal("b.test") does not correlate with any element'
    error = FINAL_PLAN.format("aws_acm_certificate", f"{what} in plan")
    result = verdict("aws 4.67.0", error=error, steps="terraform apply", options=Options(effort=Effort(3)))
    assert result.verdict == "reproduced", result.reason
    assert "an element of subject_alternative_names unknown until apply" in result.tried[-1].what


def test_what_the_provider_computes_is_searched_through_the_argument_behind_it(verdict):
    error = FINAL_PLAN.format("aws_ecr_repository", '.tags_all: new element "team" has appeared')
    result = verdict("aws 3.38.0", error=error, steps="terraform apply", options=Options(effort=Effort(4)))
    assert any("an element of tags unknown until apply" in it.what for it in result.tried)


def test_both_neighbours_of_a_release_that_is_not_on_offer_are_searched(verdict):
    result = verdict("time 0.7.9", error=INVALID_PLAN, title="time_rotating cannot be planned")
    assert (result.verdict, result.provider_version, result.substituted) == ("reproduced", "0.9.1", True)
    assert result.tried[0].what.endswith("On 0.7.2.")


def test_a_configuration_that_cannot_be_planned_gives_way_to_a_bare_one(verdict):
    config = resource("time_rotating", 'rotation_rfc3339 = file("none")')
    assert verdict("time 0.9.1", config, INVALID_PLAN).verdict == "reproduced"


def test_a_defect_is_found_from_the_attribute_that_it_names(verdict):
    result = verdict("time 0.9.1", error=INVALID_PLAN, title="time_rotating cannot be planned")
    assert result.verdict == "reproduced", result.reason
    assert "rotation_rfc3339 unknown until apply" in result.tried[-1].what


def test_what_was_found_is_gone_from_a_release_that_has_the_fix(verdict):
    sections = {"error": KEEPERS, "title": "random_password is replaced"}
    assert verdict("random 3.4.1", **sections).verdict == "reproduced"
    assert verdict("random 3.4.1", options=Options(provider_version="3.4.2"), **sections).verdict == "not_reproduced"
    assert not verdict("random 3.4.2", **sections).verdict.is_a_hit


def test_a_search_with_no_hit_says_what_it_tried_and_settles_nothing(verdict):
    result = verdict("time 0.9.1", error=INVALID_PLAN.replace("rotation_rfc3339", "triggers"), title="time_rotating")
    assert result.verdict == "needs_information" and not result.can_search_longer
    assert f"Variations of the steps did not show it either, in {len(result.tried)} tries." in result.reason
    assert any("triggers = { key = null }" in it.what for it in result.tried)


def test_a_search_stops_at_its_budget_and_tells_of_each_try(new_runner):
    claim, told = claim_of(report("time 0.9.1", error=INVALID_PLAN, title="time_rotating")), []
    result = reproduce(claim, new_runner(), Options(effort=Effort(tries=2)), told.append)
    assert (len(result.tried), result.can_search_longer, told) == (2, True, [(), result.tried[:1]])


@pytest.mark.parametrize(
    ("config", "error", "title"),
    [
        # Another min would give the error, rightly.
        (resource("random_integer", "min = 1", "max = var.most"), INVERTED, "random_integer fails"),
        ("", INVERTED, "random_integer fails"),
        # An edit or an import would give the replacement, rightly.
        ("", replaced("random_pet", "~ length = 2 -> 3"), "random_pet is replaced"),
        (resource("random_password", "length = 8", 'keepers = { a = "1" }'), KEEPERS, "random_password is replaced"),
    ],
)
def test_what_a_healthy_provider_does_with_our_values_is_no_hit(verdict, config, error, title):
    result = verdict("random 3.7.2", config, error, title=title, steps="It happens in our pipeline")
    assert result.tried and not result.verdict.is_a_hit, result.reason


def test_an_error_that_is_cut_short_is_no_hit(verdict):
    result = verdict("time 0.9.1", error=INVALID_PLAN.partition("planned value")[0], title="time_rotating")
    assert not result.verdict.is_a_hit


def test_steps_that_were_written_are_not_searched_from(verdict):
    found = verdict("time 0.9.1", error=INVALID_PLAN, title="time_rotating").scenario
    written = replace(found, steps=found.steps[:1])
    assert verdict("time 0.9.1", error=INVALID_PLAN, options=Options(written=written)).tried == ()


def block(**parts):
    kinds = {name: it for name, it in parts.items() if isinstance(it, dict)}
    attributes = {name: {"optional": True} for name in parts if name not in kinds}
    return {"attributes": attributes, "block_types": {name: {"block": it} for name, it in kinds.items()}}


@pytest.mark.parametrize(
    ("symptom", "first"),
    [
        (Diagnostic('Invalid address to set: []string{"rule", "0", "target", "0", "port"}'), "rule.target.port"),
        (Diagnostic("Value Conversion Error", "Path: rule[0].name Target Type: string"), "rule.name"),
        (Diagnostic('"port" is out of reach'), "rule.target.port"),
        (Panic("nil", ("a.io/terraform-provider-acme/gate.expandGateRuleTargets",)), "rule.target"),
    ],
)
def test_the_symptom_says_where_to_look(symptom, first):
    quoted = {"panic": symptom} if isinstance(symptom, Panic) else {"errors": (symptom,)}
    described = block(name=1, gate=1, rule=block(name=1, target=block(port=1)))
    [gate] = parse(resource("acme_gate"))
    found = suspects.named(claim_of("# A"), Symptom(SymptomKind.ERROR, **quoted), gate, described)
    assert ".".join(found[0]) == first
