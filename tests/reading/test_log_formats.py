"""What particular providers, and acceptance tests, do to the HTTP in a log."""

import json

import pytest

from reproductions.engine.model.errors import BadInput
from tests.reading.logs import (
    RULE,
    TIME,
    aws_fields,
    block,
    core,
    prefixed,
    read,
    request,
    response,
    start,
    whole,
)
from triage.reading.logs import pasted_recording

AZUREAD = "azuread_v2.41.0_x5"


def calls(recording):
    return [(it.url, it.status, it.response_body, it.is_guessed, it.is_response_cut) for it in recording.exchanges]


def between_rules(what, text, name="AzureAD"):
    return f"[DEBUG] {'=' * 28} Begin {name} {what} {'=' * 28}\n{text}\n{'=' * 29} End {name} {what} {'=' * 29}"


def graph_request(number, body=""):
    dump = f"PATCH /beta/groups/{number} HTTP/1.1\nHost: graph.microsoft.com\n\n{body}"
    return between_rules("Request", f"Request ID: id-{number}\n\n{dump}")


def graph_response(number, body):
    lead = f"PATCH https://graph.microsoft.com/beta/groups/{number}\nRequest ID: id-{number}"
    return between_rules("Response", f"{lead}\n\nHTTP/2.0 200 OK\nContent-Type: application/json\n\n{body}")


def as_json(text, plugin):
    fields = {"@level": "info", "@message": text, "@module": f"provider.terraform-provider-{plugin}"}
    return json.dumps(fields | {"@timestamp": TIME, "timestamp": TIME}, separators=",:") + "\n"


@pytest.mark.parametrize("layout", [lambda text, plugin: whole(f"{text}:", plugin), prefixed, as_json])
def test_azuread_is_paired_by_its_request_id(layout):
    said = [graph_request(1, '{"a": 1}'), graph_request(2), graph_response(2, "[2]"), graph_response(1, "[1]")]
    recording = read(*(layout(it, AZUREAD) for it in said))
    assert calls(recording) == [
        (f"https://graph.microsoft.com/beta/groups/{n}", 200, f"[{n}]", False, False) for n in (1, 2)
    ]
    assert (recording.exchanges[0].request_body, recording.exchanges[0].is_request_cut) == ('{"a": 1}', False)


def test_an_answer_that_the_log_ends_in_is_cut_though_it_has_no_syntax_to_tell_by():
    ended = whole(f"{graph_response(1, 'plain words')}:", AZUREAD).partition(" words")[0]
    [exchange] = read(whole(f"{graph_request(1)}:", AZUREAD), ended).exchanges
    assert (exchange.status, exchange.is_response_cut) == (200, True)


def test_another_provider_with_such_rules_is_read_too():
    said = (it.replace("AzureAD", "Example Cloud") for it in (graph_request(1), graph_response(1, "[1]")))
    assert calls(read(*(whole(f"{it}:") for it in said)))[0][1:] == (200, "[1]", False, False)


@pytest.mark.parametrize(
    ("sent", "received"),
    [
        ("\nPUT /v4/{} HTTP/1.1\n> accept: a\n>\n\n{{}}\n\n", "\n< HTTP/2.0 {} Words\n< etag: e\n<\n\n{{}}\n\n"),
        ("Request:\nPUT /v4/{} HTTP/1.1\nAccept: a\n\n{{}}", "Response:\nHTTP/2.0 {} Words\nEtag: e\n\n{{}}"),
    ],
    ids=["arrows", "dumps"],
)
def test_a_dump_is_paired_by_the_operation_that_its_entry_names(sent, received):
    def entry(text, name):
        return whole(f"{text}: @module=cloudflare tf_req_id=r-{name} tf_resource_type=cloudflare_{name}")

    said = [(sent.format("a"), "a"), (sent.format("b"), "b"), (received.format(400), "b"), (received.format(200), "a")]
    exchanges = read(*(entry(*it) for it in said)).exchanges
    assert [(it.url, it.status, it.resource, it.is_guessed) for it in exchanges] == [
        ("/v4/a", 200, "cloudflare_a", False),
        ("/v4/b", 400, "cloudflare_b", False),
    ]


def test_an_aws_operation_is_named_without_its_service():
    [exchange] = read(aws_fields(block("{}")).replace("=GetThing", '="Elastic Things v2/GetThing"')).exchanges
    assert (exchange.operation, exchange.status) == ("GetThing", 200)


@pytest.mark.parametrize(
    ("body", "omitted"),
    [
        ("<a>\n<b>\n[truncated...]", "limit"),
        ('{"a": "b[truncated...]', "limit"),
        ("[Redacted: 5 KB, Type: text/plain]", "redacted"),
        ('{"a": 1}\n[truncated...]', ""),
        ('{"a": ', ""),
    ],
)
def test_what_the_provider_left_out_is_told_from_what_the_file_lacks(body, omitted):
    log = aws_fields(block(body))
    assert read(log).exchanges[0].omitted == omitted
    assert bool(pasted_recording([log])) == (body != '{"a": ')


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("application/vnd.kubernetes.protobuf", r"k8s\x00\n\x0c\n\x02v1\x12\x06Secret hunter2"),
        ("application/cbor", "\ufffdfhunter2"),
        ("application/octet-stream", r"PK\x03\x04\x00hunter2"),
        ("application/zip", "PK\x03\x04hunter2"),
    ],
)
def test_a_binary_body_is_marked_and_not_kept(kind, body):
    header = f"Content-Type: {kind}\n"
    sent, received = read(
        request("/a", body, "POST", header), response(), request("/b"), response(body, 200, header)
    ).exchanges
    assert (sent.request_body, sent.is_request_cut, sent.omitted, sent.response_body) == ("", True, "binary", "{}")
    assert (received.response_body, received.is_response_cut, received.omitted) == ("", True, "binary")


def test_text_is_not_binary_for_its_escapes_or_for_what_was_asked_for():
    asked = request("/a", headers="Accept: application/vnd.kubernetes.protobuf\n")
    [exchange] = read(asked, response({"pattern": r"[\x00-\x1f]"})).exchanges
    assert (exchange.omitted, exchange.is_response_cut) == ("", False)


SENT = f"Example API Request Details:\n---[ REQUEST ]---\nGET /a HTTP/1.1\nHost: h.test\n\n\n{RULE}"
RECEIVED = f"Example API Response Details:\n---[ RESPONSE ]---\nHTTP/2.0 404 Not Found\nEtag: e\n\n[1]\n{RULE}"
FIELDS = "tf_req_id=1 rpc.method=Get"
IN_PROCESS = {
    "dumps": [SENT, RECEIVED],
    "azurerm": [
        "AzureRM Request: \nGET /a HTTP/1.1\nHost: h.test\n\n",
        "AzureRM Response for https://h.test/a: \nHTTP/2.0 404 Not Found\nEtag: e\n\n[1]",
    ],
    "aws dumps": [
        f"[aws-sdk-go] DEBUG: Request s/Get Details:\n{SENT.partition(':')[2].lstrip()}",
        f"[aws-sdk-go] DEBUG: Response s/Get Details:\nHTTP/1.1 404 Not Found\nContent-Length: 3\n\n\n{RULE}",
        "[aws-sdk-go] [1]",
    ],
    "aws fields": [
        f"aws.aws-base: HTTP Request Sent: http.method=GET http.url=https://h.test/a {FIELDS}",
        f"aws.aws-base: HTTP Response Received: http.status_code=404{block('[1]')} {FIELDS}",
    ],
    "arrows": [
        "cloudflare: \nGET https://h.test/a HTTP/1.1\n> accept: a\n: tf_req_id=1",
        "cloudflare: \n< HTTP/2.0 404 Not Found\n< etag: e\n<\n\n[1]\n\n: tf_req_id=1 test_name=TestAccThing",
    ],
}


@pytest.mark.parametrize("time", ["2019/09/30 17:15:11", TIME])
@pytest.mark.parametrize("said", IN_PROCESS.values(), ids=IN_PROCESS)
def test_the_log_of_an_acceptance_test_is_read(time, said):
    entries = [f"{time} [DEBUG] {it}\n" for it in ["Starting graph walk", *said]]
    ending = "    thing_test.go:20: Step 1/2 error\n--- FAIL: TestAccThing (1.00s)\nFAIL\n"
    assert calls(read("=== RUN   TestAccThing\n", *entries, ending)) == [("https://h.test/a", 404, "[1]", False, False)]


@pytest.mark.parametrize("before", [start("plan"), ""], ids=["whole", "without its start"])
def test_terraforms_own_calls_to_its_backend_are_not_a_providers(before):
    backend = [*IN_PROCESS["aws dumps"], "backend-s3: HTTP Request Sent: http.method=GET http.url=https://h.test/state"]
    log = before + "".join(map(core, backend))
    assert [it.url for it in read(log, request("/b"), response()).exchanges] == ["https://api.example.com/b"]
    with pytest.raises(BadInput, match="no provider wrote"):
        read(start("init"), *map(core, backend))
