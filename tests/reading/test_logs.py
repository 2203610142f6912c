import io
import json
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.recording import Logged
from tests.reading.logs import (
    RECORDED,
    TIME,
    aws_body,
    aws_fields,
    aws_request,
    aws_response,
    block,
    core,
    prefixed,
    read,
    request,
    response,
    start,
    whole,
)
from triage.reading.logs import HOW_TO_RECORD, entries, how_to_record, kept, name_of, recording_in
from triage.reading.report import Given
from triage.reading.report import read as read_report
from triage.reading.thread import Post, Thread

LOGS = sorted(RECORDED.glob("*.log"))


def recorded(path):
    return path.read_bytes().decode()


def answers(recording):
    return [(name_of(it), it.status, "".join(it.response_body.split()), it.is_guessed) for it in recording.exchanges]


@pytest.mark.parametrize("path", LOGS, ids=lambda it: it.stem)
def test_what_real_providers_logged_is_read_whole(path):
    recording = read(recorded(path))
    expected = json.loads((RECORDED / "expected.json").read_text())[path.stem]
    assert [[name_of(it), it.status] for it in recording.exchanges] == expected["calls"]
    assert recording.releases == expected["releases"]
    assert expected["says"] in recording.exchanges[-1].response_body
    assert not any(it.is_guessed or it.is_request_cut or it.is_response_cut for it in recording.exchanges)


@pytest.mark.parametrize("path", LOGS, ids=lambda it: it.stem)
@pytest.mark.parametrize(
    ("margin", "end", "encoding"),
    [
        ("", "\r\n", "utf-16"),
        ("", "\r\n", "utf-16-le"),
        ("", "\n", "utf-8-sig"),
        ("2026-01-02T03:04:{:02}.1234567Z ", "\n", "utf-8"),
        ("plan\tRun terraform\t[03:04:{}] ", "\r\n", "utf-8"),
        ("\x1b[0m\x1b[1m", "\x1b[0m\n", "utf-8"),
    ],
)
def test_margins_colours_and_encodings_change_nothing(path, margin, end, encoding):
    lines = recorded(path).removesuffix("\n").split("\n")
    text = "".join(margin.format(n % 60) + line.rstrip("\r") + end for n, line in enumerate(lines))
    assert recording_in(io.BytesIO(text.encode(encoding))) == read(recorded(path))


@pytest.mark.parametrize("path", LOGS, ids=lambda it: it.stem)
def test_a_partial_log_never_vouches_for_an_answer_that_the_whole_one_does_not_give(path):
    text = recorded(path)
    true = {(it.url, it.operation, it.status, it.response_body) for it in read(text).exchanges}
    vouched = set()
    for at in range(0, len(text), len(text) // 60):
        for part in (text[:at], text[at:]):
            with suppress(BadInput):
                sure = [it for it in read(part).exchanges if it.status and not (it.is_guessed or it.is_response_cut)]
                vouched |= {(it.url, it.operation, it.status, it.response_body) for it in sure}
    assert vouched == true


@pytest.mark.parametrize("path", LOGS, ids=lambda it: it.stem)
def test_a_damaged_log_gives_a_recording_that_can_be_stored_or_a_message(path):
    chance, read_some = random.Random(1), False
    for _ in range(30):
        data = bytearray(path.read_bytes())
        for _ in range(12):
            at = chance.randrange(len(data))
            data[at : at + chance.randrange(40)] = chance.choice([b"", b"\0", b"\n", b'"', b"\xff", b"\\ud800", b"{"])
        with suppress(BadInput):
            exchanges, read_some = recording_in(io.BytesIO(data)).exchanges, True
            assert len({it.line for it in exchanges}) == len(exchanges)
            assert all(b"\0" not in (it.url + it.request_body + it.response_body).encode() for it in exchanges)
    assert read_some


def test_the_sdks_logging_transport_is_paired_by_its_transaction():
    def sent(n):
        fields = f"Host=api.example.com tf_http_req_method=GET tf_http_req_uri=/things/{n} tf_http_trans_id=t{n}"
        return whole(f'Sending HTTP Request: {fields} tf_http_req_body="" tf_resource_type=example_thing')

    def received(n):
        fields = f'Etag=e{n} tf_http_res_status_code=200 tf_http_res_body="{{\\"size\\": {n}}}" tf_http_trans_id=t{n}'
        return whole(f"Received HTTP Response: {fields}")

    first, second = read(sent(1), sent(2), received(2), received(1)).exchanges
    assert (first.url, first.resource) == ("https://api.example.com/things/1", "example_thing")
    assert (first.response_body, first.response_headers) == ('{"size": 1}', {"etag": "e1"})
    assert (second.response_body, second.is_guessed) == ('{"size": 2}', False)


def test_dumps_with_arrows_and_bare_dumps_are_read():
    recording = read(
        whole('\nPOST /v4/zones HTTP/1.1\n> content-type: application/json\n>\n\n{"a":1}\n\n: @module=example'),
        whole('\n< HTTP/2.0 400 Bad Request\n< etag: e\n<\n\n{"success":false}\n\n: @module=example'),
        prefixed("2026/01/02 03:04:05 \nGET /v4/user HTTP/1.1\nHost: api.example.com\n\n"),
        prefixed("2026/01/02 03:04:05 \nHTTP/2.0 200 OK\nConnection: close\n\n[]"),
    )
    assert answers(recording) == [
        ("POST /v4/zones", 400, '{"success":false}', False),
        ("GET /v4/user", 200, "[]", False),
    ]
    assert (recording.exchanges[0].url, recording.exchanges[0].request_body) == ("/v4/zones", '{"a":1}')


@pytest.mark.parametrize(
    ("field", "body"),
    [
        (block('<a b="c">\n\\t<d/>\\r\n</a>'), '<a b="c">\n\t<d/>\r\n</a>'),
        (' http.response.body="<a b="c" d="e"/>"', '<a b="c" d="e"/>'),
        (' http.response.body="{"a": "\\"b\\"\\n"}"', '{"a": "\\"b\\"\\n"}'),
        (' http.response.body="{\\"a\\": \\"\\\\"b\\\\"\\n\\"}"', '{"a": "\\"b\\"\\n"}'),
    ],
)
def test_a_body_in_a_field_is_read_however_terraform_quoted_it(field, body):
    [exchange] = read(aws_fields(field)).exchanges
    assert (exchange.response_body, exchange.is_response_cut) == (body, False)
    assert (exchange.operation, exchange.resource, exchange.milliseconds) == ("GetThing", "aws_thing", 12)


@pytest.mark.parametrize(
    ("body", "is_cut"),
    [
        ('{"a": 1}\n[truncated...]', False),
        ("<a>\n<b>\n[truncated...]", True),
        ("plain words\n[truncated...]", True),
        ("[Redacted: 5 KB, Type: text/plain]", True),
        ('{"a": ', True),
        ("<html><hr></html>", False),
    ],
)
def test_a_body_is_cut_unless_it_is_all_there(body, is_cut):
    [exchange] = read(aws_fields(block(body))).exchanges
    assert exchange.is_response_cut == is_cut
    assert "[truncated" not in exchange.response_body


def test_chunks_are_joined_and_only_useful_headers_kept():
    headers = "Transfer-Encoding: chunked\nSet-Cookie: a=b\nX-Amz-Crc32: 1\nLocation: /next\n"
    log = request("/a", headers="Authorization: Bearer abc\nX-Amz-Target: A.B\n")
    [exchange] = read(log, response('5\n{"a":\n2\n1}\n0\n\n', headers=headers)).exchanges
    assert exchange.response_body == '{"a":1}'
    assert (exchange.request_headers, exchange.response_headers) == ({"x-amz-target": "A.B"}, {"location": "/next"})


def test_a_line_that_terraform_logged_in_pieces_is_one_line():
    body = json.dumps({"a": "b" * 100_000})
    [exchange] = read(request("/a"), response(f"{body[: entries.PIECE]}\n{body[entries.PIECE :]}")).exchanges
    assert exchange.response_body == body


def test_lines_of_others_within_an_entry_are_no_part_of_it():
    others = core("Starting graph walk") + "example_thing.a: Creating...\n" + prefixed("x", plugin="other_v1.0.0")
    recording = read(request("/a"), others.join(response({"a": 1}).splitlines(keepends=True)))
    assert answers(recording) == [("GET /a", 200, '{"a":1}', False)]
    assert recording.releases == {"example": "1.2.3", "other": "1.0.0"}


def test_answers_go_to_the_requests_that_they_name():
    recording = read(
        request("/networks/main"),
        request("/subnets/main"),
        request("/disks", '{"name": "data"}', "POST"),
        request("/buckets/gone"),
        response({"error": "No bucket gone"}, 404),
        response({"name": "operation-1", "targetLink": "https://example.com/disks/data"}),
        response({"name": "main", "selfLink": "https://example.com/subnets/main"}),
        response({"name": "main", "selfLink": "https://example.com/networks/main"}),
    )
    words = ["/networks/", "/subnets/", "operation-1", "No bucket"]
    assert all(word in it.response_body for word, it in zip(words, recording.exchanges, strict=True))
    assert not any(it.is_guessed for it in recording.exchanges)


@pytest.mark.parametrize(
    ("targets", "bodies", "guessed"),
    [
        (["/a", "/b"], ["[1]", "[2]"], [True, True]),
        (["/a", "/b"], ["[1]"], [True, False]),
        (["/a", "/a"], ["[1]", "[2]"], [False, False]),
        (["/a", "/b"], ["[1]", "[1]"], [False, False]),
        (["/a"], ["[1]", "[2]"], [True]),
    ],
)
def test_a_pairing_is_a_guess_when_another_would_give_another_answer(targets, bodies, guessed):
    recording = read(*map(request, targets), *map(response, bodies))
    assert [it.is_guessed for it in recording.exchanges] == guessed


def test_a_request_that_was_never_answered_does_not_take_a_much_later_answer():
    later = "2026-01-02T03:14:05.000Z"
    recording = read(request("/lost"), request("/b", time=later), response(time=later.replace("05.0", "05.2")))
    assert answers(recording) == [("GET /lost", None, "", False), ("GET /b", 200, "{}", False)]
    assert recording.exchanges[1].milliseconds == 200


def test_one_provider_does_not_answer_for_another():
    other = {"plugin": "other_v1.0.0"}
    recording = read(request("/a"), request("/b", **other), response("[2]", **other), response("[1]"))
    assert answers(recording) == [("GET /a", 200, "[1]", False), ("GET /b", 200, "[2]", False)]


@pytest.mark.parametrize(("second", "is_guessed"), [("[22]", False), ("[2]", True)])
def test_a_body_that_is_logged_apart_is_known_by_its_length(second, is_guessed):
    sent = aws_request("A", "") + aws_request("B", "")
    recording = read(sent, aws_response("A", "[1]"), aws_response("B", second), aws_body("[1]"), aws_body(second))
    assert [it.is_guessed for it in recording.exchanges] == [is_guessed, is_guessed]
    assert is_guessed or [it.response_body for it in recording.exchanges] == ["[1]", second]


APPLY = """
Terraform will perform the following actions:

  # example_thing.new will be created
  + resource "example_thing" "new" {
      + name = "fresh"
    }

Plan: 1 to add, 0 to change, 0 to destroy.
example_thing.new: Creating...
example_thing.new: Creation complete after 1s [id=things/1]
module.m["a"].example_thing.old[0]: Refreshing state... [id=things/[2]]
example_thing.found: Importing from ID "things/3"...
"""


def test_each_command_has_its_own_resources_plan_and_exchanges():
    failure = "\nError: it broke\n\n  with example_thing.new,\n"
    recording = read(
        *(start("init"), start("-chdir=plan", "apply"), APPLY, request("/a"), core("x"), failure),
        *(start("plan"), request("/b"), response(), core("x"), "No changes. Your infrastructure matches.\n"),
    )
    apply, plan = recording.commands
    assert [(it.command, it.status) for it in recording.exchanges] == [(0, None), (1, 200)]
    assert (apply.action, apply.plan_is_empty, plan.action, plan.plan_is_empty) == ("apply", False, "plan", True)
    assert apply.resources == (
        Logged("example_thing.new", "things/1", False),
        Logged('module.m["a"].example_thing.old[0]', "things/[2]", True),
        Logged("example_thing.found", "things/3", False),
    )
    assert [str(it) for it in apply.changes[0].differences] == ['+ name = "fresh"']
    assert [(it.summary, it.resource) for it in apply.errors] == [("it broke", "example_thing")]


def test_a_log_without_what_was_printed_still_tells_the_resources_and_the_failure():
    [command] = read(
        core('ReferenceTransformer: "example_thing.a" references: []'),
        core('ReferenceTransformer: "var.name" references: []'),
        core('Resource instance state not found for node "example_thing.b[0]", instance example_thing.b[0]'),
        core('ReferenceTransformer: "example_thing.b" references: []'),
        request("/a"),
        prefixed("panic: nil map\n\ngoroutine 1 [running]:\nexample.com/provider.flattenThing(0x0)"),
        core('vertex "example_thing.a" error: Plugin did not respond', "ERROR"),
    ).commands
    assert command.resources == (Logged("example_thing.a"), Logged("example_thing.b[0]", existed=False))
    assert (command.panic.message, command.panic.frames) == ("nil map", ("example.com/provider.flattenThing",))
    assert command.errors[0].summary == "Plugin did not respond"


@pytest.mark.parametrize(("limit", "value"), [("MOST_EXCHANGES", 4), ("MOST_CHARACTERS", 100)])
def test_beyond_the_limits_the_sign_in_and_the_end_are_kept(monkeypatch, limit, value):
    monkeypatch.setattr(kept, limit, value)
    recording = read(*(request(target) + response() for target in ["/userinfo", *(f"/{n}" for n in range(10, 30))]))
    assert [name_of(it) for it in recording.exchanges] == ["GET /userinfo", "GET /27", "GET /28", "GET /29"]
    assert recording.left_out == 17


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "not a Terraform debug log"),
        ('resource "a_b" "c" {}\n\0\1', "not a Terraform debug log"),
        (start("plan"), "at level INFO"),
        (start("init") + core("x"), "no provider wrote"),
        (start("plan") + prefixed("x"), "before any API call"),
        (prefixed("x", plugin="linode_v2.9.2"), "TF_LOG_PROVIDER_LINODE_REQUESTS"),
    ],
)
def test_a_file_of_no_use_is_told_why_and_how_to_record_one(text, said):
    with pytest.raises(BadInput, match=said) as refusal:
        read(text)
    assert HOW_TO_RECORD in str(refusal.value)


def test_the_command_for_an_apply_leaves_its_question_on_the_terminal():
    assert how_to_record("apply", "opentofu") == "TF_LOG=DEBUG tofu apply -parallelism=1 -no-color 2>&1 | tee debug.log"


def test_only_a_whole_exchange_that_the_reporter_pasted_is_a_recording():
    pasted = f"```\n{request('/a')}{response({'password': 'q7Zr2Lw9Xk4'})}```"

    def recording(author, body, **more):
        return read_report(Thread("It fails", (Post("ann", "Help"), Post(author, body)), **more)).claim.recording

    [exchange] = recording("ann", pasted).exchanges
    assert json.loads(exchange.response_body)["password"].startswith("TfreproMasked")
    assert recording("bob", pasted) is None
    assert recording("ann", f"```\n{request('/a')}{TIME}\n```") is None
    linked = replace(read(request("/b")), left_out=1)
    assert recording("ann", pasted, recording=linked) == linked


def test_the_question_for_a_log_gives_the_commands():
    thread = Thread("Crash", (Post("ann", "```\npanic: nil map\n```"),), log_fault="It is no log.")
    report = read_report(thread, Given(requires_log=True))
    assert HOW_TO_RECORD in report.missing[-1]
    assert "remove secrets" in report.missing[-1]
    assert report.log_fault == "It is no log."
