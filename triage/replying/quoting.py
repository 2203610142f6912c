"""Puts text from a report into GitHub's Markdown, where it can mention nobody, link nowhere and become no markup."""

import re

from reproductions.engine.model.text import clean
from triage.reading.secrets import masked

_WORD = re.compile(r"""([("']*)(?:`([^`]+)`(?=[.,;:?!)"']*(?:\s|$))|(\S+?))([.,;:?!)"']*)(?=\s|$)""")
_PLAIN = re.compile(r"""(?!.*(?:www\.|gh-\d|\w:\w))[a-z0-9.,;:?'"()%-]+""", re.ASCII | re.IGNORECASE)


def _cut(text: str, most: int) -> str:
    """Masks the text and then shortens it, since half of a secret would not be recognised."""
    [text] = masked([clean(text)])
    return text if len(text) <= most else text[:most] + "…"


def inline(text: str, most: int = 600) -> str:
    """The text with every word that is not plain in a code span, where GitHub does nothing with it."""

    def quoted(word: re.Match[str]) -> str:
        before, code, bare, after = word.groups()
        if bare and _PLAIN.fullmatch(bare):
            return word[0]
        inside = (code or bare).replace("`", "'")
        return f"{before}`{inside}`{after}"

    return " ".join(map(quoted, _WORD.finditer(" ".join(_cut(text, most).split()))))


def code(text: str, most: int = 200) -> str:
    """All of it as one code span."""
    inside = " ".join(_cut(text, most).replace("`", "'").split())
    return f"`{inside}`" if inside else ""


def fenced(text: str, most: int, language: str = "text") -> str:
    text = _cut(text, most).strip("\n")
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"
