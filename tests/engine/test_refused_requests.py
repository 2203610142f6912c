"""Whose doing a refused request is, on a made-up provider."""

import json

import pytest

from reproductions.engine.drafts.draft import Draft, Placeholder
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.judges.refused import RequestJudge
from reproductions.engine.model.claim import Claim, Fragment, Symptom, SymptomKind
from reproductions.engine.model.observation import Call, Observation, StepResult
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.result import Origin
from reproductions.engine.model.scenario import FIRST, SECOND, Scenario, Step

ARGUMENTS = {"name": "string", "tier": "string", "note": "string", "lid_size": "number", "lid_count": "number"}
ARGUMENTS |= {"sealed": "bool", "lid_locked": "bool", "options": ["map", "string"]}
BLOCK = {"block": {"attributes": {name: {"type": kind, "optional": True} for name, kind in ARGUMENTS.items()}}}
BLOCK["block"]["attributes"]["depth"] = {"type": "number", "optional": True, "computed": True}
INNER = {"block": {"attributes": {"active": {"type": "bool", "optional": True}}}}
BLOCK["block"]["block_types"] = {"alarm": INNER, "light": INNER}
SCHEMA = {"provider": {"block": {}}, "resource_schemas": {"aws_box": BLOCK, "aws_shelf": BLOCK}}
CREATING, UPDATING = (f"{it} Box (a): StatusCode: 400, BadRequest: " for it in ("creating", "updating"))


def sent(name="PUT /boxes/first", answer="{}", **body):
    return Call(name, 200, f"{name.partition(' ')[2] or '/'}\n{json.dumps(body)}\nContent-Type: json\n", f"\n{answer}")


def box(*lines):
    return 'resource "aws_box" "it" {\n  name = "first"\n' + "".join(f"  {it}\n" for it in lines) + "}\n"


def judged(error, *steps, **about):
    found = judge_of(error, *steps, **about).judgement()
    return f"hit: {found.hits[0].sent}" if found.hits else str(found.doubt or "absent")


def judge_of(error, *steps, origin=Origin.REPORTER, pasted=(), provider="hashicorp/aws", **about):
    """Each step is a configuration, and the calls of its apply."""
    profile, names = profile_for(provider), (FIRST, SECOND)[: len(steps)]
    texts = {name: text for name, (text, *_) in zip(names, steps, strict=True)}
    drafts = {name: Draft(it, profile, frozenset(["aws_box"]), frozenset(), **about) for name, it in texts.items()}
    taken = tuple(Step("apply", it) for it in names)
    symptom = Symptom(SymptomKind.ERROR, (Diagnostic(error),))
    claim = Claim("hashicorp/aws", symptom, fragments=tuple(map(Fragment, pasted)))
    observation = Observation(tuple(StepResult("apply", 0, calls=tuple(calls)) for _, *calls in steps))
    proposal = Proposal(drafts, taken, origin=origin, emulated=True)
    return RequestJudge(claim, symptom, SCHEMA, proposal, Scenario(texts, taken, True), observation)


LOCKED = CREATING + "lidLocked is not supported for this tier."


@pytest.mark.parametrize(
    ("error", "config", "body", "said"),
    [
        (LOCKED, box(), {"lidLocked": False}, "hit: it adds lidLocked = false"),
        (LOCKED, box(), {"properties": {"lid-locked": "false"}}, "hit: it adds properties.lid-locked"),
        (LOCKED, box(), {"sealed": False}, "absent"),
        (LOCKED, box("lid_locked = false"), {"lidLocked": False}, "as the configuration has it"),
        (LOCKED, box('options = { lidLocked = "no" }'), {"lidLocked": "no"}, "as the configuration has it"),
        # An argument of another name may be behind it.
        (CREATING + "airTight is not supported.", box("sealed = true"), {"airTight": True}, "as the configuration"),
        (CREATING + "airTight is not supported.", box("sealed = true"), {"airTight": True, "sealed": True}, "hit"),
        (CREATING + "skuName is not supported.", box('tier = "Large"'), {"skuName": "Large_LRS"}, "as the configur"),
        # What makes the reporter's value wrong is not what is refused.
        (
            CREATING + "lidSize cannot be set when tier is flat.",
            box("lid_size = 3"),
            {"lidSize": 3, "tier": "flat"},
            "as the",
        ),
        (CREATING + "Invalid lidSize: 0", box(), {"lidSize": 0}, "the API may need it to be set"),
        (CREATING + "Invalid depth: 0", box(), {"depth": 0}, "hit: it adds depth = 0"),  # which the API computes
        (CREATING + "Invalid hinges: 0", box(), {"hinges": 0}, "hit: it adds hinges = 0"),  # which is no argument
        # The reporter had only to choose another value than the default.
        (CREATING + "Invalid lidSize: 10", box(), {"lidSize": 10}, "sends its default for lidSize, 10"),
        (LOCKED, box(), {"lidLocked": True}, "sends its default for lidLocked, true"),
        (CREATING + "Invalid hinges: 10", box(), {"hinges": 10}, "hit: it adds hinges = 10"),
        (CREATING + "lidSize is not supported for this tier.", box(), {"lidSize": 10}, "hit: it adds lidSize = 10"),
        (CREATING + "Invalid lidSize: 99", box(), {"lidSize": 5}, "absent"),
        (CREATING + "Invalid lidSize: 99", box("lid_size = 99"), {"lidSize": 99}, "as the configuration has it"),
        (CREATING + "Invalid lidSize: 7200", box("lid_size = 2"), {"lidSize": 7200}, "as the configuration has it"),
        (CREATING + "Invalid lidSize: 0", box("lid_size = 2"), {"lidSize": 0}, "hit: it sends lidSize = 0, where"),
        (CREATING + "Invalid tier: FLAT", box('tier = "flat"'), {"tier": "FLAT"}, "as the configuration has it"),
        (CREATING + "lidSize must be between 1 and 9.", box(), {"lidSize": 5}, "absent"),
        (CREATING + "lidSize must be between 1 and 9.", box(), {"lidSize": 0}, "the API may need it"),
        (CREATING + "lidSize must be between 0 and 9.", box(), {"lidSize": 0}, "absent"),
        (CREATING + "lidSize is required.", box("lid_size = 0"), {}, "hit: it leaves out lidSize"),
        (CREATING + "lidSize is required.", box("lid_size = 2"), {"lidSize": 2}, "absent"),
        (CREATING + "lidSize is required.", box(), {}, "does not set it either"),
        (CREATING + "note is required.", box(), {"note": ""}, "does not set it either"),
        (CREATING + "note is required.", box("note = aws_shelf.it.note"), {}, "may have no value"),
        (CREATING + "note is required.", box('note = "fragile"'), {"remark": "fragile"}, "absent"),
        (
            CREATING + "Only one of lidSize and lidCount is allowed.",
            box("lid_size = 2"),
            {"lidSize": 2, "lidCount": 1},
            "hit",
        ),
        (
            CREATING + "Only one of lidSize and lidCount is allowed.",
            *(box("lid_size = 2", "lid_count = 1"), {"lidSize": 2, "lidCount": 1}, "as the configuration has it"),
        ),
        # The call that failed was not made.
        (LOCKED.replace("creating", "updating"), box(), {"lidLocked": False}, "absent"),
    ],
)
def test_a_creation_counts_only_for_what_the_provider_did(error, config, body, said):
    assert said in judged(error, (config, sent(**body)))


def test_a_named_call_must_be_the_one_that_has_the_field():
    error = "creating Box: operation error Box: CreateBox, StatusCode: 400, BadRequest: lidLocked is not supported."
    assert judged(error, (box(), sent("CreateBox"), sent("PutLid", lidLocked=False))) == "absent"
    assert judged(error, (box(), sent("CreateBox", lidLocked=False))).startswith("hit")


def test_a_field_is_gone_only_from_the_call_that_was_refused():
    error = "creating Box: operation error Box: CreateBox, StatusCode: 400, BadRequest: lidLocked is not supported."
    assert judge_of(error, (box(), sent("CreateBox"))).could_have_shown(Diagnostic(error))
    assert not judge_of(error, (box(), sent("CreateBoxV2", lidLocked=False))).could_have_shown(Diagnostic(error))


@pytest.mark.parametrize(
    ("phase", "edit", "call", "is_gone"),
    [
        (UPDATING, "", "DescribeBox", True),
        (UPDATING, "", "UpdateBoxV2", False),
        (UPDATING, 'note = "b"', "DescribeBox", False),  # the edit was dropped
        (CREATING, "", "DescribeBox", False),
    ],
)
def test_an_update_that_no_edit_asks_for_is_fixed_by_writing_nothing(phase, edit, call, is_gone):
    error = phase.replace("StatusCode", "operation error Box: PutBox, StatusCode") + "lidLocked is not supported."
    judge = judge_of(error, (box(), sent("CreateBoxV2")), (box(edit), sent(call)))
    assert judge.could_have_shown(Diagnostic(error)) == is_gone


def test_another_resources_request_does_not_count():
    config = box() + 'resource "aws_shelf" "it" {\n  name = "upper"\n}\n'
    assert judged(LOCKED, (config, sent(), sent("PUT /shelfs/upper", lidLocked=False))) == "absent"
    assert judged(LOCKED, (config, sent(lidLocked=False), sent("PUT /shelfs/upper"))).startswith("hit")


def test_a_placeholder_is_never_what_was_refused():
    ours = {"var.it": Placeholder("true")}
    found = judged(LOCKED, (box("lid_locked = var.it"), sent(lidLocked=True)), placeholders=ours)
    assert "lid_locked is not from the report" in found


@pytest.mark.parametrize(("tier", "said"), [("Large", "tier is not from the report"), ("Small", "hit")])
def test_a_placeholder_must_not_be_what_makes_the_field_right(tier, said):
    error, ours = CREATING + "lidLocked requires a Large tier.", {"var.it": Placeholder(f'"{tier}"')}
    assert said in judged(error, (box("tier = var.it"), sent(lidLocked=False, tier=tier)), placeholders=ours)


def test_the_reporter_may_have_set_it_in_what_was_not_run():
    step = (box(), sent(lidLocked=False))
    assert "may be set in a part of the configuration" in judged(LOCKED, step, partial=True)
    assert "may be set in a part of the configuration" in judged(LOCKED, step, pasted=["lid_locked = true"])


def test_a_value_that_the_stand_in_gave_is_not_the_providers():
    error, read = UPDATING + "lidLocked is not supported.", sent("GET /boxes/first", answer='{"lidLocked": true}')
    assert "come from a made-up API answer" in judged(
        error, (box(), sent(), read), (box('note = "b"'), sent(lidLocked=True))
    )
    assert judged(error, (box(), sent()), (box('note = "b"'), sent(lidLocked=False))).startswith("hit")


def test_a_request_for_an_earlier_configuration_was_not_the_refused_one():
    assert judged(LOCKED, (box(), sent(lidLocked=False)), (box("lid_locked = true"), sent(lidLocked=True))) == "absent"


def test_an_update_may_lack_what_only_an_answer_gives_or_what_the_reporter_took_away():
    made, update = sent(answer='{"fingerprint": "abc"}', tier="flat"), (box('note = "b"'), sent(note="b"))
    assert judged(UPDATING + "fingerprint is required.", (box(), made), update).startswith("hit")
    assert "does not set it either" in judged(UPDATING + "fingerprint is required.", (box(), sent()), update)
    assert "does not set it either" in judged(UPDATING + "tier is required.", (box('tier = "flat"'), made), update)


@pytest.mark.parametrize("name", ["light.active", "active"])
def test_an_argument_of_that_name_in_another_block_was_not_dropped(name):
    alarm, update = "alarm {\n active = true\n }", sent("PATCH /boxes/first", light={})
    error, made = UPDATING + f"{name} is required.", sent()
    assert "does not set it either" in judged(error, (box(alarm), made), (box(alarm, "light {}"), update))
    assert judged(error, (box(), made), (box(alarm.replace("alarm", "light")), update)).startswith("hit")


def test_what_a_real_server_took_was_not_refused():
    assert judged(LOCKED, (box(), sent(lidLocked=False)), provider="hashicorp/vault") == "absent"


def test_an_update_that_nobody_asked_for_is_the_stand_ins_doing():
    assert judged(UPDATING + "lidLocked is not supported.", (box(), sent()), (box(), sent(lidLocked=True))) == "absent"


def test_an_update_of_ours_may_rightly_leave_a_field_out():
    steps = (
        (box("lid_size = 2"), sent(lidSize=2)),
        (box("lid_size = 2", 'note = "b"'), sent("PATCH /boxes/a", note="b")),
    )
    assert judged(UPDATING + "lidSize is required.", *steps).startswith("hit")
    assert "not one that the report tells of" in judged(UPDATING + "lidSize is required.", *steps, origin=Origin.RULE)


def test_an_edit_of_ours_must_not_be_what_brings_the_field():
    steps = (box("lid_size = 2"), sent(lidSize=2)), (box(), sent(lidSize=0))
    assert judged(UPDATING + "Invalid lidSize: 0", *steps).startswith("hit")
    assert "not one that the report tells of" in judged(UPDATING + "Invalid lidSize: 0", *steps, origin=Origin.RULE)


@pytest.mark.parametrize(
    ("error", "edit", "update", "said"),
    [
        (
            "The update_mask must be set.",
            'note = "b"',
            sent("PATCH /boxes/first?updateMask="),
            "hit: it leaves updateMask",
        ),
        ("The update_mask must be set.", 'note = "b"', sent("PATCH /boxes/first?updateMask=note"), "absent"),
        (
            "No modifications were requested",
            'note = "b"',
            sent("ModifyBox", BoxId="first"),
            "hit: it asks for an update",
        ),
        ("No modifications were requested", 'note = "b"', sent("ModifyBox", BoxId="first", Remark="b"), "absent"),
        ("Field mask cannot be empty.", 'note = "b"', sent("PATCH /boxes/first", note="b"), "hit"),
        ("tier is required.", 'note = "b"', sent(note="b"), "hit: it leaves out tier, which the object has"),
        ("lidSize is required.", 'note = "b"', sent(note="b"), "does not set it either"),
        ("Invalid lidSize: 0", 'note = "b"', sent(lidSize=0), "hit: it adds lidSize = 0"),
        ("tier cannot be changed.", 'note = "b"', sent(tier="flat"), "absent"),
        ("tier cannot be changed.", 'tier = "tall"', sent(tier="tall"), "as the configuration has it"),
        ("tier cannot be changed.", 'note = "b"', sent(tier="tall"), "hit: it asks for a change of tier"),
        ("tier cannot be changed.", 'note = "b"', sent("PATCH /boxes/first?updateMask=note,tier"), "hit"),
    ],
)
def test_an_update_counts_only_for_what_the_provider_did(error, edit, update, said):
    assert said in judged(UPDATING + error, (box(), sent(tier="flat", id="first")), (box(edit), update))


def test_forms_and_xml_are_read_and_other_bodies_are_not_guessed_at():
    def with_body(body):
        return judged(LOCKED, (box(), Call("CreateBox", 200, f"/?\n{body}\nX-Amz-Thing: a\n", "")))

    assert with_body("Action=CreateBox&Note=a b&Lids.member.1.LidLocked=false&Version=1").startswith("hit")
    assert with_body("<Box><LidLocked>false</LidLocked></Box>").startswith("hit")
    assert "cannot be read" in with_body("\x01\x02lidLocked")
