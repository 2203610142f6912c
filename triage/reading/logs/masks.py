"""Numbered stand-ins for a log's secrets. They are valid in JSON, XML, forms and URLs, so requests still match."""

import re
from collections import Counter

from reproductions.engine.secrets.literals import ENCODED
from reproductions.engine.secrets.masks import joined, line_ends
from reproductions.engine.secrets.spellings import Chase, plain
from reproductions.engine.terraform.messages import LOG_MASK
from triage.reading.logs.leaks import secrets_in

LOG_MASKED = re.compile(LOG_MASK.partition("{")[0] + r"(\d{7})")


class LogMasks:
    """Every text goes through `hide`, and then, once all secrets are known, through `chase`."""

    def __init__(self) -> None:
        self.kinds: Counter[str] = Counter()  # of distinct secrets
        self._masks: dict[int, str] = {}  # by the secret's hash
        self._chase = Chase()
        self._taken: set[int] = set()
        self._last = 0

    def reserve(self, text: str) -> None:
        """Notes the masks that a scrubbed log has already, so that no other secret gets their numbers."""
        self._taken.update(map(int, LOG_MASKED.findall(text)))

    def hide(self, text: str) -> str:
        """Masks what its shape or its surroundings give away."""
        parts, at = [], 0
        for start, end, kind, _ in joined(secrets_in(text)):
            if not LOG_MASKED.fullmatch(value := text[start:end].strip()):
                parts += [text[at:start], self._learn(value, kind), line_ends(text[start:end])]
                at = end
        return "".join([*parts, text[at:]])

    def chase(self, text: str) -> str:
        """Masks the same secrets where nothing marks them, as in an error's message."""
        return self._chase.masked(text, lambda encoded: self._mask(encoded, ENCODED))

    def _learn(self, written: str, kind: str) -> str:
        mask = self._mask(written, kind)
        if kind != "signature":  # each request has one of its own
            self._chase.add(written, mask, kind)
        return mask

    def _mask(self, written: str, kind: str) -> str:
        key = hash(plain(written))
        if key not in self._masks:
            self._last += 1
            while self._last in self._taken:
                self._last += 1
            self._masks[key] = LOG_MASK.format(self._last)
            self.kinds["secret" if kind == ENCODED else kind] += 1
        return self._masks[key]
