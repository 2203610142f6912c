"""A call that can never succeed is noticed, and one that is only slow is not."""

from types import SimpleNamespace
from uuid import uuid4

import pytest

from reproductions.engine.host.config import Limits
from reproductions.engine.host.guest import Retries
from reproductions.engine.stand_ins.in_sandbox.recorder import Recorder

BACKING_OFF = [0.5, 1, 2, 4, 8, 10, 10]
REFUSED = ("CreateThing", 409, "name=a", "Conflict")
ABSENT = ("DescribeThing", 400, "id=1", "ResourceNotFoundException")
PENDING = ("DescribeThing", 200, "id=1", "CREATING")


def noticed(rounds, waits=BACKING_OFF, first=()):
    """`rounds` gives the calls that are made before each wait."""
    clock = SimpleNamespace(now=0)
    retries, recorder = Retries(lambda: clock.now), Recorder(None, patience=60)
    recorder.on_call = retries.note
    for call in first:
        recorder.note(*call)
    for wait in waits:
        for call in rounds():
            recorder.note(*call)
        if found := retries.hopeless(Limits().tries):
            return found
        clock.now += wait
    return None


@pytest.mark.parametrize("call", [REFUSED, ABSENT])
def test_the_same_failing_call_is_noticed_at_its_sixth_try(call):
    assert noticed(lambda: [call]) == {"call": call[0], "times": 6, "seconds": 16}


def test_a_new_token_does_not_make_it_another_call():
    assert noticed(lambda: [("CreateThing", 409, f"token={uuid4()}", "Conflict")])


def test_polling_a_slow_creation_is_left_alone():
    assert not noticed(lambda: [PENDING], [10] * 100)


def test_a_call_that_fails_beside_such_polling_is_left_alone():
    assert not noticed(lambda: [PENDING, ("ListTags", 501, "id=1", "")], [10] * 100)


def test_making_sure_that_something_is_gone_is_left_alone():
    assert not noticed(lambda: [ABSENT], first=[("DeleteThing", 200, "id=1", "")])


def test_a_removal_that_keeps_failing_is_noticed():
    assert noticed(lambda: [("DeleteThing", 400, "id=1", "DependencyViolation")], first=[("DeletePart", 200, "", "")])


def test_quick_tries_and_a_few_slow_ones_are_left_to_give_up_by_themselves():
    assert not noticed(lambda: [REFUSED], [0.1] * 50)
    assert not noticed(lambda: [REFUSED], [30] * 5)


def test_long_pauses_that_double_are_stopped_within_the_limit_on_time():
    assert noticed(lambda: [REFUSED], [30, 60, 120, 240]) == {"call": REFUSED[0], "times": 4, "seconds": 210}


def test_failing_calls_about_different_things_are_no_retries():
    names = iter(range(100))
    assert not noticed(lambda: [("GetThing", 404, f"id={next(names)}", "")], [5] * 50)
