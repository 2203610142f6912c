import pytest

from triage.reading.report import Given, read
from triage.reading.thread import Post, Thread

KUBECTL = 'Server Version: version.Info{Major:"1", Minor:"24", GitVersion:"v1.24.9-eks-49d8fe8"}'


def claim_of(provider, title, body, **corrections):
    return read(Thread(title, (Post("reporter", body),)), Given(provider, corrections=corrections)).claim


@pytest.mark.parametrize(
    ("provider", "title", "body", "version"),
    [
        ("hashicorp/vault", "Fails", "### Vault Server Version\n\n1.15.4+ent", "1.15.4"),
        ("hashicorp/vault", "Fails", "### Terraform Vault Provider Version\n\n2.24.0", None),
        ("hashicorp/vault", "Fails", "We run Vault Enterprise 1.12, and it fails.", "1.12"),
        ("hashicorp/vault", "Fails", "+ provider registry.terraform.io/hashicorp/vault v2.19.0", None),
        ("hashicorp/vault", "Fails", "It fails with the vault 2.19.0 provider.", None),
        ("hashicorp/vault", "Vault 403 on login", "It fails.", None),
        ("hashicorp/kubernetes", "Fails", "Kubernetes provider version: 1.13.3\nKubernetes version: v1.19.x", "1.19"),
        ("hashicorp/kubernetes", "Fails", "Kubernetes version: 1.27.3-gke.100", "1.27.3"),
        ("hashicorp/kubernetes", "Fails", KUBECTL, "1.24.9"),
        ("hashicorp/helm", "Fails", "Provider version: 2.9.0\nThe cluster is on EKS 1.29.", "1.29"),
        ("cyrilgdn/postgresql", "Drift after moving to Postgres 17", "On Postgres 18 I have not tried.", "17"),
        ("cyrilgdn/postgresql", "Fails", "It works on PostgreSQL 16, but fails on PostgreSQL 14.2.", "14.2"),
        ("cyrilgdn/postgresql", "Fails", "We upgraded Postgres from 13 to 16.", "16"),
        ("cyrilgdn/postgresql", "Fails", "docker run postgres:15-alpine", "15"),
        ("cyrilgdn/postgresql", "Fails", "It fails with postgresql 1.22.0.", None),
        ("hashicorp/random", "Fails", "Server version: 1.2.3", None),
    ],
)
def test_the_servers_version(provider, title, body, version):
    assert claim_of(provider, title, body).server_version == version


def test_it_can_be_corrected():
    assert claim_of("cyrilgdn/postgresql", "Fails on Postgres 17", "", server_version="16").server_version == "16"


def test_the_servers_version_is_not_an_earlier_release_of_the_provider():
    body = "Provider version: 2.11.0\nKubernetes version: 1.25.2\n\nError: no token came"
    claim = claim_of("hashicorp/kubernetes", "No token on Kubernetes 1.25", body)
    assert (claim.server_version, claim.upgraded_from) == ("1.25.2", None)
