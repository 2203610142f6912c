"""Each fuzz target's properties hold for its seeds and for fixed mutations of them."""

from random import Random

import pytest

from fuzz.mutations import mutated
from fuzz.targets import TARGETS
from fuzz.targets.service import install
from reproductions.engine.model.errors import BadInput

NEED_ROWS = ("inbox_filter", "command", "payload")
LONGEST = 20_000


def inputs_of(target):
    """Yields each seed and its mutations. Those depend on that seed alone, so a new seed changes no other input."""
    for seed in target.seeds:
        yield seed
        chance = Random(seed)
        for _ in range(target.tries):
            data = seed
            for _ in range(chance.choice([1, 1, 1, 2, 4])):
                data = mutated(data, chance)[:LONGEST]
            yield data


def is_taken(target, data):
    try:
        target.run(data)
    except BadInput:
        return False
    except Exception as error:
        error.add_note(f"The input was {data!r}")
        raise
    return True


@pytest.mark.parametrize("name", TARGETS)
def test_the_properties_hold(db, name):
    if name in NEED_ROWS:
        install()
    taken = [is_taken(TARGETS[name], data) for data in inputs_of(TARGETS[name])]
    assert sum(taken) > len(taken) / 50, "It refuses nearly all of its inputs, so little else is tested."
