"""What a search learns from the creations that fail."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from reproductions.engine.drafts import edits
from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.printed import Path
from reproductions.engine.model.scenario import FIRST
from reproductions.engine.model.searched import Searched
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.hcl.tree import walk
from reproductions.engine.terraform.names import words_in

MOST_NEEDED, MOST_FAILURES = 4, 2
_ASKS = re.compile(r"(?i)missing|required|must (?:contain|be specified|be provided|specify|provide|have)")


@dataclass
class Lessons:
    """About one resource."""

    address: str
    schema: Schema
    needed: list[Path] = field(default_factory=list)  # by the API, though the schema has them as optional
    _failures: Counter[tuple[frozenset[Path], str]] = field(default_factory=Counter)

    def applied_to(self, proposal: Proposal) -> Proposal:
        drafts = {name: self._with_what_is_needed(it) for name, it in proposal.drafts.items()}
        if all(drafts[name] is it for name, it in proposal.drafts.items()):
            return proposal
        return replace(
            proposal, drafts=drafts, note=Searched.ASKED(proposal.note, ", ".join(map(".".join, self.needed)))
        )

    def is_hopeless(self, proposal: Proposal) -> bool:
        """Whether the same arguments have kept failing in one way, whatever their values."""
        shape = _shape(proposal.drafts[FIRST])
        return any(count >= MOST_FAILURES for (failed, _), count in self._failures.items() if failed == shape)

    def learn(self, proposal: Proposal, outcome: Outcome, pasted: set[Path]) -> bool:
        """Whether it is worth another try. Nothing is added to a block that the reporter wrote."""
        if not outcome.failed_at_once or outcome.doubt:
            return False
        self._failures[_shape(proposal.drafts[FIRST]), outcome.output] += 1
        asked = self._asked_for(proposal.drafts[FIRST], outcome.output, pasted)
        if is_new := bool(asked and asked not in self.needed and len(self.needed) < MOST_NEEDED):
            self.needed += [asked]
        return is_new

    def _asked_for(self, draft: Draft, message: str, pasted: set[Path]) -> Path:
        """The absent argument that the error asks for. An API has its own names, so only words are compared."""
        if not ((asks := _ASKS.search(message)) and (resource := edits.item_on(draft, self.address, ()))):
            return ()
        words = words_in(message[max(0, asks.start() - 60) :][:300])
        ours = [it for it in walk([resource]) if it.is_block and it.path not in pasted]
        for block in sorted(ours, key=lambda it: -len(it.path)):
            absent = [it[0] for it in schemas.paths(schemas.inside(self.schema, block) or {}, 0)]
            absent = [it for it in absent if not block.body.child(it) and it != "id"]
            named = [it for it in absent if it.rpartition("_")[2] in words and not it.endswith(("_id", "_arn"))]
            if named:
                return (*block.path, max(named, key=lambda it: sum(word in words for word in it.split("_"))))
        return ()

    def _with_what_is_needed(self, draft: Draft) -> Draft:
        for path in self.needed:
            if edits.item_on(draft, self.address, path[:-1]):
                draft = edits.with_path(draft, self.address, path, None, self.schema) or draft
        return draft


def _shape(draft: Draft) -> frozenset[Path]:
    return frozenset(it.path for it in walk(draft.subjects))
