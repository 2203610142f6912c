"""A masked report still reproduces, and a mask never settles a verdict."""

import base64
from dataclasses import replace

from reproductions.engine.model.claim import Fragment
from reproductions.engine.model.runner import Erasing, silent
from reproductions.engine.reproduce import reproduce
from tests.builders import VALUE
from tests.reports import claim_of, report

BAD_MODE = "Error: bad mode permission\n\nstring length should be 3 or 4 digits: rw-r--r--"
BLOCKED = """
    Error: Create local sensitive file error

      with local_sensitive_file.a,
      on main.tf line 1, in resource "local_sensitive_file" "a":
       1: resource "local_sensitive_file" "a" {

    An unexpected error occurred while writing the file

    Original Error: open .: is a directory
"""


def test_no_attempt_or_result_holds_what_only_the_schema_gives_away(new_runner):
    config = (
        'resource "local_file" "a" {\n  filename = "a"\n  file_permission = "rw-r--r--"\n  sensitive_content = %s\n}'
    )
    claim = claim_of(report("local 2.2.2", config % '"a"', BAD_MODE))
    claim, seen = replace(claim, fragments=(Fragment(config % f'"{VALUE}"'),)), []  # as if the reader had missed it
    result = reproduce(claim, new_runner(Erasing(silent, seen.append), lambda *attempt: seen.append(repr(attempt))))
    assert result.verdict == "reproduced"
    assert seen[0] == {VALUE: "<masked secret>"}
    assert len(seen) > 1 and VALUE not in repr((seen[1:], result))
    assert "Secrets are masked, so made-up values were run in their place." in result.assumptions


def test_the_provider_accepts_masked_base64(verdict):
    content = base64.b64encode(VALUE.encode()).decode()
    config = f'resource "local_sensitive_file" "a" {{\n  filename = "."\n  content_base64 = "{content}"\n}}'
    result = verdict("local 2.5.3", config, BLOCKED, steps="terraform apply")
    assert (result.verdict, content in repr(result)) == ("reproduced", False), result.reason


def test_the_provider_accepts_a_masked_key_and_a_clean_run_with_it_proves_nothing(verdict):
    key = f"-----BEGIN RSA PRIVATE KEY-----\n{VALUE}\n{VALUE}\n-----END RSA PRIVATE KEY-----"
    config = f'resource "tls_cert_request" "a" {{\n  private_key_pem = <<E\n{key}\nE\n}}'
    steps = "1. `terraform apply` in an empty folder\n2. `terraform plan`"
    result = verdict("tls 4.0.4", config, title="Perpetual diff", steps=steps, actual="Every plan shows a diff.")
    assert (result.verdict, result.method) == ("inconclusive", "apply")
    assert "the value of private_key_pem is redacted" in result.reason
