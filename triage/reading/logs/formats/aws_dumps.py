"""aws up to 4.x: wire dumps. Version 1 of the SDK logs a response's body as an entry of its own."""

import re
from urllib.parse import parse_qs

from triage.reading.logs.entries import Entry
from triage.reading.logs.fields import message_of
from triage.reading.logs.messages import Message, from_dump

_FIRST_SDK = re.compile(
    r"\[aws-sdk-go\] ?(?:DEBUG: (?:Request|Response) (?P<call>[^/\n]+/(?P<operation>\w+)) Details:)?"
)
_SECOND_SDK = re.compile(r"\[aws-sdk-go-v2\] (?:Request|Response)\n")


def read(entry: Entry) -> Message | None:
    if _SECOND_SDK.match(entry.text):
        if message := from_dump(message_of(entry), entry.is_cut):
            action = parse_qs(message.body[:200]).get("Action", [""])[0]
            message.operation = message.headers.get("x-amz-target", "").rpartition(".")[2] or action
            message.key = "aws-sdk-go-v2"
        return message
    if not (banner := _FIRST_SDK.match(entry.text)):
        return None
    text = message_of(entry)[banner.end() :]
    if not banner["call"]:
        return None if text.startswith(("DEBUG", "ERROR")) else Message("body", body=text, is_cut=entry.is_cut)
    if message := from_dump(text, entry.is_cut):
        message.key, message.operation = banner["call"], banner["operation"]
        message.awaits_body = message.kind == "response" and not message.body
    return message
