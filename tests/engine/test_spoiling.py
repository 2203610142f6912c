"""Faults in answers: how they are made, and which are chosen."""

import json

import pytest

from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.observation import Call
from reproductions.engine.model.printed import Diagnostic, Panic
from reproductions.engine.model.spoil import Spoil
from reproductions.engine.proposers.search.faults import faults_for, pattern_of
from reproductions.engine.stand_ins import STAND_INS
from reproductions.engine.stand_ins.aws_answers import least_answer
from reproductions.engine.stand_ins.in_sandbox import recorder, spoiling

BOX = {"name": "first", "properties": {"lidProfile": {"size": 1, "colour": "red"}, "items": [{"id": 1}, {"id": 2}]}}
XML = (
    '<R xmlns="urn:a"><Box><Lid>a</Lid><Items><member><Id>1</Id></member><member><Id>2</Id></member></Items></Box></R>'
)


def spoiled(body, *fault, status=200, **more):
    found = spoiling.spoiled(vars(Spoil("Get", *fault, **more)), body.startswith("<"), lambda: (status, body.encode()))
    return found and (found[0], found[1].decode())


def test_a_field_is_dropped_from_every_element_of_a_list():
    assert json.loads(spoiled(json.dumps(BOX), "drop", "properties.items.id")[1])["properties"]["items"] == [{}, {}]
    assert "<Items><member/><member/></Items>" in spoiled(XML, "drop", "Box.Items.member.Id")[1]


def test_a_field_is_set_in_the_answers_own_form():
    assert json.loads(spoiled('{"a": {}}', "set", "a.b", "[1]")[1]) == {"a": {"b": [1]}}
    answer = spoiled(XML, "set", "Box.Lid", '{"Tags": ["<a>"]}')[1]
    assert '<R xmlns="urn:a">' in answer
    assert "</Items><Lid><Tags><member>&lt;a&gt;</member></Tags></Lid></Box>" in answer


@pytest.mark.parametrize("body", ['{"a": 1}', XML, "plain", "<broken", ""])
def test_an_answer_with_no_place_for_the_fault_is_left_alone(body):
    assert spoiled(body, "drop", "Box.Other") is None
    assert spoiled(body, "set", "Other.Lid", "1") is None


def test_a_call_that_is_to_fail_does_not_reach_the_stand_in():
    status, body = spoiling.spoiled(vars(Spoil("Get", "fail", value="403")), True, pytest.fail)
    assert (status, b"<Code>AccessDenied</Code>" in body) == (403, True)


def test_an_answer_is_made_up_only_where_the_stand_in_has_none():
    assert spoiled("no", "set", "a", "1", status=501, made_up='{"b": 2}') == (200, '{"b": 2, "a": 1}')
    assert spoiled("{}", "set", "a", "1", made_up='{"b": 2}') == (200, '{"a": 1}')
    assert spoiled("no", "set", "a", "1", status=501) is None


def test_a_made_up_answer_has_what_the_description_requires():
    answer = json.loads(least_answer("Network Firewall", "DescribeFirewallPolicy"))
    assert answer["FirewallPolicyResponse"]["FirewallPolicyArn"]
    assert "PolicyVariables" not in answer["FirewallPolicy"]
    assert least_answer("No Such", "Get") is least_answer("IAM", "GetRole") is None


@pytest.mark.parametrize(
    "fault", [{"kind": "drop"}, {"kind": "fail", "value": "200"}, {"kind": "set", "field": "a", "value": "{"}]
)
def test_a_fault_that_cannot_be_made_is_refused(fault):
    with pytest.raises(ValueError, match=r"field|status|Expecting"):
        Spoil("Get", **fault)


def test_a_call_is_known_again_under_another_name_and_version():
    pattern = pattern_of("GET /v1/shelves/upper/boxes/first?api-version=1", 'name = "first"')
    assert pattern == "GET /boxes/*"
    assert spoiling.is_meant(pattern, "GET /v2/shelves/lower/Boxes/second?api-version=2")
    for other in ("PUT /boxes/second", "GET /boxes/second/lid", "GET /boxes/second?tagging", "GetBox"):
        assert not spoiling.is_meant(pattern, other)


def test_every_stand_in_with_a_recorder_can_spoil():
    recording = [it for it in STAND_INS.values() if recorder.__name__ in it.modules]
    assert recording
    assert all(spoiling.__name__ in it.modules for it in recording)


def faults(function=None, error=None):
    panic = function and Panic("nil", (f"github.com/a/terraform-provider-acme/box.{function}",))
    symptom = Symptom(SymptomKind.ERROR, (Diagnostic(error),) if error else (), panic)
    calls = (Call("GET /boxes/first", 200, "", f"\nContent-Type: json\n{json.dumps(BOX)}"),)
    return [f"{it.kind} {it.field} {it.value}".strip() for it in faults_for(symptom, "acme_box", calls, 'a = "first"')]


def test_the_frames_say_which_fields_to_drop():
    lid = "drop properties.lidProfile"
    assert faults("flattenBoxLidProfile") == [f"{lid}.size", f"{lid}.colour", lid]
    assert faults("resourceBoxRead")[-2:] == faults("resourceBoxDelete")[:2] == ["fail  403", "fail  404"]


def test_the_error_says_which_field_to_add():
    stored = faults(error='Invalid address to set: []string{"lid_profile", "0", "hinge_type"}')
    assert stored[0] == "set properties.lidProfile.hingeType {}"
    assert not any(it.startswith("fail") for it in stored)
    decoded = faults(error="json: cannot unmarshal string into Go struct field Lid.lidProfile.size of type int32")
    assert decoded == ['set properties.lidProfile.size "made-up"']
