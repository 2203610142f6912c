"""What an audit must not report, and what it must not count as clean."""

import json

import pytest

from reproductions.engine.audits.auditor import begin
from reproductions.engine.audits.breaking import breaking_changes
from reproductions.engine.audits.fields import root_of
from reproductions.engine.audits.min_config import Subject
from reproductions.engine.audits.probes import Answer
from reproductions.engine.audits.state_shape import state_shape
from reproductions.engine.audits.survey import Clean, Lead
from reproductions.engine.audits.types import Audit, Kind, Part, Skip
from reproductions.engine.audits.validators import empty_values, false_requires
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.toolchain import Toolchain
from tests.scripted.runner import ScriptedRunner

OLD, NEW = "1.0.0", "2.0.0"


def subject(release=NEW, state_version=0, blocks=None, **attributes):
    root = root_of({"attributes": attributes, "block_types": blocks or {}})
    return Subject("x_a", root, Toolchain("terraform", "1.15.5", "example/x", release), state_version)


def optional(kind):
    return {"type": kind, "optional": True}


def required(kind):
    return {"type": kind, "required": True}


def outcomes(inquiry, refusal=lambda probe: None):
    """Of a provider that answers each probe with the message that `refusal` gives, if any."""
    answers = None
    try:
        while True:
            probes = inquiry.send(answers)
            answers = [Answer((Diagnostic(said, line=1),) if (said := refusal(it)) else ()) for it in probes]
    except StopIteration as end:
        return [it for it in end.value if it != Clean(0)]


def findings(found):
    return [it.finding for it in found if isinstance(it, Lead)]


def audited(*given, **more):
    with ScriptedRunner() as runner:
        return sum(begin(Audit(*given, **more), runner).parts(), Part())


@pytest.mark.parametrize(
    ("message", "is_found"),
    [
        ('Attribute "zone_id" must be specified when "is_on" is specified', True),
        ('"is_on" must be set to true', False),
    ],
)
def test_a_flag_demands_only_an_argument_that_is_absent(message, is_found):
    inquiry = false_requires(subject(is_on=optional("bool"), zone_id=optional("string")))
    [it] = outcomes(inquiry, lambda probe: "is_on" in probe.body and message)
    assert isinstance(it, Lead if is_found else Skip)


def test_a_flag_that_is_one_too_many_demands_nothing():
    def refusal(probe):
        is_valid = probe.body.count("=") == 1
        return not is_valid and "Exactly one of these attributes must be configured: [by_id,by_name,is_on]"

    flagged = subject(by_id=optional("string"), by_name=optional("string"), is_on=optional("bool"))
    assert findings(outcomes(false_requires(flagged), refusal)) == []


def test_an_error_about_something_else_is_no_refusal_of_the_empty_value():
    inquiry = empty_values(subject(zone_id=optional("string")))
    [it] = outcomes(inquiry, lambda probe: "zone_id" in probe.body and "Only regional plans have zones")
    assert isinstance(it, Skip)


def test_an_error_that_a_valid_value_does_not_give_is_a_refusal():
    inquiry = empty_values(subject(title=required("string"), scope=required("bool")))
    assert outcomes(inquiry, lambda probe: '"example' not in probe.body and "Letters only") == [Clean()]


def test_a_value_that_an_error_only_names_is_left_unknown():
    def refusal(probe):
        return "var.unknown" not in probe.body and "1 is an invalid value for argument scope"

    found = outcomes(empty_values(subject(scope=required("string"), title=required("string"))), refusal)
    assert Clean() in found


def test_what_could_only_be_read_and_can_now_be_set_breaks_nothing():
    old = subject(OLD, rule={"type": ["list", ["object", {"port": "number"}]], "computed": True})
    block = {"nesting_mode": "list", "block": {"attributes": {"port": optional("number")}}}
    assert findings(outcomes(breaking_changes([(old, subject(blocks={"rule": block}))]))) == []


def test_a_word_in_the_error_of_another_change_confirms_nothing():
    old = subject(OLD, value=optional("number"), ports=required("string"))
    new = subject(value=optional("string"), ports=required(["list", "string"]))

    def refusal(probe):
        is_new = probe.toolchain.provider_version == NEW and probe.command == "validate"
        return is_new and 'Inappropriate value for attribute "ports": list of string required.'

    found = findings(outcomes(breaking_changes([(old, new)]), refusal))
    assert {it.path: bool(it.configuration) for it in found} == {"ports": True, "value": False}


@pytest.mark.parametrize("was", ["dynamic", ["tuple", ["string"]], ["object", {"ports": ["list", "number"]}]])
def test_a_state_is_tried_with_something_in_the_attribute(was):
    held = []
    inquiry = state_shape(subject(OLD, rule=optional(was)), subject(rule=optional(["map", "string"])))
    outcomes(inquiry, lambda probe: held.append(json.loads(probe.prior)["attributes"]["rule"]))
    assert held[-1]


@pytest.mark.parametrize(
    ("message", "outcome"),
    [
        ("Unable to Upgrade Resource State: This resource was implemented without an UpgradeState() method", Lead),
        ("The upgrader could not parse an ID", Skip),
        (None, Clean),
    ],
)
def test_a_raised_schema_version_needs_an_upgrader(message, outcome):
    def refusal(probe):
        assert json.loads(probe.prior)["schema_version"] == 0
        return probe.toolchain.provider_version == NEW and message

    [it] = outcomes(state_shape(subject(OLD), subject(state_version=1)), refusal)
    assert isinstance(it, outcome)


def test_a_block_whose_removal_plans_nothing_is_not_known_to_be_safe_to_edit():
    part = audited(Kind.REPLACEMENTS, "cloudflare/cloudflare", "2.8.0", pattern="cloudflare_load_balancer")
    assert "The edit plans no change" in [it.reason for it in part.skips if it.path == "pop_pools"]
