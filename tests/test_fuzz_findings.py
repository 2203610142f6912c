"""Inputs on which a fuzz target once failed."""

import json

import pytest

from fuzz.targets import TARGETS
from fuzz.targets.files import MANIFEST, MATERIAL
from reproductions.engine.model import stored
from reproductions.engine.model.errors import BadInput

TAKEN = {
    "a step with a value and no subject": ("step", "Add`=r"),
    "a value with Markdown inside it": ("step", "Change `zones` to [`a`, `b`]"),
    "an old value and no new one": ("step", "Change `size` from 8 to `var.size`"),
    "an addition with two values": ("step", "Add `1` to `2`"),
    "an empty value": ("step", "Set `size` to ``"),
    "a number for a subject": ("step", "Change 8=2"),
    "a comment in a header": ("hcl", 'resource "a_b" "c" /* d */ {\n  e = 1\n}\n'),
    "a fence in a heredoc": ("model_answer", '````hcl\nresource "a_b" "c" {\n  d = <<E\n```\nE\n}\n````'),
    "an action on nothing": ("echo", '["POST", "https://management.azure.com/a", {}]'),
    "a request with no path": ("echo", '["PUT", "https://management.azure.com/", {}]'),
    "a number in other digits": ("changelog", "Merge pull request #٣"),
    "a version too long for a number": (
        "result",
        json.dumps([stored.dump(MATERIAL.result) | {"provider_version": "9" * 5000}]),
    ),
}


@pytest.mark.parametrize(("target", "text"), TAKEN.values(), ids=TAKEN)
def test_the_targets_properties_now_hold(target, text):
    TARGETS[target].run(text.encode())


@pytest.mark.parametrize("target", ["steps", "proposal"])
def test_steps_with_half_a_character_are_refused(target):
    manifest = MANIFEST | {"steps": [{"action": "import", "address": "a.\ud800"}]}
    with pytest.raises(BadInput, match="half of a character"):
        TARGETS[target].run(json.dumps(manifest).encode())
