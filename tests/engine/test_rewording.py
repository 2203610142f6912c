from types import SimpleNamespace

import pytest

from reproductions.engine.judges.rewording import is_reworded
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.observation import Observation, StepResult
from reproductions.engine.model.printed import Diagnostic, Panic
from reproductions.engine.terraform.error_match import Hit

NIL = "runtime error: invalid memory address or nil pointer dereference"
RANGE = "expected size to be in the range (1 - 10), got 20"


def outcome(printed, is_a_hit=False):
    panic = printed if isinstance(printed, Panic) else None
    errors = () if panic else (Diagnostic(printed, resource="acme_disk"),)
    hits = [Hit("", *errors)] * is_a_hit
    return SimpleNamespace(hits=hits, doubt=None, observation=Observation((StepResult("plan", 1, errors, panic),)))


def crash(function, message=NIL):
    return Panic(message, (f"example.com/terraform-provider-acme/disks.{function}",))


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (RANGE, "Attribute size value must be between 1 and 10, got: 20", True),
        (RANGE, "Attribute size value must be between 30 and 40, got: 20", False),
        (RANGE, "Attribute size value must be between 1 and 10, got: 21", False),
        (RANGE, "Attribute speed value must be between 1 and 10, got: 20", False),
        ('"a_b": conflicts with c_d', '"a_b": one of `a_b,c_d` must be specified', False),
        ("the `zone_id` of a disk may not be empty here", "the `zone_id` of a disk must not be empty here", True),
        ("the `zone_id` of a disk may not be empty here", "the `pool_id` of a disk may not be empty here", False),
        (crash("expandAcmeDiskOptions"), crash("expandDiskOptions"), True),
        (crash("expandAcmeDiskOptions"), crash("flattenDiskOptions"), False),
        (crash("expandAcmeDiskOptions"), crash("expandDiskOptions", "index out of range"), False),
    ],
)
def test_only_the_same_fault_in_other_words_counts(old, new, expected):
    assert is_reworded(outcome(old, is_a_hit=True), outcome(new), Claim(None, None)) == expected
