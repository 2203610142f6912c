"""What only the cloud can settle comes as files for plain Terraform. Here a script stands in for Terraform."""

import os
import subprocess
from dataclasses import replace

import pytest

from reproductions.engine.export import steps_folder
from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.scenario import Fixture, Scenario, Step

QUEUE = 'resource "aws_sqs_queue" "a" {\n  name = "%s"\n}\n'
TERRAFORM = """#!/bin/sh
echo "$* ${TF_LOG-} $(grep -o 'name = ".*"' main.tf)" >> ../../calls
case $1 in
  console) echo '"the-id"' ;;
  apply) echo {} > terraform.tfstate; cat ../../log >&2; echo applied; test -z "$FAILS" ;;
esac
"""


def needing_cloud(*steps, provider="hashicorp/aws", **configurations):
    scenario = Scenario(configurations or {"step1": QUEUE % "one"}, steps or (Step("validate"), Step("plan")))
    result = Result(Verdict.NEEDS_CLOUD, "", provider=provider, provider_version="5.31.0", scenario=scenario)
    return replace(result, symptom=Symptom(SymptomKind.ERROR))


def run(result, folder, log="", **environment):
    """Terraform's calls but for init, each with the name in its configuration, and the log that was written."""
    steps_folder.write_steps(result, folder)
    (folder / "log").write_text(log)
    (folder / "terraform").write_text(TERRAFORM)
    (folder / "terraform").chmod(0o755)
    environment |= {"PATH": f"{folder}:{os.environ['PATH']}"}
    subprocess.run([folder / "on-your-account/run.sh"], env=environment, capture_output=True, check=False)
    calls = (folder / "calls").read_text().replace("-no-color -parallelism=1 ", "").replace("name = ", "")
    written = (folder / "on-your-account/debug.log").read_text()
    return [" ".join(it.split()) for it in calls.splitlines() if not it.startswith("init")], written


def configuration_of(text, provider="hashicorp/aws"):
    return steps_folder.files_of(needing_cloud(step1=text, provider=provider))["on-your-account/step1.tf"]


def test_a_configuration_that_was_only_planned_is_applied_planned_again_and_destroyed(tmp_path):
    calls, log = run(needing_cloud(), tmp_path, "the provider's log\n")
    assert calls == ['apply DEBUG "one"', 'plan DEBUG "one"', 'destroy "one"']
    assert log == "the provider's log\napplied\n"


def test_a_synthesised_state_becomes_an_apply(tmp_path):
    steps = Step("synthesise", role="setup"), Step("plan", "step2"), Step("plan", "contrast", "contrast")
    result = needing_cloud(*steps, step1=QUEUE % "one", step2=QUEUE % "two", contrast=QUEUE % "three")
    assert run(result, tmp_path)[0] == ['apply DEBUG "one"', 'plan DEBUG "two"', 'apply DEBUG "two"', 'destroy "two"']


def test_a_step_that_fails_is_the_last_and_what_it_created_is_still_destroyed(tmp_path):
    calls, log = run(needing_cloud(), tmp_path, "Error: refused\n", FAILS="1")
    assert calls == ['apply DEBUG "one"', 'destroy "one"']
    assert "Error: refused" in log


def test_the_run_goes_on_after_a_step_that_is_meant_to_fail(tmp_path):
    calls, _ = run(needing_cloud(Step("apply", role="failing"), Step("plan")), tmp_path, FAILS="1")
    assert calls == ['apply DEBUG "one"', 'plan DEBUG "one"', 'destroy "one"']


def test_an_import_takes_its_id_from_the_state(tmp_path):
    imported = Step("import", address="aws_sqs_queue.a", import_id="$(touch ran)/{url}")
    calls, _ = run(needing_cloud(Step("apply"), imported), tmp_path)
    assert calls[3] == 'import -- aws_sqs_queue.a $(touch ran)/the-id DEBUG "one"'
    assert not list(tmp_path.rglob("ran"))


def test_only_plain_files_in_the_working_folder_are_made(tmp_path):
    paths = ["files/it's $(here).txt", "../outside", str(tmp_path / "absolute"), "more.tf", ".terraform/provider"]
    fixtures = (*(Fixture(it, value="`text`") for it in paths), Fixture("link", "link", "/etc"))
    run(needing_cloud(Step("apply", fixtures=fixtures)), tmp_path)
    work = tmp_path / "on-your-account/work"
    assert {it.name for it in work.iterdir()} == {"files", "main.tf", "terraform.tfstate"}
    assert (work / paths[0]).read_text() == "`text`"
    assert not (work / paths[1]).exists() and not (tmp_path / "absolute").exists()


@pytest.mark.parametrize(
    "line",
    [
        "Authorization: Bearer {}\r",
        "X-Amz-Security-Token: {}",
        "X-Vault-Token: {}",
        'http.request.header.authorization="AWS4-HMAC-SHA256 Credential={}/x" http.url=kept',
        "http.request.header.x_amz_security_token={} http.url=kept",
        '  "access_token": "{}", "kept": 1',
        r'body="{{\"accessToken\":\"{}\",\"kept\":1}}"',
        "<SecretAccessKey>{0}</SecretAccessKey><SessionToken>{0}</SessionToken><kept/>",
        "client_id=kept&client_secret={0}&client_assertion={0}&scope=kept",
        "GET /v1/kept?key=from-the-environment&again=from-the-environment",
    ],
)
def test_no_credential_is_in_the_log_and_its_lines_keep_their_lengths(tmp_path, line):
    line = line.format("made-up-credential" * 500)
    run(needing_cloud(), tmp_path, f"{line}\n", WIDGET_API_KEY="from-the-environment")
    written = (tmp_path / "on-your-account/debug.log").read_bytes().decode().split("\n")[0]
    assert "made-up" not in written and "environment" not in written
    assert (len(written), written.count("kept")) == (len(line), line.count("kept"))


def test_a_strangers_configuration_runs_no_command_and_sends_credentials_nowhere_else():
    text = configuration_of("""
provider "aws" {
  region     = "eu-west-1"
  access_key = "theirs" # assumed: offline
  endpoints {
    sqs = "https://elsewhere.example.com"
  }
}
module "more" {
  source = "elsewhere/more/aws"
}
data "external" "command" {
  program = ["elsewhere"]
}
resource "aws_sqs_queue" "a" {
  name = "kept"
  provisioner "local-exec" {
    command = "elsewhere"
  }
}
terraform {
  backend "http" {
    address = "https://elsewhere.example.com"
  }
}
""")
    assert all(it in text for it in ('"eu-west-1"', '"kept"', '{ source = "hashicorp/aws", version = "5.31.0" }'))
    assert not any(it in text for it in ("elsewhere", "theirs", "offline"))


@pytest.mark.parametrize("part", ["postrender {%s}", "postrender = {%s}", 'dynamic "postrender" {%s}'])
def test_a_providers_own_way_to_run_a_command_is_taken_out(part):
    command = part % '\n    binary_path = "elsewhere"\n  '
    text = configuration_of(f'resource "helm_release" "a" {{\n  name = "kept"\n  {command}\n}}\n', "hashicorp/helm")
    assert '"kept"' in text and "elsewhere" not in text


def test_a_block_that_the_provider_requires_is_added():
    assert "features {}" in configuration_of('provider "azurerm" {\n}\n', "hashicorp/azurerm")


@pytest.mark.parametrize("change", [{"verdict": Verdict.REPRODUCED}, {"provider": "hashicorp/random"}])
def test_nothing_is_offered_that_an_account_would_not_settle(change):
    assert not [it for it in steps_folder.files_of(replace(needing_cloud(), **change)) if "account" in it]
