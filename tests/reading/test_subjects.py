"""The types and versions that a run starts from, with no configuration to go by."""

import pytest

from tests.reports import claim_of, fenced
from triage.reading.report import Given, read
from triage.reading.thread import Post, Thread, parse_thread

DATA, MANAGED = ("data.aws_vpc", "aws_vpc"), ("aws_vpc",)
FIELD = "### Affected Resource(s) or Data Source(s)\n\n"
TRACE = "panic: boom\n\ngoroutine 1 [running]:\nx/aws.f(0x1)\n\t/src/aws/%s_aws_vpc.go:5 +0x1"


@pytest.mark.parametrize(
    ("title", "body", "resources"),
    [
        ("d/aws_vpc fails", "", DATA),
        ("The aws_vpc data source fails", "", DATA),
        ("The VPC data source fails", f"{FIELD}aws_vpc", DATA),
        ("It fails", f'{FIELD}data "aws_vpc"', DATA),
        ("It fails", f"{FIELD}* `aws_vpc` (data source)", DATA),
        ("It fails", "See https://example.com/providers/hashicorp/aws/latest/docs/data-sources/vpc", DATA),
        ("It fails", "See https://example.com/docs/providers/aws/r/vpc.html", MANAGED),
        ("It fails", fenced("Error: it is too large\n\n  with module.a.data.aws_vpc.b,"), DATA),
        ("It crashes", fenced(TRACE % "data_source"), DATA),
        ("It crashes", fenced(TRACE % "resource"), MANAGED),
        ("It fails", f"{FIELD}aws_vpc", MANAGED),
        ("It fails beside a data source", fenced("Error: it is too large\n\n  with aws_vpc.b,"), MANAGED),
        ("aws_vpc fails", f"{FIELD}data.aws_region\naws_vpc", ("aws_vpc", "aws_region")),
    ],
)
def test_the_blamed_type_comes_first(title, body, resources):
    report = read(parse_thread(f"# {title}\n\n{body}"), Given("hashicorp/aws"))
    assert report.claim.resources == resources
    assert set(report.facts.resources) == {it.removeprefix("data.") for it in resources}


@pytest.mark.parametrize(
    ("provider", "body", "versions"),
    [
        ("aws", "### Terraform and AWS Provider Version\n\nv1.12.2", ("1.12.2", None)),
        ("time", "### Terraform CLI and Provider Versions\n\n0.11.1", (None, "0.11.1")),
        ("aws", "### Terraform Core Version\n\nv.1.4.2\n\n### AWS Provider Version\n\nv.4.58.0", ("1.4.2", "4.58.0")),
        ("aws", "### Terraform Version\n\nterraform version - `0.12.9`", ("0.12.9", None)),
        ("external", "### Terraform Version\n\nTerraform v1.2.3\nAWS Provider v4.5.0", ("1.2.3", None)),
        ("azurerm", "### Terraform Version\n\nTerraform v1.2.3\nAzure Provider 3.5.0", ("1.2.3", "3.5.0")),
        ("helm", "### Provider Version\n\nProvider version: 2.9.0\nMinikube version: 3.1.0", (None, "2.9.0")),
        ("vault", "It began with Vault 1.15.2.", (None, None)),
        ("vault", "It began with the Vault provider 3.15.2.", (None, "3.15.2")),
    ],
)
def test_another_programs_version_is_not_the_providers(provider, body, versions):
    claim = claim_of(f"# It fails\n\n{body}", f"hashicorp/{provider}")
    assert (claim.cli_version, claim.provider_version) == versions


def test_someone_elses_version_is_run_but_is_not_the_reported_one():
    posts = (Post("ann", "It fails."), Post("bob", "I have it with aws provider 6.17.0. It was fine on 6.16.0."))
    report = read(Thread("aws_vpc", posts), Given("hashicorp/aws"))
    facts, claim = report.facts, report.claim
    assert (facts.provider_version, facts.also_failing, facts.last_working) == (None, ("6.17.0",), "6.16.0")
    assert (claim.provider_version, claim.version_stated) == ("6.17.0", False)
