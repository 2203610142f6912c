"""Wire dumps under the plugin SDK's banner, as google and many others have them, or bare."""

import re

from triage.reading.logs.entries import Entry
from triage.reading.logs.fields import message_of, operation_of
from triage.reading.logs.messages import Message, from_dump

_START = re.compile(r"(?:.{0,200}\n){0,5}?(?:[A-Z]{3,7} \S+ HTTP/\d|HTTP/[\d.]+ \d{3}\b)")


def read(entry: Entry) -> Message | None:
    if not _START.match(entry.text):
        return None
    if message := from_dump(message_of(entry), entry.is_cut):
        message.key, message.resource = operation_of(entry)
    return message
