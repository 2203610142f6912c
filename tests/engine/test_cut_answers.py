"""A body that the provider itself did not log whole is named, and no other log is asked for."""

import pytest

from reproductions.engine.model import stored
from reproductions.engine.model.recording import Exchange, Recording
from reproductions.engine.reproduce import reproduce
from tests.engine.test_player import THINGS, player_of
from tests.engine.test_replay import claim_with, plan_log, spoilt


@pytest.mark.parametrize(
    ("omitted", "body", "said"),
    [
        ("limit", "x" * 4100, "after 4 KB, so another log would hold no more"),
        ("redacted", "[Redacted: 5 KB]", "never logs the body of the answer to GET"),
        ("binary", "", "is binary data"),
    ],
    ids=["limit", "redacted", "binary"],
)
def test_the_reason_says_what_the_provider_left_out(runner, omitted, body, said):
    claim = spoilt(claim_with(plan_log(ttl=120)), is_response_cut=True, omitted=omitted, response_body=body)
    result = reproduce(claim, runner)
    assert (result.verdict, result.calls[0].flaw) == ("inconclusive", omitted)
    assert "the answer to GET /client/v4/zones/" in result.reason
    assert said in result.reason


@pytest.mark.parametrize("status", [201, 422])
def test_a_request_that_was_binary_is_never_answered(status):
    player = player_of(Exchange("POST", THINGS, status, response_body="{}", is_request_cut=True, omitted="binary"))
    assert player.answer("POST", THINGS, {}, "k8s\0\n\x0cSecret", may_miss=False) is None
    assert [(it["flaw"], it["mismatches"]) for it in player.take()] == [("binary", [])]


def test_a_recording_that_uses_no_newer_field_is_stored_as_it_was():
    [plain, marked] = stored.dump(Recording((Exchange("GET", "/"), Exchange("GET", "/", omitted="limit"))))["exchanges"]
    assert list(plain)[-1] == "is_response_cut"
    assert marked == plain | {"omitted": "limit"}
