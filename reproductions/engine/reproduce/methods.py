"""The search on one release, cheapest method first: validate and plan, a synthesised state, an apply."""

from collections.abc import Callable
from dataclasses import replace

from packaging.version import Version

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.prepare import as_written
from reproductions.engine.drafts.proposal import CONTRAST
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.claim import Event
from reproductions.engine.model.errors import Incompatible
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.proposers import written
from reproductions.engine.proposers.from_steps import Telling
from reproductions.engine.recordings.logged import can_replay
from reproductions.engine.reproduce.rehearsal import Haste
from reproductions.engine.reproduce.replay_trial import ReplayTrial
from reproductions.engine.reproduce.story_trial import StoryTrial
from reproductions.engine.reproduce.trial import Trial
from reproductions.engine.verdicts.endings import is_settled_by_a_plan
from reproductions.engine.verdicts.screening import api_error_in, needs_the_api


def search(trial: Trial, earlier: str | None, own: Scenario | None) -> list[Outcome]:
    """Outcomes up to the first confirmed hit. There are none if the thread gives nothing to run."""
    return trial.hurried(Haste.COMPLETION, lambda: _search(trial, earlier, own))


def _search(trial: Trial, earlier: str | None, own: Scenario | None) -> list[Outcome]:
    if own:
        return _search_written(trial, earlier, own)
    drafts = trial.drafts()
    if can_replay(trial.claim):
        return _search_with_log(trial, earlier, drafts)
    return _cheapest_first(trial, drafts, lambda: StoryTrial(trial, earlier).search(drafts)) if drafts else []


def _search_with_log(trial: Trial, earlier: str | None, drafts: list[Draft]) -> list[Outcome]:
    """What needs no API goes first, since any release can run it. The real answers go before an emulator's."""
    profile, outcomes = profile_for(trial.toolchain.provider), list[Outcome]()
    runs_offline = drafts and not needs_the_api(trial.symptom, profile) and not api_error_in(trial.symptom, profile)
    if runs_offline and not trial.symptom.comes_from_an_apply:
        outcomes = _cheapest_first(trial, drafts, lambda: StoryTrial(trial, earlier, applies=False).search(drafts))
    if not (outcomes and outcomes[-1].hits):
        outcomes += ReplayTrial(trial).search(drafts)
    if runs_offline and profile.emulator and not any(it.hits for it in outcomes):
        outcomes += StoryTrial(trial, earlier, synthesises=False).search(drafts)
    return outcomes or [trial.complete(it, ("plan",)) for it in drafts[:1]]


def _cheapest_first(trial: Trial, drafts: list[Draft], with_a_state: Callable[[], list[Outcome]]) -> list[Outcome]:
    outcomes = trial.search(drafts) if trial.symptom.is_failure else []
    if _is_over(trial, outcomes):
        return outcomes
    stories = with_a_state()
    if outcomes and not any(it.story for it in stories):
        return outcomes
    return [*outcomes, *stories] or [trial.complete(drafts[0], ("plan",))]


def _is_over(trial: Trial, outcomes: list[Outcome]) -> bool:
    if not outcomes:
        return False
    has_appeared = any(it.hits or it.doubt for it in outcomes)
    return has_appeared or is_settled_by_a_plan(trial.symptom) or not any(it.observation.clean for it in outcomes)


def _search_written(trial: Trial, earlier: str | None, own: Scenario) -> list[Outcome]:
    profile = profile_for(trial.toolchain.provider)
    drafts = {name: as_written(text, trial.claim, profile) for name, text in own.configurations.items()}
    if own.steps:
        return StoryTrial(trial).search_among([written.as_given(own, drafts)])
    steps = [draft for name, draft in drafts.items() if name != CONTRAST]
    claim, pins = trial.claim, [written.pinned_in(draft) for draft in steps[-2:]]
    if pins[0] and pins[0] != pins[-1]:
        earlier = pins[0]
        claim = replace(claim, upgraded_from=earlier, events=(Event("upgrade", ""), *claim.events))
    telling = Telling(claim, trial.symptom, trial.schema, earlier, lambda draft: draft.twin())
    story_trial = StoryTrial(trial, earlier)
    return _cheapest_first(trial, steps[-1:], lambda: story_trial.search_among(written.stories_of(drafts, telling)))


def with_older_cli(trial: Trial, outcomes: list[Outcome]) -> Outcome | None:
    """The likeliest of what was tried, with an older Terraform. None if that cannot start the provider."""
    told = [it for it in outcomes if it.story and it.is_absent]
    is_apart = Version(trial.toolchain.cli_version) < Version("0.15")
    try:
        if told:
            story = next(
                it.story for it in told if it.story and it.scenario.is_synthetic == told[-1].scenario.is_synthetic
            )
            return StoryTrial(trial).repeat(story)
        if outcomes[0].is_absent and trial.symptom.is_failure:
            return trial.repeat(outcomes[0].draft)
        # The newest could not read it, so the mends that were made for the newest are dropped.
        if is_apart and not any(it.observation.clean or it.story for it in outcomes):
            return search(trial, None, None)[-1]
    except Incompatible:
        return None
    return None
