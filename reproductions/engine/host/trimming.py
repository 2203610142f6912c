"""Cuts a provider's schema, as encoded protobuf, down to the types that are used. The guest imports this."""

from collections.abc import Collection, Iterator

_VARINT, _DELIMITED = 0, 2
_EMPTY_SCHEMA = b"\x12\x02\x12\x00"  # a map entry's value: a schema with a block that holds nothing
# By the plugin protocol's method: the reply's fields that are maps by type name, and what an unused entry becomes.
# Resources, data sources and ephemeral resources keep their names, from which Terraform suggests "did you mean".
_SCHEMA: dict[int, bytes | None] = {2: _EMPTY_SCHEMA, 3: _EMPTY_SCHEMA, 8: _EMPTY_SCHEMA, 9: None, 11: None}
_IDENTITIES: dict[int, bytes | None] = {1: None}
MAPS = {"GetSchema": _SCHEMA, "GetProviderSchema": _SCHEMA, "GetResourceIdentitySchemas": _IDENTITIES}


class Reply:
    """A provider's schema reply, split once and put together again for each configuration."""

    def __init__(self, method: str, message: bytes) -> None:
        self.parts: list[tuple[str, bytes, bytes]] = []  # a type's name, its field, and what stands in for that
        for number, field, entry in _fields(message):
            if number not in MAPS[method]:
                self.parts.append(("", field, field))
                continue
            key, name = next((field, value) for number, field, value in _fields(entry) if number == 1)
            empty = MAPS[method][number]
            self.parts.append((name.decode(), field, _field(number, key + empty) if empty else b""))

    def trimmed(self, names: Collection[str]) -> bytes:
        return b"".join(field if name in names else stand_in for name, field, stand_in in self.parts)


def _fields(message: bytes) -> Iterator[tuple[int, bytes, bytes]]:
    """The number, the whole bytes and the content of each field of a protobuf message."""
    end = 0
    while (start := end) < len(message):
        tag, at = _read_varint(message, start)
        if tag & 7 not in (_VARINT, _DELIMITED):
            raise ValueError(f"A schema has no field of wire type {tag & 7}.")
        value, at = _read_varint(message, at)
        end = at + value * (tag & 7 == _DELIMITED)
        yield tag >> 3, message[start:end], message[at:end]


def _field(number: int, content: bytes) -> bytes:
    return _varint(number << 3 | _DELIMITED) + _varint(len(content)) + content


def _read_varint(message: bytes, at: int) -> tuple[int, int]:
    value = shift = 0
    while message[at] & 0x80:
        value, shift, at = value | (message[at] & 0x7F) << shift, shift + 7, at + 1
    return value | message[at] << shift, at + 1


def _varint(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _varint(value >> 7)
