import io
import json

import pytest

from tests.reading.logs import (
    RECORDED,
    aws_body,
    aws_fields,
    aws_request,
    aws_response,
    block,
    core,
    read,
    renumbered,
    request,
    response,
)
from triage.reading.logs import entries
from triage.reading.logs.masks import LogMasks
from triage.reading.logs.scrubbing import scrubbed
from triage.reading.secrets import masked

# Made up, and put together here so that no scanner takes this file for a leak.
VALUE = "q7Zr2Lw9" + "Xk4Tn8Vb1Mc5Hd3F"
MASK = "TfreproMasked0000001"
SECRETS = [
    {"Parameter": {"Name": "/a", "Type": "SecureString", "Value": f"two words {VALUE}"}},
    {"Value": VALUE, "Type": "SecureString"},
    {"SecretString": json.dumps({"user": "a", "pin": VALUE})},
    {"payload": {"data": VALUE}},
    {"payload": {"dataCrc32c": "123", "data": VALUE}},
    {"keyString": VALUE},
    {"diskEncryptionKey": {"rawKey": VALUE}},
    {"authString": VALUE},
    {"secrets": [{"name": "a", "value": VALUE}, {"value": f"{VALUE}2", "name": "b"}]},
    {"environmentVariables": [{"name": "A", "secureValue": VALUE}]},
    {"functionKeys": {"default": VALUE, "mine": f"{VALUE}2"}, "systemKeys": {"durable": f"{VALUE}3"}},
    {"accountName": "batch", "primary": f"{VALUE * 2}==", "secondary": f"{VALUE * 3}=="},
    {"name": "Primary", "value": VALUE, "connectionString": "Endpoint=https://a.azconfig.io;Id=b"},
    {"InstrumentationKey": VALUE},
    {"Setting": f"InstrumentationKey={VALUE};IngestionEndpoint=https://a.example.com/"},
    {"id": "a1", "value": VALUE, "tags": {"a": "b"}, "stageKeys": []},
    {"stageKeys": [], "tags": {"a": "b"}, "value": VALUE},
    {"type": "API_KEY", "value": VALUE},
    {"kubeconfigs": [{"name": "any", "value": VALUE}]},
    {"keys": [{"keyName": "key1", "permissions": "FULL", "value": f"{VALUE}=="}]},
    {"passwords": [{"name": "password2", "value": VALUE}]},
    {"value": VALUE, "id": "https://a.vault.azure.net/secrets/b/1"},
    {"primaryConnectionString": f"Endpoint=sb://a/;SharedAccessKey={VALUE}="},
    {"url": f"https://a.example.com/b?sv=1&sig={VALUE}%3D"},
    {"token_type": "Bearer", "access_token": VALUE, "expires_in": 1},
    {"adminPassword": f'a "b" \\ {VALUE}'},
    {"pem": f"-----BEGIN PRIVATE KEY-----\n{VALUE}\n{VALUE}\n-----END PRIVATE KEY-----\n"},
]


def scrub(text):
    return "".join(scrubbed(io.BytesIO(text.encode()), LogMasks()))


def as_json_log(text):
    lines = (line.partition(": ")[2] for line in text.splitlines())
    around = {"@module": "provider.terraform-provider-example_v1.2.3", "@timestamp": "2026-01-02T03:04:05Z"}
    return "".join(json.dumps({"@level": "debug", "@message": it} | around, separators=",:") + "\n" for it in lines)


@pytest.mark.parametrize("body", SECRETS, ids=lambda it: next(iter(it)))
@pytest.mark.parametrize(
    "logged",
    [
        lambda body: request("/a") + response(body),
        lambda body: as_json_log(request("/a") + response(body)),
        lambda body: aws_fields(block(json.dumps(body))),
        lambda body: aws_fields(' http.response.body="{}"'.format(json.dumps(body).replace('"', '\\"'))),
    ],
    ids=["prefixed", "json", "block", "quoted"],
)
def test_a_secret_is_masked_and_its_body_stays_json(logged, body):
    clean = scrub(logged(body))
    assert VALUE not in clean
    for text in (logged(body), clean):
        [exchange] = read(text).exchanges
        assert VALUE not in exchange.response_body
        assert MASK in exchange.response_body
        assert json.loads(exchange.response_body).keys() == body.keys()


@pytest.mark.parametrize(
    "body",
    [
        {"nextPageToken": VALUE, "NextToken": VALUE, "ClientRequestToken": VALUE, "etag": VALUE, "id": VALUE},
        {"nextLink": f"https://example.com/a?$skiptoken={VALUE}"},
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:app-uDWAGY"},
        {"secretKeyRef": {"secret": "db-pass-v2"}, "primaryKey": "userId", "requirePassword": "Enabled"},
        {"Parameters": [{"Type": "String", "Value": VALUE}, {"Type": "SecureString"}]},
        {"primary": "https://a.blob.core.windows.net/", "secondary": "westeurope"},
        {"secrets": [], "env": [{"name": "A", "value": VALUE}], "stageKeys": []},
        {"token": 123456789012345, "password": None},
    ],
    ids=lambda it: next(iter(it)),
)
def test_what_is_no_secret_is_left(body):
    log = request("/a") + response(body) + core("Retrieving credentials: tf_req_id=034f6a18-7096")
    assert json.loads(read(log).exchanges[0].response_body) == body
    assert scrub(log) == log


def test_one_secret_has_one_mask_however_it_is_written():
    log = (
        f'  # a_b.c will be created\n  + resource "a_b" "c" {{\n      + note = "{VALUE}&"\n    }}\n'
        f"a_b.c: Creation complete after 1s [id={VALUE}&]\n"
        + request("/", f"MasterUserPassword={VALUE}%26&Other.Password=hunter2", "POST")
        + response(f"<a><Password>{VALUE}&amp;</Password></a>")
        + core("done")
        + f"Error: {VALUE}& is too weak\n"
    )
    for recording in (read(log), read(scrub(log))):
        [exchange], [command] = recording.exchanges, recording.commands
        assert exchange.request_body == f"MasterUserPassword={MASK}&Other.Password=TfreproMasked0000002"
        assert exchange.response_body == f"<a><Password>{MASK}</Password></a>"
        assert (command.resources[0].id, command.errors[0].summary) == (MASK, f"{MASK} is too weak")
        assert command.changes[0].differences[0].after == f'"{MASK}"'


def test_a_value_that_is_put_into_a_key_vault_is_masked():
    log = request("/secrets/a?api-version=7.4", json.dumps({"tags": {}, "value": VALUE}), "PUT")
    assert json.loads(read(log).exchanges[0].request_body) == {"tags": {}, "value": MASK}
    assert VALUE not in scrub(log)


@pytest.mark.parametrize(
    "log",
    [
        request("/apikeys", json.dumps({"name": "a", "tags": {}, "value": VALUE}), "POST") + response(status=400),
        request("/apps/a/listSecrets?v=1", method="POST") + response({"value": [{"name": "a", "value": VALUE}]}),
    ],
    ids=["apikeys", "listSecrets"],
)
def test_a_value_that_only_its_url_gives_away_is_masked(log):
    assert VALUE not in repr(read(log)) + scrub(log)


@pytest.mark.parametrize(
    "line",
    [
        "Retrieving credentials: tf_provider_addr=registry.terraform.io/hashicorp/aws",
        "Retrieved credentials: @module=aws.aws-base",
        "POST https://login.microsoftonline.com/1/oauth2/v2.0/token: timestamp=2026-12-25T10:27:21.000Z",
    ],
)
def test_a_logs_own_fields_are_no_leak(line):
    assert (masked([core(line)]), scrub(core(line))) == ([core(line)], core(line))
    assert VALUE not in masked([core(f"{line} password={VALUE}")])[0]


@pytest.mark.parametrize(
    "header", ["Authorization: Bearer", "Authorization: Splunk", "X-Auth-Key:", "X-Amz-Security-Token:", "Cookie: a=b;"]
)
def test_credential_headers_are_scrubbed(header):
    assert VALUE not in scrub(request("/a", headers=f"{header} {VALUE}\n"))


@pytest.mark.parametrize("margin", ["", "2026-01-02T03:04:05.1234567Z "])
def test_a_key_of_many_lines_is_scrubbed_within_its_field(margin):
    key = f"<a>-----BEGIN PRIVATE KEY-----\n{VALUE}\n{VALUE}\n-----END PRIVATE KEY-----</a>"
    clean = scrub("".join(margin + line for line in aws_fields(block(key)).splitlines(keepends=True)))
    assert VALUE not in clean
    assert not read(clean).exchanges[0].is_response_cut


def test_xml_is_scrubbed_as_a_json_log_escapes_it():
    log = as_json_log(request("/a") + response(f"<a><SecretAccessKey>{VALUE}</SecretAccessKey></a>"))
    clean = scrub(log.replace("<", "\\u003c").replace(">", "\\u003e"))
    assert read(clean).exchanges[0].response_body == f"<a><SecretAccessKey>{MASK}</SecretAccessKey></a>"
    assert VALUE not in clean


def test_a_body_that_quotes_a_log_line_is_scrubbed_all_the_same():
    assert VALUE not in scrub(aws_fields(block(json.dumps({"password": VALUE, "said": core("hello")}))))


def test_a_new_secret_does_not_get_the_number_of_an_old_mask():
    log = request("/a") + response({"password": VALUE, "token": MASK})
    for text in (log, scrub(log)):
        assert json.loads(read(text).exchanges[0].response_body) == {"password": "TfreproMasked0000002", "token": MASK}


def test_scrubbing_keeps_the_length_by_which_a_body_is_known():
    secret, other = json.dumps({"SecretString": VALUE * 2}), json.dumps({"Name": "a" * 29})
    log = "".join([aws_request("A", ""), aws_request("B", ""), aws_response("A", secret), aws_response("B", other)])
    log += aws_body(secret) + aws_body(other)
    assert [it.response_body for it in read(scrub(log)).exchanges] == [json.dumps({"SecretString": MASK}), other]
    assert read(scrub(log)) == read(log)


def test_a_secret_across_two_pieces_of_a_line_is_scrubbed():
    body = json.dumps({"a": "b" * (entries.PIECE - 35), "password": VALUE})
    clean = scrub(request("/a") + response(f"{body[: entries.PIECE]}\n{body[entries.PIECE :]}"))
    assert json.loads(read(clean).exchanges[0].response_body)["password"] == MASK
    assert VALUE[-8:] not in clean


@pytest.mark.parametrize("path", sorted(RECORDED.glob("*.log")), ids=lambda it: it.stem)
def test_a_scrubbed_log_reads_as_the_original_does(path):
    text = path.read_bytes().decode()
    clean = scrub(text)
    assert "hunter" not in clean
    assert renumbered(read(clean)) == renumbered(read(text))
    assert scrub(clean) == clean
