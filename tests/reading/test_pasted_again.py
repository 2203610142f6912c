"""Configurations that come twice or only as a list, and versions that stand beside others."""

import pytest

from reproductions.engine.model.claim import Cue
from tests.reports import claim_of, fenced, report

QUEUE = 'resource "aws_sqs_queue" "q" {\n  name = "jobs"\n  delay_seconds = 5\n}'
ERROR = "Error: a queue that is not FIFO cannot deduplicate"


def claim(steps, config=QUEUE, **others):
    return claim_of(report("aws 5.1.0", config, ERROR, steps=steps, **others), "hashicorp/aws")


@pytest.mark.parametrize("again", [QUEUE, QUEUE.replace("  ", "    "), QUEUE[:-12]])
def test_a_repeat_is_no_second_version(again):
    found = claim(f"Apply this:\n\n{fenced(again)}")
    assert [it.text for it in found.fragments] == [QUEUE]
    assert Cue.VERSIONS_IN_ORDER not in found.cues


def test_a_version_that_comes_back_stays():
    found = claim(f"Change it to\n\n{fenced(QUEUE.replace('5', '6'))}\n\nand back to\n\n{fenced(QUEUE)}")
    assert len(found.fragments) == 3


@pytest.mark.parametrize("item", ["* {}", "- `{}`", "1. {}", "{}"])
def test_listed_arguments_are_a_configuration(item):
    arguments = ['name = "jobs"', "fifo_queue = false"]
    found = claim("Plan a queue with:\n" + "\n".join(map(item.format, arguments)), config="")
    assert [it.text for it in found.fragments] == ["\n".join(arguments)]
    assert Cue.VERSIONS_IN_ORDER not in found.cues


@pytest.mark.parametrize("steps", ["My workaround:\n* fifo_queue = true", "Use one:\n* delay = 1\n* delay = 2"])
def test_other_lists_are_not(steps):
    assert claim(steps, config="").fragments == ()


@pytest.mark.parametrize(
    "field",
    [
        "Terraform version : - v1.2.0\nProvider version :- 4.9.0\nTime provider version:-  v0.8.0",
        "`terraform` 1.2.0\n`hashicorp/time` 0.8.0\n`hashicorp/google` 4.9.0",
    ],
)
def test_the_version_beside_the_providers_name_is_its_own(field):
    found = claim_of(f"# It fails\n\n### Terraform CLI and Provider Versions\n\n{field}", "hashicorp/time")
    assert (found.cli_version, found.provider_version) == ("1.2.0", "0.8.0")


def test_the_release_that_was_left_for_the_latest_is_not_the_reported_one():
    assert (
        claim_of("# AWS provider 4.1.0 to latest version: it fails\n\nHelp", "hashicorp/aws").provider_version is None
    )
