"""A story's undeclared values, as the report hints that they were: null, empty, or unknown until apply."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

from reproductions.engine.drafts.draft import OURS, Placeholder
from reproductions.engine.drafts.edits import written
from reproductions.engine.drafts.proposal import Story
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.terraform.hcl.references import INPUTS, Reference

_KINDS = {'["': ["list"], "{ ": ["map"]}  # by how a placeholder starts


def variants(story: Story, claim: Claim, symptom: Symptom) -> Iterator[Story]:
    """The hinted ones, and last the story as it is."""
    draft, said = story.tested, f"{claim.prose}\n{symptom.text}"
    ours = {it.text: it for block in draft.subjects for it in draft.invented_behind(block) if it.names[0] != OURS}
    inputs = [it for it in ours.values() if it.names[0] in INPUTS]
    triggers: list[dict[str, Placeholder]] = []
    for word in ("null", "empty"):
        hinted = [it.text for it in inputs if _is_said(word, it, f"{said}\n{draft.text}")]
        kinds = {text: _KINDS.get(draft.placeholders[text].value[:2], "string") for text in hinted}
        triggers.append({text: Placeholder(written(word, kind), "trigger") for text, kind in kinds.items()})
    if symptom.is_failure and re.search(r"(?i)final plan|unknown|known (?:after|until)", said):
        computed = [text for text, it in ours.items() if it not in inputs] or list(ours)
        triggers.append({text: replace(draft.placeholders[text], deferred=True) for text in computed})
    for trigger in filter(None, triggers):
        variant = replace(deepcopy(story), stated=False)
        variant.tested.placeholders |= trigger
        yield variant
    yield story


def _is_said(word: str, reference: Reference, text: str) -> bool:
    name = "|".join(map(re.escape, (reference.names[-1], reference.argument.name)))
    return bool(re.search(rf"(?i)\b(?:{name})\b[^.\n]{{0,60}}\b{word}\b|\b{word}\b[^.\n]{{0,20}}\b(?:{name})\b", text))
