"""azurerm: wire dumps, of which the response names its request's URL."""

import re
from urllib.parse import unquote

from triage.reading.logs.entries import Entry
from triage.reading.logs.fields import message_of
from triage.reading.logs.messages import Message, from_dump

_BANNER = re.compile(r"Azure\w{0,10} (?:Request:|Response for (?P<url>\S+):) *\r?\n")


def read(entry: Entry) -> Message | None:
    if not (banner := _BANNER.match(entry.text)):
        return None
    if message := from_dump(message_of(entry), entry.is_cut):
        message.key = unquote(banner["url"] or message.url).lower().partition("://")[2].replace(":443/", "/")
    return message
