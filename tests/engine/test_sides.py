"""The order of a bisection's probes, on made-up histories."""

import pytest

from reproductions.engine.bisecting import summary
from reproductions.engine.bisecting.probe import Probe
from reproductions.engine.bisecting.side import Side, allowance_among
from reproductions.engine.model.toolchain import Release

PROBES = {
    "x": Probe("seen", ""),
    ".": Probe("clean", ""),
    "?": Probe("untestable", ""),
    "-": Probe("untestable", "It has no thing.", lacks="thing"),
}


def searched(history, hints=(), on_disk=(), name="1.{}.0".format):
    """The history starts at the release that reproduced, and has a sign for each."""
    releases = [Release(name(at), on_disk=at in on_disk) for at in range(len(history))]
    truth = {it.version: PROBES[sign] for it, sign in zip(releases, history, strict=True)}
    side = Side(releases, {name(0): PROBES["x"]}, [name(at) for at in hints], allowance_among(len(history)))
    while version := side.next():
        assert version not in side.probes
        side.probes[version] = truth[version]
    return side


@pytest.mark.parametrize("size", [2, 3, 17, 120])
@pytest.mark.parametrize("is_misled", [False, True])
def test_every_boundary_is_found_within_the_allowance_whatever_the_guesses(size, is_misled):
    name = lambda at: f"{at // 7}.{at % 7}.0"  # noqa: E731
    guesses = {"hints": range(size - 1, size // 2, -1), "on_disk": range(size // 3)} if is_misled else {}
    for fixed in range(1, size):
        side = searched("x" * fixed + "." * (size - fixed), name=name, **guesses)
        assert (side.bad, side.clean) == (name(fixed - 1), name(fixed))
        assert len(side.tried) <= allowance_among(size)


def test_a_true_hint_takes_two_probes():
    assert searched("x" * 60 + "." * 40, hints=[60, 59]).tried == ["1.59.0", "1.60.0"]


def test_releases_on_disk_go_before_downloads():
    assert searched("x" * 60 + "." * 40, on_disk=[59, 60]).tried == ["1.59.0", "1.60.0"]


@pytest.mark.parametrize("at", range(1, 30))
def test_an_untestable_stretch_away_from_the_boundary_is_stepped_over(at):
    history = list("x" * 33 + "." * 31)
    history[at : at + 3] = "???"
    side = searched("".join(history))
    assert (side.bad, side.clean) == ("1.32.0", "1.33.0")


def test_untestable_releases_at_the_boundary_are_named():
    assert summary.end(searched("xxx??...")) == [
        "It was fixed after 1.2.0 and by 1.5.0.",
        "2 releases between them could not be tested: 1.3.0, 1.4.0.",
    ]


def test_a_long_untestable_stretch_is_not_tried_to_its_end_and_is_no_fix():
    side = searched("xx" + "?" * 200)
    assert (side.bad, side.clean) == ("1.1.0", None)
    assert len(side.tried) < 10
    assert summary.end(side)[-1] == (
        f"Of the 200 releases after that, from 1.2.0 to 1.201.0, {len(side.tried) - 1} could not be tested "
        f"and {201 - len(side.tried)} were not tested."
    )


def test_a_fault_that_comes_back_is_told():
    assert summary.end(searched("x...xx", hints=[1, 5]))[-1] == "It is back in 1.5.0."


def test_the_birth_of_a_resource_is_no_last_good_release():
    side = searched("xxx----", name=lambda at: f"1.{9 - at}.0")
    assert (side.clean, side.bad) == (None, "1.7.0")
    assert summary.beginning(side, None) == ["It is already in 1.7.0, the first release on offer that has thing."]
