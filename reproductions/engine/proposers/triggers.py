"""A proposal's undeclared values, as the report hints that they were: null, empty, or unknown until apply."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

from reproductions.engine.drafts.draft import OURS, Placeholder
from reproductions.engine.drafts.edits import written
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.model.assumptions import Supplied
from reproductions.engine.model.claim import Cue, SymptomKind
from reproductions.engine.proposers.context import Context
from reproductions.engine.terraform.hcl.references import INPUTS
from reproductions.engine.terraform.values import UNKNOWN_UNTIL_APPLY

_KINDS = {'["': ["list"], "{ ": ["map"]}  # by how a placeholder starts


def variants(proposal: Proposal, context: Context) -> Iterator[Proposal]:
    for trigger, is_said in _triggers(proposal, context):
        if trigger:
            variant = deepcopy(proposal)
            variant.tested.placeholders |= trigger
            # Elsewhere a misread value could give a healthy plan or refusal. No value makes a crash right.
            is_theirs = is_said and context.symptom.kind == SymptomKind.CRASH
            yield variant if is_theirs else variant.by_a_rule(Supplied.VALUES(", ".join(trigger)))


def _triggers(proposal: Proposal, context: Context) -> Iterator[tuple[dict[str, Placeholder], bool]]:
    """The values to try together, and whether the reporter says that they were so."""
    draft, claim = proposal.tested, context.claim
    ours = {it.text: it for block in draft.subjects for it in draft.invented_behind(block) if it.names[0] != OURS}
    inputs = [text for text, reference in ours.items() if reference.names[0] in INPUTS]
    computed, says_unknown = [text for text in ours if text not in inputs], Cue.UNKNOWN_VALUE in claim.cues
    for word in ("null", "empty") if draft.for_a_state else ("null",):
        said = [it for it in inputs if word in claim.values_said_of(ours[it].names[-1], ours[it].argument.name)]
        compared = [it for it in inputs if re.search(rf"{re.escape(it)}\s*[!=]=\s*{word}", draft.text)]
        kinds = {text: _KINDS.get(draft.placeholders[text].value[:2], "string") for text in said or compared}
        yield {text: Placeholder(written(word, kind), "trigger") for text, kind in kinds.items()}, bool(said)
    if not draft.for_a_state:
        yield (
            {text: Placeholder(UNKNOWN_UNTIL_APPLY, "trigger") for text in (ours if says_unknown else computed)},
            False,
        )
    elif says_unknown and context.symptom.is_failure:
        yield {text: replace(draft.placeholders[text], deferred=True) for text in computed or ours}, False
