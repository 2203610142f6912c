"""Reports of a command that does not end, on recorded runs of the real providers."""

from dataclasses import replace

from reproductions.engine.host.config import Limits
from reproductions.engine.model.claim import Claim, Fragment, Symptom, SymptomKind
from reproductions.engine.model.options import Options
from reproductions.engine.reproduce import reproduce
from tests.scripted.runner import ScriptedRunner

KEY = 'resource "tls_private_key" "it" {\n  algorithm = "RSA"\n  rsa_bits  = 131072\n}\n'
REQUEST = """
resource "tls_cert_request" "it" {
  key_algorithm   = "RSA"
  private_key_pem = tls_private_key.it.private_key_pem
  subject {
    common_name = "example.com"
  }
}
"""
PERMISSION = """
resource "aws_lambda_permission" "it" {
  function_name = "jobs"
  qualifier     = "absent"
  action        = "lambda:InvokeFunction"
  principal     = "sns.amazonaws.com"
}
"""


def claim(provider, config, stage="apply", **more):
    name, version = provider.split()
    symptom = Symptom(SymptomKind.HANG, stage=stage)
    return Claim(f"hashicorp/{name}", symptom, provider_version=version, fragments=(Fragment(config),), **more)


def runner():
    """A small provider is recorded with little patience."""
    return ScriptedRunner(limits=Limits(hang=2))


def run(provider, *arguments, options=None, **more):
    patient = provider.startswith("aws")
    return reproduce(claim(provider, *arguments, **more), ScriptedRunner() if patient else runner(), options)


def test_a_provider_that_still_computes_may_only_be_slow():
    result = run("tls 3.1.0", KEY)
    assert (result.verdict, result.method) == ("likely", "apply")
    assert "stopped the provider after 2 s" in result.supplied
    assert result.evidence == "apply did not end. The provider computed for 2 s on tls_private_key.it."


class Idle(ScriptedRunner):
    """Reports a provider that computes as one that does nothing."""

    def run(self, scenario, toolchain):
        seen = super().run(scenario, toolchain)
        steps = (replace(it, stall=it.stall and replace(it.stall, kind="blocked")) for it in seen.steps)
        return replace(seen, steps=tuple(steps))


def test_a_provider_that_does_nothing_is_reproduced():
    result = reproduce(claim("tls 3.1.0", KEY), Idle(limits=Limits(hang=2)))
    assert (result.verdict, result.supplied) == ("reproduced", "")


class Rewriting(ScriptedRunner):
    """Makes the real provider hang where it would not, or the other way round."""

    def run(self, scenario, toolchain):
        texts = {name: self.rewritten(text, toolchain) for name, text in scenario.configurations.items()}
        return super().run(replace(scenario, configurations=texts), toolchain)


class FixedIn4(Rewriting):
    def rewritten(self, text, toolchain):
        return text.replace("131072", "1024") if toolchain.provider_version >= "4" else text


class AlwaysStuck(Rewriting):
    def rewritten(self, text, toolchain):
        return KEY + text[text.index('provider "tls"') :]


def test_a_release_that_ends_is_fixed():
    result = reproduce(claim("tls 3.1.0", KEY), FixedIn4(limits=Limits(hang=2)), Options(provider_version="4.0.4"))
    assert (result.verdict, result.established_on) == ("not_reproduced", "3.1.0")


def test_without_a_control_that_ends_it_is_no_hit():
    result = reproduce(claim("tls 3.1.0", KEY), AlwaysStuck(limits=Limits(hang=2)))
    assert (result.verdict, "with only the required arguments" in result.reason) == ("inconclusive", True)


def test_a_hang_in_another_command_is_no_hit():
    result = run("tls 3.1.0", KEY, stage="plan")
    assert (result.verdict, "the report says that plan hangs" in result.reason) == ("inconclusive", True)


def test_a_hang_of_another_resource_is_no_hit():
    result = run("tls 3.1.0", KEY + REQUEST, resources=("tls_cert_request",))
    assert (result.verdict, "not seen to be stuck on" in result.reason) == ("inconclusive", True)


def test_a_sleep_that_is_asked_for_is_no_hit():
    result = run("time 0.9.1", 'resource "time_sleep" "it" {\n  create_duration = "1h"\n}\n')
    assert (result.verdict, "create_duration may ask it to wait" in result.reason) == ("inconclusive", True)


def test_waiting_for_another_program_is_no_hit():
    program = '["/python/bin/python3", "-c", "import signal; signal.pause()"]'
    result = run("external 2.4.0", f'data "external" "it" {{\n  program = {program}\n}}\n', stage="plan")
    assert result.verdict == "inconclusive"
    assert "another program" in result.reason


def test_commands_that_end_prove_nothing():
    result = run("tls 3.1.0", KEY.replace("131072", "1024"))
    assert (result.verdict, "every command ended" in result.reason) == ("inconclusive", True)


def test_a_destroy_is_run_if_that_is_what_hangs():
    result = run(
        "time 0.9.1",
        'resource "time_sleep" "it" {\n  destroy_duration = "1h"\n}\n',
        None,
        failing_commands=("destroy",),
    )
    assert "destroy did not end" in result.reason


def test_on_the_emulator_it_is_left_to_the_real_api():
    result = run("aws 3.38.0", 'resource "aws_sqs_queue" "it" {\n  name = "jobs"\n}\n')
    assert (result.verdict, result.method) == ("needs_cloud", "emulator")
    assert "every command ended" in result.reason


def test_a_call_that_the_emulator_keeps_refusing_is_named_and_is_no_hit():
    result = run("aws 3.38.0", PERMISSION)
    assert result.verdict == "needs_cloud"
    assert "times, and the emulator refused it each time" in result.reason
