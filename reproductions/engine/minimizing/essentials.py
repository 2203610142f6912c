"""What must stay for the symptom to be the reported bug.

A run cannot tell that. "One of a and b must be set" is a bug while a is set, and is right once it has gone.
"""

import re
from dataclasses import dataclass
from enum import IntEnum
from itertools import combinations

from reproductions.engine.drafts.edits import altered
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.terraform.changes import are_related
from reproductions.engine.terraform.consistency import inconsistency_in, names_blamed_by
from reproductions.engine.terraform.defects import is_a_defect
from reproductions.engine.terraform.hcl.references import arguments, declaration, references_in
from reproductions.engine.terraform.hcl.tree import Item, item_at, parse, walk
from reproductions.engine.terraform.messages import (
    is_about_presence,
    is_from_validator,
    is_unknown_to_schema,
    refusal_in,
)
from reproductions.engine.terraform.names import blamed_paths, resolve


class Freedom(IntEnum):
    """What may be done to a value. Each allows those before it."""

    NONE = 0
    RESTATE = 1  # write the same value more plainly
    THIN = 2  # drop elements, but not all
    SIMPLIFY = 3  # put a part of it in its place
    ANY = 4  # drop it, or make one up


@dataclass(frozen=True)
class Essentials:
    targets: frozenset[str]
    names: dict[str, Freedom]  # of arguments and blocks, in the targets and the provider block
    culprit: str | None = None  # the address that an error points at

    @classmethod
    def of(cls, hit: Outcome, claim: Claim, symptom: Symptom) -> "Essentials":
        errors, targets = [it.error for it in hit.hits if it.error], hit.proposal.targets
        if hit.observation.last.panic and not errors:
            return cls(targets, {})  # a crash on the same line is the same bug, whatever leads to it
        names: dict[str, Freedom] = {}
        if not errors or not all(map(_speaks_for_itself, errors)):
            texts = hit.scenario.configurations.values()
            items = [it for text in texts for it in walk(parse(text)) if it.path]
            freedom = Freedom.NONE if any(map(is_about_presence, errors)) else Freedom.RESTATE
            # A wrong plan that points at no attribute, as after a change outside Terraform, may be about any.
            is_vague = not errors and not any(it.paths for it in hit.hits)
            # And with less set, a value that is not quoted can be right.
            is_vague |= bool(symptom.values) and not hit.is_quoted
            is_vague |= any(_may_be_right_with_less(it, hit) for it in errors)
            names |= dict.fromkeys((it.key for it in items if is_vague or _is_named(it, claim, symptom)), freedom)
            # An error that names no argument may be about any in its block, and right for a value that is made up.
            blocks = [item_at(hit.draft.items, it.line) for it in errors if it.line and not names_blamed_by(it)]
            given = [it for block in filter(None, blocks) for it in walk([block.top]) if it.path and references_in(it)]
            names = dict.fromkeys((it.key for it in given if not it.is_block), Freedom.SIMPLIFY) | names
        for error in errors:
            names |= dict.fromkeys(names_blamed_by(error), _freedom_under(error))
        paths = [path for it in hit.hits for path in it.paths]
        paths += [it.path for it in edits_in(hit.scenario) if it.path and any(are_related(it.path, p) for p in paths)]
        culprit = item_at(hit.draft.items, errors[0].line) if errors and errors[0].line else None
        return cls(
            targets,
            names | {name: Freedom.THIN for path in paths for name in path},
            culprit.address if culprit else None,
        )

    def among(self, items: list[Item]) -> list[Item]:
        tops = (it for it in items if it.resource in self.targets or it.name == "provider")
        return [it for it in walk(tops) if it.path and it.key in self.names]

    def freedoms(self, items: list[Item]) -> dict[Item, Freedom]:
        """Of the essential arguments, and of all that gives them their values. The rest have any."""
        found: dict[Item, Freedom] = {}
        for item in sorted(self.among(items), key=lambda it: self.names[it.key]):
            repeats = [it.child("for_each") for it in item.lineage if it.is_dynamic]
            queue = [*filter(None, repeats), *([] if item.is_block else [item])]
            while queue:
                if (argument := queue.pop()) not in found:
                    found[argument] = self.names[item.key]
                    queue += _sources(argument, items)
        return found


def edits_in(scenario: Scenario) -> list[Item]:
    """What is not the same in all its configurations."""
    versions = [[it for it in parse(text) if it.name != "terraform"] for text in scenario.configurations.values()]
    return [item for pair in combinations(versions, 2) for item in altered(*pair)]


def _speaks_for_itself(error: Diagnostic) -> bool:
    """Whether it is as wrong without the rest of the configuration."""
    return bool(refusal_in(error) or inconsistency_in(error)) or is_unknown_to_schema(error)


def _may_be_right_with_less(error: Diagnostic, hit: Outcome) -> bool:
    """Whether it can depend on arguments that it does not name, as an error in the provider's own words can."""
    if hit.scenario.replayed or (hit.last_step.action == "validate" and names_blamed_by(error)):
        return False  # a replay holds the requests as they were, and a validator names what it looked at
    return not (_speaks_for_itself(error) or is_from_validator(error) or is_a_defect(error))


def _freedom_under(error: Diagnostic) -> Freedom:
    if (refusal := refusal_in(error)) and refusal.value is not None:
        return Freedom.SIMPLIFY  # the same value must still be refused
    if inconsistency_in(error):
        return Freedom.THIN
    return Freedom.NONE if is_about_presence(error) and not is_unknown_to_schema(error) else Freedom.RESTATE


def _is_named(item: Item, claim: Claim, symptom: Symptom) -> bool:
    """Whether the report names it, or it picks the sort of a resource, since another sort may behave otherwise."""
    word = re.fullmatch(r'"([A-Za-z][\w-]{2,})"', item.value)
    titled = (mention for mention in claim.mentions if mention.in_title)
    picks_the_sort = word and (re.search(r"(?:^|_)(?:type|kind|mode)$", item.key) or resolve(titled, [word[1]]))
    return bool(picks_the_sort) or any(item.key in path for path in blamed_paths(claim, symptom, [item.key]))


def _sources(argument: Item, items: list[Item]) -> list[Item]:
    found = []
    for reference in references_in(argument):
        if not (source := declaration(reference, items)):
            continue
        if source.name == "variable" and source.is_block:
            found += [it for it in source.children if it.name == "default"]
        elif source.name == "resource" and source.is_block:
            found += arguments([it for it in source.children if it.key in reference.names[2:3]])
        else:
            found += arguments([source])
    return found
