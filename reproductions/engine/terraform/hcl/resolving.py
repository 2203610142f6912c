"""An argument's value with what it refers to put in, so that two configurations can be compared."""

import re
from dataclasses import dataclass, field

import hcl2
from lark.exceptions import UnexpectedInput

from reproductions.engine.terraform.hcl.evaluation import Evaluator, TooManyValues, parts
from reproductions.engine.terraform.hcl.references import INPUTS, Reference, declaration, references_in
from reproductions.engine.terraform.hcl.scan import mask
from reproductions.engine.terraform.hcl.tree import Edit, Item, edited

NOT_GIVEN = "not.given"
_LONGEST = 50_000


@dataclass
class Resolver:
    items: list[Item]
    given: dict[str, str] = field(default_factory=dict)  # the values of undeclared references
    _known: dict[Item, str] = field(default_factory=dict)

    def text(self, argument: Item) -> str:
        """Returns its value with references resolved. What a provider computes stays one, without its block's name."""
        if argument not in self._known:
            self._known[argument] = NOT_GIVEN  # for one that rests on itself
            at, found = argument.value_start, references_in(argument)
            text = edited(argument.value, [Edit(it.start - at, it.end - at, self._behind(it)) for it in found])
            self._known[argument] = _tidy(text) if len(text) < _LONGEST else NOT_GIVEN
        return self._known[argument]

    def essence(self, argument: Item) -> str:
        """Returns its resolved value without layout."""
        text = self.text(argument)
        kept = (char for char, sign in zip(text, mask(text + "\n"), strict=False) if not sign.isspace() and sign != ",")
        return re.sub(r'^"(-?\d+|true|false)"$', r"\1", "".join(kept))

    def _behind(self, reference: Reference) -> str:
        source, rest = declaration(reference, self.items), reference.text[len(reference.address) :]
        if reference.text in self.given:
            return self.given[reference.text]
        if source and source.name == "variable":
            source = source.child("default")
        if reference.names[0] in ("var", "local") and source:
            return self.text(source) + rest
        if not (source and source.resource and source.is_block):
            is_a_resource = "_" in reference.address.partition(".")[0] or reference.names[0] == "data"
            is_linked = is_a_resource and reference.names[0] not in INPUTS and not source
            return _link(reference, rest) if is_linked else NOT_GIVEN
        name = next(iter(re.findall(r"[a-z]\w*", re.sub(r"\[[^\]]*\]", "", rest))), "")
        own = source.child("input" if (source.resource, name) == ("terraform_data", "output") else name)
        return self.text(own) if own and not own.is_block else _link(reference, rest)


def _link(reference: Reference, rest: str) -> str:
    return f"{reference.address.rpartition('.')[0]}.it{rest}"


def _tidy(text: str) -> str:
    """Makes a template of plain values one plain value."""
    text = re.sub(r'^"\$\{([^{}]*)\}"$', r"\1", text)
    return re.sub(r'\$\{\s*(?:"([^"$]*)"|(\d+))\s*\}', lambda it: it[1] or it[2] or "", text)


def is_computed(text: str) -> bool:
    """Whether a resolved value holds nothing but what a provider computes."""
    return bool(re.fullmatch(r"[\[\]\s,]*(?:[\w.]+\.it\b[\w.\[\]*]*[\[\]\s,]*)+", text))


def words_of(text: str) -> list[str]:
    """Those of a resolved value, in lower case. What cannot be worked out has none."""
    if text.startswith("<<"):
        return re.findall(r"[^\W_]+", text.lower())[1:-1]
    try:
        tree = hcl2.parses_to_tree(f"value = {re.sub(r'^(?:json|yaml)encode', '', text)}\n")
        value = Evaluator(_LONGEST).value(parts(parts(parts(tree)[0])[0])[1], {})
    except (UnexpectedInput, TooManyValues):
        return []
    words = re.findall(r"\d{1,30}(?:\.\d{1,30})?|[^\W\d_]+", repr(value).replace("None", "").lower())
    return [str(float(it)) if it[0] in "0123456789" else it for it in words]
