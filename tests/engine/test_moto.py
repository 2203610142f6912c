import pytest

from reproductions.engine.model.observation import Call, StepResult
from reproductions.engine.model.printed import Difference
from reproductions.engine.stand_ins.in_sandbox.recorder import MOST_CALLS, Recorder
from reproductions.engine.stand_ins.moto import Moto


@pytest.mark.parametrize(
    ("difference", "sent", "answered", "is_doubted"),
    [
        (Difference(("note",), '""', '"hello"'), '{"Note": "hello"}', '{"Name": "a"}', True),
        (Difference(("note",), '""', '"hello"'), '{"Note": "hello"}', "<note>hello</note>", False),
        (Difference(("note",), '""', '"hello"'), '{"Name": "a"}', '{"Name": "a"}', False),
        (Difference(("user_data",), None, '"5d41402a"'), "UserData=aGVsbG8=", "<name>a</name>", True),
        (Difference(("is_on",), "false", "true"), "IsOn=true", '{"IsOn": false, "Other": true}', True),
        (Difference(("is_on",), "false", "true"), "IsOn=true", "<key>is_on</key><value>true</value>", False),
        (Difference(("tier",), '"BASIC"', None), '{"Name": "a"}', '{"Tier": "BASIC"}', True),
        (Difference(("note",), '"hello"', None), '{"Note": ""}', '{"Note": "hello"}', True),
    ],
    ids=["dropped", "kept", "never sent", "encoded", "flag ignored", "flag kept", "own default", "unset ignored"],
)
def test_a_diff_counts_only_if_the_emulator_kept_its_part(difference, sent, answered, is_doubted):
    # The answer to a write can echo a field that is then never stored.
    apply = StepResult("apply", 0, calls=(Call("CreateThing", 200, sent, sent),))
    plan = StepResult("plan", 0, calls=(Call("DescribeThing", 200, "", answered),))
    doubt = Moto().difference_doubt(difference, [apply, plan], [])
    assert ("DescribeThing" in str(doubt)) == is_doubted


def doubt_after(difference, *applies, answered):
    steps = [StepResult("apply", 0, calls=(Call(name, 200, sent, ""),)) for name, sent in applies]
    plan = StepResult("plan", 0, calls=(Call("DescribeThing", 200, "", answered),))
    return Moto().difference_doubt(difference, [*steps, plan], [])


@pytest.mark.parametrize(
    ("sent", "is_doubted"),
    [('{"Id": "ledger-source"}', False), ('{"Db": "ledger"}', True), ("/things/ledger?x", True), ("a:ledger", True)],
)
def test_a_word_was_not_sent_by_being_a_part_of_another_name(sent, is_doubted):
    difference = Difference(("database_name",), None, '"ledger"')
    assert bool(doubt_after(difference, ("CreateThing", sent), answered="{}")) == is_doubted


@pytest.mark.parametrize(
    ("later", "is_doubted"),
    [([], False), ([("UpdateThing", '{"Tier": ""}')], True), ([("RevokeThing", '{"Tier": "BASIC"}')], True)],
    ids=["its own default", "unset ignored", "removal ignored"],
)
def test_a_value_that_the_provider_sent_is_its_own_unless_it_then_asked_for_it_to_go(later, is_doubted):
    difference, basic = Difference(("tier",), '"BASIC"', None), '{"Tier": "BASIC"}'
    assert bool(doubt_after(difference, ("CreateThing", basic), *later, answered=basic)) == is_doubted


@pytest.mark.parametrize(
    ("value", "sent", "answered", "is_doubted"),
    [
        ("BASIC", "{}", '{"Tier": "BASIC"}', True),
        ("BASIC", '{"Tier": "BASIC"}', '{"Tier": "BASIC"}', False),
        ("BASIC", "{}", "{}", False),
        ("", '{"Tier": "GOLD"}', "{}", True),
        ("", '{"Tier": "GOLD"}', '{"Name": "GOLD"}', True),
        ("", '{"Tier": "GOLD"}', '{"Tier": "GOLD"}', False),
    ],
    ids=["invented", "sent", "computed", "lost", "of another field", "not read"],
)
def test_a_wrong_value_counts_only_if_it_is_the_providers(value, sent, answered, is_doubted):
    calls = (Call("CreateThing", 200, sent, ""), Call("DescribeThing", 200, "", answered))
    assert bool(Moto().value_doubt("tier", value, "GOLD", [StepResult("apply", 0, calls=calls)])) == is_doubted


def test_another_resources_own_answer_does_not_vouch_for_a_reference_to_it():
    arn = "arn:queue:deadletters"
    apply = StepResult("apply", 0, calls=(Call("CreateThing", 200, f"Target={arn}", ""),))
    reads = (Call("GetQueue", 200, "Name=deadletters", f"<arn>{arn}</arn>"), Call("GetThing", 200, "Name=a", "<name/>"))
    assert Moto().difference_doubt(
        Difference(("target",), None, f'"{arn}"'), [apply, StepResult("plan", 0, calls=reads)], []
    )


def test_the_record_keeps_the_newest_calls_and_still_sees_a_stall():
    recorder = Recorder(None, patience=0)
    calls = [(f"Call{number}", 200, "", "") for number in range(MOST_CALLS + 50)]
    for call in calls:
        recorder.note(*call)
    last_news = recorder.last_news
    for call in calls:
        recorder.note(*call)
    assert recorder.last_news == last_news
    assert [it["name"] for it in recorder.take()] == [name for name, *_ in calls[50:]]
