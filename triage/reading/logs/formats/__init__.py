"""The ways in which providers log HTTP. Each module has a `read` that gives the message in an entry, or None."""

from collections.abc import Callable

from triage.reading.logs.entries import Entry
from triage.reading.logs.formats import arrows, aws_dumps, aws_fields, azure, azuread, dumps, sdk_fields
from triage.reading.logs.messages import Message

FORMATS: tuple[Callable[[Entry], Message | None], ...] = (
    aws_fields.read,
    aws_dumps.read,
    sdk_fields.read,
    azure.read,
    azuread.read,
    arrows.read,
    dumps.read,
)


def message_in(entry: Entry) -> Message | None:
    return next(filter(None, (read(entry) for read in FORMATS)), None)
