"""The plugin SDK's logging transport: `tf_http_*` fields, and a field for each header."""

from triage.reading.logs.entries import Entry
from triage.reading.logs.fields import fields_of, resource_in
from triage.reading.logs.messages import Message, number_in


def read(entry: Entry) -> Message | None:
    if not entry.text.startswith(("Sending HTTP Request", "Received HTTP Response")):
        return None
    fields = fields_of(entry)
    headers = {name.lower(): value for name, value in fields.items() if name[:1].isupper()}
    if entry.text.startswith("Sending"):
        host, target = headers.get("host"), fields.get("tf_http_req_uri", "")
        url = f"https://{host}{target}" if host and target.startswith("/") else target
        message = Message("request", fields.get("tf_http_req_method", ""), url, body=fields.get("tf_http_req_body", ""))
    else:
        status = number_in(fields.get("tf_http_res_status_code"))
        message = Message("response", status=status, body=fields.get("tf_http_res_body", ""))
    message.headers, message.key, message.is_cut = headers, fields.get("tf_http_trans_id", ""), entry.is_cut
    message.resource = resource_in(fields)
    return message if message.status or (message.method and message.url) else None
