"""Which symptoms on an echo may be its own doing."""

import pytest

from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.doubts import NeedsApi
from reproductions.engine.model.observation import Call, StepResult
from reproductions.engine.model.printed import Diagnostic, Difference, Panic
from reproductions.engine.stand_ins.echo import Echo
from reproductions.engine.terraform.error_match import Hit

COMES, GOES = Difference(("tier",), None, '"GOLD"'), Difference(("tier",), '"GOLD"', None)
GOLD = '{"tier": "GOLD"}'


@pytest.mark.parametrize(
    ("difference", "sent", "answered", "reported", "doubt"),
    [
        (COMES, "{}", "{}", [], None),
        (COMES, GOLD, GOLD, [], None),
        (COMES, GOLD, "{}", [], NeedsApi.LOST_VALUE),
        (COMES, f"?updateMask=labels\n{GOLD}", "{}", [], None),
        (COMES, f"?updateMask=labels,tier\n{GOLD}", "{}", [], NeedsApi.LOST_VALUE),
        (GOES, "{}", GOLD, [], NeedsApi.EXTRA_VALUE),
        (GOES, "{}", GOLD, [GOES], None),
        (GOES, GOLD, GOLD, [], None),
        (Difference(("is_on",), "false", "true"), '{"isOn": true}', '{"isOn": false}', [], NeedsApi.LOST_VALUE),
    ],
    ids=["never sent", "not read", "lost", "not in the mask", "masked", "made up", "as reported", "left set", "flag"],
)
def test_a_diff_counts_only_if_the_echo_gave_back_what_was_sent(difference, sent, answered, reported, doubt):
    apply = StepResult("apply", 0, calls=(Call("PATCH /a", 200, sent, sent),))
    plan = StepResult("plan", 0, calls=(Call("GET /a", 200, "", answered),))
    found = Echo().difference_doubt(difference, [apply, plan], reported)
    assert (found and found.kind) == doubt


def test_another_spelling_of_what_was_sent_counts_only_if_the_report_pastes_it():
    respelled, sent = Difference(("tier",), '"gold-plus"', '"GOLD_PLUS"'), '{"tier": "gold-plus"}'
    apply = StepResult("apply", 0, calls=(Call("PATCH /a", 200, sent, sent),))
    steps = [apply, StepResult("plan", 0, calls=(Call("GET /a", 200, "", sent),))]
    assert Echo().difference_doubt(respelled, steps).kind == NeedsApi.EXTRA_VALUE
    assert Echo().difference_doubt(respelled, steps, [respelled]) is None


def test_no_diff_counts_after_a_write_that_was_ignored():
    apply = StepResult("apply", 0, calls=(Call("POST /a:promote", 200, "{}", "Echo-Ignored: true\n{}"),))
    assert "does not implement POST /a:promote" in str(Echo().difference_doubt(COMES, [apply, StepResult("plan", 0)]))


def panic(function, place):
    return Panic("nil", (f"github.com/a/terraform-provider-b/boxes.{function}",) if function else (), place)


@pytest.mark.parametrize(
    ("reported", "observed", "is_doubted"),
    [
        (panic("", ""), panic("flattenLid", "box.go:1"), True),
        (panic("resourceBoxRead", "box.go:1"), panic("resourceBoxRead", "box.go:2"), True),
        (panic("resourceBoxRead", ""), panic("resourceBoxRead", ""), True),
        (panic("resourceBoxRead", "box.go:1"), panic("resourceBoxRead", "box.go:1"), False),
        (panic("flattenLid", "box.go:1"), panic("flattenLid", "box.go:2"), False),
    ],
    ids=["no frames", "another line", "no line", "the same line", "a helper"],
)
def test_a_crash_needs_frames_that_single_it_out(reported, observed, is_doubted):
    steps = [StepResult("apply", 1, panic=observed, calls=(Call("GET /a", 200, "", "{}"),))]
    assert bool(Echo().failure_doubt(Symptom(SymptomKind.CRASH, panic=reported), Hit(""), steps)) == is_doubted


@pytest.mark.parametrize(
    ("message", "is_doubted"),
    [("`properties.Lid` was nil", True), ("timeout while waiting for state", True), ("`a` needs `b`", False)],
)
def test_an_error_about_an_answer_or_a_wait_never_counts(message, is_doubted):
    error = Diagnostic(message)
    steps = [StepResult("apply", 1, (error,), calls=(Call("GET /a", 200, "", "{}"),))]
    assert bool(Echo().failure_doubt(Symptom(SymptomKind.ERROR, (error,)), Hit("", error, error), steps)) == is_doubted
