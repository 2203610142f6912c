"""The provider's version, where the form's field does not simply give it."""

import pytest

from triage.reading.report import Given, read
from triage.reading.thread import parse_thread

BOTH = "Terraform CLI and Terraform AWS Provider Version"


def report(text, heading="Actual Behavior", title="The queue fails", more=""):
    return read(parse_thread(f"# {title}\n\n### {heading}\n\n{text}\n\n{more}"), Given("hashicorp/aws"))


@pytest.mark.parametrize(
    ("heading", "text", "bad", "good"),
    [
        ("Terraform Configuration", "4.11 - works\n4.13 - does not work\n4.14 - fails", "4.14", "4.11"),
        ("Provider versions", "* v4.14.0 - hangs\n* v4.13.0 - Works\n* v4.12.0 - Works", "4.14.0", "4.13.0"),
        ("Steps to Reproduce", "1. Take 4.14.0 for the provider\n2. Apply", "4.14.0", None),
        ("Steps to Reproduce", "1. Take 4.12.0 or 4.14.0 as the provider's version\n2. Apply", "4.14.0", None),
        ("Steps to Reproduce", "It is fine under 4.13.0. Under 4.14.0 I get the error.", "4.14.0", "4.13.0"),
        ("Actual Behavior", "After upgrading the `aws` provider from v4.12.0 to v4.14.0, it fails", "4.14.0", "4.12.0"),
        ("Actual Behavior", "We bumped the provider from 4.12 to 4.14 and it fails", "4.14", "4.12"),
        ("Actual Behavior", "We went from provider 4.12.0 to 4.14.0 and it fails", "4.14.0", "4.12.0"),
        ("Actual Behavior", "It fails on provider 4.14.0.\nStill ok with aws 4.11.0", "4.14.0", "4.11.0"),
        ("Actual Behavior", "In 4.13.0 of the provider, this worked. In 4.14.0 of it, it fails.", "4.14.0", "4.13.0"),
        ("Actual Behavior", "It works with providers before 4.14.0 and fails with 4.14.1", "4.14.1", None),
        ("Actual Behavior", "It fails since 4.14.0", "4.14.0", None),
        ("Important Factoids", "It broke in v4.14.0, and 4.13.0 is fine.", "4.14.0", "4.13.0"),
        ("Important Factoids", "Going back to provider 4.13.0 fixes it.", None, None),
        ("Important Factoids", "Pinning the provider to 4.13.0 gets me past the error.", None, None),
        ("Actual Behavior", "It fails with engine 5.7.44", None, None),
        ("Actual Behavior", "It fails for 10.0.0.0/16 and for 1.5 GB", None, None),
        ("Actual Behavior", "The provider fails to upgrade the cluster from 1.27 to 1.28", None, None),
        ("Actual Behavior", "The provider fails for runtime_version 3.11.2", None, None),
        ("Actual Behavior", "1.5 GB fails", None, None),
        ("Actual Behavior", "With provider 4.14.0:\nI change the ratio from 3.1 to 3.2", "4.14.0", None),
        (BOTH, 'provider "registry.terraform.io/hashicorp/aws"\nversion = "4.14.0"', "4.14.0", None),
        (BOTH, "+ provider.aws v2.10.0\n\nAnd after that:\n+ provider.aws v2.14.0", "2.14.0", None),
        ("AWS Provider Version", "4.14.0_x5", "4.14.0", None),
    ],
)
def test_the_release_that_fails_and_the_last_that_works(heading, text, bad, good):
    facts = report(text, heading).facts
    assert (facts.provider_version, facts.last_working) == (bad, good)


def test_a_version_that_is_only_told_is_not_a_stated_one():
    assert not report("4.11 - works\n4.14.0 - fails").claim.version_stated


def test_terraforms_version_in_the_title_is_not_the_providers():
    facts = report("tool.terraform.version=1.4.2", BOTH, "v1.4.2 drops the queue").facts
    assert (facts.terraform_version, facts.provider_version) == ("1.4.2", None)


def test_terraforms_constraint_is_not_the_providers():
    text = 'required_version = ">= 0.13"\nversion = ">= 3.5"'
    assert report(text, "Terraform and provider version").facts.provider_constraint == ">= 3.5"


def test_a_clusters_upgrade_is_not_the_providers():
    more = "### Expected Behavior\n\nThe cluster is upgraded from 1.27 to 1.28"
    assert report("3.40.0", "AWS Provider Version", more=more).facts.last_working is None


def test_another_programs_line_in_the_field_leaves_the_version_certain():
    field = "Terraform version: 1.4.2\nKubernetes provider version: 2.20.0\nKubernetes version: 1.26.3"
    text = f"# It fails\n\n### Terraform Version, Provider Version and Kubernetes Version\n\n{field}"
    assert read(parse_thread(text), Given("hashicorp/kubernetes")).claim.version_stated
