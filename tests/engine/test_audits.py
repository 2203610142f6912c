"""Audits of real providers."""

from dataclasses import replace

import pytest

from reproductions.engine.audits import auditor as auditing
from reproductions.engine.audits.auditor import begin
from reproductions.engine.audits.batches import Batches
from reproductions.engine.audits.classes import audit_like
from reproductions.engine.audits.probes import Probe
from reproductions.engine.audits.types import Audit, Kind, Part
from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.runner import BatchResult
from reproductions.engine.model.scenario import FIRST, Scenario, Step
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.terraform.values import choices_in


@pytest.fixture
def audit(runner):
    return lambda *given, **more: sum(begin(Audit(*given, **more), runner).parts(), Part())


def by_place(part):
    return {it.place: it for it in part.findings}


@pytest.mark.real
@pytest.mark.full
def test_an_empty_value_is_found_with_a_configuration_that_plain_terraform_agrees_with(
    audit, runner, terraform_version
):
    found = by_place(audit(Kind.EMPTY_VALUES, "hashicorp/aws", "3.38.0", pattern="aws_route"))
    assert "aws_route.route_table_id" not in found  # it has no validator at all
    finding, toolchain = (
        found["aws_route.destination_cidr_block"],
        Toolchain("terraform", terraform_version, "hashicorp/aws", "3.38.0"),
    )
    texts = [it[it.index('resource "') :] for it in (finding.configuration, finding.control)]
    runs = [runner.run(Scenario({FIRST: it}, (Step("validate"),)), toolchain) for it in texts]
    assert [it.steps[0].exit_status for it in runs] == [0, 1]


@pytest.mark.real
@pytest.mark.full
def test_a_flag_that_demands_another_argument_when_false_is_found(audit):
    found = by_place(audit(Kind.FALSE_REQUIRES, "hashicorp/aws", "5.30.0", pattern="aws_subnet"))
    assert list(found) == ["aws_subnet.map_customer_owned_ip_on_launch"]
    assert "customer_owned_ipv4_pool" in found["aws_subnet.map_customer_owned_ip_on_launch"].evidence


def test_a_last_block_that_stays_is_found_and_one_that_goes_is_not(audit):
    part = audit(Kind.LAST_BLOCK, "cloudflare/cloudflare", "2.8.0", pattern="cloudflare_load_balancer*")
    found = by_place(part)
    assert "pop_pools" in found["cloudflare_load_balancer.pop_pools"].state
    assert "cloudflare_load_balancer_monitor.header" not in found
    assert part.checked > len(found)


@pytest.mark.real
@pytest.mark.full
def test_a_replacement_that_depends_on_the_resources_sort_is_found(audit):
    found = by_place(audit(Kind.REPLACEMENTS, "hashicorp/aws", "5.30.0", pattern="aws_lb"))
    assert 'adding an element when load_balancer_type = "network"' in found["aws_lb.subnets"].evidence
    assert 'load_balancer_type = "application"' not in found["aws_lb.subnets"].evidence
    assert "aws_lb.idle_timeout" not in found


@pytest.mark.real
@pytest.mark.full
def test_a_state_that_no_longer_loads_is_found_against_the_release_before(runner):
    auditor = begin(Audit(Kind.STATE_SHAPE, "hashicorp/google", "5.20.0", pattern="google_kms_crypto_key*"), runner)
    found = by_place(sum(auditor.parts(), Part()))
    assert auditor.audit.earlier == "5.19.0"
    assert "google_kms_crypto_key_version.attestation.cert_chains.cavium_certs" in found
    assert {it.resource for it in found.values()} == {"google_kms_crypto_key_version"}


def test_what_a_release_removed_is_shown_by_a_configuration_that_fails(audit):
    found = by_place(audit(Kind.BREAKING_CHANGES, "hashicorp/tls", "4.0.4", "3.1.0"))
    finding = found["tls_self_signed_cert.key_algorithm"]
    assert (finding.sort, finding.command) == ("removed", "validate")
    assert "key_algorithm" in finding.configuration


def test_a_build_of_the_same_release_breaks_nothing(audit, local_binary):
    part = audit(Kind.BREAKING_CHANGES, "hashicorp/local", "latest", "2.2.2", binary=str(local_binary))
    assert (part.findings, part.skips) == ((), ())
    assert part.checked > 10


def test_parts_add_up_to_the_whole_and_those_that_are_done_are_left_out(audit, runner, monkeypatch):
    whole = audit(Kind.REPLACEMENTS, "hashicorp/random", "3.6.0", pattern="random_[ip][den]*")
    monkeypatch.setitem(auditing._PART, Kind.REPLACEMENTS, 1)
    auditor = begin(Audit(Kind.REPLACEMENTS, "hashicorp/random", "3.6.0", pattern="random_[ip][den]*"), runner)
    first = next(auditor.parts())
    resumed = sum(auditor.parts(first.resources), first)
    assert len(first.resources) == 1 < len(whole.resources)
    assert "random_pet.length" in by_place(whole)
    assert (resumed.resources, resumed.findings, resumed.checked) == (whole.resources, whole.findings, whole.checked)


def test_one_broken_probe_takes_no_answer_from_the_others(runner, terraform_version):
    toolchain = Toolchain("terraform", terraform_version, "hashicorp/random", "3.6.0")
    bodies = ["  length = 2\n", "  length = = 2\n", '  length = "many"\n', "  length = 3\n"]
    answers = Batches(runner, is_warm=False).answer([Probe(toolchain, "random_pet", it) for it in bodies])
    assert [it.is_clean for it in answers] == [True, False, False, True]
    assert "number is required" in answers[2].words


def test_a_lead_that_plain_terraform_does_not_confirm_is_skipped(runner, monkeypatch):
    auditor, probe = (
        begin(Audit(Kind.REPLACEMENTS, "hashicorp/random", "3.6.0", pattern="random_pet"), runner),
        runner.probe,
    )
    crashed = BatchResult(failure="It crashed.", cause="crash")
    monkeypatch.setattr(runner, "probe", lambda *given: probe(*given) if given[-1] else crashed)
    [part] = auditor.parts()
    assert (part.findings, part.checked) == ((), 0)
    assert {it.reason for it in part.skips} == {"A second run did not confirm it"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"provider": "hashicorp/nonesuch"}, "No source offers the provider"),
        ({"version": "99.0.0"}, "No source offers hashicorp/random 99.0.0"),
        ({"pattern": "aws_*"}, "No resource type"),
        ({"earlier": "3.0.0"}, "takes no earlier one"),
        ({"kind": Kind.STATE_SHAPE, "earlier": "3.6.1"}, "must come before 3.6.0"),
    ],
)
def test_what_leaves_nothing_to_audit_is_named(runner, change, cause):
    with pytest.raises(BadInput, match=cause):
        begin(replace(Audit(Kind.EMPTY_VALUES, "hashicorp/random", "3.6.0"), **change), runner)


@pytest.mark.parametrize(
    "message",
    [
        "expected mode to be one of [a-1 b], got c",
        'expected mode to be one of ["a-1" "b"], got c',
        r'Attribute mode value must be one of: ["\"a-1\"" "\"b\""], got: "c"',
        "\"mode\" doesn't match the pattern '^(a-1|b)$'",
    ],
)
def test_choices_are_read_as_each_sdk_lists_them(message):
    assert choices_in(Diagnostic(message)) == ['"a-1"', '"b"']


def reproduced(symptom, *bodies):
    texts = {f"step{n}": f'resource "x_a" "it" {{\n{body}\n}}\n' for n, body in enumerate(bodies, 1)}
    steps = (*(Step("apply", it, "setup") for it in list(texts)[:-1]), Step("plan", list(texts)[-1]))
    where = {"provider": "example/x", "provider_version": "1.0.0"}
    return Result(Verdict.REPRODUCED, "", symptom=symptom, scenario=Scenario(texts, steps), **where)


def error(message):
    return Symptom(SymptomKind.ERROR, (Diagnostic(message),))


@pytest.mark.parametrize(
    ("result", "kind"),
    [
        (reproduced(Symptom(SymptomKind.MISSING_DIFF), "rule {\n}", ""), Kind.LAST_BLOCK),
        (reproduced(Symptom(SymptomKind.MISSING_DIFF), "size = 1", ""), None),
        (reproduced(Symptom(SymptomKind.FORCED_REPLACEMENT), "size = 1", "size = 2"), Kind.REPLACEMENTS),
        (reproduced(error('"is_on": all of `is_on,zone` must be specified'), "is_on = false"), Kind.FALSE_REQUIRES),
        (reproduced(error('"is_on": all of `is_on,zone` must be specified'), "is_on = true"), None),
        (reproduced(error('expected "cidr" to be an empty string or a network'), 'cidr = "x"'), Kind.EMPTY_VALUES),
        (reproduced(error("The API is down"), "size = 0"), None),
    ],
)
def test_a_reproduction_names_its_class(result, kind):
    audit = audit_like(result)
    assert (audit and audit.kind) == kind
    assert audit_like(replace(result, verdict=Verdict.INCONCLUSIVE)) is None


def test_a_replacement_that_an_upgrade_forces_has_no_class():
    result = reproduced(Symptom(SymptomKind.FORCED_REPLACEMENT), "size = 1", "size = 1")
    setup, plan = result.scenario.steps
    upgrade = replace(result.scenario, steps=(replace(setup, release="0.9.0"), plan))
    assert audit_like(replace(result, scenario=upgrade)) is None
