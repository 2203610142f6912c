import pytest

from reproductions.engine.model.observation import Call, StepResult
from reproductions.engine.model.printed import Difference
from reproductions.engine.stand_ins.in_sandbox.moto_server import MOST_CALLS, Recorder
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
