"""The search for the symptom in a replay: each run shows what the provider asks, and the draft is fitted to the log."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from reproductions.engine.drafts.candidates import scaffold
from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.fix_errors import mend
from reproductions.engine.drafts.prepare import prepare
from reproductions.engine.drafts.proposal import Story
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.judges.replayed import sought_paths
from reproductions.engine.model.printed import UNKNOWN
from reproductions.engine.model.profile import profile_for
from reproductions.engine.proposers.fit_to_log import Fitting, changed_part
from reproductions.engine.proposers.from_log import UNKNOWN_ID, Staging, with_id
from reproductions.engine.recordings import logged
from reproductions.engine.reproduce.story_trial import StoryTrial
from reproductions.engine.reproduce.trial import Trial
from reproductions.engine.terraform.changes import is_empty
from reproductions.engine.terraform.console_errors import resource_at
from reproductions.engine.terraform.plan_match import matches
from reproductions.engine.terraform.schema import of_resource

MOST_STORIES, MOST_ROUNDS, MOST_RUNS = 5, 8, 20


@dataclass
class ReplayTrial:
    trial: Trial

    def __post_init__(self) -> None:
        claim, self._profile = self.trial.claim, profile_for(self.trial.toolchain.provider)
        self._staging, self._stories = Staging(claim, self.trial.symptom, self.trial.schema), StoryTrial(self.trial)
        self._is_own = logged.is_own_release(claim, self._profile, self.trial.toolchain.provider_version)
        self._is_own &= not self.trial.toolchain.provider_binary
        self._last_run = self.trial.runs + MOST_RUNS

    def search(self, drafts: list[Draft]) -> list[Outcome]:
        """Outcomes up to the first confirmed hit."""
        outcomes: list[Outcome] = []
        # Of two versions of a configuration, the log is of the later.
        own = [it for it in drafts if it.post == drafts[0].post]
        ordered = [*own[::-1], *drafts[len(own) :]] if self.trial.claim.shows_a_sequence else drafts
        stories = (story for draft in ordered or self._from_the_log() for story in self._staging.stories(draft))
        for story in islice(stories, MOST_STORIES):
            outcomes.append(self._stories.confirmed(self._doubting(self._fitted(story))))
            if outcomes[-1].hits or self.trial.runs >= self._last_run:
                break
        return outcomes

    def _from_the_log(self) -> Iterator[Draft]:
        """For a report with no configuration."""
        claim, schema = self.trial.claim, self.trial.schema
        types = dict.fromkeys(resource_at(it.address) or "" for it in self._staging.command.resources)
        blamed = {it.resource for it in self._staging.command.errors}
        named = [it for it in types if it in blamed or it.rpartition(".")[2] in claim.resources or len(types) == 1]
        for resource in (it for it in named if of_resource(schema, it)):
            candidate = scaffold(resource, "", set(), f"The configuration of {resource} was built from the debug log.")
            if draft := prepare(replace(candidate, given=None), claim, schema, self._profile, {}):
                yield draft

    def _fitted(self, story: Story) -> Outcome:
        outcome, tried = self._stories.run(story), set[str]()
        for _ in range(MOST_ROUNDS):
            tried.add(repr(outcome.scenario))
            if self.trial.runs >= self._last_run or not (better := self._improved(story, outcome)):
                break
            if repr(better.render(self.trial.toolchain.provider_version)[0]) in tried:
                break
            story, last = better, outcome
            outcome = self._stories.run(story)
            if last.hits and not outcome.hits:
                return last if _is_spoilt(outcome) else outcome
        return outcome

    def _improved(self, story: Story, outcome: Outcome) -> Story | None:
        """What follows a call that was not answered says nothing, so each round goes only as far as the first."""
        draft, calls = story.tested, list(outcome.observation.calls)
        calls = calls[: next((at + 1 for at, it in enumerate(calls) if it.flaw == "unanswered"), len(calls))]
        planned = [it for block in draft.subjects for it in self._staging.planned(block)]
        fitting = Fitting(draft, self.trial.schema, planned, self._is_own)
        if calls and calls[-1].rivals and not self.trial.symptom.is_failure:
            story.guess = f"{calls[-1].name} could be about any of {calls[-1].rivals + 1} objects in the log"
        for mismatch in (it for call in calls for it in call.mismatches):
            if identifier := changed_part(mismatch.sent or "", mismatch.logged or "", UNKNOWN_ID):
                return with_id(story, UNKNOWN_ID, identifier)
            fitting.send(mismatch)
        if fitting.done():
            return story
        last = outcome.observation.last
        if last.exit_status:
            is_the_apis = last.began or any(it.status >= 400 for it in last.calls)
            return story if not (outcome.hits or is_the_apis) and mend(draft, last.errors, self.trial.schema) else None
        return story if self._without_stray_diffs(story, outcome) else None

    def _without_stray_diffs(self, story: Story, outcome: Outcome) -> bool:
        """Away from the symptom, an argument takes what the API holds. On it, only what a log that shows it plans."""
        draft, plan = story.tested, outcome.tested_plan
        sought = sought_paths(self.trial.log, draft.targets)
        fitting = Fitting(draft, self.trial.schema, [], self._is_own)
        for block in draft.subjects if plan and sought else ():
            theirs = self._staging.planned(block)
            own = [it for it in (plan.changes if plan else ()) if it.address.partition("[")[0] == block.address]
            for it in (it for change in own for it in change.differences if it.after != UNKNOWN):
                same = [other for other in theirs if other.path == it.path]
                is_sought = matches(sought, it.path)
                if is_sought and not self.trial.log.shows:
                    continue
                if (
                    len(same) == 1
                    and same[0].after != it.after
                    and not is_empty(same[0].after)
                    and not is_empty(it.after)
                ):
                    fitting.give(block, it.path, same[0].after)
                elif not same and not is_sought:
                    fitting.give(block, it.path, None if is_empty(it.before) else it.before)
        return fitting.done()

    def _doubting(self, outcome: Outcome) -> Outcome:
        if not outcome.hits or self._is_own or not (changed := outcome.observation.changed_requests):
            return outcome
        return replace(outcome, hits=[], doubt=f"the log is of another release, and {changed[0]}")


def _is_spoilt(outcome: Outcome) -> bool:
    """If a closer fit merely loses the symptom, the looser one had caused it."""
    return not outcome.is_absent and not outcome.observation.clean
