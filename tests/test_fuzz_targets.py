"""A target whose seeds are all refused would fuzz nothing but the refusal."""

from contextlib import suppress

from fuzz.targets import TARGETS, install
from reproductions.engine.model.errors import BadInput


def test_each_target_gets_through_some_of_its_seeds(db):
    install()
    got_through = set()
    for name, target in TARGETS.items():
        for seed in target.seeds:
            with suppress(BadInput):
                target.run(seed)
                got_through.add(name)
    assert got_through == set(TARGETS)
