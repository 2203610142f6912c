"""What a proposal that missed can teach its author, briefly enough for a model's context."""

from contextlib import suppress

from reproductions.engine.drafts.untrusted import LeftOut
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.claim import Symptom
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.text import one_line
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform.hcl.tree import item_at
from reproductions.engine.terraform.schema_text import described

LONGEST, MOST_ERRORS = 2000, 3


def feedback_on(outcome: Outcome, symptom: Symptom, schema: Schema) -> str:
    left_out = (it for draft in outcome.proposal.drafts.values() for it in draft.notes if isinstance(it.kind, LeftOut))
    why = outcome.doubt or (outcome.cause if not outcome.is_absent else None)
    is_said = why and not outcome.doubt and one_line(outcome.output)[:60] in str(why)
    lines = [
        f"Looked for: {symptom.kind.replace('_', ' ')}. {one_line(symptom.text)[:200]}".strip(),
        f"Ran: {', '.join(map(str, outcome.scenario.steps[: len(outcome.observation.steps)]))[:250]}.",
        *_what_happened(outcome),
        *([f"{'It does not count' if outcome.doubt else 'In the way'}: {why}"[:400]] if why and not is_said else []),
        *list(dict.fromkeys(it.sentence for it in left_out))[:3],
    ]
    text = "\n".join(lines)
    if allowed := _allowed(outcome, schema):
        text += f"\nThe schema of {allowed}"
    return text if len(text) <= LONGEST else f"{text[: LONGEST - 1]}…"


def _what_happened(outcome: Outcome) -> list[str]:
    last = outcome.observation.last
    if outcome.observation.clean:
        return [
            f"Every step ran. The tested plan: {outcome.output[:400]}" if outcome.tested_plan else "Every step ran."
        ]
    if last.panic or not last.errors:
        return [f"The last step failed: {outcome.output[:400]}"]
    places = (f" at line {it.line} ({it.code[:80]})" if it.line else "" for it in last.errors)
    errors = zip(places, last.errors[:MOST_ERRORS], strict=False)
    return [f"The last step failed{place}: {one_line(it.message)[:300]}" for place, it in errors]


def _allowed(outcome: Outcome, schema: Schema) -> str:
    """In the block that the first error points at, or else in the resource that the report is about."""
    error = next(iter(outcome.observation.last.errors), None)
    item = item_at(outcome.draft.items, error.line) if error and error.line else None
    resource = (item and item.resource) or min(outcome.draft.targets, default=None)
    path = item.path if item and item.resource else ()
    for depth in range(len(path), -1, -1) if resource else ():
        with suppress(BadInput):
            return described(schema, resource or "", ".".join(path[:depth]))
    return ""
