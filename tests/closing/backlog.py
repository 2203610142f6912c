"""Reports about the random provider, each with another fate."""

from tests.reports import report
from triage.samples import SAMPLES

RANDOM = "hashicorp/terraform-provider-random"
FIXED = next(it.text for it in SAMPLES if "random_password" in it.text)
OBSOLETE = report(
    "random 2.3.0",
    'resource "random_id" "a" {\n  byte_length = 8\n}',
    title="random_id: `b64` has no padding",
    actual="Our decoder refuses it.",
)
STILL_THERE = report(
    "random 3.6.0",
    'resource "random_string" "a" {\n  length = 0\n}',
    "Error: Invalid Attribute Value\n\nAttribute length value must be at least 1, got: 0",
    title="random_string refuses a length of 0",
)
REQUEST = "# Please add a prefix to random_uuid\n\n### Use Cases\n\nIt would be nice to have."
