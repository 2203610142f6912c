"""The further controls for a hit in a proposal. Its author can try until something looks like the report."""

from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.fixtures import fixtures_for
from reproductions.engine.drafts.prepare import as_written
from reproductions.engine.drafts.proposal import CREATE, Proposal
from reproductions.engine.judges.assumed_values import involved
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.judges.wrong_plan import applied_and_planned
from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.doubts import Doubt, Unproven
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.scenario import Fixture
from reproductions.engine.model.searched import NotTheSame
from reproductions.engine.model.statements import Statement, Wording
from reproductions.engine.proposers import search
from reproductions.engine.reproduce.loop import Trial
from reproductions.engine.reproduce.searching import has_other_values
from reproductions.engine.reproduce.vetting import echoes
from reproductions.engine.reproduce.vetting.origins import Departs, Departure, Origins
from reproductions.engine.reproduce.vetting.story import Story
from reproductions.engine.terraform.changes import is_related_to_any
from reproductions.engine.terraform.defects import is_a_defect
from reproductions.engine.terraform.error_match import is_quoted_to_its_end
from reproductions.engine.terraform.hcl.tree import item_at
from reproductions.engine.terraform.messages import (
    REDACTION,
    is_about_presence,
    is_unknown_to_schema,
    names_in,
    refusal_in,
)

MOST_UNDONE = 8  # one at a time, each with a run
_BY_THE_STEPS = (SymptomKind.PERPETUAL_DIFF, SymptomKind.FORCED_REPLACEMENT, SymptomKind.MISSING_DIFF)


class NotTheirs(Wording):
    ELSEWHERE = "the error is on {}, and not on what the report is about"
    REFUSED = "a provider may rightly refuse a value that is not the reporter's, and {}"
    NO_CONFIGURATION = "a provider may rightly give this error, and the report has no {} to show that it was wrong to"
    CAUSE = "{}, and without that the symptom is gone"
    TOO_MANY = "the proposal differs from the report in too many ways to tell which is the cause, such as that {}"
    RIVAL = "{} changes too, so two resources may be managing one thing"
    NOT_WHOLE = "the report gives at most a part of the resource"


def vetted(outcome: Outcome, trial: Trial) -> Outcome:
    """With a doubt if the hit may be the proposer's doing, and with what is the proposer's in it."""
    if not (outcome.hits and outcome.proposal.is_untrusted):
        return outcome
    vetting = _Vetting(outcome, trial, Origins(trial.claim, trial.symptom, trial.schema, trial.profile))
    if doubt := vetting.doubt():
        return outcome.doubted(doubt)
    outcome = replace(outcome, assumptions=[*outcome.assumptions, *(it.what for it in vetting.departures)])
    own = None if outcome.is_quoted or outcome.proposal.supplied else vetting.own_part
    return replace(outcome, proposal=outcome.proposal.by_a_rule(own)) if own else outcome


@dataclass
class _Vetting:
    hit: Outcome
    trial: Trial
    origins: Origins

    @cached_property
    def departures(self) -> list[Departure]:
        return self._departures_of(self.hit.draft)

    @cached_property
    def _story(self) -> Story:
        return Story(self.hit, self.origins, self.trial.context(None))

    @cached_property
    def own_part(self) -> Statement | None:
        """What keeps the scenario from being the reporter's own."""
        given = [it.draft for name in self.hit.draft.targets for it in self.origins.given(name)]
        reporters = {it.post for it in self.trial.claim.fragments if it.is_reporters}
        if not any(it.post in reporters and it.given is None for it in given):
            return NotTheirs.NOT_WHOLE()
        firm = (it.what for it in self.departures if not it.fills_a_gap)
        return self._story.difference() or next(firm, None)

    def doubt(self) -> Doubt | None:
        hit, symptom = self.hit, self.trial.symptom
        errors = [it.error for it in hit.hits if it.error]
        if doubt := echoes.doubt_about(hit, self.trial.claim, symptom):
            return doubt
        if elsewhere := next(filter(None, map(self._other_place, errors)), None):
            return NotTheirs.ELSEWHERE(elsewhere)
        if not all(map(is_quoted_to_its_end, hit.hits)) and (self.departures or self.own_part):
            return Unproven.CUT_SHORT()
        if search.is_wrong_anywhere(symptom) and all(is_a_defect(it.reported) for it in hit.hits if it.reported):
            return None
        if doubt := self._story.doubt():
            return doubt
        if symptom.kind in _BY_THE_STEPS:
            return self._about_a_diff() if symptom.kind == SymptomKind.PERPETUAL_DIFF and self.own_part else None
        if errors and self._is_accepted_alone():
            return None
        return next(filter(None, map(self._about_a_refusal, errors)), None) or self._about_the_departures()

    def _other_place(self, error: Diagnostic) -> str | None:
        draft = self.hit.draft
        if error.resource:
            return None if error.resource in draft.targets else error.resource
        item = item_at(draft.items, error.line) if error.line else None
        is_right = not item or item.top.name == "provider" or item.resource in draft.targets
        return None if is_right or not item else item.place

    def _about_a_diff(self) -> Doubt | None:
        hit, symptom = self.hit, self.trial.symptom
        paths = [path for it in hit.hits for path in it.paths]
        is_chosen = any(it.item and it.item.path and is_related_to_any(it.item.path, paths) for it in self.departures)
        if is_chosen and hit.is_quoted and not REDACTION.search(symptom.text) and has_other_values(hit, symptom):
            return NotTheSame.OTHER_VALUES()
        # Anything that was done to the resource gives one diff. A fault outlasts an apply.
        steps = (*hit.proposal.steps, *applied_and_planned(hit.proposal.steps[-1]))
        again = self._run(replace(hit.proposal, steps=steps))
        if not again.hits:
            return again.doubt or again.cause or Unproven.WENT_AWAY()
        plans = (it for step, it in zip(steps, again.observation.steps, strict=False) if step.action == "plan")
        changed = {it.block for plan in plans for it in plan.changes if it.action != "update" or it.differences}
        extra = (it.item.address for it in self.departures if it.item and it.what.kind == Departs.EXTRA)
        return next((NotTheirs.RIVAL(it) for it in extra if changed > {it}), None)

    def _is_accepted_alone(self) -> bool:
        """Whether the configuration that failed can be created, so that its values are not what is refused."""
        hit, name = self.hit, self.hit.last_step.configuration
        if hit.failed_at_once or not any(
            it.action == "apply" for it in hit.scenario.steps[: len(hit.observation.steps) - 1]
        ):
            return False
        if hit.last_step.action in ("import", "destroy") or name == hit.scenario.steps[0].configuration:
            return True
        if any(it.what.kind == Departs.EXTRA for it in self.departures):
            return False
        alone = replace(hit.proposal, drafts={name: hit.draft}, steps=(replace(CREATE, configuration=name),))
        return self._run(alone).observation.clean

    def _about_a_refusal(self, error: Diagnostic) -> Doubt | None:
        draft = self.hit.draft
        places, named = {it.place for it in involved(draft, error)}, names_in(error)
        for it in self.departures:
            is_involved = it.item.place in places if it.item else str(it.what.details[0]).rpartition(".")[2] in named
            if is_involved and not (is_about_presence(error) and it.fills_a_gap):
                return NotTheirs.REFUSED(it.what)
        given = [it for name in draft.targets for it in self.origins.given(name) if not it.draft.from_error]
        is_of_one_value = places and (refusal_in(error) or is_unknown_to_schema(error))
        return None if given or is_of_one_value or not draft.targets else NotTheirs.NO_CONFIGURATION(min(draft.targets))

    def _about_the_departures(self) -> Doubt | None:
        """Each is taken back, if the run can do without it. The symptom must stay."""
        todo = [it for it in self.departures if it.undo or it.what.kind == Departs.FILES]
        if not todo or (everything := self._run(self._undoing(todo))).hits:
            return None
        if len(todo) > MOST_UNDONE:
            return (NotTheirs.CAUSE if everything.observation.clean else NotTheirs.TOO_MANY)(todo[0].what)
        undone: list[Departure] = []
        for departure in todo:
            outcome = everything if [*undone, departure] == todo else self._run(self._undoing([*undone, departure]))
            if outcome.hits:
                undone.append(departure)
            elif len(outcome.observation.steps) > len(self.hit.observation.steps) or outcome.observation.clean:
                return NotTheirs.CAUSE(departure.what)
        return NotTheirs.CAUSE(todo[0].what) if everything.observation.clean else None

    def _undoing(self, departures: list[Departure]) -> Proposal:
        """In each configuration that departs in that very way."""
        proposal, wanted = deepcopy(self.hit.proposal), {_key(it) for it in departures}
        for draft in proposal.drafts.values():
            own = [it for it in self._departures_of(draft) if _key(it) in wanted]
            draft.edit([it.undo for it in own if it.undo])
            if any(it.what.kind == Departs.FILES for it in own):
                draft.fixtures = self._own_files(draft)
            else:
                files = fixtures_for(draft.items, draft.profile, self.trial.claim.fixtures)
                draft.fixtures = tuple({it.path: it for it in (*files, *draft.fixtures)}.values())
        return proposal

    def _departures_of(self, draft: Draft) -> list[Departure]:
        files = [it.path for it in draft.fixtures if it not in self._own_files(draft)]
        return self.origins.departures(draft) + ([Departure(Departs.FILES(", ".join(files)))] if files else [])

    def _own_files(self, draft: Draft) -> tuple[Fixture, ...]:
        return as_written(draft.text, self.trial.claim, draft.profile).fixtures

    def _run(self, proposal: Proposal) -> Outcome:
        self.trial.renew()
        return self.trial.run(proposal)


def _key(departure: Departure) -> tuple[Statement, str]:
    return departure.what, departure.item.value if departure.item else ""
