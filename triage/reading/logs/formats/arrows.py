"""cloudflare 5: a first line, headers after `> ` or `< `, and the body. A request has no host or query."""

import re

from triage.reading.logs.entries import Entry
from triage.reading.logs.fields import message_of, operation_of
from triage.reading.logs.messages import Message, from_dump

_HEAD = re.compile(
    r"\s{0,4}(?:[<>] )?(?P<first>[A-Z]{3,7} \S+ HTTP/.*|HTTP/\d.*)\n(?P<headers>(?:[<>] .*+\n?)++)(?:[<>]\n)?"
)


def read(entry: Entry) -> Message | None:
    if "HTTP/" not in entry.text[:4000] or not (head := _HEAD.match(text := message_of(entry))):
        return None
    headers = "\n".join(line[2:] for line in head["headers"].splitlines())
    if message := from_dump(f"{head['first']}\n{headers}\n\n{text[head.end() :]}", entry.is_cut):
        message.key, message.resource = operation_of(entry)
    return message
