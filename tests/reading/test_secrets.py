import json

import pytest

from tests.builders import VALUE
from tests.reports import report
from triage.reading.report import read
from triage.reading.secrets import masked
from triage.reading.thread import parse_thread

# Made up, and put together here so that no scanner takes this file for a leak.


@pytest.mark.parametrize(
    ("template", "kind"),
    [
        ('access_key = "AKIA' + f'{VALUE.upper():.16}"', "cloud key"),
        ('secret_key = "{}"', "secret"),
        ('  administrator_login_password   = "{}!"', "password"),
        ('"client_secret": "{}",', "secret"),
        ('body="{{\\"masterUserPassword\\":\\"{}\\"}}"', "password"),
        ('~ password = "{}" -> null', "password"),
        ('variable "db_password" {{\n  type = string\n  default = "{}"\n}}', "password"),
        ("export AWS_SECRET_ACCESS_KEY={}", "secret"),
        ("aws_secret_access_key = {} # prod", "secret"),
        ('~ password = "old-one" -> "{}"', "password"),
        ('password: "" => "{}"', "password"),
        ("<SecretAccessKey>{}</SecretAccessKey>", "secret"),
        ('{{"name": "DB_PASSWORD", "value": "{}"}}', "password"),
        ('{{"keyName":"key1","value":"{}=="}}', "cloud key"),
        ('"Authorization" = "Bearer {}"', "authorization"),
        ("client_secret = “{}”", "secret"),
        ("secret_string = <<EOF\n{}\nEOF", "secret"),
        ("login --password {} now", "password"),
        ("curl -u ann:{} https://example.com", "password"),
        (
            "│ -----BEGIN EC PRIVATE KEY-----\n│ Proc-Type: 4,ENCRYPTED\n│ {0}\n│ -----END EC PRIVATE KEY-----",
            "private key",
        ),
        ("Authorization: Bearer {}", "authorization"),
        ('"Authorization":["Basic {}=="]', "authorization"),
        ("X-Auth-Key: {}", "secret"),
        ("X-Amz-Security-Token: {}", "secret"),
        ('http.request.header.x_amz_security_token="{}"', "secret"),
        ("https://a.blob.example.com/c?sv=2020&sig={}%3D&se=1", "signature"),
        ("DefaultEndpointsProtocol=https;AccountKey={}==;Suffix=a", "secret"),
        ("postgres://app:{}@db.example.com/app", "password"),
        ("with ghp_{0}{0} as the token", "token"),
        ("-----BEGIN RSA PRIVATE KEY-----\n{0}{0}\n{0}\nab==\n-----END RSA PRIVATE KEY-----", "private key"),
        ('"pem": "-----BEGIN PRIVATE KEY-----\\n{0}\\n{0}\\n-----END PRIVATE KEY-----\\n"', "private key"),
        ("-----BEGIN OPENSSH PRIVATE KEY-----\n{0}{0}\n(cut)", "private key"),
    ],
)
def test_a_secret_is_masked_once_and_for_all(template, kind):
    text = template.format(VALUE)
    [result] = masked([text])
    assert f"<masked {kind}>" in result
    assert VALUE[:12].lower() not in result.lower()
    assert result.count("\n") == text.count("\n")
    assert masked([result]) == [result]


@pytest.mark.parametrize(
    "text",
    [
        "password = var.password",
        'password = "${random_password.a.result}"',
        'secret_key = "<redacted>"',
        'password = "changeme"',
        'access_key = "mock_access_key"',
        "password = (sensitive value)",
        'secret_id = "db-credentials-1"',
        'token_ttl = "3600000"',
        'hash_key = "cart_id_1"',
        'secret = "projects/a/secrets/b"',
        'resource "random_password" "password" {',
        '"admin_password": must be at least 12 characters, got "short"',
        "Authorization: Bearer *******",
        'primary_key = "user_id"',
        'creation_token = "my-Product-1"',
        'credentials = "account.json"',
        'private_key = "~/.ssh/id_rsa"',
        "password=random_password.db.result",
        "password = jsonencode(local.a)",
        "Error: getting credentials: NoProvider2 found",
        "The token expires2 soon",
        "https://example.com:8443/a@b",
    ],
)
def test_what_is_no_secret_is_left_alone(text):
    assert masked([text]) == [text]


def test_nothing_that_is_read_holds_the_secret_and_the_leak_is_told():
    config = f'resource "aws_db_instance" "a" {{\n  password = "{VALUE}"\n}}'
    found = read(parse_thread(report("aws 5.0.0", config, f"Error: {VALUE} is too long", title=f"{VALUE} fails")))
    assert VALUE not in repr(found) + json.dumps([found.summary(), found.typed_snippets()])
    assert [(leak.value, leak.line) for leak in found.leaks] == [("password", 0), ("password", 10)]
