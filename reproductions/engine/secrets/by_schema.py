"""Masks what a release's own schema marks as sensitive, which the reader cannot know of every provider."""

import re
from collections.abc import Iterator
from typing import Any

DEEPEST = 8  # some schemas nest all but endlessly
# Some providers mark these too. They open nothing, and a mask would not pass their validators.
_ORDINARY = re.compile(r"(?:^|_)(?<!^secret_)(?:id|names?|username|user|type|mode|fingerprint)(?:_wo)?$")


def sensitive_paths(block: dict[str, Any], depth: int = DEEPEST) -> Iterator[tuple[str, ...]]:
    inner = {name: it["block"] for name, it in block.get("block_types", {}).items()}
    for name, attribute in block.get("attributes", {}).items():
        if attribute.get("sensitive") or attribute.get("write_only"):
            yield from [] if _ORDINARY.search(name) else [(name,)]
        elif "nested_type" in attribute:
            inner[name] = attribute["nested_type"]
    for name, nested in inner.items() if depth else ():
        yield from ((name, *path) for path in sensitive_paths(nested, depth - 1))
