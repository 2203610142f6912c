import pytest

from reproductions.engine.audits.auditor import Auditor
from reproductions.engine.audits.survey import NO_CONFIGURATION
from reproductions.engine.audits.types import PROVIDER_FAILED, Part, Skip

REMOVED = ("compare", "hashicorp/tls", "3.1.0", "4.0.4", "--resource", "tls_cert_request")


def test_an_audit_gives_the_documented_keys_and_a_folder_for_each_finding(commands):
    found = commands.ask(
        "audit", "replacements", "hashicorp/random", "3.6.0", "--resource", "random_pet", "--out", "out"
    )
    [length] = [it for it in found["findings"] if it["path"] == "length"]
    assert (length["resource"], found["checked"], found["skipped"]) == ("random_pet", 4, 0)
    folder = commands.folder / "out" / "random_pet.length"
    written = [(folder / it).read_text() for it in ("main.tf", "control/main.tf", "terraform.tfstate")]
    assert written == [length["configuration"], length["control"], length["state"]]


def test_a_gate_fails_until_its_findings_are_accepted(commands):
    status, stdout, _ = commands.run(*REMOVED, "--fail-on-findings")
    assert status == 3
    assert "tls_cert_request.key_algorithm  (removed)" in stdout
    assert commands.ask(*REMOVED, "--fail-on-findings", "--except", "*.key_algorithm")["excepted"] == 1


@pytest.mark.parametrize(
    ("checked", "reason", "status"), [(5, PROVIDER_FAILED, 3), (0, NO_CONFIGURATION, 3), (5, NO_CONFIGURATION, 0)]
)
def test_a_gate_does_not_pass_a_provider_that_could_not_be_checked(commands, monkeypatch, checked, reason, status):
    part = Part(("tls_cert_request",), checked=checked, skips=(Skip("tls_cert_request", "subject", reason),))
    monkeypatch.setattr(Auditor, "parts", lambda _: [part])
    given, _, complaint = commands.run(*REMOVED, "--fail-on-findings")
    assert (given, "--except" in complaint) == (status, bool(status))
    assert commands.run(*REMOVED, "--fail-on-findings", "--except", "*.subject")[0] == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["typos", "hashicorp/random"], "not a kind of audit"),
        (["last-block", "hashicorp/random", "next"], "next"),
        (["last-block", "hashicorp/random", "--provider-binary", "missing"], "missing"),
    ],
)
def test_bad_input_is_named(commands, arguments, cause):
    status, _, stderr = commands.run("audit", *arguments)
    assert status == 2
    assert cause in stderr
    assert "Traceback" not in stderr
