"""The one way by which text gets into the database, whether it came from GitHub or a person typed it."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from triage.reading import log_secrets
from triage.reading.secrets import masked


def masked_together(texts: Sequence[str]) -> list[str]:
    return [log_secrets.hidden_as_leaks(it) for it in masked(texts)]


def masked_document(document: Any) -> Any:
    """A text, or all the texts in a JSON document."""
    texts: list[str] = []
    _mapped(document, texts.append)
    # The whole goes along, since a key can tell that its value is a secret.
    results = iter(masked_together([*texts, "" if isinstance(document, str) else json.dumps(document)]))
    return _mapped(document, lambda _: next(results))


def _mapped(value: Any, change: Callable[[str], Any]) -> Any:
    if isinstance(value, dict):
        return {key: _mapped(it, change) for key, it in value.items()}
    if isinstance(value, list | tuple):
        return [_mapped(it, change) for it in value]
    return change(value) if isinstance(value, str) else value
