"""A resource type that is mistyped or only told in words, and a provider that has moved."""

import pytest

from reproductions.engine.model.profile import source_of_repository
from tests.reports import claim_of, fenced


def claim(title, listed="", declared=""):
    configuration = declared and fenced(f'resource "{declared}" "a" {{\n  name = "a"\n}}')
    text = f"# {title}\n\n### Affected Resource(s)\n\n{listed}\n\n### Terraform Configuration\n\n{configuration}"
    return claim_of(f"{text}\n\n### Actual Behavior\n\nError: reading Backup Vault: it is gone", "hashicorp/aws")


def test_a_mistyped_name_is_the_declared_one():
    assert claim("It fails", "aws_kinessis_stream", "aws_kinesis_stream").resources == ("aws_kinesis_stream",)


@pytest.mark.parametrize("listed", ["aws_kinesis_streams", "aws_kinesis_stream_consumer", "aws_sqs_queue"])
def test_another_type_is_no_typo(listed):
    assert claim("It fails", listed, "aws_kinesis_stream").resources == (listed,)


def test_words_stand_in_for_a_type_by_their_place_and_length():
    found = claim("Cannot rename a placement group", "Capacity reservation").resource_words
    expected = ["capacity_reservation", "reservation", "placement_group", "group", "backup_vault"]
    assert [it for it in found if it in expected] == expected


def test_a_named_type_needs_no_words():
    assert claim("Cannot rename a placement group", "aws_placement_group").resource_words == ()


@pytest.mark.parametrize(
    ("repository", "source"),
    [
        ("hashicorp/terraform-provider-postgresql", "cyrilgdn/postgresql"),
        ("hashicorp/terraform-provider-aws", "hashicorp/aws"),
        ("hashicorp/terraform-provider-widget", "hashicorp/widget"),
        ("acme/terraform-provider-postgresql", "acme/postgresql"),
    ],
)
def test_a_provider_that_left_hashicorp_is_found_where_it_lives(repository, source):
    assert source_of_repository(repository) == source
