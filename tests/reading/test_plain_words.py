"""Symptoms that are told in everyday words."""

import pytest

from reproductions.engine.model.claim import SymptomKind, WrongValue
from tests.reports import claim_of, fenced

QUEUE = 'resource "aws_sqs_queue" "q" {\n  delay_seconds = 30\n  retries = 5\n  workers = 5\n}'


def symptom(actual, expected="", heading="Actual Behavior"):
    sections = {"Terraform Configuration": fenced(QUEUE), "Expected Behavior": expected, heading: actual}
    return claim_of("# The queue\n\n" + "\n\n".join(f"### {key}\n\n{it}" for key, it in sections.items())).symptom


@pytest.mark.parametrize(
    ("actual", "kind"),
    [
        ("Nothing happens.", SymptomKind.MISSING_DIFF),
        ("The delay is not updated.", SymptomKind.MISSING_DIFF),
        ("The new delay doesn't take effect.", SymptomKind.MISSING_DIFF),
        ("It wants to create a queue that already exists.", SymptomKind.PERPETUAL_DIFF),
        ("It removes and adds the policy in every other build.", SymptomKind.PERPETUAL_DIFF),
        ("Terraform detects a diff in the policy.", SymptomKind.PERPETUAL_DIFF),
        ("It keeps modifying the queue.", SymptomKind.PERPETUAL_DIFF),
        ("Terraform will re-create the queue.", SymptomKind.FORCED_REPLACEMENT),
        ("All that I get is a crash log.", SymptomKind.CRASH),
        ("It fails, and the delay is not updated.", SymptomKind.ERROR),
        ("Why is the delay not updated?", None),
        ("There is no crash log.", None),
    ],
)
def test_the_kind(actual, kind):
    found = symptom(actual)
    assert (found and found.kind) == kind


@pytest.mark.parametrize("heading", ["Steps to Reproduce", "Output", "Important Factoids"])
def test_an_error_elsewhere_counts_if_the_outcome_is_what_it_leaves(heading):
    elsewhere = f"\n\n### {heading}\n\n{fenced('Error: the queue has no owner')}"
    assert symptom(f"The queue is not created.{elsewhere}").text == "the queue has no owner"
    assert symptom(f"The queue is not created with its tags.{elsewhere}") is None


def test_a_heading_for_the_outcome_and_more():
    found = symptom(fenced("the queue has no owner"), heading="Actual behavior and how to get there")
    assert found.text == "the queue has no owner"


def test_another_value_than_the_configured_one():
    found = symptom("The queue is made with its delay set to 0.", "The queue should have its delay set to 30")
    assert found.values == (WrongValue("delay_seconds", "0", "30"),)


@pytest.mark.parametrize(
    ("actual", "expected"),
    [
        ("The queue is made with retries set to 0", "It should have retries set to 5"),  # two arguments have that
        ("The queue is made with its timer set to 0", "It should have its timer set to 30"),
        ("The delay of the queue is set to 0", "I expect a wait of 30"),
        ("The queue is made with its delay set to 30", "It should have its delay set to 30"),
    ],
)
def test_no_value_is_guessed(actual, expected):
    assert symptom(actual, expected) is None
