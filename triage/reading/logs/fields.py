"""The `name=value` fields that follow a structured entry's message.

Terraform does not write them to be read back. It never escapes a backslash, and older versions do not escape quotes.
"""

import re

from triage.reading.logs.entries import Entry

_NAME = r"[@\w.-]{1,200}+"
_QUOTED = r'"(?:[^"\\\n]++|\\"?)*+"'
# Where quotes are not escaped, a value ends before a name that no XML attribute has.
_NEXT = r"(?: |\n  )(?:@\w{1,20}|(?:tf_|(?:http|aws|net|rpc)\.)[\w.]{1,200}|timestamp|[A-Z][\w-]{1,60})="
_FIELD = re.compile(
    rf"(?<!\S)(?P<name>{_NAME})=(?:(?P<block>(?:\n  \|.*+)++)|(?P<quoted>{_QUOTED})(?=\s+{_NAME}=|\s*\Z)"
    rf'|"(?P<raw>(?s:.*?))(?:"(?={_NEXT})|"?\Z)|(?P<bare>\S*+))'
)
_TRAILER = re.compile(rf":(?= {_NAME}=)(?=.* (?:timestamp|tf_req_id)=)(?: {_NAME}=(?:{_QUOTED}|\S*+))++$")
_LAYOUT = re.compile(r"\\r$|^(?: |\\t)++", re.MULTILINE)


def fields_of(entry: Entry) -> dict[str, str]:
    if entry.fields is not None:
        return entry.fields
    return {found["name"]: _value(found) for found in _FIELD.finditer(entry.text)}


def message_of(entry: Entry) -> str:
    """Its text without the fields."""
    return entry.text[: trailer.start()] if (trailer := _trailer(entry)) else entry.text


def operation_of(entry: Entry) -> tuple[str, str]:
    """The id of what Terraform asked of the provider, and the resource type, where they follow a message."""
    trailer = _trailer(entry)
    fields = entry.fields or {it["name"]: _value(it) for it in _FIELD.finditer(trailer[0] if trailer else "")}
    return fields.get("tf_req_id", ""), resource_in(fields)


def resource_in(fields: dict[str, str]) -> str:
    return fields.get("tf_resource_type") or fields.get("tf_data_source_type", "")


def _trailer(entry: Entry) -> re.Match[str] | None:
    return _TRAILER.search(entry.text, max(0, len(entry.text) - 1500)) if entry.is_whole else None


def _value(found: re.Match[str]) -> str:
    if block := found["block"]:
        text = "\n".join(line[4:] for line in block[1:].split("\n"))
    elif quoted := found["quoted"]:
        text = quoted[1:-1].replace('\\"', '"')
    else:
        return found["raw"] or found["bare"] or ""
    # Tabs and returns are escaped, and look like JSON's own escapes except at the ends of a line.
    return _LAYOUT.sub(lambda it: it[0].replace("\\t", "\t").replace("\\r", "\r"), text)
