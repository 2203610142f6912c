"""A run under judgement, and the questions that every judge asks of it. They go by the steps' roles."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar

from reproductions.engine.drafts.edits import altered
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.drafts.untrusted import IMPURE
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.assumptions import Assumption
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.doubts import Doubt, NeedsApi, Unproven
from reproductions.engine.model.observation import Observation
from reproductions.engine.model.printed import Change, Path
from reproductions.engine.model.scenario import Action, Role, Scenario, Step
from reproductions.engine.model.text import one_line
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.stand_ins import stand_in_for
from reproductions.engine.stand_ins.base import StandIn
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.error_match import Hit
from reproductions.engine.terraform.hcl.tree import Item, parse, walk
from reproductions.engine.terraform.messages import is_refused_call
from reproductions.engine.terraform.names import blamed_paths
from reproductions.engine.terraform.plan_match import matches

IMPURE_CALL = re.compile(rf"\b(?:{'|'.join(sorted(IMPURE))})\s*\(")


@dataclass(frozen=True)
class Judgement:
    hits: list[Hit] = field(default_factory=list)
    doubt: Doubt | None = None  # why what looks like the symptom does not count
    is_absent: bool = False  # every step that could show it ran, and nothing like it appeared
    supplied: Assumption | None = None  # why the hits are only likely, whoever's scenario it is


@dataclass(frozen=True)
class Judge:
    claim: Claim
    symptom: Symptom
    schema: Schema
    proposal: Proposal
    scenario: Scenario
    observation: Observation

    noun: ClassVar[str]  # as in "The report claims a crash"
    looked_for: ClassVar[str]  # for an agent, as in "The judge looks for this panic of the provider"
    in_a_reply: ClassVar[str]  # after "We can reproduce this:", with {} for the command
    needs_stored_values: ClassVar[bool] = False  # so no synthesised state can show it
    needs_a_control: ClassVar[bool] = False  # a plan with nothing edited, which minimizing must keep
    needs_a_contrast: ClassVar[bool] = False  # another edit, which must plan a change
    is_watched: ClassVar[bool] = False  # any step can show it, a first plan too, if the runner is told to look

    @staticmethod
    def is_quoted(symptom: Symptom) -> bool:
        """Whether the report's own output identifies it. Otherwise it is only told."""
        raise NotImplementedError

    @staticmethod
    def test_steps(claim: Claim, plan: Step, is_applied: bool) -> tuple[Step, ...]:
        """The steps that show it, from the plan of a configuration that may or may not be applied already."""
        raise NotImplementedError

    @staticmethod
    def watching(scenario: Scenario, symptom: Symptom) -> Scenario:
        """The scenario, with what the runner is to look at beside errors and changes."""
        return scenario

    @staticmethod
    def control_doubt(hit: Outcome, schema: Schema, run: Callable[[Proposal], Outcome]) -> Doubt | None:
        """Why a hit does not count, by the controls that take runs of their own."""
        return None

    def judgement(self) -> Judgement:
        raise NotImplementedError

    def without_the_stand_ins_part(self, found: Judgement, is_quoted: bool) -> Judgement:
        """With only those hits that do not rest on how the stand-in was set up."""
        if not (self._stand_in and found.hits):
            return found
        steps = self.observation.steps
        doubts = [self._stand_in.setup_doubt(self.claim, self.scenario, it, steps, is_quoted) for it in found.hits]
        sound = [hit for hit, doubt in zip(found.hits, doubts, strict=True) if not doubt]
        if not sound:
            return Judgement(doubt=doubts[0])
        guesses = [self._stand_in.guess_behind(self.claim, self.scenario, it, is_quoted) for it in sound]
        return replace(found, hits=sound, supplied=found.supplied or (guesses[0] if all(guesses) else None))

    def absence_doubt(self) -> Doubt | None:
        """Why this clean run could not have shown the symptom. None gets a bug closed."""
        raise NotImplementedError

    def obstacle(self) -> Doubt:
        """What kept the run from showing the symptom or its absence."""
        step, result = self._last_step, self.observation.last
        if self.observation.clean:
            return Unproven.NO_TEST()
        # Terraform compares two plans by itself, whatever the API answered.
        is_of_a_plan = any(broken.form == "final plan" for it in result.errors if (broken := inconsistency_in(it)))
        if self._stand_in and not is_of_a_plan and (lacking := self._stand_in.obstacle(self.observation.steps)):
            return lacking
        if result.stall and result.stall.kind == "retried":
            return NeedsApi.RETRIED_OFFLINE(result.stall.call, result.stall.times)
        wanted_the_api = any(it.resource in self.proposal.targets and is_refused_call(it) for it in result.errors)
        calls = self.observation.refused_calls
        if calls and wanted_the_api and self.proposal.profile.needs_api and not self.scenario.replayed:
            return NeedsApi.REFUSED_CALL(calls[-1])
        if result.panic:
            return Unproven.OTHER_CRASH(result.panic.message)
        what: str = step.action
        if len(self.scenario.configurations) > 1:
            what += f" of {step.configuration} on {step.release}" if step.release else f" of {step.configuration}"
        if not result.errors:
            return Unproven.FAILED(what, result.log[-300:])
        error = result.errors[0]
        place = f" at line {error.line} ({error.code})" if error.line else ""
        return Unproven.OTHER_ERROR(what, place, one_line(error.message)[:400])

    @cached_property
    def _stand_in(self) -> StandIn | None:
        return stand_in_for(self.scenario, self.proposal.profile)

    @property
    def _api(self) -> str:
        """The noun for what answered the provider."""
        return self._stand_in.noun if self._stand_in else "provider"

    def _rests_on_the_api(self) -> Doubt:
        return self._stand_in.absence_doubt(self.claim, self.scenario) if self._stand_in else NeedsApi.ANSWERS()

    @property
    def _has_stray_diffs(self) -> bool:
        return bool(self._stand_in and not self._stand_in.is_faithful)

    @property
    def _last_step(self) -> Step:
        return self.scenario.steps[len(self.observation.steps) - 1]

    @cached_property
    def _blamed(self) -> set[str]:
        """The addresses that the report blames. In a configuration that is not the report's, those that it has."""
        draft, addresses = self.proposal.tested, set(self.symptom.addresses)
        return addresses if draft.post == 0 else addresses & {block.address for block in draft.items}

    def _is_named(self, path: Path) -> bool:
        return matches(blamed_paths(self.claim, self.symptom, path), path)

    def _indexes(self, role: Role, action: Action) -> list[int]:
        steps = self.scenario.steps[: len(self.observation.steps)]
        return [index for index, step in enumerate(steps) if (step.role, step.action) == (role, action)]

    def _changes(self, index: int) -> list[Change]:
        """What that step does to the resources that the report is about."""
        ours = {address for draft in self.proposal.drafts.values() for address in draft.companions}
        changes = (change for change in self.observation.steps[index].changes if change.block not in ours)
        return [it for it in changes if it.resource in self.proposal.targets or it.block in self._blamed]

    def _edited_before(self, index: int) -> list[Path]:
        """What that step's configuration has otherwise than the one that was last applied."""
        earlier = self.scenario.steps[:index]
        if not (applied := [it for it in earlier if it.action in ("apply", "synthesise") and not it.elsewhere]):
            return []
        before, after = (
            [block for block in parse(self.scenario.configurations[step.configuration]) if block.name != "terraform"]
            for step in (applied[-1], self.scenario.steps[index])
        )
        if not (found := altered(before, after)):
            return []
        # The empty path is an edit elsewhere, which can reach any argument.
        return [item.path for item in found if item.resource in self.proposal.targets and item.path] or [()]

    def _items(self, step: Step) -> list[Item]:
        return [item for item in walk(self.proposal.drafts[step.configuration].subjects) if item.path]


def plan_and_apply_as_tests(plan: Step, is_applied: bool) -> tuple[Step, ...]:
    """The test steps for a symptom that can show in a plan or in an apply."""
    again = replace(plan, fixtures=())
    return (plan,) if is_applied else (plan, replace(again, action="apply"), again)
