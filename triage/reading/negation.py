"""Whether a phrase is said, and not denied or asked."""

import re
from collections.abc import Iterator

_DENIAL = re.compile(r"(?i)(?:\b(?:not|never|no longer|cannot|unable to|stopped|nor|isnt|doesnt|dont)|n['’]t)\b")
_NEAR = 24


def affirmed(pattern: str | re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """Yields the matches that are neither denied just before, in their clause, nor asked as a question."""
    for match in re.finditer(pattern, text):
        before = re.split(r"[,;:!\n]|\. | but ", text[max(0, match.start() - _NEAR) : match.start()])[-1]
        is_asked = re.match(r"(?:[^.!\n?]|\.\d){0,80}\?", text[match.end() : match.end() + 170])
        if not _DENIAL.search(before) and not is_asked:
            yield match


def says(pattern: str | re.Pattern[str], text: str) -> bool:
    return next(affirmed(pattern, text), None) is not None
