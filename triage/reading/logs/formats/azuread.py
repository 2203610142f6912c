"""azuread: wire dumps between two rules, under the id that a request and its response share."""

import re

from triage.reading.logs.entries import Entry
from triage.reading.logs.fields import message_of
from triage.reading.logs.messages import Message, from_dump

_BANNER = re.compile(r"=++ Begin .{1,40} (?:Request|Response) =++\n(?:.*+\n)?Request ID: (?P<id>\S+)")


def read(entry: Entry) -> Message | None:
    if not (banner := _BANNER.match(entry.text)):
        return None
    if message := from_dump(message_of(entry), entry.is_cut):
        message.key = banner["id"]
    return message
