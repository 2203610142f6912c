"""Requests and questions in plain words, with no form to tell them by."""

import pytest

from triage.reading.report import read
from triage.reading.thread import parse_thread

PLAN = """```
  # random_pet.a must be replaced
-/+ resource "random_pet" "a" {
      + keepers = {} # forces replacement
    }
```"""


@pytest.mark.parametrize(
    ("title", "body", "kind"),
    [
        ("Please add a random_colour resource", "We need colours for our dashboards.", "request"),
        ("Could you add a random_colour resource?", "For dashboards.", "request"),
        ("Implement random_colour", "", "request"),
        ("Ability to seed random_pet", "For tests.", "request"),
        ("Colours", "It would be really nice to have a resource for them.", "request"),
        ("random_colour", "We'd like a resource that picks a colour.", "request"),
        ("We need a random_colour resource", "", "request"),
        ("Please fix random_pet", "Its names have two dashes.", "bug"),
        ("Please add a check, random_pet crashes on length 0", "", "bug"),
        ("Two dashes in random_pet", "The separator is broken. It would be great to have a fix.", "bug"),
        ("Why is random_pet replaced?", f"I changed nothing.\n\n{PLAN}", "bug"),
        ("Is this plan right?", f"I changed nothing.\n\n{PLAN}", "bug"),
        ("How do I get random_pet replaced?", "I want a new name each week.", "question"),
    ],
)
def test_the_kind_of_a_plain_report(title, body, kind):
    assert read(parse_thread(f"# {title}\n\n{body}")).facts.kind == kind
