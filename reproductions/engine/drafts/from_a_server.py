"""Completion from what a real server answered."""

import re
from dataclasses import replace
from difflib import SequenceMatcher

from reproductions.engine.drafts.dependencies import usual_body
from reproductions.engine.drafts.draft import Draft, Placeholder
from reproductions.engine.model.assumptions import Completed, Dropped
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform import values
from reproductions.engine.terraform.error_match import same_error
from reproductions.engine.terraform.hcl.scan import quoted
from reproductions.engine.terraform.hcl.tree import Edit, Item, addition, marked, replacement, walk
from reproductions.engine.terraform.leanings import is_leaning

_NAME, _MOST_WORDS = re.compile(r"\w(?:[\w.-]{0,250}\w)?"), 500
_HIDDEN = re.compile(r'"[^"$\\]*(?:[ <*\[]|\.\.\.|XXX|REDACTED)[^"$\\]*"')


def fill_in(draft: Draft, resource: str) -> bool:
    """Adds the arguments that the profile's companion has. A schema can call optional what the server requires."""
    if draft.as_written:
        return False
    edits = []
    for block in (it for it in draft.items if it.resource == resource and it.address not in draft.companions):
        edits += _lacking(draft, block, usual_body(draft, block.address))
    return bool(edits) and draft.edit(edits)


def _lacking(draft: Draft, block: Item, usual: list[Item]) -> list[Edit]:
    edits, absent = [], [it for it in usual if not block.body.child(it.key)]
    for item in (it for it in usual if it.is_block):
        for own in (it for it in block.body.children if it.key == item.key and it.is_block):
            edits += _lacking(draft, own, item.children)
    if absent:
        draft.added |= {it.key: it.is_block for it in absent}
        draft.notes += [Completed.BLOCK(f"{block.place}.{it.key}", "the server requires it") for it in absent]
        lines = [marked("", "the server requires it"), *(it.text.replace(f"\n{it.indent}", "\n") for it in absent)]
        edits.append(addition(block.body, "\n".join(lines)))
    return edits


def replace_hidden_names(draft: Draft, error: Diagnostic) -> bool:
    """Puts placeholders in place of names such as "<namespace>" that the server refuses."""
    edits = []
    for item in [] if draft.as_written else walk(draft.items):
        is_a_name = item.resource and (item.key == "name" or is_leaning(item, draft.profile))
        if is_a_name and _HIDDEN.fullmatch(item.value) and item.value in error.message:
            invented = draft.invent(Placeholder(values.WORD), item.place)
            edits.append(replacement(item, invented, "the reporter's value failed"))
            draft.notes.append(Dropped.REPLACED(item.key, item.address, one_line(error.message)[:200]))
    return bool(edits) and draft.edit(edits)


def use_reported_names(draft: Draft, observed: Diagnostic, reported: Diagnostic) -> bool:
    """Takes the reported error's names, where it differs from ours only by names that we made up."""
    ours, theirs = (_NAME.findall(it.message)[:_MOST_WORDS] for it in (observed, reported))
    changes = SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes()
    replaced = ((ours[a:b], theirs[c:d]) for how, a, b, c, d in changes if how == "replace")
    names = {word: name for pair in replaced for word, name in zip(*pair, strict=False)}
    found = {
        reference: (word, names[word])
        for number, (reference, it) in enumerate(draft.placeholders.items())
        if (it.origin, it.value) == ("invented", values.WORD)
        if (word := values.filled("{word}", number, False)) in names
    }

    def renamed(text: str) -> str:
        for word, name in found.values():
            text = re.sub(rf"\b{word}\b", name, text)
        return text

    as_theirs = replace(observed, summary=renamed(observed.summary), detail=renamed(observed.detail))
    if not (found and same_error(reported, as_theirs)):
        return False
    draft.placeholders |= {reference: Placeholder(quoted(name), "reported") for reference, (_, name) in found.items()}
    return True
