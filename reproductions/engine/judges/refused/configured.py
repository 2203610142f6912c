"""What a configuration says of a field in a request. Their names differ, so whatever may be meant counts."""

import re
from dataclasses import dataclass
from functools import cached_property

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.judges.refused.sent import Field, spelling
from reproductions.engine.model.printed import Path
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.stand_ins.wire import WireText, is_distinctive
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.complaints import Name
from reproductions.engine.terraform.hcl.literals import elements, is_literal
from reproductions.engine.terraform.hcl.references import declaration, references_in, sources_behind
from reproductions.engine.terraform.hcl.tree import Item, walk
from reproductions.engine.terraform.names import words_in

# One side has them and the other does not, as in is_public and publicEnabled.
_EMPTY_WORDS = {"is", "use", "enable", "enabled", "in", "of", "config", "configuration", "setting", "settings"}
_SWITCHES = {"true", "false", "enabled", "disabled", "on", "off", "allow", "deny"}
STEM = 3  # letters, so that min is minimum


def _core(*parts: str) -> list[str]:
    words = [word for part in parts for word in words_in(part)]
    return sorted(it.removesuffix("s") for it in [it for it in words if it not in _EMPTY_WORDS] or words)


def is_called(path: Path, name: Name) -> bool:
    """Whether an argument has the words of a field. One side can have in one name what the other has in two."""
    ours, theirs = [_core(*path[-1:]), _core(*path[-2:])], [_core(*name[-1:]), _core(*name[-2:])]
    return any(it in theirs for it in ours)


def shares_a_word(path: Path, name: Name) -> bool:
    return bool({it[:STEM] for it in _core(path[-1])} & {it[:STEM] for it in _core(name[-1])})


def is_restated(value: str, sent: str) -> bool:
    """Whether it may be the same in another case, unit or wrapping, which the API would refuse all the same."""
    first, second = spelling(value), spelling(sent)
    if not (first and second):
        return first == second
    numbers = [re.findall(r"\d{1,18}", it) for it in (value, sent)]
    if all(len(it) == 1 for it in numbers) and max(len(value), len(sent)) <= 20:
        small, large = sorted(int(it[0]) for it in numbers)
        return large == small or bool(small and large % small == 0)
    is_switch = {value.lower(), sent.lower()} <= _SWITCHES
    return is_switch or first in second or second in first


@dataclass(frozen=True)
class Configured:
    draft: Draft
    blocks: list[Item]  # the resources that the error may be on
    schema: Schema
    rendered: str

    @cached_property
    def items(self) -> list[Item]:
        """Those that are set, with the provider's own."""
        holders = [*self.blocks, *(it for it in self.draft.items if it.name == "provider")]
        return [it for it in walk(holders) if schemas.is_described(it) and it.value != "null"]

    @cached_property
    def _described(self) -> list[schemas.Block]:
        return [schemas.inside(self.schema, it) or {} for it in self.blocks]

    @cached_property
    def settable(self) -> list[Path]:
        return [path for block in self._described for path in schemas.paths(block, 4)]

    def setting(self, name: Name) -> list[Item]:
        return [it for it in self.items if is_called(it.path, name)]

    def has_an_argument(self, name: Name) -> bool:
        return any(is_called(it, name) for it in self.settable)

    def is_computed(self, name: Name) -> bool:
        holders = (
            (schemas.at(block, path[:-1]) or {}, path[-1])
            for block in self._described
            for path in self.settable
            if is_called(path, name)
        )
        return any(block.get("attributes", {}).get(key, {}).get("computed") for block, key in holders)

    def is_ours(self, item: Item) -> bool:
        is_added = any(it.key in self.draft.added for it in item.lineage[1:])
        return is_added or bool(self.draft.invented_behind(item, ("invented", "trigger", "varied")))

    def may_not_be_theirs(self, item: Item) -> bool:
        """Whatever its value, the reporter had what the schema requires."""
        return self.is_ours(item) and not (len(item.path) == 1 and schemas.argument(self.schema, item).get("required"))

    def value_of(self, item: Item) -> str | None:
        """As text, if it is a literal or stands for one."""
        value, references = item.value, [] if item.is_block else references_in(item)
        if len(references) == 1 and references[0].text == value:
            placeholder, source = self.draft.placeholders.get(value), declaration(references[0], self.draft.items)
            source = source.child("default") if source and source.name == "variable" else source
            value = placeholder.value if placeholder else source.value if source else value
        return value.strip('"') if is_literal(value) else None

    def is_filled(self, item: Item) -> bool:
        """Whether it is sure to have a value. What a stand-in computes can be empty."""
        if any(it.is_dynamic for it in item.lineage):
            return False
        if item.is_block:
            return any(map(self.is_filled, item.children))
        if (value := self.value_of(item)) is not None:
            return value not in ("", "null", "[]", "{}")
        parts = elements(item.value) or [item.value]
        return any(
            is_literal(it.rpartition("=")[2].strip()) or re.fullmatch(r"\w+_\w+\.[\w-]+\.id", it) for it in parts
        )

    def may_give(self, field: Field, name: Name, request: list[Field]) -> Item | None:
        """An argument from which the field may come, although none has its name."""
        arguments = [it for it in self.items if not it.is_block]
        for item in arguments:
            text = " ".join([item.value, *(it.text for it in sources_behind(item, self.draft.items))])
            if WireText.of([text]).has_field(name[-1]) and len(spelling(name[-1])) > STEM:
                return item  # it is a key in a map or a document
        if self.has_an_argument(name):
            return None
        if alike := next((it for it in self.items if shares_a_word(it.path, name)), None):
            return alike
        kind = "bool" if field.value.lower() in _SWITCHES else "number" if field.value.isdigit() else "string"
        rivals = (it for it in arguments if it.resource and schemas.argument(self.schema, it).get("type") == kind)
        return None if field.is_blank else next((it for it in rivals if not self._is_among(it, request)), None)

    def _is_among(self, item: Item, request: list[Field]) -> bool:
        """Whether the request accounts for the argument otherwise."""
        value = self.value_of(item)
        is_plain = schemas.argument(self.schema, item).get("type") == "string" and not is_distinctive(value)
        has_its_value = is_distinctive(value) and any(is_restated(value or "", it.value) for it in request)
        return is_plain or has_its_value or any(is_called(item.path, it.path) for it in request)

    def holds(self, value: str) -> bool:
        """Whether the value is in the configuration, or is built around one that is."""
        if not is_distinctive(value):
            return False
        code = re.sub(r"(?m) # .*$", "", self.rendered)
        literals = [it for it in re.findall(r'"([^"\n]*)"', code) if is_distinctive(it)]
        return any(is_restated(it, value) and spelling(it) in spelling(value) for it in literals) or any(
            WireText.of([it]).has_whole_value(value) for it in literals
        )
