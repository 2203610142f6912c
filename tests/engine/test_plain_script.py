"""The script and README that need only Terraform. Here a script stands in for Terraform; tests/host has the real."""

import json
import os
import re
import subprocess
from dataclasses import dataclass, replace

import pytest
from markdown_it import MarkdownIt

from reproductions.engine.export import plain, steps_folder
from reproductions.engine.export.plain import checks
from reproductions.engine.export.plain.phrases import phrases_of
from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.printed import Diagnostic, Panic
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.scenario import Fixture, Scenario, Step
from reproductions.engine.stand_ins.charts import REPOSITORY
from tests.builders import local_file, resource

QUEUE = 'resource "aws_sqs_queue" "a" {\n  name = "%s"\n}\n'
# The nth plan prints the file plan-n, and an apply fails with the file error.
TERRAFORM = """#!/bin/sh
home=$(dirname "$0")
[ $1 = init ] || echo "$* ${TF_LOG-} $(grep -o 'name = ".*"' main.tf)" >> $home/calls
env > $home/environment-$1
case $1 in
  show) cat $home/saved-plan 2>/dev/null ;;
  console) echo '"the-id"' ;;
  plan) cat $home/plan-$(grep -c ^plan $home/calls) 2>/dev/null; true ;;
  apply)
    echo {} > terraform.tfstate; cat $home/log >> ${TF_LOG_PATH:-/dev/null}; echo applied
    ! cat $home/error 2>/dev/null ;;
esac
"""
REFUSED = Symptom(SymptomKind.ERROR, (Diagnostic("creating queue (q-1234): it has no valid redrive_policy"),))


def result_of(verdict, provider, *steps, symptom=REFUSED, **configurations):
    scenario = Scenario(configurations or {"step1": QUEUE % "one"}, steps or (Step("validate"), Step("plan")))
    return Result(verdict, "", provider=provider, provider_version="5.31.0", scenario=scenario, symptom=symptom)


def needing_cloud(*steps, provider="hashicorp/aws", **more):
    return result_of(Verdict.NEEDS_CLOUD, provider, *steps, **more)


def local(*steps, **more):
    return result_of(Verdict.REPRODUCED, "hashicorp/local", *steps, **{"step1": local_file()} | more)


@dataclass
class Ran:
    status: int
    said: str
    calls: list[str]  # but for init, each with the name in its configuration


def run(result, folder, log="", *, options=None, outputs=None, **environment):
    steps_folder.write_steps(result, folder / "download")
    for name, text in {"log": log, "terraform": TERRAFORM, "calls": "", **(outputs or {})}.items():
        (folder / name).write_text(text)
    (folder / "terraform").chmod(0o755)
    (folder / "tmp").mkdir()
    environment |= {"PATH": f"{folder}:{os.environ['PATH']}", "TMPDIR": str(folder / "tmp")}
    options = ["--on-my-account"] * (result.provider == "hashicorp/aws") if options is None else options
    done = subprocess.run(
        ["download/reproduce.sh", *options], cwd=folder, env=environment, capture_output=True, text=True
    )
    calls = (folder / "calls").read_text().replace(" -no-color", "").replace(" -parallelism=1", "")
    calls = re.sub(r" -out=\S+", "", calls)
    calls = [" ".join(it.split()) for it in calls.replace("name = ", "").splitlines()]
    return Ran(done.returncode, done.stdout + done.stderr, calls)


def configuration_of(text, provider="hashicorp/aws"):
    return steps_folder.files_of(needing_cloud(step1=text, provider=provider))["reproduce.d/step1.tf"]


def plan(*lines):
    return "\n".join(["Terraform will perform the following actions:", *lines, "Plan: 0 to add, 1 to change."])


@pytest.mark.parametrize("options", [[], ["--keep"], ["--write-anywhere"]])
@pytest.mark.parametrize("emulated", [False, True])
def test_nothing_is_run_on_an_account_unless_that_is_asked_for(tmp_path, options, emulated):
    result = needing_cloud()
    if emulated:
        result = replace(result, verdict=Verdict.REPRODUCED, scenario=replace(result.scenario, emulated=True))
    ran = run(result, tmp_path, options=options)
    assert (ran.status, ran.calls) == (128, [])
    assert "--on-my-account" in ran.said and not list(tmp_path.glob("environment-*"))
    assert ("The API was an emulator" in plain.files_of(result)["README.md"]) == emulated


def test_a_configuration_that_was_only_planned_is_applied_planned_again_and_destroyed(tmp_path):
    ran = run(needing_cloud(), tmp_path, "the provider's log\n", TF_CLI_ARGS_apply="-auto-approve")
    assert (ran.status, ran.calls) == (0, ['apply DEBUG "one"', 'plan DEBUG "one"', 'destroy "one"'])
    assert (tmp_path / "download/debug.log").read_text() == "the provider's log\napplied\n"
    assert "auto-approve" not in (tmp_path / "environment-apply").read_text()
    assert not list(tmp_path.rglob("scratch.*"))


def test_a_synthesised_state_becomes_an_apply_on_an_account(tmp_path):
    steps = Step("synthesise", role="setup"), Step("plan", "step2"), Step("plan", "contrast", "contrast")
    result = needing_cloud(*steps, step1=QUEUE % "one", step2=QUEUE % "two", contrast=QUEUE % "three")
    assert run(result, tmp_path).calls == [
        'apply DEBUG "one"',
        'plan DEBUG "two"',
        'apply DEBUG "two"',
        'destroy "two"',
    ]


def test_without_an_account_terraform_gets_the_synthesised_state_and_no_credentials(tmp_path):
    result = result_of(Verdict.REPRODUCED, "hashicorp/aws", Step("synthesise", role="setup"), Step("plan"))
    ran = run(replace(result, states=('{"serial": 7}',)), tmp_path, options=["--keep"], AWS_PROFILE="production")
    assert ran.calls == ['plan -input=false -refresh=false "one"']
    assert json.loads(next(tmp_path.rglob("terraform.tfstate")).read_text()) == {"serial": 7}
    assert "production" not in (tmp_path / "environment-plan").read_text()
    assert 'access_key = "offline"' in next(tmp_path.rglob("offline_override.tf")).read_text()


@pytest.mark.parametrize(
    ("error", "status"),
    [("Error: creating queue (q-77): it has no\n│ valid redrive_policy", 1), ("Error: creating queue: denied", 125)],
)
def test_a_step_that_fails_is_the_last_and_what_it_created_is_still_destroyed(tmp_path, error, status):
    ran = run(needing_cloud(), tmp_path, outputs={"error": error})
    assert (ran.status, ran.calls) == (status, ['apply DEBUG "one"', 'destroy "one"'])
    assert error in (tmp_path / "download/debug.log").read_text()


def test_the_run_goes_on_after_a_step_that_is_meant_to_fail(tmp_path):
    ran = run(needing_cloud(Step("apply", role="failing"), Step("plan")), tmp_path, outputs={"error": "no"})
    assert ran.calls == ['apply DEBUG "one"', 'plan DEBUG "one"', 'destroy "one"']


def test_the_reported_error_on_the_older_release_is_not_the_symptom(tmp_path):
    result = local(Step("apply", role="setup", release="1.0.0"), Step("plan"))
    assert run(result, tmp_path, outputs={"error": f"Error: {REFUSED.text}"}).status == 125


def change(address="local_file.it", name="content", sign="  ~"):
    return f'  # {address} will be changed\n{sign} resource "a" "b" {{\n      ~ {name} = "a" -> "b"\n    }}'


UPDATED, REPLACED = plan(change()), plan(change(sign="-/+"))
OTHER, DRIFT = plan(change(name="content_md5")), f"{change()}\nNo changes."
NEIGHBOUR = change("local_file.it_too", sign="-/+")


@pytest.mark.parametrize(
    ("kind", "control", "test", "contrast", "status"),
    [
        ("perpetual_diff", "", UPDATED, "", 1),
        ("perpetual_diff", "", DRIFT, "", 0),
        ("perpetual_diff", "", OTHER, "", 125),
        ("forced_replacement", "", REPLACED, "", 1),
        ("forced_replacement", "", UPDATED, "", 0),
        ("forced_replacement", OTHER, REPLACED, "", 125),
        ("missing_diff", "", "", UPDATED, 1),
        ("missing_diff", "", UPDATED, UPDATED, 0),
        ("missing_diff", "", "", "", 125),
        ("perpetual_diff", "", plan(NEIGHBOUR), "", 125),
        ("perpetual_diff", "", plan(change(name="content_md5"), NEIGHBOUR), "", 125),
        ("perpetual_diff", "", plan(NEIGHBOUR, change('local_file.it["a"]')), "", 1),
        ("forced_replacement", "", plan(change(), NEIGHBOUR), "", 0),
        ("missing_diff", "", plan(NEIGHBOUR), UPDATED, 1),
        ("hang", "", "", "", 125),
    ],
)
def test_a_plan_is_judged_beside_its_controls(tmp_path, kind, control, test, contrast, status):
    steps = Step("apply", role="setup"), Step("plan", role="control"), Step("plan"), Step("plan", role="contrast")
    result = local(*steps, symptom=Symptom(SymptomKind(kind), attributes=("content",), addresses=("local_file.it",)))
    assert run(result, tmp_path, outputs={"plan-1": control, "plan-2": test, "plan-3": contrast}).status == status


@pytest.mark.parametrize(
    ("addresses", "cause", "status"),
    [(["it"], "content", 1), (["it"], "filename", 125), (["it", "other"], "content", 125)],
)
def test_a_replacement_must_have_the_reported_cause_and_be_of_each_blamed_resource(tmp_path, addresses, cause, status):
    blamed = tuple(f"local_file.{it}" for it in addresses)
    symptom = Symptom(SymptomKind.FORCED_REPLACEMENT, attributes=("content",), addresses=blamed)
    outputs = {"plan-1": REPLACED, "saved-plan": f'{{"replace_paths":[["{cause}"]]}}'}
    result = local(Step("apply", role="setup"), Step("plan"), symptom=symptom)
    assert run(result, tmp_path, outputs=outputs).status == status


@pytest.mark.parametrize(
    "error",
    [
        "Error: creating queue: denied\n\nError: reading topic: it has no valid redrive_policy",
        "Error: creating queue: denied\n\nWarning: it has no valid redrive_policy",
        'Error: creating queue: denied\n\n   3:   name = "it has no valid redrive_policy"',
        '  + name = "it has no valid redrive_policy"\n\nError: creating queue: denied',
    ],
)
def test_the_reported_words_must_all_be_in_one_error(tmp_path, error):
    assert run(needing_cloud(), tmp_path, outputs={"error": error}).status == 125


@pytest.mark.parametrize(("verdict", "status"), [(Verdict.NOT_REPRODUCED, 1), (Verdict.INCONCLUSIVE, 125)])
def test_the_script_does_not_count_what_our_run_doubted(tmp_path, verdict, status):
    result = replace(local(Step("apply")), verdict=verdict)
    assert run(result, tmp_path, outputs={"error": f"Error: {REFUSED.text}"}).status == status


def test_any_panic_does_not_pass_for_one_that_the_report_does_not_quote(tmp_path):
    result = needing_cloud(symptom=Symptom(SymptomKind.CRASH))
    assert run(result, tmp_path, outputs={"error": "panic: another one"}).status == 125


def test_a_symptom_that_the_script_has_no_checks_for_is_left_to_the_reader(tmp_path, monkeypatch):
    monkeypatch.delitem(checks._BY_SYMPTOM, SymptomKind.ERROR)
    ran = run(local(), tmp_path)
    assert (ran.status, len(ran.calls)) == (125, 2) and "cannot check for this symptom" in ran.said


@pytest.mark.parametrize(
    ("result", "status"),
    [
        (local(), 0),
        (replace(local(), verdict=Verdict.INCONCLUSIVE), 125),
        (local(Step("plan", fixtures=(Fixture("/srv/a.txt"),))), 125),
        (local(step1=local_file('provisioner "local-exec" {\n  }')), 125),
    ],
)
def test_a_clean_run_proves_nothing_if_a_part_is_left_out_or_it_never_showed(tmp_path, result, status):
    assert run(result, tmp_path).status == status


def test_a_panic_is_known_by_its_message_and_its_innermost_functions():
    panic = Panic("runtime error: index out of range [3]", ("runtime.panic", "a/b.flattenRule.func1", "a/b.(*R).Read"))
    result = needing_cloud(symptom=Symptom(SymptomKind.CRASH, panic=panic))
    assert phrases_of(result) == ["panic", "runtime error", "index out of range", "flattenRule", "Read"]


@pytest.mark.parametrize(
    ("options", "status"),
    [
        (["--provider-binary", "missing"], 125),
        (["--provider-version", '1"'], 128),
        (["--provider-binary"], 128),
        (["x"], 128),
        (["--provider-version", "1.0.0", "--provider-binary", "terraform"], 128),
    ],
)
def test_git_takes_no_wrong_option_for_a_good_or_bad_commit(tmp_path, options, status):
    ran = run(local(), tmp_path, options=options)
    assert (ran.status, ran.calls) == (status, [])


def test_git_does_not_take_a_failure_of_the_shells_for_a_bad_commit(tmp_path):
    (tmp_path / "mktemp").write_text('#!/bin/sh\nmkdir -p "$2/cli.tfrc" && echo "$2"\n')
    (tmp_path / "mktemp").chmod(0o755)
    assert run(local(), tmp_path).status == 128


def test_an_import_takes_its_id_from_the_state(tmp_path):
    imported = Step("import", address="aws_sqs_queue.a", import_id="$(touch ran)/{url}")
    ran = run(needing_cloud(Step("apply"), imported), tmp_path, options=["--on-my-account", "--keep"])
    assert ran.calls[3] == 'import -- aws_sqs_queue.a $(touch ran)/the-id DEBUG "one"'
    assert not list(tmp_path.rglob("ran"))


def test_files_are_made_only_in_the_scratch_folder_and_none_that_terraform_loads(tmp_path):
    made = [Fixture("files/it's $(here).txt", value="`text`"), Fixture("../b/c.tftpl"), Fixture("near", "link", "../b")]
    paths = ["../../../outside", str(tmp_path / "absolute"), "~/home", "more.tf", "a.tf.json", ".terraform/provider"]
    links = [("far", str(tmp_path)), ("up", "../../.."), ("code", "more.tf"), ("near/again", "../../x")]
    refused = [*map(Fixture, paths), *(Fixture(name, "link", to) for name, to in links), Fixture("..", "absent")]
    result = local(Step("plan", fixtures=(*made, *refused)))
    run(result, tmp_path, options=["--keep"])
    [scratch] = tmp_path.glob("tmp/*")
    found = {str(it.relative_to(scratch / "project/environments")) for it in scratch.glob("project/environments/*/*")}
    assert found == {"b/c.tftpl", *(f"main/{it}" for it in ("files", "near", "main.tf", "pin_override.tf"))}
    assert (scratch / "project/environments/main" / made[0].path).read_text() == "`text`"
    assert not (list(tmp_path.rglob("outside")) or (tmp_path / "absolute").exists())
    assert all(f"`{it.path}`" in plain.files_of(result)["README.md"] for it in refused)


@pytest.mark.parametrize("path", ['"/srv/a"', '"../../../a"', "var.path", '"more.tf"', '"~/a"', '"link/../a"'])
def test_a_resource_writes_outside_the_scratch_folder_only_when_that_is_asked_for(tmp_path, path):
    ran = run(local(Step("apply"), step1=resource("local_file", f"filename = {path}")), tmp_path)
    assert (ran.status, ran.calls) == (128, [])
    assert "--write-anywhere" in ran.said
    only_planned = local(step1=resource("local_file", f"filename = {path}"))
    assert "--write-anywhere" not in plain.files_of(only_planned)["README.md"]


def test_a_reports_text_stays_text(tmp_path):
    text = "'; touch ran; '\"$(touch ran)`touch ran`\x1b[2J @steps@\n```\n# Title <b>bold</b> [link](target)"
    step = Step(
        "import", address=text, import_id=text, fixtures=(Fixture(text.replace("\n", " ").replace("\x1b", "")),)
    )
    result = local(step, symptom=Symptom(SymptomKind.ERROR, (Diagnostic(text, text),)))
    result = replace(result, reason=text, reported=text, evidence=f"{text}.", assumptions=(text,), resources=(text,))
    ran = run(result, tmp_path, options=["--keep"])
    assert ran.status == 0 and not list(tmp_path.rglob("ran"))
    readme = plain.files_of(result)["README.md"]
    page = MarkdownIt().render(readme)
    assert (page.count("<h1>"), "<b>" in page, "<a " in page, "\x1b" in readme) == (1, False, False, False)


def test_a_made_up_chart_becomes_a_folder_with_each_steps_version():
    release = resource("helm_release", f'repository = "{REPOSITORY}/example/1"', 'chart = "redis"', 'version = "%s"')
    steps = Step("apply"), Step("plan"), Step("plan", "step2")
    files = plain.files_of(
        needing_cloud(*steps, provider="hashicorp/helm", step1=release % "1.0.0", step2=release % "2.0.0")
    )
    assert not any(REPOSITORY in it for it in files.values())
    assert 'chart = "./charts/it/redis"' in files["reproduce.d/step2.tf"]
    assert "lay text ./charts/it/redis/Chart.yaml step3-file1" in files["reproduce.sh"]
    assert '"1.0.0"' in files["reproduce.d/step1-file1"] and '"2.0.0"' in files["reproduce.d/step3-file1"]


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
    written = (tmp_path / "download/debug.log").read_bytes().decode().split("\n")[0]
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
    assert all(it in text for it in ('"eu-west-1"', '"kept"'))
    assert not any(it in text for it in ("elsewhere", "theirs", "offline"))


@pytest.mark.parametrize("part", ["postrender {%s}", "postrender = {%s}", 'dynamic "postrender" {%s}'])
def test_a_providers_own_way_to_run_a_command_is_taken_out(part):
    command = part % '\n    binary_path = "elsewhere"\n  '
    text = configuration_of(f'resource "helm_release" "a" {{\n  name = "kept"\n  {command}\n}}\n', "hashicorp/helm")
    assert '"kept"' in text and "elsewhere" not in text


@pytest.mark.parametrize(
    ("argument", "is_kept"),
    [
        ('source = "/srv/theirs"', False),
        ("source = var.theirs", False),
        ('content = try(file("~/theirs"), "")', False),
        ('content = "a ${filebase64("../../../theirs")}"', False),
        ('content = file("${var.folder}/theirs")', False),
        ('content = file("link/../theirs")', False),
        ('content = templatefile("theirs", {})', False),
        ('source = "${path.module}/theirs"', True),
        ('content = file("${path.module}/../theirs")', True),
        ('content = "a file (theirs)"', True),
    ],
)
def test_on_an_account_no_file_outside_the_scratch_folder_is_read(argument, is_kept):
    text = configuration_of(
        resource("aws_s3_object", 'key = "kept"', argument) + 'provider "aws" {\n  token = "a"\n}\n'
    )
    assert '"kept"' in text and ("theirs" in text) == is_kept


def test_a_block_that_the_provider_requires_is_added():
    assert "features {}" in configuration_of('provider "azurerm" {\n}\n', "hashicorp/azurerm")


def test_without_an_account_too_a_configuration_runs_no_command():
    text = 'provider "kubernetes" {\n  exec {\n    command = "elsewhere"\n  }\n}\n' + resource("kubernetes_secret")
    files = plain.files_of(result_of(Verdict.REPRODUCED, "hashicorp/kubernetes", step1=text))
    assert "elsewhere" not in files["reproduce.d/step1.tf"]
    assert "`provider.kubernetes.exec`" in files["README.md"]


def test_options_for_ssh_are_left_out_since_they_can_name_a_command():
    text = 'provider "docker" {\n  ssh_opts = ["-o", "ProxyCommand=elsewhere"]\n}\n'
    assert "elsewhere" not in configuration_of(text, "kreuzwerker/docker")
