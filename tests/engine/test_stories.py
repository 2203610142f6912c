"""Whole reports that take a state."""

import json
from functools import partial

import pytest

from reproductions.engine.model.options import Options
from reproductions.engine.model.scenario import Fixture, Scenario, Step
from reproductions.engine.model.searched import Effort
from reproductions.engine.reproduce import reproduce
from tests.builders import (
    AZUREAD,
    BALANCER,
    CLOUDFLARE,
    FILE,
    KEEPERS,
    KUBERNETES,
    NO_CHANGES,
    PASSWORD,
    SECRET,
    UPGRADE,
    WITH_POOLS,
    group,
    replaced,
    resource,
    steps_of,
)
from tests.reports import claim_of, fenced, report


@pytest.fixture
def verdict(verdict):
    return partial(verdict, title="A problem")


@pytest.mark.parametrize(
    "config", [WITH_POOLS, BALANCER + WITH_POOLS, WITH_POOLS + BALANCER], ids=["wording", "after first", "before first"]
)
def test_a_missing_diff_needs_its_control_and_its_contrast(verdict, config):
    result = verdict(CLOUDFLARE, config, NO_CHANGES, steps="1. Apply\n2. Remove the last pop_pools block")
    assert (result.verdict, result.method) == ("reproduced", "state")
    assert steps_of(result) == [
        ("synthesise", "step1", "setup"),
        ("plan", "step1", "control"),
        ("plan", "step2", "test"),
        ("plan", "contrast", "contrast"),
    ]
    assert ["FSD" in result.scenario.configurations[name] for name in ("step1", "step2")] == [True, False]


def test_an_edit_that_does_show_on_a_synthesised_state_proves_nothing(verdict):
    result = verdict(CLOUDFLARE, WITH_POOLS, NO_CHANGES, steps='1. Apply\n2. Change `pop` to "LAX"')
    assert result.verdict == "needs_cloud"
    assert "LAX" in result.evidence


def test_a_missing_diff_on_a_value_that_the_api_would_have_given_is_not_a_hit(verdict):
    result = verdict(CLOUDFLARE, BALANCER, NO_CHANGES, steps="1. Apply\n2. Set `steering_policy = null`")
    assert result.verdict == "needs_cloud"
    assert "steering_policy is made up" in result.reason


TYPE_REPLACES = replaced("kubernetes_secret", '~ type = "acme/one" -> "Opaque"')


def test_a_pasted_plan_gives_the_earlier_configuration(verdict):
    result = verdict(KUBERNETES, SECRET, TYPE_REPLACES, steps="Apply, then edit the type")
    assert (result.verdict, result.method, result.symptom.attributes) == ("reproduced", "state", ("type",))
    assert 'type = "acme/one"' in result.scenario.configurations["step1"]


@pytest.mark.parametrize("steps", ["Apply, and plan with no edit", "Apply, then add `labels`"])
def test_a_plan_of_what_the_reporter_did_not_edit_is_not_acted_out(verdict, steps):
    assert verdict(KUBERNETES, SECRET, TYPE_REPLACES, steps=steps).verdict == "needs_cloud"


def test_an_edit_that_is_planned_in_place_is_not_reproduced(verdict):
    config = SECRET.replace('"a"', '"a"\n    labels = { team = "b" }')
    plan = replaced("kubernetes_secret", '~ metadata {\n ~ labels = {\n ~ "team" = "a" -> "b"')
    assert verdict(KUBERNETES, config, plan, steps="Apply, then change the labels").verdict == "not_reproduced"


def test_a_perpetual_diff_needs_the_cloud_where_nothing_stands_in_for_it(verdict):
    result = verdict(AZUREAD, group(), title="A diff on every plan")
    assert (result.verdict, result.evidence) == ("needs_cloud", "")
    assert "has no emulator" in result.reason
    assert "display_name" in result.scenario.configurations["step1"]  # completed, for a maintainer's own account


def test_an_upgrade_starts_from_the_earlier_releases_state_and_is_checked_on_the_fix(verdict):
    result = verdict("random 3.4.1", PASSWORD, KEEPERS, steps=UPGRADE, options=Options(provider_version="3.4.2"))
    assert (result.verdict, result.method, result.established_on) == ("not_reproduced", "upgrade", "3.4.1")
    assert [it.release for it in result.scenario.steps] == ["3.1.0", "3.1.0", None]
    assert "var.a is null (tried as the trigger)." in result.assumptions


@pytest.mark.parametrize(
    ("config", "steps", "expected"),
    [
        ("length = 8", UPGRADE, "not_reproduced"),
        ("length = var.length", UPGRADE, "inconclusive"),
        ("length = 8", "Upgrade the provider", "inconclusive"),
        ("length = 8", f"{UPGRADE}\n3. It happens sometimes", "inconclusive"),
    ],
)
def test_a_clean_apply_counts_only_with_the_reporters_own_steps_and_values(verdict, config, steps, expected):
    report, unsearched = ("random 3.4.1", resource("random_password", config), KEEPERS), Options(effort=Effort(tries=0))
    assert verdict(*report, steps=steps, options=unsearched).verdict == expected


def test_a_crash_in_an_apply_that_a_later_release_refuses_is_fixed(verdict):
    config = resource(
        "random_string", "length = 4", *(f"{it} = false" for it in ("lower", "upper", "numeric", "special"))
    )
    panic = "panic: crypto/rand: argument to Int is <= 0"
    result = verdict("random 3.6.0", config, panic, steps="terraform apply", options=Options(provider_version="3.6.1"))
    assert (result.verdict, result.established_on) == ("not_reproduced", "3.6.0")
    assert "Invalid Attribute Combination" in result.reason


def test_an_import_is_planned(verdict):
    config = resource("random_string", "length = 4", "special = false")
    plan = replaced("random_string", "~ special = true -> false")
    result = verdict("random 3.6.0", config, plan, steps="terraform import random_string.it abcd")
    assert (result.verdict, result.scenario.steps[0].import_id) == ("reproduced", "abcd")


@pytest.mark.parametrize(
    ("command", "expected"), [("chmod 666 a.txt", "reproduced"), ("echo b > a.txt", "not_reproduced")]
)
def test_a_file_is_changed_outside_terraform(verdict, command, expected):
    result = verdict("local 2.1.0", FILE, NO_CHANGES, steps=f"$ terraform apply\n$ {command}\n$ terraform plan")
    assert (result.verdict, result.method) == (expected, "apply")


def test_an_empty_plan_after_no_change_is_no_missing_diff(verdict):
    assert verdict("local 2.1.0", FILE, NO_CHANGES, steps="Apply, and plan").verdict == "inconclusive"


def test_a_link_that_the_report_tells_of_is_laid_down(verdict):
    config = 'data "archive_file" "it" {\n  type = "zip"\n  source_dir = "src"\n  output_path = "a.zip"\n  exclude_symlink_directories = true\n}'  # noqa: E501
    error = "Error: error creating archive: error archiving directory: error reading file for archival: read src/lib: is a directory"  # noqa: E501
    assert verdict("archive 2.4.1", config, error, actual="`src/lib` is a symlink to `../lib`.").verdict == "reproduced"
    assert verdict("archive 2.4.1", config, error).verdict == "inconclusive"


def test_a_perpetual_diff_must_come_back_after_another_apply(verdict):
    config = resource("time_rotating", 'rfc3339 = "2020-01-01T00:00:00Z"', "rotation_days = 1")
    result = verdict("time 0.9.1", config, title="A diff on every plan")
    assert (result.verdict, [it.action for it in result.scenario.steps]) == ("reproduced", ["apply", "plan"] * 2)
    assert (
        verdict("local 2.2.2", FILE, title="content has a diff on every plan", steps="Apply, and plan").verdict
        == "not_reproduced"
    )


def test_a_release_for_terraform_0_11_runs_on_it_with_what_it_refers_to(verdict):
    config = resource(
        "tls_self_signed_cert",
        'key_algorithm = "RSA"',
        'private_key_pem = "${tls_private_key.key.private_key_pem}"',
        'subject {\n    common_name = "a"\n  }',
        "validity_period_hours = 1",
        'allowed_uses = ["cert_signing"]',
    )
    error = "Error: Error applying plan:\n\n1 error occurred:\n* tls_self_signed_cert.it: doesn't support update"
    result = verdict("tls 1.1.0", config, error, steps="Apply, change the common_name, and apply")
    assert (result.verdict, result.terraform_version) == ("reproduced", "0.11.14")


def with_an_old_function(version):
    config = resource("random_pet", 'keepers = map("a", "b")', "length = 1")
    text = report("random 2.3.0", config, replaced("random_pet", "~ keepers = {"), "A problem", "Change the keepers")
    return claim_of(text.replace("v1.5.7", f"v{version}"))


@pytest.mark.parametrize("version", ["0.12.31", "0.13.7"])
def test_the_reported_terraform_is_used_for_syntax_that_cannot_be_rewritten(runner, monkeypatch, version):
    monkeypatch.setattr("reproductions.engine.drafts.fix_errors.modernised", lambda *_: [])
    result = reproduce(with_an_old_function(version), runner)
    assert (result.verdict, result.terraform_version) == ("reproduced", version)


def test_old_syntax_is_rewritten_for_the_newest_terraform(runner):
    result = reproduce(with_an_old_function("0.11.7"), runner)
    assert (result.verdict, result.terraform_version) == ("reproduced", "1.15.5")
    assert "rewritten from the syntax of Terraform 0.11" in str(result.assumptions)


def test_pasted_state_that_does_not_fit_is_explained(verdict):
    state = fenced(
        json.dumps(
            {
                "type": "helm_release",
                "instances": [
                    {
                        "attributes": {
                            "set": [{"name": "a", "value": "b"}],
                            "kubernetes": None,
                            "postrender": {"binary_path": "x"},
                        }
                    }
                ],
            }
        )
    )
    config = resource("helm_release", 'name = "a"', 'chart = "./a"')
    result = verdict("helm 2.17.0", config, "Error: missing expected [", actual=f"My state:\n{state}")
    assert result.verdict == "reproduced"
    assert "helm_release.postrender was a map and is now a list" in result.hint
    assert '"postrender": [\n  {\n    "binary_path": "x"' in result.hint


def test_with_no_binary_the_pasted_state_still_gives_a_hint(verdict):
    state = fenced('"usage": {\n  "in": "1.5"\n},')
    result = verdict("linode 1.18.0", resource("linode_x"), "Error: missing expected [", actual=f"My state:\n{state}")
    assert result.verdict == "unavailable"
    assert '"usage": [\n  {\n    "in": 1.5' in result.hint


def test_a_maintainers_steps_run_as_they_are_and_their_controls_count(verdict):
    def run(*steps):
        written = Scenario({"step1": FILE, "step2": FILE.replace('"a"', '"b"')}, (Step("apply", role="setup"), *steps))
        return verdict("local 2.1.0", FILE, NO_CHANGES, options=Options(written=written))

    test, contrast = Step("plan", fixtures=(Fixture("a.txt", "mode", "0666"),)), Step("plan", "step2", "contrast")
    assert run(test, contrast).verdict == "reproduced"
    assert run(test, Step("plan", role="contrast"), contrast).verdict == "reproduced"
    assert "no other edit" in run(test).reason
    assert "not empty even with nothing edited" in run(Step("plan", "step2", "control"), test, contrast).reason
    assert "it is not there" in run(Step("plan", fixtures=(Fixture("/absent", "mode", "0666"),))).reason
