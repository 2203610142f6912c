"""Whole reports of an error or a crash that a validate or a plan can show."""

import pytest

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from reproductions.engine.reproduce import reproduce
from tests.builders import AZUREAD, CONFLICT, NICKNAME, VISIBILITY, group, local_file
from tests.reports import LOCAL_FILE, claim_of, fenced, report
from tests.scripted.runner import ScriptedRunner


def test_a_hit_is_run_twice_with_other_placeholders():
    seen = []
    runner = ScriptedRunner(on_attempt=lambda scenario, *_: seen.append(scenario.configurations["step1"]))
    result = reproduce(
        claim_of(report(AZUREAD, group('mail_nickname = "a.b"', "mail_enabled = true"), NICKNAME)), runner
    )
    assert (result.verdict, result.method, result.substituted) == ("reproduced", "validate", False)
    assert ['display_name = "example1"' in text for text in seen] == [True, False]
    assert 'azuread_group.g.display_name is "example1" (placeholder).' in result.assumptions


def test_a_messy_fragment_is_completed_around_the_symptom(verdict):
    config = """
        terraform {
          backend "s3" {}
        }
        provider "azuread" {
          client_secret = "hunter2"
        }
        module "people" {
          source = "./people"
        }
        data "azuread_user" "boss" {
          user_principal_name = var.boss
        }
        resource "random_pet" "name" {}
        variable "nickname" {
          default = "a.b"
        }
        resource "azuread_application" "bystander" {
          display_name     = "app"
          sign_in_audience = "<redacted>"
        }
        resource "azuread_group" "g" {
          for_each      = var.groups
          display_name  = “${each.key}-${random_pet.name.id}”
          description   = azuread_application.bystander.display_name
          ...
          owners        = [data.azuread_user.boss.object_id, module.people.ids[0], var.owner]
          theme         = each.value.theme
          mail_enabled  = var.mail
          mail_nickname = var.nickname
          provisioner "local-exec" {
            command = "true"
          }
        }
    """
    result = verdict(AZUREAD, config, NICKNAME)
    assert (result.verdict, result.method) == ("reproduced", "plan")
    text = result.scenario.configurations["step1"]
    assert "mail_nickname = var.nickname" in text
    assert not any(gone in text for gone in ("hunter2", 'backend "', "local-exec", "<redacted>"))
    for recorded in ("module.people was left out", "sign_in_audience", "each.value.theme is", "quotes", "var.owner is"):
        assert any(recorded in assumption for assumption in result.assumptions), recorded


def test_a_snippet_is_merged_into_the_resource_that_the_report_also_gives(verdict):
    config = group('display_name = "g"', "mail_enabled = true", 'mail_nickname = "ab"')
    result = verdict(AZUREAD, config, NICKNAME, actual="Changing it to\n" + fenced('mail_nickname = "a.b"'))
    assert result.verdict == "reproduced"
    assert '"ab"' not in result.scenario.configurations["step1"]


@pytest.mark.parametrize("config", ["", group("visibility = var.visibility", "security_enabled = true")])
def test_a_value_that_only_the_error_gives_is_taken_from_it(verdict, config):
    result = verdict(AZUREAD, config, VISIBILITY, title="azuread_group refuses it")
    assert result.verdict == "reproduced"
    assert '"Secret"' in result.scenario.configurations["step1"]


def test_the_value_on_the_symptoms_path_is_never_changed(verdict):
    result = verdict(
        AZUREAD, group('mail_nickname = file("absent")', "mail_enabled = true"), f"{NICKNAME}\n 2: mail_nickname = x"
    )
    assert result.verdict == "inconclusive"
    assert 'at line 2 (mail_nickname = file("absent"))' in result.reason


def test_a_value_that_is_partly_ours_counts_if_the_reporters_part_is_at_fault(verdict):
    error = "Error: Expected URI to have a scheme of: http, https, api, ms-appx"
    config = 'resource "azuread_application" "a" {\n  identifier_uris = ["urn://${var.domain}"]\n}'
    assert verdict(AZUREAD, config, error).verdict == "reproduced"


@pytest.mark.parametrize("owners", ["[var.owner]", '["${var.owner}1"]'])
def test_an_error_that_a_placeholder_causes_is_not_a_hit(verdict, owners):
    config = group('display_name = "g"', "security_enabled = true", f"owners = {owners}")
    result = verdict(AZUREAD, config, "Error: Value must be a valid UUID\n  with azuread_group.g,")
    assert result.verdict == "inconclusive"
    assert "does not count" in result.reason


@pytest.mark.parametrize(
    ("provider", "header"),
    [
        ("azuread 2.32.0", 'resource "azuread_group"'),
        ("azuread 3.8.0", 'resource "azuread_application"'),
        ("cloudflare 2.8.0", 'resource "cloudflare_load_balancer"'),
        ("cloudinit 2.3.2", 'data "cloudinit_config"'),
        ("helm 2.17.0", 'resource "helm_release"'),
        ("kubernetes 2.27.0", 'resource "kubernetes_deployment"'),
        ("time 0.9.1", 'resource "time_rotating"'),
        ("tls 4.0.4", 'resource "tls_self_signed_cert"'),
    ],
)
def test_an_empty_resource_is_completed_until_it_plans_offline(verdict, provider, header):
    result = verdict(provider, header + ' "a" {}', "Error: expected it to be one of [a], got b")
    assert result.reason.startswith("Validate and plan ran clean")


@pytest.mark.parametrize(
    "argument", ["visibility = data.azuread_group.other.visibility", 'visibility = "Public"', 'theme = "Red"']
)
def test_a_refused_value_that_the_reporter_did_not_write_is_not_fed_back(verdict, argument):
    result = verdict(AZUREAD, group('display_name = "g"', "security_enabled = true", argument), VISIBILITY)
    assert result.verdict == "inconclusive"


def test_an_argument_that_we_left_out_is_not_the_reporters_omission(verdict):
    error = (
        'Error: Invalid combination of arguments\n\n  with local_file.f,\n  2: filename = "f"\n\n'
        '"content": one of `content,content_base64,sensitive_content,source` must be specified'
    )
    for config in ("", local_file("...")):
        result = verdict("local 2.2.2", config, error, actual="It fails although content is set.")
        assert result.verdict == "inconclusive"
        assert "does not count" in result.reason


def test_a_modules_switch_and_inputs_and_files_do_not_hide_a_conflict(verdict):
    inputs = """
variable "create" { default = false }
variable "it" { type = object({ name = string, path = optional(string, "p") }) }
module "m" {
  it = { name = "a" }
}
"""
    config = local_file("count = var.create ? 1 : 0", 'content = file("absent")', "source = var.it.path") + inputs
    result = verdict("local 2.2.2", config, CONFLICT)
    assert result.verdict == "reproduced"
    assert "optional(" in result.scenario.configurations["step1"]


def test_a_configuration_that_has_the_missing_argument_proves_nothing(verdict):
    error = LOCAL_FILE.partition("### Actual Behavior")[2].partition("###")[0]
    assert verdict("local 2.2.2", local_file('content = "a"'), error).verdict == "inconclusive"
    assert verdict("local 2.1.0", local_file(), error).verdict == "not_reproduced"


def test_a_variables_default_is_not_taken_for_the_reporters_value(verdict):
    config = local_file('content = "a"', "source = var.path") + 'variable "path" { default = null }'
    assert verdict("local 2.2.2", config, CONFLICT).verdict == "inconclusive"


def test_a_redacted_value_is_not_a_hit(verdict):
    result = verdict(AZUREAD, group('mail_nickname = "<redacted>"', "mail_enabled = true"), NICKNAME)
    assert result.verdict == "inconclusive"
    assert "redacted" in result.reason


def test_a_conflict_that_we_made_by_setting_a_variable_is_not_a_hit(verdict):
    config = local_file("content = var.content", "source = var.path")
    result = verdict("local 2.2.2", config, CONFLICT, actual="It conflicts although only one is given.")
    assert result.verdict == "inconclusive"
    assert "whether" in result.reason
    assert (
        verdict("local 2.2.2", local_file('content = "a"', "source = module.m.path"), CONFLICT).verdict == "reproduced"
    )


def test_an_error_that_the_empty_sandbox_causes_is_not_a_hit(verdict):
    config, error = 'data "local_file" "f" {\n  filename = "a.txt"\n}', "Error: open a.txt: no such file or directory"
    result = verdict("local 2.2.2", config, error)
    assert result.verdict == "inconclusive"
    assert "sandbox" in result.reason


def test_another_error_under_the_same_title_is_not_a_hit(verdict):
    result = verdict("local 2.2.2", local_file(), CONFLICT)
    assert result.verdict == "inconclusive"
    assert "must be specified" in result.evidence


def test_a_variable_that_the_report_says_is_null_is_tried_as_null(verdict):
    error = 'Error: Invalid combination of arguments\n\n"content": one of `content,content_base64,sensitive_content,source` must be specified'  # noqa: E501
    result = verdict("local 2.2.2", local_file("content = var.text"), error, actual="When text is null:")
    assert result.verdict == "reproduced"
    assert "var.text is null (tried as the trigger)." in result.assumptions


FINE = group('display_name = "g"', "security_enabled = true", 'visibility = "Private"')
REFUSED = "Error: expected visibility to be one of [Public], got Private"


def test_a_clean_run_on_the_reported_version_is_not_reproduced(verdict):
    assert verdict(AZUREAD, FINE, REFUSED).verdict == "not_reproduced"


@pytest.mark.parametrize(
    ("provider", "config", "error", "steps"),
    [
        ("azuread 2.32.9", FINE, REFUSED, "plan"),
        ("azuread 2.32", FINE, REFUSED, "plan"),
        (AZUREAD, FINE.replace("  vis", "  count = 0\n  vis"), REFUSED, "plan"),
        (AZUREAD, FINE.replace("Private", "Public"), REFUSED, "plan"),
        (AZUREAD, FINE, "Error: `theme` must be specified when `visibility` is set", "plan"),
    ],
    ids=["substituted", "no patch", "no instance", "other value", "hand-written"],
)
def test_a_clean_run_that_could_not_have_shown_it_is_inconclusive(verdict, provider, config, error, steps):
    result = verdict(provider, config, error, steps=steps)
    assert (result.verdict, result.reason[:27]) == ("inconclusive", "Validate and plan ran clean")


@pytest.mark.parametrize(
    ("error", "steps"),
    [(REFUSED, "import it, then plan"), ("Error: could not create it", "apply"), ("panic: index out of range", "plan")],
)
def test_what_a_plan_and_a_synthesised_state_cannot_show_needs_the_cloud(verdict, error, steps):
    assert verdict(AZUREAD, FINE, error, steps=steps).verdict == "needs_cloud"


def test_the_other_side_is_tried_when_the_nearest_release_does_not_show_it(verdict):
    result = reproduce(claim_of(LOCAL_FILE.replace("v2.2.2", "v2.1.5")), ScriptedRunner())
    assert (result.verdict, result.provider_version, result.substituted) == ("reproduced", "2.2.0", True)
    assert "2.1.5, is not on offer" in result.assumptions[0]


def test_an_older_release_that_lacks_an_argument_says_nothing(verdict):
    error = 'Error: Unsupported argument\n\nAn argument named "numeric" is not expected here.'
    config = 'resource "random_string" "s" {\n  length = 4\n  numeric = true\n}'
    assert verdict("random 3.1.0", config, error).verdict == "reproduced"
    assert verdict("random 3.3.0", config, error).verdict == "inconclusive"
    assert (
        verdict("random", config.replace("numeric", "gone"), error.replace("numeric", "gone")).verdict == "inconclusive"
    )


def test_a_named_release_or_build_is_judged_against_the_reproduction(verdict, runner, local_binary):
    config = group('display_name = "g"', "mail_enabled = true", 'types = ["Unified"]', 'mail_nickname = "a.b"')
    fixed = verdict(AZUREAD, config, NICKNAME, options=Options(provider_version="2.33.0"))
    assert (fixed.verdict, fixed.provider_version, fixed.method) == ("not_reproduced", "2.33.0", "plan")
    same = reproduce(claim_of(LOCAL_FILE), runner, Options(provider_binary=str(local_binary)))
    assert (same.verdict, same.provider_version) == ("reproduced", "the supplied build")


@pytest.mark.real
def test_a_build_that_is_not_this_provider_is_refused_before_any_run(new_runner, local_binary, terraform_binary):
    claim, runs = claim_of(report(AZUREAD, group('visibility = "Secret"'), VISIBILITY)), []
    causes = {local_binary: "not hashicorp/azuread.*such as local_file", terraform_binary: "not a provider that runs"}
    for binary, cause in causes.items():
        with pytest.raises(BadInput, match=cause):
            reproduce(claim, new_runner(on_attempt=lambda *it: runs.append(it)), Options(provider_binary=str(binary)))
    assert runs == []


def test_opentofu_is_used_when_the_report_used_it(runner):
    result = reproduce(claim_of(LOCAL_FILE.replace("Terraform v0.13.7", "OpenTofu v1.7.3")), runner)
    assert (result.verdict, result.cli) == ("reproduced", "opentofu")


def test_a_real_panic_is_matched_by_its_top_frame(verdict):
    config = 'data "tls_public_key" "k" {\n  private_key_pem = "corrupt"\n}'
    trace = "panic: runtime error: invalid memory address or nil pointer dereference\n\ngoroutine 1 [running]:\n"
    frame = "github.com/terraform-providers/terraform-provider-tls/tls.{}(0x1)"
    assert verdict("tls 2.0.0", config, trace + frame.format("dataSourcePublicKeyRead")).verdict == "reproduced"
    assert verdict("tls 2.0.0", config, trace + frame.format("other")).verdict == "inconclusive"


def test_a_plan_that_calls_the_api_needs_the_cloud(verdict):
    result = verdict(AZUREAD, 'data "azuread_group" "g" {\n  display_name = "g"\n}', "Error: More than one group found")
    assert result.verdict == "needs_cloud"
    assert "groups" in result.reason


@pytest.mark.parametrize(
    ("provider", "config", "error", "expected", "cause"),
    [
        ("local 2.2.2", local_file(), "Error: creating it: StatusCode: 409", "inconclusive", "needs a network"),
        ("local 2.2.2", "", "panic: boom", "needs_information", "configuration"),
        ("local 2.2.2", local_file("a = ]] }} ))"), "Error: bad", "inconclusive", "not readable HCL"),
        ("local 2.2.2", local_file(), "Error: bad\n with tls_x.y,", "inconclusive", "another provider"),
        ("linode 1.0.0", 'resource "linode_x" "y" {}', "Error: bad", "unavailable", "None of the download sources"),
        ("widget 1.0.0", 'resource "widget_x" "y" {}', "Error: bad", "unavailable", "no profile"),
    ],
)
def test_honest_endings(runner, provider, config, error, expected, cause):
    text = report(provider, config, error, title="A problem")
    result = reproduce(claim_of(text, "hashicorp/local" if provider.startswith("local") else None), runner)
    assert (result.verdict, result.method) == (expected, None)
    assert cause in result.reason
