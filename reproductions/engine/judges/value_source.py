"""Whose doing is a value in a plan or a state: the provider's, the configuration's, or ours?"""

import re
from dataclasses import dataclass

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.model.claim import Claim, WrongValue
from reproductions.engine.model.doubts import Doubt, Unproven
from reproductions.engine.model.printed import Path
from reproductions.engine.terraform.changes import is_within
from reproductions.engine.terraform.hcl.literals import holds, is_literal
from reproductions.engine.terraform.hcl.tree import Item, walk
from reproductions.engine.terraform.held import Described
from reproductions.engine.terraform.value_match import is_blank, is_distinctive, is_written_as


@dataclass(frozen=True)
class Source:
    """An attribute of a resource or data source in a configuration."""

    draft: Draft
    block: Item
    path: Path
    described: list[Described]  # each part of the path

    @property
    def name(self) -> str:
        return ".".join(self.path)

    @property
    def arguments(self) -> list[Item]:
        """Those that set it, or the map or block that it is in, or a part of it."""
        items = (it for it in walk(self.block.children) if it.value != "null")
        return [it for it in items if it.path == self.path or (not it.is_block and is_within(self.path, it.path))]

    @property
    def literal(self) -> str | None:
        """Its value, if it is set once and plainly."""
        own = self.arguments
        return own[0].value if len(own) == 1 and own[0].path == self.path and is_literal(own[0].value) else None

    @property
    def is_computed(self) -> bool:
        return any(it.get("computed") for it in self.described)

    @property
    def can_be_set(self) -> bool:
        """The older SDK calls every id optional."""
        return self.path != ("id",) and not any(it.get("computed") and not it.get("optional") for it in self.described)

    def doubt_if_set(self, value: str, planned: set[str]) -> Doubt | None:
        """An expression's value is known only from a plan of it, so the state must differ from those given."""
        if any(map(self.draft.invented_behind, self.arguments)) or self.path[-1] in self.draft.added:
            return Unproven.PLACEHOLDER(self.name)
        if any(it.key == "ignore_changes" for it in walk(self.block.children)):
            return Unproven.IGNORED()
        # With several blocks of one name, another may leave it out.
        holders = [it for it in walk(self.block.children) if it.is_block and it.path == self.path[:-1]]
        if self.literal is not None and len(holders) <= 1 and not any(it.is_dynamic for it in holders):
            return Unproven.CONFIGURED(self.name) if is_written_as(self.literal, value) else None
        is_planned_otherwise = planned and not any(
            it == value or is_blank(it) == is_blank(value) is True for it in planned
        )
        return None if is_planned_otherwise else Unproven.CONFIGURED(self.name)

    def doubt_if_unset(self, value: str, wrong: WrongValue, claim: Claim, is_theirs: bool) -> Doubt | None:
        """A default is what anyone gets who leaves an argument out, and most who report one had set it."""
        if is_blank(value) and not self.is_computed and (value != "" or len(self.path) > 1):
            return Unproven.CONFIGURED(self.name)
        is_a_default = self.can_be_set and self._is_said_to_be_unset(wrong, claim)
        if not (is_theirs or is_distinctive(value) or (is_a_default and not is_blank(value))):
            return Unproven.ORDINARY_VALUE(self.name, shown(value))
        return (
            Unproven.MAY_BE_CONFIGURED(self.name, shown(value))
            if self.can_be_set and not (is_theirs or is_a_default)
            else None
        )

    def is_ours(self, value: str, rendered: str, is_theirs: bool) -> bool:
        """Whether it only gives back a value that we put in, under whatever name."""
        if not is_distinctive(value) or (is_theirs and holds(self.draft.text, value)):
            return False
        profile = self.draft.profile
        offline = [*profile.settings.values(), *profile.environment.values(), *(it["body"] for it in profile.answers)]
        return holds("\n".join([rendered, *offline]), value)

    def is_set_in(self, text: str) -> bool:
        return bool(re.search(rf"(?m)(?:^|[{{,])\s*{re.escape(self.path[-1])}\s*=(?!\s*null\b)", text))

    def _is_said_to_be_unset(self, wrong: WrongValue, claim: Claim) -> bool:
        return "null" in (wrong.expected, *claim.values_said_of(self.path[-1]))


def shown(value: str) -> str:
    return value[:200] or '""'
