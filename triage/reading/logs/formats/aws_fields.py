"""aws from late 4.x on: `HTTP Request Sent` and `HTTP Response Received`, with fields in any order."""

from triage.reading.logs.entries import Entry
from triage.reading.logs.fields import fields_of, resource_in
from triage.reading.logs.messages import Message, number_in


def read(entry: Entry) -> Message | None:
    if not entry.text.startswith(("HTTP Request Sent", "HTTP Response Received")):
        return None
    fields = fields_of(entry)
    if entry.text.startswith("HTTP Request"):
        message = Message("request", fields.get("http.method", ""), fields.get("http.url", ""))
    else:
        message = Message("response", status=number_in(fields.get("http.status_code")))
        message.milliseconds = number_in(fields.get("http.duration"))
    prefix = f"http.{message.kind}.header."
    headers = {name.removeprefix(prefix): value for name, value in fields.items() if name.startswith(prefix)}
    message.headers = {name.replace("_", "-"): value for name, value in headers.items()}
    if length := fields.get(f"http.{message.kind}_content_length"):
        message.headers["content-length"] = length
    message.body = fields.get(f"http.{message.kind}.body", "")
    message.operation = fields.get("rpc.method", "").rpartition("/")[2] or fields.get("aws.operation", "")
    message.resource = resource_in(fields)
    message.key = f"{fields.get('tf_req_id', '')} {message.operation}"
    message.is_cut = entry.is_cut
    return message if message.status or (message.method and message.url) else None
