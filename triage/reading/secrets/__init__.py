"""Masks the secrets that people paste. It is done first, so nothing that is stored, run or shown holds one."""

from collections.abc import Sequence

from reproductions.engine.secrets.masks import MASK, Masks
from triage.reading.secrets.finding import secrets_in

__all__ = ["MASK", "masked"]

MOST_PASSES = 4


def masked(texts: Sequence[str]) -> list[str]:
    """Masks the texts together, since one may declare as sensitive, or repeat, what another holds."""
    results = list(texts)
    for _ in range(MOST_PASSES):  # a mask can change how what is around it reads
        masks, before = Masks(results), results
        hidden = [masks.hide(text, spans) for text, spans in zip(results, secrets_in(results), strict=True)]
        if (results := [masks.chase(text) for text in hidden]) == before:
            break
    return results
