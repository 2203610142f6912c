"""Output that was copied from a page's source, a mail or a CI log, with HTML entities in place of its characters."""

import html
import re
from dataclasses import replace

from triage.reading.passage import Passage

_ENTITY = re.compile(r"&(?:quot|apos|lt|gt|amp|#0?3[49]|#x2[27]);")


def unescaped(passage: Passage) -> Passage:
    parts = [passage.text] if passage.fenced else passage.text.split("\n\n")
    plain = (_ENTITY.sub(lambda it: html.unescape(it[0]), part) if _is_escaped(part) else part for part in parts)
    return replace(passage, text="\n\n".join(plain))


def _is_escaped(text: str) -> bool:
    """Whether the text is HTML-escaped. Beside the character itself, an entity is a part of a value."""
    has_quotes = re.search(r"&(?:quot|#0?3[49]|#x2[27]);", text) and '"' not in text
    return bool(has_quotes or (re.search(r"(?m)^ *[-+~] .* -&gt; ", text[:20_000]) and ">" not in text))
