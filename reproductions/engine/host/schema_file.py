"""A schema on disk. A report needs a few of its thousands of types, so each is decoded only when it is asked for."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from reproductions.engine.host.files import read_json, remember
from reproductions.engine.model.toolchain import Schema


class _Section(Mapping[str, Any]):
    def __init__(self, encoded: dict[str, str]) -> None:
        self._encoded = encoded
        self._decoded: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name not in self._decoded:
            self._decoded[name] = json.loads(self._encoded[name])
        return self._decoded[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._encoded)

    def __len__(self) -> int:
        return len(self._encoded)


def save(schema: Schema, path: Path) -> None:
    encoded = {
        section: {name: json.dumps(it, separators=(",", ":")) for name, it in entries.items()}
        for section, entries in schema.items()
    }
    remember(path, json.dumps(encoded))


def load(path: Path) -> Schema | None:
    sections = read_json(path)
    return {name: _Section(entries) for name, entries in sections.items()} if sections else None
