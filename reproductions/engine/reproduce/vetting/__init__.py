"""The further controls for a hit in a proposal. Its author can try until something looks like the report."""

from dataclasses import dataclass, replace
from functools import cached_property

from reproductions.engine.drafts.proposal import CREATE, Proposal
from reproductions.engine.drafts.untrusted import IMPURE, functions_in
from reproductions.engine.judges.assumed_values import involved
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.judges.wrong_plan import applied_and_planned
from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.doubts import Doubt, Unproven
from reproductions.engine.model.printed import Diagnostic, Path
from reproductions.engine.model.searched import NotTheSame
from reproductions.engine.model.statements import Statement, Wording
from reproductions.engine.proposers import search
from reproductions.engine.reproduce.loop import Trial
from reproductions.engine.reproduce.searching import has_other_values
from reproductions.engine.reproduce.vetting import echoes
from reproductions.engine.reproduce.vetting.origins import Departs, Departure, Origins
from reproductions.engine.reproduce.vetting.story import Story
from reproductions.engine.reproduce.vetting.undoing import Undoing, Undone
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
from reproductions.engine.terraform.schema import is_described

_AFTER_AN_EDIT = (SymptomKind.FORCED_REPLACEMENT, SymptomKind.MISSING_DIFF)


class NotTheirs(Wording):
    ELSEWHERE = "the error is on {}, and not on what the report is about"
    REFUSED = "a provider may rightly refuse a value that is not the reporter's, and {}"
    NO_CONFIGURATION = "a provider may rightly give this error, and the report has no {} to show that it was wrong to"
    CAUSE = "{}, and without that the symptom is gone"
    UNTESTED = "{}, which may be the cause, and the run cannot do without that"
    SUPPORT_CHANGES = "the plan also changes {}, which the proposal sets up itself and which may be the cause"
    NOT_WHOLE = "the report gives at most a part of the resource"


def vetted(outcome: Outcome, trial: Trial) -> Outcome:
    """With a doubt if the hit may be the proposer's doing, and with what is the proposer's in it."""
    if not (outcome.hits and outcome.proposal.is_untrusted):
        return outcome
    vetting = _Vetting(outcome, trial, Origins(trial.claim, trial.symptom, trial.schema, trial.profile))
    if doubt := vetting.doubt():
        return outcome.doubted(doubt)
    outcome = replace(outcome, assumptions=[*outcome.assumptions, *(it.what for it in vetting.departures)])
    own = None if outcome.is_quoted or outcome.proposal.supplied else vetting.own_part()
    return replace(outcome, proposal=outcome.proposal.by_a_rule(own)) if own else outcome


@dataclass
class _Vetting:
    hit: Outcome
    trial: Trial
    origins: Origins

    @cached_property
    def departures(self) -> list[Departure]:
        return self.origins.departures(self.hit.draft)

    @cached_property
    def _story(self) -> Story:
        return Story(self.hit, self.origins, self.trial.context(None))

    def doubt(self) -> Doubt | None:
        hit, symptom = self.hit, self.trial.symptom
        if doubt := echoes.doubt_about(hit, self.trial.claim, symptom):
            return doubt
        if elsewhere := next(filter(None, map(self._other_place, self._errors)), None):
            return NotTheirs.ELSEWHERE(elsewhere)
        if not all(map(is_quoted_to_its_end, hit.hits)) and not self._is_the_reporters:
            return Unproven.CUT_SHORT()
        if search.is_wrong_anywhere(symptom) and all(is_a_defect(it.reported) for it in hit.hits if it.reported):
            return None
        if doubt := self._story.doubt() or self._about_a_support() or self._about_a_diff():
            return doubt
        if self._errors and self._is_accepted_alone():
            return None
        return next(filter(None, map(self._about_a_refusal, self._errors)), None) or self._about_the_choices()

    def own_part(self) -> Statement | None:
        """What keeps the scenario from being the reporter's own. A gap may be filled with what does not matter."""
        given = [it.draft for name in self.hit.draft.targets for it in self.origins.given(name)]
        reporters = {it.post for it in self.trial.claim.fragments if it.is_reporters}
        if not any(it.post in reporters and it.given is None for it in given):
            return NotTheirs.NOT_WHOLE()
        own = [it for it in self._beside_the_edit if not it.fills_a_gap or it not in self._choices]
        return own[0].what if own else self._story.difference() or next((it.what for it in self._undone.untested), None)

    @property
    def _is_the_reporters(self) -> bool:
        return not (self._beside_the_edit or self.own_part())

    @property
    def _errors(self) -> list[Diagnostic]:
        return [it.error for it in self.hit.hits if it.error]

    @property
    def _paths(self) -> list[Path]:
        return [path for it in self.hit.hits for path in it.paths]

    @cached_property
    def _beside_the_edit(self) -> list[Departure]:
        """The story answers for the edit that a wrong plan follows."""
        edited = self._story.told_paths if self.trial.symptom.kind in _AFTER_AN_EDIT else []
        return [it for it in self.departures if not it.is_at(edited)]

    @cached_property
    def _choices(self) -> list[Departure]:
        """Those to take back. No value makes a diff in its own argument right, once it has been applied."""
        kind = self.trial.symptom.kind
        is_marked = kind == SymptomKind.FORCED_REPLACEMENT and self.hit.is_quoted
        spared = self._paths if is_marked or kind == SymptomKind.PERPETUAL_DIFF else []
        return [it for it in self._beside_the_edit if not it.is_at(spared)]

    @cached_property
    def _undone(self) -> Undone:
        return Undoing(self.hit, self.origins, self._run).of(self._choices)

    def _about_the_choices(self) -> Doubt | None:
        if self._undone.cause:
            return NotTheirs.CAUSE(self._undone.cause.what)
        return next((NotTheirs.UNTESTED(it.what) for it in self._undone.untested if self._may_be_the_cause(it)), None)

    def _may_be_the_cause(self, needed: Departure) -> bool:
        """False for a value that the run needs, if the symptom is on other arguments."""
        if self._errors and needed.what.kind == Departs.LINKED:
            return True  # a subnet's own range is rightly refused in a network with another
        is_placed = all(involved(self.hit.draft, it) for it in self._errors) if self._errors else self._paths
        is_placed = is_placed and self.trial.symptom.kind != SymptomKind.WRONG_VALUE
        return not (is_placed and needed.item and is_described(needed.item))

    def _about_a_support(self) -> Doubt | None:
        plan = None if self.trial.symptom.is_failure else self.hit.tested_plan
        changed = {it.block for it in plan.changes} & self.origins.supports(self.hit.draft) if plan else set()
        return NotTheirs.SUPPORT_CHANGES(min(changed)) if changed else None

    def _other_place(self, error: Diagnostic) -> str | None:
        draft = self.hit.draft
        if error.resource:
            return None if error.resource in draft.targets else error.resource
        item = item_at(draft.items, error.line) if error.line else None
        return item.place if item and item.top.name != "provider" and item.resource not in draft.targets else None

    def _about_a_diff(self) -> Doubt | None:
        hit, symptom = self.hit, self.trial.symptom
        if symptom.kind != SymptomKind.PERPETUAL_DIFF or self._is_the_reporters:
            return None
        is_chosen = any(it.is_at(self._paths) for it in self.departures)
        if is_chosen and hit.is_quoted and not REDACTION.search(symptom.text) and has_other_values(hit, symptom):
            return NotTheSame.OTHER_VALUES()
        # Anything that was done to the resource gives one diff. A fault outlasts an apply.
        steps = (*hit.proposal.steps, *applied_and_planned(hit.proposal.steps[-1]))
        again = self._run(replace(hit.proposal, steps=steps))
        return None if again.hits else again.doubt or again.cause or Unproven.WENT_AWAY()

    def _is_accepted_alone(self) -> bool:
        """Whether the configuration that failed can be created, so that its values are not what is refused."""
        hit, name = self.hit, self.hit.last_step.configuration
        if hit.failed_at_once or not any(
            it.action == "apply" for it in hit.scenario.steps[: len(hit.observation.steps) - 1]
        ):
            return False
        if any(it.what.kind == Departs.EXTRA for it in self.departures) or functions_in(hit.draft.text) & IMPURE:
            return False
        if hit.last_step.action in ("import", "destroy") or name == hit.scenario.steps[0].configuration:
            return True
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

    def _run(self, proposal: Proposal) -> Outcome:
        self.trial.renew()
        return self.trial.run(proposal)
