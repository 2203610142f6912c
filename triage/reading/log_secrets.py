"""Masks, in a log's text, the secrets that only an API's answers give away, wherever the log repeats them."""

from reproductions.engine.terraform.console_errors import LOG_LINE
from triage.reading.logs.masks import LOG_MASKED, LogMasks


def hidden(log: str) -> str:
    masks = LogMasks()
    masks.reserve(log)
    return masks.chase(masks.hide(log))


def hidden_as_leaks(text: str) -> str:
    """Masks the secrets of a pasted log with the thread's own masks, by which the page warns of a leak."""
    if not LOG_LINE.search(text):
        return text
    scrubbed = set(LOG_MASKED.findall(text))
    return LOG_MASKED.sub(lambda it: it[0] if it[1] in scrubbed else "<masked secret>", hidden(text))
