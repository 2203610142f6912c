"""A download's script, with plain Terraform and real providers. It runs in the sandbox, from a mirror."""

from dataclasses import replace

import pytest

from reproductions.engine.export import steps_folder
from reproductions.engine.host.config import PLATFORM
from reproductions.engine.model.options import Options
from reproductions.engine.model.result import Verdict
from reproductions.engine.model.scenario import Scenario, Step
from reproductions.engine.reproduce import reproduce
from reproductions.engine.stand_ins.in_sandbox import recorder
from tests.builders import AWS, FILE, NO_CHANGES, VALUE, replaced, resource
from tests.engine import test_wrong_values as values
from tests.go_provider import history
from tests.host.test_methods import REPORTS
from tests.plain_script import build, plain_terraform
from tests.reports import claim_of

pytestmark = pytest.mark.real
full = pytest.mark.full


@pytest.fixture
def script(tmp_path):
    """Gives what each set of options comes to: the exit status, and all that was printed."""

    def run(result, *option_sets, also=(), before=""):
        assert result.verdict == "reproduced", result.reason
        steps_folder.write_steps(result, tmp_path)
        with plain_terraform(result, tmp_path, *also) as shell:
            ran = [shell(f"{before} ./reproduce.sh {it}") for it in option_sets or [""]]
        return [(it.status, it.stdout + it.stderr) for it in ran]

    return run


def has(ran, status, *words):
    assert ran[0] == status and all(it in ran[1] for it in words), ran[1][-3000:]
    return True


def test_an_upgrade_shows_it_on_the_pinned_release_and_not_on_a_fixed_build(verdict, script):
    result = verdict(*REPORTS["upgrade"])
    pinned, built = script(result, "", f"--provider-binary {build(result, '3.4.2')}", also=["3.4.2"])
    assert has(pinned, 1, "must be replaced", "The symptom appeared in step 3.")
    assert has(built, 0, "development overrides", "The symptom did not appear.")


def test_an_error_is_known_by_its_words(verdict, script):
    pinned, older = script(verdict(*REPORTS["validate"]), "", "--provider-version 2.1.0", also=["2.1.0"])
    assert has(pinned, 1, "Invalid combination of arguments") and has(older, 0)


def test_a_developers_own_dev_overrides_do_not_replace_the_pinned_release(verdict, script):
    result = verdict(*REPORTS["validate"])
    block = f'\\n dev_overrides {{\\n "{result.provider}" = "/tmp"\\n }}'
    own = f"sed '1s|$|{block}|' $TF_CLI_CONFIG_FILE >/tmp/.terraformrc; unset TF_CLI_CONFIG_FILE; HOME=/tmp"
    [ran] = script(result, before=own)
    assert has(ran, 1) and "development overrides" not in ran[1]


CHMOD = "$ terraform apply\n$ chmod 666 a.txt\n$ terraform plan"
ARCHIVE = (
    'data "archive_file" "it" {\n  type = "zip"\n  source_dir = "src"\n  output_path = "a.zip"\n'
    "  exclude_symlink_directories = true\n}"
)
SHOWN = {
    "crash": (REPORTS["apply"], "panic: crypto/rand"),
    "synthesised state": (REPORTS["state"], '"acme/one" -> "Opaque" # forces replacement'),
    "import": (
        (
            "random 3.6.0",
            resource("random_string", "length = 4", "special = false"),
            replaced("random_string", "~ special = true -> false"),
            "A problem",
            "terraform import random_string.it abcd",
        ),
        "Import successful",
    ),
    "changed file": (("local 2.1.0", FILE, NO_CHANGES, "A problem", CHMOD), "No changes."),
    "link": (
        (
            "archive 2.4.1",
            ARCHIVE,
            "Error: error creating archive: error archiving directory: error reading file for archival: "
            "read src/lib: is a directory",
            *("A problem", "terraform plan", "`src/lib` is a symlink to `../lib`."),
        ),
        "is a directory",
    ),
    "perpetual diff": (
        (
            "time 0.9.1",
            resource("time_rotating", 'rfc3339 = "2020-01-01T00:00:00Z"', "rotation_days = 1"),
            *("", "A diff on every plan"),
        ),
        "appeared in step 4",
    ),
    "replacement whose cause is not printed": (
        (
            "tls 4.0.4",
            resource("tls_private_key", 'algorithm = "ECDSA"')
            + resource(
                "tls_self_signed_cert",
                "private_key_pem = tls_private_key.it.private_key_pem",
                *("allowed_uses = []", "validity_period_hours = 24", "early_renewal_hours = 48"),
            ),
            replaced("tls_self_signed_cert", "~ ready_for_renewal = false -> true"),
            *("A problem", "Apply, and plan"),
        ),
        "must be replaced",
    ),
    "synthesised state with offline settings": (
        (
            AWS,
            resource("aws_sqs_queue", 'name = "new"'),
            replaced("aws_sqs_queue", '~ name = "old" -> "new"'),
            *("A problem", "Apply, then edit the name"),
        ),
        '"old" -> "new" # forces replacement',
    ),
}


@full
@pytest.mark.parametrize("kind", SHOWN)
def test_the_symptom_appears(verdict, script, kind):
    arguments, words = SHOWN[kind]
    [ran] = script(verdict(*arguments))
    assert has(ran, 1, words)


@full
def test_a_secret_is_in_no_file_though_the_state_has_its_attribute(verdict):
    provider, config, *rest = REPORTS["state"]
    files = steps_folder.files_of(verdict(provider, f'{config[:-2]}  data = {{ password = "{VALUE}" }}\n}}\n', *rest))
    assert '"password"' in files["reproduce.d/step1-state.json"]
    assert [name for name, text in files.items() if VALUE in text] == []


@full
def test_opentofu_runs_it_too(verdict, script):
    [ran] = script(verdict(*REPORTS["upgrade"], options=Options("opentofu")))
    assert has(ran, 1, "$ tofu plan")


@full
@pytest.mark.parametrize("value", [("id", values.HELLO, "other"), ("file_permission", "0777", "0644")])
def test_a_wrong_value_is_found_in_a_state_or_a_plan(runner, script, value):
    [ran] = script(reproduce(values.claim(values.LOCAL, values.FILE, *value), runner))
    assert has(ran, 1)


@full
def test_a_stand_ins_run_is_made_on_an_account_only_with_consent(verdict, script):
    """The Vault server in the sandbox is the account."""
    result, account = verdict(*REPORTS["server"]), f"VAULT_ADDR=http://127.0.0.1:{recorder.PORT} VAULT_TOKEN=offline"
    unasked, declined = script(result, "", "--on-my-account", before=f"yes no | {account}")
    assert has(unasked, 128, "--on-my-account") and has(declined, 125, "Apply cancelled")
    [approved] = script(result, "--on-my-account; cat debug.log >&2", before=f"yes yes | {account}")
    assert all(it in approved[1] for it in ("The symptom appeared", "[DEBUG]", "X-Vault-Token: xxx")), approved[1]


@full
def test_a_change_outside_terraform_leaves_the_state_as_it_was(verdict, script):
    steps = Step("apply", role="setup"), Step("destroy", role="setup", elsewhere=True), Step("plan")
    result = verdict(*SHOWN["changed file"][0])
    [ran] = script(replace(result, scenario=Scenario(result.scenario.configurations, steps)))
    assert has(ran, 0, "Destroy complete", "will be created")
    assert "Refreshing state" in ran[1].partition("Step 3")[2]


@full
def test_a_helm_release_is_installed_from_the_downloads_own_chart(verdict, script):
    config = resource("helm_release", 'name = "a"', 'repository = "https://charts.example.com"', 'chart = "redis"')
    result = verdict("helm 2.17.0", config, "Error: context deadline exceeded", steps="terraform apply")
    [ran] = script(replace(result, verdict=Verdict.REPRODUCED), "--on-my-account", before="yes yes |")
    assert has(ran, 125, "./charts/it/redis", "1 added", "1 destroyed", "leaves something out")


@full
def test_a_release_for_terraform_0_11_is_run_with_it(verdict, script):
    result = verdict("tls 1.1.0", resource("tls_private_key", 'algorithm = "X"'), 'Error: invalid key_algorithm "X"')
    plugins = f"/programs/1.1.0/registry.terraform.io/hashicorp/tls/1.1.0/{PLATFORM}"
    [ran] = script(result, before=f"TF_CLI_ARGS_init=-plugin-dir={plugins}")
    assert result.terraform_version.startswith("0.11") and has(ran, 1)


@full
@pytest.mark.parametrize("bug", history.BUGS)
def test_each_bug_of_the_toy_provider_is_gone_on_the_build_that_fixed_it(toy_releases, runner, script, bug):
    result = reproduce(claim_of(history.report(bug).read_text(), history.PROVIDER), runner)
    reported, fixed = script(result, "", f"--provider-binary {build(result, '1.2.0')}", also=["1.2.0"])
    assert has(reported, 1) and has(fixed, 0)
