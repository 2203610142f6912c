"""Reports of a wrong value, on recorded runs of the real providers."""

import pytest

from reproductions.engine.model.claim import (
    Claim,
    Cue,
    Event,
    Fragment,
    Need,
    Symptom,
    SymptomKind,
    WrongValue,
)
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from reproductions.engine.model.scenario import FIRST, Scenario, Step
from reproductions.engine.reproduce import reproduce
from tests.scripted.runner import ScriptedRunner

LOCAL, RANDOM, AWS = "local 2.2.2", "random 3.4.1", "aws 3.38.0"
FILE = 'resource "local_file" "it" {\n  filename = "a.txt"\n  content  = "hello"\n}\n'
HELLO = "aaf4c61ddcc5e8a2dabede0f3b482cd9aea9434d"
PASSWORD = 'resource "random_password" "it" {\n  length = 20\n}\n'
PARTS = 'data "cloudinit_config" "it" {\n  part {\n    content = "a"\n  }\n}\n'
QUEUE = 'resource "aws_sqs_queue" "it" {\n  name = "jobs"\n}\n'


def claim(provider, config, *value, **more):
    name, version = provider.split()
    symptom = Symptom(SymptomKind.WRONG_VALUE, values=(WrongValue(*value),) if value else ())
    given = {"fragments": (Fragment(config),)} if config else {"lacks": (Need.CONFIGURATION,)}
    return Claim(f"hashicorp/{name}", symptom, provider_version=version, **given | more)


def run(*arguments, options=None, **more):
    return reproduce(claim(*arguments, **more), ScriptedRunner(), options)


def with_line(config, line):
    return config.replace("\n}", f"\n  {line}\n}}", 1)


def test_a_default_shows_in_a_first_plan():
    result = run(LOCAL, FILE, "file_permission", "0777", "0644")
    assert (result.verdict, result.method) == ("reproduced", "plan")
    assert result.evidence == "In the plan, local_file.it.file_permission is 0777"


def test_a_computed_value_takes_an_apply():
    result = run(LOCAL, FILE, "id", HELLO)
    assert (result.verdict, result.method) == ("reproduced", "apply")
    assert result.evidence == f"After the apply, local_file.it.id is {HELLO}"


@pytest.mark.parametrize(
    ("value", "actual", "verdict"),
    [
        ("local_file.it.id", HELLO, "reproduced"),
        ("upper(local_file.it.id)", HELLO.upper(), "reproduced"),
        ("upper(local_file.it.content)", "HELLO", "inconclusive"),
        ("local_file.it.content", "hello", "inconclusive"),
        ('"constant"', "constant", "inconclusive"),
    ],
)
def test_an_output_counts_if_the_provider_gives_its_value(value, actual, verdict):
    assert run(LOCAL, f'{FILE}output "it" {{\n  value = {value}\n}}\n', "output.it", actual).verdict == verdict


def test_a_data_source_is_read_in_the_plan():
    result = run("cloudinit 2.4.0", PARTS, "content_type", "text/plain")
    assert (result.verdict, result.method) == ("reproduced", "plan")


@pytest.mark.parametrize("value", ['"0600"', 'format("0%d", 600)'])
def test_what_the_configuration_sets_is_no_hit(value):
    result = run(LOCAL, with_line(FILE, f"file_permission = {value}"), "file_permission", "0600", "0644")
    assert result.verdict == "inconclusive"
    assert "the value that the configuration gives it" in result.reason


def test_an_argument_that_is_null_because_it_is_left_out_is_no_hit():
    assert run(LOCAL, FILE, "source", "null", "a.txt").verdict == "inconclusive"


def test_a_placeholder_is_no_hit():
    result = run(LOCAL, FILE.replace('"hello"', "var.text"), "id", None, HELLO)
    assert result.verdict == "inconclusive"
    assert "placeholder" in result.reason


def test_another_value_than_the_reported_one_is_named():
    result = run(LOCAL, FILE, "id", "0123456789abcdef")
    assert result.verdict == "inconclusive"
    assert f"local_file.it.id is {HELLO} here" in result.reason


def test_the_expected_value_after_the_whole_story_is_not_reproduced():
    assert run(LOCAL, FILE, "id", "null", HELLO, cues=(Cue.FROM_SCRATCH,)).verdict == "not_reproduced"
    assert run(LOCAL, FILE, "id", "null", "0123abc", cues=(Cue.FROM_SCRATCH,)).verdict == "inconclusive"


def test_with_only_what_was_expected_it_is_at_most_likely():
    result = run(LOCAL, FILE, "file_permission", None, "0644")
    assert result.verdict == "likely"
    assert "says only what file_permission should be" in result.reason
    steps = Options(written=Scenario({FIRST: FILE}, (Step("plan"),)))
    assert run(LOCAL, FILE, "file_permission", None, "0644", options=steps).verdict == "likely"


@pytest.mark.parametrize("expected", ["what the umask gives", "777"])
def test_a_description_or_another_spelling_is_not_clearly_another_value(expected):
    assert run(LOCAL, FILE, "file_permission", None, expected).verdict == "inconclusive"


def test_a_value_that_differs_with_each_run_is_not_clearly_another():
    result = run(RANDOM, 'resource "random_pet" "it" {\n}\n', "id", None, "happy-otter")
    assert result.verdict == "inconclusive"
    assert "did not repeat" in result.reason


def test_a_sensitive_value_is_in_no_observation():
    seen = []
    runner = ScriptedRunner(on_attempt=lambda scenario, toolchain, observation: seen.extend(observation.steps))
    result = reproduce(claim(RANDOM, PASSWORD, "result", "abcdef"), runner)
    assert (result.verdict, "sensitive" in result.reason) == ("inconclusive", True)
    assert {it.text for step in seen for it in step.values} == {"(known after apply)", "(sensitive value)"}


def test_with_nothing_to_compare_it_says_what_to_do():
    result = run(RANDOM, PASSWORD)
    assert (result.verdict, result.method) == ("inconclusive", "plan")
    assert "gives no value to compare with" in result.reason
    assert "has colour" in run(RANDOM, PASSWORD, "colour", "null").reason


def test_with_no_configuration_a_default_counts_if_the_argument_was_left_out():
    given = {"resources": ("aws_sqs_queue",)}
    left_out = run(AWS, "", "max_message_size", "262144", said_values=(("max_message_size", "null"),), **given)
    assert (left_out.verdict, left_out.method) == ("reproduced", "plan")
    assert any("only its required arguments" in it for it in left_out.assumptions)
    # They may have set it, and been ignored. A healthy provider has that default too.
    perhaps_set = run(AWS, "", "max_message_size", "262144", "1024", **given)
    assert (perhaps_set.verdict, "may set it" in perhaps_set.reason) == ("inconclusive", True)


def test_a_switch_on_a_resource_of_ours_is_at_most_likely():
    given = {"resources": ("random_password",)}
    assert run(RANDOM, "", "special", "true", **given).verdict == "inconclusive"
    assert run(RANDOM, "", "special", "true", said_values=(("special", "null"),), **given).verdict == "likely"


def test_a_switch_before_the_reporters_steps_is_no_hit():
    edit = Event("change", "we changed something", is_listed=True)
    assert run(RANDOM, PASSWORD, "special", "true", history=(edit,)).verdict == "inconclusive"


def test_a_value_that_the_emulator_makes_up_is_no_hit():
    result = run(AWS, QUEUE, "arn", "arn:aws:sqs:us-east-1:123456789012:jobs")
    assert (result.verdict, result.method) == ("needs_cloud", "emulator")
    assert "comes from the emulator's answer" in result.reason


def test_a_value_that_the_emulator_loses_is_no_hit():
    config = 'resource "aws_customer_gateway" "it" {\n  bgp_asn = 65000\n  type = "ipsec.1"\n  device_name = "edge"\n}'
    assert run(AWS, config, "device_name", "", "edge").verdict == "needs_cloud"


def test_a_value_that_the_provider_makes_counts_on_the_emulator():
    config = 'resource "aws_s3_bucket" "it" {\n  bucket = "logs"\n}\n'
    result = run(AWS, config, "bucket_regional_domain_name", "logs.s3.amazonaws.com", "logs.s3.us-east-1.amazonaws.com")
    assert (result.verdict, result.method) == ("reproduced", "emulator")


def test_a_release_that_leaves_the_value_to_the_api_is_fixed():
    value, given = ("engine_version", "OpenSearch_1.1", "null"), {"resources": ("aws_opensearch_domain",)}
    result = run("aws 4.67.0", "", *value, options=Options(provider_version="5.31.0"), **given)
    assert (result.verdict, result.established_on) == ("not_reproduced", "4.67.0")
    assert "planned, not applied" in result.reason


def test_a_replay_is_refused():
    steps = Options(written=Scenario({FIRST: FILE}, (Step("plan"),), replayed=True))
    with pytest.raises(BadInput, match="without the debug log"):
        reproduce(claim(LOCAL, FILE, "id", HELLO), ScriptedRunner(), steps)
