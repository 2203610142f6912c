"""A net with a hole in it would pass anything."""

import copy

import pytest

from tests.scripted.store import Store
from tests.scripted.substance import of_observation

ASKED = 'resource "x_a" "it" { ttl = 300 }'
SEEN = {
    "action": "plan",
    "exit_status": 1,
    "errors": [{"summary": "Cannot read vpc-0a1b2c3d at 2024-03-01T10:00:00Z"}, {"summary": "One of a b is needed"}],
    "changes": [{"address": "x_a.it", "differences": [{"path": ["ttl"], "before": '"q7Zr"', "after": "300"}]}],
}


@pytest.fixture
def store(tmp_path):
    """Each is as in another run of pytest."""

    def opened(mode):
        (scratch := tmp_path / f"scratch-{len(list(tmp_path.iterdir()))}").mkdir()
        return Store(tmp_path / "recorded", mode, scratch)

    return opened


def test_a_missing_answer_fails_with_the_command_that_records_it(store):
    with pytest.raises(pytest.fail.Exception, match=r"pytest --recordings=record tests/test_scripted.py::test_a_miss"):
        store("play").answer("a/b", "run 1", lambda: "real")


@pytest.mark.parametrize("answer", [None, "no", "a \n\tb\n\n", "\x1b[0m\r\n\x85\u2028é", {"1.10": [SEEN, SEEN]}])
def test_what_was_recorded_is_played_unchanged_and_not_recorded_again(store, answer):
    store("record").answer("a/b", "run 1", lambda: answer)
    assert [store(mode).answer("a/b", "run 1", pytest.fail) for mode in ("play", "record")] == [answer] * 2


def test_pruning_leaves_only_what_was_used(store):
    for name, key in (("a/b", "run 1"), ("a/b", "run 2"), ("c/d", "run 1")):
        store("record").answer(name, key, lambda: "real", {"steps": 1})
    (pruning := store("prune")).answer("a/b", "run 1", pytest.fail)
    assert pruning.prune() == 2
    assert [it.name for it in pruning.folder.rglob("*")] == ["a", "b.yaml"]
    assert (pruning.folder / "a/b.yaml").read_text() == "asked: {steps: 1}\nrun 1: real\n"


def test_verifying_fails_on_another_substance_and_plays_the_recorded_answer(store):
    store("record").answer("a", "run 1", lambda: "old")
    assert store("verify").answer("a", "run 1", lambda: "OLD", substance=str.lower) == "old"
    with pytest.raises(pytest.fail.Exception, match=r"(?s)no longer holds.*-old.*\+new"):
        store("verify").answer("a", "run 1", lambda: "new", substance=str.lower)


def substance(**fields):
    return of_observation({"steps": [SEEN | fields]}, ASKED)


def changes(**values):
    [change] = copy.deepcopy(SEEN["changes"])
    change["differences"][0] |= values
    return [change]


def test_ids_times_and_order_are_no_substance():
    errors = [{"summary": "One of b a is needed"}, {"summary": "Cannot read vpc-9f8e7d6c at 2025-01-02T03:04:05Z"}]
    assert substance(errors=errors, changes=changes(before='"Xk4T"')) == substance()


@pytest.mark.parametrize(("resource", "is_same"), [("time_rotating", True), ("x_schedule", False)])
def test_a_minute_is_no_substance_where_the_clock_gives_it(resource, is_same):
    minute = {"resource": resource, "differences": [{"path": ["minute"], "before": "3", "after": "4"}]}
    assert (substance(changes=[minute]) == substance(changes=[minute | {"differences": []}])) == is_same


@pytest.mark.parametrize(
    "other",
    [
        {"exit_status": 0},
        {"errors": SEEN["errors"][:1]},
        {"errors": [SEEN["errors"][0], {"summary": "None of a b is needed"}]},
        {"panic": {"message": "boom"}},
        {"changes": changes(after="60")},
        {"changes": changes(path=["name"])},
        {"changes": [SEEN["changes"][0] | {"action": "replace"}]},
        {"calls": [{"name": "GET /a", "status": 404}]},
    ],
)
def test_anything_else_is(other):
    assert substance(**other) != substance()
