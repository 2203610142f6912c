"""Debug logs, written as Terraform and the providers write them."""

import io
import json
import re
from pathlib import Path

from triage.reading.logs import recording_in

RECORDED = Path(__file__).with_name("recorded")
TIME = "2026-01-02T03:04:05.000Z"
RULE = "-" * 53


def read(*parts):
    return recording_in(io.BytesIO("".join(parts).encode()))


def core(text, level="DEBUG"):
    return f"{TIME} [{level}] {text}\n"


def start(*arguments):
    words = ", ".join(map(json.dumps, ["terraform", *arguments]))
    return core("Terraform version: 1.9.0", "INFO") + core(f"CLI args: []string{{{words}}}", "INFO")


def prefixed(text, plugin="example_v1.2.3_x5", time=TIME):
    """The layout with a prefix on each line."""
    lines = text.replace("\r\n", "\n").split("\n")
    return "".join(f"{time} [DEBUG] provider.terraform-provider-{plugin}: {line}\n" for line in lines)


def whole(text, plugin="example_v1.2.3_x5"):
    """The layout with one prefix. The text ends where the last field goes."""
    return f"{TIME} [INFO]  provider.terraform-provider-{plugin}: {text} timestamp={TIME}\n"


def request(target, body="", method="GET", headers="", **how):
    dump = f"{method} {target} HTTP/1.1\r\nHost: api.example.com\r\n{headers}\r\n{body}"
    return prefixed(f"[DEBUG] Example API Request Details:\n---[ REQUEST ]---\n{dump}\n{RULE}", **how)


def response(body="{}", status=200, headers="", **how):
    body = body if isinstance(body, str) else json.dumps(body, indent=1)
    dump = f"HTTP/2.0 {status} Words\r\n{headers}\r\n{body}"
    return prefixed(f"[DEBUG] Example API Response Details:\n---[ RESPONSE ]---\n{dump}\n{RULE}", **how)


def aws_request(operation, body):
    dump = f"POST / HTTP/1.1\r\nHost: logs.amazonaws.com\r\n\r\n{body}"
    return whole(f"[DEBUG] [aws-sdk-go] DEBUG: Request logs/{operation} Details:\n---[ REQUEST ]---\n{dump}\n{RULE}:")


def aws_response(operation, body, status=200):
    """Without the body, which is an entry of its own."""
    dump = f"HTTP/1.1 {status} Words\r\nContent-Length: {len(body)}\r\n\r\n"
    return whole(f"[DEBUG] [aws-sdk-go] DEBUG: Response logs/{operation} Details:\n---[ RESPONSE ]---\n{dump}\n{RULE}:")


def aws_body(body):
    return whole(f"[DEBUG] [aws-sdk-go] {body}:")


def aws_fields(body_field, call="1"):
    common = f"tf_req_id={call} rpc.method=GetThing tf_resource_type=aws_thing"
    sent = whole(f"HTTP Request Sent: http.method=POST http.url=https://things.amazonaws.com/ {common}")
    return sent + whole(f"HTTP Response Received: http.status_code=200{body_field} http.duration=12 {common}")


def block(body):
    return "\n  http.response.body=\n" + "".join(f"  | {line}\n" for line in body.split("\n")) + "  "


def renumbered(recording):
    """The same for two recordings that differ only in which number each secret has."""
    numbers = {}
    return re.sub(r"TfreproMasked\d+", lambda it: f"<{numbers.setdefault(it[0], len(numbers))}>", repr(recording))
