"""The search for a symptom that needs a state, on one toolchain: the cheapest method first, and each hit run again."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, groupby, islice

from reproductions.engine.drafts import edits
from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.fix_errors import mend
from reproductions.engine.drafts.prepare import add_required
from reproductions.engine.drafts.proposal import CONTRAST, SECOND, Story
from reproductions.engine.judges import judge_of
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.scenario import FIRST
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.proposers import versions
from reproductions.engine.proposers.from_steps import Telling
from reproductions.engine.reproduce.rehearsal import Haste
from reproductions.engine.reproduce.trial import Trial
from reproductions.engine.terraform.hcl.tree import item_at, walk

MOST_STORIES = 6
MOST_EMULATED = 3  # each waits as long as the real API would make it
MOST_ROUNDS = 4


@dataclass
class StoryTrial:
    trial: Trial
    earlier: str | None = None  # the release that an upgrade starts from
    synthesises: bool = True
    applies: bool = True

    @cached_property
    def _earlier_trial(self) -> Trial:
        return self.trial.on(self.trial.toolchain.with_release(self.earlier or ""))

    def _schema(self, release: str | None) -> Schema:
        return self.trial.on(self.trial.toolchain.with_release(release)).schema if release else self.trial.schema

    def search(self, drafts: list[Draft]) -> list[Outcome]:
        """Outcomes up to the first confirmed hit. The drafts are those of the opening post first."""
        outcomes: list[Outcome] = []
        telling = Telling(self.trial.claim, self.trial.symptom, self.trial.schema, self.earlier, self._for_earlier)
        found = list(islice(_versions_among(drafts, telling), 2))
        for draft, later in found:
            if blocked := self._completed(draft) or (later and self._completed(later)):
                outcomes.append(blocked)
                continue
            stories = list(islice(telling.stories(draft, later), MOST_STORIES))
            has_examples = len(found) > 1 and found[0][0].post == found[1][0].post
            outcomes += self.search_among([replace(it, stated=it.stated and not has_examples) for it in stories])
            if outcomes and (outcomes[-1].hits or not has_examples):
                break
        return outcomes

    def search_among(self, stories: list[Story]) -> list[Outcome]:
        outcomes: list[Outcome] = []
        for story in self._by_method(stories):
            # What the emulator cannot create for one story, it cannot for the next.
            if not (story.emulated and outcomes and outcomes[-1].scenario.emulated and outcomes[-1].failed_at_once):
                outcomes.append(self.confirmed(self.mended(story)))
            if outcomes[-1].hits:
                break
        return outcomes

    def repeat(self, story: Story) -> Outcome:
        """Runs a story that was completed elsewhere, as it is."""
        return self.confirmed(self.run(story))

    def _by_method(self, stories: list[Story]) -> Iterator[Story]:
        profile, symptom = profile_for(self.trial.toolchain.provider), self.trial.symptom
        yield from (story for story in stories if story.is_fixed)
        stories = [story for story in stories if not story.is_fixed]
        if self.synthesises and symptom.kind not in (SymptomKind.PERPETUAL_DIFF, SymptomKind.INCONSISTENT_RESULT):
            useful = (it for it in stories if it.steps[0].recorded or (profile.needs_api and self._shows_in_a_plan(it)))
            yield from filter(None, (story.synthesised() for story in useful))
        if self.applies and (profile.emulator or not profile.needs_api):
            for story in stories[: MOST_EMULATED if profile.emulator else None]:
                releases = {step.release for step in story.steps}
                story = story.applied({release: self._schema(release) for release in releases}, profile.emulator)
                yield replace(story, steps=tuple(replace(step, recorded=()) for step in story.steps))

    def _shows_in_a_plan(self, story: Story) -> bool:
        symptom = self.trial.symptom
        if symptom.is_failure:
            return not symptom.comes_from_an_apply
        return SECOND in story.drafts and story.steps[-1].action == "plan"

    def _completed(self, draft: Draft) -> Outcome | None:
        """None once it plans cleanly."""
        draft.for_a_state = True
        outcome = self.trial.complete(draft, ("plan",))
        if not outcome.observation.clean:
            return outcome
        self.trial.rehearsals.pass_over(outcome)
        return None

    def _for_earlier(self, draft: Draft) -> Draft:
        twin = draft.twin()
        add_required(twin, self._earlier_trial.schema, set())
        self._earlier_trial.complete(twin, ("plan",))
        return twin

    def run(self, story: Story, second_set: bool = False) -> Outcome:
        trial = self.trial
        scenario, assumptions = story.render(
            trial.toolchain.provider_version, second_set, second_set and trial.symptom.is_failure and not story.replayed
        )
        observation = trial.observe(scenario, Haste.REPEATS if second_set else Haste.ALL)
        judged = judge_of(trial.symptom, story.replayed)(
            trial.claim, trial.symptom, trial.schema, story, scenario, observation
        ).judgement()
        story = deepcopy(story)
        draft = (
            story.tested
            if observation.clean
            else story.drafts[scenario.steps[len(observation.steps) - 1].configuration]
        )
        return Outcome(
            draft,
            scenario,
            assumptions,
            observation,
            judged.hits,
            judged.doubt,
            judged.blames_the_api,
            judged.is_absent,
            story,
        )

    def mended(self, story: Story) -> Outcome:
        outcome = self.run(story)
        contrasts = versions.contrast_to(story.drafts[FIRST], story.tested)[1:] if CONTRAST in story.drafts else []
        for _ in range(0 if story.is_fixed else MOST_ROUNDS):
            step, seen = outcome.last_step, outcome.observation.last
            if step.role == "contrast" and not (seen.changes or outcome.is_absent):
                is_mended = seen.errors and mend(story.drafts[CONTRAST], seen.errors, self.trial.schema)
                if not is_mended or not edits.altered(story.drafts[FIRST].subjects, story.drafts[CONTRAST].subjects):
                    if not contrasts:
                        break
                    story.drafts[CONTRAST] = contrasts.pop(0)
            elif outcome.hits or outcome.doubt or not self._mend(story, step.configuration, seen.errors):
                break
            outcome = self.run(story)
        return outcome

    def _mend(self, story: Story, name: str, errors: tuple[Diagnostic, ...]) -> bool:
        """Its twins get the same mends, or the plan would show those as edits."""
        failed, release = story.drafts[name], story.release_of(name)
        twins = [it for other, it in story.drafts.items() if it is not failed and story.release_of(other) == release]
        moved = [(twin, tuple(it for error in errors if (it := _in_twin(error, failed, twin)))) for twin in twins]
        text, edited = failed.text, {it.place for twin in twins for it in edits.altered(failed.subjects, twin.subjects)}
        if not mend(failed, errors, self._schema(release)):
            return False
        for twin, own in moved if failed.text != text else []:
            mend(twin, own, self._schema(release), only_edits=True)
        # A mend that undoes the edit leaves nothing to test.
        return edited <= {it.place for twin in twins for it in edits.altered(failed.subjects, twin.subjects)}

    def confirmed(self, outcome: Outcome) -> Outcome:
        if not outcome.hits or not outcome.story:
            return outcome
        again = self.run(outcome.story, second_set=True)
        repeated = [hit for hit in outcome.hits if hit.reported in again.errors_shown]
        if repeated:
            return replace(outcome, hits=repeated)
        is_made_up = outcome.scenario.is_synthetic and not outcome.scenario.replayed
        what = "other values where the API would give some" if is_made_up else "other placeholders"
        doubt = f"it did not repeat in a second run, with {what}"
        return replace(outcome, hits=[], doubt=doubt, blames_the_api=is_made_up)


def _versions_among(drafts: list[Draft], telling: Telling) -> Iterator[tuple[Draft, Draft | None]]:
    """Of a post's versions of the same resources, the two that differ least are its before and after."""
    runnable = [
        it for it in drafts if it.subjects and (not it.profile.needs_api or any(b.name == "resource" for b in it.items))
    ]
    for post, group in groupby(runnable, key=lambda draft: draft.post):
        own = list(group)
        pairs = [
            (a, b)
            for a, b in combinations(own, 2)
            if {it.address for it in a.subjects} & {it.address for it in b.subjects} and telling.are_in_sequence(a, b)
        ]
        if pairs and post is not None:
            yield min(pairs, key=lambda pair: len(edits.altered(pair[0].subjects, pair[1].subjects)) or 10**6)
        else:
            yield from ((draft, None) for draft in own)


def _in_twin(error: Diagnostic, draft: Draft, twin: Draft) -> Diagnostic | None:
    item = item_at(draft.items, error.line) if error.line else None
    same = (
        it for it in walk(twin.items) if item and it.place == item.place and (it.is_block or it.value == item.value)
    )
    return next((replace(error, line=it.line) for it in same), None)
