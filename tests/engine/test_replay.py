"""Whole reports with a debug log that a real provider wrote."""

import json
import re
from dataclasses import replace

import pytest

from reproductions.engine.bisecting import bisect
from reproductions.engine.export import steps_folder
from reproductions.engine.minimizing import minimize
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from reproductions.engine.model.scenario import FIRST, Recorded, Scenario, Step
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.reproduce import reproduce
from reproductions.engine.terraform.console_plans import changes_in
from tests.recording import answer, record, with_log
from tests.reports import claim_of, report

ZONE = "0123456789abcdef0123456789abcdef"
RECORDS = f"https://api.cloudflare.com/client/v4/zones/{ZONE}/dns_records"
STORED = {"id": "r42", "name": "www.acme.test", "type": "TXT", "content": "Hello", "ttl": 300, "zone_id": ZONE}
STORED |= {"zone_name": "acme.test", "created_on": "2020-01-01T00:00:00Z", "modified_on": "2020-01-01T00:00:00Z"}
DIFF = '~ resource "cloudflare_record" "mine" {\n~ ttl = 120 -> 300'


def dns_record(name="www", zone=f'"{ZONE}"', ttl="300", label="real", more=""):
    arguments = f'zone_id = {zone}\n  name = "{name}"\n  type = "TXT"\n  value = "Hello"\n  ttl = {ttl}\n  {more}'
    return f'resource "cloudflare_record" "{label}" {{\n  {arguments}\n}}\n'


THEIRS = dns_record("example", "var.zone", label="mine")


def stored(**fields):
    return {"success": True, "result": STORED | fields}


def cloudflare_log(*commands, api, state=None):
    return "".join(record("cloudflare/cloudflare", "2.8.0", dns_record(), *commands, api=api, state=state))


STATE = ("cloudflare_record.real", {"id": "r42", "zone_id": ZONE, "name": "www", "type": "TXT"})


def plan_log(**fields):
    return cloudflare_log("plan", api=[answer("GET", f"{RECORDS}/r42", stored(**fields))], state=STATE)


@pytest.fixture(scope="module")
def drifting():
    return plan_log(ttl=120)


@pytest.fixture(scope="module")
def created():
    api = [
        answer("POST", RECORDS, stored(ttl=120), sent={"name": "www", "zone_id": ZONE}),
        answer("GET", f"{RECORDS}/r42", stored(ttl=120)),
    ]
    return cloudflare_log("apply -auto-approve", "plan", api=api)


def claim_with(log, config=THEIRS, actual=DIFF, title="A diff on every plan"):
    return with_log(report("cloudflare 2.8.0", config, actual, title=title), log, "cloudflare/cloudflare")


def spoilt(claim, **fields):
    exchanges = tuple(replace(it, **fields) for it in claim.recording.exchanges)
    return replace(claim, recording=replace(claim.recording, exchanges=exchanges))


def without_output(log):
    """As TF_LOG_PATH writes it."""
    return log[: log.index("\nWarning: Provider development")]


def test_a_log_alone_gives_the_plan_that_it_was_recorded_with(runner, terraform_version):
    config = """
        provider "aws" {
          region = "eu-west-1"
          default_tags {
            tags = { Owner = "ops" }
          }
        }
        resource "aws_security_group" "it" {
          name = "it"
          tags = { Name = "a", Owner = "ops" }
        }
    """
    applied, planned = record("hashicorp/aws", "3.38.0", config, "apply -auto-approve", "plan")
    [expected] = changes_in(planned[planned.index("Terraform will perform") :])
    assert expected.differences
    toolchain = Toolchain("terraform", terraform_version, "hashicorp/aws", "3.38.0")
    existing = Recorded({"id": re.search(r"\[id=(sg-\w+)", planned)[1]}, "aws_security_group", "it")
    for log, start in ((applied + planned, Step("apply")), (planned, Step("synthesise", recorded=(existing,)))):
        scenario = Scenario({FIRST: config}, (start, Step("plan")), replayed=True)
        seen = runner.replay(scenario, toolchain, with_log(report("aws 3.38.0"), log).recording.exchanges)
        assert [it for it in seen.calls if it.flaw or it.mismatches] == []
        assert seen.last.changes == (expected,)


def test_a_plan_only_log_is_enough_and_gives_the_names(runner, drifting):
    claim = claim_with(drifting)
    assert reproduce(replace(claim, recording=None), runner).verdict == "needs_cloud"
    result = reproduce(claim, runner)
    assert (result.verdict, result.method, result.replayed) == ("reproduced", "replay", True)
    assert "~ ttl = 120 -> 300" in result.evidence
    assert f'cloudflare_record.mine.zone_id is "{ZONE}" (from the debug log).' in result.assumptions
    assert "not that it comes back" in result.reason


def test_an_apply_in_the_log_is_replayed_too(runner, created):
    result = reproduce(claim_with(created), runner)
    assert (result.verdict, [it.action for it in result.scenario.steps]) == ("reproduced", ["apply", "plan"])
    assert not any(it.mismatches for it in result.calls)


def update_log(ttl, *later):
    """The API holds 120 at first, and this after the apply."""
    api = [
        answer("GET", f"{RECORDS}/r42", stored(ttl=120)),
        answer("PATCH", f"{RECORDS}/r42", stored(ttl=ttl), sent={"id": "r42", "name": "www", "zone_id": ZONE}),
        answer("GET", f"{RECORDS}/r42", stored(ttl=ttl)),
    ]
    return cloudflare_log("apply -auto-approve", *later, api=api, state=STATE)


@pytest.mark.parametrize("later", [(), ("plan",)])
def test_a_diff_that_outlasts_an_update_is_replayed_with_it(runner, later):
    result = reproduce(claim_with(update_log(120, *later)), runner)
    assert result.verdict == "reproduced"
    assert "No apply" not in result.reason
    assert [it.action for it in result.scenario.steps] == ["synthesise", "apply", "plan"]


@pytest.mark.parametrize("later", [(), ("plan",)])
def test_drift_that_an_apply_corrected_is_no_perpetual_diff(runner, later):
    result = reproduce(claim_with(update_log(300, *later)), runner)
    assert result.verdict == "needs_cloud"
    assert "ordinary drift" in result.reason


@pytest.mark.parametrize(
    ("ttl", "actual", "title", "expected", "said"),
    [
        (
            "120",
            DIFF.replace("120 -> 300", "300 -> 120"),
            "A diff on every plan",
            "needs_cloud",
            "does not show it either",
        ),
        ("60", DIFF.replace("120 -> 300", "1 -> 60"), "A diff on every plan", "inconclusive", "not the reported one"),
        ("300", "", "`proxied` has a diff on every plan", "needs_cloud", "does not show it either"),
    ],
)
def test_another_diff_in_the_log_is_not_the_reported_one(runner, drifting, ttl, actual, title, expected, said):
    result = reproduce(claim_with(drifting, dns_record(ttl=ttl), actual, title), runner)
    assert result.verdict == expected
    assert said in result.reason


def test_a_log_without_terraforms_own_output_gives_its_id_by_the_request(runner, drifting):
    result = reproduce(claim_with(without_output(drifting)), runner)
    assert (result.verdict, result.scenario.steps[0].recorded[0].attributes["id"]) == ("reproduced", "r42")


def test_a_value_on_the_path_that_the_report_lacks_comes_from_the_logs_plan_or_not_at_all(runner, drifting):
    config = dns_record(ttl="var.ttl", label="mine")
    assert reproduce(claim_with(drifting, config), runner).verdict == "reproduced"
    result = reproduce(claim_with(without_output(drifting), config), runner)
    assert result.verdict == "inconclusive"
    assert "placeholder" in result.reason


def test_a_healthy_log_asks_for_another(runner):
    result = reproduce(claim_with(plan_log()), runner)
    assert (result.verdict, result.method, result.evidence) == ("needs_cloud", "replay", "No changes are planned.")


@pytest.mark.parametrize("actual", ["", '~ resource "cloudflare_record" "mine" {\n~ ttl = 1 -> 60'])
@pytest.mark.parametrize("trim", [str, without_output])
def test_a_diff_that_comes_of_the_reports_changed_values_is_no_hit(runner, actual, trim):
    claim = claim_with(trim(plan_log()), dns_record("example", ttl="60"), actual, "`ttl` has a diff on every plan")
    result = reproduce(claim, runner)
    assert (result.verdict, result.method) == ("inconclusive", "replay")


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ({"is_guessed": True}, "-parallelism=1"),
        ({"is_response_cut": True}, "truncated"),
        ({"status": None}, "no answer to GET /client/v4/zones/"),
        ({"method": "DELETE"}, "no answer to GET /client/v4/zones/"),
    ],
)
def test_a_flawed_answer_is_inconclusive_and_named(runner, drifting, fault, said):
    result = reproduce(spoilt(claim_with(drifting), **fault), runner)
    assert result.verdict == "inconclusive"
    assert said in result.reason


def test_a_masked_value_does_not_pass_for_a_diff(runner):
    claim = claim_with(
        without_output(plan_log(content="He****lo")), dns_record(), "", "`value` has a diff on every plan"
    )
    result = reproduce(claim, runner)
    assert result.verdict == "inconclusive"
    assert "masked" in result.reason


@pytest.fixture(scope="module")
def refused():
    """A claim whose log has the API's refusal of exactly what the provider sent."""
    refusal = {"success": False, "errors": [{"code": 9021, "message": "A TXT record may not have this content"}]}
    accepted = cloudflare_log(
        "apply -auto-approve", api=[answer("POST", RECORDS, stored(), sent={"name": "www", "zone_id": ZONE})]
    )
    sent = json.loads(with_log(report("cloudflare 2.8.0"), accepted).recording.exchanges[0].request_body)
    log = cloudflare_log("apply -auto-approve", api=[answer("POST", RECORDS, refusal, 400, sent)])
    return claim_with(log, actual=log[log.rindex("\nError: ") :].partition("\n\n")[0], title="It cannot be created")


def test_an_apis_error_is_reproduced_by_the_very_request(runner, refused):
    result = reproduce(refused, runner)
    assert result.verdict == "reproduced"
    assert "the very request" in result.reason


def test_a_refusal_is_not_served_to_another_request(runner, refused):
    [exchange] = refused.recording.exchanges
    claim = spoilt(refused, request_body=json.dumps(json.loads(exchange.request_body) | {"legacy": "on"}))
    result = reproduce(claim, runner)
    assert result.verdict == "inconclusive"
    assert 'legacy is absent, and in the log "on"' in result.reason


def test_another_error_in_the_log_is_not_the_reported_one(runner, refused):
    [error] = refused.symptom.errors
    other = replace(error, summary=error.summary.replace("may not have this content", "is over the quota"))
    result = reproduce(replace(refused, symptom=replace(refused.symptom, errors=(other,))), runner)
    assert result.verdict == "inconclusive"
    assert "another reason" in result.reason


def test_an_error_of_a_destroy_is_reproduced(runner):
    refusal = {"success": False, "errors": [{"code": 1043, "message": "This record is managed and cannot be deleted"}]}
    api = [answer("GET", f"{RECORDS}/r42", stored()), answer("DELETE", f"{RECORDS}/r42", refusal, 400)]
    log = cloudflare_log("destroy -auto-approve", api=api, state=STATE)
    claim = claim_with(log, actual="", title="It fails on destroy")
    assert reproduce(claim, runner).verdict == "reproduced"


def test_a_folder_repeats_a_replay_and_says_when_its_log_is_gone(runner, drifting, tmp_path):
    claim = claim_with(drifting)
    steps_folder.write_steps(reproduce(claim, runner), tmp_path, claim.recording)
    claim, options = steps_folder.read_whole(tmp_path)
    assert reproduce(claim, runner, options).verdict == "reproduced"
    with pytest.raises(BadInput, match="--log"):
        reproduce(replace(claim, recording=None), runner, options)


def test_minimizing_keeps_what_the_requests_need(runner, created):
    found = minimize(claim_with(created, THEIRS + 'output "o" {\n  value = 1\n}\n'), runner)
    text = found.result.scenario.configurations[FIRST]
    assert found.result.method == "replay"
    assert "output" not in text
    assert '"Hello"' in text


BUCKET = 'resource "google_storage_bucket" "b" {\n  name = "%s"\n  location = "EU"\n}\n'
BUCKETS = "https://storage.googleapis.com/storage/v1/b"
RULE = {"action": {"type": "Delete"}, "condition": {"numNewerVersions": 5}}
STORED_BUCKET = {
    "name": "acme",
    "id": "acme",
    "location": "EU",
    "storageClass": "STANDARD",
    "lifecycle": {"rule": [RULE]},
}


def crash_claim(command, api, state=None):
    [log] = record("hashicorp/google", "4.42.0", BUCKET % "acme", command, api=api, state=state)
    trace = log[log.index("Stack trace from") :][:1200]
    return with_log(report("google 4.42.0", BUCKET % "${var.prefix}-files", trace), log)


def test_a_resource_that_is_gone_counts_only_for_a_report_of_that(runner, without_the_echo):
    topic, name = 'resource "google_pubsub_topic" "t" {\n  name = "acme"\n}\n', "projects/offline-project/topics/acme"
    api = [answer("GET", f"https://pubsub.googleapis.com/v1/{name}", {"error": {"code": 404}}, 404)]
    state = ("google_pubsub_topic.t", {"id": name, "name": "acme"})
    [log] = record("hashicorp/google", "4.42.0", topic, "plan", api=api, state=state)
    titles = ("`labels` has a diff on every plan", "The topic is created again on every plan")
    claims = (with_log(report("google 4.42.0", topic, title=it), log) for it in titles)
    assert [reproduce(it, runner).verdict for it in claims] == ["inconclusive", "reproduced"]


def test_a_crash_on_an_answer_is_bisected(runner, monkeypatch):
    state = ("google_storage_bucket.b", {"id": "acme", "name": "acme"})
    claim, offered = crash_claim("plan", [answer("GET", f"{BUCKETS}/acme", STORED_BUCKET)], state), runner.releases
    nearby = ("4.41.0", "4.42.0", "4.42.1")
    monkeypatch.setattr(
        runner, "releases", lambda it, cli: [one for one in offered(it, cli) if it == cli or one.version in nearby]
    )
    span = bisect(claim, runner)
    assert (span.result.method, span.last_good, span.first_bad, span.first_fixed) == ("replay", *nearby)


def test_a_release_that_sends_another_request_gets_no_verdict(runner):
    api = [answer("POST", f"{BUCKETS}?project=offline-project", STORED_BUCKET, sent={"name": "acme"})]
    claim = crash_claim("apply -auto-approve", [*api, answer("GET", f"{BUCKETS}/acme", STORED_BUCKET)])
    assert reproduce(claim, runner, Options(provider_version="4.42.1")).verdict == "not_reproduced"
    result = reproduce(claim, runner, Options(provider_version="6.1.0"))
    assert (result.verdict, result.established_on) == ("inconclusive", "4.42.0")
    assert 'labels.goog-terraform-provisioned is "true", and in the log absent' in result.reason


def test_a_report_with_no_configuration_is_built_from_its_log(runner, without_the_echo):
    state = ("google_storage_bucket.b", {"id": "acme", "name": "acme"})
    claim = crash_claim("plan", [answer("GET", f"{BUCKETS}/acme", STORED_BUCKET)], state)
    assert reproduce(replace(claim, fragments=()), runner).verdict == "reproduced"
    assert (
        reproduce(replace(claim_of(report("google 4.42.0")), symptom=claim.symptom), runner).verdict
        == "needs_information"
    )
