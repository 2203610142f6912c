"""Changes a replayed proposal by what the provider asked, until the log answers it."""

from reproductions.engine.drafts.fix_errors import mend
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.judges.replayed import sought_paths
from reproductions.engine.model.doubts import Unproven
from reproductions.engine.model.printed import UNKNOWN
from reproductions.engine.proposers.fit_to_log import LogEdits, changed_part
from reproductions.engine.proposers.from_log import UNKNOWN_ID, with_id
from reproductions.engine.recordings.log_evidence import LogEvidence
from reproductions.engine.terraform.changes import is_empty
from reproductions.engine.terraform.plan_match import matches


def by_log(proposal: Proposal, outcome: Outcome, log: LogEvidence, is_own_release: bool) -> bool:
    """Whether anything was changed. What follows an unanswered call says nothing, so a round stops at the first."""
    draft, calls = proposal.tested, list(outcome.observation.calls)
    calls = calls[: next((at + 1 for at, call in enumerate(calls) if call.flaw == "unanswered"), len(calls))]
    edits = LogEdits(draft, log.schema, [it for block in draft.subjects for it in log.planned(block)], is_own_release)
    if calls and calls[-1].rivals and not log.symptom.is_failure:
        proposal.guess = Unproven.WHICH_OBJECT(calls[-1].name, calls[-1].rivals + 1)
    for mismatch in (it for call in calls for it in call.mismatches):
        if identifier := changed_part(mismatch.sent or "", mismatch.logged or "", UNKNOWN_ID):
            proposal.steps = tuple(with_id(step, identifier) for step in proposal.steps)
            return True
        edits.send(mismatch)
    if edits.done():
        return True
    last = outcome.observation.last
    if last.exit_status:
        is_the_apis = last.began or any(call.status >= 400 for call in last.calls)
        return not (outcome.hits or is_the_apis) and mend(draft, last.errors, log.schema)
    return _without_stray_diffs(LogEdits(draft, log.schema, [], is_own_release), outcome, log)


def _without_stray_diffs(edits: LogEdits, outcome: Outcome, log: LogEvidence) -> bool:
    """Away from the symptom, an argument takes what the API holds. On it, only what a log that shows it plans."""
    sought = sought_paths(log, edits.draft.targets)
    if not (outcome.tested_plan and sought):
        return False
    for block in edits.draft.subjects:
        own = (change for change in outcome.tested_plan.changes if change.block == block.address)
        for ours in (it for change in own for it in change.differences if it.after != UNKNOWN):
            theirs, is_sought = (
                [it.after for it in log.planned(block) if it.path == ours.path],
                matches(sought, ours.path),
            )
            if is_sought and not log.shows:
                continue
            if len(theirs) == 1 and theirs[0] != ours.after and not (is_empty(theirs[0]) or is_empty(ours.after)):
                edits.give(block, ours.path, theirs[0])
            elif not theirs and not is_sought:
                edits.give(block, ours.path, None if is_empty(ours.before) else ours.before)
    return edits.done()
