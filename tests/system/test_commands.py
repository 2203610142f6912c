"""The commands as processes. tests/cli has those that need no process of their own."""

import json
import subprocess

import pytest

from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY
from tests.system.install import Install

pytestmark = pytest.mark.real


@pytest.fixture
def install(tmp_path):
    (tmp_path / "report.md").write_text(LOCAL_FILE)
    return Install(tmp_path)


def test_a_saved_run_is_repeated_by_its_script_with_no_data_folder(install):
    assert install.ask("reproduce", "-", "--out", "saved", stdin=LOCAL_FILE.encode())["verdict"] == "reproduced"
    environment = install.environment | {"TFREPRO": str(install.program)}
    script = subprocess.run(["saved/run.sh", "--json"], cwd=install.folder, env=environment, capture_output=True)
    assert json.loads(script.stdout)["verdict"] == "reproduced"
    assert not install.home.exists()


@pytest.mark.parametrize(
    "arguments",
    [
        ["read", "report.md"],
        ["bisect", "report.md", "--minutes", "0.0001"],
        ["audit", "replacements", "hashicorp/random", "3.6.0", "--resource", "random_pet"],
    ],
    ids=lambda it: it[0],
)
def test_a_command_that_needs_no_data_folder_makes_none(install, arguments):
    install.ask(*arguments)
    assert not install.home.exists()


def test_a_fault_of_ours_exits_with_1_and_gives_no_verdict(install):
    install.environment["TFREPRO_SOURCES"] = "/no/such/mirror"
    status, stdout, _ = install.run("reproduce", "report.md", "--json")
    assert (status, list(json.loads(stdout))) == (1, ["error"])
    status, stdout, _ = install.run("doctor")
    assert status == 1
    assert "TFREPRO_SOURCES" in stdout


def test_adding_a_repository_again_keeps_its_secret(install):
    first = install.ask("repository", "add", LOCAL_REPOSITORY)
    second = install.ask("repository", "add", LOCAL_REPOSITORY.upper(), "--provider", "acme/local")
    assert (first["provider"], first["webhook_path"]) == ("hashicorp/local", "/webhooks/github/")
    assert second == first | {"provider": "acme/local"}


def test_a_scoped_token_is_made(install):
    install.ask("repository", "add", "acme/terraform-provider-local")
    assert install.ask("token", "create", "--repository", "acme/terraform-provider-local", "--minutes", "5")["token"]
    assert install.rows("SELECT minutes FROM triage_credential, triage_credential_repositories") == [(5,)]


def test_bad_input_for_the_service_exits_with_2_and_the_cause(install):
    for arguments, stdin, cause in [
        (["repository", "add", "a/b", "--labeler", "-"], b"bug: ['(']", "not a regular expression"),
        (["repository", "add", "a/b/c"], b"", "OWNER/NAME"),
        (["token", "create", "--user", "stranger"], b"", "no active user"),
        (["token", "create", "--repository", "a/absent"], b"", "a/absent is not connected"),
        (["token", "create", "--minutes", "5"], b"", "Name the repositories"),
    ]:
        status, stdout, stderr = install.run(*arguments, "--json", stdin=stdin)
        assert status == 2
        assert cause in stderr
        assert cause in json.loads(stdout)["error"]
