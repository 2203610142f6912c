"""Which logged answer a request gets."""

import json
from dataclasses import replace

import pytest

from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.recordings.answers import LoggedAnswers
from reproductions.engine.recordings.player import Player
from reproductions.engine.recordings.request import Request
from tests.recording import answer

THINGS = "https://api.example.test/v1/things"


def player_of(*exchanges, provider="hashicorp/google", hints=()):
    answers = LoggedAnswers(tuple(replace(it, line=at) for at, it in enumerate(exchanges)), Scenario())
    return Player(**answers.for_the_player(profile_for(provider)) | {"hints": list(hints), "patience": 60})


def ask(player, method, url, sent=None):
    given = player.answer(method, url, {}, "" if sent is None else json.dumps(sent), may_miss=False)
    return given and json.loads(given[2])


def test_reads_follow_the_writes_of_their_own_object_and_the_last_is_repeated():
    player = player_of(
        answer("GET", f"{THINGS}/one", "gone", 404),
        answer("POST", THINGS, "other", sent={"name": "two"}),
        answer("POST", THINGS, "made", sent={"name": "one"}),
        answer("GET", f"{THINGS}/one", "busy"),
        answer("GET", f"{THINGS}/one", "ready"),
        answer("PATCH", f"{THINGS}/one", "patched", sent={"size": 2}),
        answer("GET", f"{THINGS}/one", "larger"),
    )
    assert [ask(player, "GET", f"{THINGS}/one") for _ in range(2)] == ["gone", "gone"]
    assert ask(player, "POST", THINGS, {"name": "one"}) == "made"
    assert [ask(player, "GET", f"{THINGS}/one") for _ in range(3)] == ["busy", "ready", "ready"]
    ask(player, "PATCH", f"{THINGS}/one", {"size": 2})
    assert ask(player, "GET", f"{THINGS}/one") == "larger"


def test_an_answer_from_before_a_write_is_not_served_after_it():
    player = player_of(answer("GET", f"{THINGS}/one", "old"), answer("PUT", f"{THINGS}/one", "new", sent={"size": 2}))
    ask(player, "PUT", f"{THINGS}/one", {"size": 2})
    assert ask(player, "GET", f"{THINGS}/one") is None


def test_the_next_command_gets_the_next_commands_answers():
    read = answer("GET", f"{THINGS}/one", "fresh")
    later = replace(read, response_body='"normalised"', command=1)
    player = player_of(answer("PUT", f"{THINGS}/one", "made"), read, read, later)
    assert [ask(player, method, f"{THINGS}/one") for method in ("PUT", "GET")] == ["made", "fresh"]
    player.take()
    assert ask(player, "GET", f"{THINGS}/one") == "normalised"


def test_long_waits_and_throttling_are_passed_over():
    waits = [answer("GET", THINGS, "busy")] * 50
    player = player_of(answer("GET", THINGS, "slow down", 429), *waits, answer("GET", THINGS, "done"))
    assert [ask(player, "GET", THINGS) for _ in range(6)] == ["busy"] * 5 + ["done"]


@pytest.mark.parametrize(("status", "name", "given"), [(200, "one", "said"), (400, "one", None), (200, "two", None)])
def test_another_body_gets_only_a_success_and_only_for_the_same_name(status, name, given):
    player = player_of(answer("POST", THINGS, "said", status, {"name": "one", "size": 1}))
    assert ask(player, "POST", THINGS, {"name": name, "size": 2}) == given
    assert ("size", "2", "1") in player.take()[0]["mismatches"]


def test_pages_are_told_apart_and_unstable_fields_are_not():
    player = player_of(answer("GET", f"{THINGS}?alt=json", 1), answer("GET", f"{THINGS}?pageToken=b&alt=json", 2))
    assert [ask(player, "GET", f"{THINGS}{it}") for it in ("?pageToken=b", "?prettyPrint=false", "?pageToken=c")] == [
        2,
        1,
        None,
    ]


@pytest.mark.parametrize(("hints", "nearest", "rivals"), [(["projects/p/things/one"], "one", 0), ([], "two", 1)])
def test_a_miss_names_the_nearest_request(hints, nearest, rivals):
    player = player_of(answer("GET", f"{THINGS}/one", 1), answer("GET", f"{THINGS}/two", 2), hints=hints)
    ask(player, "GET", f"{THINGS}/mine")
    [call] = player.take()
    assert (call["flaw"], call["mismatches"], call["rivals"]) == ("unanswered", [("/things", "mine", nearest)], rivals)


def test_a_call_that_the_provider_can_do_without_is_no_miss():
    player = player_of(answer("GET", THINGS, 1))
    assert (ask(player, "GET", "https://openidconnect.googleapis.com/v1/userinfo?alt=json"), player.take()) == (
        None,
        [],
    )


@pytest.mark.parametrize(
    "template",
    [
        '{"Tags": [{"Key": "%s", "Value": "%s"}, {"Key": "%s", "Value": "%s"}]}',
        "Action=Tag&Version=1&Tag.1.Key=%s&Tag.1.Value=%s&Tag.2.Key=%s&Tag.2.Value=%s",
        "<Tagging><Tag><Key>%s</Key><Value>%s</Value></Tag><Tag><Key>%s</Key><Value>%s</Value></Tag></Tagging>",
    ],
)
def test_tags_match_in_any_order(template):
    first, turned, other = (Request.of("POST", "/", {}, template % tuple(it)) for it in ("a1b2", "b2a1", "a2b1"))
    assert (first.mismatches(turned), len(first.mismatches(other))) == ([], 2)


@pytest.mark.parametrize(
    ("url", "body"),
    [
        ("/?id=%s&id=z", ""),
        ("/", "id=%s&id=z"),
        ("/", "Filter.1.Name=id&Filter.1.Value=%s&Filter.2.Name=id&Filter.2.Value=z"),
    ],
)
def test_each_value_of_a_repeated_field_counts(url, body):
    first, again, other = (Request.of("POST", url.replace("%s", it), {}, body.replace("%s", it)) for it in "aab")
    assert (first.mismatches(again), [it[1:] for it in first.mismatches(other)]) == ([], [("a", "b")])


def test_a_repeated_field_is_ignored_or_names_an_object_as_the_first_does():
    assert Request.of("GET", "/?alt=a&alt=b", {}, "", r"\?alt").fields == {}
    player = player_of(answer("POST", f"{THINGS}?name=one&name=two", "said"))
    assert ask(player, "POST", f"{THINGS}?name=one&name=three") is None


@pytest.mark.parametrize(
    ("path", "is_read"),
    [
        *((it, True) for it in ("/a/listKeys", "/a:getIamPolicy", "/a:batchGet", "/search", "/BatchGetItem")),
        *((it, False) for it in ("/test-file", "/checkouts", "/listeners", "/headers", "/test_1", "/CHECKOUTS")),
    ],
)
def test_a_post_is_a_read_only_by_a_whole_verb(path, is_read):
    assert Request.of("POST", path, {}, "").is_read == is_read


def test_an_answer_is_not_served_to_another_version_of_the_api():
    player = player_of(answer("GET", f"{THINGS}?api-version=2022-01-01", "old"), provider="hashicorp/azurerm")
    assert [ask(player, "GET", f"{THINGS}?api-version={it}-01-01") for it in (2022, 2024)] == ["old", None]
    assert player.take()[1]["mismatches"] == [("?api-version", "2024-01-01", "2022-01-01")]
