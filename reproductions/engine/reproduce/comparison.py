"""What reproduced on one release, run unchanged on another. A fix check and a bisection both rest on this."""

import re
from collections.abc import Callable, Collection, Iterable
from copy import deepcopy

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.proposal import Story
from reproductions.engine.judges import assumed_values
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.judges.rewording import is_reworded
from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.result import Verdict
from reproductions.engine.model.scenario import FIRST, Step
from reproductions.engine.model.text import one_line
from reproductions.engine.reproduce.rehearsal import Haste
from reproductions.engine.reproduce.story_trial import StoryTrial
from reproductions.engine.reproduce.trial import Trial
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.hcl.tree import Item, removal, walk
from reproductions.engine.terraform.messages import is_unknown_to_schema
from reproductions.engine.terraform.schema import has
from reproductions.engine.verdicts import caveats
from reproductions.engine.verdicts.endings import Ending


def compared(hit: Outcome, baseline: Trial, trial: Trial, name: str) -> Ending:
    was, outcome = baseline.toolchain.provider_version, repeated(hit, trial)
    before, now = hit.errors_shown, outcome.errors_shown
    went_further = len(outcome.observation.steps) > len(hit.observation.steps)
    if not outcome.doubt and (changed := newly_changed_requests(hit, outcome)):
        reason = (
            f"It reproduces on {was}. {name.capitalize()} sends another request, and the log cannot say how the API"
        )
        return Verdict.INCONCLUSIVE, f"{reason} would answer that: {'; '.join(changed[:5])}.", outcome
    if now >= before:
        reason = f"The symptom that {was} shows also appeared on {name}, twice."
        return Verdict.REPRODUCED, reason + f" {caveats.STORED_BY_THE_OLD}" * _replays_no_write(hit), outcome
    if now:
        gone = next(it.message for it in before - now if it)
        return (
            Verdict.INCONCLUSIVE,
            f"Of the errors that {was} gives, some remain on {name}. Gone: {gone[:300]}",
            outcome,
        )
    ignored = ignored_settings(hit, trial)
    if ignored and not repeated(_without(hit, ignored, _settings), baseline).hits:
        return Verdict.INCONCLUSIVE, f"It reproduces on {was} with {ignored[0]}, which {name} does not have.", outcome
    if outcome.is_absent:
        is_only_planned = not (hit.scenario.has_state or hit.scenario.replayed)
        if is_only_planned and (later := _refused_at_apply(hit, trial)):
            reason = (
                f"What fails at {hit.method} on {was} passes that on {name}, but fails at apply: {later.evidence[:400]}"
            )
            return Verdict.INCONCLUSIVE, reason, later
        unapplied = " It was planned, not applied." * (is_only_planned and hit.draft.profile.needs_api)
        return (
            Verdict.NOT_REPRODUCED,
            f"What shows it by {hit.method} on {was} runs clean on {name}.{unapplied}",
            outcome,
        )
    if trial.symptom.is_failure and went_further and not outcome.may_be_the_symptom:
        reason = f"What fails at {hit.last_step.action} on {was} passes it on {name}. After that, {outcome.obstacle}"
        return Verdict.NOT_REPRODUCED, reason, outcome
    if _is_now_refused(hit, outcome, baseline):
        reason = f"What misbehaves on {was} is refused in an orderly way on {name}: {outcome.evidence[:400]}"
        return Verdict.NOT_REPRODUCED, reason, outcome
    if is_reworded(hit, outcome, trial.claim.prose) and is_reworded(hit, repeated(hit, trial), trial.claim.prose):
        reason = f"The same fault appeared in other words on {name}, twice: {one_line(outcome.evidence)[:400]}"
        return Verdict.REPRODUCED, reason, outcome
    verdict = Verdict.NEEDS_CLOUD if outcome.blames_the_api else Verdict.INCONCLUSIVE
    return verdict, f"It reproduces on {was}. On {name}: {outcome.obstacle}", outcome


def newly_changed_requests(hit: Outcome, outcome: Outcome) -> list[str]:
    return [it for it in outcome.observation.changed_requests if it not in hit.observation.changed_requests]


def _replays_no_write(hit: Outcome) -> bool:
    return hit.scenario.replayed and any(it.paths for it in hit.hits) and hit.scenario.is_synthetic


def _refused_at_apply(hit: Outcome, trial: Trial) -> Outcome | None:
    """Without a validator, the same value may only fail later. That can be seen where an apply needs no API."""
    if hit.draft.profile.needs_api:
        return None
    story = Story({FIRST: hit.draft}, (Step("apply"),)).applied({None: trial.schema}, emulated=False)
    outcome = StoryTrial(trial).run(story)
    blamed = [it for found in hit.hits if found.error for it in assumed_values.involved(hit.draft, found.error)]
    words = {it.key for it in blamed} | {it.value for it in blamed if re.fullmatch(r'"[^"]{2,}"', it.value)}
    last = outcome.observation.last
    return outcome if last.panic or any(word in error.message for error in last.errors for word in words) else None


def upgraded_from(hit: Outcome) -> str | None:
    """The release that makes its state. No older one can read that."""
    return next((step.release for step in hit.scenario.steps if step.release), None)


def ignored_settings(hit: Outcome, trial: Trial) -> list[str]:
    """Beside an override file, Terraform says nothing of a provider setting that the release does not have."""
    schema = trial.runner.schema(trial.toolchain)
    return [it.key for it in _settings(hit.draft) if schema and not has(schema["provider"]["block"], it.key)]


def _settings(draft: Draft) -> list[Item]:
    blocks = (it for it in draft.items if it.address == f"provider.{draft.profile.local_name}")
    beside_the_point = {"alias", "version", *draft.profile.settings}
    return [it for block in blocks for it in block.children if it.name not in beside_the_point]


def repeated(hit: Outcome, trial: Trial) -> Outcome:
    def run() -> list[Outcome]:
        return [StoryTrial(trial).repeat(hit.story) if hit.story else trial.repeat(hit.draft)]

    return trial.hurried(Haste.REPEATS, run)[0]


def _is_now_refused(hit: Outcome, outcome: Outcome, baseline: Trial) -> bool:
    """Whether the provider now refuses, before any apply, the very value that misbehaved."""
    step, draft = outcome.observation.last, outcome.draft
    is_a_refusal_already = (
        baseline.symptom.kind == SymptomKind.ERROR and hit.last_step.action in ("validate", "plan") and not hit.story
    )
    if step.panic or outcome.doubt or not step.errors or is_a_refusal_already or outcome.last_step.release:
        return False
    if any(error.resource not in draft.targets or is_unknown_to_schema(error) for error in step.errors):
        return False
    refused = {item.key for error in step.errors for item in assumed_values.involved(draft, error)} - set(draft.added)
    if not refused or any(
        draft.invented_behind(it) for it in walk(draft.subjects) if it.key in refused and not it.is_block
    ):
        return False
    if step.began or any(map(inconsistency_in, step.errors)):
        return False
    on_path = {name for it in hit.hits for path in it.paths for name in path} | draft.on_path
    if refused & on_path:
        return True
    # The report does not say which value it is, so the baseline must be seen to behave without it.
    return repeated(_without(hit, refused, lambda draft: walk(draft.subjects)), baseline).is_absent


def _without(hit: Outcome, names: Collection[str], among: Callable[[Draft], Iterable[Item]]) -> Outcome:
    control = deepcopy(hit)
    for draft in control.story.drafts.values() if control.story else [control.draft]:
        draft.edit([removal(it, "control") for it in among(draft) if it.key in names])
    return control
