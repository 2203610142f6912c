"""Completion from Terraform's diagnostics: clears the errors that stand between a draft and the symptom."""

import re
from dataclasses import dataclass, field, replace

from reproductions.engine.drafts.draft import OURS, Draft, Placeholder
from reproductions.engine.drafts.prepare import lines_for
from reproductions.engine.drafts.syntax import modernised
from reproductions.engine.model.assumptions import Dropped
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.text import one_line
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform import values
from reproductions.engine.terraform.hcl.tree import Edit, Item, addition, item_at, removal, replacement, walk
from reproductions.engine.terraform.messages import (
    is_about_absence,
    is_about_combination,
    is_about_surroundings,
    is_refused_call,
    is_unknown_to_schema,
    names_in,
    path_of,
    refusal_in,
)

MOST_GUESSES = 2


def blamed(draft: Draft, error: Diagnostic) -> list[Item]:
    """What an error is about. Errors in sets, and all of an older SDK's, point only at a block around it."""
    item = item_at(draft.items, error.line) if error.line else None
    if item is None or not item.is_block or is_unknown_to_schema(error):
        return [item] if item else []
    names, refusal = names_in(error), refusal_in(error)
    named = [inner for inner in walk(item.children) if inner.key in names]
    if refusal:
        named = [inner for inner in named if inner.path == refusal.path] or named
    return named or [item]


def placed(draft: Draft, error: Diagnostic) -> Diagnostic:
    """The error with a line, found by its resource and argument if need be. Terraform 0.11 gives none."""
    blocks = [] if error.line else [it for it in draft.items if it.resource and it.resource == error.resource]
    if is_about_absence(error):
        found = [it for it in blocks if not names_in(error) & {child.key for child in it.children}]
    else:
        found = [it for it in walk(blocks) if it.key in names_in(error) and is_unknown_to_schema(error)]
    return replace(error, line=found[0].line) if found else error


def mend(draft: Draft, errors: tuple[Diagnostic, ...], schema: Schema, only_edits: bool = False) -> bool:
    """Whether anything could be changed. Twins share their placeholders, which only one of them may advance."""
    if draft.as_written:
        return False
    work = _Round(
        draft, schema, advanced={it for it in draft.placeholders if only_edits and draft.placeholders[it].tried}
    )
    for error in errors:
        work.clear(error)
    changed = bool(work.edits) and draft.edit(work.edits)
    draft.cover_references(schema)
    return changed or bool(work.advanced)


@dataclass
class _Round:
    draft: Draft
    schema: Schema
    edits: list[Edit] = field(default_factory=list)
    advanced: set[str] = field(default_factory=set)  # placeholders that have had their turn
    settled: set[tuple[int, str]] = field(default_factory=set)  # by block: names that an edit has dealt with

    def clear(self, error: Diagnostic) -> None:
        items = blamed(self.draft, error)
        if not items or (is_about_absence(error) and self._add_missing(items[0].top, error)):
            return
        if rewritten := modernised(self.draft, items[0], error):
            self.edits += rewritten
        elif is_refused_call(error):
            # No value helps, and an unknown one would only put the call off.
            self._remove_one([items[0].top] if items[0].resource else [], error)
        elif is_about_combination(error) or is_unknown_to_schema(error) or is_about_absence(error):
            self._remove_one(items, error)
        elif not self._advance(items, error):
            self._replace(items[0], error)

    def _is_protected(self, item: Item) -> bool:
        """Whether the symptom names it, or it is inside, around or feeding something that the symptom names."""
        if item.top.name != "provider" and item.resource not in self.draft.targets:
            return False
        related = {*item.path, *(inner.key for inner in walk(item.children))}
        return item is item.top or bool(related & self.draft.on_path)

    def _claim(self, top: Item, names: set[str]) -> bool:
        """Marks the arguments as mended. False if one already was, since one edit answers all errors of one cause."""
        keys = {(top.start, name) for name in names}
        fresh = not keys & self.settled
        self.settled |= keys
        return fresh

    def _add_missing(self, top: Item, error: Diagnostic) -> bool:
        message = one_line(error.message)
        listed = re.search(r"`([\w.]+,[\w.,]+)`|\[([\w.]+,[\w.,\[\] ]+)\]", message)
        wanted = re.split(r" (?:when|if) |: required field", one_line(error.detail or error.summary))[0]
        names = listed[listed.lastindex or 0].split(",") if listed else re.findall(r"[\w.\[\]]+", wanted)
        paths = [path_of(name) for name in names]
        holders = {block.path: block.body for block in reversed(list(walk([top]))) if block.is_block}
        missing = [
            (holder, block, path[-1])
            for path in paths
            if path and (holder := holders.get(path[:-1])) and not holder.child(path[-1])
            if (block := schemas.inside(self.schema, holder)) and schemas.has(block, path[-1])
            if not (top.resource in self.draft.targets and path[-1] in self.draft.on_path)
        ]
        # A plain argument takes fewer assumptions than a block.
        missing.sort(key=lambda found: found[2] in found[1].get("block_types", {}))
        if missing and self._claim(top, {path[-1] for path in paths if path}):
            for holder, block, name in missing[:1] if re.search(r"\bone\b|\bor\b", wanted) else missing:
                self.edits.append(addition(holder, "\n".join(lines_for(self.draft, block, name, holder.place))))
        return bool(missing)

    def _remove_one(self, items: list[Item], error: Diagnostic) -> None:
        if items and not self._is_protected(items[0]) and self._claim(items[0].top, names_in(error) | {items[0].key}):
            self._remove(items[0], error)

    def _remove(self, item: Item, error: Diagnostic) -> None:
        what = item.address if item is item.top else f"{item.key} in {item.address}"
        self.edits.append(removal(item, f"{what} left out: it blocked the run"))
        self.draft.notes.append(Dropped.BLOCKING(what, one_line(error.message)[:200]))
        self.draft.left_out |= {item.address} if item is item.top else set()

    def _advance(self, items: list[Item], error: Diagnostic) -> bool:
        """Gives the placeholders behind the error their next values. An unknown value passes every validator."""
        behind = {it.text for item in items for it in self.draft.invented_behind(item, ("invented", "varied"))}
        open_ones = {text for text in behind if self.draft.placeholders[text].value != values.UNKNOWN_UNTIL_APPLY}
        for text in open_ones - self.advanced:
            placeholder = self.draft.placeholders[text]
            is_list = placeholder.value.startswith("[") and "required" not in error.message
            suggested = [] if items[0].is_block else values.remedies(error, self.draft.profile)
            suggested = ["false"] if placeholder.value == "true" and self.draft.for_a_state else suggested
            shaped = (f"[{value}]" if is_list and not value.startswith(("[", "{ ")) else value for value in suggested)
            untried = [value for value in shaped if value not in (*placeholder.tried, placeholder.value)]
            can_guess = untried and len(placeholder.tried) < MOST_GUESSES + (placeholder.origin == "varied")
            if can_guess or not self.draft.for_a_state:
                placeholder.tried.append(placeholder.value)
                placeholder.value = untried[0] if can_guess else values.UNKNOWN_UNTIL_APPLY
                self.advanced.add(text)
        return bool(behind & self.advanced)

    def _is_ours(self, argument: Item) -> bool:
        return argument.value.startswith(f"{OURS}.") or (
            self.draft.for_a_state and argument.value in self.draft.placeholders
        )

    def _replace(self, item: Item, error: Diagnostic) -> None:
        """The reporter's own value is in the way."""
        is_only_a_missing_file = self.draft.only_presence_matters and is_about_surroundings(error) and not item.is_block
        if (self._is_protected(item) and not is_only_a_missing_file) or not self._claim(item.top, {item.key}):
            return
        described = schemas.argument(self.schema, item)
        if item.top.name == "locals" or (item.resource in self.draft.targets and not described):
            self._remove(item, error)
        elif not described:
            self._remove(item if item.top.name == "provider" else item.top, error)
        elif self._is_ours(item) or not (described.get("required") or described.get("optional")):
            self._remove(item.top if described.get("required") and not self._is_protected(item.top) else item, error)
        else:
            guess = values.guess([item.name], values.type_of(described), self.draft.profile)
            remedy = next(values.remedies(error, self.draft.profile), guess) if guess == values.WORD else guess
            invented = self.draft.invent(Placeholder(remedy), item.place)
            self.edits.append(replacement(item, invented, "the reporter's value failed"))
            self.draft.notes.append(Dropped.REPLACED(item.key, item.address, one_line(error.message)[:200]))
