"""What another provider wrote to a log is never the report's symptom."""

import io
import json
from dataclasses import replace

import pytest

from reproductions.engine.model.errors import BadInput
from tests.reading.logs import TIME, core, prefixed, request, response, start
from tests.reports import report
from triage.reading.logs import recording_in
from triage.reading.report import Given, read
from triage.reading.thread import ends_of, parse_thread

FILE = 'resource "local_file" "a" {\n  filename = "a"\n}'
QUEUE = 'resource "aws_sqs_queue" "q" {\n}'
REPORT = report("local 2.2.2", FILE, actual="It is replaced on every plan.", title="local_file is always replaced")
AWS, LOCAL = "aws_v5.31.0_x5", "local_v2.2.2_x5"


def trace(name):
    package = f"github.com/hashicorp/terraform-provider-{name}/internal"
    return f"panic: nil map\n\ngoroutine 1 [running]:\n{package}.read(0x0)\n\t{package}/read.go:12 +0x1\n"


def error(summary, address=""):
    return f"╷\n│ Error: {summary}\n│\n" + (f"│   with {address},\n│\n" if address else "") + "│ Detail.\n╵\n"


def crash(plugin, address):
    stack = f"\nStack trace from the terraform-provider-{plugin} plugin:\n\n{trace(plugin.partition('_')[0])}"
    return (
        error("Plugin did not respond", address) + stack + f"\nError: The terraform-provider-{plugin} plugin crashed!\n"
    )


def calls(plugin):
    return request(f"/{plugin}", plugin=plugin) + response(plugin=plugin)


def as_json(text):
    module = {"@module": f"provider.terraform-provider-{AWS}", "@timestamp": TIME}
    return "".join(json.dumps({"@level": "debug", "@message": it} | module) + "\n" for it in text.split("\n"))


def reading(log, text=REPORT, provider="hashicorp/local"):
    thread = replace(parse_thread(text), log=ends_of(io.BytesIO(log.encode())))
    try:
        thread = replace(thread, recording=recording_in(io.BytesIO(log.encode())))
    except BadInput as fault:
        thread = replace(thread, log_fault=str(fault))
    return read(thread, Given(provider))


OF_AWS = {
    "panic": crash(AWS, "aws_sqs_queue.q"),
    "logged panic": prefixed(trace("aws"), AWS) + error("Plugin did not respond"),
    "panic as JSON": as_json(trace("aws")),
    "bare panic": trace("aws") + "\nError: rpc error: code = Unavailable desc = transport is closing\n",
    "error": error("creating SQS Queue: refused", 'module.m["a"].aws_sqs_queue.q[0]'),
    "data source": error("reading: refused", "data.aws_region.here"),
    "provider block": error("No valid credential sources found", 'provider["registry.terraform.io/hashicorp/aws"]'),
    "destroy": core('vertex "aws_sqs_queue.q (destroy)" error: deleting: busy', "ERROR") + error("deleting: busy"),
    "plan": "  # aws_sqs_queue.q will be updated in-place\n"
    '  ~ resource "aws_sqs_queue" "q" {\n      ~ delay = 1 -> 2\n    }\n',
}


@pytest.mark.parametrize("provider", ["hashicorp/local", None])
@pytest.mark.parametrize("ending", [*OF_AWS.values(), error("Something with no address")], ids=[*OF_AWS, "nobody's"])
def test_a_log_of_another_provider_is_set_aside_with_the_reason(ending, provider):
    found = reading(start("plan") + calls(AWS) + ending, provider=provider)
    assert found.claim == read(parse_thread(REPORT), Given(provider)).claim
    assert found.set_aside == "The log is set aside: it is of the aws provider, and the report is about local."
    assert not [it for it in found.snippets if it.post < 0]


@pytest.mark.parametrize("margin", ["", "2026-01-02T03:04:05.1234567Z "])
@pytest.mark.parametrize("ending", OF_AWS.values(), ids=OF_AWS)
def test_of_a_shared_log_only_the_providers_own_part_counts(ending, margin):
    log = start("plan") + calls(AWS) + calls(LOCAL) + ending
    found = reading("".join(margin + line for line in log.splitlines(keepends=True)))
    assert found.claim.symptom == read(parse_thread(REPORT)).claim.symptom
    assert [it.url for it in found.claim.recording.exchanges] == [f"https://api.example.com/{LOCAL}"]
    assert [(it.errors, it.panic, it.changes) for it in found.claim.recording.commands] == [((), None, ())]
    assert "of the aws provider" in found.set_aside


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("theirs", OF_AWS.values(), ids=OF_AWS)
def test_the_providers_own_failure_stands_beside_anothers(theirs, order):
    def symptom(*endings):
        text = report("local 2.2.2", FILE, actual="See the log.", title="local_file does not work")
        return reading(start("plan") + calls(AWS) + calls(LOCAL) + "".join(endings), text).claim.symptom

    for own in (error("open a: denied", "local_file.a"), crash(LOCAL, "local_file.a")):
        assert symptom(*[theirs, own][::order]) == symptom(own)
        assert symptom(own).errors or "provider-local" in symptom(own).panic.frames[0]


def test_plain_output_is_known_by_its_addresses():
    found = reading(OF_AWS["error"])
    assert found.claim.symptom.kind == "perpetual_diff"
    assert "of the aws provider" in found.set_aside


@pytest.mark.parametrize(
    ("provider", "plugin"),
    [
        ("hashicorp/google", "google-beta_v5.0.0_x5"),
        ("hashicorp/google-beta", "google_v5.0.0"),
        ("me/google", "google"),
    ],
)
def test_a_twin_a_fork_and_a_local_build_are_the_same_provider(provider, plugin):
    found = reading(calls(plugin) + crash(plugin, "google_thing.a"), "# It crashes\n\nSee the log.", provider)
    assert (found.set_aside, len(found.claim.recording.exchanges)) == ("", 1)
    assert found.claim.symptom.panic == found.claim.recording.commands[0].panic


def test_a_panic_is_that_of_the_plugin_that_terraform_names_whatever_code_it_borrowed():
    log = calls(LOCAL) + f"Stack trace from the terraform-provider-{LOCAL} plugin:\n\n{trace('aws')}"
    found = reading(log)
    assert (found.set_aside, found.claim.symptom.kind) == ("", "crash")
    assert found.claim.recording.commands[0].panic


@pytest.mark.parametrize("configuration", ["", "\n".join([FILE, FILE.replace('"a" {', '"b" {'), QUEUE])])
def test_the_log_tells_the_provider_of_a_report_that_blames_none(configuration):
    found = reading(calls(AWS) + OF_AWS["error"], f"# It fails\n\nSee the log.\n\n```\n{configuration}\n```", None)
    assert (found.claim.provider, found.claim.symptom.kind, found.set_aside) == ("hashicorp/aws", "error", "")


def test_a_secret_in_a_log_that_is_set_aside_has_leaked_all_the_same():
    assert reading(calls(AWS) + prefixed('password = "q7Zr2Lw9Xk4"', AWS)).leaks


def test_the_command_line_says_why(commands):
    (commands.folder / "aws.log").write_text(calls(AWS) + OF_AWS["panic"])
    status, stdout, stderr = commands.run("read", "-", "--log", "aws.log", "--json", stdin=REPORT)
    assert (status, json.loads(stdout)["symptom"]) == (0, "perpetual_diff")
    assert json.loads(stdout)["set_aside"] in stderr
    assert "it is of the aws provider" in stderr
