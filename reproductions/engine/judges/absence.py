"""When the absence of a symptom from a story means that the bug is not there. That gets real bugs closed."""

import re

from reproductions.engine.drafts.edits import altered
from reproductions.engine.drafts.proposal import SECOND, Story
from reproductions.engine.judges.assumed_values import is_marked_as_made_up
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.claim import Claim, Symptom, SymptomKind
from reproductions.engine.terraform.changes import are_related
from reproductions.engine.terraform.hcl.references import undeclared_behind
from reproductions.engine.terraform.plan_match import matches

_DEPENDS_ON_MORE = re.compile(
    r"(?i)\b(?:windows|mac ?os|umask|CI|pipeline|cloud|enterprise|TF[CE]|remote|agents?|"
    r"(?:an)?other (?:machine|computer|host|directory|workspace)"
    r"|sometimes|intermittent\w*|randomly|occasional\w*|race|flaky|concurrent\w*|parallel\w*"
    r"|expir[a-z]+|rotat[a-z]+|clock|time ?zone|wait\w*|later|minutes?|hours?|days?|overnight"
    r"|taint\w*|moved|state (?:mv|rm)|-replace|-target|refresh-only)\b"
)
_SAYS_EMPTY = re.compile(r"(?i)\bno (?:changes?|diff)\b|empty plan|plan is empty|up.to.date")


def why_absence_proves_nothing(claim: Claim, symptom: Symptom, outcome: Outcome) -> str | None:
    """None only if these steps are the reporter's, and this method would have shown the symptom."""
    story, draft = outcome.story, outcome.draft
    assert story
    if draft.profile.needs_api and not _was_updated_in_place(symptom, outcome):
        return "it could come from what the real API answers"
    if is_marked_as_made_up(draft):
        return "some values are still marked as assumed"
    if story.is_fixed:
        return None
    if not story.stated or story.guess:
        return "a step or a value in it is assumed"
    if draft.partial or draft.given is not None or draft.added or draft.fixtures or draft.left_out:
        return "the report gives only a part of the configuration"
    if any(undeclared_behind(block, draft.items) for block in draft.subjects):
        return "some values are not in the report"
    if symptom.kind == SymptomKind.MISSING_DIFF and not (symptom.plan_is_empty or _SAYS_EMPTY.search(claim.prose)):
        return "the report may mean another diff than the one that was planned"
    if symptom.is_failure and not (symptom.errors or symptom.panic):
        return "the report quotes no message"
    if symptom.is_failure and not symptom.stage:
        return "the report does not say which command fails"
    return _what_was_left_out(claim, symptom, story)


def _what_was_left_out(claim: Claim, symptom: Symptom, story: Story) -> str | None:
    if claim.unread_steps:
        return f"the step “{claim.unread_steps[0][:200]}” was not understood"
    if more := _DEPENDS_ON_MORE.search(claim.prose):
        return f"the report speaks of “{more[0]}”, which the steps do not cover"
    done = {it.action for it in story.steps} | {"upgrade" for it in story.steps if it.release}
    told = {it.kind for it in claim.events} | set(
        re.findall(r"\b(?:import|upgrade)", claim.prose.lower().replace("upgradi", "upgrade"))
    )
    if skipped := sorted(told & {"import", "upgrade", "destroy"} - done):
        return f"the report's {skipped[0]} is not among the steps"
    has_an_edit = SECOND in story.drafts and "upgrade" not in done
    if not has_an_edit and not any(it.fixtures or it.elsewhere for it in story.steps[1:]):
        edits = [it for it in claim.events if it.verb and (it.is_step or "upgrade" not in done)]
        is_of_an_older_state = symptom.is_failure and symptom.needs_history and not done & {"import", "upgrade"}
        if claim.tampering or edits or is_of_an_older_state:
            return "the report may involve an edit or an earlier state that is not among the steps"
    return None


def _was_updated_in_place(symptom: Symptom, outcome: Outcome) -> bool:
    """Whether the very edit that the pasted plan blames for a replacement was planned without one."""
    story = outcome.story
    if not story or symptom.kind != SymptomKind.FORCED_REPLACEMENT or len(story.drafts) != 2 or story.steps[0].release:
        return False
    before, after = story.drafts.values()
    edited = [item.path for item in altered(before.subjects, after.subjects) if item.path]
    planned = [it.path for change in outcome.observation.last.changes for it in change.differences]
    updated = [path for path in planned if any(are_related(path, it) for it in edited)]
    blamed = [path for change in symptom.changes for path in change.forced_by]
    return bool(blamed) and all(any(matches([path], it) for it in updated) for path in blamed)
