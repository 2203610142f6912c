import json

import pytest

from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.printed import Change, Diagnostic, Difference, Panic
from reproductions.engine.model.recording import Command, Exchange, Recording
from triage.reading.logs import culprit


def recording_of(*answers, **command):
    exchanges = (Exchange("GET", "/", status, response_body=json.dumps(body)) for status, body in answers)
    return Recording(tuple(exchanges), (Command(**command),))


def panic_in(function):
    return Panic("nil", ("runtime.panicmem", f"example.com/terraform-provider-example/things.{function}"))


def test_an_error_points_at_the_response_that_it_quotes():
    recording = recording_of((400, {"message": "The size is too large."}), (404, {"message": "No such policy"}))
    quoting = Symptom(SymptomKind.ERROR, (Diagnostic("creating: 400: The size is too\nlarge."),))
    assert culprit(recording, quoting) == (0, "The error quotes this 400 response.")
    assert culprit(recording, Symptom(SymptomKind.ERROR, (Diagnostic("timeout while waiting"),))) is None
    assert culprit(recording, None) is None


@pytest.mark.parametrize(("function", "index"), [("flattenClusterDiskProfile.func1", 0), ("readWidget", 2)])
def test_a_panic_points_at_the_response_that_its_function_is_named_for_or_else_the_last(function, index):
    recording = recording_of((200, {"diskProfile": {}}), (200, {"cluster": 1}), (200, []), panic=panic_in(function))
    assert culprit(recording, None)[0] == index


def test_being_last_in_a_log_that_shows_no_panic_is_no_evidence():
    assert culprit(recording_of((200, {})), Symptom(SymptomKind.CRASH, panic=panic_in("readWidget"))) is None


@pytest.mark.parametrize(
    ("difference", "index"),
    [
        (Difference(("retention_in_days",), "7", "30"), 1),
        (Difference(("tier",), '"GOLD"', '"gold"'), 0),
        (Difference(("colour",), None, '"red"'), None),
    ],
)
def test_a_wrong_plan_points_at_the_last_response_with_the_attribute_or_its_value(difference, index):
    recording = recording_of((200, {"retentionInDays": 7, "sku": "GOLD"}), (200, {"retentionInDays": 7}), (200, {}))
    choice = culprit(recording, Symptom(SymptomKind.PERPETUAL_DIFF, changes=(Change(differences=(difference,)),)))
    assert (choice and choice[0]) == index
