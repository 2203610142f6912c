"""Seeded mutations of real shapes. A failure names its seed, which gives the same text again."""

import json
import random
import re
from contextlib import suppress

import pytest

from reproductions.engine.drafts.candidates import pasted_in
from reproductions.engine.model import stored
from reproductions.engine.model.errors import BadInput
from triage.reading.facts import Facts
from triage.reading.likeness import duplicates_among, likeness_of
from triage.reading.report import read
from triage.reading.sections import folded
from triage.reading.thread import parse_thread
from triage.samples import SAMPLES

PIECES = [
    *(
        "```",
        "```hcl\n",
        "\n",
        "\n\n",
        "{",
        "}",
        "[",
        '"',
        "'",
        "${",
        "<<E\n",
        "\nE\n",
        "...",
        "<!--",
        "-->",
        "│ ",
        "\\",
    ),
    *("### Community Note\n* a\n\n", "### Actual Behavior\n", "### Provider Version\n", "\n[ann]\n\n", "Error: "),
    *("panic: ", "goroutine 1 [running]:\n", "with a_b.c,\n", "  3: a = ", "٣.٤.٥", "999.999", "v1.x", "~> 5", "#1"),
    *(
        'resource "a_b" "c" {',
        'resource "-" "" {',
        'dynamic "a" {',
        'password = "aB3dE5fG7"',
        "É_é",
        "\ud800",
        "\x1b[0m",
    ),
    *(
        "--- PASS: T (1.0s)\n",
        "2024-01-02T03:04:05Z [ERROR] ",
        "expected a to be in the range (1 - 2), got ",
        "closes #2",
    ),
    *("upgraded from 1.0.0 to 2.0.0", "works on 2.2.1", "terraform-provider--_v1", "released in v2.3", "Workaround:\n"),
]


def mutated(seed):
    chance = random.Random(seed)
    parts = re.split(r"(\s)", chance.choice(SAMPLES).text)
    for _ in range(chance.randint(1, 40)):
        at = chance.randrange(len(parts) + 1)
        parts[at : at + chance.choice([0, 0, 1, 8])] = [chance.choice(PIECES)]
    return "".join(parts)


@pytest.mark.parametrize("first_seed", range(0, 2000, 500))
def test_reading_never_raises_and_gives_what_can_be_stored(first_seed):
    readings = 0
    for seed in range(first_seed, first_seed + 500):
        thread = None
        with suppress(BadInput):
            thread = parse_thread(mutated(seed))
        if thread:
            report = read(thread)
            summary = json.loads(json.dumps(report.summary() | {"format": 1, "snippets": report.typed_snippets()}))
            assert stored.load(Facts, summary) == report.facts, seed
            assert read(thread.masked()) == report, seed
            folded(thread.posts[0].body)
            pasted_in(report.claim)
            duplicates_among(likeness_of(report), {"itself": likeness_of(report)})
            readings += 1
    assert readings > 450
