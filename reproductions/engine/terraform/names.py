"""Which arguments the reader's mentions are of."""

import re
from collections.abc import Iterable

from reproductions.engine.model.claim import Claim, Mention, Symptom
from reproductions.engine.model.printed import Path


def resolve(mentions: Iterable[Mention], names: Iterable[str]) -> list[str]:
    """The names that are mentioned. "subnet id" is a mention of subnet_ids."""
    spellings = {_spelling(mention.name) for mention in mentions}
    return [name for name in dict.fromkeys(names) if _spelling(name) in spellings]


def _spelling(name: str) -> str:
    return name.lower().replace("_", "").replace("-", "").removesuffix("s")


def blamed_paths(claim: Claim, symptom: Symptom, names: Iterable[str]) -> list[Path]:
    """The attributes that a maintainer names, or else those of the names that are in the title or written as code."""
    if symptom.attributes:
        return [tuple(name.split(".")) for name in symptom.attributes]
    marked = (mention for mention in claim.mentions if mention.is_code or mention.in_title)
    return [(name,) for name in resolve(marked, names)]


def words_in(text: str) -> list[str]:
    """Returns its words in lower case. A name such as ClusterNotFound or resourceDBInstance is several."""
    return [it.lower() for it in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", text[:20_000])]
