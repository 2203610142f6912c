"""A Secret's data in each form in which the provider logs it, and Cloudflare's new tokens."""

import base64
import json

import pytest

from tests.builders import VALUE
from tests.reading.logs import aws_fields, core, read, request, response
from tests.reading.test_log_secrets import as_json_log, scrub
from triage.reading.secrets import masked

ENCODED = base64.b64encode(VALUE.encode()).decode()
IN_HEX, IN_DECIMAL = ", ".join(map(hex, VALUE.encode())), " ".join(map(str, VALUE.encode()))
PATH = "/api/v1/namespaces/default/secrets/app"
APPLIED = json.dumps({"data": {"a": ENCODED}, "kind": "Secret"}) + "\n"
PROTOBUF = rf"k8s\x00\n\f\n\x02v1\x12\x06Secret\x12H\n\x05\n\x03app\x12\x1d\n\x01a\x12\x18{VALUE}\x1a\x00\"\x00"


def field(body):
    """Its quotes are escaped, and its backslashes are not."""
    return aws_fields(' http.response.body="{}"'.format(json.dumps(body).replace('"', '\\"')))


LOGS = {
    "answer": request(PATH) + response({"kind": "Secret", "data": {"tls.key": ENCODED}}),
    "list": request("/a") + response({"kind": "SecretList", "items": [{"data": {"a": ENCODED}}]}),
    "applied": request("/a") + response({"metadata": {"annotations": {"last-applied-configuration": APPLIED}}}),
    "applied in a field": field({"metadata": {"annotations": {"last-applied-configuration": APPLIED}}}),
    "lines in a field": field({"kind": "Secret", "stringData": {"a": f'first\n"second"\n{VALUE}\n'}}),
    "merge patch": request(PATH, json.dumps({"data": {"a": ENCODED}}), "PATCH") + response(),
    "JSON patch": request(PATH, json.dumps([{"op": "add", "path": "/data/a", "value": ENCODED}]), "PATCH") + response(),
    "Go bytes": core(f'Creating: v1.Secret{{Data:map[string][]uint8{{"a":[]uint8{{{IN_HEX}}}}}, Type:"Opaque"}}'),
    "Go's short form": core(f"Received: &Secret{{Data:map[string][]byte{{a: [{IN_DECIMAL}],}},Type:Opaque,}}"),
    "protobuf": aws_fields(f' http.response.body="{PROTOBUF}"'),
    "API token": request("/user/tokens", "{}", "POST") + response({"result": {"value": VALUE}, "success": True}),
    "tunnel token": request("/cfd_tunnel/a/token") + response({"result": f"{ENCODED}Ab1c", "success": True}),
}


@pytest.mark.parametrize("log", LOGS.values(), ids=LOGS)
def test_it_is_in_no_scrubbed_log_or_recording(log):
    log = request("/first") + response({}) + log
    kept = scrub(log) + repr(read(log)) + scrub(as_json_log(log))
    assert [it for it in (VALUE, ENCODED, IN_HEX, IN_DECIMAL) if it in kept] == []
    assert scrub(scrub(log)) == scrub(log)


def test_bytes_that_were_found_as_base64_go_from_any_other_line():
    assert IN_HEX not in masked([LOGS["answer"] + core(f"Flattening []uint8{{{IN_HEX}}}")])[0]


def test_a_config_map_is_left():
    log = request("/api/v1/configmaps/a") + response({"kind": "ConfigMap", "data": {"a": ENCODED}})
    assert scrub(log) == log


def test_a_patch_is_known_by_the_path_in_another_field():
    assert ENCODED not in scrub(
        core(f'Sending: tf_http_req_body="{{\\"data\\":{{\\"a\\":\\"{ENCODED}\\"}}}}" uri={PATH}')
    )
